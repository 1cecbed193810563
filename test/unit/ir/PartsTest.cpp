//===- PartsTest.cpp - A container's parts against its module -------------===//

#include "ShaderSupport.h"

#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Bitstream/BitstreamWriter.h"

namespace opsmith::dxil::test {
namespace {

using llvm::cantFail;
using testing::HasSubstr;

std::string domainShader() {
  Shader S({0, "domain"});
  S.Entry.InputControlPoints = 3;
  S.Entry.Inputs = {{"POINT"}};
  S.Entry.Outputs = {{"SV_Position"}, {"COLOR", 1}};
  S.Entry.PatchConstants = {{"SV_TessFactor", 0, ComponentType::F32, 1, 3},
                            {"SV_InsideTessFactor", 0, ComponentType::F32, 1}};
  cantFail(S.DX.addResource({ResourceClass::SRV, ResourceKind::RawBuffer}));
  S.store(OpCode::StoreOutput, S.Entry.Outputs);
  return cantFail(S.write());
}

std::string library() {
  Shader S({3, "raygeneration"});
  return cantFail(S.write());
}

struct Change {
  std::string Rule;
  std::function<void(Parts &)> Make;
};

void expectVerdicts(const std::string &Whole, llvm::ArrayRef<Change> Changes) {
  for (auto [Index, C] : llvm::enumerate(Changes)) {
    Parts Changed(Whole);
    C.Make(Changed);
    EXPECT_EQ(rulesBrokenBy(Changed.join()),
              C.Rule.empty() ? "" : "container." + C.Rule)
        << Index;
    EXPECT_TRUE(dxvAgrees(Changed.join(), C.Rule.empty())) << Index;
  }
}

auto flip(const char *Name, size_t At) {
  return [=](Parts &P) { P[Name][At] ^= 1; };
}
auto put(const char *Name, const std::string &Data) {
  return [=](Parts &P) { P[Name] = Data; };
}
auto drop(const char *Name) {
  return [=](Parts &P) { P.erase(Name); };
}

TEST(Parts, OfAShaderAreThoseOfItsStage) {
  expectVerdicts(
      domainShader(),
      {{"", put("PRIV", "any")},
       {"", put("HASH", std::string(20, 0))},
       {"", [](Parts &P) { P.All.emplace_back("ILDB", P["DXIL"]); }},
       {"", [](Parts &P) { std::reverse(P.All.begin(), P.All.end()); }},
       {"hash-size", put("HASH", std::string(16, 0))},
       {"unknown-part", put("ZZZZ", "")},
       {"misplaced-part", put("RDAT", "")},
       {"malformed-part", put("ILDB", std::string(32, 0))},
       {"repeated-part", [](Parts &P) { P.All.push_back(P.All.front()); }},
       {"missing-part", drop("SFI0")},
       {"missing-part", drop("ISG1")},
       {"missing-part", drop("OSG1")},
       {"missing-part", drop("PSG1")},
       {"missing-part", drop("PSV0")},
       {"program-model", flip("DXIL", 0)},
       {"features", flip("SFI0", 5)},
       {"input-signature", flip("ISG1", 32)},
       {"output-signature", [](Parts &P) { P["OSG1"] += wordOf(0); }},
       {"patch-signature", flip("PSG1", 20)}});
}

TEST(Parts, OfALibraryAreThoseOfLibraries) {
  const std::string Version = std::string(12, 1) + wordOf(3);
  expectVerdicts(library(),
                 {{"", drop("SFI0")},
                  {"", put("VERS", Version + std::string("a\0\0\0", 4))},
                  {"malformed-part", put("VERS", Version + "abcd")},
                  {"malformed-part", put("VERS", Version)},
                  {"misplaced-part", put("PSV0", "")},
                  {"missing-part", drop("RDAT")},
                  {"runtime-data", flip("RDAT", 25)}});
}

TEST(Parts, PipelineStateMatchesInEachSection) {
  constexpr size_t Bindings = 56;
  constexpr size_t StringsSize = Bindings + 8 + 24;
  auto AddString = [](Parts &P) {
    std::string &Part = P["PSV0"];
    Part.insert(StringsSize + 4 + Part[StringsSize], std::string("abc\0", 4));
    Part[StringsSize] += 4;
  };
  auto Rename = [](const char *Name) {
    return [=](Parts &P) { ++P["PSV0"][P["PSV0"].find(Name)]; };
  };
  expectVerdicts(
      domainShader(),
      {{"pipeline-properties", flip("PSV0", 4)},
       {"pipeline-properties", Rename("main")},
       {"pipeline-bindings", flip("PSV0", Bindings + 12)},
       {"pipeline-elements", Rename("COLOR")},
       {"pipeline-dependences", [](Parts &P) { P["PSV0"].back() ^= 1; }},
       {"pipeline-unused", AddString},
       {"malformed-part",
        [](Parts &P) { P["PSV0"].resize(StringsSize + 8); }}});
}

TEST(Parts, NoShortPartPasses) {
  for (const std::string &Whole : {domainShader(), library()})
    for (const auto &[Name, Data] : Parts(Whole).All)
      for (size_t Size = 0; Size < Data.size(); Size += 1 + Data.size() / 7) {
        Parts Short(Whole);
        Short[Name].resize(Size);
        EXPECT_THAT(rulesBrokenBy(Short.join()), HasSubstr("container."))
            << Name << Size;
      }
}

TEST(Parts, FillTheContainer) {
  std::string Bytes = library();
  EXPECT_EQ(rulesBrokenBy(Bytes + "more"), "");
  EXPECT_EQ(rulesBrokenBy(std::string(Bytes).replace(20, 4, wordOf(2))),
            "container.version");
  Bytes.append("more").replace(24, 4, wordOf(Bytes.size()));
  EXPECT_EQ(rulesBrokenBy(Bytes), "container.packed");
  EXPECT_TRUE(dxvAgrees(Bytes, false));
}

TEST(Parts, TheStageInTheHeaderIsStrict) {
  Parts Changed(library());
  flip("DXIL", 2)(Changed);
  EXPECT_EQ(rulesBrokenBy(Changed.join()), "");
  EXPECT_TRUE(dxvAgrees(Changed.join()));
  EXPECT_THAT(rulesBrokenBy(Changed.join(), {true, true, /*Strict=*/true}),
              HasSubstr("container.program-stage"));
}

TEST(Parts, AMismatchNamesItsField) {
  Parts Changed(domainShader());
  flip("ISG1", 28)(Changed);
  EXPECT_EQ(verifyContainer(Changed.join()).Diagnostics.at(0).Found,
            "the field is 'the register of POINT 0'; its value in the part is "
            "'1'; its value by the module is '0'");
}

TEST(Parts, HoldOneModuleOfOldBitcode) {
  auto Lengthen = [](Parts &P) {
    std::string &Part = P["DXIL"].append(8, 0);
    Part.replace(4, 4, wordOf(Part.size() / 4));
    Part.replace(20, 4, wordOf(Part.size() - 24));
  };
  // Since 3.8, LLVM starts with a block that says who wrote the rest.
  auto Identify = [](Parts &P) {
    const std::string Block = wordOf(0x835) + wordOf(1) + wordOf(0);
    std::string &Part = P["DXIL"].insert(28, Block);
    Part.replace(4, 4, wordOf(Part.size() / 4));
    Part.replace(20, 4, wordOf(Part.size() - 24));
  };
  auto AddCorrupt = [](Parts &P) {
    P.All.emplace_back("ILDB", P["DXIL"]);
    P["ILDB"].replace(36, 16, 16, '\xFF');
  };
  expectVerdicts(library(), {{"malformed-part", Lengthen},
                             {"malformed-part", Identify},
                             {"malformed-part", AddCorrupt}});
}

/// The rules broken by a debug part whose module has only this attribute group.
std::string rulesBrokenByGroup(std::vector<uint64_t> Attributes) {
  using namespace llvm::bitc;
  llvm::SmallString<64> Bitcode("BC\xC0\xDE");
  {
    llvm::BitstreamWriter Out(Bitcode);
    Out.EnterSubblock(MODULE_BLOCK_ID, 3);
    Out.EnterSubblock(PARAMATTR_GROUP_BLOCK_ID, 3);
    Attributes.insert(Attributes.begin(), {1, UINT32_MAX});
    Out.EmitRecord(PARAMATTR_GRP_CODE_ENTRY, Attributes);
    Out.ExitBlock();
    Out.ExitBlock();
  }
  Parts P(library());
  std::string Part = P["DXIL"].substr(0, 24) + Bitcode.str().str();
  Part.replace(4, 4, wordOf(Part.size() / 4));
  P["ILDB"] = Part.replace(20, 4, wordOf(Bitcode.size()));
  return rulesBrokenBy(P.join());
}

TEST(Parts, HoldOnlyTheAttributesOfOldBitcode) {
  using namespace llvm::bitc;
  constexpr uint64_t None = ATTR_KIND_READ_NONE;
  constexpr uint64_t Only = ATTR_KIND_READ_ONLY;
  // 0 starts a bare attribute, 1 one with a number, and 4 a text and its value.
  EXPECT_EQ(rulesBrokenByGroup({0, None, 1, ATTR_KIND_ALIGNMENT, 64}), "");
  EXPECT_EQ(rulesBrokenByGroup({4, 'a', 0, Only, 0, 0, None}), "");
  EXPECT_EQ(rulesBrokenByGroup({0, None, 4, 'a', 0, 'b', 0, 0, Only}),
            "container.malformed-part");
  EXPECT_EQ(rulesBrokenByGroup({1, ATTR_KIND_MEMORY, 0}),
            "container.malformed-part");
}

TEST(Parts, MarkWideAtomicsThoughTheRecordDoesNot) {
  Shader S({6, "compute"});
  const Resource Counts{ResourceClass::UAV, ResourceKind::RawBuffer};
  cantFail(S.DX.addResource(Counts));
  cantFail(S.DX.call(OpCode::AtomicBinOp,
                     {cantFail(S.DX.handle(Counts)), 0, 0, nullptr, nullptr,
                      static_cast<llvm::Value *>(S.IR.getInt64(1))}));
  const std::string Bytes = cantFail(S.write());
  llvm::LLVMContext Context;
  const auto M = cantFail(readModule(Bytes, Context));
  auto NodeAt = [](const llvm::MDNode *Holder, unsigned Position) {
    return llvm::cast<llvm::MDNode>(Holder->getOperand(Position));
  };
  llvm::MDNode *Record =
      NodeAt(NodeAt(M->getNamedMetadata("dx.resources")->getOperand(0), 1), 0);
  const unsigned Tags = Record->getNumOperands() - 1;
  ASSERT_TRUE(Record->getOperand(Tags));
  Record->replaceOperandWith(Tags, nullptr);
  EXPECT_TRUE(verify(cantFail(Container::read(Bytes)), *M).Diagnostics.empty());
}

TEST(Parts, ARootSignatureIsNotInTheBitcode) {
  const std::string Bytes = domainShader();
  llvm::LLVMContext Context;
  const auto M = cantFail(readModule(Bytes, Context));
  M->getOrInsertNamedMetadata("dx.rootSignature")
      ->addOperand(llvm::MDNode::get(
          Context,
          llvm::ConstantAsMetadata::get(llvm::ConstantDataArray::getString(
              Context, RootSignature().serialize(), false))));
  const Report Found = verify(cantFail(Container::read(Bytes)), *M);
  ASSERT_EQ(Found.Diagnostics.size(), 1U);
  EXPECT_EQ(Found.Diagnostics[0].Rule, "container.stray-metadata");
}

TEST(Signing, ChangesOnlyTheDigestOfAValidContainer) {
  const std::string Signed = domainShader();
  Parts Unsigned(Signed);
  EXPECT_EQ(cantFail(signContainer(Unsigned.join() + "more")), Signed + "more");
  Unsigned.erase("PSV0");
  EXPECT_THAT(faultOf(signContainer(Unsigned.join())),
              HasSubstr("container.missing-part"));
  EXPECT_THAT(faultOf(signContainer("BC\xC0\xDE")),
              HasSubstr("container.magic"));
}

TEST(Signing, GivesTheDigestThatDxvDoes) {
  if (!llvm::sys::findProgramByName("dxv"))
    GTEST_SKIP() << "dxv is not on PATH";
  Parts Unsigned(library());
  // The digest pads its last block in two ways, by how full that is.
  for (size_t Size = 0; Size < 64; Size += 8) {
    Unsigned["PRIV"].assign(Size, 'x');
    EXPECT_EQ(signedByDxv(Unsigned.join()),
              cantFail(signContainer(Unsigned.join())));
  }
}

TEST(Signing, GivesAPreviewItsOwnDigest) {
  const Parts Unsigned(cantFail(Shader({10, "compute"}).write()));
  const std::string Signed = cantFail(signContainer(Unsigned.join()));
  EXPECT_EQ(cantFail(Container::read(Signed)).Signed,
            Container::Digest::Preview);
}

} // namespace
} // namespace opsmith::dxil::test
