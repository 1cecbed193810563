//===- Resources.h - The records of dx.resources --------------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_RESOURCES_H
#define OPSMITH_RUNTIME_DXIL_IR_RESOURCES_H

#include "opsmith/dxil/Resource.h"

#include "llvm/IR/Metadata.h"
#include "llvm/Support/Error.h"

namespace opsmith::dxil::detail {

/// The fields that all records have, and then those of SRVs and UAVs.
enum RecordField {
  IdField = places::ResourceId,
  SymbolField = places::ResourceSymbol,
  NameField = places::ResourceName,
  SpaceField = places::ResourceSpace,
  RegisterField = places::ResourceRegister,
  CountField = places::ResourceCount,
  KindField = places::ViewKind,
  CoherentField = places::IsGloballyCoherent,
  CounterField = places::DeclaresCounter,
  OrderedField = places::IsRasterizerOrdered
};

/// The tags in the list that ends a record.
enum RecordTag {
  ComponentTag = places::TexelComponentTag,
  StrideTag = places::StrideTag,
  FeedbackTag = places::FeedbackKindTag,
  Atomic64Tag = places::Atomic64Tag,
  ReorderCoherentTag = places::ReorderCoherentTag,
  IsTBufferTag = places::TextureBufferTag ///< Of a constant buffer.
};

inline bool isRaw(const Resource &R) {
  return R.Kind == ResourceKind::RawBuffer ||
         R.Kind == ResourceKind::StructuredBuffer;
}

inline bool isTyped(const Resource &R) {
  return R.Kind >= ResourceKind::Texture1D &&
         R.Kind <= ResourceKind::TypedBuffer;
}

inline uint32_t lastRegister(const Resource &R) {
  return R.Count == Resource::Unbounded ? R.Count : R.Register + R.Count - 1;
}

/// Such as `t3, space1`.
std::string registerName(const Resource &R);

/// What \p Record, which may be null or malformed, describes.
Resource resourceOf(const llvm::MDNode *Record, ResourceClass Class);

/// The node of dx.resources, or else that of the entry point. Null for none.
llvm::MDNode *resourceLists(const llvm::Module &M);

/// The records of one class in \p M. Null for none.
const llvm::MDNode *recordsOf(const llvm::Module &M, ResourceClass Class);

/// Replaces the records of \p Class, also in the record of the entry point.
/// @{
void setRecords(llvm::Module &M, ResourceClass Class, llvm::MDNode *Records);
void changeRecords(llvm::Module &M, ResourceClass Class,
                   llvm::function_ref<llvm::Metadata *(llvm::MDNode &)> Change);
/// @}

/// \p Old, which may be null, with \p New at \p Position. It grows by nulls as
/// needed, to at least \p Size operands.
llvm::MDNode *withOperand(llvm::LLVMContext &Context, const llvm::MDNode *Old,
                          unsigned Position, llvm::Metadata *New,
                          size_t Size = 0);

/// Makes \p Node the first operand of the named metadata \p Name.
void setNamed(llvm::Module &M, llvm::StringRef Name, llvm::MDNode *Node);

/// DXIL has a pointer to this type in a record. LLVM's pointers keep no type,
/// so the record holds an undef of the type itself until it is written.
llvm::Constant *symbolOf(const Resource &R, llvm::LLVMContext &Context);

/// \p Number as metadata.
llvm::Metadata *numberIn(llvm::LLVMContext &Context, uint64_t Number,
                         unsigned Bits = 32);

/// Refuses what no resource can be. `symbolOf` takes only what this accepts.
llvm::Error checkResource(const Resource &R, llvm::LLVMContext &Context);

} // namespace opsmith::dxil::detail

#endif
