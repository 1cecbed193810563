//===- Users.cpp - Whose users the rules ask for --------------------------===//
//
// To record the users of every result would double the verifier's memory.
//
//===----------------------------------------------------------------------===//

#include "emit/Checks.h"

using namespace llvm;

namespace opsmith::tblgen {

/// Shows \p Visit the argument of each call to Users that \p E makes, and
/// whether \p E itself makes it.
static void forEachQuestion(const Expr &E,
                            function_ref<void(const Expr &, bool)> Visit) {
  std::set<const Function *> Callees;
  collectCallees(E, Callees);
  const std::function<void(const Expr &, bool)> Walk = [&](const Expr &Part,
                                                           bool IsOwn) {
    if (calls(Part, Builtin::Users))
      Visit(Part.Args[0], IsOwn);
    for (const Expr &Arg : Part.Args)
      Walk(Arg, IsOwn);
  };
  Walk(E, true);
  for (const Function *Callee : Callees)
    Walk(Callee->Body, false);
}

static std::vector<const Expr *> rootsOf(const Checks &C, bool IsStrict) {
  std::vector<const Expr *> Roots;
  for (const Rule &R : concat<const Rule>(C.Rules, C.Needs))
    if (IsStrict || !R.Strict)
      Roots.push_back(&R.Condition);
  for (const Derived &D : C.Values)
    Roots.push_back(&D.Value);
  for (const SlotCheck &Slot : C.Slots)
    Roots.push_back(&Slot.Check.Condition);
  for (const MaskUse &Use : C.Masks)
    append_range(Roots, make_pointer_range(Use.Args));
  return Roots;
}

std::set<const Instruction *> whoseUsersAreRead(const SpirvModel &Spirv,
                                                bool IsStrict) {
  std::set<const Instruction *> Found;
  auto Search = [&](const Checks &C, const Instruction *Own) {
    for (const Expr *Root : rootsOf(C, IsStrict))
      forEachQuestion(*Root, [&](const Expr &Of, bool IsOwn) {
        if (Own && !Own->Set && IsOwn && Of.Is == Expr::Variable &&
            (Of.Name == "result" || Of.Name == "self"))
          Found.insert(Own);
        else
          Found.insert(Spirv.Instructions.begin(), Spirv.Instructions.end());
      });
  };
  for (const Instruction *Inst : Spirv.Instructions)
    for (const Checks &C : Inst->Specs)
      Search(C, Inst);
  for (const MaskChecks &Mask : Spirv.Masks) {
    Search(Mask.Body, nullptr);
    for (const BitChecks &Bit : Mask.Bits)
      Search(Bit.Body, nullptr);
  }
  return Found;
}

} // namespace opsmith::tblgen
