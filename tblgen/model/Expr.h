//===- Expr.h - Checked expressions of the rule language ------------------===//

#ifndef OPSMITH_TBLGEN_MODEL_EXPR_H
#define OPSMITH_TBLGEN_MODEL_EXPR_H

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace opsmith::tblgen {

struct Case;
struct Function;
struct Instruction;
struct Kind;

/// The kind of module that an expression asks about.
enum class World { Any, Spirv, Dxil };

/// What an expression stands for.
struct Sort {
  /// `Error` follows a reported fault and suits every use, so that one mistake
  /// gives one message.
  enum Tag {
    Error,
    Bool,
    Int,
    Value,
    Type,
    Id,
    Opcode,
    List,
    Same,
    Text,
    Enum
  };
  Tag Is = Error;
  const Kind *Of = nullptr; ///< The enum, for `Enum`.

  bool isId() const { return Is == Value || Is == Type || Is == Id; }
  bool operator==(const Sort &Other) const {
    return Is == Other.Is && Of == Other.Of;
  }
};

/// How messages spell \p S.
std::string nameOf(Sort S);

/// A well-sorted expression.
struct Expr {
  enum Tag { Number, String, CaseName, OpcodeName, Variable, Call, Convert };
  Tag Is = Number;
  Sort Result;
  int64_t Value = 0;                 ///< For `Number`.
  const Case *Enumerant = nullptr;   ///< For `CaseName`.
  const Instruction *Inst = nullptr; ///< For a SPIR-V `OpcodeName`.
  const Function *Callee = nullptr;  ///< For `Call`.
  /// A variable's or a DXIL operation's name, a string, or the name that a
  /// quantifier binds.
  std::string Name;
  std::string SoFar; ///< The name that Fold binds to the last step.
  /// How a diagnostic names this expression's value.
  std::string Phrase;
  std::vector<Expr> Args;
};

/// The functions that the generator implements.
enum class Builtin {
#define OPSMITH_BUILTIN(Name, Of) Name,
#include "model/Builtins.def"
};

/// A function's parameter.
struct Parameter {
  std::string Name;
  Sort Takes;
};

/// One row of a table: the value for some cases, or with none for the rest.
struct TableRow {
  Expr Value;
  std::vector<const Case *> Keys;
};

/// Anything that can head an expression.
struct Function {
  enum Tag { Native, Define, Table, Field, Trait };
  Tag Is = Define;
  std::string Name;
  std::string Phrase;
  Sort Result;
  std::vector<Parameter> Params;
  bool Variadic = false;
  bool ReadsCapability = false;
  World Of = World::Any;
  /// For a function that may call itself: its value once it has too often.
  std::optional<bool> GiveUp;

  Builtin Which = Builtin::All;             ///< For `Native`.
  Expr Body;                                ///< For `Define`.
  std::vector<TableRow> Rows;               ///< For `Table`.
  std::vector<const Instruction *> Members; ///< For `Trait` and `Field`.
  unsigned Position = 0;                    ///< For `Field`.
};

/// Whether \p E calls the builtin \p Which.
inline bool calls(const Expr &E, Builtin Which) {
  return E.Is == Expr::Call && E.Callee->Is == Function::Native &&
         E.Callee->Which == Which;
}

/// The sort of the elements of \p List.
inline Sort elementOf(const Expr &List) {
  return {calls(List, Builtin::Range) ? Sort::Int : Sort::Value};
}

} // namespace opsmith::tblgen

#endif
