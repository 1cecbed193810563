//===- DxilSignatures.cpp - dxil/Signatures.h -----------------------------===//

#include "emit/Cpp.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <map>

using namespace llvm;

namespace opsmith::tblgen {

/// Prints a switch over the opcodes. Those whose \p BodyOf is the same share
/// an arm.
static void printSwitch(const Emission &E, StringRef Otherwise,
                        function_ref<std::string(const DxilClass &)> BodyOf) {
  MapVector<std::string, std::string, std::map<std::string, unsigned>> Arms;
  for (const DxilOp &Op : E.M.Dxil.Ops)
    Arms[BodyOf(*Op.Class)] += "  case OpCode::" + identifier(Op.Name) + ":\n";
  E.OS << "  switch (Op) {\n";
  for (const auto &[Body, Labels] : Arms)
    E.OS << Labels << Body;
  E.OS << "  default:\n    return " << Otherwise << ";\n  }\n}\n\n";
}

static std::string functionTypeOf(const DxilClass &Class) {
  std::vector<std::string> Params;
  for (const DxilOperand &Operand : Class.Operands)
    Params.push_back("T::" + identifier(Operand.Type->Label));
  return formatv("    return FunctionType{{T::{0}, {1}, {{{2}}};\n",
                 identifier(Class.Result->Label), Params.size(),
                 join(Params, ", "));
}

static std::string attributesOf(const DxilModel &Dxil, const DxilClass &Class) {
  std::string Body;
  for (const auto &[Since, Mask] : reverse(Class.Attributes)) {
    std::vector<std::string> Names;
    for (const DxilFlag &Flag : Dxil.Attributes)
      if (Flag.Always || (Mask >> Flag.Bit & 1))
        Names.push_back("Attribute::" + identifier(Flag.Identifier));
    if (Since)
      Body += formatv("    if (Minor >= {0})\n  ", Since);
    Body += formatv("    return {0};\n",
                    Names.empty() ? "Attribute::None" : join(Names, " | "));
  }
  return Body;
}

void emitDxilSignatures(const Emission &E) {
  size_t MostParams = 1;
  for (const DxilOp &Op : E.M.Dxil.Ops)
    MostParams = std::max(MostParams, Op.Class->Operands.size());

  openHeader(E, "dxil", "Signatures",
             "The function-type and attribute switches of DXIL.",
             {"Enums.h", "<optional>"});
  E.OS << formatv(
      "/// A signature, without the i32 opcode that comes first in each.\n"
      "struct FunctionType {{\n  ParamType Result;\n  unsigned NumParams;\n"
      "  ParamType Params[{0}];\n};\n\n",
      MostParams);

  E.OS << "/// The signature of \\p Op, or nothing for an unknown opcode.\n"
          "constexpr std::optional<FunctionType> functionType(OpCode Op) {\n"
          "  using T [[maybe_unused]] = ParamType;\n";
  printSwitch(E, "std::nullopt", functionTypeOf);

  E.OS << "/// The function attributes of \\p Op in DXIL 1.\\p Minor.\n"
          "constexpr Attribute attributes(OpCode Op, "
          "[[maybe_unused]] unsigned Minor) {\n";
  printSwitch(E, "Attribute::None", [&](const DxilClass &Class) {
    return attributesOf(E.M.Dxil, Class);
  });

  E.OS << "/// The class of \\p Op, or nothing for an unknown opcode.\n"
          "constexpr std::optional<OpClass> opClass(OpCode Op) {\n";
  printSwitch(E, "std::nullopt", [](const DxilClass &Class) {
    return "    return OpClass::" + identifier(Class.Symbol) + ";\n";
  });
  closeHeader(E, "dxil");
}

} // namespace opsmith::tblgen
