//===- DxilForLlvm.cpp - llvm/DXILOperation.inc ---------------------------===//
//
// LLVM's builder has a fixed list of types, and one scalar overload for each
// operation. An operation that needs more than that is left out.
//
//===----------------------------------------------------------------------===//

#include "emit/DxilForLlvm.h"
#include "emit/Cpp.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"

#include <set>

using namespace llvm;

namespace opsmith::tblgen {
namespace {

/// An `OpParamType` of LLVM's.
struct LlvmType {
  StringRef Name;
  StringRef OverloadKind = ""; ///< If it can be an overload.
  StringRef Label = Name;      ///< Of the same type in the records.
};

/// An operation in the builder's terms.
struct LlvmOp {
  const DxilOp *Op = nullptr;
  std::vector<std::string> Types; ///< The result's, then the operands'.
  int OverloadIndex = -1;         ///< Into `Types`.
  std::vector<std::string> Overloads;
};

} // namespace

static constexpr LlvmType LlvmTypes[] = {
    {"VoidTy"},
    {"Int1Ty", "I1"},
    {"Int8Ty", "I8"},
    {"Int16Ty", "I16"},
    {"Int32Ty", "I32"},
    {"Int64Ty", "I64"},
    {"HalfTy", "HALF"},
    {"FloatTy", "FLOAT"},
    {"DoubleTy", "DOUBLE"},
    {"OverloadTy"},
    {"ResRetHalfTy"},
    {"ResRetFloatTy"},
    {"ResRetDoubleTy"},
    {"ResRetInt16Ty"},
    {"ResRetInt32Ty"},
    {"ResRetInt64Ty"},
    {"CBufRetHalfTy"},
    {"CBufRetFloatTy"},
    {"CBufRetDoubleTy"},
    {"CBufRetInt16Ty"},
    {"CBufRetInt32Ty"},
    {"CBufRetInt64Ty"},
    {"HandleTy"},
    {"ResBindTy"},
    {"ResPropsTy"},
    {"SplitDoubleTy"},
    {"BinaryWithCarryTy"},
    {"DimensionsTy"},
    {"Fouri32s", "", "FourInt32Ty"},
};
static constexpr StringRef LlvmAttributes[] = {"ReadNone", "ReadOnly",
                                               "NoDuplicate", "NoReturn"};

static const LlvmType *llvmTypeOf(const DxilType &T) {
  // With a scalar overload, "of the same shape" is a scalar too.
  const StringRef Label = T.Shape == "SameShape" ? T.Scalar->Label
                          : T.Shape == "Element" ? T.Inner->Label
                                                 : T.Label;
  const auto *Found =
      find_if(LlvmTypes, [&](const LlvmType &L) { return L.Label == Label; });
  return Found == std::end(LlvmTypes) ? nullptr : Found;
}

/// Whether \p T is a struct that starts with the overload. The builder's caller
/// passes such a result as the overload, and its first member names the
/// function.
static bool isOverloadStruct(const DxilType &T) {
  return T.Family && T.Inner && T.Inner->Label == "OverloadTy" &&
         all_of(T.Family->Forms, [&](const DxilForm &Form) {
           return !Form.Members.empty() && Form.Members[0] == T.Inner;
         });
}

static Error addTypes(LlvmOp &Out) {
  const DxilClass &Class = *Out.Op->Class;
  std::vector<const DxilType *> Types = {Class.Result};
  for (const DxilOperand &Operand : Class.Operands)
    Types.push_back(Operand.Type);
  const bool GivesStruct = isOverloadStruct(*Class.Result);
  for (const DxilType *T : Types) {
    const LlvmType *Same = llvmTypeOf(*T);
    if (GivesStruct && Out.Types.empty())
      Out.Types.emplace_back("OverloadTy");
    else if (!Same)
      return createStringError("it has the type " + T->Label);
    else if (GivesStruct && Same->Name == "OverloadTy")
      return createStringError("its overload is an operand, and in the result");
    else
      Out.Types.push_back(Same->Name.str());
  }
  return Error::success();
}

static std::vector<const LlvmType *> llvmScalars(const DxilModel &Dxil,
                                                 const DxilTypeSet &Set) {
  std::vector<const LlvmType *> Scalars;
  for (const DxilType &T : Dxil.Types)
    if (T.Shape == "Scalar" && Set.Scalars >> T.Number & 1 && llvmTypeOf(T))
      Scalars.push_back(llvmTypeOf(T));
  return Scalars;
}

static Error addOverloads(const DxilModel &Dxil, LlvmOp &Out) {
  const DxilOp &Op = *Out.Op;
  // The type that the function is named for.
  StringRef Named = Op.Class->Variables ? "OverloadTy" : "";
  for (const auto &[Since, Sets] : Op.Overloads) {
    if (Sets.size() > 1)
      return createStringError("it has more than one overload");
    std::vector<std::string> Kinds;
    for (const DxilTypeSet &Set : Sets)
      for (const LlvmType *Scalar : llvmScalars(Dxil, Set)) {
        Kinds.push_back(("OverloadKind::" + Scalar->OverloadKind).str());
        Named = Named.empty() ? Scalar->Name : Named;
      }
    if (Sets.empty())
      Kinds.emplace_back("OverloadKind::UNDEFINED");
    if (!Kinds.empty())
      Out.Overloads.push_back(formatv(
          "{{{{1, {0}}, {1}}", std::max(Since, Op.Since), join(Kinds, " | ")));
  }
  if (Op.Overloads.empty())
    Out.Overloads.push_back(
        formatv("{{{{1, {0}}, OverloadKind::UNDEFINED}", Op.Since));
  if (Out.Overloads.empty())
    return createStringError("it has no scalar overload");
  if (Named.empty())
    return Error::success();
  if (!is_contained(Out.Types, Named))
    return createStringError("its overload is not one of its types");
  Out.OverloadIndex =
      static_cast<int>(find(Out.Types, Named) - Out.Types.begin());
  return Error::success();
}

static void printLlvmSection(raw_ostream &OS, StringRef Macro,
                             ArrayRef<std::string> Rows) {
  OS << "\n#ifdef " << Macro << '\n';
  for (const std::string &Row : Rows)
    OS << Macro << '(' << Row << ")\n";
  OS << "#undef " << Macro << "\n#endif\n";
}

static std::string llvmOpCode(const LlvmOp &L) {
  return "dxil::OpCode::" + identifier(L.Op->Name);
}

/// The builder adds up the attributes of all versions up to its target.
static void addLlvmAttributes(const DxilModel &Dxil, const LlvmOp &L,
                              std::vector<std::string> &Rows) {
  const auto &Entries = L.Op->Class->Attributes;
  uint32_t Kept = ~0U;
  unsigned Until = ~0U;
  for (const auto &[Since, Mask] : reverse(Entries)) {
    const unsigned From = std::max(Since, L.Op->Since);
    if (From >= std::exchange(Until, From))
      break;
    // So one that a later version drops is never promised.
    Kept &= Mask;
    std::string Row = formatv("{0}, 1, {1}", llvmOpCode(L), From);
    for (StringRef Name : LlvmAttributes)
      Row += any_of(Dxil.Attributes,
                    [&](const DxilFlag &Flag) {
                      return Flag.Identifier == Name && Kept >> Flag.Bit & 1;
                    })
                 ? ", true"
                 : ", false";
    Rows.push_back(Row);
  }
}

static void printLlvmMacros(const Emission &E, ArrayRef<LlvmOp> Ops) {
  const DxilModel &Dxil = E.M.Dxil;
  std::vector<std::string> Opcodes, Types, Versions, Properties, Attributes,
      Signatures;
  std::set<std::string> Classes;
  for (const LlvmType &T : LlvmTypes)
    Types.push_back(T.Name.str());
  for (unsigned Minor : Dxil.Versions)
    Versions.push_back("1, " + utostr(Minor));
  for (const DxilFlag &Flag : Dxil.Properties)
    Properties.push_back(identifier(Flag.Identifier));
  for (const LlvmOp &L : Ops) {
    Opcodes.push_back(
        formatv("{0}u, {1}", L.Op->Opcode, identifier(L.Op->Name)));
    Classes.insert(identifier(L.Op->Class->Symbol));
    addLlvmAttributes(Dxil, L, Attributes);
    // The comma stays when there is no operand: C++17 requires it before `...`.
    Signatures.push_back(llvmOpCode(L) + ", dxil::OpParamType::" +
                         join(L.Types, ", dxil::OpParamType::") +
                         (L.Types.size() == 1 ? ", " : ""));
  }
  printLlvmSection(E.OS, "DXIL_OPCODE", Opcodes);
  printLlvmSection(E.OS, "DXIL_OPCLASS", to_vector(Classes));
  printLlvmSection(E.OS, "DXIL_OP_PARAM_TYPE", Types);
  printLlvmSection(E.OS, "DXIL_ATTRIBUTE",
                   to_vector_of<std::string>(LlvmAttributes));
  printLlvmSection(E.OS, "DXIL_PROPERTY", Properties);
  printLlvmSection(E.OS, "DXIL_VERSION", Versions);
  printLlvmSection(E.OS, "DXIL_OP_ATTRIBUTES", Attributes);
  printLlvmSection(E.OS, "DXIL_OP_FUNCTION_TYPE", Signatures);
}

static void printLlvmTable(const Emission &E, ArrayRef<LlvmOp> Ops) {
  E.OS << "\n#ifdef DXIL_OP_OPERATION_TABLE\n"
          "enum ShaderKind : uint32_t {\n  removed = 0,\n";
  for (const DxilFlag &Stage : E.M.Dxil.Stages)
    E.OS << formatv("  {0} = 1u << {1},\n", identifier(Stage.Name), Stage.Bit);
  E.OS << "};\n\n"
          "static const OpCodeProperty *getOpCodeProperty(dxil::OpCode Op) {\n"
          "  switch (Op) {\n";
  std::vector<std::string> Names;
  for (const LlvmOp &L : Ops) {
    const DxilOp &Op = *L.Op;
    std::vector<std::string> Stages;
    for (const auto &[Since, Mask] : Op.Stages)
      Stages.push_back(
          formatv("{{{{1, {0}}, {1:x}}", std::max(Since, Op.Since), Mask));
    E.OS << formatv("  case {0}: {{\n"
                    "    static const OpCodeProperty Property = {{\n"
                    "        {0}, {1}, dxil::OpCodeClass::{2}, {3},\n"
                    "        {{{4}},\n        {{{5}}, {6}};\n"
                    "    return &Property;\n  }\n",
                    llvmOpCode(L), Names.size(), identifier(Op.Class->Symbol),
                    Names.size() + 1, join(L.Overloads, ", "),
                    join(Stages, ", "), L.OverloadIndex);
    Names.push_back(literal(Op.Name));
    Names.push_back(literal(Op.Class->Symbol));
  }
  E.OS << "  }\n  return nullptr;\n}\n\n"
          "// A property's offsets are indexes into this.\n"
          "static const char *const DXILOpNames[] = {\n";
  for (size_t I = 0; I < Names.size(); I += 2)
    E.OS << "    " << Names[I] << ", " << Names[I + 1] << ",\n";
  E.OS << R"(    nullptr};

static const char *getOpCodeName(dxil::OpCode Op) {
  return DXILOpNames[getOpCodeProperty(Op)->OpCodeNameOffset];
}

static const char *getOpCodeClassName(const OpCodeProperty &Property) {
  return DXILOpNames[Property.OpCodeClassNameOffset];
}
#undef DXIL_OP_OPERATION_TABLE
#endif
)";
}

void emitDxilForLlvm(const Emission &E) {
  E.OS << Banner
       << "// What LLVM 22's DXILConstants.h and DXILOpBuilder.cpp include.\n"
          "//\n// Their types cannot express these operations:\n";
  std::vector<LlvmOp> Ops;
  for (const DxilOp &Op : E.M.Dxil.Ops) {
    LlvmOp L;
    L.Op = &Op;
    Error Reason = addTypes(L);
    if (!Reason)
      Reason = addOverloads(E.M.Dxil, L);
    if (Reason)
      E.OS << "//   " << Op.Name << ": " << toString(std::move(Reason)) << '\n';
    else
      Ops.push_back(std::move(L));
  }
  printLlvmMacros(E, Ops);
  printLlvmTable(E, Ops);
}

} // namespace opsmith::tblgen
