//===- Request.h - One operation, asked for by one target -----------------===//

#ifndef OPSMITH_RUNTIME_DXIL_REQUEST_H
#define OPSMITH_RUNTIME_DXIL_REQUEST_H

#include "Types.h"

namespace opsmith::dxil::detail {

/// Null if no operation has \p Opcode.
const OpRow *findOp(const Tables &T, uint32_t Opcode);

/// Null if no stage is named \p Name.
const FlagRow *findStage(const Tables &T, std::string_view Name);

/// A declaration, with its types still in parts.
struct Signature {
  std::string Name;
  std::vector<Type> Types; ///< The result's, then each operand's.
  std::vector<Struct> Structs;
  std::vector<std::string> Attributes;
};

/// Checks what is asked of one operation against its row.
class Request {
public:
  Request(const DialectCode &Code, const OpRow &Op, const Target &For)
      : Code(Code), T(Code.Ops), Op(Op),
        Minor(For.Minor.value_or(T.NewestVersion)),
        Native16(!For.MinPrecision && Minor >= T.Native16Since) {}

  Refusal refuse(const char *Rule, const std::string &Reason) const {
    return {Rule, std::string(T.Strings + Op.Name) + ": " + Reason};
  }
  std::optional<Refusal> checkModel() const;
  std::optional<Refusal> checkStage(const std::string &Name) const;
  /// The same, but whether the shader model has the stage is not asked.
  std::optional<Refusal> checkUseIn(const FlagRow &Stage) const;
  std::optional<Refusal> checkOverloadCount(size_t Count) const;

  /// What each overload variable may be.
  Span<TypeSetRow> variables() const;
  std::string describe(const TypeSetRow &Set) const;

  /// \p Overloads has a type for each variable.
  Result<Signature, Refusal> resolve(std::vector<Type> Overloads) const;

  /// Whether a vector that a later shader model adds is taken already, if its
  /// components are.
  bool TakesEarlyVectors = false;

private:
  bool isEarlyVector(size_t Variable, Type Given) const;
  std::string stagesIn(uint32_t Mask) const;
  bool admits(const TypeSetRow &Set, const Type &Given) const;
  Refusal refuseOverload(size_t Variable, const Type &Given) const;

  const DialectCode &Code;
  const Tables &T;
  const OpRow &Op;
  unsigned Minor;
  bool Native16;
};

} // namespace opsmith::dxil::detail

#endif
