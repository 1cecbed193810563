//===- RuleIds.cpp - The list of rule ids ---------------------------------===//

#include "emit/Prose.h"

#include "llvm/ADT/StringSet.h"

namespace opsmith::tblgen {

void forEachRule(const Model &M,
                 llvm::function_ref<void(const Rule &, bool)> Visit) {
  for (const MaskChecks &Mask : M.Spirv.Masks) {
    forEachRule(Mask.Body, Visit);
    for (const BitChecks &Bit : Mask.Bits)
      forEachRule(Bit.Body, Visit);
  }
  for (const Instruction *Inst : M.Spirv.Instructions)
    for (const Checks &C : Inst->Specs)
      forEachRule(C, Visit);
  for (const DxilOp &Op : M.Dxil.Ops)
    for (const Checks &C : Op.Specs)
      forEachRule(C, Visit);
  for (const SubjectChecks &Subject : M.Subjects)
    forEachRule(Subject.Body, Visit);
}

void emitRuleIds(const Emission &E) {
  // Two records may give one operand a slot each.
  llvm::StringSet<> Seen;
  forEachRule(E.M, [&](const Rule &R, bool /*IsStrict*/) {
    if (Seen.insert(R.Id).second)
      E.OS << R.Id << '\n';
  });
}

} // namespace opsmith::tblgen
