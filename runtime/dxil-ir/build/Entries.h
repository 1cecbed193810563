//===- Entries.h - Making the metadata of targets and entry points --------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_BUILD_ENTRIES_H
#define OPSMITH_RUNTIME_DXIL_IR_BUILD_ENTRIES_H

#include "dxil-ir/container/Program.h"
#include "opsmith/dxil/EntryPoint.h"

#include "llvm/IR/IRBuilder.h"

namespace opsmith::dxil::detail {

inline bool hasNative16(const Target &For, const Tables &T) {
  return !For.MinPrecision &&
         For.Minor.value_or(T.NewestVersion) >= T.Native16Since;
}

inline bool pointsInto(const llvm::IRBuilderBase &IR, const llvm::Module &M) {
  const llvm::BasicBlock *Block = IR.GetInsertBlock();
  return Block && Block->getParent() && Block->getModule() == &M;
}
inline constexpr const char *PointsElsewhere =
    "the IRBuilder does not point into a function of the module";

/// What a module is, if it is built for the stage \p In: a library, unless that
/// stage has a profile of its own.
inline Stage moduleKindFor(Stage In) {
  return profileOf(In).empty() ? Stage::Library : In;
}

/// A node of \p Numbers, each an i32.
llvm::MDNode *numbersIn(llvm::LLVMContext &Context,
                        llvm::ArrayRef<uint32_t> Numbers);

/// Sets dx.version, dx.valver and dx.shaderModel.
void describeTarget(llvm::Module &M, Stage Profile, unsigned Minor);

/// A record for dx.entryPoints. Any of its pointers may be null.
llvm::MDNode *entryRecord(llvm::Module &M, llvm::Function *F,
                          llvm::MDNode *Signatures, llvm::MDNode *Resources,
                          const TagList &Properties);

/// A null value stands for no property.
using PropertyList = llvm::SmallVector<std::pair<Property, llvm::Metadata *>>;
PropertyList propertiesOfNode(const EntryPoint &Entry);

/// Gives each element of one signature of the stage \p In its place. The result
/// views the names in \p Elements.
llvm::Expected<std::vector<PackedElement>>
packSignature(llvm::ArrayRef<SignatureElement> Elements, Stage In,
              SignatureIndex Which, bool IsNative16);

} // namespace opsmith::dxil::detail

#endif
