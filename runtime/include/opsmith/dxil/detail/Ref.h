//===- Ref.h - A handle to any part of an LLVM module ---------------------===//

#ifndef OPSMITH_DXIL_DETAIL_REF_H
#define OPSMITH_DXIL_DETAIL_REF_H

namespace opsmith::dxil::detail {

/// An LLVM value, a type, a node or string of metadata, or named metadata; or
/// none.
struct Ref {
  enum Tag { Value, Type, Node, NamedNode };
  const void *To = nullptr;
  Tag Is = Value;

  bool operator==(const Ref &Other) const { return To == Other.To; }
};

} // namespace opsmith::dxil::detail

#endif
