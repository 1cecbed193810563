//===- SpirvEnums.cpp - spirv/Enums.h -------------------------------------===//

#include "emit/Cpp.h"

using namespace llvm;

namespace opsmith::tblgen {

static void printOpcodes(const Emission &E, const InstructionSet *Set) {
  E.OS << formatv(
      "/// The instructions of {0}.\nenum class {1} : uint32_t {{\n",
      Set ? commentText(Set->ImportName) : "the core",
      Set ? identifier(Set->Name) : "Op");
  for (const Instruction *Inst : E.M.Spirv.Instructions) {
    if (Inst->Set != Set)
      continue;
    E.OS << formatv("  {0} = {1},\n", identifier(Inst->Name), Inst->Opcode);
    for (const std::string &Alias : Inst->Aliases)
      E.OS << formatv("  {0} = {1},\n", identifier(Alias),
                      identifier(Inst->Name));
  }
  E.OS << "};\n\n";
}

void emitSpirvEnums(const Emission &E) {
  openHeader(E, "spirv", "Enums", "SPIR-V's opcodes and enumerants.",
             {"<cstdint>"});
  E.OS << "/// The core, and the extended instruction sets.\n"
          "enum class InstructionSet : uint32_t {\n  Core,\n";
  for (const InstructionSet &Set : E.M.Spirv.Sets)
    E.OS << "  " << identifier(Set.Name) << ",\n";
  E.OS << "};\n\n";

  printOpcodes(E, nullptr);
  for (const InstructionSet &Set : E.M.Spirv.Sets)
    printOpcodes(E, &Set);
  for (const Kind &K : E.M.Kinds)
    if (K.IsEnum && !K.IsDxil)
      printEnum(E.OS, K);
  closeHeader(E, "spirv");
}

} // namespace opsmith::tblgen
