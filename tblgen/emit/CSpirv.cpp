//===- CSpirv.cpp - c/spirv.h ---------------------------------------------===//

#include "emit/C.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

static constexpr StringRef SpirvStructs =
    R"(enum $count { @ONE, @OPTIONAL, @REPEATED };

struct $operand {
  const char *name;
  enum $kind kind;
  enum $count count;
};
struct $capability {
  uint32_t value;
};
struct $extension {
  const char *name;
};
// It needs any one of the capabilities, and the version or any one of the
// extensions. Versions are as in a module's header; 0xFFFFFFFF is none.
struct $availability {
  const struct $capability *capabilities;
  unsigned capability_count;
  const struct $extension *extensions;
  unsigned extension_count;
  uint32_t version, last_version;
};
struct $enumerant {
  enum $kind kind;
  uint32_t value;
  const char *name;
  const struct $operand *operands; // Those that follow it.
  unsigned operand_count;
  struct $availability availability;
};
struct $instruction {
  enum $set set;
  uint32_t opcode;
  const char *name;
  unsigned char has_type, has_result;
  const struct $operand *operands; // Those after the result.
  unsigned operand_count;
  struct $availability availability;
};

)";

/// {0} is the struct, and {1} and {2} the members that its table is sorted by.
static constexpr const char *SpirvSearch = R"(// Null if there is none.
static inline const struct ${0} *
$find_{0}(enum ${1} {1}, uint32_t {2}) {{
  size_t low = 0, high = sizeof ${0}_table / sizeof ${0}_table[0] - 1;
  while (low < high) {{
    const size_t middle = low + (high - low) / 2;
    const struct ${0} *row = &${0}_table[middle];
    if (row->{1} == {1} && row->{2} == {2})
      return row;
    if (row->{1} < {1} || (row->{1} == {1} && row->{2} < {2}))
      low = middle + 1;
    else
      high = middle;
  }
  return NULL;
}

)";

static void printSpirvEnums(const CHeader &H, const Model &M) {
  CHeader::Constants Sets = {{"Core", 0}}, Kinds;
  std::vector<const InstructionSet *> All = {nullptr};
  for (const InstructionSet &Set : M.Spirv.Sets) {
    Sets.emplace_back(Set.Name, Sets.size());
    All.push_back(&Set);
  }
  for (const InstructionSet *Set : All) {
    CHeader::Constants Opcodes, Aliases;
    for (const Instruction *Inst : make_filter_range(
             M.Spirv.Instructions, [&](auto *I) { return I->Set == Set; })) {
      Opcodes.emplace_back(Inst->Name, Inst->Opcode);
      for (const std::string &Alias : Inst->Aliases)
        Aliases.emplace_back(Alias, Inst->Opcode);
    }
    H.enumeration(Set ? Set->Name : "Core", Opcodes, Aliases);
  }
  for (const Kind &K : M.Kinds) {
    if (!K.IsDxil)
      Kinds.emplace_back(K.Name, Kinds.size());
    if (K.IsEnum && !K.IsDxil)
      H.enumeration(K);
  }
  Kinds.emplace_back("none", Kinds.size());
  H.code("// The numbers of these two may change.\n");
  H.enumeration("set", Sets);
  H.enumeration("kind", Kinds);
}

void emitCSpirv(const Emission &E) {
  const CHeader H(E, "spirv",
                  "SPIR-V's enums, encodings and availability, in C99.");
  H.code(formatv("#define {0}_SPIRV_GRAMMAR_REVISION {1}\n\n",
                 E.Namespace.upper(), literal(E.Grammar.Revision))
             .str());
  printSpirvEnums(H, E.M);
  H.code(SpirvStructs);

  std::vector<std::string> Operands, Capabilities, Extensions, Enumerants,
      Instructions;
  auto Rest = [&](ArrayRef<Operand> List, const Availability &A) {
    static constexpr StringRef Counts[] = {"ONE", "OPTIONAL", "REPEATED"};
    std::vector<std::string> Own, Values, Names;
    for (const Operand &O : List)
      Own.push_back(formatv("{0}, {1}, {2}_SPIRV_{3}", literal(O.Name),
                            H.constant("kind", O.Of->Name), E.Namespace.upper(),
                            Counts[int(O.Count)]));
    for (const Case *C : A.Capabilities)
      Values.push_back(H.constant("Capability", C->Name));
    transform(A.Extensions, std::back_inserter(Names), literal);
    const std::string First = H.append("operand", Operands, Own);
    return formatv("{0}, {{{1}, {2}, {3:x}u, {4:x}u}", First,
                   H.append("capability", Capabilities, Values),
                   H.append("extension", Extensions, Names), A.Version,
                   A.LastVersion)
        .str();
  };
  for (const Kind &K : E.M.Kinds)
    for (const Case *C :
         K.IsDxil ? ArrayRef<const Case *>() : ArrayRef(K.Cases))
      Enumerants.push_back(
          formatv("{0}, {1}u, {2}, {3}", H.constant("kind", K.Name), C->Value,
                  literal(C->Name), Rest(C->Params, C->Needs)));
  for (const Instruction *Inst : E.M.Spirv.Instructions)
    Instructions.push_back(
        formatv("{0}, {1}u, {2}, {3}, {4}, {5}",
                H.constant("set", Inst->Set ? Inst->Set->Name : "Core"),
                Inst->Opcode, literal(Inst->Name), int(Inst->HasType),
                int(Inst->HasResult), Rest(Inst->Operands, Inst->Needs)));
  H.table("operand", Operands);
  H.table("capability", Capabilities);
  H.table("extension", Extensions);
  H.table("enumerant", Enumerants);
  H.table("instruction", Instructions);
  H.code(formatv(SpirvSearch, "enumerant", "kind", "value").str());
  H.code(formatv(SpirvSearch, "instruction", "set", "opcode").str());
}

} // namespace opsmith::tblgen
