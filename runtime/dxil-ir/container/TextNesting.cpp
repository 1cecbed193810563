//===- TextNesting.cpp - Refusing text that would exhaust LLVM's stack ----===//
//
// LLVM recurses over brackets, and also from a node or a struct into those that
// it names.
//
//===----------------------------------------------------------------------===//

#include "Read.h"
#include "dxil-ir/Errors.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace opsmith::dxil::detail {

static constexpr size_t MaxTextNesting = 256;

namespace {

/// A metadata node or a struct that the text names.
struct NamedNest {
  /// Each that it names, within so many brackets.
  std::vector<std::pair<NamedNest *, size_t>> Inner;
  size_t Height = 0;
  bool IsEntered = false;
};

} // namespace

/// Past the limit the result only says so, which bounds the recursion.
static size_t heightOf(NamedNest &Nest, size_t Above) {
  if (Above > MaxTextNesting)
    return Above;
  if (!std::exchange(Nest.IsEntered, true))
    for (auto [Inner, Depth] : Nest.Inner)
      if (Inner != &Nest)
        Nest.Height =
            std::max(Nest.Height, Depth + heightOf(*Inner, Above + Depth));
  return Nest.Height;
}

static Error refuseNesting(StringRef Text, size_t At) {
  return refuse("text.nesting",
                "line " + Twine(Text.take_front(At).count('\n') + 1) +
                    ": types, constants and metadata may nest at most " +
                    Twine(MaxTextNesting) + " deep");
}

static bool isNameLetter(char Letter) {
  return isAlnum(Letter) || StringRef("-$._\"").contains(Letter);
}

Error checkTextNesting(StringRef Text) {
  const std::string Code = codeOf(Text);
  StringMap<NamedNest> Nests;
  std::vector<std::pair<NamedNest *, size_t>> Definitions;
  NamedNest *Open = nullptr;
  size_t Depth = 0;
  for (auto [At, Letter] : enumerate(Code)) {
    if (StringRef("([{<").contains(Letter) && ++Depth > MaxTextNesting)
      return refuseNesting(Text, At);
    const bool Closes = Depth && StringRef(")]}>").contains(Letter);
    if (Closes && --Depth == 0)
      Open = nullptr;
    if ((Letter != '!' && Letter != '%') || (Depth && !Open))
      continue;
    const StringRef After = StringRef(Code).substr(At + 1);
    const size_t Length = After.take_while(isNameLetter).size();
    NamedNest &Named = Nests[Text.substr(At, Length + 1)];
    if (Depth) {
      Open->Inner.emplace_back(&Named, Depth);
    } else if (After.substr(Length).ltrim().starts_with("=")) {
      Open = &Named;
      Definitions.emplace_back(Open, At);
    }
  }
  for (auto [Nest, At] : Definitions)
    if (heightOf(*Nest, 0) > MaxTextNesting)
      return refuseNesting(Text, At);
  return Error::success();
}

} // namespace opsmith::dxil::detail
