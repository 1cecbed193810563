//===- Parts.h - The parts that a module implies --------------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_CONTAINER_PARTS_H
#define OPSMITH_RUNTIME_DXIL_IR_CONTAINER_PARTS_H

#include "PartWriter.h"
#include "Program.h"
#include "opsmith/dxil/Container.h"

namespace opsmith::dxil::detail {

inline constexpr llvm::StringRef SignatureParts[NumSignatures] = {
    "ISG1", "OSG1", "PSG1"};

/// The named metadata that a container holds in parts, and not in bitcode.
inline constexpr llvm::StringRef MetadataInParts[] = {"dx.rootSignature",
                                                      "dx.subobjects"};

/// The features that a device needs for the shader flags \p Flags.
uint64_t featuresOf(uint64_t Flags);

/// A stage and a shader model in one word.
inline uint32_t versionWord(Stage Kind, unsigned Minor) {
  return uint32_t(Kind) << 16 | 6 << 4 | Minor;
}

/// How the parts number the components of a signature element.
uint32_t signatureType(ComponentType Component, unsigned Validator);

/// How PSV0 numbers the kinds of binding.
uint32_t bindingType(const Resource &R);

/// SFI0, which lists the optional features that the program uses.
PartWriter featurePart(const Program &P);

/// ISG1, OSG1 or PSG1.
PartWriter signaturePart(const Program &P, SignatureIndex Which);

/// PSV0, from which D3D12 checks a pipeline without reading bitcode.
PartWriter pipelinePart(const Program &P);

/// RDAT, from which D3D12 links a library without reading bitcode.
PartWriter runtimePart(const Program &P, Facts &Known, const CheckerCode &Code);

/// The container of \p Parts, without a digest.
std::string assembleContainer(llvm::ArrayRef<Container::Part> Parts);

/// Puts what \p File holds outside its bitcode back into its module's metadata,
/// where the writer looks for it. Its nodes are distinct, unlike any that were
/// in the bitcode.
void restoreMetadata(const Container &File, llvm::Module &M);

} // namespace opsmith::dxil::detail

#endif
