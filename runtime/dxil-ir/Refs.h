//===- Refs.h - Between a Ref and what it refers to -----------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_REFS_H
#define OPSMITH_RUNTIME_DXIL_IR_REFS_H

#include "opsmith/dxil/detail/Query.h"

#include "llvm/IR/Metadata.h"

namespace opsmith::dxil::detail {

inline Ref refOf(const llvm::Value *V) { return {V, Ref::Value}; }
inline Ref refOf(const llvm::Type *T) { return {T, Ref::Type}; }
inline Ref refOf(const llvm::Metadata *M) {
  if (const auto *Wrapped = llvm::dyn_cast_or_null<llvm::ValueAsMetadata>(M))
    return refOf(Wrapped->getValue());
  return {llvm::dyn_cast_or_null<llvm::MDNode>(M), Ref::Node};
}

/// Null unless \p R refers to a \p T.
template <typename T> const T *as(Ref R) {
  if constexpr (std::is_base_of_v<llvm::Value, T>)
    return R.Is == Ref::Value ? llvm::dyn_cast_or_null<T>(
                                    static_cast<const llvm::Value *>(R.To))
                              : nullptr;
  else if constexpr (std::is_base_of_v<llvm::Type, T>)
    return R.Is == Ref::Type ? llvm::dyn_cast_or_null<T>(
                                   static_cast<const llvm::Type *>(R.To))
                             : nullptr;
  else
    return R.Is == (std::is_same_v<T, llvm::MDNode> ? Ref::Node
                                                    : Ref::NamedNode)
               ? static_cast<const T *>(R.To)
               : nullptr;
}

} // namespace opsmith::dxil::detail

#endif
