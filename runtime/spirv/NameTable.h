//===- NameTable.h - A number for each name in a text ---------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_NAMETABLE_H
#define OPSMITH_RUNTIME_SPIRV_NAMETABLE_H

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace opsmith::spirv::detail {

/// Most of a disassembly's ids are like %123, and those index an array.
class NameTable {
public:
  /// Numbers from \p Limit on are names like any other.
  explicit NameTable(size_t Limit) : Limit(Limit) {}

  /// 0 for a name that is new. \p Token starts with its %.
  uint32_t &operator[](std::string_view Token) {
    size_t Number = 0;
    for (const char C : Token.substr(1)) {
      Number = Number * 10 + (C - '0');
      if (C < '0' || C > '9' || Number == 0 || Number >= Limit)
        return Named[Token];
    }
    if (Number >= Numbered.size())
      Numbered.resize(Number + Number / 2 + 1);
    return Numbered[Number];
  }

private:
  size_t Limit;
  std::vector<uint32_t> Numbered;
  std::unordered_map<std::string_view, uint32_t> Named;
};

} // namespace opsmith::spirv::detail

#endif
