//===- BuilderCore.cpp - Checked dx.op calls, by opcode -------------------===//

#include "opsmith/dxil/BuilderCore.h"
#include "Entries.h"
#include "dxil-ir/Errors.h"
#include "dxil-ir/IrTypes.h"
#include "dxil-ir/Refs.h"
#include "dxil-ir/Reporter.h"

using namespace llvm;

namespace opsmith::dxil {

using namespace detail;

static AttributeList attributesOf(const Signature &Wanted,
                                  LLVMContext &Context) {
  AttrBuilder Made(Context);
  MemoryEffects Effects = MemoryEffects::unknown();
  // LLVM has since folded three of DXIL's attributes into one.
  for (const std::string &Name : Wanted.Attributes) {
    if (Name == "readnone")
      Effects &= MemoryEffects::none();
    else if (Name == "readonly")
      Effects &= MemoryEffects::readOnly();
    else if (Name == "argmemonly")
      Effects &= MemoryEffects::argMemOnly();
    else if (llvm::Attribute::isExistingAttribute(Name))
      Made.addAttribute(llvm::Attribute::getAttrKindFromName(Name));
    else
      Made.addAttribute(Name);
  }
  if (Effects != MemoryEffects::unknown())
    Made.addMemoryAttr(Effects);
  return AttributeList::get(Context, AttributeList::FunctionIndex, Made);
}

/// Null if \p Given cannot be of the type \p Wanted.
static Value *valueOf(const Operand &Given, llvm::Type *Wanted) {
  if (const auto *Held = std::get_if<Value *>(&Given.detail())) {
    Value *Taken = *Held ? *Held : UndefValue::get(Wanted);
    return Taken->getType() == Wanted ? Taken : nullptr;
  }
  const auto *Whole = std::get_if<int64_t>(&Given.detail());
  if (Wanted->isFPOrFPVectorTy())
    return ConstantFP::get(Wanted, Whole ? double(*Whole)
                                         : std::get<double>(Given.detail()));
  const unsigned Bits = Wanted->getScalarSizeInBits();
  if (!Whole || !Wanted->isIntOrIntVectorTy() ||
      !(isIntN(Bits, *Whole) || isUIntN(Bits, *Whole)))
    return nullptr;
  return ConstantInt::get(Wanted, *Whole, *Whole < 0);
}

static std::string describe(const Operand &Given) {
  if (const auto *Held = std::get_if<Value *>(&Given.detail()))
    return textOf(*(*Held)->getType());
  const auto *Whole = std::get_if<int64_t>(&Given.detail());
  return Whole ? "the number " + std::to_string(*Whole)
               : "a floating-point number";
}

namespace {

/// The steps to one call. None but the last changes the module.
class Plan {
public:
  Plan(Module &M, const CheckerCode &Code, const OpRow &Op, const Target &For)
      : M(M), Code(Code), T(Code.dialect().Ops), Op(Op), For(For),
        Asked(Code.dialect(), Op, For) {}

  std::optional<Refusal> infer(ArrayRef<Operand> Args,
                               ArrayRef<llvm::Type *> Overloads,
                               llvm::Type *Result);
  std::optional<Refusal> fit(ArrayRef<Operand> Args, llvm::Type *Result);
  Expected<CallInst *> insert(IRBuilderBase &IR);

private:
  Module &M;
  const CheckerCode &Code;
  const Tables &T;
  const OpRow &Op;
  const Target &For;
  Request Asked;
  Signature Wanted;
  FunctionType *Callee = nullptr;
  SmallVector<Value *, 16> Values;
};

} // namespace

std::optional<Refusal> Plan::infer(ArrayRef<Operand> Args,
                                   ArrayRef<llvm::Type *> Overloads,
                                   llvm::Type *Result) {
  if (auto Refused = Asked.checkModel())
    return Refused;
  // A library's own function may be called from any stage.
  if (!For.Stage.empty() && For.Stage != "library")
    if (auto Refused = Asked.checkStage(For.Stage))
      return Refused;
  if (Args.size() != Op.Operands.Count) {
    std::vector<std::string> Names;
    for (const OperandRow &Row : T.Operands[Op.Operands])
      Names.emplace_back(T.Strings + Row.Name);
    return Asked.refuse("dxil.argument", "after the opcode it takes (" +
                                             detail::join(Names, ", ") +
                                             "), and the count given is " +
                                             std::to_string(Args.size()));
  }
  Evidence Shown{Overloads, {Result}, {nullptr}};
  for (const Operand &Arg : Args) {
    const auto *Held = std::get_if<Value *>(&Arg.detail());
    Shown.add(Held ? *Held : nullptr);
  }
  auto Inferred = inferSignature(Code.dialect(), Op, Asked, Shown);
  if (!Inferred)
    return Inferred.error();
  Wanted = std::move(*Inferred);
  return std::nullopt;
}

std::optional<Refusal> Plan::fit(ArrayRef<Operand> Args, llvm::Type *Result) {
  const GlobalValue *Taken = M.getNamedValue(Wanted.Name);
  const auto *Old = dyn_cast_or_null<Function>(Taken);
  SmallVector<llvm::Type *, 16> Types;
  for (auto [Index, Type] : enumerate(Wanted.Types)) {
    // The module's own struct has a number if another module took its name.
    const auto *Held =
        Index ? std::get_if<Value *>(&Args[Index - 1].detail()) : nullptr;
    llvm::Type *Own = Held && *Held ? (*Held)->getType() : nullptr;
    if (Old && Index < Old->arg_size())
      Own = Index ? Old->getArg(Index)->getType() : Old->getReturnType();
    Types.push_back(Own && matches(T, Wanted, Type, Own)
                        ? Own
                        : materialize(T, Wanted, Type, M.getContext()));
    if (!matches(T, Wanted, Type, Types.back()))
      return Asked.refuse("dxil.clash",
                          "the module's " + spell(T, Type) +
                              " does not have the members that DXIL gives it");
  }
  if (Result && Result != Types[0] &&
      !is_contained(Types[0]->subtypes(), Result))
    return Asked.refuse("dxil.argument", "with these arguments the result is " +
                                             textOf(*Types[0]) + ", not " +
                                             textOf(*Result));

  IntegerType *I32 = llvm::Type::getInt32Ty(M.getContext());
  llvm::Type *Returned = std::exchange(Types[0], I32);
  Callee = FunctionType::get(Returned, Types, false);
  if (Taken &&
      (!Old || !Old->isDeclaration() || Old->getFunctionType() != Callee))
    return Asked.refuse("dxil.clash", "the module has an @" + Wanted.Name +
                                          " that is not a declaration of " +
                                          textOf(*Callee));
  Values = {ConstantInt::get(I32, Op.Opcode)};
  for (const Operand &Arg : Args) {
    const size_t Index = Values.size();
    Values.push_back(valueOf(Arg, Types[Index]));
    if (!Values.back())
      return Asked.refuse("dxil.argument",
                          placeName(T, Op, Index) + " must be " +
                              textOf(*Types[Index]) + ", not " + describe(Arg));
  }
  return std::nullopt;
}

Expected<CallInst *> Plan::insert(IRBuilderBase &IR) {
  if (!pointsInto(IR, M))
    return errorOf(
        diagnosticOf(Asked.refuse("dxil.position", PointsElsewhere)));
  const bool IsNew = !M.getFunction(Wanted.Name);
  auto *F =
      cast<Function>(M.getOrInsertFunction(Wanted.Name, Callee,
                                           attributesOf(Wanted, M.getContext()))
                         .getCallee());
  CallInst *Call = IR.CreateCall(F, Values);

  Facts Known(M, T, For);
  Reporter Sink(M, T, 1);
  Sink.moveTo(*Call, &Op);
  Code.CheckRules(Query(Known, true), Sink, refOf(Call), Op.Opcode);
  if (Sink.Out.Diagnostics.empty())
    return Call;
  Call->eraseFromParent();
  if (IsNew)
    F->eraseFromParent();
  return errorOf(std::move(Sink.Out.Diagnostics[0]));
}

Expected<CallInst *> BuilderCore::create(uint32_t Opcode,
                                         ArrayRef<Operand> Args,
                                         ArrayRef<Type> Overloads,
                                         Type Result) {
  const OpRow *Op = findOp(Code.detail().dialect().Ops, Opcode);
  if (!Op)
    return refuse("dxil.opcode",
                  "opcode " + Twine(Opcode) + " is reserved or unknown");
  Plan Call(M, Code.detail(), *Op, For);
  std::optional<Refusal> Refused = Call.infer(Args, Overloads, Result);
  if (!Refused)
    Refused = Call.fit(Args, Result);
  if (Refused)
    return errorOf(diagnosticOf(*Refused));
  return Call.insert(IR);
}

} // namespace opsmith::dxil
