//===- HexDump.h - A module written out in hexadecimal --------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_HEXDUMP_H
#define OPSMITH_RUNTIME_SPIRV_HEXDUMP_H

#include "opsmith/spirv/Assemble.h"

namespace opsmith::spirv::detail {

/// Whether \p Text starts as a hex dump does, and as no other input can.
bool isHexDump(std::string_view Text);

/// Reads words (`0x07230203, ...`) or bytes in either order (`0x03, 0x02, ...`
/// or `0302 2307`), between blanks or commas.
Result<std::vector<uint32_t>, TextError> readHexDump(std::string_view Text);

} // namespace opsmith::spirv::detail

#endif
