//===- Pointers.h - Pointers as objects and offsets -----------------------===//
//
// DXIL has no pointer arithmetic: an access names an object and an index.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_POINTERS_H
#define OPSMITH_RUNTIME_DXIL_IR_POINTERS_H

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/ValueHandle.h"

namespace opsmith::dxil::detail {

/// A count of bytes: `Fixed` plus each i32 of `Terms` times its factor.
struct Offset {
  int64_t Fixed = 0;
  /// A term may be a load, which is replaced while the offset is in use.
  llvm::SmallVector<std::pair<llvm::WeakTrackingVH, int64_t>, 2> Terms = {};

  /// As an i32 that counts in \p Unit, a power of two, rounded down.
  llvm::Value *emit(llvm::IRBuilderBase &IR, unsigned Unit = 1) const;
};

/// What each pointer of a function may be derived from by offsets, casts and
/// choices, other than null and undef. Asking LLVM for each pointer in turn
/// would take the square of a chain's length.
class PointerObjects {
public:
  explicit PointerObjects(llvm::Function &F);

  llvm::SmallVector<llvm::Value *, 2> of(llvm::Value *Pointer) const;

private:
  void spread(llvm::Value *Object, llvm::Value *First);

  llvm::DenseMap<const llvm::Value *, llvm::SmallSetVector<llvm::Value *, 2>>
      Known;
};

/// An integer that follows each pointer of a function through its phis and
/// selects. The blocks must be in order, and no operand a constant expression.
class PointerShadow {
public:
  using Origin = std::function<Offset(llvm::Value *)>;

  /// \p Start gives the integer of a pointer that is derived from no other.
  /// With \p Moves, the offset of each getelementptr is added to it.
  PointerShadow(llvm::Function &F, Origin Start, bool Moves);

  Offset of(llvm::Value *Pointer) const;

private:
  Offset moved(llvm::GetElementPtrInst &Step) const;

  Origin Start;
  llvm::DenseMap<const llvm::Value *, Offset> Known;
};

} // namespace opsmith::dxil::detail

#endif
