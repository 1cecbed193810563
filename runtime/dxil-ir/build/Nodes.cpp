//===- Nodes.cpp - Making the metadata of a work graph's node -------------===//

#include "Entries.h"

using namespace llvm;

namespace opsmith::dxil {

using namespace detail;

namespace {

/// A list of tags and values that is being made.
template <typename Tag> class TagWriter {
public:
  explicit TagWriter(LLVMContext &Context) : Context(Context) {}

  /// Leaves out a null \p Value.
  TagWriter &add(Tag Which, Metadata *Value) {
    Tags.List = Tags.with(Context, unsigned(Which), Value);
    return *this;
  }
  /// Leaves out a \p Value of 0.
  TagWriter &number(Tag Which, uint32_t Value, unsigned Bits = 32) {
    return add(Which, Value ? numberIn(Context, Value, Bits) : nullptr);
  }
  MDNode *node() const { return const_cast<MDNode *>(Tags.List); }

private:
  LLVMContext &Context;
  TagList Tags;
};

} // namespace

static uint32_t bitIf(bool Holds, PortFlags Flag) {
  return Holds ? uint32_t(Flag) : 0;
}

uint32_t Node::Output::flags() const {
  return uint32_t(PortFlags::Output |
                  (Sends.Size ? PortFlags::Writable : PortFlags::Empty)) |
         bitIf(ArraySize, PortFlags::Array);
}

uint32_t Node::inputFlags() const {
  if (!Input || !Input->Size)
    return uint32_t(PortFlags::Input | PortFlags::Empty);
  uint32_t Flags =
      uint32_t(PortFlags::Input) | bitIf(WritesInput, PortFlags::Writable);
  // The scope is a number, whose low bit is that of a thread.
  for (const auto &Row : tables::LaunchScopes)
    if (Row.Launch == Launch)
      Flags |= uint32_t(Row.Scope) * uint32_t(PortFlags::ThreadScope);
  return Flags;
}

static MDNode *nodeIdIn(LLVMContext &Context, StringRef Name, uint32_t Index) {
  return MDNode::get(Context,
                     {MDString::get(Context, Name), numberIn(Context, Index)});
}

static TagWriter<PortTag> portIn(LLVMContext &Context, uint32_t Flags,
                                 const Node::Record &R, uint32_t MaxRecords) {
  TagWriter<NodeRecordTag> Record(Context);
  Record.number(NodeRecordTag::Size, R.Size);
  if (R.Grid)
    Record.add(NodeRecordTag::Grid,
               numbersIn(Context, {R.Grid->Offset, uint32_t(R.Grid->Component),
                                   R.Grid->Components}));
  Record.number(NodeRecordTag::Alignment, R.Alignment);
  return TagWriter<PortTag>(Context)
      .number(PortTag::Flags, Flags)
      .add(PortTag::Record, R.Size ? Record.node() : nullptr)
      .number(PortTag::MaxRecords, MaxRecords);
}

/// Null if there are none.
static MDNode *outputsIn(LLVMContext &Context, ArrayRef<Node::Output> Outputs) {
  SmallVector<Metadata *> Ports;
  for (const Node::Output &Own : Outputs)
    Ports.push_back(
        portIn(Context, Own.flags(), Own.Sends, Own.MaxRecords)
            .number(PortTag::ArraySize, Own.ArraySize)
            .number(PortTag::Sparse, Own.AllowsSparseNodes, 1)
            .add(PortTag::Id, nodeIdIn(Context, Own.To.Name, Own.To.Index))
            .node());
  return Ports.empty() ? nullptr : MDNode::get(Context, Ports);
}

PropertyList detail::propertiesOfNode(const EntryPoint &Entry) {
  LLVMContext &Context = Entry.Function->getContext();
  const Node &N = Entry.InGraph;
  const StringRef Name =
      N.Own.Name.empty() ? Entry.Function->getName() : N.Own.Name;
  constexpr uint32_t NoLocalRoot = UINT32_MAX;
  PropertyList All = {
      {Property::Launch, numberIn(Context, uint32_t(N.Launch))},
      {Property::NodeId, nodeIdIn(Context, Name, N.Own.Index)},
      {Property::LocalRootTable, numberIn(Context, NoLocalRoot)},
      {Property::NodeOutputs, outputsIn(Context, N.Outputs)},
      {Property::NumThreads, numbersIn(Context, Entry.NumThreads)}};
  if (N.IsProgramEntry)
    All.emplace_back(Property::IsProgramEntry, numberIn(Context, 1, 1));
  if (N.MaxRecursionDepth)
    All.emplace_back(Property::MaxRecursion,
                     numberIn(Context, N.MaxRecursionDepth));
  if (N.Launch == NodeLaunch::Broadcasting)
    All.emplace_back(N.Input && N.Input->Grid ? Property::MaxDispatchGrid
                                              : Property::DispatchGrid,
                     numbersIn(Context, N.Grid));
  if (!N.Input)
    return All;
  const bool Coalesces = N.Launch == NodeLaunch::Coalescing;
  All.emplace_back(
      Property::NodeInputs,
      MDNode::get(Context, portIn(Context, N.inputFlags(), *N.Input,
                                  Coalesces ? N.MaxInputRecords : 0)
                               .node()));
  return All;
}

} // namespace opsmith::dxil
