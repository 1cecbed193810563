//===- SpirvTables.cpp - spirv/Tables.h -----------------------------------===//

#include "emit/TableSet.h"

#include "llvm/ADT/StringExtras.h"

#include <map>
#include <set>

using namespace llvm;

namespace opsmith::tblgen {
namespace {

class SpirvTables {
public:
  SpirvTables(const Model &M, TableSet &Out);

private:
  std::string addOperands(const std::vector<Operand> &List);
  size_t addAvailability(const Availability &A);
  template <typename T> void addSpellings(size_t Scope, const T &, uint32_t);
  void addKind(const Kind &K);
  void addInstruction(const Instruction &Inst);

  TableSet &Out;
  std::map<const Kind *, size_t> KindIndex;
  std::map<const InstructionSet *, size_t> SetIndex{{nullptr, 0}};
  std::map<std::string, size_t> AvailabilityIndex;
  std::map<std::pair<size_t, std::string>, uint32_t> Names;
  size_t CapabilityKind = 0;
  std::set<const Instruction *> AskModule;
  StringPool &Strings = Out.Strings;
  RowTable &Lists = Out.table("uint32_t", "Lists");
  RowTable &Operands = Out.table("OperandRow", "Operands");
  RowTable &Availabilities = Out.table("AvailabilityRow", "Availabilities");
  RowTable &Enumerants = Out.table("EnumerantRow", "Enumerants");
  RowTable &Kinds = Out.table("KindRow", "Kinds");
  RowTable &Instructions = Out.table("InstructionRow", "Instructions");
  RowTable &Sets = Out.table("uint32_t", "Sets");
  RowTable &Spellings = Out.table("SpellingRow", "Spellings");
  RowTable &Targets = Out.table("TargetRow", "Targets");
};

} // namespace

static std::string versionText(uint32_t Version) {
  return Version == Availability::Never ? "Never"
                                        : formatv("{0:x}", Version).str();
}

std::string SpirvTables::addOperands(const std::vector<Operand> &List) {
  static constexpr StringRef Counts[] = {"One", "Optional", "Repeated"};
  std::vector<RowTable::Row> Run;
  for (const Operand &O : List)
    Run.emplace_back(formatv("{{{0}, {1}, Quantifier::{2}}",
                             Strings.add(O.Name), KindIndex.at(O.Of),
                             Counts[static_cast<int>(O.Count)]),
                     O.Of->Name + " " + O.Name);
  return Operands.addRun(Run);
}

size_t SpirvTables::addAvailability(const Availability &A) {
  std::vector<RowTable::Row> Capabilities;
  std::vector<RowTable::Row> Extensions;
  for (const Case *C : A.Capabilities)
    Capabilities.emplace_back(utostr(C->Value), C->Name);
  for (const std::string &Name : A.Extensions)
    Extensions.emplace_back(utostr(Strings.add(Name)), Name);
  // Arguments are evaluated in no fixed order, and these two share a table.
  std::string CapabilityRange = Lists.addRun(Capabilities);
  std::string Row =
      formatv("{{{0}, {1}, {2}, {3}, {4}, {5}}", CapabilityRange,
              Lists.addRun(Extensions), versionText(A.Version),
              versionText(A.LastVersion), Strings.add(A.CapabilityWaivedBy),
              A.CapabilityVouchesForVersion);
  auto [Entry, Fresh] = AvailabilityIndex.try_emplace(Row);
  if (Fresh)
    Entry->second = Availabilities.add(Row);
  return Entry->second;
}

template <typename T>
void SpirvTables::addSpellings(size_t Scope, const T &Named, uint32_t Value) {
  Names[{Scope, Named.Name}] = Value;
  for (const std::string &Alias : Named.Aliases)
    Names[{Scope, Alias}] = Value;
}

void SpirvTables::addKind(const Kind &K) {
  std::vector<RowTable::Row> Run;
  for (const Case *C : K.Cases) {
    uint32_t Name = Strings.add(C->Name);
    std::string Params = addOperands(C->Params);
    Run.emplace_back(formatv("{{{0}, {1}, {2}, {3}}", C->Value, Name, Params,
                             addAvailability(C->Needs)),
                     K.Name + " " + C->Name);
    addSpellings(SetIndex.size() + KindIndex.at(&K), *C, C->Value);
  }
  uint32_t Name = Strings.add(K.Name);
  Kinds.add(formatv("{{{0}, Category::{1}, {2}, {3}}", Name, K.Category,
                    Enumerants.addRun(Run), addOperands(K.Bases)),
            K.Name);
}

static std::string flagsOf(const Instruction &Inst, bool AsksModule) {
  auto AnySpec = [&](auto Test) { return any_of(Inst.Specs, Test); };
  auto HasRules = [](const Checks &C) {
    return !C.Slots.empty() || !C.Gates.empty() || !C.Rules.empty() ||
           !C.Masks.empty();
  };
  auto HasPlainRules = [](const Checks &C) {
    return !C.Strict && (!C.Slots.empty() || !C.Masks.empty() ||
                         any_of(concat<const Rule>(C.Gates, C.Rules),
                                [](auto &R) { return !R.Strict; }));
  };
  auto HasNeeds = [](const Checks &C) {
    return !C.Needs.empty() || !C.Masks.empty();
  };
  std::vector<StringRef> Flags;
  for (auto [Holds, Name] : {std::pair(Inst.HasResult, "HasResult"),
                             std::pair(Inst.HasType, "HasType"),
                             std::pair(Inst.DeclaresType, "DeclaresType"),
                             std::pair(AnySpec(HasPlainRules), "HasRules"),
                             std::pair(AnySpec(HasRules), "HasStrictRules"),
                             std::pair(AnySpec(HasNeeds), "HasNeeds"),
                             std::pair(Inst.IsInterned, "IsInterned"),
                             std::pair(AsksModule, "HasModuleRules"),
                             std::pair(Inst.IsCovered, "IsCovered")})
    if (Holds)
      Flags.emplace_back(Name);
  return Flags.empty() ? "0" : join(Flags, " | ");
}

void SpirvTables::addInstruction(const Instruction &Inst) {
  uint32_t Name = Strings.add(Inst.Name);
  uint32_t Pattern = Strings.add(Inst.FriendlyName);
  std::string OperandRange = addOperands(Inst.Operands);
  Instructions.add(
      formatv("{{{0}, {1}, {2}, {3}, {4}, Hook::{5}, Section::{6}, {7}, {8}}",
              Name, SetIndex.at(Inst.Set), Inst.Opcode, OperandRange,
              addAvailability(Inst.Needs), Inst.Hook, Inst.Section,
              flagsOf(Inst, AskModule.count(&Inst)), Pattern),
      Inst.Name);
  addSpellings(SetIndex.at(Inst.Set), Inst, Inst.Opcode);
}

SpirvTables::SpirvTables(const Model &M, TableSet &Out) : Out(Out) {
  for (const Entry &Own : M.SpirvRules.Entries)
    if (Own.AsksModule)
      AskModule.insert(Own.Inst);
  addAvailability({});
  Sets.add("0", "the core");
  for (const InstructionSet &Set : M.Spirv.Sets)
    SetIndex[&Set] = Sets.add(utostr(Strings.add(Set.ImportName)), Set.Name);
  auto SpirvKinds =
      make_filter_range(M.Kinds, [](const Kind &K) { return !K.IsDxil; });
  for (const Kind &K : SpirvKinds) {
    if (K.Name == "Capability")
      CapabilityKind = KindIndex.size();
    KindIndex.emplace(&K, KindIndex.size());
  }
  for (const Kind &K : SpirvKinds)
    addKind(K);
  for (const Instruction *Inst : M.Spirv.Instructions)
    addInstruction(*Inst);
  for (const auto &[Key, Value] : Names)
    Spellings.add(
        formatv("{{{0}, {1}, {2}}", Key.first, Strings.add(Key.second), Value),
        Key.second);
  for (const TargetEnv &Env : M.Spirv.Targets)
    Targets.add(formatv("{{{0}, {1}, {2}, {3}}", Strings.add(Env.Name),
                        Env.Api->Value, versionText(Env.ApiVersion),
                        versionText(Env.SpirvVersion)),
                Env.Name);
  Out.Values = utostr(CapabilityKind);
}

TableSet spirvTables(const Model &M) {
  TableSet Out;
  const SpirvTables Filling(M, Out);
  return Out;
}

static void printDispatch(raw_ostream &OS, const Model &M) {
  OS << "constexpr int findInstruction([[maybe_unused]] uint32_t Set,\n"
        "                              [[maybe_unused]] uint32_t Opcode) {\n";
  ArrayRef<const Instruction *> All = M.Spirv.Instructions;
  for (auto [Index, Inst] : enumerate(All)) {
    if (Index == 0 || All[Index - 1]->Set != Inst->Set)
      OS << formatv("  if (Set == {0}) {{\n    switch (Opcode) {{\n",
                    Inst->Set ? Inst->Set->Index : 0);
    OS << formatv("    case {0}: return {1}; // {2}\n", Inst->Opcode, Index,
                  Inst->Name);
    if (Index + 1 == All.size() || All[Index + 1]->Set != Inst->Set)
      OS << "    default: break;\n    }\n  }\n";
  }
  OS << "  return -1;\n}\n\n";
}

static void printTables(raw_ostream &OS, const Model &M) {
  OS << "namespace detail::rows {\n\n"
        "using namespace ::opsmith::spirv::detail;\n\n";
  const TableSet Set = spirvTables(M);
  Set.print(OS);
  printDispatch(OS, M);
  OS << formatv("constexpr Tables tables() {{\n"
                "  return {{Strings, Lists, Operands, Availabilities, "
                "Enumerants, Kinds,\n"
                "          Instructions, Sets, Spellings, Targets, {0}, "
                "{{findInstruction}};\n"
                "}\n\n} // namespace detail::rows\n",
                Set.Values);
}

void emitSpirvTables(const Emission &E) {
  openHeader(E, "spirv", "Tables",
             "The tables that SPIR-V decoding and encoding dispatch on.",
             {"opsmith/spirv/Schema.h"});
  printTables(E.OS, E.M);
  closeHeader(E, "spirv");
}

} // namespace opsmith::tblgen
