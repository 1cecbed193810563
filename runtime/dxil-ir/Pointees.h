//===- Pointees.h - What DXIL's pointers point to -------------------------===//
//
// DXIL's pointers have types, and LLVM's no longer do. Where the IR does not
// imply a pointee, the readers record it in an attachment that lists an undef
// of each type: on a function for its result and parameters, on a cast for its
// result, and on a resource's variable for the type that its record gives it.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_POINTEES_H
#define OPSMITH_RUNTIME_DXIL_IR_POINTEES_H

#include "llvm/IR/Function.h"

namespace opsmith::dxil::detail {

inline constexpr llvm::StringRef PointeesKind = "opsmith.pointees";

/// The attachment that lists \p Pointees, of which any may be null.
llvm::MDNode *pointeeList(llvm::LLVMContext &Context,
                          llvm::ArrayRef<llvm::Type *> Pointees);

/// What \p Pointer points to: as recorded, or else as it is made or used. Null
/// if nothing says.
llvm::Type *pointeeOf(const llvm::Value *Pointer);

/// The pointee that is recorded for a parameter or the result, or null.
/// @{
llvm::Type *pointeeOf(const llvm::Function &F, unsigned Parameter);
llvm::Type *returnPointeeOf(const llvm::Function &F);
/// @}

/// The type of the symbol at \p Position of a resource's record, or null.
llvm::Type *pointeeAt(const llvm::MDNode &Record, unsigned Position);

/// The type that the user of \p Pointer takes it to point to, or null.
llvm::Type *pointeeWanted(const llvm::Use &Pointer);

} // namespace opsmith::dxil::detail

#endif
