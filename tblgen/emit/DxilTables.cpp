//===- DxilTables.cpp - dxil/Tables.h -------------------------------------===//

#include "emit/TableSet.h"

#include "llvm/ADT/StringExtras.h"

#include <map>

using namespace llvm;

namespace opsmith::tblgen {
namespace {

class DxilTables {
public:
  DxilTables(const DxilModel &Dxil, TableSet &Out);

private:
  std::string addForms(const DxilFamily *Family);
  std::string addOperands(const DxilClass &Class);
  std::string addOverloads(const DxilOp &Op);
  void addOp(const DxilOp &Op);
  void addSignature(const DxilClass &Class);
  void addFlags(RowTable &Table, ArrayRef<DxilFlag> Flags);

  const DxilModel &Dxil;
  TableSet &Out;
  std::map<const DxilType *, size_t> TypeIndex{{nullptr, 0}};
  StringPool &Strings = Out.Strings;
  RowTable &Types = Out.table("TypeRow", "Types");
  RowTable &Members = Out.table("uint16_t", "Members");
  RowTable &Forms = Out.table("FormRow", "Forms");
  RowTable &Cases = Out.table("CaseRow", "Cases");
  RowTable &Operands = Out.table("OperandRow", "Operands");
  RowTable &TypeSets = Out.table("TypeSetRow", "TypeSets");
  RowTable &Overloads = Out.table("OverloadsRow", "Overloads");
  RowTable &StageSets = Out.table("StagesRow", "StageSets");
  RowTable &Ops = Out.table("OpRow", "Ops");
  RowTable &Stages = Out.table("FlagRow", "Stages");
  RowTable &Attributes = Out.table("FlagRow", "Attributes");
  RowTable &Properties = Out.table("FlagRow", "Properties");
  RowTable &ObjectSuffixes = Out.table("ObjectSuffixRow", "ObjectSuffixes");
  // The switches of Signatures.h, for records that were not compiled.
  RowTable &AttributeSets = Out.table("StagesRow", "AttributeSets");
  RowTable &Signatures = Out.table("SignatureRow", "Signatures");
};

} // namespace

// Arguments are evaluated in no fixed order. So that the output is the same
// with any compiler, no call below adds to one table in two of its arguments.

std::string DxilTables::addForms(const DxilFamily *Family) {
  std::vector<RowTable::Row> Run;
  for (const DxilForm &Form :
       Family ? ArrayRef(Family->Forms) : ArrayRef<DxilForm>()) {
    std::vector<RowTable::Row> Body;
    for (const DxilType *Member : Form.Members)
      Body.emplace_back(utostr(TypeIndex.at(Member)), Member->Label);
    Run.emplace_back(formatv("{{{0}, {1}, {2:x}, {3}, {4}}",
                             Strings.add(Form.Name), Members.addRun(Body),
                             Form.Scalars, Form.ForVectors, Form.ForNative16),
                     "dx.types." + Form.Name);
  }
  return Forms.addRun(Run);
}

std::string DxilTables::addOperands(const DxilClass &Class) {
  std::vector<RowTable::Row> Run;
  for (const DxilOperand &Operand : Class.Operands) {
    std::vector<RowTable::Row> Values;
    if (Operand.Values)
      for (const Case *C : Operand.Values->Cases)
        Values.emplace_back(
            formatv("{{{0}, {1}}", Strings.add(C->Name), C->Value),
            Operand.Values->Name + " " + C->Name);
    Run.emplace_back(formatv("{{{0}, {1}, {2}, {3}}", Strings.add(Operand.Name),
                             Cases.addRun(Values), Operand.Max,
                             Operand.IsConstant),
                     Operand.Name);
  }
  return Operands.addRun(Run);
}

std::string DxilTables::addOverloads(const DxilOp &Op) {
  std::vector<RowTable::Row> Run;
  for (const auto &[Since, Sets] : Op.Overloads) {
    std::vector<RowTable::Row> Variables;
    for (const DxilTypeSet &Set : Sets)
      Variables.emplace_back(formatv("{{{0:x}, {1:x}, {2}, {3}, {4}}",
                                     Set.Scalars, Set.Vectors, Set.Object,
                                     Set.UserStruct, Set.AddressSpace),
                             "");
    Run.emplace_back(formatv("{{{0}, {1}}", Since, TypeSets.addRun(Variables)),
                     "");
  }
  return Overloads.addRun(Run);
}

void DxilTables::addSignature(const DxilClass &Class) {
  std::vector<RowTable::Row> Types = {{utostr(TypeIndex.at(Class.Result)), ""}};
  for (const DxilOperand &Operand : Class.Operands)
    Types.emplace_back(utostr(TypeIndex.at(Operand.Type)), "");
  uint32_t Always = 0;
  for (const DxilFlag &Flag : Dxil.Attributes)
    Always |= uint32_t{Flag.Always} << Flag.Bit;
  std::vector<RowTable::Row> Masks;
  for (const auto &[Since, Mask] : Class.Attributes)
    Masks.emplace_back(formatv("{{{0}, {1:x}}", Since, Mask | Always), "");
  Signatures.add(formatv("{{{0}, {1}}", Members.addRun(Types),
                         AttributeSets.addRun(Masks)),
                 Class.Symbol);
}

void DxilTables::addOp(const DxilOp &Op) {
  addSignature(*Op.Class);
  std::vector<RowTable::Row> Run;
  for (const auto &[Since, Mask] : Op.Stages)
    Run.emplace_back(formatv("{{{0}, {1:x}}", Since, Mask), "");
  uint32_t Name = Strings.add(Op.Name);
  uint32_t Symbol = Strings.add(Op.Class->Symbol);
  uint32_t Summary = Strings.add(Op.Summary);
  Ops.add(formatv("{{{0}u, {1}, {2}, {3}, {4}, {5:x}, {6}, {7}, {8}}",
                  Op.Opcode, Name, Symbol, Summary, Op.Since, Op.Properties,
                  addOperands(*Op.Class), addOverloads(Op),
                  StageSets.addRun(Run)),
          Op.Name);
}

void DxilTables::addFlags(RowTable &Table, ArrayRef<DxilFlag> Flags) {
  for (const DxilFlag &Flag : Flags)
    Table.add(formatv("{{{0}, {1}, {2}}", Strings.add(Flag.Name), Flag.Bit,
                      Flag.Since),
              Flag.Name);
}

DxilTables::DxilTables(const DxilModel &Dxil, TableSet &Out)
    : Dxil(Dxil), Out(Out) {
  for (auto [Index, Type] : enumerate(Dxil.Types))
    TypeIndex[&Type] = Index;
  for (const DxilType &Type : Dxil.Types) {
    uint32_t Name = Strings.add(Type.Name);
    uint32_t Suffix = Strings.add(Type.Suffix);
    Types.add(formatv("{{Shape::{0}, {1}, {2}, {3}, {4}, {5}, {6}}", Type.Shape,
                      TypeIndex.at(Type.Inner), TypeIndex.at(Type.Scalar),
                      Type.Number, Name, Suffix, addForms(Type.Family)),
              Type.Label);
  }
  for (const DxilOp &Op : Dxil.Ops)
    addOp(Op);
  addFlags(Stages, Dxil.Stages);
  addFlags(Attributes, Dxil.Attributes);
  addFlags(Properties, Dxil.Properties);
  for (const auto &[Prefix, Suffix] : Dxil.ObjectSuffixes) {
    uint32_t First = Strings.add(Prefix);
    ObjectSuffixes.add(formatv("{{{0}, {1}}", First, Strings.add(Suffix)),
                       Prefix);
  }
  Out.Values = formatv(
      "{0}, {1}, {2}, {3}", Dxil.Versions.empty() ? 0 : Dxil.Versions.back(),
      Dxil.MaxVectorSize, Dxil.Native16Since, Dxil.NewestReleased);
}

TableSet dxilTables(const DxilModel &Dxil) {
  TableSet Out;
  const DxilTables Filling(Dxil, Out);
  return Out;
}

static void printTables(raw_ostream &OS, const DxilModel &Dxil) {
  OS << "namespace detail::rows {\n\n"
        "using namespace ::opsmith::dxil::detail;\n\n";
  const TableSet Set = dxilTables(Dxil);
  Set.print(OS);
  OS << formatv(
      "constexpr Tables tables() {{\n"
      "  return {{Strings, Types, Members, Forms, Cases, Operands, TypeSets,\n"
      "          Overloads, StageSets, Ops, Stages, Attributes, Properties,\n"
      "          ObjectSuffixes, {0}, AttributeSets, Signatures};\n"
      "}\n\n} // namespace detail::rows\n\n",
      Set.Values);
}

void emitDxilTables(const Emission &E) {
  openHeader(E, "dxil", "Tables",
             "DXIL's operation table, overload names and dx.types structs.",
             {"opsmith/dxil/Schema.h", "Signatures.h"});
  printTables(E.OS, E.M.Dxil);
  E.OS << R"(/// The generated code as one type, for Dialect::of.
struct Generated {
  static constexpr auto tables() { return detail::rows::tables(); }
  static constexpr auto functionType(uint32_t Op) {
    return dxil::functionType(OpCode(Op));
  }
  static constexpr uint32_t attributes(uint32_t Op, unsigned Minor) {
    return uint32_t(dxil::attributes(OpCode(Op), Minor));
  }
};

)";
  closeHeader(E, "dxil");
}

} // namespace opsmith::tblgen
