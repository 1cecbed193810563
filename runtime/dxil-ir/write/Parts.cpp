//===- Parts.cpp - The container around a compute shader's bitcode --------===//

#include "Steps.h"
#include "dxil-ir/container/Digest.h"
#include "dxil-ir/Resources.h"

#include "llvm/Support/Endian.h"

using namespace llvm;

namespace opsmith::dxil::detail {

static std::string words(std::initializer_list<uint64_t> Words) {
  std::string Bytes(4 * Words.size(), 0);
  for (auto [Index, Word] : enumerate(Words))
    support::endian::write32le(&Bytes[4 * Index], Word);
  return Bytes;
}

/// How PSV0 numbers the sorts of binding.
static uint32_t bindingType(const Resource &R) {
  if (R.Class == ResourceClass::Sampler || R.Class == ResourceClass::CBuffer)
    return R.Class == ResourceClass::Sampler ? 1 : 2;
  const uint32_t Typed = R.Class == ResourceClass::SRV ? 3 : 6;
  if (R.Kind == ResourceKind::StructuredBuffer)
    return Typed + (R.HasCounter ? 3 : 2);
  return Typed + (R.Kind == ResourceKind::RawBuffer ||
                  R.Kind == ResourceKind::RTAccelerationStructure);
}

static std::string bindingsOf(const Module &M) {
  const std::vector<Resource> All = resourcesOf(M);
  constexpr unsigned RowSize = 24;
  std::string Rows = All.empty() ? words({0}) : words({All.size(), RowSize});
  for (ResourceClass Class : {ResourceClass::CBuffer, ResourceClass::Sampler,
                              ResourceClass::SRV, ResourceClass::UAV}) {
    unsigned Id = 0;
    for (const Resource &R : All) {
      if (R.Class != Class)
        continue;
      const MDNode *Record = nodeAt(recordsOf(M, Class), Id++);
      const MDNode *Tags = nodeAt(Record, Record->getNumOperands() - 1);
      Rows += words({bindingType(R), R.Space, R.Register, lastRegister(R),
                     uint32_t(R.Kind),
                     Class == ResourceClass::UAV &&
                         numberAt(Tags, findTag(Tags, Atomic64Tag))});
    }
  }
  return Rows;
}

/// PSV0, from which D3D12 checks a pipeline without reading bitcode.
static std::string pipelineState(const WriteJob &D) {
  const auto [X, Y, Z] = D.Shader.NumThreads;
  const std::string Unused = words({0, 0, 0, 0}); // The fields of other stages.
  const std::string AnyWaveSize = words({0, UINT32_MAX});
  const std::string NoSignatures = words({0, 0});
  std::string Info = Unused + AnyWaveSize + words({uint32_t(Stage::Compute)}) +
                     NoSignatures + words({X, Y, Z, /*the name's offset*/ 1});
  if (D.validator() >= 10)
    Info += words({D.GroupSharedBytes});
  std::string Strings = '\0' + D.Entry.getName().str();
  Strings.resize(alignTo(Strings.size() + 1, 4));
  return words({Info.size()}) + Info + bindingsOf(D.module()) +
         words({Strings.size()}) + Strings + words({/*semantic indices*/ 0});
}

static std::string program(const WriteJob &D, StringRef Bitcode) {
  const unsigned Minor = D.Shader.Minor;
  return words({uint32_t(Stage::Compute) << 16 | 6 << 4 | Minor,
                (24 + Bitcode.size()) / 4}) +
         "DXIL" +
         words({1 << 8 | Minor, /*the bitcode's offset*/ 16, Bitcode.size()}) +
         Bitcode.str();
}

std::string containerOf(const WriteJob &D, StringRef Bitcode) {
  const uint64_t Features = featuresOf(D.Flags);
  const std::string EmptySignature = words({0, 8});
  const std::pair<std::string, std::string> Parts[] = {
      {"SFI0", words({Features, Features >> 32})},
      {"ISG1", EmptySignature},
      {"OSG1", EmptySignature},
      {"PSV0", pipelineState(D)},
      {"DXIL", program(D, Bitcode)}};
  const size_t HeaderSize = 32 + 4 * std::size(Parts);
  std::string Offsets;
  std::string Body;
  for (const auto &[Name, Data] : Parts) {
    Offsets += words({HeaderSize + Body.size()});
    Body.append(Name).append(words({Data.size()})).append(Data);
  }
  std::string Whole =
      "DXBC" + std::string(DigestSize, PreviewByte) +
      words({/*version*/ 1, HeaderSize + Body.size(), std::size(Parts)}) +
      Offsets + Body;
  // D3D12 loads a shader model in preview only with the preview digest.
  if (D.Shader.Minor <= D.Code.dialect().Ops.NewestReleased)
    Whole.replace(DigestOffset, DigestSize, digestOf(Whole));
  return Whole;
}

} // namespace opsmith::dxil::detail
