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
enum class Ir { Any, Spirv, Dxil };

/// What an expression stands for.
struct ExprType {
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
  const Kind *Of = nullptr; ///< The enum, for `Enum` or a list of one.
  Tag Element = Same;       ///< For `List`. `Same` suits any list.

  bool isId() const { return Is == Value || Is == Type || Is == Id; }
  ExprType element() const { return {Is == List ? Element : Error, Of}; }
  ExprType list() const { return Is == Error ? *this : ExprType{List, Of, Is}; }
  bool operator==(const ExprType &Other) const {
    return Is == Other.Is && Of == Other.Of && Element == Other.Element;
  }
};

/// How messages spell \p S.
std::string nameOf(ExprType S);

/// A well-typed expression.
struct Expr {
  enum Tag { Number, String, CaseName, OpcodeName, Variable, Call, Convert };
  Tag Is = Number;
  ExprType Result;
  int64_t Value = 0;                 ///< For `Number`.
  const Case *Enumerant = nullptr;   ///< For `CaseName`.
  const Instruction *Inst = nullptr; ///< For a SPIR-V `OpcodeName`.
  const Function *Callee = nullptr;  ///< For `Call`.
  /// A variable's or a DXIL operation's name, a string, or the name that a
  /// quantifier or a Let binds.
  std::string Name;
  std::string SoFar; ///< The name that Fold binds to the last step.
  /// How a diagnostic names this expression's value; empty if it cannot.
  std::string Phrase;
  std::vector<Expr> Args;
};

/// The functions that the generator implements.
enum class Builtin {
#define OPSMITH_BUILTIN(Name) Name,
#include "model/Builtins.def"
};

/// A function's parameter.
struct Parameter {
  std::string Name;
  ExprType Takes;
};

/// One row of a table: the value for some cases, or with none for the rest.
struct TableRow {
  Expr Value;
  std::vector<const Case *> Keys;
};

/// Anything that can head an expression.
struct Function {
  enum Tag { Native, Define, Table, Field, Trait, Fact };
  Tag Is = Define;
  std::string Name;
  std::string Phrase;
  ExprType Result;
  std::vector<Parameter> Params;
  bool Variadic = false;
  bool ReadsCapability = false;
  Ir Of = Ir::Any;
  std::string Source;  ///< The file and the line that define it.
  std::string Comment; ///< What its record's comment says of it.
  bool IsSlot = false;
  bool IsCached = false;
  std::optional<Expr> OnCycle; ///< For a cached function.

  std::string Member;              ///< For `Fact`: the query's.
  bool IsOptional = false;         ///< For `Fact`.
  std::optional<int64_t> Fallback; ///< For `Fact`: the answer without it.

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

/// Whether \p E calls the fact \p Name.
inline bool asks(const Expr &E, const char *Name) {
  return E.Is == Expr::Call && E.Callee->Is == Function::Fact &&
         E.Callee->Name == Name;
}

} // namespace opsmith::tblgen

#endif
