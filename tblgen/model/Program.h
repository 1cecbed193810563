//===- Program.h - All the rules, compiled into one small program ---------===//
//
// The C++ emitter prints it, and the interpreter's tables encode it. Neither
// knows of slots, masks, operands or phrases: here they are all plain nodes.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_TBLGEN_MODEL_PROGRAM_H
#define OPSMITH_TBLGEN_MODEL_PROGRAM_H

#include "model/Checks.h"
#include "opsmith/detail/Program.h"

#include <deque>

namespace opsmith::tblgen {

namespace rule = opsmith::detail::rule;
using rule::Action;

/// A typed node, as the schema's `Action` describes it.
struct Node {
  Action Does = Action::Number;
  ExprType Result{ExprType::Bool};
  int64_t Immediate = 1;
  std::vector<Node> Args{};
  /// A string, a note's label, or the name of a slot.
  std::string Name{};
  std::string SoFar{}; ///< The name of a Fold's second slot.
  /// What a number was written as. A DXIL operation is in `Name`.
  /// @{
  const Case *Enumerant = nullptr;
  const Instruction *Inst = nullptr;
  /// @}

  bool isTrue() const {
    return Does == Action::Number && Result.Is == ExprType::Bool &&
           Immediate == 1;
  }
};

/// A function of the program.
struct Routine {
  enum Tag {
    Plain,
    Cached,
    Statement,   ///< Checks rules.
    Interpreted, ///< Is never compiled, as it seldom runs.
  };
  Tag Is = Plain;
  std::string Name;
  std::vector<Parameter> Params;
  ExprType Result{ExprType::Bool};
  Node Body{};
  Node OnCycle{};
  /// For a statement: compiled code only finds out whether it has a subject.
  bool IsSeldom = false;
};

/// A rule, and for a need the row of what meets it.
struct ProgramRule {
  const Rule *Of = nullptr;
  size_t Requirement = 0;
};

/// What runs on one operation, which is in slot 0, or on a whole module.
struct Entry {
  const Instruction *Inst = nullptr; ///< Null for DXIL.
  std::string Name{};
  uint32_t Opcode = 0;
  /// Routines, in the order in which they run. For DXIL, `Needs` sets flags.
  /// @{
  std::vector<size_t> Rules{};
  std::vector<size_t> Needs{};
  std::optional<size_t> Implied{};
  /// @}
  bool AsksModule = false; ///< Whether a rule needs a whole module.
};

/// The rules for one kind of module.
struct RuleProgram {
  Ir Of = Ir::Spirv;
  std::deque<Routine> Functions;
  std::vector<const Function *> Facts;
  std::vector<ProgramRule> Rules;
  std::vector<const Rule *> Requirements; ///< The first need that has each.
  std::vector<Entry> Entries;
  Entry Whole;

  /// The bit of an optional fact in a mask; 0 for any other.
  uint64_t bitOf(const Function &Fact) const;
};

} // namespace opsmith::tblgen

#endif
