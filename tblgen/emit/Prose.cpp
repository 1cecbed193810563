//===- Prose.cpp - The model in words, for people and for other languages -===//

#include "emit/Prose.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

std::string fullName(const Instruction &Inst) {
  return (Inst.Set ? Inst.Set->Name + "." : "") + Inst.Name;
}

std::string spellVersion(uint32_t Version) {
  return formatv("{0}.{1}", Version >> 16, Version >> 8 & 0xFF);
}

std::string spellType(const DxilType &Type) {
  const std::string Inner = Type.Inner ? spellType(*Type.Inner) : "void";
  if (Type.Shape == "Scalar")
    return Type.Name;
  if (Type.Shape == "Variable")
    return "T" + utostr(Type.Number);
  if (Type.Shape == "Pointer")
    return Inner +
           (Type.Number ? " addrspace(" + utostr(Type.Number) + ")*" : "*");
  if (Type.Shape == "Vector")
    return formatv("<{0} x {1}>", Type.Number, Inner);
  if (Type.Shape == "Element")
    return "ElementOf<" + Inner + ">";
  if (Type.Shape == "SameShape")
    return "SameShape<" + Inner + ", " + Type.Scalar->Name + ">";
  if (Type.Shape != "Struct" || Type.Family->Forms.empty())
    return "void";
  const StringRef Name = Type.Family->Forms.back().Name;
  return Inner == "void"
             ? "%dx.types." + Name.str()
             : Name.split('{').first.rtrim('.').str() + "<" + Inner + ">";
}

std::vector<std::string> scalarNames(const DxilModel &Dxil, uint32_t Mask) {
  std::vector<std::string> Names;
  for (const DxilType &Type : Dxil.Types)
    if (Type.Shape == "Scalar" && (Mask >> Type.Number & 1))
      Names.push_back(Type.Name);
  return Names;
}

std::vector<std::string> flagNames(ArrayRef<DxilFlag> All, uint32_t Mask) {
  std::vector<std::string> Names;
  for (const DxilFlag &Flag : All)
    if (Flag.Always || (Mask >> Flag.Bit & 1))
      Names.push_back(Flag.Name);
  return Names;
}

void forEachRule(const Checks &C,
                 function_ref<void(const Rule &, bool)> Visit) {
  for (const SlotCheck &Slot : C.Slots)
    Visit(Slot.Check, C.Strict);
  for (const Rule &R : concat<const Rule>(C.Gates, C.Rules, C.Needs))
    Visit(R, C.Strict || R.Strict);
}

static std::string capabilityText(ArrayRef<const Case *> AnyOf) {
  return "the capability " +
         join(map_range(AnyOf, [](const Case *C) { return C->Name; }), " or ");
}

static std::string enablerText(uint32_t Version,
                               ArrayRef<std::string> Extensions) {
  std::vector<std::string> Ways;
  if (Version != Availability::Never)
    Ways.push_back("SPIR-V " + spellVersion(Version));
  for (const std::string &Name : Extensions)
    if (!Name.empty())
      Ways.push_back("the extension " + Name);
  return join(Ways, " or ");
}

static std::string loweringText(const Pattern &P) {
  std::vector<std::string> Takes;
  for (const PatternInput &Input : P.Inputs)
    Takes.push_back(spellLanes(P.Variables[Input.Variable].Admits));
  std::vector<std::string> Calls;
  for (const Step &S : P.Steps)
    if (S.Action == "Call" && !is_contained(Calls, S.Spelling))
      Calls.push_back(S.Spelling);
  return formatv("lowers from ({0}){1} to {2} ({3})", join(Takes, "; "),
                 P.Guards.empty() ? "" : " under a guard",
                 Calls.empty() ? "plain instructions" : join(Calls, ", "),
                 fileOf(P.Source));
}

std::vector<std::string> describe(const Model &M, const Instruction &Inst) {
  static constexpr StringRef Counts[] = {"", ", optional", ", repeated"};
  std::vector<std::string> Lines = {
      formatv("opcode {0}{1}", Inst.Opcode,
              Inst.Set ? " of " + Inst.Set->ImportName : "")};
  if (Inst.HasResult)
    Lines.emplace_back(Inst.HasType ? "gives a result and its type"
                                    : "gives a result");
  for (const Operand &O : Inst.Operands)
    Lines.push_back(formatv("operand {0}({1}{2})",
                            O.Name.empty() ? "" : O.Name + " ", O.Of->Name,
                            Counts[static_cast<int>(O.Count)]));
  const Availability &A = Inst.Needs;
  if (!A.Capabilities.empty())
    Lines.push_back("needs " + capabilityText(A.Capabilities));
  if (std::string Ways = enablerText(A.Version, A.Extensions);
      A.Version != Availability::First && !Ways.empty())
    Lines.push_back("needs " + Ways);
  if (A.LastVersion != Availability::Never)
    Lines.push_back("is gone after SPIR-V " + spellVersion(A.LastVersion));
  if (M.Lowering.Roles.count(&Inst))
    Lines.push_back("lowers in the role " + M.Lowering.Roles.at(&Inst));
  if (M.Lowering.PatternsOf.count(&Inst))
    for (unsigned Index : M.Lowering.PatternsOf.at(&Inst))
      Lines.push_back(loweringText(M.Lowering.Patterns[Index]));
  return Lines;
}

static std::string overloadText(const DxilModel &Dxil, const DxilTypeSet &Set) {
  std::vector<std::string> Parts = scalarNames(Dxil, Set.Scalars);
  for (const std::string &Name : scalarNames(Dxil, Set.Vectors))
    Parts.push_back("<N x " + Name + ">");
  if (Set.Object || Set.UserStruct)
    Parts.emplace_back(Set.Object ? "an object" : "a struct");
  return join(Parts, ", ");
}

ByVersion<uint32_t> attributesOf(const DxilOp &Op) {
  ByVersion<uint32_t> Own;
  for (const auto &[Since, Mask] : Op.Class->Attributes) {
    if (Since <= Op.Since)
      Own.clear();
    Own.emplace_back(std::max(Since, Op.Since), Mask);
  }
  return Own;
}

std::vector<std::string> describe(const Model &M, const DxilOp &Op) {
  std::vector<std::string> Lines = {
      Op.Summary,
      formatv("DXIL opcode {0}, class {1}, from shader model 6.{2}", Op.Opcode,
              Op.Class->Symbol, Op.Since),
      "gives " + spellType(*Op.Class->Result)};
  for (const DxilOperand &O : Op.Class->Operands)
    Lines.push_back(formatv("operand {0} ({1}{2}{3})", O.Name,
                            O.IsConstant ? "constant " : "", spellType(*O.Type),
                            O.Values ? ", " + O.Values->Name : ""));
  for (const auto &[Since, Sets] : Op.Overloads)
    for (auto [Index, Set] : enumerate(Sets))
      Lines.push_back(formatv("overload {0} from 6.{1}: {2}", Index, Since,
                              overloadText(M.Dxil, Set)));
  for (const auto &[Since, Mask] : Op.Stages)
    Lines.push_back(formatv("stages from 6.{0}: {1}", Since,
                            join(flagNames(M.Dxil.Stages, Mask), ", ")));
  for (const auto &[Since, Mask] : attributesOf(Op))
    Lines.push_back(formatv("attributes from 6.{0}: {1}", Since,
                            join(flagNames(M.Dxil.Attributes, Mask), ", ")));
  return Lines;
}

std::string describe(const Rule &R, bool IsStrict) {
  std::string Text = R.Text;
  if (!R.AnyOf.empty())
    Text += " needs " + capabilityText(R.AnyOf);
  if (std::string Ways = enablerText(R.Version, R.Extension); !Ways.empty())
    Text += (R.AnyOf.empty() ? " needs " : " or ") + Ways;
  return Text + (R.Vuid.empty() ? "" : " [" + R.Vuid + "]") +
         (IsStrict ? " (with --strict)" : "");
}

} // namespace opsmith::tblgen
