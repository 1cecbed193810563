//===- Handles.cpp - The builder's resources and their handles ------------===//

#include "Entries.h"
#include "dxil-ir/Errors.h"
#include "dxil-ir/Facts.h"
#include "dxil-ir/IrTypes.h"
#include "dxil-ir/Resources.h"
#include "opsmith/dxil/BuilderCore.h"

using namespace llvm;

namespace opsmith::dxil {

using namespace detail;

/// The shader model from which a handle carries its resource's properties.
static constexpr unsigned AnnotatedSince = 6;

static Constant *structOf(StringRef Name, ArrayRef<Constant *> Members) {
  llvm::StructType *Plain = ConstantStruct::getTypeForElements(Members);
  llvm::StructType *Named =
      namedStruct(Plain->getContext(), Name, Plain->elements());
  // With another body under the name, the call that takes this says so.
  return ConstantStruct::get(Named->isLayoutIdentical(Plain) ? Named : Plain,
                             Members);
}

Constant *BuilderCore::binding(const Resource &R) const {
  return structOf("dx.types.ResBind",
                  {IR.getInt32(R.Register), IR.getInt32(lastRegister(R)),
                   IR.getInt32(R.Space), IR.getInt8(uint8_t(R.Class))});
}

Constant *BuilderCore::properties(const Resource &R) const {
  const uint32_t Basic = uint32_t(R.Kind) |
                         (R.Class == ResourceClass::UAV ? 0x1000 : 0) |
                         (R.IsCoherent ? 0x4000 : 0) |
                         (R.IsComparison || R.HasCounter ? 0x8000 : 0);
  const uint32_t Own =
      isTyped(R) ? uint32_t(R.Component) | R.Components << 8 | R.Samples << 16
                 : R.Size;
  return structOf("dx.types.ResourceProperties",
                  {IR.getInt32(Basic), IR.getInt32(Own)});
}

/// Null if no texel has such components.
static llvm::Type *componentIn(LLVMContext &Context, ComponentType Component) {
  using C = ComponentType;
  if (is_contained({C::F32, C::SNormF32, C::UNormF32}, Component))
    return llvm::Type::getFloatTy(Context);
  if (Component == C::F16)
    return llvm::Type::getHalfTy(Context);
  if (Component == C::F64)
    return llvm::Type::getDoubleTy(Context);
  if (Component < C::I16 || Component > C::U64)
    return nullptr;
  return IntegerType::get(Context, Component <= C::U16   ? 16
                                   : Component <= C::U32 ? 32
                                                         : 64);
}

static bool isFeedback(const Resource &R) {
  return R.Kind == ResourceKind::FeedbackTexture2D ||
         R.Kind == ResourceKind::FeedbackTexture2DArray;
}

static StringRef settingFault(const Resource &R) {
  const bool IsUAV = R.Class == ResourceClass::UAV;
  if ((R.HasCounter && !(IsUAV && R.Kind == ResourceKind::StructuredBuffer)) ||
      (R.IsCoherent && !IsUAV) ||
      (R.IsComparison && R.Kind != ResourceKind::Sampler))
    return "it has a flag that is not for its kind";
  if (R.HasCounter && R.IsCoherent)
    return "a buffer with a counter cannot be globally coherent";
  if (R.Samples && R.Kind != ResourceKind::Texture2DMS &&
      R.Kind != ResourceKind::Texture2DMSArray)
    return "only a multisampled texture has a count of Samples";
  return "";
}

/// What is wrong with \p R itself, if anything.
static StringRef faultOf(const Resource &R, LLVMContext &Context) {
  const bool IsUAV = R.Class == ResourceClass::UAV;
  const bool IsStructured = R.Kind == ResourceKind::StructuredBuffer;
  if (!*nameOf(R.Class) || !*nameOf(R.Kind) || R.Kind == ResourceKind::Invalid)
    return "it needs a class and a kind";
  if ((R.Class == ResourceClass::CBuffer) !=
          (R.Kind == ResourceKind::CBuffer) ||
      (R.Class == ResourceClass::Sampler) !=
          (R.Kind == ResourceKind::Sampler) ||
      (IsUAV &&
       is_contained({ResourceKind::TextureCube, ResourceKind::TextureCubeArray,
                     ResourceKind::TBuffer,
                     ResourceKind::RTAccelerationStructure},
                    R.Kind)) ||
      (!IsUAV && isFeedback(R)))
    return "its class has no such kind";
  if (R.Count == 0 || lastRegister(R) < R.Register)
    return "its registers must be one or more, all below 2^32";
  if (isTyped(R)) {
    const llvm::Type *Component = componentIn(Context, R.Component);
    if (!Component || R.Components < 1 || R.Components > 4 ||
        R.Components * Component->getScalarSizeInBits() > 128)
      return "its texel must be 1 to 4 integers or floats, in at most 16 "
             "bytes; only 32-bit floats can be snorm or unorm";
  }
  if (IsStructured && (R.Size == 0 || R.Size > 2048))
    return "the Size of its element must be from 1 to 2048";
  if (R.Kind == ResourceKind::CBuffer && R.Size > 65536)
    return "its Size must be at most 65536";
  return settingFault(R);
}

Constant *detail::symbolOf(const Resource &R, LLVMContext &Context) {
  llvm::Type *Member = llvm::Type::getInt32Ty(Context);
  std::string Name =
      std::string(R.Class == ResourceClass::UAV ? "RW" : "") + nameOf(R.Kind);
  if (isTyped(R)) {
    Member = componentIn(Context, R.Component);
    if (R.Components > 1)
      Member = FixedVectorType::get(Member, R.Components);
    Name += std::string(".") + nameOf(R.Component) + "x" +
            std::to_string(R.Components);
  } else if (R.Size) {
    Member = ArrayType::get(Member, divideCeil(R.Size, 4));
    Name += "." + std::to_string(R.Size);
  }
  llvm::Type *Held =
      structOf("class." + Name, {UndefValue::get(Member)})->getType();
  if (R.Count != 1)
    Held = ArrayType::get(Held, R.Count == Resource::Unbounded ? 0 : R.Count);
  return UndefValue::get(Held);
}

static MDNode *recordOf(const Resource &R, unsigned Id, LLVMContext &Context) {
  auto Number = [&](auto Value, unsigned Bits = 32) {
    return numberIn(Context, uint64_t(Value), Bits);
  };
  SmallVector<Metadata *, 11> Fields = {
      Number(Id),
      ConstantAsMetadata::get(symbolOf(R, Context)),
      MDString::get(Context, R.Name),
      Number(R.Space),
      Number(R.Register),
      Number(R.Count)};
  if (R.Class == ResourceClass::CBuffer)
    Fields.push_back(Number(R.Size));
  else if (R.Class == ResourceClass::Sampler)
    Fields.push_back(Number(R.IsComparison ? SamplerMode::Comparison
                                           : SamplerMode::Default));
  else if (R.Class == ResourceClass::SRV)
    Fields.append({Number(R.Kind), Number(R.Samples)});
  else // The last says whether it is rasterizer-ordered.
    Fields.append({Number(R.Kind), Number(R.IsCoherent, 1),
                   Number(R.HasCounter, 1), Number(0, 1)});
  auto Tagged = [&](RecordTag Tag, auto Value) {
    return MDNode::get(Context, {Number(Tag), Number(Value)});
  };
  // All but raw and structured buffers need a tag, though they have no texel.
  if (isTyped(R))
    Fields.push_back(Tagged(ComponentTag, R.Component));
  else if (R.Kind == ResourceKind::StructuredBuffer)
    Fields.push_back(Tagged(StrideTag, R.Size));
  else if (R.Kind == ResourceKind::TBuffer)
    Fields.push_back(Tagged(ComponentTag, ComponentType::U32));
  else if (R.Kind == ResourceKind::RTAccelerationStructure)
    Fields.push_back(Tagged(ComponentTag, ComponentType::I32));
  else
    Fields.push_back(isFeedback(R) ? Tagged(FeedbackTag, 0) : nullptr);
  return MDNode::get(Context, Fields);
}

static Error refuseResource(const Resource &R, const Twine &Reason) {
  return refuse("dxil.resource", "the resource '" + R.Name + "' at " +
                                     registerName(R) + ": " + Reason);
}

Error detail::checkResource(const Resource &R, LLVMContext &Context) {
  const StringRef Fault = faultOf(R, Context);
  return Fault.empty() ? Error::success() : refuseResource(R, Fault);
}

Error BuilderCore::addResource(const Resource &R) {
  if (Error Refused = checkResource(R, M.getContext()))
    return Refused;
  if (R.Kind == ResourceKind::StructuredBuffer && R.Size % 4 &&
      !hasNative16(For, Code.detail().dialect().Ops))
    return refuseResource(R, "the Size of its element must be a multiple of 4 "
                             "unless 16-bit types are native");
  unsigned Id = 0;
  for (const Resource &Old : resourcesOf(M)) {
    if (Old.Class != R.Class)
      continue;
    ++Id;
    if (Old.Space == R.Space && Old.Register <= lastRegister(R) &&
        R.Register <= lastRegister(Old))
      return refuseResource(R, "its registers overlap those of '" + Old.Name +
                                   "'");
  }
  setRecords(M, R.Class,
             withOperand(M.getContext(), recordsOf(M, R.Class), Id,
                         recordOf(R, Id, M.getContext())));
  return Error::success();
}

Expected<CallInst *> BuilderCore::annotate(CallInst *Bare, const Resource &R) {
  Expected<CallInst *> Made =
      call(OpCode::AnnotateHandle, {Bare, properties(R)});
  if (Made)
    return Made;
  Function *Callee = Bare->getCalledFunction();
  Bare->eraseFromParent();
  if (Callee->use_empty())
    Callee->eraseFromParent();
  return Made;
}

Expected<CallInst *> BuilderCore::handle(const Resource &R, Operand Index,
                                         bool IsNonUniform) {
  const MDNode *Records = recordsOf(M, R.Class);
  unsigned Id = 0;
  for (; nodeAt(Records, Id); ++Id)
    if (numberAt(nodeAt(Records, Id), SpaceField) == R.Space &&
        numberAt(nodeAt(Records, Id), RegisterField) == R.Register)
      break;
  if (!nodeAt(Records, Id))
    return refuseResource(R, "it has not been added");
  const bool IsAnnotated = For.Minor.value_or(AnnotatedSince) >= AnnotatedSince;
  if (const FlagRow *Named = findStage(Code.detail().dialect().Ops, For.Stage);
      Named && moduleKindFor(Stage(Named->Bit)) == Stage::Library)
    return libraryHandle(R, Id, Index, IsNonUniform, IsAnnotated);

  // The operations take the register, not the index in the array.
  Instruction *Sum = nullptr;
  const auto *Held = std::get_if<Value *>(&Index.detail());
  if (const auto *Whole = std::get_if<int64_t>(&Index.detail())) {
    Index = *Whole + R.Register;
  } else if (Held && *Held && R.Register && IR.GetInsertBlock() &&
             (*Held)->getType()->isIntegerTy(32)) {
    Value *Register = IR.CreateAdd(*Held, IR.getInt32(R.Register));
    Sum = dyn_cast<Instruction>(Register);
    Index = Register;
  }
  Expected<CallInst *> Made =
      IsAnnotated
          ? call(OpCode::CreateHandleFromBinding,
                 {binding(R), Index, IsNonUniform})
          : call(OpCode::CreateHandle, {R.Class, Id, Index, IsNonUniform});
  if (Made && IsAnnotated)
    Made = annotate(*Made, R);
  if (!Made && Sum)
    Sum->eraseFromParent();
  return Made;
}

} // namespace opsmith::dxil
