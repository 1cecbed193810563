//===- RuleIds.cpp - The list of rule ids ---------------------------------===//

#include "emit/Emitters.h"

namespace opsmith::tblgen {

void forEachRule(const Model &M,
                 llvm::function_ref<void(const Rule &, bool)> Visit) {
  auto VisitAll = [&](const Checks &C) {
    for (const SlotCheck &Slot : C.Slots)
      Visit(Slot.Check, C.Strict);
    for (const Rule &R : llvm::concat<const Rule>(C.Gates, C.Rules, C.Needs))
      Visit(R, C.Strict || R.Strict);
  };
  for (const MaskChecks &Mask : M.Spirv.Masks) {
    VisitAll(Mask.Body);
    for (const BitChecks &Bit : Mask.Bits)
      VisitAll(Bit.Body);
  }
  for (const Instruction *Inst : M.Spirv.Instructions)
    for (const Checks &C : Inst->Specs)
      VisitAll(C);
  for (const DxilOp &Op : M.Dxil.Ops)
    for (const Checks &C : Op.Specs)
      VisitAll(C);
}

void emitRuleIds(const Emission &E) {
  forEachRule(E.M,
              [&](const Rule &R, bool /*IsStrict*/) { E.OS << R.Id << '\n'; });
}

} // namespace opsmith::tblgen
