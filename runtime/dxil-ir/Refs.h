//===- Refs.h - Between a Ref and what it refers to -----------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_REFS_H
#define OPSMITH_RUNTIME_DXIL_IR_REFS_H

#include "opsmith/dxil/detail/Query.h"

#include "llvm/IR/GlobalValue.h"
#include "llvm/IR/Metadata.h"

namespace opsmith::dxil::detail {

inline Ref refOf(const llvm::Value *V) { return {V, Ref::Value}; }
inline Ref refOf(const llvm::Type *T) { return {T, Ref::Type}; }
inline Ref refOf(const llvm::NamedMDNode *N) { return {N, Ref::NamedNode}; }
inline Ref refOf(const llvm::Metadata *M) {
  if (const auto *Wrapped = llvm::dyn_cast_or_null<llvm::ValueAsMetadata>(M))
    return refOf(Wrapped->getValue());
  return {M, Ref::Node};
}

template <typename Range> std::vector<Ref> refsOf(const Range &Pointers) {
  std::vector<Ref> All;
  for (const auto *Each : Pointers)
    All.push_back(refOf(Each));
  return All;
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
  else if constexpr (std::is_base_of_v<llvm::Metadata, T>)
    return R.Is == Ref::Node ? llvm::dyn_cast_or_null<T>(
                                   static_cast<const llvm::Metadata *>(R.To))
                             : nullptr;
  else
    return R.Is == Ref::NamedNode ? static_cast<const T *>(R.To) : nullptr;
}

/// The operands as LLVM has them, of metadata or of a value that is no global.
/// @{
inline unsigned operandCountOf(Ref Of) {
  if (const auto *Node = as<llvm::MDNode>(Of))
    return Node->getNumOperands();
  if (const auto *List = as<llvm::NamedMDNode>(Of))
    return List->getNumOperands();
  const auto *Made = as<llvm::User>(Of);
  return Made && !llvm::isa<llvm::GlobalValue>(Made) ? Made->getNumOperands()
                                                     : 0;
}
inline Ref operandOf(Ref Of, unsigned Position) {
  if (Position >= operandCountOf(Of))
    return {};
  if (const auto *Node = as<llvm::MDNode>(Of))
    return refOf(Node->getOperand(Position).get());
  if (const auto *List = as<llvm::NamedMDNode>(Of))
    return refOf(List->getOperand(Position));
  return refOf(as<llvm::User>(Of)->getOperand(Position));
}
/// @}

} // namespace opsmith::dxil::detail

#endif
