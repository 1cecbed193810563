//===- Shapes.cpp - SPIR-V types, laid out as OpenCL does -----------------===//

#include "Shapes.h"
#include "dxil-ir/IrTypes.h"

using namespace llvm;

namespace opsmith::lower::detail {

static constexpr uint64_t MaxTypeBytes = 1U << 30;

std::optional<Member> Shape::member(uint64_t Index) const {
  if (Index >= Length)
    return std::nullopt;
  if (Is == Role::StructType)
    return Members[Index];
  const Shape *Element = Members[0].Of;
  return Member{Element, Index * Element->Size, Index * Element->Leaves};
}

void Shape::forEachLeaf(function_ref<void(Lane, uint64_t)> Visit,
                        uint64_t Start) const {
  for (uint64_t Index = 0; Leaves && Index < (Length ? Length : Leaves);
       ++Index)
    if (const std::optional<Member> Part = member(Index))
      Part->Of->forEachLeaf(Visit, Start + Part->Offset);
    else // A sampled image alone has two.
      Visit(Lanes, Start + 4 * Index);
}

Type *carrierOf(Lane Type, LLVMContext &Context) {
  switch (Type) {
  case Lane::I1:
    return Type::getInt1Ty(Context);
  case Lane::I8:
    return Type::getInt8Ty(Context);
  case Lane::I16:
  case Lane::F16:
    return Type::getInt16Ty(Context);
  case Lane::I32:
  case Lane::Opaque:
    return Type::getInt32Ty(Context);
  case Lane::I64:
    return Type::getInt64Ty(Context);
  case Lane::F32:
    return Type::getFloatTy(Context);
  case Lane::F64:
    return Type::getDoubleTy(Context);
  case Lane::Address:
    return PointerType::get(Context, 0);
  case Lane::Handle:
    return dxil::detail::handleType(Context);
  default:
    return Type::getVoidTy(Context);
  }
}

std::string Shapes::spell(const Shape &T) {
  static constexpr const char *Names[] = {
      "bool", "i8",  "i16", "i32",     "i64",
      "f16",  "f32", "f64", "pointer", "image or sampler"};
  if (T.Lanes > Lane::Opaque)
    return T.Is == Role::VoidType ? "void" : "composite";
  return (T.Length ? std::to_string(T.Leaves) + " x " : "") +
         Names[unsigned(T.Lanes)];
}

void Shapes::layOutNumber(Shape &T) {
  const uint32_t Bits = S.Q.word(T.Declared, 0);
  const bool IsFloat = T.Is == Role::FloatType;
  if (!is_contained({IsFloat ? 16U : 8U, 16U, 32U, 64U}, Bits) ||
      (IsFloat && S.Q.size(T.Declared) > 1)) {
    S.refuse("lower.type", T.Declared,
             "a number must be an integer of 8 to 64 bits, or an IEEE float of "
             "16 to 64");
    return;
  }
  T.Lanes = Lane(unsigned(IsFloat ? Lane::F16 : Lane::I16) + Log2_32(Bits) - 4);
  T.Size = T.Align = Bits / 8;
}

void Shapes::layOutList(Shape &T) {
  const Shape &Element = of(S.Q.ref(T.Declared, 0));
  const bool IsVector = T.Is == Role::VectorType;
  const Ref Length = S.Q.ref(T.Declared, 1);
  if (IsVector)
    T.Length = S.Q.word(T.Declared, 1);
  else if (S.roleOf(Length) == Role::Constant && !S.Q.word(Length, 1))
    T.Length = S.Q.word(Length, 0);
  if (!T.Length || Element.Is == Role::VoidType ||
      (IsVector &&
       (Element.Lanes > Lane::F64 || Element.Length || T.Length > 16))) {
    S.refuse(
        "lower.type", T.Declared,
        "it must have a fixed count of elements, and a vector 1 to 16 scalars");
    return;
  }
  T.Members = {{&Element}};
  T.Lanes = Element.Lanes;
  T.Size = Element.Size * (IsVector ? PowerOf2Ceil(T.Length) : T.Length);
  T.Align = IsVector ? T.Size : Element.Align;
  T.Leaves = Element.Leaves * T.Length;
}

void Shapes::layOutStruct(Shape &T) {
  const bool IsPacked =
      !S.decorations(T.Declared, spirv::Decoration::CPacked).empty();
  T.Length = S.Q.size(T.Declared);
  T.Leaves = 0;
  for (unsigned I = 0; I < T.Length; ++I) {
    const Shape &Part = of(S.Q.ref(T.Declared, I));
    const uint64_t Align = IsPacked ? 1 : Part.Align;
    T.Members.push_back({&Part, alignTo(T.Size, Align), T.Leaves});
    T.Lanes = I == 0 || T.Lanes == Part.Lanes ? Part.Lanes : Lane::Void;
    T.Size = T.Members.back().Offset + Part.Size;
    T.Align = std::max(T.Align, Align);
    T.Leaves += Part.Leaves;
  }
  T.Size = alignTo(T.Size, T.Align);
}

void Shapes::layOut(Shape &T) {
  T.Leaves = T.Is != Role::VoidType;
  switch (T.Is) {
  case Role::VoidType:
    return;
  case Role::BoolType:
    T.Lanes = Lane::I1;
    T.Size = 1;
    return;
  case Role::IntType:
  case Role::FloatType:
    return layOutNumber(T);
  case Role::VectorType:
  case Role::ArrayType:
    return layOutList(T);
  case Role::StructType:
    return layOutStruct(T);
  case Role::SampledImageType:
    T.Leaves = 2;
    [[fallthrough]];
  case Role::ImageType:
  case Role::SamplerType:
  case Role::PointerType:
    T.HasAddress = T.Is == Role::PointerType;
    T.Lanes = T.HasAddress ? Lane::Address : Lane::Opaque;
    T.Align = AddressBytes;
    T.Size = AddressBytes * T.Leaves;
    return;
  default:
    S.refuse("lower.type", T.Declared,
             "DXIL has nothing to hold a value of this type");
  }
}

const Shape &Shapes::of(Ref Type) {
  if (const Shape *Found = Known.lookup(Type))
    return *Found;
  Shape &T = Storage.emplace_back();
  T.Declared = Type;
  T.Is = S.roleOf(Type);
  if (++Depth <= MaxNesting && !S.isRefused())
    layOut(T);
  for (const Member &Part : T.Members) {
    T.HasAddress |= Part.Of->HasAddress;
    T.Depth = std::max(T.Depth, Part.Of->Depth + 1);
  }
  if (std::max(Depth--, T.Depth) > MaxNesting || T.Size > MaxTypeBytes)
    S.refuse("lower.limit", Type,
             "a type may nest " + Twine(MaxNesting) + " deep, and take 1 GiB");
  return *(Known[Type] = S.isRefused() ? &Nothing : &T);
}

} // namespace opsmith::lower::detail
