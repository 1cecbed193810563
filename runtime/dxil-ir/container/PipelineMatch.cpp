//===- PipelineMatch.cpp - A stated PSV0 beside the one that is implied ---===//
//
// A compiler may arrange the tables of strings and indices as it likes. So the
// other sections are compared with its offsets in them.
//
//===----------------------------------------------------------------------===//

#include "Pipeline.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::dxil::detail {

namespace {

struct PipelineSections {
  StringRef Properties, Bindings, Strings, Indices, Elements, Dependences;
  /// Why the part cannot be split so, or nothing.
  std::string Flaw;
};

class PipelineMatcher {
public:
  PipelineMatcher(const Program &P, const PipelineSections &Stated)
      : P(P), Stated(Stated), UsedStrings(Stated.Strings.size()),
        UsedIndices(Stated.Indices.size() / 4) {}

  std::optional<Mismatch> properties();
  std::optional<Mismatch> bindings() {
    return pipelineBindings(P).compare(Stated.Bindings);
  }
  std::optional<Mismatch> elements();
  std::optional<Mismatch> dependences();
  std::optional<Mismatch> unused();

private:
  std::optional<Mismatch> name(const Twine &Field, uint32_t Offset,
                               std::optional<StringRef> Implied);
  std::optional<Mismatch> indices(const PackedElement &E, uint32_t Offset);

  const Program &P;
  const PipelineSections &Stated;
  BitVector UsedStrings, UsedIndices;
};

} // namespace

static PipelineSections splitPipeline(StringRef Rest) {
  constexpr size_t CountsOffset = 28;
  constexpr size_t SizeInVersion1 = 36;
  PipelineSections Split;
  auto Take = [&](const char *Name, uint64_t Size) {
    if (Size > Rest.size() && Split.Flaw.empty())
      Split.Flaw = std::string("it ends within its ") + Name;
    const StringRef Taken = Rest.take_front(Size);
    Rest = Rest.drop_front(Taken.size());
    return Taken;
  };
  auto TakeSized = [&](const char *Name, uint64_t Unit) {
    return Take(Name, Unit * wordAt(Take(Name, 4), 0));
  };
  Split.Properties = TakeSized("properties", 1);
  const uint64_t Count = wordAt(Rest, 0);
  Split.Bindings = Take("bindings", Count ? 8 + Count * wordAt(Rest, 4) : 4);
  if (Split.Properties.size() >= SizeInVersion1) {
    Split.Strings = TakeSized("strings", 1);
    if (Split.Flaw.empty() &&
        (Split.Strings.size() % 4 ||
         (!Split.Strings.empty() && Split.Strings.back())))
      Split.Flaw = "its strings do not end with a zero, at the end of a word";
    Split.Indices = TakeSized("semantic indices", 4);
    if (const uint64_t Elements = sum_of(
            Split.Properties.substr(CountsOffset, NumSignatures).bytes(), 0U))
      Split.Elements = TakeSized("signature elements", Elements);
  }
  Split.Dependences = Rest;
  return Split;
}

std::optional<Mismatch>
PipelineMatcher::name(const Twine &Field, uint32_t Offset,
                      std::optional<StringRef> Implied) {
  if (Offset >= Stated.Strings.size())
    return Mismatch{"the offset of " + Field.str(), utostr(Offset),
                    "below " + utostr(Stated.Strings.size())};
  UsedStrings.set(Offset);
  const StringRef Text = textAt(Stated.Strings, Offset);
  if (Implied && Text != *Implied)
    return Mismatch{Field.str(), escapedText(Text), escapedText(*Implied)};
  return std::nullopt;
}

std::optional<Mismatch> PipelineMatcher::properties() {
  constexpr size_t NameOffset = 48;
  const uint32_t Name = wordAt(Stated.Properties, NameOffset);
  if (auto Found = pipelineProperties(P, Name).compare(Stated.Properties))
    return Found;
  return Stated.Properties.size() > NameOffset
             ? name("the entry point's name", Name, P.entry().Name)
             : std::nullopt;
}

std::optional<Mismatch> PipelineMatcher::indices(const PackedElement &E,
                                                 uint32_t Offset) {
  const std::string Field = "the semantic indices of " + escapedText(E.Name);
  const uint64_t End = uint64_t(Offset) + uint8_t(E.Rows);
  if (UsedIndices.empty() || End > UsedIndices.size())
    return Mismatch{"the end of " + Field, utostr(End),
                    "at most " + utostr(UsedIndices.size())};
  UsedIndices.set(Offset, End);
  SmallVector<uint32_t, 4> Held;
  for (uint64_t I = Offset; I < End; ++I)
    Held.push_back(wordAt(Stated.Indices, 4 * I));
  auto Spell = [](ArrayRef<uint32_t> All) {
    return llvm::join(map_range(All, [](uint32_t N) { return utostr(N); }),
                      ", ");
  };
  if (Held != E.Indices)
    return Mismatch{Field, Spell(Held), Spell(E.Indices)};
  return std::nullopt;
}

std::optional<Mismatch> PipelineMatcher::elements() {
  if (pipelineVersion(P) == 0)
    return std::nullopt;
  const auto &[Read, Written, Third] = P.entry().Signatures;
  const size_t Size =
      (Read.size() + Written.size() + Third.size()) * PipelineElementSize;
  if (Stated.Elements.size() != Size)
    return Mismatch{"the size in bytes", utostr(Stated.Elements.size()),
                    utostr(Size)};
  for (auto [Index, E] :
       enumerate(concat<const PackedElement>(Read, Written, Third))) {
    const StringRef Held = Stated.Elements.substr(Index * PipelineElementSize,
                                                  PipelineElementSize);
    const uint32_t Name = wordAt(Held, 0);
    const uint32_t Indices = wordAt(Held, 4);
    if (auto Found = pipelineElement(P, E, Name, Indices).compare(Held))
      return Found;
    if (auto Found =
            name("a semantic name", Name,
                 E.Kind == SemanticKind::Arbitrary ? std::optional(E.Name)
                                                   : std::nullopt))
      return Found;
    if (auto Found = indices(E, Indices))
      return Found;
  }
  return std::nullopt;
}

std::optional<Mismatch> PipelineMatcher::dependences() {
  return (pipelineVersion(P) ? pipelineDependences(P) : PartWriter())
      .compare(Stated.Dependences);
}

std::optional<Mismatch> PipelineMatcher::unused() {
  const StringRef Strings = Stated.Strings;
  for (size_t At = 0; At < Strings.size();
       At += textAt(Strings, At).size() + 1) {
    const bool IsPadding =
        Strings.size() - At < 4 && Strings.substr(At).ltrim('\0').empty();
    if (!UsedStrings[At] && !IsPadding && (At || Strings[0]))
      return Mismatch{"the string at offset " + utostr(At),
                      escapedText(textAt(Strings, At)), "absent"};
  }
  if (const int At = UsedIndices.find_first_unset(); At >= 0)
    return Mismatch{"the semantic index at offset " + utostr(At),
                    utostr(wordAt(Stated.Indices, 4 * uint64_t(At))), "absent"};
  return std::nullopt;
}

std::string comparePipeline(const Program &P, StringRef Stated,
                            std::vector<Mismatch> &Found) {
  const PipelineSections Split = splitPipeline(Stated);
  if (!Split.Flaw.empty())
    return Split.Flaw;
  using M = PipelineMatcher;
  PipelineMatcher Matcher(P, Split);
  for (auto [Topic, Compare] : {std::pair("PSV0.properties", &M::properties),
                                std::pair("PSV0.bindings", &M::bindings),
                                std::pair("PSV0.elements", &M::elements),
                                std::pair("PSV0.dependences", &M::dependences),
                                std::pair("PSV0.unused", &M::unused)})
    if (std::optional<Mismatch> First = (Matcher.*Compare)()) {
      First->Topic = Topic;
      Found.push_back(std::move(*First));
      break;
    }
  return "";
}

} // namespace opsmith::dxil::detail
