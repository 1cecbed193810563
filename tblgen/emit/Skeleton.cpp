//===- Skeleton.cpp - A Spec to fill in -----------------------------------===//

#include "emit/Cpp.h"

#include "llvm/ADT/StringExtras.h"

#include <set>

using namespace llvm;

namespace opsmith::tblgen {

/// "Sampled Image" as a $name: sampledImage.
static std::string variableFor(const Operand &O) {
  SmallVector<StringRef> Words;
  SplitString(O.Name.empty() ? O.Of->Name : O.Name, Words);
  std::string Name;
  for (StringRef Word : Words) {
    std::string Part = Word == Word.upper() ? Word.lower() : Word.str();
    Part[0] = Name.empty() ? toLower(Part[0]) : toUpper(Part[0]);
    Name += Part;
  }
  return Name.empty() ? "operand" : Name;
}

void emitSkeleton(const Instruction &Inst, raw_ostream &OS) {
  static constexpr StringRef Counts[] = {"", ", optional", ", repeated"};
  std::set<std::string> Taken = {"self", "result"};
  std::vector<std::string> Names;
  for (const Operand &O : Inst.Operands) {
    std::string Name = variableFor(O);
    while (!Taken.insert(Name).second)
      Name += utostr(Names.size() + 1);
    OS << formatv("// ${0}: {1}{2}\n", Name, O.Of->Name,
                  Counts[static_cast<int>(O.Count)]);
    Names.push_back(" $" + Name);
  }
  OS << "// Put a slot before an id to fix its shape, as in Floats:$x.\n";
  if (Inst.HasType)
    OS << "// Put one in place of IdResultType to fix that of $result.\n";
  OS << formatv("def : Spec<({0}{1}{2}){3}> {{\n",
                Inst.Set ? Inst.Set->Name + "_" : "", Inst.Name,
                join(Names, ","), Inst.HasType ? ", IdResultType" : "")
     << "  let rules = [\n"
        "    // Rule<\"id\", (Is (TypeOf $a), (TypeOf $b)), \"what must "
        "hold\">,\n"
        "  ];\n}\n";
}

} // namespace opsmith::tblgen
