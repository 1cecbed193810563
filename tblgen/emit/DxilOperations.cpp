//===- DxilOperations.cpp - dxil/Operations.h -----------------------------===//
//
// A function for each operation, over a core that does the work.
//
//===----------------------------------------------------------------------===//

#include "emit/Cpp.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

static void printOperation(raw_ostream &OS, const DxilOp &Op) {
  const std::vector<DxilTypeSet> &Sets = Op.Overloads.back().second;
  std::vector<std::string> Params;
  std::vector<std::string> Pointees;
  std::vector<std::string> Overloads;
  for (auto [Index, Set] : enumerate(Sets)) {
    auto Has = [Number = Index, &Op](StringRef Shape) {
      return any_of(Op.Class->Operands, [&](const DxilOperand &O) {
        const DxilType *Var = Shape == "Pointer" ? O.Type->Inner : O.Type;
        return O.Type->Shape == Shape && Var->Shape == "Variable" &&
               Var->Number == Number;
      });
    };
    const std::string Name = "T" + utostr(Index);
    const bool IsOperand = Has("Variable");
    const bool IsFixed = has_single_bit(Set.Scalars) && !Set.Vectors;
    const bool IsPointee = (IsOperand && Set.UserStruct) || Has("Pointer");
    if (IsPointee)
      Pointees.push_back("Type " + Name + " = {}");
    else if (!IsOperand && !IsFixed)
      Params.push_back("Type " + Name);
    Overloads.push_back(IsPointee || (!IsOperand && !IsFixed) ? Name
                                                              : "Type()");
  }
  std::vector<std::string> Args;
  for (const DxilOperand &O : Op.Class->Operands) {
    // The underscore keeps a name apart from those of the class.
    std::string Name = identifier(toUpper(O.Name[0]) + O.Name.substr(1));
    Args.push_back(
        is_contained({"Type", "Operand", "Core", "T0", "T1", "T2", "T3"},
                     StringRef(Name))
            ? Name + "_"
            : Name);
    Params.push_back("Operand " + Args.back());
  }
  append_range(Params, Pointees);
  OS << formatv("  /// {0}.\n  auto {1}({2}) {{\n"
                "    return this->call({3}u, {{{4}}, {{{5}});\n  }\n",
                commentText(Op.Summary), functionName(Op.Name),
                join(Params, ", "), Op.Opcode, join(Args, ", "),
                join(Overloads, ", "));
}

void emitDxilOperations(const Emission &E) {
  openHeader(E, "dxil", "Operations",
             "A function with named operands for each DXIL operation.",
             {"Enums.h"});
  E.OS
      << R"(/// An overload that no operand shows comes first. One that is behind a pointer
/// comes last, and may be left out where the pointer's origin shows it.
template <typename Core> class Operations : public Core {
public:
  using Core::Core;
  using Operand = typename Core::Operand;
  using Type = typename Core::Type;

)";
  for (const DxilOp &Op : E.M.Dxil.Ops)
    printOperation(E.OS, Op);
  E.OS << "};\n\n";
  closeHeader(E, "dxil");
}

} // namespace opsmith::tblgen
