//===- Facts.cpp - spirv/Facts.h and dxil/Facts.h -------------------------===//
//
// A class with a function for each Fact record, which calls the query's member
// if the query has it. Compiled rules call these by name, and the interpreter
// by number.
//
//===----------------------------------------------------------------------===//

#include "emit/NodePrinter.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

/// The type in which a query takes and gives \p S.
static std::string rawType(ExprType S) {
  if (S.Is == ExprType::Enum || S.Is == ExprType::Opcode)
    return "uint32_t";
  return cppType(S);
}

static void printFact(raw_ostream &OS, const Function &F) {
  const bool IsList = F.Result.Is == ExprType::List;
  std::vector<std::string> Params;
  std::vector<std::string> Args;
  std::vector<std::string> Samples;
  for (const Parameter &P : F.Params) {
    const bool IsText = P.Takes.Is == ExprType::Text;
    Args.emplace_back(1, char('A' + Args.size()));
    Params.push_back("[[maybe_unused]] " +
                     (IsText ? "const char *" : rawType(P.Takes) + " ") +
                     Args.back());
    Samples.push_back(IsText ? "\"\"" : rawType(P.Takes) + "()");
  }
  if (IsList) {
    Params.emplace_back("[[maybe_unused]] const Test &Holds");
    Samples.emplace_back("rule::AnyTest()");
    Args.emplace_back(F.Result.Element == ExprType::Text
                          ? "[&](const auto &Bytes) { return "
                            "Holds(this->Mem.text(std::string(Bytes))); }"
                          : "Holds");
  }
  std::string Call = "this->Q." + F.Member + "(" + join(Args, ", ") + ")";
  if (F.Result.Is == ExprType::Text)
    Call = "this->Mem.text(std::string(" + Call + "))";
  const std::string Type = IsList ? "bool" : rawType(F.Result);
  OS << formatv("  template <typename T> using Has_{0} = "
                "decltype(std::declval<const T &>().{1}({2}));\n"
                "  {3}{4} {0}({5}) const {{\n"
                "    if constexpr ({6}) return {4}({7});\n"
                "    else return {4}({8});\n  }\n",
                factName(F), F.Member, join(Samples, ", "),
                IsList         ? "template <typename Test> "
                : F.IsOptional ? ""
                               : "[[gnu::always_inline]] ",
                Type, join(Params, ", "),
                F.IsOptional ? "rule::Detects<Has_" + factName(F) + ", Query>"
                             : "true",
                Call,
                IsList       ? "true"
                : F.Fallback ? itostr(*F.Fallback)
                             : "");
}

/// The call of \p F on the cells `Args`, as a member of \p Self.
static std::string callOnCells(const Function &F, StringRef Self) {
  std::vector<std::string> Args;
  for (const auto [I, Param] : enumerate(F.Params))
    Args.push_back(formatv(Param.Takes.Is == ExprType::Text
                               ? "{2}Mem.chars({0}(Args[{1}]))"
                               : "{2}template unpack<{0}>(Args[{1}])",
                           rawType(Param.Takes), I, Self));
  if (F.Result.Is == ExprType::List)
    Args.emplace_back("Visit");
  return formatv("{0}{1}({2})", Self, factName(F), join(Args, ", "));
}

static void printAsk(raw_ostream &OS, const RuleProgram &P) {
  OS << "  template <size_t Fact>\n  static rule::Cell ask(const void *From, "
        "[[maybe_unused]] const rule::Cell *Args) {\n"
        "    [[maybe_unused]] const auto &Self = *static_cast<const QueryFacts "
        "*>(From);\n";
  for (const auto [Row, F] : enumerate(P.Facts))
    if (F->Result.Is != ExprType::List)
      OS << formatv(
          "    if constexpr (Fact == {0}{1}) return Self.pack({2});\n", Row,
          F->IsOptional ? ""
                        : " && rule::Detects<Has_" + factName(*F) + ", Query>",
          callOnCells(*F, "Self."));
  OS << "    return 0;\n  }\n\n";
}

static void printAskEach(raw_ostream &OS, const RuleProgram &P) {
  OS << "  template <typename Test>\n  bool askEach(uint32_t Fact, "
        "[[maybe_unused]] const rule::Cell *Args, [[maybe_unused]] "
        "const Test &Holds) const {\n"
        "    [[maybe_unused]] const auto Visit = [&](const auto "
        "&Element) { return Holds(this->pack(Element)); };\n"
        "    switch (Fact) {\n";
  for (const auto [Row, F] : enumerate(P.Facts))
    if (F->Result.Is == ExprType::List)
      OS << formatv("    case {0}: {1}return {2};{3}\n", Row,
                    F->IsOptional ? ""
                                  : "if constexpr (rule::Detects<Has_" +
                                        factName(*F) + ", Query>) ",
                    callOnCells(*F, "this->"),
                    F->IsOptional ? "" : " else break;");
  OS << "    default: break;\n    }\n    return true;\n  }\n\n";
}

static void emitFacts(const Emission &E, const RuleProgram &P, StringRef Of) {
  openHeader(E, Of, "Facts", "What rules can ask of a query.",
             {"opsmith/detail/Host.h", "<array>"});
  E.OS << "namespace detail {\n\nnamespace rule = ::opsmith::detail::rule;\n\n"
          "template <typename Query> struct QueryFacts : rule::Host<Query> {\n"
          "  using Ref = typename Query::Ref;\n"
          "  using rule::Host<Query>::Host;\n\n";
  std::string Missing;
  std::vector<std::string> Names;
  std::vector<std::string> Members;
  for (const Function *F : P.Facts) {
    printFact(E.OS, *F);
    Names.push_back(literal(F->Name));
    Members.push_back(literal(F->Member));
    if (const uint64_t Bit = P.bitOf(*F))
      Missing += formatv(" |\n        (rule::Detects<Has_{0}, Query> ? 0 : "
                         "uint64_t{{{1:x}})",
                         factName(*F), Bit);
  }
  E.OS << formatv("\n  /// Whether the query has the optional facts of \\p "
                  "Wanted.\n  bool provides(uint64_t Wanted) const {{\n"
                  "    constexpr uint64_t Missing = 0{0};\n"
                  "    return !(Wanted & Missing) && this->isWhole();\n  }\n\n",
                  Missing);
  E.OS << formatv("  static constexpr std::array<const char *, {0}> Members = "
                  "{{\n      {1}};\n\n",
                  Members.size(), join(Members, ",\n      "));
  printAsk(E.OS, P);
  printAskEach(E.OS, P);
  E.OS << formatv("};\n\n/// By their numbers.\ninline constexpr "
                  "std::array<const char *, {0}> FactNames = {{\n    {1}};\n\n"
                  "} // namespace detail\n",
                  Names.size(), join(Names, ",\n    "));
  closeHeader(E, Of);
}

void emitSpirvFacts(const Emission &E) {
  emitFacts(E, E.M.SpirvRules, "spirv");
}
void emitDxilFacts(const Emission &E) { emitFacts(E, E.M.DxilRules, "dxil"); }

} // namespace opsmith::tblgen
