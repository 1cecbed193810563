//===- KernelState.h - A kernel on its way to DXIL ------------------------===//

#ifndef OPSMITH_RUNTIME_LOWER_KERNELSTATE_H
#define OPSMITH_RUNTIME_LOWER_KERNELSTATE_H

#include "Interface.h"
#include "opsmith/dxil/BuilderCore.h"

#include "llvm/IR/Module.h"

namespace opsmith::lower::detail {

/// A call that stands for a binding until everything is inlined, and it is
/// known which that is. Its arguments are i32s.
enum class Placeholder {
  Buffer,    ///< The start of the buffer with this ordinal.
  Constants, ///< The start of a `ConstantBuffer`.
  Image,     ///< Takes the arguments of IR_ImageHandle.
  Sampler,
};

/// What each atomicrmw, by LLVM's name for it, is on a buffer.
using BufferAtomics = llvm::StringMap<dxil::AtomicOp>;
BufferAtomics bufferAtomicsOf(const Tables &T);

struct KernelState {
  KernelState(Source &S, const Options &With, Interface &Host);

  llvm::CallInst *placeholder(llvm::IRBuilderBase &IR, Placeholder Which,
                              llvm::ArrayRef<llvm::Value *> Args);
  /// Null unless \p V is a placeholder of the kind \p Which.
  llvm::CallInst *asPlaceholder(llvm::Value *V, Placeholder Which) const;

  dxil::BuilderCore builder(llvm::IRBuilderBase &IR) {
    return {M, IR, {With.Minor, "compute", true}, S.Code.Dxil()};
  }
  /// Null after a refusal, which is about \p Inst.
  llvm::CallInst *take(llvm::Expected<llvm::CallInst *> Made, Ref Inst = 0);

  /// Notes that \p I comes from \p Inst, and recalls it; 0 if a pass lost it.
  /// @{
  static void setOrigin(llvm::Instruction &I, Ref Inst);
  static Ref originOf(const llvm::Instruction &I);
  /// @}

  Source &S;
  const Options &With;
  Interface &Host;
  llvm::LLVMContext Context;
  llvm::Module M;
  llvm::Function *Entry;
  const BufferAtomics Atomics = bufferAtomicsOf(S.Code.Rows);

private:
  std::array<llvm::Function *, 4> Placeholders = {};
};

/// The steps, in order. Each is false after a refusal.
/// @{
bool translate(KernelState &D, Shapes &Types);
bool inlineCalls(KernelState &D);
void simplify(KernelState &D);
bool bindImages(KernelState &D);
bool lowerMemory(KernelState &D);
bool widenIntegers(KernelState &D);
/// @}

} // namespace opsmith::lower::detail

#endif
