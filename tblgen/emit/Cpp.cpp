//===- Cpp.cpp - Spelling things in C++ -----------------------------------===//

#include "emit/Cpp.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace opsmith::tblgen {

/// Keywords, the standard library's macros, and generated code's own names.
static constexpr StringRef Reserved =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch"
    " char char8_t char16_t char32_t class co_await co_return co_yield compl"
    " concept const const_cast consteval constexpr constinit continue decltype"
    " default delete do double dynamic_cast else enum explicit export extern"
    " false float for friend goto if inline int long mutable namespace new"
    " noexcept not not_eq nullptr operator or or_eq private protected public"
    " register reinterpret_cast requires return short signed sizeof static"
    " static_assert static_cast struct switch template this thread_local throw"
    " true try typedef typeid typename union unsigned using virtual void"
    " volatile wchar_t while xor xor_eq"
    " NULL EOF errno linux unix int64_t uint32_t"
    " Calls MostCalls everyNumber"
    " At Checker Next Ok Op Out Q Query Ref Sink detail enumAt everyOperand has"
    " isAmong product sum version ";

std::string identifier(StringRef Name) {
  if (isDigit(Name.front()))
    return "_" + Name.str();
  return Name.str() + (Reserved.contains((" " + Name + " ").str()) ? "_" : "");
}

std::string functionName(StringRef Name) {
  return identifier(toLower(Name.front()) + Name.drop_front().str());
}

std::string enumerator(StringRef Enum, StringRef Name) {
  return isDigit(Name.front()) ? (Enum + Name).str() : identifier(Name);
}

std::string qualified(const Case &C) {
  return identifier(C.Of->Name) + "::" + enumerator(C.Of->Name, C.Name);
}

std::string qualified(const Instruction &Inst) {
  return (Inst.Set ? identifier(Inst.Set->Name) : "Op") +
         "::" + identifier(Inst.Name);
}

std::string literal(StringRef Text) {
  std::string Result;
  raw_string_ostream OS(Result);
  OS << '"';
  OS.write_escaped(Text);
  OS << '"';
  // Two question marks could start a trigraph.
  for (size_t At = 0; (At = Result.find("??", At)) != std::string::npos;)
    Result.insert(++At, "\\");
  return Result;
}

std::string commentText(StringRef Text) {
  SmallVector<StringRef> Words;
  SplitString(Text, Words);
  std::string Line = join(Words, " ");
  // Either ending would join the next line to the comment.
  if (StringRef(Line).ends_with("\\") || StringRef(Line).ends_with("?\?/"))
    Line += '.';
  return Line;
}

void openHeader(const Emission &E, StringRef Ir, StringRef Name,
                StringRef Purpose, ArrayRef<StringRef> Includes) {
  std::string Guard = formatv("{0}_{1}_{2}_H", E.Namespace, Ir, Name).str();
  E.OS << Banner << "// " << Purpose << "\n\n"
       << formatv("#ifndef {0}\n#define {0}\n\n", StringRef(Guard).upper());
  for (StringRef Include : Includes) {
    if (Include.starts_with("<"))
      E.OS << "#include " << Include << '\n';
    else if (Include.contains('/'))
      E.OS << "#include \"" << Include << "\"\n";
    else
      E.OS << formatv("#include \"{0}/{1}/{2}\"\n", E.Namespace, Ir, Include);
  }
  E.OS << formatv("\nnamespace {0}::{1} {{\n\n", E.Namespace, Ir);
}

void closeHeader(const Emission &E, StringRef Ir) {
  E.OS << formatv("} // namespace {0}::{1}\n\n#endif\n", E.Namespace, Ir);
}

void printMaskOperators(raw_ostream &OS, StringRef Name) {
  for (char Operator : {'|', '&'})
    OS << formatv("constexpr {0} operator{1}({0} L, {0} R) {{\n"
                  "  return {0}(uint32_t(L) {1} uint32_t(R));\n}\n",
                  Name, Operator);
}

void printEnum(raw_ostream &OS, const Kind &K) {
  OS << "enum class " << identifier(K.Name) << " : uint32_t {\n";
  for (const Case *C : K.Cases) {
    std::string Name = enumerator(K.Name, C->Name);
    OS << formatv(K.IsMask ? "  {0} = {1:x},\n" : "  {0} = {1},\n", Name,
                  C->Value);
    for (const std::string &Alias : C->Aliases)
      OS << formatv("  {0} = {1},\n", enumerator(K.Name, Alias), Name);
  }
  OS << "};\n";
  if (K.IsMask)
    printMaskOperators(OS, identifier(K.Name));
  OS << '\n';
}

uint32_t StringPool::add(StringRef Text) {
  // The JSON has these strings too, and their offsets must be the same there.
  if (!json::isUTF8(Text))
    return add(json::fixUTF8(Text));
  auto [Entry, Fresh] = Offsets.try_emplace(Text, Size);
  if (Fresh) {
    Order.push_back(Entry->first());
    Size += Text.size() + 1;
  }
  return Entry->second;
}

void StringPool::print(raw_ostream &OS, bool IsDense) const {
  OS << "#ifdef __GNUC__\n#pragma GCC diagnostic push\n"
        "#pragma GCC diagnostic ignored \"-Woverlength-strings\"\n#endif\n"
        "inline constexpr char Strings[] =";
  size_t Column = SIZE_MAX / 2;
  for (StringRef Text : Order) {
    Column += Text.size() + 5;
    if (!IsDense)
      OS << "\n    /* " << Offsets.lookup(Text) << " */";
    else if (Column > 120)
      OS << "\n   ";
    Column = Column > 120 ? Text.size() : Column;
    OS << ' ' << StringRef(literal(Text)).drop_back() << "\\0\"";
  }
  OS << ";\n#ifdef __GNUC__\n#pragma GCC diagnostic pop\n#endif\n\n";
}

size_t RowTable::add(std::string Initializer, std::string Comment) {
  Rows.emplace_back(std::move(Initializer), std::move(Comment));
  return Rows.size() - 1;
}

std::string RowTable::addRun(const std::vector<Row> &Run) {
  auto [Entry, Fresh] = Runs.try_emplace(join(make_first_range(Run), "\n"),
                                         Run.empty() ? 0 : Rows.size());
  if (Fresh)
    append_range(Rows, Run);
  return formatv("{{{0}, {1}}", Entry->second, Run.size());
}

void RowTable::print(raw_ostream &OS) const {
  OS << formatv("inline constexpr std::array<{0}, {1}> {2} = {{{{\n", Type,
                Rows.size(), Name);
  for (auto [Index, R] : enumerate(Rows))
    OS << formatv("    /* {0} */ {1},{2}{3}\n", Index, R.first,
                  R.second.empty() ? "" : " // ", commentText(R.second));
  OS << "}};\n\n";
}

} // namespace opsmith::tblgen
