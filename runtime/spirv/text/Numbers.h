//===- Numbers.h - Numeric literals in the text form ----------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_NUMBERS_H
#define OPSMITH_RUNTIME_SPIRV_NUMBERS_H

#include "opsmith/Result.h"
#include "opsmith/spirv/Operand.h"
#include "opsmith/spirv/detail/Index.h"
#include "spirv/text/Floats.h"

#include <string_view>

namespace opsmith::spirv::detail {

/// The bits of \p Text as a number of type \p Type, sign-extended if that is
/// signed; or what is wrong with it, to follow the text in a message.
Result<uint64_t, std::string> parseNumber(std::string_view Text, IdFact Type,
                                          uint32_t Encoding = IeeeEncoding);

/// The bits of \p Value as a number of type \p Type, or what is wrong with it.
Result<uint64_t, std::string> bitsOf(const Number &Value, IdFact Type);

/// The text that `parseNumber` reads as \p Value, or else its words as !number.
std::string spellNumber(IdFact Type, Words Value,
                        uint32_t Encoding = IeeeEncoding);

/// The FPEncoding of the result type of \p Inst.
inline uint32_t encodingOf(const Index &M, Ref Inst) {
  const uint32_t Type = M.typeId(Inst);
  const Words Declared = M.words(M.Definitions.get(Type));
  return M.Facts[Type].Is == IdFact::EncodedFloat && Declared.Size > 3
             ? Declared[3]
             : IeeeEncoding;
}

} // namespace opsmith::spirv::detail

#endif
