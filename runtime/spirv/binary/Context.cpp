//===- Context.cpp - What one instruction's layout takes from others ------===//

#include "opsmith/spirv/detail/Context.h"

namespace opsmith::spirv::detail {

static IdFact importedSet(const Tables &T, const std::string &Name) {
  const bool IsNonSemantic = Name.rfind("NonSemantic.", 0) == 0;
  for (uint32_t Set = 1; Set < T.Sets.size(); ++Set)
    if (Name == T.Strings + T.Sets[Set])
      return {IdFact::KnownSet, Set, IsNonSemantic};
  // The revisions of such a set only add to it, and differ in a last number.
  if (IsNonSemantic || Name.rfind("Arm.Experimental", 0) == 0)
    for (uint32_t Set = 1; Set < T.Sets.size(); ++Set) {
      const std::string_view Known = T.Strings + T.Sets[Set];
      const size_t Stem = Known.find_last_not_of("0123456789") + 1;
      if (Stem > 0 && Stem < Known.size() && Known[Stem - 1] == '.' &&
          Name.compare(0, Stem, Known, 0, Stem) == 0)
        return {IdFact::KnownSet, Set, IsNonSemantic};
    }
  return {IdFact::UnknownSet, 0, IsNonSemantic};
}

void Context::noteUntyped(const Tables &T, Hook Role, Words Inst) {
  if (Role == Hook::IntType) {
    bool IsSigned = Inst.Size > 3 && Inst[3];
    Facts.set(Inst[1], {IsSigned ? IdFact::Signed : IdFact::Unsigned, Inst[2]});
  } else if (Role == Hook::FloatType) {
    Facts.set(Inst[1],
              {Inst.Size > 3 ? IdFact::EncodedFloat : IdFact::Float, Inst[2]});
  } else if (Role == Hook::ExtInstImport) {
    Facts.set(Inst[1], importedSet(T, Inst.string(2)));
  }
}

} // namespace opsmith::spirv::detail
