//===- Render.h - A fault, as a person reads it ---------------------------===//

#ifndef OPSMITH_RUNTIME_DRIVER_RENDER_H
#define OPSMITH_RUNTIME_DRIVER_RENDER_H

#include "driver/Source.h"

namespace opsmith::driver {

/// "OpStore: what is allowed [OpStore.type, VUID-...]"
std::string headlineOf(const spirv::Diagnostic &D);

/// The lines that show \p F, a fault of \p From, which was read from \p Path.
/// No control character of the input is in them.
std::string render(std::string_view Path, const Source &From, const Fault &F,
                   bool Color = false);

/// The same for each fault of \p Found.
std::string render(std::string_view Path, const Source &From,
                   const spirv::Report &Found, bool Color = false);

} // namespace opsmith::driver

#endif
