//===- Availability.cpp - Does the module declare what it uses? -----------===//

#include "spirv/verify/Availability.h"

#include "spirv/binary/Lookup.h"

namespace opsmith::spirv::detail {

AvailabilityChecker::AvailabilityChecker(const ModuleQuery &Q, Reporter &Out)
    : Q(Q), T(Q.index().tables()), Out(Out), IsMet(T.Availabilities.size()) {}

bool AvailabilityChecker::findMet(uint32_t Index) {
  const AvailabilityRow &Row = T.Availabilities[Index];
  IsMet[Index] = static_cast<char>(hasCapability(Row) && hasVersion(Row));
  return IsMet[Index] != 0;
}

bool AvailabilityChecker::hasCapability(const AvailabilityRow &Row) const {
  Span<uint32_t> AnyOf = T.Lists[Row.Capabilities];
  return AnyOf.size() == 0 ||
         std::any_of(
             AnyOf.begin(), AnyOf.end(),
             [&](uint32_t Capability) { return Q.declares(Capability); }) ||
         (Row.CapabilityWaivedBy &&
          Q.hasExtension(T.Strings + Row.CapabilityWaivedBy));
}

bool AvailabilityChecker::hasVersion(const AvailabilityRow &Row) const {
  if (Q.version() > Row.LastVersion)
    return false;
  if (Q.version() >= Row.Version || Row.CapabilityVouchesForVersion)
    return true;
  Span<uint32_t> AnyOf = T.Lists[Row.Extensions];
  // With neither a version nor an extension, only its capability gates it.
  if (AnyOf.size() == 0)
    return Row.Version == Never;
  return std::any_of(AnyOf.begin(), AnyOf.end(), [&](uint32_t Name) {
    return Q.hasExtension(T.Strings + Name);
  });
}

void AvailabilityChecker::report(uint32_t Index, const std::string &Subject,
                                 int Operand, bool CheckCapability) {
  const AvailabilityRow &Row = T.Availabilities[Index];
  if (CheckCapability && !hasCapability(Row))
    Out.reportMissing({"availability.capability", Subject.c_str(), "", Operand},
                      T.Lists[Row.Capabilities]);
  if (hasVersion(Row))
    return;
  std::string Text = Subject + " needs ";
  if (Q.version() > Row.LastVersion) {
    Text += "SPIR-V " + spellVersion(Row.LastVersion) + " or earlier";
  } else {
    if (Row.Version != Never)
      Text += "SPIR-V " + spellVersion(Row.Version) +
              (Row.Extensions.Count ? ", or " : "");
    if (Row.Extensions.Count)
      Text += "the extension " +
              spellChoice(T.Lists[Row.Extensions],
                          [&](uint32_t Name) { return T.Strings + Name; });
  }
  if (Row.Version != Never)
    Text += "; the module is " + spellVersion(Q.version());
  Out.fail({"availability.version", Text.c_str(), "", Operand});
}

void AvailabilityChecker::reportEnumerant(const KindRow &Kind,
                                          const EnumerantRow &Row,
                                          int Operand) {
  // A capability's own list is of those that it implies.
  report(Row.Availability,
         std::string(T.Strings + Kind.Name) + " " + (T.Strings + Row.Name),
         Operand, &Kind != &T.Kinds[T.CapabilityKind]);
}

} // namespace opsmith::spirv::detail
