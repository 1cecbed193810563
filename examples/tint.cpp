//===- tint.cpp - A compute shader, from LLVM IR to a container -----------===//
//
// Usage: opsmith-example-tint N > tint.dxil, for shader model 6.N.
//
// Each thread samples a texture and multiplies by a colour from a constant
// buffer. Each group also sums its red, and appends that to a raw buffer.
//
//===----------------------------------------------------------------------===//

#include "opsmith/dxil/Builder.h"
#include "opsmith/dxil/Container.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace opsmith::dxil;

static constexpr unsigned Threads = 64;

static void emitSum(Builder &DX, IRBuilder<> &IR, Value *Red, Value *Sums,
                    const ExitOnError &Must) {
  Function *Main = IR.GetInsertBlock()->getParent();
  ArrayType *Row = ArrayType::get(IR.getFloatTy(), Threads);
  auto *Shared = new GlobalVariable(
      *Main->getParent(), Row, false, GlobalValue::ExternalLinkage, nullptr,
      "reds", nullptr, GlobalValue::NotThreadLocal, /*AddressSpace=*/3);
  IR.CreateStore(
      Red, IR.CreateGEP(IR.getFloatTy(), Shared, Must(DX.threadIdInGroup(0))));
  Must(DX.barrier(BarrierMode::SyncThreadGroup | BarrierMode::TGSMFence));

  BasicBlock *Before = IR.GetInsertBlock();
  BasicBlock *Loop = BasicBlock::Create(IR.getContext(), "loop", Main);
  BasicBlock *Done = BasicBlock::Create(IR.getContext(), "done", Main);
  IR.CreateBr(Loop);
  IR.SetInsertPoint(Loop);
  PHINode *Index = IR.CreatePHI(IR.getInt32Ty(), 2);
  PHINode *SoFar = IR.CreatePHI(IR.getFloatTy(), 2);
  Value *Sum = IR.CreateFAdd(
      SoFar, IR.CreateLoad(IR.getFloatTy(),
                           IR.CreateGEP(IR.getFloatTy(), Shared, Index)));
  Value *Next = IR.CreateAdd(Index, IR.getInt32(1));
  IR.CreateCondBr(IR.CreateICmpULT(Next, IR.getInt32(Threads)), Loop, Done);
  Index->addIncoming(IR.getInt32(0), Before);
  Index->addIncoming(Next, Loop);
  SoFar->addIncoming(ConstantFP::get(IR.getFloatTy(), 0), Before);
  SoFar->addIncoming(Sum, Loop);

  IR.SetInsertPoint(Done);
  Value *Offset = IR.CreateShl(Must(DX.groupId(0)), 2);
  Must(
      DX.bufferStore(Sums, Offset, nullptr, Sum, nullptr, nullptr, nullptr, 1));
}

int main(int Argc, char **Argv) {
  unsigned Minor = 0;
  if (Argc != 2 || !to_integer(Argv[1], Minor)) {
    errs() << "usage: opsmith-example-tint N > tint.dxil\n";
    return 2;
  }
  const ExitOnError Must("tint: ");
  LLVMContext Context;
  Module M("tint", Context);
  IRBuilder<> IR(Context);
  Function *Main = Function::Create(FunctionType::get(IR.getVoidTy(), false),
                                    GlobalValue::ExternalLinkage, "main", M);
  IR.SetInsertPoint(BasicBlock::Create(Context, "", Main));

  Builder DX(M, IR, {Minor, "compute"});
  auto Bind = [&](const Resource &R) {
    Must(DX.addResource(R));
    return Must(DX.handle(R));
  };
  Resource Settings{ResourceClass::CBuffer, ResourceKind::CBuffer, "settings"};
  Settings.Size = 16;
  Value *Constants = Bind(Settings);
  Value *Source = Bind({ResourceClass::SRV, ResourceKind::Texture2D, "source"});
  Value *Sampler =
      Bind({ResourceClass::Sampler, ResourceKind::Sampler, "linear"});
  Value *Output = Bind({ResourceClass::UAV, ResourceKind::Texture1D, "output"});
  Value *Sums = Bind(
      {ResourceClass::UAV, ResourceKind::RawBuffer, "sums", /*Register=*/1});

  // nullptr is undef, and a plain number takes the type that its operand has.
  Value *X = Must(DX.threadId(0));
  Value *U = IR.CreateFDiv(IR.CreateUIToFP(X, IR.getFloatTy()),
                           ConstantFP::get(IR.getFloatTy(), 256));
  Value *Texel = Must(DX.sampleLevel(IR.getFloatTy(), Source, Sampler, U, 0.5,
                                     nullptr, nullptr, 0, 0, nullptr, 0));
  Value *Tint = Must(DX.cBufferLoadLegacy(IR.getFloatTy(), Constants, 0));
  std::array<Value *, 4> Colour{};
  for (unsigned I = 0; I < 4; ++I)
    Colour[I] = Must(DX.saturate(IR.CreateFMul(
        IR.CreateExtractValue(Texel, I), IR.CreateExtractValue(Tint, I))));
  Must(DX.textureStore(Output, X, nullptr, nullptr, Colour[0], Colour[1],
                       Colour[2], Colour[3], 15));

  // A mistake is an error at the call that makes it, and changes nothing.
  errs() << toString(DX.textureStore(Source, X, X, nullptr, U, U, U, U, 15)
                         .takeError())
         << '\n';

  emitSum(DX, IR, Colour[0], Sums, Must);
  IR.CreateRetVoid();
  outs() << Must(writeContainer(*Main, {Minor, {Threads, 1, 1}}));
}
