//===- CDxil.cpp - c/dxil.h -----------------------------------------------===//

#include "emit/C.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

static constexpr StringRef DxilStructs =
    R"(// A version is the N of shader model 6.N. In a list by version, the newest
// entry that is not after the target holds, alone.

struct $operand {
  const char *name;
  enum $type type;
  unsigned char is_constant;
  int32_t max;        // -1 for no limit.
  const char *values; // The name of its enum, or null.
};
// What one overload variable may be. The masks are of @scalar_ bits.
struct $variable {
  uint32_t scalars, vectors;
  unsigned char is_object, is_struct_pointer;
  uint32_t address_space;
};
struct $overloads {
  unsigned since;
  const struct $variable *variables;
  unsigned variable_count;
};
// Of attributes, or of stages with the bit 1 << @Stage_.
struct $mask {
  unsigned since;
  uint32_t bits;
};
struct $op {
  uint32_t opcode;
  const char *name;
  const char *class_name; // Its function is dx.op.<class_name>.<overloads>.
  unsigned since;
  uint32_t properties;
  enum $type result;
  const struct $operand *operands; // Those after the opcode.
  unsigned operand_count;
  const struct $overloads *overloads;
  unsigned overload_count;
  const struct $mask *stages;
  unsigned stage_count;
  const struct $mask *attributes;
  unsigned attribute_count;
};
struct $member {
  enum $type type;
};
// A body of the struct `type`; the first that suits its argument holds. In `name`
// {} is the argument's suffix, and in `members` the first overload is the argument.
struct $form {
  enum $type type;
  const char *name;
  uint32_t for_scalars; // 0 for any.
  unsigned char for_vectors, for_native_16;
  const struct $member *members;
  unsigned member_count;
};

)";

static constexpr StringRef DxilSearch = R"(// Null if there is none.
static inline const struct $op *$find_op(uint32_t opcode) {
  const struct $op *row;
  const size_t count = sizeof $op_table / sizeof $op_table[0] - 1;
  if (opcode < count && $op_table[opcode].opcode == opcode)
    return &$op_table[opcode];
  for (row = $op_table; row->name; ++row)
    if (row->opcode == opcode)
      return row;
  return NULL;
}

// The bits of the entry that holds in shader model 6.minor; 0 if none does.
static inline uint32_t $mask_at(const struct $mask *entries,
                                            unsigned count, unsigned minor) {
  while (count && entries[count - 1].since > minor)
    --count;
  return count ? entries[count - 1].bits : 0;
}

static inline const struct $form *$forms(void) { return $form_table; }

)";

static std::string cTypeName(const DxilType &Type) {
  return StringRef(Type.Label).drop_back(2).str();
}

static void printDxilEnums(const CHeader &H, const Model &M) {
  CHeader::Constants Opcodes, Types, Scalars;
  std::vector<std::string> Spellings, Signatures;
  for (const DxilOp &Op : M.Dxil.Ops) {
    Opcodes.emplace_back(Op.Name, Op.Opcode);
    std::vector<std::string> Parts = {Op.Name, literal(Op.Class->Symbol),
                                      utostr(Op.Class->Operands.size()),
                                      cTypeName(*Op.Class->Result)};
    for (const DxilOperand &O : Op.Class->Operands)
      Parts.push_back(cTypeName(*O.Type));
    Signatures.push_back(join(Parts, ", "));
  }
  for (const DxilType &Type : M.Dxil.Types) {
    Types.emplace_back(cTypeName(Type), Types.size());
    Spellings.push_back(cTypeName(Type) + ", " + literal(spellType(Type)));
    if (Type.Shape == "Scalar")
      Scalars.emplace_back(Type.Suffix, 1U << Type.Number);
  }
  Types.emplace_back("none", Types.size());
  H.enumeration("Op", Opcodes);
  for (const Kind &K : M.Kinds)
    if (K.IsDxil)
      H.enumeration(K);
  H.code("// The numbers of these four may change.\n");
  H.enumeration("type", Types);
  H.enumeration("scalar", Scalars);
  for (auto [Name, Flags] : {std::pair("attribute", &M.Dxil.Attributes),
                             std::pair("property", &M.Dxil.Properties)}) {
    CHeader::Constants Bits;
    for (const DxilFlag &Flag : *Flags)
      Bits.emplace_back(Flag.Identifier, 1U << Flag.Bit);
    H.enumeration(Name, Bits);
  }
  H.code("// X(type, \"its spelling\")\n");
  H.macro("spelling", Spellings);
  H.code("// X(operation, \"class\", operand count, result type, operand "
         "types...)\n");
  H.macro("signature", Signatures);
}

static void printForms(const CHeader &H, const DxilModel &Dxil) {
  std::vector<std::string> Members, Forms;
  for (const DxilType &Type : Dxil.Types)
    for (const DxilForm &Form :
         Type.Family ? ArrayRef(Type.Family->Forms) : ArrayRef<DxilForm>()) {
      std::vector<std::string> Own;
      for (const DxilType *Member : Form.Members)
        Own.push_back(H.constant("type", cTypeName(*Member)));
      Forms.push_back(formatv(
          "{0}, {1}, {2:x}, {3}, {4}, {5}", H.constant("type", cTypeName(Type)),
          literal("dx.types." + Form.Name), Form.Scalars, int(Form.ForVectors),
          int(Form.ForNative16), H.append("member", Members, Own)));
    }
  H.table("member", Members);
  H.table("form", Forms);
}

void emitCDxil(const Emission &E) {
  const CHeader H(
      E, "dxil",
      "DXIL's operations, signatures, overloads and attributes, in C99.");
  printDxilEnums(H, E.M);
  H.code(DxilStructs);

  uint32_t Always = 0;
  for (const DxilFlag &Flag : E.M.Dxil.Attributes)
    Always |= uint32_t(Flag.Always) << Flag.Bit;
  std::vector<std::string> Operands, Variables, Overloads, Masks, Ops;
  auto ByMinor = [&](const ByVersion<uint32_t> &Entries, uint32_t More) {
    std::vector<std::string> Own;
    for (auto [Since, Bits] : Entries)
      Own.push_back(formatv("{0}, {1:x}", Since, Bits | More));
    return H.append("mask", Masks, Own);
  };
  for (const DxilOp &Op : E.M.Dxil.Ops) {
    std::vector<std::string> Own, Versions;
    for (const DxilOperand &O : Op.Class->Operands)
      Own.push_back(formatv("{0}, {1}, {2}, {3}, {4}", literal(O.Name),
                            H.constant("type", cTypeName(*O.Type)),
                            int(O.IsConstant), O.Max,
                            O.Values ? literal(O.Values->Name) : "NULL"));
    for (const auto &[Since, Sets] : Op.Overloads) {
      std::vector<std::string> Each;
      for (const DxilTypeSet &Set : Sets)
        Each.push_back(formatv("{0:x}, {1:x}, {2}, {3}, {4}", Set.Scalars,
                               Set.Vectors, int(Set.Object),
                               int(Set.UserStruct), Set.AddressSpace));
      Versions.push_back(utostr(Since) + ", " +
                         H.append("variable", Variables, Each));
    }
    const std::string Stages = ByMinor(Op.Stages, 0);
    Ops.push_back(formatv(
        "{0}u, {1}, {2}, {3}, {4:x}, {5},\n   {6}, {7},\n   {8}, {9}",
        Op.Opcode, literal(Op.Name), literal(Op.Class->Symbol), Op.Since,
        Op.Properties, H.constant("type", cTypeName(*Op.Class->Result)),
        H.append("operand", Operands, Own),
        H.append("overloads", Overloads, Versions), Stages,
        ByMinor(Op.Class->Attributes, Always)));
  }
  H.table("operand", Operands);
  H.table("variable", Variables);
  H.table("overloads", Overloads);
  H.table("mask", Masks);
  H.table("op", Ops);
  printForms(H, E.M.Dxil);
  H.code(DxilSearch);
}

} // namespace opsmith::tblgen
