//===- Complete.cpp - Declaring what a built module needs -----------------===//

#include "opsmith/spirv/Verify.h"
#include "spirv/binary/Decoder.h"
#include "spirv/build/OpenModule.h"
#include "spirv/verify/Wants.h"

namespace opsmith::spirv::detail {

/// From this version an interface lists every global, and not only inputs and
/// outputs.
static constexpr uint32_t WholeInterfaces = 0x10400;

static bool isGlobalVariable(const Index &M, Ref Inst) {
  const InstructionRow *Row = M.row(Inst);
  return Row && Row->Role == Hook::Variable &&
         M.words(Inst)[3] != FunctionStorage;
}

static bool isInputOrOutput(const Index &M, Ref Variable) {
  return M.words(Variable)[3] == InputStorage ||
         M.words(Variable)[3] == OutputStorage;
}

static std::vector<Ref> entryPoints(const Index &M) {
  std::vector<Ref> Found;
  for (Ref Inst = 1; Inst < M.Entries.size(); ++Inst)
    if (M.row(Inst) && M.row(Inst)->Role == Hook::EntryPoint)
      Found.push_back(Inst);
  return Found;
}

/// The version that the interfaces which the caller gave need.
static uint32_t interfaceVersion(const Index &M) {
  uint32_t Version = 0;
  for (Ref EntryPoint : entryPoints(M))
    forEachId(M, EntryPoint, [&](uint32_t Id, size_t /*At*/) {
      const Ref Listed = M.Definitions.get(Id);
      if (isGlobalVariable(M, Listed) && !isInputOrOutput(M, Listed))
        Version = WholeInterfaces;
    });
  return Version;
}

/// Adds to each entry point the globals that it uses and does not list.
/// \p Copy holds the instructions of \p Source under the same numbers.
/// Returns whether any gained one.
static bool completeInterfaces(const Module &Source, OpenModule &Copy) {
  const Index &M = Source.detail();
  const ModuleQuery Q(M, Target(*M.Code).detail(), false);
  bool Gained = false;
  for (Ref EntryPoint : entryPoints(M)) {
    Instruction Inst = *Source.decode(EntryPoint - 1);
    std::set<Ref> Missing;
    Q.globalsUsedBy(Q.ref(EntryPoint, 1), [&](Ref Global) {
      if (Copy.Head.Version >= WholeInterfaces || isInputOrOutput(M, Global))
        Missing.insert(Global);
      return true;
    });
    forEachId(M, EntryPoint, [&](uint32_t Id, size_t /*At*/) {
      Missing.erase(M.Definitions.get(Id));
    });
    for (Ref Global : Missing)
      Inst.Operands.push_back(Operand::id(M.resultId(Global)));
    // Each is added again, so that they keep their order.
    if (!Copy.add(Inst))
      continue;
    Copy.erase(EntryPoint);
    Gained |= !Missing.empty();
  }
  return Gained;
}

/// Declares in \p Copy what \p Source lacks.
static void declareNeeds(const Module &Source, const VerifyOptions &Checks,
                         OpenModule &Copy) {
  const Result<Needs, Diagnostic> Found =
      findNeeds(Source, Checks,
                std::max(Copy.Head.Version, interfaceVersion(Source.detail())));
  if (!Found)
    return;
  Copy.Head.Version = Found->Version.Value;
  // The answer has the declared capabilities too, in an order that is valid.
  const Index &M = Source.detail();
  const uint32_t Declaration = Copy.opcodeFor(Hook::Capability);
  for (Ref Inst = 1; Inst < M.Entries.size(); ++Inst)
    if (M.Entries[Inst].Opcode == Declaration)
      Copy.erase(Inst);
  for (const Need &Capability : Found->Capabilities)
    (void)Copy.add({Declaration,
                    0,
                    0,
                    {Operand::literal(Capability.Value)}});
  // These are interned, so one that is declared already adds nothing.
  for (const Need &Extension : Found->Extensions)
    (void)Copy.add({Copy.opcodeFor(Hook::Extension),
                    0,
                    0,
                    {Operand::string(Extension.Name)}});
}

Result<std::vector<uint32_t>, std::vector<Diagnostic>>
complete(const OpenModule &Built) {
  const Dialect &Code = *Built.M.Code;
  VerifyOptions Checks = Built.Options.Checks;
  Checks.Env = Built.Options.Env;
  Checks.Strict = Built.Options.Strict;
  std::vector<uint32_t> Words = Built.serialize();
  auto Read = [&] {
    return Module::read(Words.data(), Words.size() * sizeof(uint32_t), Code);
  };
  // What an interface lists can bring a need, and the version decides what it
  // must list. So the two take turns until the interfaces gain nothing.
  for (bool Declares = false, IsDone = false; !IsDone; Declares = true) {
    const Result<Module, Diagnostic> Source = Read();
    OpenModule Copy(Built.Options, Code);
    if (std::optional<Diagnostic> Fault =
            Source ? Copy.load(*Source) : Source.error())
      return std::vector{*Fault};
    if (Declares)
      declareNeeds(*Source, Checks, Copy);
    IsDone = !completeInterfaces(*Source, Copy) && Declares;
    Words = Copy.serialize();
  }
  Report Outcome = verify(*Read(), Checks);
  if (!Outcome.valid())
    return std::move(Outcome.Diagnostics);
  return Words;
}

} // namespace opsmith::spirv::detail
