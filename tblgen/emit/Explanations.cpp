//===- Explanations.cpp - cli/Explanations.h ------------------------------===//
//
// What `opsmith explain` prints: a text for each operation and each rule.
//
//===----------------------------------------------------------------------===//

#include "emit/Prose.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

static std::string indented(ArrayRef<std::string> Lines) {
  return "  " + join(Lines, "\n  ") + "\n";
}

void emitExplanations(const Emission &E) {
  StringPool Strings;
  RowTable Operations("Entry", "Operations");
  RowTable Rules("Entry", "Rules");
  auto Add = [&](RowTable &Table, std::initializer_list<std::string> Fields) {
    std::vector<std::string> Offsets;
    for (const std::string &Field : Fields)
      Offsets.push_back(utostr(Strings.add(Field)));
    Table.add("{" + join(Offsets, ", ") + "}");
  };
  forEachRule(E.M, [&](const Rule &R, bool IsStrict) {
    Add(Rules, {R.Id, describe(R, IsStrict), R.Source, ""});
  });
  for (const Instruction *Inst : E.M.Spirv.Instructions) {
    std::string Masks;
    for (const Checks &C : Inst->Specs)
      for (const MaskUse &Use : C.Masks)
        Masks += Use.Checks->Of->Name + " ";
    Add(Operations,
        {fullName(*Inst), indented(describe(E.M, *Inst)), Inst->Source, Masks});
  }
  for (const DxilOp &Op : E.M.Dxil.Ops)
    Add(Operations,
        {"DXIL." + Op.Name, indented(describe(E.M, Op)), Op.Source, ""});

  openHeader(E, "cli", "Explanations", "What `opsmith explain` prints.",
             {"<array>", "<cstdint>"});
  E.OS << "namespace detail {\n\n/// Offsets into Strings.\nstruct Entry {\n"
          "  uint32_t Name;\n  uint32_t Text;\n  uint32_t Source;\n"
          "  uint32_t Masks; ///< The kinds whose rules apply too, between "
          "spaces.\n};\n\n";
  Strings.print(E.OS);
  Operations.print(E.OS);
  Rules.print(E.OS);
  E.OS << "} // namespace detail\n";
  closeHeader(E, "cli");
}

} // namespace opsmith::tblgen
