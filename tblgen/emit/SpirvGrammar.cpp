//===- SpirvGrammar.cpp - spirv/Grammar.h, and the records left out -------===//

#include "emit/Cpp.h"

using namespace llvm;

namespace opsmith::tblgen {

void emitSpirvGrammar(const Emission &E) {
  openHeader(E, "spirv", "Grammar",
             "Which of Khronos's grammars the records were imported from.",
             {"<string_view>"});
  E.OS << "/// The core grammar's major and minor version and its revision.\n"
          "inline constexpr std::string_view GrammarRevision = "
       << literal(E.Grammar.Revision) << ";\n\n";
  if (!E.Grammar.LeftOut.empty())
    E.OS << "// The grammar lacks these. Enums.h has their numbers, which "
            "rules compare\n// with, and the tables leave them out.\n";
  for (const std::string &Name : E.Grammar.LeftOut)
    E.OS << "//   " << commentText(Name) << '\n';
  closeHeader(E, "spirv");
}

void emitLeftOut(const Emission &E) {
  for (const std::string &Name : E.Grammar.LeftOut)
    E.OS << Name << '\n';
}

} // namespace opsmith::tblgen
