//===- NameTable.h - A number for each name in a text ---------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_NAMETABLE_H
#define OPSMITH_RUNTIME_SPIRV_NAMETABLE_H

#include <cstdint>
#include <deque>
#include <string_view>
#include <utility>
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
        return named(Token);
    }
    if (Number >= Numbered.size())
      Numbered.resize(Number + Number / 2 + 1);
    return Numbered[Number];
  }

private:
  struct Slot {
    uint32_t Hash = 0;
    uint32_t Name = 0; ///< In `Named`; 0 if the slot is free.
  };

  /// Open addressing, because a node for each name misses the cache too often.
  uint32_t &named(std::string_view Token) {
    const auto Hash =
        static_cast<uint32_t>(std::hash<std::string_view>()(Token));
    if (Named.size() * 2 > Slots.size())
      for (const Slot &Old :
           std::exchange(Slots, std::vector<Slot>(Slots.size() * 2)))
        if (Old.Name)
          find(Old.Hash, {}) = Old;
    Slot &Found = find(Hash, Token);
    if (!Found.Name) {
      Found = {Hash, static_cast<uint32_t>(Named.size())};
      Named.emplace_back(Token, 0);
    }
    return Named[Found.Name].second;
  }

  /// The slot of \p Token, or else the free one where it belongs.
  Slot &find(uint32_t Hash, std::string_view Token) {
    for (size_t At = Hash;; ++At) {
      Slot &S = Slots[At & (Slots.size() - 1)];
      if (!S.Name ||
          (S.Hash == Hash && !Token.empty() && Named[S.Name].first == Token))
        return S;
    }
  }

  size_t Limit;
  std::vector<uint32_t> Numbered;
  std::vector<Slot> Slots = std::vector<Slot>(256);
  std::deque<std::pair<std::string_view, uint32_t>> Named{1};
};

} // namespace opsmith::spirv::detail

#endif
