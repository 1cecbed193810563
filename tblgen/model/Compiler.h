//===- Compiler.h - From checked expressions to the program's nodes -------===//

#ifndef OPSMITH_TBLGEN_MODEL_COMPILER_H
#define OPSMITH_TBLGEN_MODEL_COMPILER_H

#include "model/Builder.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace opsmith::tblgen {

/// Nodes of the shapes that recur.
/// @{
Node nodeOf(Action Does, ExprType Result, std::vector<Node> Args,
            int64_t Immediate = 0);
Node testOf(Action Does, std::vector<Node> Args, int64_t Immediate = 0);
Node numberOf(int64_t Value, ExprType Is = {ExprType::Int});
/// The enumerant or the operation \p Name.
Node numberOf(const Expr &Name, const DxilModel &Dxil);
/// The value of \p Is that stands for none.
Node noneOf(ExprType Is);
Node negated(Node Test);
Node ifNode(Node Test, Node Then, Node Else = {});
/// \p Does, which is All, Both or Run, on those of \p Steps that do something.
Node sequence(Action Does, std::vector<Node> Steps);
/// @}

/// Whether a test is known to hold, where its notes are given.
enum class Outcome { False, True, Unknown };

/// Compiles the functions of one program, each on its first use.
class ProgramCompiler {
public:
  ProgramCompiler(Builder &B, RuleProgram &Out, Ir Of);

  /// The row of \p F, or of the function that gives its notes.
  size_t rowOf(const Function &F);
  size_t notesRowOf(const Function &F, Outcome Known);
  size_t factRowOf(const Function &F) const { return FactRows.lookup(&F); }

  /// The optional facts that \p E asks for, but for those behind its names.
  uint64_t factsOf(const Expr &E);
  /// Whether \p E has a Showing, in itself or in a test that it calls.
  bool shows(const Expr &E);

  Builder &B;
  RuleProgram &Out;
  llvm::DenseMap<const Rule *, size_t> RuleRows;
  /// The rows of the tests of entry points, by their spelling.
  llvm::StringMap<size_t> EntryPointTests;

private:
  llvm::DenseMap<const Function *, size_t> Rows;
  llvm::DenseMap<const Function *, size_t> FactRows;
  std::map<std::pair<const Function *, Outcome>, size_t> NotesRows;
  llvm::DenseMap<const Function *, uint64_t> Masks;
  llvm::DenseMap<const Function *, bool> Shows;
};

/// Compiles the expressions of one routine.
class RoutineCompiler {
public:
  /// What a $name stands for.
  struct Local {
    std::string Name;
    Node Value;                       ///< A read of its slot.
    const Expr *Definition = nullptr; ///< What it was bound to, if one thing.
    bool IsInline = false;            ///< Is `Definition` at each use.
  };

  RoutineCompiler(ProgramCompiler &Whole, llvm::ArrayRef<Parameter> Params);

  Node value(const Expr &E);
  Node fact(StringRef Name, std::vector<Node> Args);
  /// The body of a Define, a Table, a Field or a Trait.
  Node body(const Function &F);
  /// What tells the sink the values on which \p Test turned.
  Node notes(const Expr &Test, Outcome Known, bool OnlyShown = false);

  /// \p Does, on \p First and on \p Rest with \p Name in a new slot.
  Node binding(Action Does, const std::string &Name, Node First,
               llvm::function_ref<Node()> Rest,
               const Expr *Definition = nullptr);
  /// Makes \p Name stand for \p Definition, worked out at each use.
  void define(const std::string &Name, const Expr &Definition);
  void alias(const std::string &Name, const std::string &Other);
  const Local *find(StringRef Name) const;

  /// The operands in scope, for Present.
  llvm::ArrayRef<Binding> Operands;

private:
  Node bind(const std::string &Name, ExprType Is,
            const Expr *Definition = nullptr);
  Node isCase(const Expr &E);
  Node field(const Function &F);
  Node compile(const Expr &E);
  std::vector<Node> values(llvm::ArrayRef<Expr> All);
  Node conversion(const Expr &E);
  Node call(const Expr &E);
  Node builtin(const Expr &E);
  Node listBuiltin(const Expr &E);
  Node quantifier(const Expr &E);
  Node onEntryPoints(const Expr &E);
  Node keyed(Action Does, const Expr &E);
  Node fold(const Expr &E);
  Node element(const Expr &List, const Expr &Index, ExprType Is);

  Node note(const std::string &Label, Node Value);
  Node valueNotes(const Expr &E);
  Node logicNotes(const Expr &Test, Outcome Known, bool OnlyShown);
  Node builtinNotes(const Expr &Test, Outcome Known, bool OnlyShown);
  Node witness(const Expr &Test, bool OnlyShown);
  Node argumentNotes(const Expr &Test, bool OnlyShown);

  ProgramCompiler &Whole;
  std::vector<Local> Scope;
  unsigned NextSlot = 0;
};

} // namespace opsmith::tblgen

#endif
