//===- DxilEnums.cpp - dxil/Enums.h ---------------------------------------===//

#include "emit/Cpp.h"

#include "llvm/ADT/StringExtras.h"

#include <set>

using namespace llvm;

namespace opsmith::tblgen {

static void printFlags(raw_ostream &OS, StringRef Name,
                       ArrayRef<DxilFlag> Flags) {
  OS << "enum class " << Name << " : uint32_t {\n  None = 0,\n";
  for (const DxilFlag &Flag : Flags)
    OS << formatv("  {0} = 1u << {1},\n", identifier(Flag.Identifier),
                  Flag.Bit);
  OS << "};\n";
  printMaskOperators(OS, Name);
  OS << '\n';
}

static void printNames(raw_ostream &OS, const Kind &K) {
  OS << "/// Empty for a value that has no name.\nconstexpr const char *nameOf("
     << identifier(K.Name) << " Value) {\n  switch (Value) {\n";
  for (const Case *C : K.Cases)
    OS << formatv("  case {0}: return {1};\n", qualified(*C), literal(C->Name));
  OS << "  default: return \"\";\n  }\n}\n\n";
}

static std::string spellCell(const DxilTable::Cell &Own) {
  if (const auto *Text = std::get_if<std::string>(&Own))
    return literal(*Text);
  if (const auto *Number = std::get_if<uint32_t>(&Own))
    return utostr(*Number);
  return qualified(*std::get<const Case *>(Own));
}

static void printTable(raw_ostream &OS, const DxilTable &Table) {
  OS << "namespace detail::tables {\nstruct " << Table.Name << "Row {\n";
  for (const DxilTable::Column &Own : Table.Columns)
    OS << formatv("  {0}{1};\n",
                  Own.Of       ? identifier(Own.Of->Name) + " "
                  : Own.IsText ? "const char *"
                               : "uint32_t ",
                  identifier(Own.Name));
  OS << formatv("};\ninline constexpr {0}Row {0}[] = {{\n", Table.Name);
  for (const std::vector<DxilTable::Cell> &Row : Table.Rows)
    OS << "  {" << join(map_range(Row, spellCell), ", ") << "},\n";
  OS << "};\n} // namespace detail::tables\n\n";
}

void emitDxilEnums(const Emission &E) {
  const DxilModel &Dxil = E.M.Dxil;
  raw_ostream &OS = E.OS;
  openHeader(E, "dxil", "Enums", "DXIL's opcodes, classes and operand values.",
             {"<cstdint>"});

  OS << "enum class OpCode : uint32_t {\n";
  for (const DxilOp &Op : Dxil.Ops)
    OS << formatv("  {0} = {1}u, ///< {2}\n", identifier(Op.Name), Op.Opcode,
                  commentText(Op.Summary));
  OS << "};\n\n";

  OS << "/// The middle of a function's name. The numbers may change.\n"
        "enum class OpClass : uint32_t {\n";
  std::set<StringRef> Seen;
  for (const DxilOp &Op : Dxil.Ops)
    if (Seen.insert(Op.Class->Symbol).second)
      OS << "  " << identifier(Op.Class->Symbol) << ",\n";
  OS << "};\n\n";

  OS << "/// The types of signatures. The numbers may change.\n"
        "enum class ParamType : uint16_t {\n";
  for (const DxilType &Type : Dxil.Types)
    OS << "  " << identifier(Type.Label) << ",\n";
  OS << "};\n\n";

  printFlags(OS, "Attribute", Dxil.Attributes);
  for (const Kind &K : E.M.Kinds)
    if (K.IsDxil) {
      printEnum(OS, K);
      if (!K.IsMask)
        printNames(OS, K);
    }
  for (const DxilTable &Table : Dxil.Tables)
    printTable(OS, Table);
  OS << "/// The positions and the tags of the metadata's fields.\n"
        "namespace detail::places {\n";
  for (const auto &[Name, Place] : Dxil.Places)
    OS << formatv("inline constexpr uint32_t {0} = {1};\n", identifier(Name),
                  Place);
  OS << "} // namespace detail::places\n";
  closeHeader(E, "dxil");
}

} // namespace opsmith::tblgen
