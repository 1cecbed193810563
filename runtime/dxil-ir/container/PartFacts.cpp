//===- PartFacts.cpp - What a container holds, beside what it should ------===//

#include "PartFacts.h"
#include "Pipeline.h"
#include "Read.h"
#include "dxil-ir/Flags.h"

#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace opsmith::dxil::detail {

/// VERS has a header that ends with the size of up to two strings.
static std::string versionFlaw(StringRef Part) {
  constexpr size_t HeaderSize = 16;
  const uint64_t Size = wordAt(Part, HeaderSize - 4);
  if (Part.size() != alignTo(HeaderSize + Size, 4))
    return "its size is not that of its header and strings";
  const StringRef Strings = Part.substr(HeaderSize, Size);
  if (Size && (Strings.back() || Strings.count('\0') > 2 ||
               !Part.substr(HeaderSize + Size).ltrim('\0').empty()))
    return "it does not hold one or two strings, each ended by a zero";
  return "";
}

static std::string programFlaw(StringRef Part) {
  const std::optional<StringRef> Bitcode = bitcodeInProgram(Part);
  if (!Bitcode)
    return "its header is corrupt";
  return isDxil(*Bitcode) ? bitcodeFlaw(*Bitcode) : "it holds no bitcode";
}

/// None unless the module fixes each byte of the part \p Name.
static std::optional<PartWriter> impliedPart(StringRef Name, const Program &P,
                                             Facts &Known,
                                             const CheckerCode &Code) {
  if (Name == "SFI0")
    return featurePart(P);
  if (P.Kind == Stage::Library)
    return Name == "RDAT" ? std::optional(runtimePart(P, Known, Code))
                          : std::nullopt;
  for (const SignatureIndex Which : {Inputs, Outputs, PatchConstants})
    if (Name == SignatureParts[Which])
      return signaturePart(P, Which);
  return std::nullopt;
}

static void examinePart(PartFacts &Out, const Program &P, Facts &Known,
                        const CheckerCode &Code) {
  PartFacts::Part &Part = Out.Parts.back();
  if (const auto Implied = impliedPart(Part.Name, P, Known, Code)) {
    if (std::optional<Mismatch> First = Implied->compare(Part.Data)) {
      First->Topic = Part.Name;
      Out.Mismatches.push_back(std::move(*First));
    }
  } else if (Part.Name == "VERS") {
    Part.Flaw = versionFlaw(Part.Data);
  } else if (Part.Name == "DXIL" || Part.Name == "ILDB") {
    Part.Flaw = programFlaw(Part.Data);
  } else if (Part.Name == "PSV0" && P.Kind != Stage::Library) {
    Part.Flaw = comparePipeline(P, Part.Data, Out.Mismatches);
  }
}

static void addParts(PartFacts &Out, const Container &File, const Program &P,
                     Facts &Known, const CheckerCode &Code) {
  constexpr size_t VersionOffset = 20;
  constexpr size_t HeaderSize = 32;
  constexpr size_t PartHeaderSize = 8;
  auto GapBefore = [&](size_t Index, const char *End) {
    return (Index < File.Parts.size()
                ? File.Parts[Index].Data.begin() - PartHeaderSize
                : File.Bytes.end()) -
           End;
  };
  Out.Version = wordAt(File.Bytes, VersionOffset) & 0xFFFF;
  Out.FirstGap = GapBefore(
      0, File.Bytes.substr(HeaderSize + 4 * File.Parts.size()).begin());
  for (const StringRef Name : MetadataInParts)
    if (const MDNode *Node = firstNode(P.M, Name); Node && !Node->isDistinct())
      Out.StrayMetadata = Name;
  StringSet<> Seen;
  for (auto [Index, Part] : enumerate(File.Parts)) {
    Out.Parts.push_back({escapedText(Part.Name), Part.Data,
                         GapBefore(Index + 1, Part.Data.end()), ""});
    if (Seen.insert(Part.Name).second)
      examinePart(Out, P, Known, Code);
  }
}

PartFacts partFactsOf(Facts &Known, const CheckerCode &Code,
                      const Container *File) {
  const StringRef InModule = arrayIn(firstNode(Known.M, "dx.rootSignature"));
  PartFacts Out;
  if (!File && InModule.empty())
    return Out;
  Program P(Known.M);
  // The parts follow the code, also where a resource's record does not.
  const std::vector<const MDNode *> &Atomic64 = flagsOf(Known, Code).Atomic64;
  const DenseSet<const MDNode *> Marked(from_range, Atomic64);
  for (BoundResource &R : P.Resources)
    R.HasAtomic64 |= Marked.contains(R.Record);
  Out.Stage = uint32_t(P.Kind);
  Out.Minor = P.Minor;
  Out.HasThirdSignature = !P.entry().Signatures[PatchConstants].empty();
  if (File)
    addParts(Out, *File, P, Known, Code);
  const Container::Part *Root = File ? findPart(*File, "RTS0") : nullptr;
  if (P.Kind != Stage::Library && (Root || !File))
    Out.RootFlaw =
        decodeRootSignature(Root ? Root->Data : InModule, P, Out.Root);
  return Out;
}

} // namespace opsmith::dxil::detail
