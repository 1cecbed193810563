//===- C.cpp - What the C headers share -----------------------------------===//

#include "emit/C.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

CHeader::CHeader(const Emission &E, StringRef Ir, StringRef Purpose)
    : OS(E.OS), Lower((E.Namespace + "_" + Ir + "_").str()),
      Upper(StringRef(Lower).upper()) {
  OS << Banner << "// " << Purpose << "\n\n";
  code("#ifndef @C_H\n#define @C_H\n\n#include <stddef.h>\n#include "
       "<stdint.h>\n\n");
}

CHeader::~CHeader() { OS << "#endif\n"; }

void CHeader::code(StringRef Text) const {
  for (const char C : Text)
    OS << (C == '$' ? Lower : C == '@' ? Upper : std::string(1, C));
}

std::string CHeader::constant(StringRef Enum, StringRef Name) const {
  return (Upper + Enum + "_" + Name).str();
}

void CHeader::macro(StringRef Name, ArrayRef<std::string> Rows) const {
  OS << "#define " << Upper << "EACH_" << Name << "(X)";
  for (const std::string &Row : Rows)
    OS << " \\\n  X(" << Row << ')';
  OS << "\n\n";
}

void CHeader::enumeration(StringRef Name, const Constants &Cases,
                          const Constants &Aliases) const {
  std::string Small;
  // An enumerator of C must fit an int.
  for (const auto &[Case, Value] :
       concat<const Constants::value_type>(Cases, Aliases))
    if (Value <= INT32_MAX)
      Small += formatv("  {0} = {1},\n", constant(Name, Case), Value);
    else
      OS << formatv("#define {0} {1:x}u\n", constant(Name, Case), Value);
  if (!Small.empty())
    OS << "enum " << Lower << Name << " {\n" << Small << "};\n";
  std::vector<std::string> Rows;
  for (const auto &[Case, Value] : Cases)
    Rows.push_back(formatv("{0}, {1}u", Case, Value));
  macro(Name, Rows);
}

void CHeader::enumeration(const Kind &K) const {
  Constants Cases, Aliases;
  for (const Case *C : K.Cases) {
    Cases.emplace_back(C->Name, C->Value);
    for (const std::string &Alias : C->Aliases)
      Aliases.emplace_back(Alias, C->Value);
  }
  enumeration(K.Name, Cases, Aliases);
}

void CHeader::table(StringRef Type, ArrayRef<std::string> Rows) const {
  OS << formatv("static const struct {0}{1} {0}{1}_table[{2}] = {{\n", Lower,
                Type, Rows.size() + 1);
  for (const std::string &Row : Rows)
    OS << "  {" << Row << "},\n";
  OS << (Rows.empty() ? "  {0},\n" : "") << "};\n\n";
}

std::string CHeader::append(StringRef Type, std::vector<std::string> &Rows,
                            ArrayRef<std::string> Run) const {
  const size_t First =
      std::search(Rows.begin(), Rows.end(), Run.begin(), Run.end()) -
      Rows.begin();
  if (First == Rows.size())
    append_range(Rows, Run);
  return formatv("{0}{1}_table + {2}, {3}", Lower, Type, First, Run.size());
}

} // namespace opsmith::tblgen
