//===- PartWriter.cpp - The bytes of a part, with the name of each field --===//

#include "PartWriter.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace opsmith::dxil::detail {

std::string escapedText(StringRef Text) {
  std::string Escaped;
  raw_string_ostream OS(Escaped);
  printEscapedString(Text, OS);
  return Escaped;
}

uint32_t wordAt(StringRef Bytes, uint64_t Offset) {
  const StringRef Word = Bytes.substr(Offset, 4);
  return Word.size() == 4 ? support::endian::read32le(Word.begin()) : 0;
}

PartWriter &PartWriter::about(const Twine &Owner) {
  Owners.push_back(Owner.str());
  return *this;
}

PartWriter &PartWriter::add(const char *Name, Field::Form Is, StringRef Data) {
  Fields.push_back({Name, Is, Bytes.size(), Data.size(), Owners.size() - 1});
  Bytes += Data;
  return *this;
}

PartWriter &PartWriter::number(const char *Name, uint64_t Value,
                               unsigned Size) {
  char Encoded[sizeof(Value)];
  support::endian::write64le(Encoded, Value);
  return add(Name, Field::Number, {Encoded, Size});
}

PartWriter &PartWriter::text(const char *Name, StringRef Text) {
  return add(Name, Field::Text, Text.str() + '\0');
}

PartWriter &PartWriter::data(const char *Name, StringRef Data) {
  return add(Name, Field::Data, Data);
}

PartWriter &PartWriter::align(unsigned Unit) {
  return data("the padding", std::string(alignTo(size(), Unit) - size(), 0));
}

PartWriter &PartWriter::append(const PartWriter &Other) {
  for (Field Copy : Other.Fields) {
    Copy.Offset += Bytes.size();
    Copy.Owner += Owners.size();
    Fields.push_back(Copy);
  }
  Bytes += Other.Bytes;
  append_range(Owners, Other.Owners);
  return about("");
}

static std::string spellNumber(StringRef Encoded) {
  char Whole[sizeof(uint64_t)] = {};
  copy(Encoded, Whole);
  const uint64_t Value = support::endian::read64le(Whole);
  return Value < 4096 ? utostr(Value) : "0x" + utohexstr(Value);
}

std::optional<Mismatch> PartWriter::compare(StringRef Stated) const {
  if (Stated == Bytes)
    return std::nullopt;
  const size_t At =
      std::mismatch(Bytes.begin(), Bytes.end(), Stated.begin(), Stated.end())
          .first -
      Bytes.begin();
  auto Holder = partition_point(
      Fields, [&](const Field &F) { return F.Offset + F.Size <= At; });
  if (Holder == Fields.end() || Holder->Offset + Holder->Size > Stated.size())
    return Mismatch{"the size in bytes", utostr(Stated.size()), utostr(size())};
  auto Spell = [&](StringRef Whole) {
    return Holder->Is == Field::Text
               ? escapedText(textAt(Whole, Holder->Offset))
           : Holder->Is == Field::Data
               ? spellNumber(Whole.substr(At, 1))
               : spellNumber(Whole.substr(Holder->Offset, Holder->Size));
  };
  const std::string &Owner = Owners[Holder->Owner];
  return Mismatch{(Holder->Is == Field::Data
                       ? "byte " + utostr(At - Holder->Offset) + " of "
                       : "") +
                      Holder->Name + (Owner.empty() ? "" : " of " + Owner),
                  Spell(Stated), Spell(Bytes)};
}

} // namespace opsmith::dxil::detail
