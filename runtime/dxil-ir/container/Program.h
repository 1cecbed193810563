//===- Program.h - What a module's metadata says, as the parts need it ----===//
//
// Malformed metadata reads as zeros. The rules on metadata report it.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_CONTAINER_PROGRAM_H
#define OPSMITH_RUNTIME_DXIL_IR_CONTAINER_PROGRAM_H

#include "Semantics.h"
#include "dxil-ir/Facts.h"
#include "dxil-ir/Resources.h"

#include "llvm/IR/Module.h"

#include <array>

namespace opsmith::dxil::detail {

inline constexpr unsigned SharedAddressSpace = 3;
inline constexpr unsigned MaxStreams = 4;

/// The fields of a record of dx.entryPoints.
enum class EntryField {
  Function = places::ShaderFunction,
  Name = places::ShaderName,
  Signatures = places::ShaderSignatures,
  Resources = places::ShaderResources,
  Properties = places::ShaderProperties
};

/// The tags of an entry point's properties.
enum class Property {
  Flags = places::ShaderFlagsTag,
  Geometry = places::GeometryTag,
  Domain = places::DomainTag,
  Hull = places::HullTag,
  NumThreads = places::GroupSizeTag,
  PayloadSize = places::RayPayloadTag,
  AttributeSize = places::RayAttributesTag,
  Stage = places::StageTag,
  Mesh = places::MeshTag,
  Amplification = places::AmplificationTag,
  WaveSize = places::WaveSizeTag,
  Launch = places::LaunchTag,
  IsProgramEntry = places::ProgramEntryTag,
  NodeId = places::NodeIdTag,
  LocalRootTable = places::RootArgumentsTag,
  SharesInputOf = places::SharedInputTag,
  DispatchGrid = places::DispatchGridTag,
  MaxRecursion = places::RecursionDepthTag,
  NodeInputs = places::NodeInputsTag,
  NodeOutputs = places::NodeOutputsTag,
  MaxDispatchGrid = places::MaxDispatchGridTag,
  WaveSizeRange = places::WaveRangeTag,
  SharedLimit = places::GroupSharedLimitTag
};

/// The tags in the list that ends a signature element.
enum class ElementTag {
  Stream = places::StreamTag,
  DynamicMask = places::IndexedColumnsTag,
  UsageMask = places::UsedColumnsTag
};

/// The tags of a node's input or output.
enum class PortTag {
  Id = places::PortIdTag,
  Flags = places::PortFlagsTag,
  Record = places::PortRecordTag,
  MaxRecords = places::MaxRecordsTag,
  SharesWith = places::SharedRecordsTag,
  ArraySize = places::PortArraySizeTag,
  Sparse = places::SparseNodesTag
};

/// The tags of the type of its records.
enum class NodeRecordTag {
  Size = places::RecordSizeTag,
  Grid = places::RecordGridTag,
  Alignment = places::RecordAlignmentTag
};

constexpr uint64_t flagMask(std::initializer_list<ShaderFlag> Flags) {
  uint64_t Mask = 0;
  for (const ShaderFlag Flag : Flags)
    Mask |= uint64_t(1) << uint32_t(Flag);
  return Mask;
}
inline bool hasFlag(uint64_t Mask, ShaderFlag Flag) {
  return Mask & flagMask({Flag});
}

/// A metadata node that lists tags and values in turn. It may be null.
struct TagList {
  const llvm::MDNode *List = nullptr;

  template <typename Tag> const llvm::MDNode *node(Tag Wanted) const {
    return nodeAt(List, findTag(List, unsigned(Wanted)));
  }
  template <typename Tag>
  uint64_t number(Tag Wanted, uint64_t Otherwise = 0) const {
    return numberAt(List, findTag(List, unsigned(Wanted)), Otherwise);
  }
  /// The list with \p Value after the tag; or, if that is null, without the
  /// tag. Null if that leaves nothing.
  llvm::MDNode *with(llvm::LLVMContext &Context, unsigned Tag,
                     llvm::Metadata *Value) const;
  /// The same for the shader flags, among an entry point's properties.
  llvm::MDNode *withFlags(llvm::LLVMContext &Context, uint64_t Flags) const {
    return with(Context, unsigned(Property::Flags),
                Flags ? numberIn(Context, Flags, 64) : nullptr);
  }
};

struct PackedElement {
  llvm::StringRef Name; ///< A system value's, as DXC spells it.
  SemanticKind Kind;
  ComponentType Component;
  InterpolationMode Interpolation;
  llvm::SmallVector<uint32_t, 4> Indices;
  uint32_t Rows, Columns;
  int32_t StartRow, StartColumn;
  uint32_t Stream, DynamicMask, UsageMask;

  bool isAllocated() const { return StartRow != -1 && StartColumn != -1; }
};

/// An entry point. A property that its stage lacks is 0.
struct EntryState {
  const llvm::Function *F = nullptr;
  llvm::StringRef Name;
  Stage Kind = Stage::Library;
  std::array<std::vector<PackedElement>, NumSignatures> Signatures;
  TagList Properties;

  std::array<uint32_t, 3> NumThreads = {};
  uint32_t MinWaveSize = 0, MaxWaveSize = 0;
  bool HasWaveRange = false;
  uint32_t InputPrimitive = 0, Topology = 0, StreamMask = 0;
  uint32_t MaxVertices = 0, MaxPrimitives = 0;
  uint32_t InputPoints = 0, OutputPoints = 0, Domain = 0, OutputPrimitive = 0;
  uint32_t PayloadSize = 0, AttributeSize = 0;

  /// The rows of a signature that \p Stream uses.
  uint32_t rowsUsed(SignatureIndex Which, unsigned Stream = 0) const;
  bool writesPosition() const;
  bool writesDepth() const;
  bool runsPerSample() const;
  /// A launch makes a node of an entry point of any stage.
  bool isNode() const {
    return Kind == Stage::Node || uint32_t(Properties.number(Property::Launch));
  }
};

struct BoundResource : Resource {
  const llvm::MDNode *Record = nullptr;
  uint32_t Id = 0;
  const llvm::Constant *Symbol = nullptr;
  bool IsOrdered = false, IsReorderCoherent = false, HasAtomic64 = false;
};

struct Program {
  explicit Program(const llvm::Module &M);

  /// The entry point of a module that is no library.
  const EntryState &entry() const { return Entries.front(); }
  bool has(ShaderFlag Flag) const { return hasFlag(Flags, Flag); }

  const llvm::Module &M;
  Stage Kind;
  unsigned Minor;     ///< The N of shader model 6.N.
  unsigned Validator; ///< The N of version 1.N, which fixes the parts' layout.
  uint64_t Flags = 0;
  /// One for each record, and at least one.
  std::vector<EntryState> Entries;
  /// In the order of the parts: constant buffers, samplers, SRVs and UAVs.
  std::vector<BoundResource> Resources;
};

/// Such as `cs`, as dx.shaderModel has it. Empty for a stage of libraries only.
llvm::StringRef profileOf(Stage Kind);

/// The bytes of the constant array that is the first operand of \p Node.
llvm::StringRef arrayIn(const llvm::MDNode *Node);

/// A node that holds \p Bytes in that way.
llvm::MDNode *arrayNode(llvm::LLVMContext &Context, llvm::StringRef Bytes);

} // namespace opsmith::dxil::detail

#endif
