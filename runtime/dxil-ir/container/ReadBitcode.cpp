//===- ReadBitcode.cpp - LLVM 3.7's bitcode, with what LLVM would drop ----===//

#include "Blocks.h"
#include "FoldedUndefs.h"
#include "Read.h"
#include "dxil-ir/Errors.h"
#include "dxil-ir/Pointees.h"

#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace opsmith::dxil::detail {

namespace {

/// The types of the reader, which last for as long as it does.
struct ReaderTypes {
  GetTypeByIDTy TypeOf;
  GetContainedTypeIDTy Contained;

  bool isPointer(unsigned Id) const {
    return TypeOf(Id) && TypeOf(Id)->isPointerTy();
  }
  llvm::Type *pointee(unsigned Id) const {
    return isPointer(Id) ? TypeOf(Contained(Id, 0)) : nullptr;
  }
};

} // namespace

/// LLVM drops all of a module's `!tbaa` if one node is malformed, and then no
/// rule could report it. So the kind has another name while it is read.
static constexpr StringRef DisguisedTbaa = "Tbaa";

static std::string disguiseTbaa(StringRef Bitcode, ModuleBlocks &Blocks) {
  std::string Changed = Bitcode.str();
  auto Visit = [&](unsigned Code, ArrayRef<uint64_t> Fields, uint64_t End) {
    if (Code != bitc::METADATA_KIND || Fields.empty())
      return false;
    if (!equal(Fields.drop_front(), StringRef("tbaa").bytes()))
      return true;
    // Each letter is two chunks of 6 bits, and its case starts the second.
    const uint64_t Bit = End - 12 * DisguisedTbaa.size() + 6;
    Changed[Bit / 8] = char(Changed[Bit / 8] & ~(1 << Bit % 8));
    return false;
  };
  for (size_t I = 0, E = Blocks.count(bitc::METADATA_BLOCK_ID); I < E; ++I)
    Blocks.visit(bitc::METADATA_BLOCK_ID, I, Visit);
  return Changed;
}

static void keepSymbolType(Metadata *&Read, llvm::Type *Pointee) {
  auto *Symbol = mdconst::dyn_extract_or_null<Constant>(Read);
  if (!Symbol || !Pointee || !Pointee->isAggregateType())
    return;
  if (isa<UndefValue>(Symbol))
    Read = ConstantAsMetadata::get(UndefValue::get(Pointee));
  else if (auto *Global = dyn_cast<GlobalVariable>(Symbol);
           Global && Global->getValueType() != Pointee)
    Global->setMetadata(PointeesKind,
                        pointeeList(Global->getContext(), Pointee));
}

static void keepSignature(Function &F, unsigned Id, const ReaderTypes &Types) {
  SmallVector<llvm::Type *> Pointees;
  for (unsigned I = 0; I <= F.arg_size(); ++I)
    Pointees.push_back(Types.pointee(Types.Contained(Id, I)));
  if (any_of(Pointees, identity()))
    F.setMetadata(PointeesKind, pointeeList(F.getContext(), Pointees));
}

/// \p F is definition number \p Index, and has just been read.
static void keepInBody(Function &F, size_t Index, ModuleBlocks &Blocks,
                       const ReaderTypes &Types) {
  const unsigned Disguised = F.getContext().getMDKindID(DisguisedTbaa);
  std::vector<Instruction *> Casts;
  for (Instruction &I : instructions(F)) {
    if (isa<BitCastInst>(I) && I.getType()->isPointerTy())
      Casts.push_back(&I);
    if (MDNode *Tbaa = I.getMetadata(Disguised)) {
      I.setMetadata(Disguised, nullptr);
      I.setMetadata(LLVMContext::MD_tbaa, Tbaa);
    }
  }
  size_t Next = 0;
  auto Visit = [&](unsigned Code, ArrayRef<uint64_t> Fields, uint64_t) {
    if (Code == bitc::FUNC_CODE_INST_CAST && Fields.size() >= 3 &&
        Fields.back() == bitc::CAST_BITCAST)
      if (llvm::Type *Pointee = Types.pointee(Fields.drop_back().back()))
        Casts[Next++]->setMetadata(PointeesKind,
                                   pointeeList(F.getContext(), Pointee));
    return Next < Casts.size();
  };
  if (!Casts.empty() && Types.TypeOf)
    Blocks.visit(bitc::FUNCTION_BLOCK_ID, Index, Visit);
}

static Expected<std::unique_ptr<Module>> readKeeping(StringRef Bitcode,
                                                     LLVMContext &Context) {
  ModuleBlocks Blocks(Bitcode);
  const std::string Disguised = disguiseTbaa(Bitcode, Blocks);
  ReaderTypes Types;
  ParserCallbacks Callbacks(acceptLayout);
  Callbacks.MDType = [](Metadata **Read, unsigned Id, GetTypeByIDTy TypeOf,
                        GetContainedTypeIDTy Contained) {
    keepSymbolType(
        *Read,
        ReaderTypes{std::move(TypeOf), std::move(Contained)}.pointee(Id));
  };
  Callbacks.ValueType = [&](Value *Read, unsigned Id, GetTypeByIDTy TypeOf,
                            GetContainedTypeIDTy Contained) {
    Types = {std::move(TypeOf), std::move(Contained)};
    if (auto *F = dyn_cast<Function>(Read))
      keepSignature(*F, Id, Types);
  };
  auto Read = getLazyBitcodeModule({Disguised, ""}, Context, false, false,
                                   std::move(Callbacks));
  if (!Read)
    return Read;
  // LLVM is about to drop the markers' sizes, whatever their type.
  for (const Function &F : **Read)
    if (F.getName().starts_with("llvm.lifetime.") && F.arg_size() == 2 &&
        !F.getArg(0)->getType()->isIntegerTy(64))
      return createStringError(NarrowLifetime);
  FoldedUndefs Folded(**Read, Blocks);
  size_t Index = 0;
  for (Function &F : **Read) {
    if (!F.isMaterializable())
      continue;
    if (Error Failed = F.materialize())
      return Failed;
    keepInBody(F, Index, Blocks, Types);
    Folded.restore(F, Index++);
  }
  if (Error Failed = (*Read)->materializeAll())
    return Failed;
  return Read;
}

Expected<std::unique_ptr<Module>> parseBitcode(StringRef Bitcode,
                                               LLVMContext &Context) {
  auto Read = readKeeping(Bitcode, Context);
  if (!Read)
    return refuse("container.bitcode", "LLVM cannot read the bitcode: " +
                                           toString(Read.takeError()));
  return Read;
}

} // namespace opsmith::dxil::detail
