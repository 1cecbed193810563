//===- Steps.h - From a module's IR to its container ----------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_WRITE_STEPS_H
#define OPSMITH_RUNTIME_DXIL_IR_WRITE_STEPS_H

#include "dxil-ir/Errors.h"
#include "dxil-ir/container/Parts.h"

namespace opsmith::dxil::detail {

/// The program being written. Its module is the writer's own copy.
struct WriteJob {
  llvm::Module &M;
  const CheckerCode &Code;
  unsigned Minor;
  bool IsLibrary;
  bool IsNative16;
  /// Whether the module is one function of any IR, to be made a compute shader.
  /// If not, it is meant as DXIL already, and the verifier says where it is
  /// not.
  bool IsPlain;
  uint64_t SharedBytes = 0; ///< Of the objects that were flattened.
};

/// Says that DXIL cannot hold \p I.
inline llvm::Error cannotEncode(const llvm::Instruction &I,
                                const llvm::Twine &Reason) {
  return errorOf({"write.unsupported", I.getOpcodeName(), Reason.str(), "",
                  I.getFunction()->getName().str(), textOf(I)});
}

/// DXIL's data layout, which depends on whether 16-bit types are native.
inline llvm::StringRef dxilLayout(bool IsNative16) {
  return IsNative16 ? "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-"
                      "f32:32-f64:64-n8:16:32:64"
                    : "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-"
                      "f32:32-f64:64-n8:16:32:64";
}
inline constexpr llvm::StringRef DxilTriple = "dxil-ms-dx";

/// The steps for each function, in order.
/// @{
void modernToOld(llvm::Function &F);
llvm::Error flattenMemory(WriteJob &Job, llvm::Function &F);
llvm::Error checkEncodable(const WriteJob &Job, llvm::Function &F);
/// @}

/// The steps for the module, in order. It is verified before `pointSymbols`,
/// which leaves it fit only for `bitcodeOf`.
/// @{
void dropWhatDxilLacks(WriteJob &Job);
llvm::Error typePointers(llvm::Module &M);
llvm::Error deriveMetadata(const WriteJob &Job);
llvm::Error pointSymbols(llvm::Module &M);
llvm::Expected<std::string> bitcodeOf(const WriteJob &Job);
/// @}

} // namespace opsmith::dxil::detail

#endif
