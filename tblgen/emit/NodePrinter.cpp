//===- NodePrinter.cpp - The program's expressions as C++ -----------------===//

#include "emit/NodePrinter.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

std::string cppType(ExprType S) {
  switch (S.Is) {
  case ExprType::Bool:
    return "bool";
  case ExprType::Opcode:
    return "Op";
  case ExprType::Enum:
    return identifier(S.Of->Name);
  case ExprType::List:
    return "rule::List";
  case ExprType::Text:
    return "rule::Text";
  default:
    return S.isId() ? "Ref" : "int64_t";
  }
}

std::string cppVariable(StringRef Name) {
  static constexpr StringRef Taken =
      " atMost below bitAnd bitOr difference extended greatest isIn least "
      "meets suspect "
      "quotient remainderOf rule shiftLeft shiftRight major minor stdin stdout "
      "stderr uint64_t ";
  // Records' names are capitalised, and a variable must not hide one.
  if (Name.front() == '_' || isUpper(Name.front()))
    return "v" + Name.str();
  return identifier(Name) +
         (Taken.contains((" " + Name + " ").str()) ? "_" : "");
}

bool reads(const Node &N, StringRef Name) {
  ArrayRef<Node> Args = N.Args;
  if (N.Does == Action::Local)
    return N.Name == Name;
  // A rule's operand and its notes are the interpreter's.
  if (is_contained({Action::Check, Action::Require, Action::Need}, N.Does))
    Args = Args.take_front();
  else if (N.Does == Action::Subject ||
           (N.Does == Action::Let && !reads(Args[1], N.Name)))
    Args = Args.drop_front();
  return any_of(Args, [&](const Node &Arg) { return reads(Arg, Name); });
}

std::string cppParameter(ExprType Is, StringRef Name, const Node &User) {
  return (reads(User, Name) ? "" : "[[maybe_unused]] ") + cppType(Is) + " " +
         cppVariable(Name);
}

static std::string cppNumber(const Node &N) {
  if (N.Enumerant)
    return qualified(*N.Enumerant);
  if (N.Inst && N.Inst->Set)
    return formatv("extended<Op>({0}, {1})", N.Inst->Set->Index,
                   qualified(*N.Inst));
  if (N.Inst)
    return qualified(*N.Inst);
  if (!N.Name.empty())
    return "Op::" + identifier(N.Name);
  if (N.Result.Is == ExprType::Bool)
    return N.Immediate ? "true" : "false";
  if (N.Result.Is == ExprType::Int)
    return N.Immediate == INT64_MIN ? "INT64_MIN" : itostr(N.Immediate);
  return cppType(N.Result) +
         (N.Immediate ? formatv("({0:x})", N.Immediate).str() : "()");
}

std::vector<std::string> NodePrinter::values(ArrayRef<Node> All) const {
  std::vector<std::string> Texts;
  for (const Node &N : All)
    Texts.push_back(value(N));
  return Texts;
}

std::string NodePrinter::call(StringRef Name, ArrayRef<Node> Args) const {
  return (Name + "(" + join(values(Args), ", ") + ")").str();
}

static bool isEnumerated(ExprType S) {
  return S.Is == ExprType::Enum || S.Is == ExprType::Opcode;
}

std::string NodePrinter::fact(const Node &N, const std::string &Test) const {
  std::vector<std::string> Args;
  for (const Node &Arg : N.Args) {
    if (Arg.Does == Action::String)
      Args.push_back(literal(Arg.Name));
    else if (Arg.Result.Is == ExprType::Text)
      Args.push_back(call("Mem.chars", Arg));
    else
      Args.push_back(call(isEnumerated(Arg.Result) ? "uint32_t" : "", Arg));
    if (StringRef(Args.back()).starts_with("("))
      Args.back() = value(Arg);
  }
  if (isEnumerated(N.Result.element()))
    Args.push_back(formatv("[&](uint32_t Raw) {{ return ({0})({1}(Raw)); }",
                           Test, cppType(N.Result.element())));
  else if (!Test.empty())
    Args.push_back(Test);
  const std::string Call =
      "Q." + factName(*P.Facts[N.Immediate]) + "(" + join(Args, ", ") + ")";
  return isEnumerated(N.Result) ? cppType(N.Result) + "(" + Call + ")" : Call;
}

std::string NodePrinter::lambda(const Node &N, const std::string &Statements) {
  return "[&](" +
         cppParameter(N.Args[0].Result.element(), N.Name,
                      N.Args[N.Does == Action::Fold ? 2 : 1]) +
         ") {" + (StringRef(Statements).starts_with("\n") ? "" : " ") +
         Statements + " }";
}

std::string NodePrinter::every(const Node &List,
                               const std::string &Test) const {
  ArrayRef<Node> Args = List.Args;
  auto Each = [&](const std::string &Holds) {
    return every(Args[0], lambda(List, "return " + Holds + ";"));
  };
  // A test that is used twice is printed once.
  auto Shared = [&](const std::string &Holds) {
    return "[&](const auto &Visit) { return " + Holds + "; }(" + Test + ")";
  };
  std::vector<std::string> Parts;
  switch (List.Does) {
  case Action::FactList:
    return fact(List, Test);
  case Action::Range:
    return "everyNumber(" + join(values(Args), ", ") + ", " + Test + ")";
  case Action::Items:
  case Action::Concat:
    for (const Node &Arg : Args)
      Parts.push_back(List.Does == Action::Items ? call("Visit", Arg)
                                                 : every(Arg, "Visit"));
    return Parts.empty() ? "((void)(" + Test + "), true)"
                         : Shared(join(Parts, " && "));
  case Action::If:
    return Shared(value(Args[0]) + " ? " + every(Args[1], "Visit") + " : " +
                  every(Args[2], "Visit"));
  case Action::Filter:
    return every(Args[0],
                 formatv("[&]({0} {1}) {{ return !{2} || ({3})({1}); }",
                         cppType(Args[0].Result.element()),
                         cppVariable(List.Name), value(Args[1]), Test));
  case Action::Map:
    return Each(call("(" + Test + ")", Args[1]));
  case Action::FlatMap:
    return Each(every(Args[1], Test));
  case Action::Let:
    return formatv("[&] {{ const {0} {1} = {2}; return {3}; }()",
                   cppType(Args[0].Result), cppVariable(List.Name),
                   value(Args[0]), every(Args[1], Test));
  case Action::Call:
    Parts = values(Args);
    Parts.push_back(Test);
    return Names[List.Immediate] + "(" + join(Parts, ", ") + ")";
  default:
    return formatv("Q.template everyStored<{0}>({1}, {2})",
                   cppType(List.Result.element()), value(List), Test);
  }
}

std::string NodePrinter::stored(const Node &List) const {
  if (List.Does == Action::Items && List.Args.empty())
    return "rule::List()";
  return "Q.stored({Mem.open(), " + every(List, "Q.adder()") + "})";
}

/// A node that binds a name, and gives no list that is only run over.
std::string NodePrinter::bound(const Node &N) const {
  const std::string Type = cppType(N.Result);
  const std::string Name = cppVariable(N.Name);
  const Node &First = N.Args[0];
  switch (N.Does) {
  case Action::Let:
    return formatv("[&]() -> {0} {{ const {1} {2} = {3}; return {4}; }()", Type,
                   cppType(First.Result), Name, value(First), value(N.Args[1]));
  case Action::Every:
    return every(First, lambda(N, "return " + value(N.Args[1]) + ";"));
  case Action::Fold:
    return formatv(
        "[&] {{ {0} {1} = {2}; {3}; return {1}; }()", Type,
        cppVariable(N.SoFar), value(N.Args[1]),
        "(void)" +
            every(First, lambda(N, cppVariable(N.SoFar) + " = " +
                                       value(N.Args[2]) + "; return true;")));
  case Action::Find:
    return formatv(
        "[&] {{ {0} Found = {1}; (void){2}; return Found; }()", Type,
        value(N.Args[2]),
        every(First, formatv("[&]({0} {1}) {{ return !{2} || (Found = {1}, "
                             "false); }",
                             Type, Name, value(N.Args[1]))));
  default:
    return formatv(
        "Mem.closure({0}, [&](rule::Cell Next) {{ [[maybe_unused]] "
        "const auto {1} = Q.template unpack<{2}>(Next); (void){3}; })",
        value(First), Name, cppType(N.Result.element()),
        every(N.Args[1], "Q.adder()"));
  }
}

std::string NodePrinter::logic(const Node &N) const {
  const std::vector<std::string> A = values(N.Args);
  switch (N.Does) {
  case Action::All:
    return "(" + join(A, " && ") + ")";
  case Action::Any:
    return "(" + join(A, " || ") + ")";
  case Action::Not:
    return "!" + A[0];
  case Action::If:
    return formatv("({0} ? {1} : {2})", A[0], A[1], A[2]);
  default:
    break;
  }
  std::string SoFar = A[0];
  for (const std::string &Next : drop_begin(A))
    SoFar = formatv("{0}({1}, {2})",
                    N.Does == Action::Min ? "least" : "greatest", SoFar, Next);
  return SoFar;
}

std::string NodePrinter::isAmong(const Node &Value,
                                 ArrayRef<Node> Choices) const {
  auto AreAll = [&](Action Does) {
    return all_of(Choices, [&](const Node &N) { return N.Does == Does; });
  };
  if (!Choices.empty() && AreAll(Action::String))
    return formatv(
        "Mem.spells({0}, {{{1}})", value(Value),
        join(map_range(Choices, [](const Node &N) { return literal(N.Name); }),
             ", "));
  // Fewer comparisons than this are as quick as a table.
  constexpr size_t Many = 4;
  const std::string Listed = join(values(Choices), ", ");
  if (Choices.size() >= Many && isEnumerated(Value.Result) &&
      AreAll(Action::Number))
    return formatv("isIn<{0}>({1})", Listed, value(Value));
  return formatv("isAmong({0}{1}{2})", value(Value), Listed.empty() ? "" : ", ",
                 Listed);
}

/// The C++ function that takes the arguments of \p Does as they are.
static StringRef functionOf(Action Does) {
  static constexpr std::pair<Action, StringRef> Functions[] = {
      {Action::Has, "has"},
      {Action::Sum, "sum"},
      {Action::Product, "product"},
      {Action::Difference, "difference"},
      {Action::Quotient, "quotient"},
      {Action::Remainder, "remainderOf"},
      {Action::BitAnd, "bitAnd"},
      {Action::BitOr, "bitOr"},
      {Action::ShiftLeft, "shiftLeft"},
      {Action::ShiftRight, "shiftRight"},
      {Action::AtMost, "atMost"},
      {Action::Below, "below"},
      {Action::Cast, "Q.pack"},
      {Action::Length, "Mem.length"},
      {Action::Distinct, "Mem.distinct"},
      {Action::Without, "Mem.without"},
      {Action::SortBy, "Mem.sortBy"},
      {Action::Overlapping, "Mem.overlapping"},
      {Action::Repeats, "Mem.repeats"},
      {Action::StartsWith, "Mem.startsWith"},
      {Action::Characters, "Mem.characters"},
      {Action::Join, "Mem.join"},
      {Action::Decimal, "Mem.decimal"},
      {Action::Strict, "Q.isStrict"}};
  const auto *Found =
      find_if(Functions, [&](const auto &Row) { return Row.first == Does; });
  return Found == std::end(Functions) ? "" : Found->second;
}

std::string NodePrinter::value(const Node &N) const {
  switch (N.Does) {
  case Action::Number:
    return cppNumber(N);
  case Action::String:
    return "Mem.text(" + literal(N.Name) + ")";
  case Action::Local:
    return cppVariable(N.Name);
  case Action::Fact:
    return fact(N);
  case Action::Call:
    return N.Result.Is == ExprType::List ? stored(N)
                                         : call(Names[N.Immediate], N.Args);
  case Action::Recall:
    return call(Names[N.Immediate], N.Args);
  case Action::Is:
    return isAmong(N.Args[0], ArrayRef(N.Args).drop_front());
  case Action::StartsWith:
    if (N.Args[1].Does != Action::String)
      break;
    return formatv("Mem.startsWith({0}, {1})", value(N.Args[0]),
                   literal(N.Args[1].Name));
  case Action::Narrow:
    return call(cppType(N.Result), N.Args);
  case Action::At:
    return formatv("Q.template unpack<{0}>({1})", cppType(N.Result),
                   call("Mem.at", N.Args));
  case Action::SortBy:
  case Action::Overlapping:
  case Action::Repeats:
    return call(functionOf(N.Does),
                {N.Args[0], {Action::Number, {ExprType::Int}, N.Immediate}});
  case Action::Provides:
    return formatv("Q.provides({0:x})", uint64_t(N.Args[0].Immediate));
  case Action::Let:
  case Action::Every:
  case Action::Fold:
  case Action::Find:
  case Action::Closure:
    return bound(N);
  default:
    break;
  }
  if (N.Does >= Action::FactList && N.Does < Action::Every)
    return stored(N);
  const StringRef Function = functionOf(N.Does);
  return Function.empty() ? logic(N) : call(Function, N.Args);
}

} // namespace opsmith::tblgen
