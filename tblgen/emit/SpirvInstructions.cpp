//===- SpirvInstructions.cpp - spirv/Instructions.h -----------------------===//
//
// A typed function for each instruction, over a core that does the work.
//
//===----------------------------------------------------------------------===//

#include "emit/Cpp.h"

#include "llvm/ADT/StringExtras.h"

#include <set>

using namespace llvm;

namespace opsmith::tblgen {
namespace {

/// A C++ parameter list, and the arguments that pass it on.
struct Signature {
  std::vector<std::string> Params;
  std::vector<std::string> Args;
};

} // namespace

static bool bringsOperands(const Kind &K) {
  return any_of(K.Cases, [](const Case *C) { return !C->Params.empty(); });
}

/// \p IsNested is set for the operands of an enumerant, which bring none.
static std::string typeOf(const Kind &K, bool IsSwitch, bool IsNested) {
  if (K.IsEnum)
    return (bringsOperands(K) && !IsNested ? "args::" : "spirv::") +
           identifier(K.Name);
  if (K.Category == "Pair")
    return formatv("std::pair<{0}, {1}>",
                   typeOf(*K.Bases[0].Of, IsSwitch, IsNested),
                   typeOf(*K.Bases[1].Of, IsSwitch, IsNested));
  return StringSwitch<std::string>(K.Category)
      .Case("Id", "Id")
      .Case("Float", "float")
      .Case("String", "std::string_view")
      .Case("TypedNumber", "Number")
      .Case("OpcodeNumber", "Op")
      .Default(IsSwitch ? "int64_t" : "uint32_t");
}

static std::string parameterName(const Operand &O,
                                 std::set<std::string> &Taken) {
  SmallVector<StringRef> Words;
  SplitString(O.Name.empty() ? O.Of->Name : O.Name, Words);
  std::string Name;
  for (StringRef Word : Words)
    Name += toUpper(Word.front()) + Word.drop_front().str();
  Name = identifier(Name.empty() ? "Value" : Name);
  while (!Taken.insert(Name).second)
    Name += '_';
  return Name;
}

static Signature signatureOf(ArrayRef<Operand> Operands, bool IsSwitch,
                             bool IsNested) {
  std::set<std::string> Taken = {
      "Id",    "TypeId",    "Number", "Operand",  "ResultType", "Core",
      "Cases", "Arguments", "IfAny",  "Embedded", "Made"};
  Signature S;
  for (auto [Index, O] : enumerate(Operands)) {
    std::string Type = typeOf(*O.Of, IsSwitch, IsNested);
    std::string Name = parameterName(O, Taken);
    // After another mask, an empty one means something that no mask does not.
    bool IsTrailing = O.Count == Quantifier::Optional && O.Of->IsMask &&
                      !IsNested && bringsOperands(*O.Of) &&
                      Index + 1 == Operands.size() &&
                      (Index == 0 || Operands[Index - 1].Of != O.Of);
    if (O.Count == Quantifier::Repeated)
      Type = formatv("std::vector<{0}>", Type).str();
    else if (O.Count == Quantifier::Optional && !IsTrailing)
      Type = formatv("std::optional<{0}>", Type).str();
    bool IsLarge =
        O.Count != Quantifier::One || StringRef(Type).starts_with("args");
    S.Params.push_back(formatv(IsLarge ? "const {0} &{1}{2}" : "{0} {1}{2}",
                               Type, Name,
                               O.Count == Quantifier::One ? "" : " = {}"));
    S.Args.push_back(IsTrailing ? "IfAny{" + Name + "}" : Name);
  }
  if (!Operands.empty() && Operands.back().Of->Category == "OpcodeNumber") {
    S.Params.emplace_back("const std::vector<Operand> &Embedded");
    S.Args.emplace_back("Embedded");
  }
  return S;
}

static void printChoice(raw_ostream &OS, const Kind &K) {
  std::string Name = identifier(K.Name);
  OS << formatv("struct {0} : Choice {{\n", Name);
  for (const Case *C : K.Cases) {
    if (K.IsMask && C->Value == 0)
      continue;
    Signature S = signatureOf(C->Params, false, true);
    OS << formatv(K.IsMask
                      ? "  {0} &{1}({2}) {{\n    Cases[{3:x}] = "
                        "Arguments({4}).Operands;\n"
                        "    return *this;\n  }\n"
                      : "  static {0} {1}({2}) {{\n    return {{{{{{{{{3}, "
                        "Arguments({4}).Operands}}}};\n  }\n",
                  Name, functionName(enumerator(K.Name, C->Name)),
                  join(S.Params, ", "), C->Value, join(S.Args, ", "));
  }
  OS << "};\n\n";
}

static void printFunction(raw_ostream &OS, const Instruction &Inst,
                          bool TakesType) {
  Signature S = signatureOf(Inst.Operands, Inst.Hook == "Switch", false);
  if (TakesType)
    S.Params.insert(S.Params.begin(), "TypeId ResultType");
  StringRef Name = Inst.Name;
  Name.consume_front(Name.size() > 2 && !Inst.Set ? "Op" : "");
  StringRef Gives = Inst.HasResult ? "Id" : "NoId";
  OS << formatv("  auto {0}({1}) {{\n"
                "    return this->template make<{2}>(\n"
                "        uint32_t(InstructionSet::{3}), uint32_t({4}), {5},\n"
                "        Arguments({6}));\n  }\n",
                Inst.Set ? identifier(StringRef(Inst.Set->Name).lower() +
                                      toUpper(Name.front()) +
                                      Name.drop_front().str())
                         : functionName(Name),
                join(S.Params, ", "), Inst.DeclaresType ? "TypeId" : Gives,
                Inst.Set ? identifier(Inst.Set->Name) : "Core", qualified(Inst),
                TakesType ? "ResultType" : "std::nullopt", join(S.Args, ", "));
}

void emitSpirvInstructions(const Emission &E) {
  raw_ostream &OS = E.OS;
  openHeader(E, "spirv", "Instructions",
             "A typed function for each SPIR-V instruction.",
             {"Enums.h", "opsmith/spirv/Operand.h"});
  for (StringRef Name : {"Id", "NoId", "Number", "Operand", "TypeId"})
    OS << "using ::opsmith::spirv::" << Name << ";\n";
  OS << "\n/// Enumerants and masks, with the operands that they bring. A mask "
        "puts them\n"
        "/// in the order of its bits, whatever the order of the calls.\n"
        "namespace args {\n\n"
        "using ::opsmith::spirv::detail::Arguments;\n"
        "using ::opsmith::spirv::detail::Choice;\n\n";
  for (const Kind &K : E.M.Kinds)
    if (bringsOperands(K))
      printChoice(OS, K);
  OS << R"(} // namespace args

/// Where the operands imply the result type, a function has a form without it.
template <typename Core> class Instructions : public Core {
  using Arguments = ::opsmith::spirv::detail::Arguments;
  using IfAny = ::opsmith::spirv::detail::IfAny;

public:
  using Core::Core;

  /// The same functions, for one call whose result is \p Reserved.
  auto define(Id Reserved) {
    return Instructions<typename Core::Defining>(*this, Reserved);
  }

)";
  for (const Instruction *Inst : E.M.Spirv.Instructions) {
    printFunction(OS, *Inst, Inst->HasType);
    if (Inst->HasType && any_of(Inst->Specs, [](const Checks &C) {
          return C.ResultType.has_value();
        }))
      printFunction(OS, *Inst, false);
  }
  OS << "};\n\n";
  closeHeader(E, "spirv");
}

} // namespace opsmith::tblgen
