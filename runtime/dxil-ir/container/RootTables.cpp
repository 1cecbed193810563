//===- RootTables.cpp - A root signature, decoded into rows of numbers ----===//

#include "RootTables.h"
#include "Parts.h"
#include "opsmith/dxil/RootSignature.h"

#include <map>

using namespace llvm;

namespace opsmith::dxil::detail {

namespace {

using ParameterKind = RootSignature::Parameter::Kind;

/// The registers that a parameter, a range of a table or a sampler binds.
struct RootClaim {
  int64_t Owner; ///< The number of the parameter or of the static sampler.
  int64_t Source;
  int64_t Visibility;
  int64_t Class, Count, Register, Space;
  int64_t Flags = 0;
  int64_t Offset = 0;

  int64_t last() const {
    return Count == Resource::Unbounded ? Count : Register + Count - 1;
  }
};

class RootDecoder {
public:
  RootDecoder(StringRef Bytes, RootTables &Into) : Bytes(Bytes), Into(Into) {}
  std::string decode();
  void bind(const Program &P);

private:
  /// Row \p Index of the array at \p Offset. Zeros if the part ends before it.
  RootRow row(const char *Name, uint64_t Offset, size_t Words,
              uint64_t Index = 0);
  void decodeTable(RootClaim Of, uint64_t Offset);
  void decodeParameter(int64_t Index, const RootRow &Header);

  StringRef Bytes;
  RootTables &Into;
  bool HasFlags = false;
  std::vector<RootClaim> Claims;
  std::string Flaw;
};

} // namespace

/// Follows the kinds of parameter.
static constexpr int64_t StaticSamplerSource = 5;

RootRow RootDecoder::row(const char *Name, uint64_t Offset, size_t Words,
                         uint64_t Index) {
  Offset += 4 * Words * Index;
  if (Offset + 4 * Words > Bytes.size() && Flaw.empty())
    Flaw = std::string("it ends within ") + Name;
  RootRow Row;
  for (size_t I = 0; I < Words; ++I)
    Row.push_back(wordAt(Bytes, Offset + 4 * I));
  return Row;
}

void RootDecoder::decodeTable(RootClaim Of, uint64_t Offset) {
  const RootRow Header = row("a descriptor table", Offset, 2);
  const size_t Words = HasFlags ? 6 : 5;
  // DXC wants room for one range even in a table of none.
  row("a descriptor range", Header[1], Words);
  int64_t Next = 0;
  for (int64_t I = 0; I < Header[0] && Flaw.empty(); ++I) {
    const RootRow Range = row("a descriptor range", Header[1], Words, I);
    std::tie(Of.Class, Of.Count, Of.Register, Of.Space) =
        std::tie(Range[0], Range[1], Range[2], Range[3]);
    Of.Flags = HasFlags ? Range[4] : 0;
    Of.Offset =
        Range.back() == RootSignature::Range::Append ? Next : Range.back();
    Next =
        Of.Count == Resource::Unbounded ? Of.Count + 1 : Of.Offset + Of.Count;
    Claims.push_back(Of);
    // Tables may share ranges, but only one table for each visibility.
    if (Claims.size() > Bytes.size())
      Flaw = "its tables list the same ranges over and over";
  }
}

void RootDecoder::decodeParameter(int64_t Index, const RootRow &Header) {
  Into[RootParameters].push_back(Header);
  RootClaim Own{Index, Header[0], Header[1], 0, 1, 0, 0};
  const auto Kind = ParameterKind(Header[0]);
  if (Kind == ParameterKind::Table) {
    decodeTable(Own, Header[2]);
    return;
  }
  if (Kind > ParameterKind::UAV)
    return;
  const bool IsConstants = Kind == ParameterKind::Constants;
  const RootRow Fields =
      row("a root parameter", Header[2], IsConstants || HasFlags ? 3 : 2);
  Own.Class = int64_t(Kind == ParameterKind::SRV   ? ResourceClass::SRV
                      : Kind == ParameterKind::UAV ? ResourceClass::UAV
                                                   : ResourceClass::CBuffer);
  Own.Register = Fields[0];
  Own.Space = Fields[1];
  Own.Flags = HasFlags && !IsConstants ? Fields[2] : 0;
  Claims.push_back(Own);
}

std::string RootDecoder::decode() {
  enum { Version, Parameters, ParametersAt, Samplers, SamplersAt, Flags, Size };
  enum { SamplerRegister = 10, SamplerSpace, SamplerVisibility, SamplerSize };
  const RootRow Header = row("its header", 0, Size);
  if (Flaw.empty() && Header[Version] != 1 && Header[Version] != 2)
    return "its version is neither 1.0 nor 1.1";
  HasFlags = Header[Version] == 2;
  row("its parameters", Header[ParametersAt], 0);
  row("its static samplers", Header[SamplersAt], 0);
  for (int64_t I = 0; I < Header[Parameters] && Flaw.empty(); ++I)
    decodeParameter(I, row("its parameters", Header[ParametersAt], 3, I));
  for (int64_t I = 0; I < Header[Samplers] && Flaw.empty(); ++I) {
    const RootRow &Sampler = Into[RootSamplers].emplace_back(
        row("its static samplers", Header[SamplersAt], SamplerSize, I));
    Claims.push_back({I, StaticSamplerSource, Sampler[SamplerVisibility],
                      int64_t(ResourceClass::Sampler), 1,
                      Sampler[SamplerRegister], Sampler[SamplerSpace]});
  }
  Into[RootHeader] = {{Header[Flags]}};
  std::map<std::pair<int64_t, int64_t>, int64_t> Banks;
  for (const RootClaim &C : Claims)
    Into[RootRanges].push_back(
        {C.Owner, C.Source, C.Visibility, C.Class, C.Count, C.Register, C.Space,
         C.Flags, C.Offset,
         Banks.try_emplace({C.Class, C.Space}, Banks.size()).first->second});
  return Flaw;
}

static RootSignature::Visibility visibilityOf(Stage Kind) {
  using V = RootSignature::Visibility;
  static constexpr std::pair<Stage, V> Own[] = {
      {Stage::Vertex, V::Vertex}, {Stage::Hull, V::Hull},
      {Stage::Domain, V::Domain}, {Stage::Geometry, V::Geometry},
      {Stage::Pixel, V::Pixel},   {Stage::Amplification, V::Amplification},
      {Stage::Mesh, V::Mesh}};
  for (auto [Of, Visibility] : Own)
    if (Of == Kind)
      return Visibility;
  return V::All;
}

void RootDecoder::bind(const Program &P) {
  using Place = std::tuple<int64_t, int64_t, int64_t>;
  std::map<Place, int64_t> ByLast;
  for (auto [Index, C] : enumerate(Claims))
    if (!C.Visibility || C.Visibility == int64_t(visibilityOf(P.Kind)))
      ByLast.try_emplace({C.Class, C.Space, C.last()}, Index);
  for (const BoundResource &R : P.Resources) {
    const auto Class = int64_t(R.Class);
    // Of an array with no end, only the first element need be bound.
    const int64_t Last =
        lastRegister(R) == UINT32_MAX ? R.Register : lastRegister(R);
    auto Found = ByLast.lower_bound({Class, R.Space, Last});
    const RootClaim *C =
        Found == ByLast.end() ? nullptr : &Claims[Found->second];
    const bool Covers = C && C->Class == Class && C->Space == R.Space &&
                        C->Register <= R.Register;
    Into[RootBindings].push_back({Class, R.Register, R.Space, int64_t(R.Kind),
                                  R.HasCounter, Covers ? Found->second : -1});
  }
}

std::string decodeRootSignature(StringRef Bytes, const Program &P,
                                RootTables &Into) {
  RootDecoder Decoder(Bytes, Into);
  std::string Flaw = Decoder.decode();
  if (Flaw.empty())
    Decoder.bind(P);
  else
    Into = {};
  return Flaw;
}

} // namespace opsmith::dxil::detail
