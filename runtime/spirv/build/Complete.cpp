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

/// Whether an interface that the caller gave needs `WholeInterfaces`.
static bool listsMoreThanInputsAndOutputs(const Index &M) {
  bool Found = false;
  for (Ref EntryPoint : entryPoints(M))
    forEachId(M, EntryPoint, [&](uint32_t Id, size_t /*At*/) {
      const Ref Listed = M.Definitions.get(Id);
      Found |= isGlobalVariable(M, Listed) && !isInputOrOutput(M, Listed);
    });
  return Found;
}

/// Adds to each entry point the globals that it uses and does not list.
/// \p Copy holds the instructions of \p Source under the same numbers.
static void completeInterfaces(const Module &Source, OpenModule &Copy) {
  const Index &M = Source.detail();
  const ModuleQuery Q(M, Target(*M.Code).detail(), false);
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
    if (Copy.add(Inst))
      Copy.erase(EntryPoint);
  }
}

/// Gives \p Copy the version and the declarations of \p Found, which include
/// those that it has.
static void declare(const Needs &Found, OpenModule &Copy) {
  Copy.Head.Version = Found.Version.Value;
  // The order of capabilities matters, so they all go in again.
  const uint32_t Declaration = Copy.opcodeFor(Hook::Capability);
  for (Ref Inst = 1; Inst < Copy.M.Entries.size(); ++Inst)
    if (Copy.M.Entries[Inst].Opcode == Declaration)
      Copy.erase(Inst);
  for (const Need &Capability : Found.Capabilities)
    (void)Copy.add({Declaration, 0, 0, {Operand::literal(Capability.Value)}});
  // These are interned, so one that is declared already adds nothing.
  for (const Need &Extension : Found.Extensions)
    (void)Copy.add({Copy.opcodeFor(Hook::Extension),
                    0,
                    0,
                    {Operand::string(Extension.Name)}});
}

/// \p Source in the version \p Version, with the interfaces that go with that.
static Result<std::vector<uint32_t>, Diagnostic>
withInterfaces(const Module &Source, const BuilderOptions &Options,
               uint32_t Version) {
  OpenModule Copy(Options, *Source.detail().Code);
  if (std::optional<Diagnostic> Fault = Copy.load(Source))
    return *Fault;
  Copy.Head.Version = Version;
  completeInterfaces(Source, Copy);
  return Copy.serialize();
}

static Result<Module, Diagnostic> readBack(const std::vector<uint32_t> &Words,
                                           const Dialect &Code) {
  return Module::read(Words.data(), Words.size() * sizeof(uint32_t), Code);
}

/// \p Source with its interfaces and its declarations, in the version \p Least
/// or a later one.
static Result<std::vector<uint32_t>, Diagnostic>
withNeeds(const Module &Source, const BuilderOptions &Options,
          const VerifyOptions &Checks, uint32_t Least) {
  const Dialect &Code = *Source.detail().Code;
  // What an interface lists can bring a need, so the interfaces come first.
  const auto Words = withInterfaces(Source, Options, Least);
  const auto Listed = Words ? readBack(*Words, Code) : Words.error();
  const auto Found =
      Listed ? findNeeds(*Listed, Checks, Least) : Listed.error();
  if (!Found)
    return Found.error();
  if (Least < WholeInterfaces && Found->Version.Value >= WholeInterfaces)
    return withNeeds(Source, Options, Checks, WholeInterfaces);
  OpenModule Copy(Options, Code);
  if (std::optional<Diagnostic> Fault = Copy.load(*Listed))
    return *Fault;
  declare(*Found, Copy);
  return Copy.serialize();
}

Result<std::vector<uint32_t>, std::vector<Diagnostic>>
complete(const OpenModule &Built) {
  const Dialect &Code = *Built.M.Code;
  VerifyOptions Checks = Built.Options.Checks;
  Checks.Env = Built.Options.Env;
  Checks.Strict = Built.Options.Strict;
  Checks.DetectFragment = false;
  const std::vector<uint32_t> Given = Built.serialize();
  const auto Source = readBack(Given, Code);
  if (!Source)
    return std::vector{Source.error()};
  uint32_t Least = Built.Head.Version;
  if (listsMoreThanInputsAndOutputs(Source->detail()))
    Least = std::max(Least, WholeInterfaces);
  const auto Words = withNeeds(*Source, Built.Options, Checks, Least);
  if (!Words)
    return std::vector{Words.error()};
  Report Outcome = verify(*readBack(*Words, Code), Checks);
  if (!Outcome.valid())
    return std::move(Outcome.Diagnostics);
  return *Words;
}

} // namespace opsmith::spirv::detail
