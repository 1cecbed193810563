//===- Mutate.cpp - Changing a SPIR-V binary by its instructions ----------===//
//
// Random bytes seldom get past the reader. These changes keep every word count
// right, and mostly keep ids defined, so the rules behind it run.
//
//===----------------------------------------------------------------------===//

#include "Mutate.h"

#include <algorithm>
#include <cstring>
#include <random>
#include <vector>

namespace {

using Instruction = std::vector<uint32_t>;

class Mutator {
public:
  Mutator(const uint8_t *Data, size_t Size, unsigned Seed);

  void change();
  /// Gives the new size, or 0 if that would be more than \p Room.
  size_t write(uint8_t *Data, size_t Room) const;

private:
  uint32_t below(size_t Count) { return Chance() % std::max<size_t>(Count, 1); }
  uint32_t otherWord(const Instruction &Of, size_t At);

  static constexpr size_t HeaderWords = 5;
  static constexpr size_t Version = 1;
  static constexpr size_t Generator = 2;
  static constexpr size_t Bound = 3;

  std::mt19937 Chance;
  std::vector<uint32_t> Header;
  /// The first word of each is just its opcode.
  std::vector<Instruction> Body;
};

} // namespace

Mutator::Mutator(const uint8_t *Data, size_t Size, unsigned Seed)
    : Chance(Seed), Header(std::max(Size / 4 + 1, HeaderWords)) {
  std::copy_n(Data, Size, reinterpret_cast<uint8_t *>(Header.data()));
  for (size_t At = HeaderWords; At < Size / 4; At += Body.back().size()) {
    const size_t Count = std::clamp<size_t>(Header[At] >> 16, 1, Size / 4 - At);
    Body.emplace_back(&Header[At], &Header[At] + Count)[0] &= 0xFFFF;
  }
  Header.resize(HeaderWords);
  if (Body.empty())
    Body.push_back({0});
}

uint32_t Mutator::otherWord(const Instruction &Of, size_t At) {
  constexpr uint32_t Edges[] = {0,      1,          3,          4,         64,
                                0xFFFF, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF};
  switch (below(8)) {
  case 0:
    return Edges[below(std::size(Edges))];
  case 1:
    return Of[At] ^ 1U << below(32);
  case 2:
    return Of[At] + below(9) - 4;
  case 3:
  case 4:
    // The same operand of a like instruction is likely to be of its kind.
    for (size_t Step = 0, Start = below(Body.size()); Step < Body.size();
         ++Step)
      if (const Instruction &Like = Body[(Start + Step) % Body.size()];
          Like[0] == Of[0] && At < Like.size() && Like[At] != Of[At])
        return Like[At];
    [[fallthrough]];
  default:
    return 1 + below(Header[Bound] - 1);
  }
}

void Mutator::change() {
  const size_t Place = below(Body.size());
  const size_t Other = below(Body.size());
  Instruction Chosen = Body[Place];
  switch (below(16)) {
  case 0:
    // The fuzzers take their options from this word.
    Header[Generator] = Chance() >> below(32);
    return;
  case 1:
    Header[Version] = 0x10000 | below(7) << 8;
    return;
  case 2:
    if (Body.size() > 1)
      Body.erase(Body.begin() + Place);
    return;
  case 3:
    std::swap(Body[Place], Body[Other]);
    return;
  case 4:
    // A copy, with a new id where its result may be.
    if (const size_t At = 1 + below(3); At < Chosen.size() && At < 3)
      Chosen[At] = Header[Bound]++;
    Body.insert(Body.begin() + (below(2) ? Place : Other), Chosen);
    return;
  case 5:
    // Instructions of one family have opcodes that are near each other.
    Chosen[0] =
        (below(2) ? Body[Other][0] : Chosen[0] + below(17) - 8) & 0xFFFF;
    break;
  case 6:
    Chosen.push_back(otherWord(Chosen, Chosen.size() - 1));
    break;
  case 7:
    Chosen.resize(std::max<size_t>(Chosen.size() - 1, 1));
    break;
  default:
    if (const size_t At = 1 + below(Chosen.size() - 1); At < Chosen.size())
      Chosen[At] = otherWord(Chosen, At);
  }
  Body[Place] = Chosen;
}

size_t Mutator::write(uint8_t *Data, size_t Room) const {
  std::vector<uint32_t> Words = Header;
  for (const Instruction &Each : Body) {
    Words.push_back(Each[0] | static_cast<uint32_t>(Each.size()) << 16);
    Words.insert(Words.end(), Each.begin() + 1, Each.end());
  }
  if (Words.size() * 4 > Room)
    return 0;
  std::memcpy(Data, Words.data(), Words.size() * 4);
  return Words.size() * 4;
}

size_t LLVMFuzzerCustomMutator(uint8_t *Data, size_t Size, size_t Room,
                               unsigned Seed) {
  Mutator Module(Data, Size, Seed);
  Module.change();
  const size_t Written = Module.write(Data, Room);
  return Written ? Written : std::min(Size, Room);
}
