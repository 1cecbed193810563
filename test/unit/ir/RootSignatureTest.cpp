//===- RootSignatureTest.cpp - Root signatures, alone and with a shader ---===//

#include "ShaderSupport.h"

#include <cmath>

namespace opsmith::dxil::test {
namespace {

using llvm::cantFail;
using Root = RootSignature;
using Kind = Root::Parameter::Kind;
using Visibility = Root::Visibility;

/// It has the texture t2[3], the raw buffer u0, and the sampler s0.
void addResources(Shader &S) {
  cantFail(S.DX.addResource(
      {ResourceClass::SRV, ResourceKind::Texture2D, "", 2, 0, 3}));
  cantFail(S.DX.addResource({ResourceClass::UAV, ResourceKind::RawBuffer}));
  cantFail(S.DX.addResource({ResourceClass::Sampler, ResourceKind::Sampler}));
}

Root fittingRoot() {
  return {{{Kind::Table, Visibility::Pixel, {{ResourceClass::SRV, 0, 0, 8}}},
           {Kind::UAV}},
          {Root::Sampler()}};
}

/// The container of a pixel shader whose RTS0 is \p Bytes.
std::string withRoot(const std::string &Bytes) {
  Shader S({0, "pixel"});
  addResources(S);
  Parts Changed(cantFail(S.write()));
  Changed["RTS0"] = Bytes;
  return Changed.join();
}

struct RootChange {
  std::string Rule;
  std::function<void(Root &)> Make;
};

void expectVerdict(const std::string &Bytes, const std::string &Rule) {
  const std::string Whole = withRoot(Bytes);
  EXPECT_EQ(rulesBrokenBy(Whole), Rule.empty() ? "" : "root-signature." + Rule);
  EXPECT_TRUE(dxvAgrees(Whole, Rule.empty())) << Rule;
}

void expectVerdicts(llvm::ArrayRef<RootChange> Changes) {
  for (const RootChange &C : Changes) {
    Root Changed = fittingRoot();
    C.Make(Changed);
    expectVerdict(Changed.serialize(), C.Rule);
  }
}

auto addRanges(const std::vector<Root::Range> &Ranges,
               Visibility SeenBy = Visibility::All) {
  return
      [=](Root &R) { R.Parameters.push_back({Kind::Table, SeenBy, Ranges}); };
}

TEST(RootSignatures, HaveValidParameters) {
  constexpr auto CBV = ResourceClass::CBuffer;
  constexpr auto Samplers = ResourceClass::Sampler;
  expectVerdicts(
      {{"", [](Root &) {}},
       {"flags", [](Root &R) { R.Flags = 0x1000; }},
       {"parameter-type", [](Root &R) { R.Parameters.push_back({Kind(5)}); }},
       {"parameter-visibility", addRanges({{CBV}}, Visibility(8))},
       {"range-type", addRanges({{ResourceClass(4)}})},
       {"range-flags", addRanges({{CBV, 0, 0, 1, 0x10}})},
       {"range-flags", [](Root &R) { R.Parameters[1].Flags = 0x1; }},
       {"mixed-table", addRanges({{CBV}, {Samplers, 1}})},
       {"empty-range", addRanges({{CBV, 0, 0, 0}})},
       {"", addRanges({{CBV, UINT32_MAX}})},
       {"range-registers", addRanges({{CBV, UINT32_MAX, 0, 2}})},
       {"range-offset",
        addRanges({{CBV, 0, 0, Resource::Unbounded}, {CBV, 0, 1}})},
       {"range-offset", addRanges({{CBV, 0, 0, 3, 0, UINT32_MAX - 1}})},
       {"data-flags", addRanges({{CBV, 0, 0, 1, 0x6}})},
       {"data-flags", addRanges({{Samplers, 1, 0, 1, 0x2}})},
       {"", addRanges({{CBV, 0, 0, 1, 0x5}})},
       {"volatile-static", addRanges({{CBV, 0, 0, 1, 0x9}})},
       {"reserved-space", addRanges({{CBV, 0, 0xFFFFFFF0}})},
       {"", addRanges({{ResourceClass::SRV, 7}}, Visibility::Vertex)},
       {"overlap", addRanges({{ResourceClass::SRV, 7}})},
       {"overlap", addRanges({{Samplers}}, Visibility::Mesh)}});
}

TEST(RootSignatures, HaveValidSamplers) {
  expectVerdicts(
      {{"sampler-filter", [](Root &R) { R.Samplers[0].Filter = 2; }},
       {"sampler-address", [](Root &R) { R.Samplers[0].AddressW = 6; }},
       {"", [](Root &R) { R.Samplers[0].MipLodBias = 15.99F; }},
       {"", [](Root &R) { R.Samplers[0].MipLodBias = -16; }},
       {"sampler-bias", [](Root &R) { R.Samplers[0].MipLodBias = 16; }},
       {"sampler-anisotropy",
        [](Root &R) { R.Samplers[0].MaxAnisotropy = 17; }},
       {"", [](Root &R) { R.Samplers[0].Comparison = 0; }},
       {"sampler-comparison",
        [](Root &R) {
          R.Samplers[0].Filter = 0x80;
          R.Samplers[0].Comparison = 0;
        }},
       {"sampler-lod", [](Root &R) { R.Samplers[0].MaxLod = NAN; }},
       {"sampler-visibility",
        [](Root &R) { R.Samplers.push_back({1, 0, Visibility(8)}); }}});
}

TEST(RootSignatures, BindTheShadersResources) {
  expectVerdicts(
      {{"", [](Root &R) { R.Flags = /*deny the vertex stage*/ 0x2; }},
       {"denied", [](Root &R) { R.Flags = 0x20; }},
       {"unbound", [](Root &R) { R.Samplers.clear(); }},
       {"unbound", [](Root &R) { R.Parameters[0].SeenBy = Visibility::Hull; }},
       {"unbound", [](Root &R) {
          R.Parameters[0].Ranges = {{ResourceClass::SRV, 0, 0, 3},
                                    {ResourceClass::SRV, 3, 0, 3}};
        }}});
}

TEST(RootSignatures, AreWhole) {
  const std::string Whole = fittingRoot().serialize();
  for (const size_t Size :
       {size_t(0), size_t(20), size_t(60), Whole.size() - 4})
    expectVerdict(Whole.substr(0, Size), "malformed");
  expectVerdict(wordOf(3) + Whole.substr(4), "malformed");
}

TEST(RootSignatures, AreCheckedAndKeptByTheWriter) {
  Shader Typed({0, "compute"});
  cantFail(
      Typed.DX.addResource({ResourceClass::UAV, ResourceKind::TypedBuffer}));
  Typed.Entry.Root = Root{{{Kind::UAV}}};
  EXPECT_THAT(faultOf(Typed.write()),
              testing::StartsWith("root-signature.descriptor-kind"));

  const std::string Bytes = fittingRoot().serialize();
  llvm::LLVMContext Context;
  EXPECT_EQ(Parts(cantFail(writeContainer(
                *cantFail(readModule(withRoot(Bytes), Context)))))["RTS0"],
            Bytes);
}

} // namespace
} // namespace opsmith::dxil::test
