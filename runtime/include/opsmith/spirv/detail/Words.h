//===- Words.h - SPIR-V words, read where they lie ------------------------===//

#ifndef OPSMITH_SPIRV_DETAIL_WORDS_H
#define OPSMITH_SPIRV_DETAIL_WORDS_H

#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

namespace opsmith::spirv::detail {

inline constexpr uint32_t Magic = 0x07230203;
inline constexpr size_t HeaderWords = 5;
/// Of a binary, and of a text.
inline constexpr size_t MaxModuleBytes = size_t{1} << 30;

constexpr uint32_t byteSwapped(uint32_t W) {
  return W << 24 | (W & 0xFF00) << 8 | (W >> 8 & 0xFF00) | W >> 24;
}

/// Whether a byte of \p W is 0, which ends a string.
constexpr bool hasNul(uint32_t W) {
  return ((W - 0x01010101) & ~W & 0x80808080) != 0;
}

/// Words at any alignment.
struct Words {
  const unsigned char *Bytes = nullptr;
  size_t Size = 0;

  uint32_t operator[](size_t Index) const {
    uint32_t Word = 0;
    std::memcpy(&Word, Bytes + Index * sizeof Word, sizeof Word);
    return Word;
  }

  Words slice(size_t First, size_t Count) const {
    return {Bytes + First * sizeof(uint32_t), Count};
  }

  /// Every byte, in the order of a string's.
  std::string bytes() const {
    std::string Text;
    for (size_t I = 0; I < Size * 4; ++I)
      Text += static_cast<char>((*this)[I / 4] >> I % 4 * 8);
    return Text;
  }

  /// The string that starts at word \p First.
  std::string string(size_t First) const {
    std::string Text;
    for (size_t I = First * 4; I < Size * 4; ++I) {
      const auto Byte = static_cast<char>((*this)[I / 4] >> I % 4 * 8);
      if (!Byte)
        break;
      Text += Byte;
    }
    return Text;
  }
};

/// A view of \p Native, which must outlive it.
inline Words wordsOf(const std::vector<uint32_t> &Native) {
  return {reinterpret_cast<const unsigned char *>(Native.data()),
          Native.size()};
}

} // namespace opsmith::spirv::detail

#endif
