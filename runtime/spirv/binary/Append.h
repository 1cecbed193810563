//===- Append.h - Putting words at the end of a module --------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_APPEND_H
#define OPSMITH_RUNTIME_SPIRV_APPEND_H

#include "opsmith/spirv/detail/Context.h"

#include <string_view>

namespace opsmith::spirv::detail {

/// The message for an instruction that `finishInstruction` refuses.
inline constexpr const char *TooLong = "it has more than 65535 words";

/// Appends \p Text and its nul. Returns false if it has a nul of its own that
/// would cut it short by a word or more.
inline bool appendString(std::vector<uint32_t> &Out, std::string_view Text) {
  size_t First = Out.size();
  size_t Count = std::min(Text.find('\0'), Text.size()) / 4 + 1;
  if (Text.size() > Count * 4)
    return false;
  Out.resize(First + Count);
  for (size_t I = 0; I < Text.size(); ++I)
    Out[First + I / 4] |= uint32_t{static_cast<uint8_t>(Text[I])} << I % 4 * 8;
  return true;
}

/// Gives the last instruction, at \p Start, its word count, and tells \p Facts
/// of it. Returns false if it is too long.
inline bool finishInstruction(std::vector<uint32_t> &Out, size_t Start,
                              const Tables &T, const InstructionRow *Row,
                              Context &Facts) {
  size_t Size = Out.size() - Start;
  if (Size > UINT16_MAX)
    return false;
  Out[Start] |= static_cast<uint32_t>(Size) << 16;
  Facts.note(T, Row, wordsOf(Out).slice(Start, Size));
  return true;
}

} // namespace opsmith::spirv::detail

#endif
