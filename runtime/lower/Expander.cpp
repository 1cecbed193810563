//===- Expander.cpp - A pattern's steps, as LLVM instructions -------------===//

#include "Expander.h"
#include "Repair.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;

namespace opsmith::lower::detail {

/// No vector is longer than 16, and shuffle2 joins two.
static constexpr uint64_t MostLanes = 32;
/// The shader model from which a handle can be annotated.
static constexpr unsigned AnnotatedSince = 6;

/// A primitive's spelling is LLVM's name. An atomic's has a number after it.
static StringRef llvmNameOf(const Tables &T, const StepRow &Step) {
  return StringRef(T.Strings + Step.Value).split(' ').first;
}

BufferAtomics bufferAtomicsOf(const Tables &T) {
  BufferAtomics Found;
  for (const StepRow &Step : T.Steps) {
    if (Step.Does != Action::Atomic)
      continue;
    const auto [Name, Number] = StringRef(T.Strings + Step.Value).split(' ');
    if (uint32_t OnBuffer = 0; !Number.getAsInteger(10, OnBuffer))
      Found[Name] = dxil::AtomicOp(OnBuffer);
  }
  return Found;
}

namespace {

class Expander {
public:
  Expander(KernelState &D, IRBuilderBase &IR, Ref Inst, const Match &Found)
      : D(D), IR(IR), Inst(Inst), Found(Found), T(D.S.Code.Rows),
        Row(T.Patterns[Found.Pattern]) {}

  Lanes run(ArrayRef<Lanes> Inputs);

private:
  bool isPromoted(unsigned Variable) const {
    return T.Variables[Row.Variables][Variable].PromotesHalf &&
           Found.Types[Variable] == Lane::F16;
  }
  Type *typeOf(const StepRow &Step) const;
  Lanes acrossLanes(const StepRow &Step, ArrayRef<Lanes> Args);
  Lanes laneByLane(const StepRow &Step, ArrayRef<Lanes> Args);
  Value *oneLane(const StepRow &Step, ArrayRef<Value *> Args);
  Value *cast(StringRef Name, Value *From, Type *To);
  Value *select(Value *Test, Value *IfTrue, Value *IfFalse);
  Value *pick(const Lanes &From, Value *Index);
  Value *handle(Placeholder Which, ArrayRef<Value *> Args);
  Value *elementOf(Value *Pointer, Value *Index, Type *Element);

  /// The first number from \p First on that \p NameOf calls as \p Step does.
  template <typename Enum>
  Enum spelled(const StepRow &Step, Enum First, unsigned End,
               StringRef (*NameOf)(Enum)) {
    for (unsigned Number = First; Number < End; ++Number)
      if (NameOf(Enum(Number)) == llvmNameOf(T, Step))
        return Enum(Number);
    D.S.refuse("lower.pattern", Inst,
               "its pattern asks for '" + llvmNameOf(T, Step) +
                   "', which LLVM does not have");
    return First;
  }
  Value *binary(const StepRow &Step, Value *L, Value *R) {
    const auto Opcode = spelled<unsigned>(
        Step, Instruction::BinaryOpsBegin, Instruction::BinaryOpsEnd,
        [](unsigned N) -> StringRef { return Instruction::getOpcodeName(N); });
    return D.S.isRefused()
               ? nullptr
               : IR.CreateBinOp(Instruction::BinaryOps(Opcode), L, R);
  }

  KernelState &D;
  IRBuilderBase &IR;
  Ref Inst;
  const Match &Found;
  const Tables &T;
  const PatternRow &Row;
};

} // namespace

Type *Expander::typeOf(const StepRow &Step) const {
  if (Step.Type < Lane::Variable)
    return carrierOf(Step.Type, D.Context);
  const unsigned Variable = unsigned(Step.Type) - unsigned(Lane::Variable);
  return carrierOf(isPromoted(Variable) ? Lane::F32 : Found.Types[Variable],
                   D.Context);
}

Value *Expander::cast(StringRef Name, Value *From, Type *To) {
  if (Name == "sext" || Name == "zext")
    return IR.CreateIntCast(From, To, Name == "sext");
  if (Name == "fpext")
    return IR.CreateFPCast(From, To);
  for (unsigned Opcode = Instruction::CastOpsBegin;
       Opcode < Instruction::CastOpsEnd; ++Opcode)
    if (Name == Instruction::getOpcodeName(Opcode) &&
        CastInst::castIsValid(Instruction::CastOps(Opcode), From, To))
      return IR.CreateCast(Instruction::CastOps(Opcode), From, To);
  D.S.refuse("lower.pattern", Inst,
             "its pattern asks for a '" + Name + "' that LLVM does not have");
  return nullptr;
}

/// A rule must see at once which operand is undef, or a constant.
Value *Expander::select(Value *Test, Value *IfTrue, Value *IfFalse) {
  if (const auto *Known = dyn_cast<ConstantInt>(Test))
    return Known->isOne() ? IfTrue : IfFalse;
  return IR.CreateSelect(Test, IfTrue, IfFalse);
}

Value *Expander::pick(const Lanes &From, Value *Index) {
  Value *Picked = From.back();
  for (auto [Number, Lane] : enumerate(drop_end(From)))
    Picked = select(IR.CreateICmpEQ(Index, IR.getInt32(Number)), Lane, Picked);
  return Picked;
}

/// The placeholder is annotated, whatever the target, so that the rules of each
/// operation on it can run now.
Value *Expander::handle(Placeholder Which, ArrayRef<Value *> Args) {
  dxil::Resource R{dxil::ResourceClass::Sampler, dxil::ResourceKind::Sampler};
  if (Which == Placeholder::Image) {
    if (!all_of(Args.drop_front(), IsaPred<ConstantInt>)) {
      D.S.refuse("lower.pattern", Inst,
                 "its pattern's IR_ImageHandle must have a constant class, "
                 "kind and texel");
      return nullptr;
    }
    auto Number = [&](unsigned Position) {
      return llvm::cast<ConstantInt>(Args[Position])->getZExtValue();
    };
    R = {dxil::ResourceClass(Number(1)), dxil::ResourceKind(Number(2))};
    R.Component = Texel(Number(3)) == Texel::Float ? dxil::ComponentType::F32
                                                   : dxil::ComponentType::U32;
  }
  dxil::BuilderCore Annotator(D.M, IR, {AnnotatedSince, "compute", true},
                              D.S.Code.Dxil());
  return D.take(
      Annotator.call(dxil::OpCode::AnnotateHandle,
                     {D.placeholder(IR, Which, Args), Annotator.properties(R)}),
      Inst);
}

Value *Expander::elementOf(Value *Pointer, Value *Index, Type *Element) {
  return IR.CreateGEP(Element, Pointer, Index);
}

Value *Expander::oneLane(const StepRow &Step, ArrayRef<Value *> Args) {
  Type *Gives = typeOf(Step);
  switch (Step.Does) {
  case Action::Integer:
    return ConstantInt::get(
        Gives, APInt(64, Step.Value).trunc(Gives->getIntegerBitWidth()));
  case Action::Float:
    return ConstantFP::get(Gives, bit_cast<double>(Step.Value));
  case Action::Fact:
    return ConstantInt::get(
        Gives,
        APInt(64, Found.Facts[Step.Value]).trunc(Gives->getIntegerBitWidth()));
  case Action::Call: {
    SmallVector<dxil::Operand, 16> Operands(Args);
    if (Args.size() == 1)
      Operands[0] = hideInfinity(IR, Args[0]);
    const auto Op = dxil::OpCode(Step.Value);
    return D.take(Gives->isVoidTy()
                      ? D.builder(IR).call(Op, Operands)
                      : D.builder(IR).callReturning(Gives, Op, Operands),
                  Inst);
  }
  case Action::Binary:
    return binary(Step, Args[0], Args[1]);
  case Action::Compare: {
    const bool IsFloat = Args[0]->getType()->isFloatingPointTy();
    return IR.CreateCmp(spelled(Step,
                                IsFloat ? CmpInst::FIRST_FCMP_PREDICATE
                                        : CmpInst::FIRST_ICMP_PREDICATE,
                                IsFloat ? CmpInst::BAD_FCMP_PREDICATE
                                        : CmpInst::BAD_ICMP_PREDICATE,
                                CmpInst::getPredicateName),
                        Args[0], Args[1]);
  }
  case Action::Select:
    return select(Args[0], Args[1], Args[2]);
  case Action::Cast:
    return cast(T.Strings + Step.Value, Args[0], Gives);
  case Action::Load:
    return IR.CreateLoad(Gives, elementOf(Args[0], Args[1], Gives));
  case Action::Store:
    return IR.CreateStore(Args[2],
                          elementOf(Args[0], Args[1], Args[2]->getType()));
  case Action::Atomic:
    return IR.CreateAtomicRMW(
        spelled(Step, AtomicRMWInst::FIRST_BINOP, AtomicRMWInst::FAdd,
                AtomicRMWInst::getOperationName),
        Args[0], Args[1], Align(4), AtomicOrdering::SequentiallyConsistent);
  case Action::CompareExchange:
    return IR.CreateExtractValue(
        IR.CreateAtomicCmpXchg(Args[0], Args[1], Args[2], Align(4),
                               AtomicOrdering::SequentiallyConsistent,
                               AtomicOrdering::SequentiallyConsistent),
        0);
  case Action::ImageHandle:
  case Action::SamplerHandle:
    return handle(Step.Does == Action::ImageHandle ? Placeholder::Image
                                                   : Placeholder::Sampler,
                  Args);
  case Action::ImageData:
    return IR.CreateGEP(
        IR.getInt64Ty(),
        D.placeholder(IR, Placeholder::Constants, IR.getInt32(ArgumentData)),
        IR.CreateAdd(Args[0], IR.getInt32(D.Host.ImageData / 8)));
  case Action::WorkData:
    return D.placeholder(IR, Placeholder::Constants, IR.getInt32(WorkData));
  default:
    return UndefValue::get(Gives);
  }
}

Lanes Expander::laneByLane(const StepRow &Step, ArrayRef<Lanes> Args) {
  size_t Count = 1;
  for (const Lanes &Arg : Args)
    Count = std::max(Count, Arg.size());
  if (any_of(Args, [&](const Lanes &Arg) {
        return Arg.size() != 1 && Arg.size() != Count;
      })) {
    D.S.malformed(Inst, "its operands differ in their count of components");
    return {};
  }
  Lanes Made;
  for (size_t Index = 0; Index < Count; ++Index) {
    Value *One = oneLane(Step, map_to_vector(Args, [&](const Lanes &Arg) {
                           return Arg[Index % Arg.size()];
                         }));
    const auto *Struct = One && Step.Type != Lane::Handle
                             ? dyn_cast<StructType>(One->getType())
                             : nullptr;
    if (!Struct)
      Made.push_back(One);
    // A struct's lanes stop short of its status, or its carry.
    for (unsigned At = 0;
         Struct && At < std::min(4U, Struct->getNumElements()) &&
         Struct->getElementType(At) == typeOf(Step);
         ++At)
      Made.push_back(IR.CreateExtractValue(One, At));
  }
  return Made;
}

Lanes Expander::acrossLanes(const StepRow &Step, ArrayRef<Lanes> Args) {
  Lanes Made;
  switch (Step.Does) {
  case Action::Lanes:
    for (const Lanes &Arg : Args)
      append_range(Made, Arg);
    return Made;
  case Action::Pick:
    return map_to_vector<4>(Args[1],
                            [&](Value *Index) { return pick(Args[0], Index); });
  case Action::Iota:
    if (const auto *Count = dyn_cast<ConstantInt>(Args[0][0]);
        Count && !Count->isZero() && Count->getValue().ule(MostLanes))
      return map_to_vector<4>(
          seq(Count->getZExtValue()),
          [&](uint64_t N) -> Value * { return IR.getInt32(N); });
    D.S.malformed(Inst, "it has a count of components that no vector has");
    return {};
  case Action::Count:
    return {IR.getInt32(Args[0].size())};
  case Action::Width:
    return {ConstantInt::get(typeOf(Step), typeOf(Step)->getIntegerBitWidth())};
  case Action::Reduce:
    Made = {Args[0][0]};
    for (Value *Next : drop_begin(Args[0]))
      Made[0] = binary(Step, Made[0], Next);
    return Made;
  case Action::GroupSize:
    return map_to_vector<4>(D.Host.GroupSize, [&](uint32_t N) -> Value * {
      return IR.getInt32(N);
    });
  case Action::Coherent:
    D.Host.IsCoherent = true;
    return {};
  case Action::Warn:
    if (const auto [Id, Text] = StringRef(T.Strings + Step.Value).split(' ');
        Args[0][0] == IR.getTrue())
      D.S.warn(Id, Inst, Text);
    return {};
  default:
    return laneByLane(Step, Args);
  }
}

Lanes Expander::run(ArrayRef<Lanes> Inputs) {
  std::vector<Lanes> Values;
  for (const StepRow &Step : T.Steps[Row.Steps]) {
    if (Step.Does != Action::Input)
      Values.push_back(acrossLanes(
          Step, map_to_vector(T.Lists[Step.Args],
                              [&](uint16_t Arg) { return Values[Arg]; })));
    else if (isPromoted(T.Inputs[Row.Inputs][Step.Value].Variable))
      Values.push_back(
          expandBody(D, IR, Inst, T.WidenHalf, Inputs[Step.Value]));
    else
      Values.push_back(Inputs[Step.Value]);
    if (D.S.isRefused())
      return {};
  }
  const Lanes &Result = Values[Row.ResultStep];
  return isPromoted(Row.ResultVariable)
             ? expandBody(D, IR, Inst, T.NarrowHalf, Result)
             : Result;
}

Lanes expand(KernelState &D, IRBuilderBase &IR, Ref Inst, const Match &Found,
             ArrayRef<Lanes> Inputs) {
  return Expander(D, IR, Inst, Found).run(Inputs);
}

Lanes expandBody(KernelState &D, IRBuilderBase &IR, Ref Inst, int Pattern,
                 ArrayRef<Lanes> Inputs) {
  if (Pattern < 0) {
    D.S.refuse("lower.pattern", Inst, "no record gives its value");
    return {};
  }
  return expand(D, IR, Inst, {unsigned(Pattern)}, Inputs);
}

} // namespace opsmith::lower::detail
