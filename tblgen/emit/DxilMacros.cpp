//===- DxilMacros.cpp - dxil/DXILOperation.inc ----------------------------===//
//
// The macros take the arguments that LLVM's DirectX back end gives its own.
//
//===----------------------------------------------------------------------===//

#include "emit/Cpp.h"

#include "llvm/ADT/StringExtras.h"

#include <set>

using namespace llvm;

namespace opsmith::tblgen {

static void printSection(raw_ostream &OS, StringRef Macro, StringRef Params,
                         ArrayRef<std::string> Rows) {
  OS << formatv("\n// {0}({1})\n#ifdef {0}\n", Macro, Params);
  for (const std::string &Row : Rows)
    OS << Macro << '(' << Row << ")\n";
  OS << "#undef " << Macro << "\n#endif\n";
}

static std::string functionTypeRow(const DxilOp &Op) {
  std::vector<std::string> Params;
  for (const DxilOperand &Operand : Op.Class->Operands)
    Params.push_back("dxil::OpParamType::" + identifier(Operand.Type->Label));
  // The comma stays when there is no operand: C++17 requires it before `...`.
  return formatv("dxil::OpCode::{0}, dxil::OpParamType::{1}, {2}",
                 identifier(Op.Name), identifier(Op.Class->Result->Label),
                 join(Params, ", "));
}

static void addAttributeRows(const DxilModel &Dxil, const DxilOp &Op,
                             std::vector<std::string> &Rows) {
  const auto &Entries = Op.Class->Attributes;
  for (auto [Index, Entry] : enumerate(Entries)) {
    if (Index + 1 < Entries.size() && Entries[Index + 1].first <= Op.Since)
      continue;
    std::string Row = formatv("dxil::OpCode::{0}, 1, {1}", identifier(Op.Name),
                              std::max(Entry.first, Op.Since));
    for (const DxilFlag &Flag : Dxil.Attributes)
      if (!Flag.Always)
        Row += Entry.second >> Flag.Bit & 1 ? ", true" : ", false";
    Rows.push_back(Row);
  }
}

void emitDxilMacros(const Emission &E) {
  const DxilModel &Dxil = E.M.Dxil;
  std::vector<std::string> Versions, Opcodes, Classes, Types, Attributes;
  std::vector<std::string> FunctionTypes, OpAttributes;
  for (unsigned Minor : Dxil.Versions)
    Versions.push_back("1, " + utostr(Minor));
  for (const DxilType &Type : Dxil.Types)
    Types.push_back(identifier(Type.Label));
  for (const DxilFlag &Flag : Dxil.Attributes)
    if (!Flag.Always)
      Attributes.push_back(identifier(Flag.Identifier));
  std::set<StringRef> Seen;
  for (const DxilOp &Op : Dxil.Ops) {
    Opcodes.push_back(formatv("{0}u, {1}", Op.Opcode, identifier(Op.Name)));
    if (Seen.insert(Op.Class->Symbol).second)
      Classes.push_back(identifier(Op.Class->Symbol));
    FunctionTypes.push_back(functionTypeRow(Op));
    addAttributeRows(Dxil, Op, OpAttributes);
  }

  E.OS << Banner
       << "// DXIL as X-macros. Define one, then include this file.\n";
  printSection(E.OS, "DXIL_VERSION", "Major, Minor", Versions);
  printSection(E.OS, "DXIL_OPCODE", "Number, Name", Opcodes);
  printSection(E.OS, "DXIL_OPCLASS", "Name", Classes);
  printSection(E.OS, "DXIL_OP_PARAM_TYPE", "Name", Types);
  printSection(E.OS, "DXIL_ATTRIBUTE", "Name", Attributes);
  printSection(E.OS, "DXIL_OP_FUNCTION_TYPE", "OpCode, Result, Operands...",
               FunctionTypes);
  printSection(E.OS, "DXIL_OP_ATTRIBUTES",
               "OpCode, Major, Minor, a bool for each DXIL_ATTRIBUTE...",
               OpAttributes);
}

} // namespace opsmith::tblgen
