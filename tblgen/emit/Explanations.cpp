//===- Explanations.cpp - cli/Explanations.h ------------------------------===//
//
// What `opsmith explain` prints: a text for each operation and each rule.
//
//===----------------------------------------------------------------------===//

#include "emit/Cpp.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

static std::string spirvVersionText(uint32_t Version) {
  return formatv("SPIR-V {0}.{1}", Version >> 16, Version >> 8 & 0xFF);
}

static std::string capabilityText(ArrayRef<const Case *> AnyOf) {
  return "the capability " +
         join(map_range(AnyOf, [](const Case *C) { return C->Name; }), " or ");
}

static std::string enablerText(uint32_t Version,
                               ArrayRef<std::string> Extensions) {
  std::vector<std::string> Ways;
  if (Version != Availability::Never)
    Ways.push_back(spirvVersionText(Version));
  for (const std::string &Name : Extensions)
    if (!Name.empty())
      Ways.push_back("the extension " + Name);
  return join(Ways, " or ");
}

static std::string describe(const Instruction &Inst) {
  static constexpr StringRef Counts[] = {"", ", optional", ", repeated"};
  std::string Text = formatv("  opcode {0}{1}\n", Inst.Opcode,
                             Inst.Set ? " of " + Inst.Set->ImportName : "");
  if (Inst.HasResult)
    Text +=
        Inst.HasType ? "  gives a result and its type\n" : "  gives a result\n";
  for (const Operand &O : Inst.Operands)
    Text +=
        formatv("  operand {0}({1}{2})\n", O.Name.empty() ? "" : O.Name + " ",
                O.Of->Name, Counts[static_cast<int>(O.Count)]);
  const Availability &A = Inst.Needs;
  if (!A.Capabilities.empty())
    Text += "  needs " + capabilityText(A.Capabilities) + '\n';
  if (std::string Ways = enablerText(A.Version, A.Extensions);
      A.Version != Availability::First && !Ways.empty())
    Text += "  needs " + Ways + '\n';
  if (A.LastVersion != Availability::Never)
    Text += "  is gone after " + spirvVersionText(A.LastVersion) + '\n';
  return Text;
}

static std::string describe(const DxilModel &Dxil, const DxilTypeSet &Set) {
  std::vector<std::string> Parts;
  for (bool IsVector : {false, true})
    for (const DxilType &Type : Dxil.Types)
      if (Type.Shape == "Scalar" &&
          ((IsVector ? Set.Vectors : Set.Scalars) >> Type.Number & 1))
        Parts.push_back(IsVector ? "<N x " + Type.Name + ">" : Type.Name);
  if (Set.Object || Set.UserStruct)
    Parts.emplace_back(Set.Object ? "an object" : "a struct");
  return join(Parts, ", ");
}

static std::string describe(const DxilModel &Dxil, const DxilOp &Op) {
  auto Label = [](const DxilType *Type) {
    return StringRef(Type->Label).drop_back(2);
  };
  auto Flags = [](ArrayRef<DxilFlag> All, uint32_t Mask) {
    std::vector<std::string> Names;
    for (const DxilFlag &Flag : All)
      if (Flag.Always || (Mask >> Flag.Bit & 1))
        Names.push_back(Flag.Name);
    return join(Names, ", ");
  };
  std::string Text =
      formatv("  {0}\n  DXIL opcode {1}, class {2}, from shader model 6.{3}\n"
              "  gives {4}\n",
              Op.Summary, Op.Opcode, Op.Class->Symbol, Op.Since,
              Label(Op.Class->Result));
  for (const DxilOperand &O : Op.Class->Operands)
    Text += formatv("  operand {0} ({1}{2}{3})\n", O.Name,
                    O.IsConstant ? "constant " : "", Label(O.Type),
                    O.Values ? ", " + O.Values->Name : "");
  for (const auto &[Since, Sets] : Op.Overloads)
    for (auto [Index, Set] : enumerate(Sets))
      Text += formatv("  overload {0} from 6.{1}: {2}\n", Index, Since,
                      describe(Dxil, Set));
  for (const auto &[Since, Mask] : Op.Stages)
    Text +=
        formatv("  stages from 6.{0}: {1}\n", Since, Flags(Dxil.Stages, Mask));
  for (const auto &[Since, Mask] : Op.Class->Attributes)
    Text += formatv("  attributes from 6.{0}: {1}\n", std::max(Since, Op.Since),
                    Flags(Dxil.Attributes, Mask));
  return Text;
}

static std::string describe(const Rule &R, bool IsStrict) {
  std::string Text = R.Text;
  if (!R.AnyOf.empty())
    Text += " needs " + capabilityText(R.AnyOf);
  if (std::string Ways = enablerText(R.Version, R.Extension); !Ways.empty())
    Text += (R.AnyOf.empty() ? " needs " : " or ") + Ways;
  return Text + (R.Vuid.empty() ? "" : " [" + R.Vuid + "]") +
         (IsStrict ? " (with --strict)" : "");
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
    Add(Operations, {(Inst->Set ? Inst->Set->Name + "." : "") + Inst->Name,
                     describe(*Inst), Inst->Source, Masks});
  }
  for (const DxilOp &Op : E.M.Dxil.Ops)
    Add(Operations, {"DXIL." + Op.Name, describe(E.M.Dxil, Op), Op.Source, ""});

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
