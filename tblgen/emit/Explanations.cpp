//===- Explanations.cpp - cli/Explanations.h ------------------------------===//
//
// What `opsmith explain` prints: a text for each operation, enumerant and rule.
//
//===----------------------------------------------------------------------===//

#include "emit/EnumerantProse.h"
#include "emit/TableSet.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

static std::string indented(ArrayRef<std::string> Lines) {
  return "  " + join(Lines, "\n  ") + "\n";
}

TableSet explanationTables(const Model &M) {
  TableSet Out;
  RowTable &Operations = Out.table("ExplanationRow", "Operations");
  RowTable &Rules = Out.table("ExplanationRow", "Rules");
  auto Add = [&](RowTable &Table, std::initializer_list<std::string> Fields) {
    std::vector<std::string> Offsets;
    for (const std::string &Field : Fields)
      Offsets.push_back(utostr(Out.Strings.add(Field)));
    Table.add("{" + join(Offsets, ", ") + "}");
  };
  forEachRule(M, [&](const Rule &R, bool IsStrict) {
    Add(Rules, {R.Id, describe(R, IsStrict), R.Source, "", R.Vuid, R.Alias,
                IsStrict ? "strict" : ""});
  });
  for (const Instruction *Inst : M.Spirv.Instructions) {
    std::string Masks;
    for (const Checks &C : Inst->Specs)
      for (const MaskUse &Use : C.Masks)
        Masks += Use.Checks->Of->Name + " ";
    Add(Operations, {fullName(*Inst), indented(describe(M, *Inst)),
                     Inst->Source, Masks, "", "", ""});
  }
  for (const DxilOp &Op : M.Dxil.Ops)
    Add(Operations, {"DXIL." + Op.Name, indented(describe(M, Op)), Op.Source,
                     "", "", "", ""});
  for (const EnumerantProse &Case : describeEnumerants(M))
    Add(Operations, {Case.Name, indented(Case.Lines), "", join(Case.Rules, " "),
                     "", "", ""});
  return Out;
}

void emitExplanations(const Emission &E) {
  openHeader(E, "cli", "Explanations", "What `opsmith explain` prints.",
             {"opsmith/detail/Explanation.h", "<array>"});
  E.OS << "namespace detail {\n\nusing ::opsmith::detail::ExplanationRow;\n\n";
  explanationTables(E.M).print(E.OS);
  E.OS << "} // namespace detail\n";
  closeHeader(E, "cli");
}

} // namespace opsmith::tblgen
