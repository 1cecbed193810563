//===- Lower.cpp - The steps from a kernel to its container ---------------===//

#include "Producer.h"
#include "Repair.h"
#include "opsmith/dxil/Container.h"
#include "opsmith/spirv/Verify.h"

#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace opsmith::lower {

using namespace detail;

static constexpr StringRef OriginKind = "opsmith.origin";

KernelState::KernelState(Source &S, const Options &With, Interface &Host)
    : S(S), With(With), Host(Host), M("", Context),
      Entry(Function::Create(FunctionType::get(Type::getVoidTy(Context), false),
                             GlobalValue::ExternalLinkage, "main", M)) {
  // An offset has 32 bits, even in a pointer of 64.
  M.setDataLayout(
      std::string(Host.AddressBytes == 4 ? "e-p:32:32" : "e-p:64:64:64:32") +
      "-i64:64-n8:16:32:64");
}

CallInst *KernelState::placeholder(IRBuilderBase &IR, Placeholder Which,
                                   ArrayRef<Value *> Args) {
  Function *&F = Placeholders[unsigned(Which)];
  if (!F) {
    Type *Gives = carrierOf(
        Which < Placeholder::Image ? Lane::Address : Lane::Handle, Context);
    F = Function::Create(
        FunctionType::get(
            Gives, SmallVector<Type *>(Args.size(), IR.getInt32Ty()), false),
        GlobalValue::ExternalLinkage, "placeholder", M);
    F->setDoesNotAccessMemory();
    F->setDoesNotThrow();
  }
  return IR.CreateCall(F, Args);
}

CallInst *KernelState::asPlaceholder(Value *V, Placeholder Which) const {
  auto *Call = dyn_cast<CallInst>(V);
  return Call && Call->getCalledOperand() == Placeholders[unsigned(Which)]
             ? Call
             : nullptr;
}

CallInst *KernelState::take(Expected<CallInst *> Made, Ref Inst) {
  if (Made)
    return *Made;
  S.refuse(Inst, Made.takeError());
  return nullptr;
}

void KernelState::setOrigin(Instruction &I, Ref Inst) {
  Constant *Number = ConstantInt::get(Type::getInt32Ty(I.getContext()), Inst);
  I.setMetadata(OriginKind,
                MDNode::get(I.getContext(), ConstantAsMetadata::get(Number)));
}

Ref KernelState::originOf(const Instruction &I) {
  const MDNode *Node = I.getMetadata(OriginKind);
  return Node ? mdconst::extract<ConstantInt>(Node->getOperand(0))
                    ->getZExtValue()
              : 0;
}

/// \p Kernel, and the functions that its calls lead to.
static SetVector<Ref> functionsReached(const Source &S, Ref Kernel) {
  SetVector<Ref> Reached;
  Reached.insert(Kernel);
  for (size_t Next = 0; Next < Reached.size(); ++Next)
    for (Ref Inst = Reached[Next]; Inst && Inst < S.M.Entries.size() &&
                                   S.M.Entries[Inst].Function == Reached[Next];
         ++Inst)
      if (S.hookOf(Inst) == spirv::detail::Hook::Call)
        Reached.insert(S.Q.ref(Inst, 0));
  return Reached;
}

/// A fault in a function that the kernel does not reach is of no account.
static bool verify(Source &S, Ref Kernel) {
  spirv::VerifyOptions Checks;
  Checks.Availability = false;
  // Front ends break rules of the whole module that do not matter here.
  Checks.WholeModule = false;
  // Faults of other kernels must not crowd out this one's.
  Checks.MaxDiagnostics = SIZE_MAX;
  const spirv::Report Found = spirv::verify(S.Read, Checks);
  const SetVector<Ref> Reached = functionsReached(S, Kernel);
  for (const spirv::Diagnostic &Fault : Found.Diagnostics) {
    const Ref Inst = S.M.startingAt(Fault.Word);
    const Ref Within = S.M.Entries[Inst].Function;
    if ((!Within || Reached.contains(Within)) && !testsTopBits(S, Inst))
      return S.refuse(Fault.Rule.c_str(), Inst, Fault.Message);
  }
  return true;
}

static bool runSteps(KernelState &D, Shapes &Types) {
  if (!translate(D, Types) || !inlineCalls(D))
    return false;
  simplify(D);
  if (D.S.isRefused() || !bindImages(D) || !lowerMemory(D))
    return false;
  simplify(D);
  if (D.S.isRefused() || !dropStrayAccesses(D) || !widenIntegers(D))
    return false;
  hideInfinities(*D.Entry);
  return true;
}

Expected<Kernel> lower(const spirv::Module &M, const Options &With,
                       const Lowering &Code) {
  Source S(M, Code.detail());
  Interface Host;
  if (!findKernel(S, With, Host) || !verify(S, Host.Function))
    return S.takeRefusal();
  Shapes Types(S, Host.AddressBytes);
  KernelState D(S, With, Host);
  if (!readArguments(S, Types, With, Host) || !runSteps(D, Types))
    return S.takeRefusal();
  Expected<std::string> Container = dxil::writeContainer(
      *D.Entry, {With.Minor, Host.GroupSize, /*MinPrecision=*/true},
      Code.detail().Dxil());
  if (!Container) {
    S.refuse(0, Container.takeError());
    return S.takeRefusal();
  }
  return Kernel{std::move(*Container), metadataOf(S, With, Host),
                std::move(S.Warnings)};
}

} // namespace opsmith::lower
