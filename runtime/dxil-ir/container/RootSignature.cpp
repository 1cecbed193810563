//===- RootSignature.cpp - Writing the part RTS0 --------------------------===//

#include "opsmith/dxil/RootSignature.h"
#include "PartWriter.h"

#include "llvm/ADT/bit.h"

namespace opsmith::dxil {

using detail::PartWriter;

/// \p Base is the offset of \p Out in the part.
static void writeRootParameter(PartWriter &Out, size_t Base,
                               const RootSignature::Parameter &P) {
  using Kind = RootSignature::Parameter::Kind;
  if (P.Is != Kind::Table) {
    Out.number("the register", P.Register)
        .number("the space", P.Space)
        .number("the count or flags",
                P.Is == Kind::Constants ? P.Values : P.Flags);
    return;
  }
  const size_t RangesAt = Base + Out.size() + 8;
  Out.number("the count of ranges", P.Ranges.size())
      .number("the offset of the ranges", RangesAt);
  for (const RootSignature::Range &R : P.Ranges)
    Out.number("the class", uint32_t(R.Class))
        .number("the count", R.Count)
        .number("the register", R.Register)
        .number("the space", R.Space)
        .number("the flags", R.Flags)
        .number("the offset", R.Offset);
}

std::string RootSignature::serialize() const {
  constexpr size_t HeaderSize = 24;
  const size_t BodyAt = HeaderSize + 12 * Parameters.size();
  PartWriter Headers;
  PartWriter Body;
  for (const Parameter &P : Parameters) {
    Headers.number("the kind", uint32_t(P.Is))
        .number("the visibility", uint32_t(P.SeenBy))
        .number("the offset", BodyAt + Body.size());
    writeRootParameter(Body, BodyAt, P);
  }
  PartWriter Out;
  Out.number("the version", 2)
      .number("the count of parameters", Parameters.size())
      .number("the offset of the parameters", HeaderSize)
      .number("the count of samplers", Samplers.size())
      .number("the offset of the samplers", BodyAt + Body.size())
      .number("the flags", Flags)
      .append(Headers)
      .append(Body);
  auto Bits = [](float Real) { return llvm::bit_cast<uint32_t>(Real); };
  for (const Sampler &S : Samplers)
    for (const uint32_t Word :
         {S.Filter, S.AddressU, S.AddressV, S.AddressW, Bits(S.MipLodBias),
          S.MaxAnisotropy, S.Comparison, S.BorderColor, Bits(S.MinLod),
          Bits(S.MaxLod), S.Register, S.Space, uint32_t(S.SeenBy)})
      Out.number("a field of a sampler", Word);
  return Out.bytes();
}

} // namespace opsmith::dxil
