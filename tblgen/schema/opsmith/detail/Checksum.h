//===- Checksum.h - Telling that stored tables are as they were written ---===//

#ifndef OPSMITH_DETAIL_CHECKSUM_H
#define OPSMITH_DETAIL_CHECKSUM_H

#include <cstdint>
#include <string_view>

namespace opsmith::detail {

/// It finds accidents, such as an edit or a bad merge. It is no signature.
class Checksum {
public:
  void add(int64_t Number) {
    State = (State ^ uint64_t(Number)) * 0x9E3779B97F4A7C15;
    State ^= State >> 29;
  }
  void add(std::string_view Text) {
    for (const char Byte : Text)
      add(static_cast<unsigned char>(Byte));
    add(-1);
  }
  void endTable() { add(INT64_MIN); }
  /// It has few enough bits for any reader of JSON.
  int64_t value() const { return int64_t(State >> 12); }

private:
  uint64_t State = 1;
};

} // namespace opsmith::detail

#endif
