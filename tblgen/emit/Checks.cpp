//===- Checks.cpp - Statements that the verifiers of both worlds print ----===//

#include "emit/Checks.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

void collectNames(const Expr &E, NameSet &Names) {
  if (E.Is == Expr::Variable)
    Names.insert(E.Name);
  for (const Expr &Arg : E.Args)
    collectNames(Arg, Names);
}

void addDependencies(const Checks &C, NameSet &Used) {
  for (const Derived &D : reverse(C.Values))
    if (Used.count(D.Name))
      collectNames(D.Value, Used);
}

void printOperands(raw_ostream &OS, const Checks &C, const NameSet &Used,
                   StringRef Base) {
  if (Used.count("result") &&
      none_of(C.Operands, [](auto &B) { return B.Name == "result"; }) &&
      Base.empty())
    OS << "    [[maybe_unused]] const Ref result = self;\n";
  for (const Binding &B : C.Operands) {
    if (!Used.count(B.Name))
      continue;
    OS << formatv("    [[maybe_unused]] const unsigned {0} = {1}{2};\n",
                  cppPosition(B.Name), Base, B.Position);
    if (B.Count != Quantifier::Repeated)
      OS << formatv("    [[maybe_unused]] const {0} {1} = {2};\n",
                    cppType(B.Is), cppVariable(B.Name),
                    cppOperand(B.Is, "self", cppPosition(B.Name)));
  }
}

void printDerived(raw_ostream &OS, const Checks &C, const NameSet &Used) {
  for (const Derived &D : C.Values)
    if (Used.count(D.Name))
      OS << formatv("    const {0} {1} = {2};\n", cppType(D.Value.Result),
                    cppVariable(D.Name), cppExpr(D.Value));
}

/// The first operand that \p E reads, directly or through a derived value.
static const Binding *firstOperand(const Expr &E, const Checks &C) {
  if (E.Is == Expr::Variable) {
    for (const Binding &B : C.Operands)
      if (B.Name == E.Name)
        return &B;
    for (const Derived &D : C.Values)
      if (D.Name == E.Name)
        return firstOperand(D.Value, C);
  }
  for (const Expr &Arg : E.Args)
    if (const Binding *Found = firstOperand(Arg, C))
      return Found;
  return nullptr;
}

std::string blameOf(const Rule &R, const Checks &C, StringRef Otherwise) {
  const Binding *About = firstOperand(R.Condition, C);
  return About ? "int(" + cppPosition(About->Name) + ")" : Otherwise.str();
}

void printRule(raw_ostream &OS, const Rule &R, ArrayRef<Derived> Values,
               StringRef Blame, StringRef Guard, StringRef Then) {
  std::string Info =
      formatv("{{{0},\n          {1},\n          {2}, {3}}", literal(R.Id),
              literal(R.Text), literal(R.Vuid), Blame);
  OS << formatv("    // {0}\n    if ({1}{2}{3}{4}", R.Id,
                R.Strict ? "Q.strict() && " : "", Guard, R.IsNeed ? "" : "!",
                cppExpr(R.Condition));
  if (R.IsNeed) {
    std::vector<std::string> AnyOf;
    for (const Case *C : R.AnyOf)
      AnyOf.push_back("uint32_t(" + qualified(*C) + ")");
    OS << formatv(
        " &&\n        Out.need({0},\n          {{{{{1}}, {2}, {3:x}})) {{\n",
        Info, join(AnyOf, ", "), literal(R.Extension), R.Version);
  } else {
    OS << ") {\n      Out.fail(" << Info << ");\n";
  }
  for (const std::string &Note : cppFindings(R.Condition, Values))
    OS << "      " << Note << '\n';
  OS << Then << "    }\n";
}

void collectCallees(const Expr &E, std::set<const Function *> &Callees) {
  for (const Expr &Arg : E.Args)
    collectCallees(Arg, Callees);
  if (E.Is != Expr::Call || !Callees.insert(E.Callee).second)
    return;
  collectCallees(E.Callee->Body, Callees);
  for (const TableRow &Row : E.Callee->Rows)
    collectCallees(Row.Value, Callees);
}

static constexpr StringRef SpirvHelpers =
    R"(  uint32_t enumAt(Ref Inst, unsigned At) const {
    return At < Q.size(Inst) ? Q.word(Inst, At)
                             : ::opsmith::spirv::detail::NoEnumerant;
  }

  template <typename Test>
  bool everyOperand(Ref Inst, unsigned At, Test Holds) const {
    for (; At < Q.size(Inst); ++At)
      if (!Holds(Q.ref(Inst, At)))
        return false;
    return true;
  }

)";

void openChecker(const Emission &E, World For,
                 std::optional<ArrayRef<const Expr *>> Roots) {
  std::set<const Function *> Callees;
  for (const Expr *Root : Roots.value_or(ArrayRef<const Expr *>()))
    collectCallees(*Root, Callees);
  E.OS << R"(namespace detail::checks {

using namespace ::opsmith::detail::rule;

template <typename Query, typename Sink> struct Checker {
  using Ref = typename Query::Ref;
)" << (For == World::Dxil ? "  using Op = OpCode;\n" : "")
       << R"(  const Query &Q;
  Sink &Out;
  mutable unsigned Calls = 0;

)";
  for (const Function &F : E.M.Functions)
    if (F.Is != Function::Native &&
        (Roots ? Callees.count(&F) : F.Of == For || F.Of == World::Any))
      printFunction(E.OS, F);
  if (For == World::Spirv)
    E.OS << SpirvHelpers;
}

} // namespace opsmith::tblgen
