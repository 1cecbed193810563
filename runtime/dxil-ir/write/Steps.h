//===- Steps.h - From a compute shader's IR to its container --------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_WRITE_STEPS_H
#define OPSMITH_RUNTIME_DXIL_IR_WRITE_STEPS_H

#include "dxil-ir/Errors.h"
#include "dxil-ir/Facts.h"
#include "opsmith/dxil/Container.h"

namespace opsmith::dxil::detail {

inline constexpr unsigned GroupSharedSpace = 3;

/// The shader being written. Its module is the writer's own copy.
struct WriteJob {
  llvm::Function &Entry;
  const ComputeShader &Shader;
  const CheckerCode &Code;
  bool IsNative16;
  uint64_t GroupSharedBytes = 0;
  uint64_t Flags = 0;

  llvm::Module &module() const { return *Entry.getParent(); }
  /// The N of validator version 1.N, which fixes the layout of the parts.
  unsigned validator() const { return std::max(8U, Shader.Minor); }
};

/// Says that DXIL cannot hold \p I.
inline llvm::Error cannotEncode(const llvm::Instruction &I,
                                const llvm::Twine &Reason) {
  return errorOf({"write.unsupported", I.getOpcodeName(), Reason.str(), "",
                  I.getFunction()->getName().str(), textOf(I)});
}

/// The steps, in order.
/// @{
llvm::Error modernToOld(WriteJob &D);
llvm::Error flattenMemory(WriteJob &D);
llvm::Error checkEncodable(const WriteJob &D);
void deriveFlags(WriteJob &D);
std::string bitcodeOf(const WriteJob &D);
std::string containerOf(const WriteJob &D, llvm::StringRef Bitcode);
/// @}

/// The bits of SFI0 that \p Flags imply.
uint64_t featuresOf(uint64_t Flags);

} // namespace opsmith::dxil::detail

#endif
