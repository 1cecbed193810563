//===- Checker.cpp - A rule program as the members of a C++ class ---------===//

#include "emit/Checker.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace opsmith::tblgen {

/// The statement \p N, but false wherever it comes to a subject or a rule.
static Node headOf(const Node &N) {
  const bool Chooses = N.Does == Action::If && N.Args[2].isTrue();
  if (!Chooses && N.Does != Action::Loop && N.Does != Action::Let)
    return {Action::Number, {ExprType::Bool}, 0};
  Node Head{
      N.Does, N.Result, N.Immediate, {N.Args[0], headOf(N.Args[1])}, N.Name};
  if (Chooses)
    Head.Args.emplace_back();
  return N.Does == Action::Let && !reads(Head.Args[1], N.Name) ? Head.Args[1]
                                                               : Head;
}

CheckerPrinter::CheckerPrinter(const Emission &E, const RuleProgram &P)
    : E(E), P(P), IsUsed(P.Functions.size()), Nodes(P, Names) {
  nameFunctions();
  for (const auto [Row, F] : enumerate(P.Functions))
    if (F.Is == Routine::Statement) {
      if (F.IsSeldom)
        Heads[Row] = headOf(F.Body);
      IsUsed[Row] = true;
      markUsed(bodyOf(Row));
    }
}

const Node &CheckerPrinter::bodyOf(size_t Row) const {
  return P.Functions[Row].IsSeldom ? Heads.at(Row) : P.Functions[Row].Body;
}

void CheckerPrinter::nameFunctions() {
  StringSet<> Taken = {
      "Mem",        "Visit",      "Found",          "Raw",
      "Lists",      "Call",       "Self",           "IsCycle",
      "Test",       "QueryFacts", "InstructionSet", "OpCode",
      "HearsSkips", "Set",        "Opcode",         "Suspects"};
  for (const Kind &K : E.M.Kinds)
    Taken.insert(identifier(K.Name));
  for (const InstructionSet &Set : E.M.Spirv.Sets)
    Taken.insert(identifier(Set.Name));
  for (const Routine &F : P.Functions) {
    std::string Name = identifier(F.Name);
    for (unsigned Count = 2;
         F.Is != Routine::Interpreted && !Taken.insert(Name).second; ++Count)
      Name = F.Name + "_" + utostr(Count);
    Names.push_back(Name);
  }
}

void CheckerPrinter::markUsed(const Node &N) {
  const bool IsCheck =
      is_contained({Action::Check, Action::Require, Action::Need}, N.Does);
  for (const Node &Arg : ArrayRef(N.Args).take_front(IsCheck ? 1 : SIZE_MAX))
    markUsed(Arg);
  if ((N.Does != Action::Call && N.Does != Action::Recall) ||
      IsUsed[N.Immediate])
    return;
  IsUsed[N.Immediate] = true;
  markUsed(P.Functions[N.Immediate].Body);
  markUsed(P.Functions[N.Immediate].OnCycle);
}

static bool onlySkips(const Node &N) {
  if (N.Does == Action::If)
    return N.Args[0].Does == Action::Strict && onlySkips(N.Args[1]);
  return N.Does == Action::Skip ||
         (N.Does == Action::All && all_of(N.Args, onlySkips));
}

void CheckerPrinter::statements(raw_ostream &OS, const Node &N, unsigned Indent,
                                bool IsLast) const {
  auto Line = [&](const Twine &Text) { OS.indent(Indent) << Text << '\n'; };
  auto Unless = [&](const std::string &Fault) {
    Line("if (" + Fault + ") return false;");
  };
  auto Opposite = [&](const Node &Test) {
    return Test.Does == Action::Not ? Nodes.value(Test.Args[0])
                                    : "!" + Nodes.value(Test);
  };
  switch (N.Does) {
  case Action::All:
  case Action::Both:
  case Action::Run:
    for (const Node &Step : N.Args)
      statements(OS, Step, Indent, IsLast && &Step == &N.Args.back());
    return;
  case Action::Subject:
    return statements(OS, N.Args[1], Indent, IsLast);
  case Action::Let:
    if (!IsLast)
      Line("{");
    if (reads(N.Args[1], N.Name))
      Line(formatv("{0}const {1} {2} = {3};", IsLast ? "" : "  ",
                   cppType(N.Args[0].Result), cppVariable(N.Name),
                   Nodes.value(N.Args[0])));
    statements(OS, N.Args[1], Indent + (IsLast ? 0 : 2));
    if (!IsLast)
      Line("}");
    return;
  case Action::If:
    Line("if (" + Nodes.value(N.Args[0]) + ") {");
    statements(OS, N.Args[1], Indent + 2);
    if (onlySkips(N.Args[2]))
      return Line("} else if (rule::HearsSkips<Sink>) { return false; }");
    if (!N.Args[2].isTrue()) {
      Line("} else {");
      statements(OS, N.Args[2], Indent + 2);
    }
    return Line("}");
  case Action::Loop: {
    std::string Body = "\n";
    raw_string_ostream Inner(Body);
    Inner.indent(Indent + 2) << "const rule::ListScope Lists(Mem);\n";
    statements(Inner, N.Args[1], Indent + 2);
    Inner.indent(Indent + 2) << "return true;";
    return Unless("!" + Nodes.every(N.Args[0], NodePrinter::lambda(N, Body)));
  }
  case Action::Check:
  case Action::Require:
    Line("// " + P.Rules[N.Immediate].Of->Id);
    return Unless(Opposite(N.Args[0]));
  case Action::Need:
    Line("// " + P.Rules[N.Immediate].Of->Id);
    return Unless(formatv("!meets(Out, program::Rules, {0}) && {1}",
                          P.Rules[N.Immediate].Requirement,
                          Nodes.value(N.Args[0])));
  case Action::Flag:
    return Line("Out.fact(int64_t(" + Nodes.value(N.Args[0]) + "));");
  case Action::Number:
    if (!N.isTrue())
      Line("return false; // Left to the interpreter.");
    return;
  default:
    Unless(Opposite(N));
  }
}

void CheckerPrinter::printSwitch(raw_ostream &OS, const Node &N) const {
  auto Returned = [&](const Node &Value) {
    return "      return " +
           (N.Result.Is == ExprType::List ? Nodes.every(Value, "Visit")
                                          : Nodes.value(Value)) +
           ";\n";
  };
  if (N.Args.size() == 3 && N.Args[2].Args[0].isTrue() &&
      N.Args[1].Does == Action::Number && !N.Args[1].isTrue()) {
    OS << "    return "
       << Nodes.isAmong(N.Args[0], ArrayRef(N.Args[2].Args).drop_front())
       << ";\n";
    return;
  }
  OS << "    switch (uint32_t(" << Nodes.value(N.Args[0]) << ")) {\n";
  for (const Node &Row : drop_begin(N.Args, 2)) {
    for (const Node &Key : drop_begin(Row.Args))
      OS << "    case uint32_t(" << Nodes.value(Key) << "):\n";
    OS << Returned(Row.Args[0]);
  }
  OS << "    default:\n" << Returned(N.Args[1]) << "    }\n";
}

void CheckerPrinter::printCached(raw_ostream &OS, size_t Row) const {
  const Routine &F = P.Functions[Row];
  std::vector<std::string> Params;
  std::vector<std::string> Packed;
  std::vector<std::string> Unpacked;
  for (const auto [I, Param] : enumerate(F.Params)) {
    const std::string Name = cppVariable(Param.Name);
    Params.push_back("[[maybe_unused]] " + cppType(Param.Takes) + " " + Name);
    Packed.push_back("Q.pack(" + Name + ")");
    Unpacked.push_back(formatv(", Self.Q.template unpack<{0}>(Call.Args[{1}])",
                               cppType(Param.Takes), I));
  }
  const std::string Type = cppType(F.Result);
  std::vector<std::string> Given;
  for (const Parameter &Param : F.Params)
    Given.push_back(cppVariable(Param.Name));
  OS << formatv(R"(  {0} {1}({2}) {{
    const rule::Cell *Found = Mem.peek<{3}>({{{4}, {5}, {{{6}}});
    return Q.template unpack<{0}>(Found ? *Found : recall_{1}({8}));
  }
  [[gnu::noinline]] rule::Cell recall_{1}({2}) {{
    return Mem.recall({{{4}, {5}, {{{6}}}, this, [](void *Context, [[maybe_unused]] const rule::Key &Call, bool IsCycle) {{
      Checker &Self = *static_cast<Checker *>(Context);
      return Self.Q.pack(Self.work_{1}(IsCycle{7}));
    });
  }
)",
                Type, Names[Row], join(Params, ", "), Params.size(), Row + 1,
                F.Result.Is == ExprType::List, join(Packed, ", "),
                join(Unpacked, ""), join(Given, ", "));
  Params.insert(Params.begin(), "bool IsCycle");
  OS << formatv("  {0} work_{1}({2}) {{\n    if (IsCycle) return {3};\n"
                "    return {4};\n  }\n\n",
                Type, Names[Row], join(Params, ", "), Nodes.value(F.OnCycle),
                Nodes.value(F.Body));
}

/// Prints all but the function's name, and what comes before it.
void CheckerPrinter::printFunction(raw_ostream &OS, size_t Row) const {
  const Routine &F = P.Functions[Row];
  const bool GivesList = F.Result.Is == ExprType::List;
  std::vector<std::string> Params;
  for (const Parameter &Param : F.Params)
    Params.push_back(cppParameter(Param.Takes, Param.Name, bodyOf(Row)));
  if (GivesList)
    Params.emplace_back("const Test &Visit");
  OS << '(' << join(Params, ", ") << ") {\n";
  if (F.Is == Routine::Statement) {
    statements(OS, bodyOf(Row), 4);
    OS << "    return true;\n";
  } else if (F.Body.Does == Action::Switch) {
    printSwitch(OS, F.Body);
  } else {
    OS << "    return "
       << (GivesList ? Nodes.every(F.Body, "Visit") : Nodes.value(F.Body))
       << ";\n";
  }
  OS << "  }\n\n";
}

static std::string withoutComments(StringRef Code) {
  std::string Bare;
  for (const StringRef Line : split(Code, '\n'))
    if (!Line.ltrim().starts_with("//"))
      Bare += Line;
  return Bare;
}

void CheckerPrinter::open(StringRef FactsNamespace) {
  E.OS << formatv(R"(namespace detail::checks {{

namespace rule = ::opsmith::detail::rule;
using namespace ::opsmith::detail::rule;

template <typename Query, typename Sink> struct Checker {{
  using Ref = typename Query::Ref;
{0}  const {1}::QueryFacts<Query> Q;
  Sink &Out;
  rule::Memory &Mem;
  /// The routines on a module that have something to report.
  ::opsmith::detail::SmallVector<uint32_t, 8> Suspects{{};

)",
                  P.Of == Ir::Dxil ? "  using Op = OpCode;\n" : "",
                  FactsNamespace);
  // A routine that checks rules comes after those that it calls, and so has
  // their last names.
  StringMap<size_t> Printed;
  for (const auto [Row, F] : enumerate(P.Functions)) {
    if (!IsUsed[Row])
      continue;
    if (F.Is == Routine::Cached) {
      printCached(E.OS, Row);
      continue;
    }
    std::string Code;
    raw_string_ostream OS(Code);
    printFunction(OS, Row);
    if (F.Is == Routine::Statement) {
      const size_t First =
          Printed.try_emplace(withoutComments(Code), Row).first->second;
      Names[Row] = Names[First];
      if (First != Row)
        continue;
    }
    // Inlined, these would make each case of a switch pay for the largest.
    E.OS << (F.Is == Routine::Statement && !F.IsSeldom ? "  [[gnu::noinline]] "
                                                       : "  ")
         << (F.Result.Is == ExprType::List ? "template <typename Test> bool"
                                           : cppType(F.Result))
         << ' ' << Names[Row] << Code;
  }
}

} // namespace opsmith::tblgen
