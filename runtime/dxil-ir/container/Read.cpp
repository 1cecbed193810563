//===- Read.cpp - From a container, bitcode or text to a module -----------===//

#include "Read.h"
#include "Digest.h"
#include "Parts.h"
#include "dxil-ir/Errors.h"

#include "llvm/AsmParser/LLParser.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace opsmith::dxil {

using namespace detail;

static constexpr StringRef ContainerMagic = "DXBC";
static constexpr StringRef BitcodeMagic = "BC\xC0\xDE";

bool isDxil(StringRef Bytes) {
  return Bytes.starts_with(ContainerMagic) || Bytes.starts_with(BitcodeMagic);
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
  Read.Bytes = Bytes.take_front(Size);
  Read.Signed = classify(Read.Bytes);
  return Read;
}

const Container::Part *detail::findPart(const Container &File, StringRef Name) {
  auto Found = find_if(
      File.Parts, [&](const Container::Part &P) { return P.Name == Name; });
  return Found == File.Parts.end() ? nullptr : &*Found;
}

std::optional<StringRef> detail::bitcodeInProgram(StringRef Part) {
  // The profile and the size come first. Offsets count from the second magic.
  const StringRef Header = Part.substr(8);
  if (Header.size() <= 16 || !Header.starts_with("DXIL") ||
      wordAt(Part, 4) > Part.size() / 4 || wordAt(Header, 12) == 0 ||
      uint64_t(wordAt(Header, 8)) + wordAt(Header, 12) > Header.size())
    return std::nullopt;
  return Header.substr(wordAt(Header, 8), wordAt(Header, 12));
}

std::optional<std::string> detail::acceptLayout(StringRef /*Triple*/,
                                                StringRef Layout) {
  std::string Accepted = Layout.str();
  // The second is a slip of DXC's first releases.
  for (const auto &[Old, New] :
       {std::pair<StringRef, StringRef>("i8:32", "i8:8"), {"-f:64", "-f64"}})
    if (const size_t At = Accepted.find(Old); At != std::string::npos)
      Accepted.replace(At, Old.size(), New);
  return Accepted;
}

Expected<std::unique_ptr<Module>> readModule(StringRef Bytes,
                                             LLVMContext &Context) {
  if (Bytes.starts_with(BitcodeMagic))
    return parseBitcode(Bytes, Context);
  Expected<Container> File = Container::read(Bytes);
  if (!File)
    return File.takeError();
  const Container::Part *Program = findPart(*File, "DXIL");
  if (!Program)
    return refuse("container.program",
                  "the container has no DXIL part; it may hold a root "
                  "signature, or a shader of model 5 or older");
  const std::optional<StringRef> Bitcode = bitcodeInProgram(Program->Data);
  if (!Bitcode)
    return refuse("container.program",
                  "the header of the DXIL part is corrupt");
  Expected<std::unique_ptr<Module>> Read = parseBitcode(*Bitcode, Context);
  if (Read)
    restoreMetadata(*File, **Read);
  return Read;
}

static Error refuseLine(StringRef Text, int64_t Line, StringRef Why) {
  for (int64_t Skipped = 1; Skipped < Line; ++Skipped)
    Text = Text.split('\n').second;
  return errorOf({"text.syntax", "", ("line " + Twine(Line) + ": " + Why).str(),
                  "", "", Text.split('\n').first.trim().str()});
}

Expected<std::unique_ptr<Module>> detail::parseText(StringRef Text,
                                                    LLVMContext &Context,
                                                    SlotMapping *Slots,
                                                    AsmParserContext *Places) {
  if (hasUTF16ByteOrderMark({Text.data(), Text.size()}))
    return refuse("text.syntax", "this text is UTF-16; save it as UTF-8");
  Text.consume_front("\xEF\xBB\xBF");
  const std::string Modern = modernText(Text);
  if (Error Refused = checkTextNesting(Modern))
    return Refused;
  if (const auto Mended = faultThatLlvmMends(Text))
    return refuseLine(Text, Mended->first, Mended->second);
  SourceMgr Sources;
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Modern), SMLoc());
  auto Read = std::make_unique<Module>("", Context);
  SMDiagnostic Fault;
  // To upgrade debug information, LLVM would verify the module, and abort.
  if (!LLParser(Modern, Sources, Fault, Read.get(), nullptr, Context, Slots,
                Places)
           .Run(/*UpgradeDebugInfo=*/false, acceptLayout))
    return Read;
  return refuseLine(Text, Fault.getLineNo(), Fault.getMessage());
}

Expected<std::unique_ptr<Module>> parseModule(StringRef Text,
                                              LLVMContext &Context) {
  return parseText(Text, Context, nullptr, nullptr);
}

} // namespace opsmith::dxil
