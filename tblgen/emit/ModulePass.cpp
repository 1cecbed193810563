//===- ModulePass.cpp - The rules on a whole module, with shared loops ----===//

#include "emit/ModulePass.h"

using namespace llvm;

namespace opsmith::tblgen {

ModulePass::ModulePass(CheckerPrinter &Printer, ArrayRef<size_t> Rows)
    : Printer(Printer) {
  for (const size_t Row : Rows)
    add(Root, Printer.bodyOf(Row), Row);
  takeShared(Root, false);
}

void ModulePass::add(Step &After, const Node &Rest, size_t Row) const {
  if (Rest.Does == Action::Let && !reads(Rest.Args[1], Rest.Name))
    return add(After, Rest.Args[1], Row);
  const bool IsTest = Rest.Does == Action::If && Rest.Args[2].isTrue();
  if (!IsTest && Rest.Does != Action::Loop && Rest.Does != Action::Let) {
    After.Next.push_back({&Rest, Row, "", {}, 1});
    return;
  }
  const std::string Key = formatv("{0} {1} {2}", unsigned(Rest.Does), Rest.Name,
                                  Printer.nodes().value(Rest.Args[0]));
  auto Same = find_if(After.Next, [&](const Step &S) { return S.Key == Key; });
  Step &Own = Same == After.Next.end()
                  ? After.Next.emplace_back(Step{&Rest, Row, Key})
                  : *Same;
  ++Own.Routines;
  add(Own, Rest.Args[1], Row);
}

void ModulePass::takeShared(const Step &From, bool IsBound) const {
  for (const Step &Own : From.Next) {
    if (Own.Routines > 1)
      takeShared(Own, IsBound || Own.Head->Does != Action::If);
    else if (IsBound)
      Printer.leaveOut(Own.Row);
  }
}

void ModulePass::printStep(raw_ostream &OS, const Step &Own,
                           unsigned Indent) const {
  const Node &Head = *Own.Head;
  if (Own.Routines == 1) {
    OS.indent(Indent) << "if (![&] {\n";
    Printer.statements(OS, Head, Indent + 2);
    OS.indent(Indent + 2) << formatv("return true; }()) suspect({0});\n",
                                     Own.Row);
    return;
  }
  std::string Body;
  raw_string_ostream Inner(Body);
  for (const Step &Next : Own.Next)
    printStep(Inner, Next, Indent + 2);
  const NodePrinter &Nodes = Printer.nodes();
  const std::string Margin(Indent, ' ');
  if (Head.Does == Action::If) {
    OS << formatv("{0}if ({1}) {{\n{2}{0}}\n", Margin,
                  Nodes.value(Head.Args[0]), Body);
  } else if (Head.Does == Action::Let) {
    OS << formatv("{0}{{\n{0}  const {1} {2} = {3};\n{4}{0}}\n", Margin,
                  cppType(Head.Args[0].Result), cppVariable(Head.Name),
                  Nodes.value(Head.Args[0]), Body);
  } else {
    const std::string Lambda =
        formatv("[&]([[maybe_unused]] {1} {2}) {{\n{0}  const rule::ListScope "
                "Lists(Mem);\n{3}{0}  return true; }",
                Margin, cppType(Head.Args[0].Result.element()),
                cppVariable(Head.Name), Body);
    OS << Margin << "(void)" << Nodes.every(Head.Args[0], Lambda) << ";\n";
  }
}

/// Prints the steps that have no name in scope. Each shared loop or binding
/// becomes one of \p Functions.
void ModulePass::printTests(raw_ostream &OS, raw_ostream &Functions,
                            const Step &From, unsigned Indent) const {
  for (const Step &Own : From.Next) {
    const std::string &Name = Printer.nameOf(Own.Row);
    if (Own.Routines == 1) {
      OS.indent(Indent) << formatv("if (!{0}()) suspect({1});\n", Name,
                                   Own.Row);
    } else if (Own.Head->Does == Action::If) {
      OS.indent(Indent) << formatv("if ({0}) {{\n",
                                   Printer.nodes().value(Own.Head->Args[0]));
      printTests(OS, Functions, Own, Indent + 2);
      OS.indent(Indent) << "}\n";
    } else {
      OS.indent(Indent) << Name << "();\n";
      Functions << "  [[gnu::noinline]] void " << Name << "() {\n";
      printStep(Functions, Own, 4);
      Functions << "  }\n\n";
    }
  }
}

void ModulePass::print(raw_ostream &OS, StringRef Name) const {
  std::string Body;
  raw_string_ostream Inner(Body);
  printTests(Inner, OS, Root, 4);
  OS << "  void " << Name << "() {\n"
     << Body << "    reportSuspects();\n  }\n\n";
}

} // namespace opsmith::tblgen
