//===- Functions.cpp - Functions, calls and the entry point ---------------===//

#include "Translator.h"

#include "llvm/IR/Verifier.h"

using namespace llvm;

namespace opsmith::lower::detail {

using spirv::detail::Hook;

Translator::Translator(Program &P, Function &F)
    : P(P), S(P.D.S), F(F),
      IR(F.getContext(), ConstantFolder(),
         IRBuilderCallbackInserter([this](Instruction *I) {
           ++this->P.Spent;
           if (isa<CallInst, PtrToIntInst>(I) || I->mayReadOrWriteMemory())
             KernelState::setOrigin(*I, Current);
         })) {
  BasicBlock *Start = BasicBlock::Create(F.getContext(), "", &F);
  BasicBlock *Rest = BasicBlock::Create(F.getContext(), "", &F);
  Prologue = BranchInst::Create(Rest, Start);
  IR.SetInsertPoint(Rest);
}

SmallVector<Ref> Translator::parametersOf(Ref Definition) const {
  SmallVector<Ref> Found;
  for (Ref Inst = Definition + 1;
       Inst < S.M.Entries.size() && !S.M.Entries[Inst].Block &&
       S.M.Entries[Inst].Function == Definition;
       ++Inst)
    if (S.hookOf(Inst) == Hook::Parameter)
      Found.push_back(Inst);
  return Found;
}

/// 0 for a function that is only declared.
static Ref firstLabelOf(const Source &S, Ref Definition) {
  for (Ref Inst = Definition + 1;
       Inst < S.M.Entries.size() && S.M.Entries[Inst].Function == Definition;
       ++Inst)
    if (S.hookOf(Inst) == Hook::Label)
      return Inst;
  return 0;
}

Function *Translator::declare(Ref Definition, Ref User) {
  if (Function *Known = P.Functions.lookup(Definition))
    return Known;
  if (S.hookOf(Definition) != Hook::Function) {
    S.malformed(User, "only a function can be called");
    return nullptr;
  }
  if (!firstLabelOf(S, Definition)) {
    const SmallVector<Ref, 1> Linkage =
        S.decorations(Definition, spirv::Decoration::LinkageAttributes);
    S.refuse("lower.import", User,
             "the module does not define the function '" +
                 (Linkage.empty() ? S.nameOf(Definition)
                                  : S.stringAt(Linkage[0], 2)) +
                 "'");
    return nullptr;
  }
  SmallVector<Type *> Params;
  for (Ref Param : parametersOf(Definition))
    append_range(Params, carriers(P.Types.ofValue(Param), Param));
  Params.push_back(IR.getPtrTy());
  return P.Functions[Definition] =
             Function::Create(FunctionType::get(IR.getVoidTy(), Params, false),
                              GlobalValue::InternalLinkage, "", P.D.M);
}

void Translator::bindParameters(Ref Definition) {
  auto *Next = F.arg_begin();
  for (Ref Param : parametersOf(Definition)) {
    const Shape &T = P.Types.ofValue(Param);
    Lanes Leaves;
    while (Leaves.size() < T.Leaves)
      Leaves.push_back(Next++);
    if (T.Is == Role::PointerType &&
        any_of(S.decorations(Param, spirv::Decoration::FuncParamAttr),
               [&](Ref Decorator) {
                 return S.Q.word(Decorator, 2) ==
                        uint32_t(spirv::FunctionParameterAttribute::ByVal);
               })) {
      const Shape &Behind = P.Types.pointee(T);
      Value *Given = std::exchange(Leaves[0], allocate(Behind));
      copy({Leaves[0], Behind.Align}, {Given, Behind.Align}, Behind, Param);
    }
    Values[Param] = std::move(Leaves);
  }
}

Lanes Translator::call(Ref Callee, const Lanes &Args, Ref User) {
  Function *Target = declare(Callee, User);
  const Shape &Gives = P.Types.ofValue(Callee);
  if (S.isRefused())
    return {};
  Lanes All = Args;
  All.push_back(allocate(Gives));
  if (!equal(map_range(All, [](Value *V) { return V->getType(); }),
             Target->getFunctionType()->params())) {
    S.malformed(
        User,
        "the arguments do not have the types of the function's parameters");
    return {};
  }
  IR.CreateCall(Target, All);
  return load(Gives, All.back(), Gives.Align, User);
}

Lanes Translator::translateCall(Ref Inst) {
  Lanes Args;
  for (unsigned Position = 1; Position < S.Q.size(Inst); ++Position)
    append_range(Args, operand({Inst}, Position));
  return call(S.Q.ref(Inst, 0), Args, Inst);
}

Lanes Translator::argumentOf(const Argument &A) {
  if (A.Kind == Argument::Image)
    return {IR.getInt32(A.Ordinal)};
  if (A.Kind == Argument::Sampler)
    return {IR.getInt32((A.Ordinal + 1) << SamplerStateBits | A.State)};
  if (A.Kind == Argument::LocalBuffer)
    return {localMemory(A.Size)};
  if (A.Kind == Argument::GlobalBuffer || A.Kind == Argument::ConstantBuffer)
    return {P.D.placeholder(IR, Placeholder::Buffer, IR.getInt32(A.Ordinal))};
  Value *Data = IR.CreatePtrAdd(
      P.D.placeholder(IR, Placeholder::Constants, IR.getInt32(ArgumentData)),
      IR.getInt32(A.Offset));
  if (!A.IsIndirect)
    return load(*A.Type, Data, A.Type->Align, A.Declared);
  Value *Own = allocate(*A.Type);
  copy({Own, A.Type->Align}, {Data, A.Type->Align}, *A.Type, A.Declared);
  return {Own};
}

void Translator::translateEntry() {
  Lanes Args;
  for (const Argument &A : P.D.Host.Arguments) {
    Current = A.Declared;
    append_range(Args, argumentOf(A));
  }
  Current = P.D.Host.Function;
  call(Current, Args, Current);
  IR.CreateRetVoid();
}

void Translator::translateBody(Ref Function) {
  Definition = Current = Function;
  bindParameters(Definition);
  IR.CreateBr(blockOf(firstLabelOf(S, Definition), Definition));
  // A block is found through one that is done, and so after all that dominate
  // it. That leaves the module's own order free, and skips what never runs.
  for (size_t Next = 0; Next < Blocks.size() && !S.isRefused(); ++Next)
    translateBlock(Blocks.begin()[Next].first);
  for (Ref Phi : Phis)
    if (!S.isRefused())
      completePhi(Phi);
  std::string Broken;
  if (raw_string_ostream OS(Broken); !S.isRefused() && verifyFunction(F, &OS))
    S.malformed(Definition, "its control flow is not valid: " +
                                StringRef(Broken).split('\n').first);
}

bool translate(KernelState &D, Shapes &Types) {
  Program P(D, Types);
  Translator(P, *D.Entry).translateEntry();
  for (size_t Next = 0; Next < P.Functions.size() && !D.S.isRefused(); ++Next) {
    const auto [Definition, F] = P.Functions.begin()[Next];
    Translator(P, *F).translateBody(Definition);
  }
  return !D.S.isRefused();
}

} // namespace opsmith::lower::detail
