//===- RuleIds.cpp - The list of rule ids ---------------------------------===//

#include "emit/Emitters.h"

namespace opsmith::tblgen {

static void printIds(llvm::raw_ostream &OS, const Checks &C) {
  for (const SlotCheck &Slot : C.Slots)
    OS << Slot.Check.Id << '\n';
  for (const Rule &R : llvm::concat<const Rule>(C.Rules, C.Needs))
    OS << R.Id << '\n';
}

void emitRuleIds(const Emission &E) {
  for (const MaskChecks &Mask : E.M.Spirv.Masks) {
    printIds(E.OS, Mask.Body);
    for (const BitChecks &Bit : Mask.Bits)
      printIds(E.OS, Bit.Body);
  }
  for (const Instruction *Inst : E.M.Spirv.Instructions)
    for (const Checks &C : Inst->Specs)
      printIds(E.OS, C);
}

} // namespace opsmith::tblgen
