//===- Numbers.h - Numeric literals in the text form ----------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_NUMBERS_H
#define OPSMITH_RUNTIME_SPIRV_NUMBERS_H

#include "opsmith/Result.h"
#include "opsmith/spirv/Operand.h"
#include "opsmith/spirv/detail/Context.h"

#include <string_view>

namespace opsmith::spirv::detail {

/// The bits of \p Text as a number of type \p Type, sign-extended if that is
/// signed; or what is wrong with it, to follow the text in a message.
Result<uint64_t, std::string> parseNumber(std::string_view Text, IdFact Type);

/// The bits of \p Value as a number of type \p Type, or what is wrong with it.
Result<uint64_t, std::string> bitsOf(const Number &Value, IdFact Type);

/// The text that `parseNumber` reads as \p Value, or else its words as !number.
std::string spellNumber(IdFact Type, Words Value);

} // namespace opsmith::spirv::detail

#endif
