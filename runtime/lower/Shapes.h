//===- Shapes.h - SPIR-V types, laid out as OpenCL does -------------------===//
//
// A value is translated to the list of its scalars, its leaves. So LLVM never
// sees a vector or an aggregate, which DXIL could not hold.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_RUNTIME_LOWER_SHAPES_H
#define OPSMITH_RUNTIME_LOWER_SHAPES_H

#include "Source.h"

#include "llvm/IR/DerivedTypes.h"

#include <deque>

namespace opsmith::lower::detail {

struct Shape;

/// A part of a composite, and where it starts in bytes and in leaves.
struct Member {
  const Shape *Of = nullptr;
  uint64_t Offset = 0;
  uint64_t FirstLeaf = 0;
};

struct Shape {
  Ref Declared = 0;
  Role Is = Role::VoidType;
  /// The type that all its leaves have, or else `Void`.
  Lane Lanes = Lane::Void;
  uint64_t Size = 0;
  uint64_t Align = 1;
  uint64_t Leaves = 0;
  bool HasAddress = false;
  unsigned Depth = 0;
  uint64_t Length = 0;         ///< Its count of members.
  std::vector<Member> Members; ///< A vector or an array lists just the first.

  /// None if there is no such member.
  std::optional<Member> member(uint64_t Index) const;
  /// Shows \p Visit the type and the offset of each leaf.
  void forEachLeaf(llvm::function_ref<void(Lane, uint64_t)> Visit,
                   uint64_t Start = 0) const;
};

/// The LLVM type that carries a \p Type.
llvm::Type *carrierOf(Lane Type, llvm::LLVMContext &Context);

/// The shapes of a module's types.
class Shapes {
public:
  Shapes(Source &S, unsigned AddressBytes) : S(S), AddressBytes(AddressBytes) {}

  /// Void's shape after a refusal.
  const Shape &of(Ref Type);
  /// The shape of a value, and of what a pointer type points to.
  /// @{
  const Shape &ofValue(Ref Value) {
    return S.Q.type(Value) ? of(S.Q.type(Value)) : Nothing;
  }
  const Shape &pointee(const Shape &Pointer) {
    return of(S.Q.ref(Pointer.Declared, 1));
  }
  /// @}

  /// "4 x f32", for a message.
  static std::string spell(const Shape &T);

private:
  void layOut(Shape &T);
  void layOutNumber(Shape &T);
  void layOutList(Shape &T);
  void layOutStruct(Shape &T);

  Source &S;
  unsigned AddressBytes;
  unsigned Depth = 0;
  Shape Nothing;
  std::deque<Shape> Storage;
  llvm::DenseMap<Ref, const Shape *> Known;
};

} // namespace opsmith::lower::detail

#endif
