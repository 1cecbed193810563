//===- Operands.h - Finding and reading operands, as expressions ----------===//

#ifndef OPSMITH_TBLGEN_MODEL_OPERANDS_H
#define OPSMITH_TBLGEN_MODEL_OPERANDS_H

#include "model/ExprChecker.h"

namespace opsmith::tblgen {

/// The type of an operand of kind \p K. Pairs are known by their places.
ExprType sortOfKind(const Kind &K);

/// Whether an operand always takes exactly one word, if it is there.
bool isOneWord(const Operand &O);

/// Writes the expressions that read the operands of one SPIR-V instruction. A
/// place is a count of words from after the result.
class OperandReader {
public:
  /// The literals of \p Inst, if it is given, may be as wide as a selector.
  OperandReader(const Builder &B, Expr Self, const Instruction *Inst = nullptr)
      : B(B), Self(std::move(Self)), IsSwitch(Inst && Inst->Hook == "Switch") {}

  /// The operand \p O at \p At, read as \p Is; a list if it is repeated.
  Expr value(const Operand &O, ExprType Is, const Expr &At) const;
  /// Half \p Index of the pair of kind \p Pair at \p At.
  Expr half(const Kind &Pair, unsigned Index, const Expr &At) const;
  /// The place after the operand \p O at \p At, if rules can tell it.
  std::optional<Expr> after(const Operand &O, const Expr &At) const;
  /// The place after the parameters that the enumerant or the mask at \p At
  /// brings, but only those of the cases below \p Limit.
  std::optional<Expr> afterParameters(const Kind &K, const Expr &At,
                                      uint64_t Limit = UINT64_MAX) const;

private:
  Expr one(const Kind &K, ExprType Is, const Expr &At) const;
  Expr plus(const Expr &At, Expr Words) const;
  Expr word(const Expr &At) const { return callOf(B, "WordAt", {Self, At}); }
  Expr size() const { return callOf(B, "OperandCount", {Self}); }
  Expr wordsOf(const Kind &K) const;

  const Builder &B;
  Expr Self;
  bool IsSwitch;
};

/// What OperandOf gives: the operand \p Name of \p It, if that is an \p Owner.
Expr operandOf(Builder &B, Place Where, Expr It, const Expr &Owner,
               StringRef Name);

} // namespace opsmith::tblgen

#endif
