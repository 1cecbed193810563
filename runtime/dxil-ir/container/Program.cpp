//===- Program.cpp - What a module's metadata says, as the parts need it --===//

#include "Program.h"

#include "llvm/IR/Constants.h"

using namespace llvm;

namespace opsmith::dxil::detail {

static constexpr std::pair<Stage, StringRef> ProfileNames[] = {
    {Stage::Pixel, "ps"},        {Stage::Vertex, "vs"},
    {Stage::Geometry, "gs"},     {Stage::Hull, "hs"},
    {Stage::Domain, "ds"},       {Stage::Compute, "cs"},
    {Stage::Library, "lib"},     {Stage::Mesh, "ms"},
    {Stage::Amplification, "as"}};

StringRef profileOf(Stage Kind) {
  for (auto [Named, Name] : ProfileNames)
    if (Named == Kind)
      return Name;
  return "";
}

StringRef arrayIn(const MDNode *Node) {
  const auto *Array = dyn_cast_or_null<ConstantDataArray>(constantAt(Node, 0));
  return Array ? Array->getRawDataValues() : "";
}

MDNode *arrayNode(LLVMContext &Context, StringRef Bytes) {
  return MDNode::get(Context,
                     ConstantAsMetadata::get(ConstantDataArray::getString(
                         Context, Bytes, /*AddNull=*/false)));
}

MDNode *TagList::with(LLVMContext &Context, unsigned Tag,
                      Metadata *Value) const {
  SmallVector<Metadata *> Operands;
  if (List)
    append_range(Operands, List->operands());
  auto *Place = Operands.begin();
  if (const unsigned Old = findTag(List, Tag); Old < Operands.size())
    Place = Operands.erase(Place + Old - 1, Place + Old + 1);
  else if (Tag != 0) // DXC has the flags first.
    Place = Operands.end();
  if (Value)
    Operands.insert(Place, {numberIn(Context, Tag), Value});
  return Operands.empty() ? nullptr : MDNode::get(Context, Operands);
}

uint32_t EntryState::rowsUsed(SignatureIndex Which, unsigned Stream) const {
  uint32_t Rows = 0;
  for (const PackedElement &E : Signatures[Which])
    if (E.isAllocated() && E.Stream == Stream)
      Rows = std::max(Rows, E.StartRow + E.Rows);
  return Rows;
}

bool EntryState::writesPosition() const {
  return any_of(Signatures[Outputs], [](const PackedElement &E) {
    return E.Kind == SemanticKind::Position;
  });
}

bool EntryState::writesDepth() const {
  return any_of(Signatures[Outputs], [](const PackedElement &E) {
    return is_contained({SemanticKind::Depth, SemanticKind::DepthLessEqual,
                         SemanticKind::DepthGreaterEqual},
                        E.Kind);
  });
}

bool EntryState::runsPerSample() const {
  return any_of(Signatures[Inputs], [](const PackedElement &E) {
    return E.Kind == SemanticKind::SampleIndex ||
           E.Interpolation == InterpolationMode::LinearSample ||
           E.Interpolation == InterpolationMode::LinearNoperspectiveSample;
  });
}

static unsigned lengthOf(const MDNode *List) {
  return List ? List->getNumOperands() : 0;
}

static PackedElement readElement(const MDNode *Record, Stage In,
                                 SignatureIndex Which) {
  enum {
    Name = places::SemanticName,
    Type = places::ElementComponent,
    Kind = places::DeclaredSemantic,
    Indices = places::SemanticIndices,
    Mode = places::InterpolationOf,
    Rows = places::ElementRows,
    Columns = places::ElementColumns,
    Row = places::StartRow,
    Column = places::StartColumn,
    Tags = places::ElementExtras
  };
  auto Byte = [&](unsigned Field) { return uint8_t(numberAt(Record, Field)); };
  const TagList Extra{nodeAt(Record, Tags)};
  PackedElement E{stringAt(Record, Name),
                  meaningOf(SemanticKind(Byte(Kind)), In, Which),
                  ComponentType(Byte(Type)),
                  InterpolationMode(Byte(Mode)),
                  {},
                  uint32_t(numberAt(Record, Rows)),
                  Byte(Columns),
                  int32_t(numberAt(Record, Row)),
                  int8_t(Byte(Column)),
                  uint32_t(Extra.number(ElementTag::Stream)),
                  uint32_t(Extra.number(ElementTag::DynamicMask)),
                  uint32_t(Extra.number(ElementTag::UsageMask))};
  if (E.Component == ComponentType::PackedS8x32 ||
      E.Component == ComponentType::PackedU8x32)
    E.Component = ComponentType::U32;
  for (unsigned I = 0; I < lengthOf(nodeAt(Record, Indices)); ++I)
    E.Indices.push_back(numberAt(nodeAt(Record, Indices), I));
  if (const SystemValue *Known = findSystemValue(E.Kind)) {
    E.Name = Known->Name;
    E.Indices.resize(std::max<size_t>(E.Indices.size(), 1));
  }
  return E;
}

/// Reads the operands of \p State in turn. A null place skips one.
static void readState(const MDNode *State,
                      std::initializer_list<uint32_t *> Places) {
  for (auto [Position, Place] : enumerate(Places))
    if (Place && State)
      *Place = numberAt(State, Position);
}

static void readProperties(EntryState &E) {
  const TagList &Tags = E.Properties;
  E.PayloadSize = Tags.number(Property::PayloadSize);
  E.AttributeSize = Tags.number(Property::AttributeSize);
  readState(Tags.node(Property::Geometry),
            {&E.InputPrimitive, &E.MaxVertices, &E.StreamMask, &E.Topology});
  readState(Tags.node(Property::Domain), {&E.Domain, &E.InputPoints});
  readState(Tags.node(Property::Hull),
            {nullptr, &E.InputPoints, &E.OutputPoints, &E.Domain, nullptr,
             &E.OutputPrimitive});
  readState(
      Tags.node(Property::Mesh),
      {nullptr, &E.MaxVertices, &E.MaxPrimitives, &E.Topology, &E.PayloadSize});
  readState(Tags.node(Property::Amplification), {nullptr, &E.PayloadSize});
  for (const MDNode *Threads :
       {Tags.node(Property::NumThreads), nodeAt(Tags.node(Property::Mesh), 0),
        nodeAt(Tags.node(Property::Amplification), 0)})
    for (unsigned Axis = 0; Threads && Axis < E.NumThreads.size(); ++Axis)
      E.NumThreads[Axis] = numberAt(Threads, Axis);
  readState(Tags.node(Property::WaveSize), {&E.MinWaveSize});
  readState(Tags.node(Property::WaveSizeRange),
            {&E.MinWaveSize, &E.MaxWaveSize});
  E.HasWaveRange = E.MinWaveSize && E.MaxWaveSize;
  if (!E.HasWaveRange)
    E.MaxWaveSize = E.MinWaveSize;
  // A stream is active by having a topology.
  E.StreamMask &= E.Topology ? (1 << MaxStreams) - 1 : 0;
  if (E.Kind == Stage::Geometry && !E.StreamMask)
    E.Topology = 0;
}

static EntryState readEntry(const MDNode *Record, Stage Profile) {
  EntryState E;
  E.F = dyn_cast_or_null<Function>(
      constantAt(Record, unsigned(EntryField::Function)));
  E.Name = stringAt(Record, unsigned(EntryField::Name));
  E.Properties = {nodeAt(Record, unsigned(EntryField::Properties))};
  E.Kind = Profile == Stage::Library
               ? Stage(E.Properties.number(Property::Stage, uint32_t(Profile)))
               : Profile;
  for (const SignatureIndex Which : {Inputs, Outputs, PatchConstants}) {
    const MDNode *List =
        nodeAt(nodeAt(Record, unsigned(EntryField::Signatures)), Which);
    for (unsigned I = 0; I < lengthOf(List); ++I)
      E.Signatures[Which].push_back(
          readElement(nodeAt(List, I), E.Kind, Which));
  }
  readProperties(E);
  return E;
}

static BoundResource readBound(const MDNode *Record, ResourceClass Class) {
  BoundResource R{resourceOf(Record, Class)};
  R.Record = Record;
  R.Id = numberAt(Record, IdField);
  R.Symbol = constantAt(Record, SymbolField);
  const TagList Tags{nodeAt(Record, lengthOf(Record) - 1)};
  if (Class == ResourceClass::UAV) {
    R.IsOrdered = numberAt(Record, OrderedField);
    R.IsReorderCoherent = Tags.number(ReorderCoherentTag);
    R.HasAtomic64 = Tags.number(Atomic64Tag);
  } else if (Class == ResourceClass::CBuffer && Tags.number(IsTBufferTag)) {
    R.Kind = ResourceKind::TBuffer;
  }
  return R;
}

/// Version 0.0 stands for the newest.
static unsigned validatorOf(const Module &M) {
  const MDNode *Version = firstNode(M, "dx.valver");
  return !Version                    ? 0
         : numberAt(Version, 0) == 1 ? numberAt(Version, 1)
                                     : UINT32_MAX;
}

Program::Program(const Module &M)
    : M(M), Kind(Stage::Library),
      Minor(numberAt(firstNode(M, "dx.shaderModel"), 2)),
      Validator(validatorOf(M)) {
  for (auto [Named, Name] : ProfileNames)
    if (Name == stringAt(firstNode(M, "dx.shaderModel"), 0))
      Kind = Named;
  const MDNode *First = firstNode(M, "dx.entryPoints");
  Entries.push_back(readEntry(First, Kind));
  if (First && Kind == Stage::Library)
    for (const MDNode *Record :
         drop_begin(M.getNamedMetadata("dx.entryPoints")->operands()))
      Entries.push_back(readEntry(Record, Kind));
  Flags = entry().Properties.number(Property::Flags);
  for (const ResourceClass Class :
       {ResourceClass::CBuffer, ResourceClass::Sampler, ResourceClass::SRV,
        ResourceClass::UAV}) {
    const MDNode *Records =
        nodeAt(nodeAt(First, unsigned(EntryField::Resources)), unsigned(Class));
    for (unsigned I = 0; I < lengthOf(Records); ++I)
      Resources.push_back(readBound(nodeAt(Records, I), Class));
  }
}

} // namespace opsmith::dxil::detail
