//===- Source.h - The module being lowered, and why it was refused --------===//

#ifndef OPSMITH_RUNTIME_LOWER_SOURCE_H
#define OPSMITH_RUNTIME_LOWER_SOURCE_H

#include "opsmith/lower/Lower.h"
#include "opsmith/spirv/Enums.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/Twine.h"

namespace opsmith::lower::detail {

using spirv::detail::Ref;

/// The limits that docs/limits.md states.
/// @{
inline constexpr unsigned MaxNesting = 256;
inline constexpr size_t MaxInstructions = 1 << 20;
/// @}

/// A module that has passed the verifier, which does not look at everything:
/// what is read from it may still be of the wrong kind.
class Source {
public:
  Source(const spirv::Module &Read, const LoweringCode &Code);

  /// The extended instruction's row, for an OpExtInst. Null if it is unknown.
  const spirv::detail::InstructionRow *operation(Ref Inst) const;
  Role roleOf(Ref Inst) const;
  spirv::detail::Hook hookOf(Ref Inst) const;
  /// Empty if the module gives none.
  std::string nameOf(Ref Inst) const { return Names.lookup(Inst); }
  /// The instructions that give \p Target the decoration \p Which.
  llvm::SmallVector<Ref, 1> decorations(Ref Target,
                                        spirv::Decoration Which) const;
  /// The string that starts at operand \p At.
  std::string stringAt(Ref Inst, unsigned At) const;

  /// Keeps the first refusal, which is about \p Inst unless that is 0. Is
  /// false.
  bool refuse(const char *Rule, Ref Inst, const llvm::Twine &Reason);
  bool refuse(Ref Inst, llvm::Error Reason);
  bool malformed(Ref Inst, const llvm::Twine &Reason) {
    return refuse("lower.malformed", Inst, Reason);
  }
  /// Keeps the first warning of each \p Rule.
  void warn(llvm::StringRef Rule, Ref Inst, const llvm::Twine &Reason);
  bool isRefused() const { return Refusal.has_value(); }
  llvm::Error takeRefusal();

  const spirv::Module &Read;
  const spirv::detail::Index &M;
  const LoweringCode &Code;
  spirv::detail::ModuleQuery Q;
  std::string KernelName;
  std::vector<dxil::Diagnostic> Warnings;

private:
  void note(Ref Inst);
  std::string textOf(Ref Inst) const;
  dxil::Diagnostic describe(const char *Rule, Ref Inst,
                            const llvm::Twine &Reason) const;

  llvm::DenseMap<Ref, std::string> Names;
  /// Instructions that decorate each, and groups that do.
  llvm::DenseMap<Ref, llvm::SmallVector<Ref, 2>> Decorators;
  std::optional<dxil::Diagnostic> Refusal;
};

} // namespace opsmith::lower::detail

#endif
