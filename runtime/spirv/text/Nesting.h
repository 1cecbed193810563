//===- Nesting.h - The order and depth of blocks, in a listing ------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_NESTING_H
#define OPSMITH_RUNTIME_SPIRV_NESTING_H

#include "opsmith/spirv/detail/Index.h"

namespace opsmith::spirv::detail {

struct NestedBlock {
  Ref First; ///< Its label.
  Ref End;
  /// A continue target is one deeper than its header, and a body two.
  uint32_t Depth = 0;
};

/// The blocks from the label \p First to the end of its function, each header
/// before what it holds and that before its merge block. Unreachable ones come
/// last. The function need not be valid.
std::vector<NestedBlock> nestBlocks(const Index &M, Ref First);

} // namespace opsmith::spirv::detail

#endif
