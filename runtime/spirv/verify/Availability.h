//===- Availability.h - Does the module declare what it uses? -------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_AVAILABILITY_H
#define OPSMITH_RUNTIME_SPIRV_AVAILABILITY_H

#include "opsmith/spirv/detail/Reporter.h"

namespace opsmith::spirv::detail {

/// Holds instructions and enumerants to their rows of the availability table.
class AvailabilityChecker {
public:
  AvailabilityChecker(const ModuleQuery &Q, Reporter &Out);

  void instruction(const InstructionRow &Row) {
    if (!isMet(Row.Availability))
      report(Row.Availability, "this instruction", -1, true);
  }

  /// \p Operand is its position among the instruction's operand words.
  void enumerant(const KindRow &Kind, const EnumerantRow &Row, int Operand) {
    if (!isMet(Row.Availability))
      reportEnumerant(Kind, Row, Operand);
  }

private:
  bool isMet(uint32_t Index) { return IsMet[Index] || findMet(Index); }
  bool findMet(uint32_t Index);
  bool hasCapability(const AvailabilityRow &Row) const;
  bool hasVersion(const AvailabilityRow &Row) const;
  void report(uint32_t Index, const std::string &Subject, int Operand,
              bool CheckCapability);
  void reportEnumerant(const KindRow &Kind, const EnumerantRow &Row,
                       int Operand);

  const ModuleQuery &Q;
  const Tables &T;
  Reporter &Out;
  /// For each row: whether it was found to be met.
  SmallVector<char, 1024> IsMet;
};

} // namespace opsmith::spirv::detail

#endif
