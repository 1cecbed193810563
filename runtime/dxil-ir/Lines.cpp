//===- Lines.cpp - Where the parts of a module stand in its text ----------===//

#include "Lines.h"
#include "Refs.h"
#include "container/Read.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace opsmith::dxil::detail {

/// What \p Line defines or declares at the top level, as it is spelled there.
/// \p Code is the same line with its strings masked.
static StringRef definedBy(StringRef Line, StringRef Code) {
  if (Code.starts_with("define ") || Code.starts_with("declare ")) {
    const size_t Start = Code.find('@');
    return Line.slice(Start, Code.find('(', Start));
  }
  return Code.starts_with("@") || Code.starts_with("!")
             ? Line.take_front(Code.find('=')).rtrim()
             : "";
}

void SourceLines::index() {
  if (!Lines.empty())
    return;
  Text.consume_front("\xEF\xBB\xBF");
  const std::string Masked = codeOf(Text);
  for (const StringRef Whole : split(Masked, '\n')) {
    const StringRef Code = Whole.trim();
    Lines.push_back(Text.substr(Code.data() - Masked.data(), Code.size()));
    if (const StringRef Name = definedBy(Lines.back(), Code); !Name.empty())
      Definitions.try_emplace(Name, Lines.size());
  }
  for (const auto &[Number, Node] : Slots.MetadataNodes)
    Numbers.try_emplace(Node.get(), Number);
}

std::optional<unsigned> SourceLines::numberOf(const MDNode *Node) {
  index();
  const auto Found = Numbers.find(Node);
  return Found == Numbers.end() ? std::nullopt : std::optional(Found->second);
}

unsigned SourceLines::lineOf(Ref Of) {
  index();
  if (const auto *I = as<Instruction>(Of)) {
    const std::optional<FileLocRange> Place = Places.getInstructionLocation(I);
    return Place && Place->Start.Line < Lines.size() ? Place->Start.Line + 1
                                                     : 0;
  }
  std::string Name;
  raw_string_ostream OS(Name);
  if (const auto *Global = as<GlobalValue>(Of); Global && Global->hasName())
    Global->printAsOperand(OS, /*PrintType=*/false);
  else if (const auto *Named = as<NamedMDNode>(Of))
    OS << '!' << Named->getName();
  else if (const std::optional<unsigned> Number = numberOf(as<MDNode>(Of)))
    OS << '!' << *Number;
  return Definitions.lookup(Name);
}

} // namespace opsmith::dxil::detail
