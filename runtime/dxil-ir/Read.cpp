//===- Read.cpp - From a container, bitcode or text to a module -----------===//

#include "Digest.h"
#include "Errors.h"
#include "opsmith/dxil/Container.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace opsmith::dxil {

using namespace detail;

static constexpr StringRef ContainerMagic = "DXBC";
static constexpr StringRef BitcodeMagic = "BC\xC0\xDE";

bool isDxil(StringRef Bytes) {
  return Bytes.starts_with(ContainerMagic) || Bytes.starts_with(BitcodeMagic);
}

static uint64_t wordAt(StringRef Bytes, size_t Offset) {
  return support::endian::read32le(Bytes.begin() + Offset);
}

static Container::Digest classify(StringRef Bytes) {
  const StringRef Stored = Bytes.substr(DigestOffset, DigestSize);
  auto IsAll = [&](char Byte) { return Stored.count(Byte) == DigestSize; };
  if (IsAll(0))
    return Container::Digest::Absent;
  if (IsAll(BypassByte) || IsAll(PreviewByte))
    return IsAll(BypassByte) ? Container::Digest::Bypass
                             : Container::Digest::Preview;
  return Stored == digestOf(Bytes) ? Container::Digest::Right
                                   : Container::Digest::Wrong;
}

Expected<Container> Container::read(StringRef Bytes) {
  // The magic, the digest, the version, the size and the count of parts.
  constexpr uint64_t HeaderSize = 32;
  if (!Bytes.starts_with(ContainerMagic))
    return refuse("container.magic", "a container starts with DXBC");
  const uint64_t Size =
      Bytes.size() < HeaderSize ? HeaderSize : wordAt(Bytes, 24);
  if (Size > Bytes.size())
    return refuse("container.truncated", "the container needs " + Twine(Size) +
                                             " bytes, and there are " +
                                             Twine(Bytes.size()));
  const uint64_t Count = wordAt(Bytes, 28);
  uint64_t Used = HeaderSize + 4 * Count;
  if (Used > Size)
    return refuse("container.part", "a header with " + Twine(Count) +
                                        " parts does not fit the container's " +
                                        Twine(Size) + " bytes");
  Container Read;
  for (uint64_t I = 0; I < Count; ++I) {
    const uint64_t Start = wordAt(Bytes, HeaderSize + 4 * I);
    if (Start < Used || Start + 8 > Size ||
        Start + 8 + wordAt(Bytes, Start + 4) > Size)
      return refuse("container.part",
                    "part " + Twine(I) + ", at byte " + Twine(Start) +
                        (Start < Used ? ", overlaps what comes before it"
                                      : ", runs past the container's end"));
    Read.Parts.push_back({Bytes.substr(Start, 4),
                          Bytes.substr(Start + 8, wordAt(Bytes, Start + 4))});
    Used = Start + 8 + Read.Parts.back().Data.size();
  }
  Read.Signed = classify(Bytes.take_front(Size));
  return Read;
}

static Expected<StringRef> bitcodeIn(StringRef Bytes) {
  if (Bytes.starts_with(BitcodeMagic))
    return Bytes;
  Expected<Container> Read = Container::read(Bytes);
  if (!Read)
    return Read.takeError();
  auto Program = find_if(
      Read->Parts, [](const Container::Part &P) { return P.Name == "DXIL"; });
  if (Program == Read->Parts.end())
    return refuse("container.program",
                  "the container has no DXIL part; it may hold a root "
                  "signature, or a shader of model 5 or older");
  // The profile and the size come first. Offsets count from the second magic.
  const StringRef Header = Program->Data.substr(8);
  if (Header.size() < 16 || !Header.starts_with("DXIL") ||
      wordAt(Header, 8) + wordAt(Header, 12) > Header.size())
    return refuse("container.program",
                  "the header of the DXIL part is corrupt");
  return Header.substr(wordAt(Header, 8), wordAt(Header, 12));
}

/// LLVM no longer allows the alignment that DXIL gives to i8.
static std::optional<std::string> acceptLayout(StringRef /*Triple*/,
                                               StringRef Layout) {
  auto [Before, After] = Layout.split("i8:32");
  return Layout.contains("i8:32") ? (Before + "i8:8" + After).str()
                                  : Layout.str();
}

/// Keeps the type behind a resource's symbol, as the builder does.
static void keepPointee(Metadata **Read, unsigned TypeId,
                        const GetTypeByIDTy &TypeOf,
                        const GetContainedTypeIDTy &Contained) {
  const auto *Symbol = mdconst::dyn_extract_or_null<UndefValue>(*Read);
  if (!Symbol || !Symbol->getType()->isPointerTy())
    return;
  if (llvm::Type *Pointee = TypeOf(Contained(TypeId, 0));
      Pointee && Pointee->isAggregateType())
    *Read = ConstantAsMetadata::get(UndefValue::get(Pointee));
}

Expected<std::unique_ptr<Module>> readModule(StringRef Bytes,
                                             LLVMContext &Context) {
  Expected<StringRef> Bitcode = bitcodeIn(Bytes);
  if (!Bitcode)
    return Bitcode.takeError();
  ParserCallbacks Callbacks(acceptLayout);
  Callbacks.MDType = keepPointee;
  auto Read = parseBitcodeFile({*Bitcode, ""}, Context, Callbacks);
  if (!Read)
    return refuse("container.bitcode", "LLVM cannot read the bitcode: " +
                                           toString(Read.takeError()));
  return Read;
}

Expected<std::unique_ptr<Module>> parseModule(StringRef Text,
                                              LLVMContext &Context) {
  Text.consume_front("\xEF\xBB\xBF");
  // The parser reads up to a zero byte.
  const std::string Whole = Text.str();
  auto Read = std::make_unique<Module>("", Context);
  SMDiagnostic Fault;
  if (parseAssemblyInto({Whole, ""}, Read.get(), nullptr, Fault, nullptr,
                        acceptLayout))
    return errorOf({"text.syntax", "",
                    "line " + std::to_string(Fault.getLineNo()) + ": " +
                        Fault.getMessage().str(),
                    "", "", Fault.getLineContents().trim().str()});
  return Read;
}

} // namespace opsmith::dxil
