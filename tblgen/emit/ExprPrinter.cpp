//===- ExprPrinter.cpp - The rule language as C++ -------------------------===//

#include "emit/ExprPrinter.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

std::string cppType(Sort S) {
  switch (S.Is) {
  case Sort::Bool:
    return "bool";
  case Sort::Int:
    return "int64_t";
  case Sort::Opcode:
    return "Op";
  case Sort::Enum:
    return identifier(S.Of->Name);
  default:
    return "Ref";
  }
}

std::string cppVariable(StringRef Name) {
  // Records' names are capitalised, and a variable must not hide one.
  return identifier(isUpper(Name.front()) ? "v" + Name.str() : Name.str());
}

std::string cppPosition(StringRef Name) { return "At_" + Name.str(); }

std::string cppOperand(Sort S, StringRef Inst, StringRef Position) {
  if (S.isId())
    return formatv("Q.ref({0}, {1})", Inst, Position);
  if (S.Is == Sort::Enum && !S.Of->IsMask)
    return formatv("{0}(enumAt({1}, {2}))", cppType(S), Inst, Position);
  return formatv("{0}(Q.word({1}, {2}))", cppType(S), Inst, Position);
}

std::string cppEvery(const Expr &List, StringRef Name, StringRef Body) {
  std::string Over = cppExpr(List.Args[0]);
  if (calls(List, Builtin::Each))
    Over = "everyOperand(self, " + cppPosition(List.Args[0].Name);
  else if (calls(List, Builtin::Range))
    Over = "everyNumber(" + Over + ", " + cppExpr(List.Args[1]);
  else if (calls(List, Builtin::CallsTo))
    Over = "Q.everyCall(uint32_t(" + Over + ")";
  else
    Over =
        (calls(List, Builtin::Users) ? "Q.everyUser(" : "Q.everyEntryPoint(") +
        Over;
  return formatv("{0}, [&]([[maybe_unused]] {1} {2}) {{ {3} })", Over,
                 cppType(elementOf(List)), cppVariable(Name), Body);
}

static std::string cppIsCase(const Kind &K, StringRef Value) {
  uint32_t Bits = 0;
  std::string Cases;
  for (const Case *C : K.Cases) {
    Bits |= C->Value;
    Cases += ", " + qualified(*C);
  }
  if (K.IsMask)
    return formatv("!(uint32_t({0}) & {1:x}u)", Value, ~Bits);
  return formatv("isAmong({0}{1})", Value, Cases);
}

static std::string cppBuiltin(const Expr &E, ArrayRef<std::string> A) {
  auto Joined = [&](StringRef Operator, StringRef Empty) {
    if (A.size() < 2)
      return A.empty() ? Empty.str() : A[0];
    return "(" + join(A, Operator) + ")";
  };
  auto Call = [&](StringRef Name) {
    return formatv("{0}({1})", Name, join(A, ", ")).str();
  };
  // Indices are words of one instruction, so narrowing loses none in range.
  auto At = [&](StringRef Member) {
    return formatv("Q.{0}({1}, unsigned({2}))", Member, A[0], A[1]).str();
  };
  switch (E.Callee->Which) {
  case Builtin::All:
    return Joined(" && ", "true");
  case Builtin::Any:
    return Joined(" || ", "false");
  case Builtin::Count:
  case Builtin::Sum:
    return Call("sum");
  case Builtin::Product:
    return Call("product");
  case Builtin::Quotient:
    return Call("quotient");
  case Builtin::IsCase:
    return cppIsCase(*E.Args[0].Result.Of, A[0]);
  case Builtin::Is:
    return Call("isAmong");
  case Builtin::IsNot:
    return "!" + Call("isAmong");
  case Builtin::Has:
    return Call("has");
  case Builtin::Not:
    return "!" + A[0];
  case Builtin::Implies:
    return formatv("(!{0} || {1})", A[0], A[1]);
  case Builtin::If:
    return formatv("({0} ? {1} : {2})", A[0], A[1], A[2]);
  case Builtin::AtLeast:
    return Joined(" >= ", "");
  case Builtin::AtMost:
    return Joined(" <= ", "");
  case Builtin::Every:
    return cppEvery(E.Args[0], E.Name, "return " + A[1] + ";");
  case Builtin::Some:
    return "!" + cppEvery(E.Args[0], E.Name, "return !" + A[1] + ";");
  case Builtin::Present:
    return formatv("(Q.size(self) > {0})", cppPosition(E.Args[0].Name));
  case Builtin::Fold:
    return formatv(
        "[&] {{ {0} {1} = {2}; {3}; return {1}; }()", cppType(E.Result),
        cppVariable(E.SoFar), A[1],
        cppEvery(E.Args[0], E.Name,
                 cppVariable(E.SoFar) + " = " + A[2] + "; return true;"));
  case Builtin::BitAnd:
    return Joined(" & ", "");
  case Builtin::ModuleModel:
    return Call("Q.memoryModel");
  case Builtin::HasExtension:
    return Call("Q.hasExtension");
  case Builtin::Declared:
    return formatv("Out.declared(uint32_t({0}), {1})", A[0], A[1]);
  case Builtin::Range:
  case Builtin::Each:
  case Builtin::Users:
  case Builtin::EntryPoints:
  case Builtin::CallsTo:
    return ""; // A list is spelled by the quantifier over it.
  case Builtin::TypeOf:
    return Call("Q.type");
  case Builtin::Exists:
    return formatv("!({0} == Ref())", A[0]);
  case Builtin::OpcodeOf:
    return "Op(" + Call("Q.opcode") + ")";
  case Builtin::OperandCount:
    return "int64_t(" + Call("Q.size") + ")";
  case Builtin::TypeAt:
  case Builtin::ValueAt:
    return At("ref");
  case Builtin::WordAt:
    return "int64_t(" + At("word") + ")";
  case Builtin::BlockOf:
    return Call("Q.block");
  case Builtin::Precedes:
    return Call("Q.precedes");
  case Builtin::HasDecoration:
    return formatv("Q.hasDecoration({0}, uint32_t({1}))", A[0], A[1]);
  case Builtin::HasMode:
    return formatv("Q.hasMode({0}, uint32_t({1}))", A[0], A[1]);
  case Builtin::TargetApi:
    return "Api(Q.api())";
  case Builtin::TargetAtLeast:
    return "(Q.apiVersion() >= " + Call("version") + ")";
  case Builtin::VersionAtLeast:
    return "(Q.version() >= " + Call("version") + ")";
  case Builtin::Declares:
    return formatv("Q.declares(uint32_t({0}))", A[0]);
  default:
    return cppType(E.Result) + "(" + Call("Q." + functionName(E.Callee->Name)) +
           ")";
  }
}

std::string cppExpr(const Expr &E) {
  std::vector<std::string> Args;
  for (const Expr &Arg : E.Args)
    Args.push_back(cppExpr(Arg));
  switch (E.Is) {
  case Expr::Number:
    if (E.Result.Is == Sort::Bool)
      return E.Value ? "true" : "false";
    return E.Value == INT64_MIN ? "INT64_MIN" : std::to_string(E.Value);
  case Expr::String:
    return literal(E.Name);
  case Expr::CaseName:
    return qualified(*E.Enumerant);
  case Expr::OpcodeName:
    return E.Inst ? qualified(*E.Inst) : "Op::" + identifier(E.Name);
  case Expr::Variable:
    return cppVariable(E.Name);
  case Expr::Convert:
    return formatv("{0}({1})", cppType(E.Result), Args[0]);
  case Expr::Call:
    break;
  }
  if (E.Callee->Is == Function::Native)
    return cppBuiltin(E, Args);
  return formatv("{0}({1})", identifier(E.Callee->Name), join(Args, ", "));
}

static void
printSwitch(raw_ostream &OS, StringRef Subject,
            ArrayRef<std::pair<std::vector<std::string>, std::string>> Arms) {
  OS << "    switch (" << Subject << ") {\n";
  for (const auto &[Labels, Value] : Arms) {
    for (const std::string &Label : Labels)
      OS << "    case " << Label << ":\n";
    OS << (Labels.empty() ? "    default:\n" : "") << "      return " << Value
       << ";\n";
  }
  OS << "    }\n";
}

static void printBody(raw_ostream &OS, const Function &F) {
  std::string It = F.Params.empty() ? "" : cppVariable(F.Params[0].Name);
  std::vector<std::pair<std::vector<std::string>, std::string>> Arms;
  if (F.GiveUp)
    OS << formatv("    if (++Calls > MostCalls)\n      return {0};\n",
                  *F.GiveUp);
  if (F.Is == Function::Define) {
    OS << "    return " << cppExpr(F.Body) << ";\n";
  } else if (F.Is == Function::Field) {
    OS << formatv("    return {0};\n",
                  cppOperand(F.Result,
                             formatv("Op(Q.opcode({0})) == {1} ? {0} : Ref()",
                                     It, qualified(*F.Members[0]))
                                 .str(),
                             utostr(F.Position)));
  } else if (F.Is == Function::Table) {
    for (const TableRow &Row : F.Rows) {
      Arms.push_back({{}, cppExpr(Row.Value)});
      for (const Case *Key : Row.Keys)
        Arms.back().first.push_back(qualified(*Key));
    }
    printSwitch(OS, It, Arms);
  } else {
    for (const Instruction *Member : F.Members) {
      Arms.resize(1, {{}, "true"});
      Arms[0].first.push_back(qualified(*Member));
    }
    Arms.push_back({{}, "false"});
    printSwitch(OS, "Op(Q.opcode(" + It + "))", Arms);
  }
}

void printFunction(raw_ostream &OS, const Function &F) {
  std::vector<std::string> Params;
  for (const Parameter &P : F.Params)
    Params.push_back("[[maybe_unused]] " + cppType(P.Takes) + " " +
                     cppVariable(P.Name));
  OS << formatv("  {0} {1}({2}) const {{\n", cppType(F.Result),
                identifier(F.Name), join(Params, ", "));
  printBody(OS, F);
  OS << "  }\n\n";
}

} // namespace opsmith::tblgen
