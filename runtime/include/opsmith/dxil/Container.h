//===- Container.h - DXIL files, read and written -------------------------===//

#ifndef OPSMITH_DXIL_CONTAINER_H
#define OPSMITH_DXIL_CONTAINER_H

#include "opsmith/dxil/Verify.h"

#include "llvm/ADT/StringRef.h"

#include <array>
#include <memory>
#include <optional>

namespace llvm {
class Function;
class LLVMContext;
class Module;
} // namespace llvm

namespace opsmith::dxil {

/// A container, split into its parts. It views the bytes that it was read from.
struct Container {
  /// A four-letter name, such as `PSV0`, and the bytes under it.
  struct Part {
    llvm::StringRef Name;
    llvm::StringRef Data;
  };
  /// What the digest in the header is.
  enum class Digest { Absent, Bypass, Preview, Right, Wrong };

  std::vector<Part> Parts;
  Digest Signed = Digest::Absent;
  /// All of the container, without any bytes that follow it.
  llvm::StringRef Bytes = {};

  /// Splits \p Bytes, or says how they are truncated or corrupt.
  static llvm::Expected<Container> read(llvm::StringRef Bytes);
};

/// Whether \p Bytes start as a container or as bitcode does.
bool isDxil(llvm::StringRef Bytes);

/// Reads a container's program, or bare bitcode. LLVM's reader does the work,
/// and corrupt bitcode can crash it; see docs/dxil-ir.md. A root signature and
/// subobjects come back as dx.rootSignature and dx.subobjects.
llvm::Expected<std::unique_ptr<llvm::Module>>
readModule(llvm::StringRef Bytes, llvm::LLVMContext &Context);

/// Reads LLVM's text form, with typed pointers or without.
llvm::Expected<std::unique_ptr<llvm::Module>>
parseModule(llvm::StringRef Text, llvm::LLVMContext &Context);

/// \p M in LLVM's text form, after its bindings, with each operation named.
std::string disassemble(const llvm::Module &M,
                        const Checker &Code = Checker::standard());

/// Checks \p M, which was read from \p File, and the other parts against it.
Report verify(const Container &File, const llvm::Module &M,
              const VerifyOptions &Options = {},
              const Checker &Code = Checker::standard());

/// Reads the container \p Bytes, as `readModule` does, and checks all of it.
Report verifyContainer(llvm::StringRef Bytes, const VerifyOptions &Options = {},
                       const Checker &Code = Checker::standard());

/// The container \p Bytes with the digest that D3D12 wants, or the first fault
/// that `verifyContainer` finds. No other byte changes.
llvm::Expected<std::string>
signContainer(llvm::StringRef Bytes, const Checker &Code = Checker::standard());

/// The container of the shader or library \p M, verified and with its digest.
/// Its metadata, from a reader or from `BuilderCore::addEntryPoint`, describes
/// the entry points. \p M does not change.
llvm::Expected<std::string>
writeContainer(const llvm::Module &M,
               const Checker &Code = Checker::standard());

/// What a container says of a compute shader, beside its code.
struct ComputeShader {
  unsigned Minor = 0; ///< The N of shader model 6.N.
  std::array<uint32_t, 3> NumThreads = {1, 1, 1};
  bool MinPrecision = false; ///< As in `Target`.
};

/// The container of the compute shader \p Entry, verified and with its digest.
/// The module of \p Entry does not change.
llvm::Expected<std::string>
writeContainer(const llvm::Function &Entry, const ComputeShader &Shader,
               const Checker &Code = Checker::standard());

} // namespace opsmith::dxil

#endif
