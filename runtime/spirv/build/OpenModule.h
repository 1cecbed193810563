//===- OpenModule.h - A module that is being built ------------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_OPENMODULE_H
#define OPSMITH_RUNTIME_SPIRV_OPENMODULE_H

#include "opsmith/spirv/BuilderCore.h"
#include "opsmith/spirv/Encoder.h"
#include "opsmith/spirv/detail/ModuleQuery.h"
#include "spirv/build/Layout.h"

namespace opsmith::spirv::detail {

/// Instructions, encoded in the order in which they came, with the index that
/// lets the generated rules read them there.
class OpenModule {
public:
  OpenModule(const BuilderOptions &Options, const Dialect &Code);
  OpenModule(const OpenModule &) = delete;
  OpenModule &operator=(const OpenModule &) = delete;

  uint32_t reserve() { return Head.Bound++; }

  /// Checks \p Inst and adds it, or finds its twin. A result of 0 is chosen,
  /// and with \p InferType so is the type. Returns the result.
  Result<uint32_t, Diagnostic> add(Instruction Inst, bool InferType = false);

  /// Adds all of \p Source to an empty module, unchecked.
  std::optional<Diagnostic> load(const Module &Source);

  void erase(Ref Inst);
  std::vector<uint32_t> serialize() const;

  /// The opcode that plays \p Role; one of no instruction if none does.
  uint32_t opcodeFor(Hook Role) const;

  const BuilderOptions Options;
  Header Head;
  Index M;
  Layout Where;

private:
  /// The instruction is in `M` until `retract`, and has no place until `keep`.
  /// @{
  std::optional<Diagnostic> append(const Instruction &Inst);
  void retract();
  void keep(bool AsRead);
  /// @}

  Ref newest() const { return static_cast<Ref>(M.Entries.size() - 1); }
  void refresh();
  std::vector<uint32_t> keyOf(Ref Inst) const;
  Result<uint32_t, Diagnostic> inferType(Instruction Inst);
  std::optional<Diagnostic> check();
  std::optional<Diagnostic> brokenRule(const InstructionRow &Row);
  Diagnostic refusal(const Instruction &Inst, const char *Rule,
                     std::string Message) const;

  Encoder Store;
  ModuleQuery Q;
  std::map<std::vector<uint32_t>, Ref> Interned;
};

/// \p Built with all that it needs declared, and verified.
Result<std::vector<uint32_t>, std::vector<Diagnostic>>
complete(const OpenModule &Built);

} // namespace opsmith::spirv::detail

#endif
