//===- FoldedUndefs.cpp - Undefined indices that LLVM's reader folds ------===//

#include "FoldedUndefs.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace opsmith::dxil::detail {

bool FoldedUndefs::Constants::operator()(unsigned Code,
                                         ArrayRef<uint64_t> Fields, uint64_t) {
  if (Code == bitc::CST_CODE_UNDEF)
    Undefs.insert(Next);
  if (Code == bitc::CST_CODE_CE_GEP_OLD ||
      Code == bitc::CST_CODE_CE_INBOUNDS_GEP) {
    // A type and a value for each operand, perhaps after the type indexed.
    Fields = Fields.drop_front(Fields.size() % 2);
    for (size_t At = 3; At < Fields.size(); At += 2)
      Indexed.emplace_back(Fields[1], uint32_t(Fields[At]));
  }
  Next += Code != bitc::CST_CODE_SETTYPE;
  return true;
}

FoldedUndefs::FoldedUndefs(Module &M, ModuleBlocks &Blocks) : Blocks(Blocks) {
  append_range(Variables, make_pointer_range(M.globals()));
  if (Variables.empty())
    return;
  Shared.Next = Blocks.globalCount();
  for (size_t I = 0; I < Blocks.count(bitc::CONSTANTS_BLOCK_ID); ++I)
    Blocks.visit(bitc::CONSTANTS_BLOCK_ID, I, Shared);
}

void FoldedUndefs::restore(Function &F, size_t Index) {
  if (Variables.empty())
    return;
  Constants Own{Shared.Next + F.arg_size(), {}, {}};
  Blocks.visit(bitc::FUNCTION_BLOCK_ID, Index, Own, bitc::CONSTANTS_BLOCK_ID);
  DenseSet<const Value *> Lost;
  for (auto [Pointer, Step] : Own.Indexed)
    if (Pointer < Variables.size() &&
        (Own.Undefs.contains(Step) || Shared.Undefs.contains(Step)))
      Lost.insert(Variables[Pointer]);
  if (Lost.empty())
    return;
  // Which of a variable's users had the index is lost too, so this is the
  // first.
  Value *Undef = UndefValue::get(llvm::Type::getInt32Ty(F.getContext()));
  for (Instruction &I : instructions(F))
    for (Use &Operand : I.operands())
      if (!isa<CallInst, PHINode>(I) && Lost.erase(Operand))
        Operand = GetElementPtrInst::Create(
            cast<GlobalVariable>(Operand)->getValueType(), Operand, Undef, "",
            I.getIterator());
}

} // namespace opsmith::dxil::detail
