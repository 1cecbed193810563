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

/// The globals that \p Root and the functions that it calls name.
static std::set<Ref> globalsUsedBy(const Index &M, Ref Root) {
  std::set<Ref> Globals;
  std::set<Ref> Seen = {Root};
  for (std::vector<Ref> Work = {Root}; !Work.empty();) {
    const Ref Function = Work.back();
    Work.pop_back();
    for (Ref Inst = Function; Function && Inst < M.Entries.size() &&
                              M.Entries[Inst].Function == Function;
         ++Inst)
      forEachId(M, Inst, [&](uint32_t Id, size_t /*At*/) {
        const Ref Used = M.Definitions.get(Id);
        if (isGlobalVariable(M, Used))
          Globals.insert(Used);
        else if (M.Entries[Used].Function == Used && Seen.insert(Used).second)
          Work.push_back(Used);
      });
  }
  return Globals;
}

/// Adds to each entry point the globals that it uses and does not list.
/// \p Copy holds the instructions of \p M under the same numbers.
static void completeInterfaces(const Module &Source, OpenModule &Copy) {
  const Index &M = Source.detail();
  for (Ref EntryPoint : entryPoints(M)) {
    Instruction Inst = *Source.decode(EntryPoint - 1);
    for (Ref Global :
         globalsUsedBy(M, M.Definitions.get(M.words(EntryPoint)[2]))) {
      const Operand Listed = Operand::id(M.resultId(Global));
      if ((Copy.Head.Version >= WholeInterfaces ||
           isInputOrOutput(M, Global)) &&
          std::find(Inst.Operands.begin(), Inst.Operands.end(), Listed) ==
              Inst.Operands.end())
        Inst.Operands.push_back(Listed);
    }
    if (Copy.add(Inst))
      Copy.erase(EntryPoint);
  }
}

/// Declares what \p Source lacks in \p Copy. Returns whether it lacked
/// anything.
static bool declareNeeds(const Module &Source, OpenModule &Copy) {
  const size_t Before = Copy.M.Entries.size();
  Copy.Head.Version =
      std::max(Copy.Head.Version, interfaceVersion(Source.detail()));
  const Result<Needs, Diagnostic> Found =
      findNeeds(Source, Copy.Options.Env, Copy.Head.Version);
  if (!Found)
    return false;
  Copy.Head.Version = std::max(Copy.Head.Version, Found->Version.Value);
  // These are interned, so one that is declared already adds nothing.
  for (const Need &Capability : Found->Capabilities)
    (void)Copy.add({Copy.opcodeFor(Hook::Capability),
                    0,
                    0,
                    {Operand::literal(Capability.Value)}});
  for (const Need &Extension : Found->Extensions)
    (void)Copy.add({Copy.opcodeFor(Hook::Extension),
                    0,
                    0,
                    {Operand::string(Extension.Name)}});
  return Copy.M.Entries.size() > Before ||
         Copy.Head.Version != Source.header().Version;
}

Result<std::vector<uint32_t>, std::vector<Diagnostic>>
complete(const OpenModule &Built) {
  const Dialect &Code = *Built.M.Code;
  std::vector<uint32_t> Words = Built.serialize();
  auto Read = [&] {
    return Module::read(Words.data(), Words.size() * sizeof(uint32_t), Code);
  };
  // What is declared can itself bring a need, so this goes on until none does.
  for (bool Grew = true; Grew;) {
    const Result<Module, Diagnostic> Source = Read();
    OpenModule Copy(Built.Options, Code);
    if (std::optional<Diagnostic> Fault =
            Source ? Copy.load(*Source) : Source.error())
      return std::vector{*Fault};
    Grew = declareNeeds(*Source, Copy);
    if (!Grew)
      completeInterfaces(*Source, Copy);
    Words = Copy.serialize();
  }
  VerifyOptions Checks;
  Checks.Env = Built.Options.Env;
  Checks.Strict = Built.Options.Strict;
  Report Outcome = verify(*Read(), Checks);
  if (!Outcome.valid())
    return std::move(Outcome.Diagnostics);
  return Words;
}

} // namespace opsmith::spirv::detail
