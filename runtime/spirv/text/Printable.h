//===- Printable.h - Text that a terminal only shows ----------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_PRINTABLE_H
#define OPSMITH_RUNTIME_SPIRV_PRINTABLE_H

#include <string>
#include <string_view>

namespace opsmith::spirv::detail {

/// \p Text with \xNN for each byte of a control character, and for each that is
/// not UTF-8. Tabs stay, and with \p KeepsLines so do line endings.
std::string printable(std::string_view Text, bool KeepsLines = false);

} // namespace opsmith::spirv::detail

#endif
