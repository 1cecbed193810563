//===- Digest.h - The digest in a container's header ----------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_CONTAINER_DIGEST_H
#define OPSMITH_RUNTIME_DXIL_IR_CONTAINER_DIGEST_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace opsmith::dxil::detail {

/// Where the digest stands in a container. It covers all that follows it.
inline constexpr size_t DigestOffset = 4;
inline constexpr size_t DigestSize = 16;

/// Digests whose every byte is one of these ask D3D12 not to check them.
inline constexpr char BypassByte = 1;
inline constexpr char PreviewByte = 2;

/// The digest of \p Container, as hlsl-specs INF-0004 defines it.
std::string digestOf(llvm::StringRef Container);

} // namespace opsmith::dxil::detail

#endif
