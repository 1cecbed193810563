//===- Digest.cpp - The digest in a container's header --------------------===//
//
// It is MD5 with another padding. llvm::MD5 shows its state only after the
// standard padding, so the rounds of RFC 1321 are here.
//
//===----------------------------------------------------------------------===//

#include "Digest.h"

#include "llvm/ADT/bit.h"
#include "llvm/Support/Endian.h"

#include <array>
#include <cmath>

using namespace llvm;
using namespace llvm::support::endian;

namespace opsmith::dxil::detail {

using State = std::array<uint32_t, 4>;
static constexpr size_t BlockSize = 64;

static void mix(State &Sum, StringRef Blocks) {
  constexpr int Turns[4][4] = {
      {7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};
  static const auto Sines = [] {
    std::array<uint32_t, 64> Table{};
    for (size_t I = 0; I < Table.size(); ++I)
      Table[I] = uint32_t(std::ldexp(std::fabs(std::sin(double(I + 1))), 32));
    return Table;
  }();
  for (; !Blocks.empty(); Blocks = Blocks.drop_front(BlockSize)) {
    State Now = Sum;
    for (unsigned Step = 0; Step < 64; ++Step) {
      const auto [A, B, C, D] = Now;
      const uint32_t Mixed[] = {(B & C) | (~B & D), (D & B) | (~D & C),
                                B ^ C ^ D, C ^ (B | ~D)};
      const unsigned Word[] = {Step, 5 * Step + 1, 3 * Step + 5, 7 * Step};
      const unsigned Round = Step / 16;
      const uint32_t Input = read32le(Blocks.begin() + Word[Round] % 16 * 4);
      Now = {D,
             B + rotl(A + Mixed[Round] + Sines[Step] + Input,
                      Turns[Round][Step % 4]),
             B, C};
    }
    for (size_t I = 0; I < Sum.size(); ++I)
      Sum[I] += Now[I];
  }
}

std::string digestOf(StringRef Container) {
  const StringRef Covered = Container.drop_front(DigestOffset + DigestSize);
  const StringRef Rest = Covered.take_back(Covered.size() % BlockSize);
  State Sum = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};
  mix(Sum, Covered.drop_back(Rest.size()));

  // The last block has the size at both ends, and the rest between if it fits.
  const bool Fits = Rest.size() < BlockSize - 8;
  std::string Tail = std::string(Fits ? 4 : 0, '\0') + Rest.str() + '\x80';
  Tail.resize(Fits ? BlockSize : 2 * BlockSize);
  write32le(&Tail[Tail.size() - BlockSize], Covered.size() << 3);
  write32le(&Tail[Tail.size() - 4], Covered.size() << 1 | 1);
  mix(Sum, Tail);

  std::string Digest(DigestSize, '\0');
  for (size_t I = 0; I < Sum.size(); ++I)
    write32le(&Digest[4 * I], Sum[I]);
  return Digest;
}

} // namespace opsmith::dxil::detail
