//===- RuntimeStages.cpp - What RDAT says of an entry point's stage -------===//

#include "RuntimeTables.h"

using namespace llvm;

namespace opsmith::dxil::detail {

namespace {

/// The attributes of a node, or of one of its inputs or outputs.
class NodeAttributeList {
public:
  NodeAttributeList(RuntimeTables &To, RuntimeTable In) : To(To), In(In) {}

  void add(uint32_t Kind, const char *Name, uint32_t Value) {
    Added.push_back(To.record(In, PartWriter()
                                      .number("the kind of an attribute", Kind)
                                      .number(Name, Value)));
  }
  void addUnlessZero(uint32_t Kind, const char *Name, uint32_t Value) {
    if (Value)
      add(Kind, Name, Value);
  }
  void addGrid(uint32_t Kind, const char *Name, const MDNode *Sizes) {
    const std::array<uint32_t, 3> Grid = {uint32_t(numberAt(Sizes, 0)),
                                          uint32_t(numberAt(Sizes, 1)),
                                          uint32_t(numberAt(Sizes, 2))};
    if (any_of(Grid, identity()))
      add(Kind, Name, To.list(Grid));
  }
  void addId(uint32_t Kind, const char *Name, const MDNode *Id) {
    add(Kind, Name,
        To.record(RuntimeTable::NodeIds,
                  PartWriter()
                      .number("the name of a node", To.string(stringAt(Id, 0)))
                      .number("the index of a node", numberAt(Id, 1))));
  }
  uint32_t finish() { return To.list(Added); }

private:
  RuntimeTables &To;
  RuntimeTable In;
  SmallVector<uint32_t> Added;
};

} // namespace

static uint32_t addPort(RuntimeTables &To, const TagList &Port) {
  constexpr uint32_t IsInput = uint32_t(PortFlags::Input);
  constexpr uint32_t IsOutput = uint32_t(PortFlags::Output);
  constexpr uint32_t Granularity =
      uint32_t(PortFlags::ThreadScope | PortFlags::GroupScope);
  const uint32_t Flags = Port.number(PortTag::Flags);
  const uint32_t MaxRecords = Port.number(PortTag::MaxRecords);
  NodeAttributeList Has(To, RuntimeTable::PortAttributes);
  if ((Flags & (IsOutput | Granularity)) == IsOutput) {
    Has.addId(1, "the id of an output", Port.node(PortTag::Id));
    Has.add(6, "the size of an array of outputs",
            Port.number(PortTag::ArraySize));
    Has.addUnlessZero(2, "the most records", MaxRecords);
    if (const auto Other = int32_t(Port.number(PortTag::SharesWith, -1));
        !MaxRecords && Other >= 0)
      Has.add(3, "the output whose limit is shared", Other);
    Has.addUnlessZero(7, "whether nodes may be sparse",
                      Port.number(PortTag::Sparse) != 0);
  } else if (Flags & IsInput) {
    Has.addUnlessZero(2, "the most records", MaxRecords);
  }
  const TagList Type{Port.node(PortTag::Record)};
  if (const uint32_t Size = Type.number(NodeRecordTag::Size)) {
    Has.add(4, "the size of a record", Size);
    // Its offset, the type of its components, and their count.
    if (const MDNode *Grid = Type.node(NodeRecordTag::Grid); numberAt(Grid, 1))
      Has.add(5, "the place of SV_DispatchGrid",
              (numberAt(Grid, 0) & 0xFFFF) | (numberAt(Grid, 2) & 3) << 16 |
                  numberAt(Grid, 1) << 18);
    Has.addUnlessZero(8, "the alignment of a record",
                      Type.number(NodeRecordTag::Alignment));
  }
  return To.record(RuntimeTable::Ports,
                   PartWriter()
                       .about("an input or output of a node")
                       .number("the flags", Flags)
                       .number("the list of attributes", Has.finish()));
}

/// If the tag \p Which repeats, each of its lists adds to the ports.
static uint32_t addPorts(RuntimeTables &To, const MDNode *Tags,
                         Property Which) {
  SmallVector<uint32_t> Added;
  for (unsigned At = 0; Tags && At < Tags->getNumOperands(); At += 2) {
    const MDNode *Ports = nodeAt(Tags, At + 1);
    if (Ports && numberAt(Tags, At) == unsigned(Which))
      for (unsigned I = 0; I < Ports->getNumOperands(); ++I)
        Added.push_back(addPort(To, {nodeAt(Ports, I)}));
  }
  return To.list(Added);
}

uint32_t addNode(RuntimeTables &To, const EntryState &E, uint32_t SharedBytes) {
  const TagList &Tags = E.Properties;
  NodeAttributeList Has(To, RuntimeTable::NodeAttributes);
  if (!stringAt(Tags.node(Property::NodeId), 0).empty())
    Has.addId(1, "the id of a node", Tags.node(Property::NodeId));
  Has.addGrid(2, "the thread group", Tags.node(Property::NumThreads));
  if (const auto Index = int32_t(Tags.number(Property::LocalRootTable, -1));
      Index >= 0)
    Has.add(6, "the index of the local root arguments", Index);
  if (!stringAt(Tags.node(Property::SharesInputOf), 0).empty())
    Has.addId(3, "the node whose input is shared",
              Tags.node(Property::SharesInputOf));
  Has.addGrid(4, "the dispatch grid", Tags.node(Property::DispatchGrid));
  Has.addUnlessZero(5, "the greatest depth of recursion",
                    Tags.number(Property::MaxRecursion));
  Has.addGrid(7, "the greatest dispatch grid",
              Tags.node(Property::MaxDispatchGrid));
  const uint32_t Attributes = Has.finish();
  const uint32_t Read = addPorts(To, Tags.List, Property::NodeInputs);
  const uint32_t Written = addPorts(To, Tags.List, Property::NodeOutputs);
  return To.record(RuntimeTable::Nodes,
                   PartWriter()
                       .about("the node " + escapedText(E.Name))
                       .number("the launch type", Tags.number(Property::Launch))
                       .number("the bytes of group-shared memory", SharedBytes)
                       .number("the list of attributes", Attributes)
                       .number("the list of outputs", Written)
                       .number("the list of inputs", Read));
}

static uint32_t addElements(RuntimeTables &To,
                            ArrayRef<PackedElement> Signature) {
  SmallVector<uint32_t> Added;
  for (const PackedElement &E : Signature) {
    PartWriter Fields;
    Fields.about("the element " + escapedText(E.Name))
        .number("the name", To.string(E.Name.rtrim("0123456789")))
        .number("the list of indices", To.list(E.Indices))
        .byte("the semantic kind", uint32_t(E.Kind))
        .byte("the component type", uint32_t(E.Component))
        .byte("the interpolation mode", uint32_t(E.Interpolation))
        .byte("the first row", E.isAllocated() ? E.StartRow : 0xFF)
        .byte("the columns and stream", ((E.Columns - 1) & 3) |
                                            (E.StartColumn & 3) << 2 |
                                            (E.Stream & 3) << 4)
        .byte("the masks", (E.UsageMask & 0xF) | E.DynamicMask << 4);
    Added.push_back(To.record(RuntimeTable::Elements, std::move(Fields)));
  }
  return To.list(Added);
}

uint32_t addStage(RuntimeTables &To, const EntryState &E,
                  uint32_t SharedBytes) {
  PartWriter Out;
  Out.about("the entry point " + escapedText(E.Name));
  // After the signatures is room for masks of dependences, which stay empty.
  auto Start = [&](std::initializer_list<SignatureIndex> Held, size_t Masks) {
    for (const SignatureIndex Which : Held)
      Out.number("the list of a signature",
                 addElements(To, E.Signatures[Which]));
    return &Out.data("the masks of dependences", std::string(8 * Masks, 0));
  };
  auto Group = [&] {
    return &Out.number("the thread group", To.list(E.NumThreads))
                .number("the bytes of group-shared memory", SharedBytes);
  };
  uint32_t Streams = 0;
  for (const PackedElement &Written : E.Signatures[Outputs])
    Streams |= 1U << Written.Stream % MaxStreams;
  switch (E.Kind) {
  case Stage::Vertex:
    return To.record(RuntimeTable::Vertex, *Start({Inputs, Outputs}, 1));
  case Stage::Pixel:
    return To.record(RuntimeTable::Pixel, *Start({Inputs, Outputs}, 0));
  case Stage::Hull:
    return To.record(RuntimeTable::Hull,
                     Start({Inputs, Outputs, PatchConstants}, 4)
                         ->byte("the input control points", E.InputPoints)
                         .byte("the output control points", E.OutputPoints)
                         .byte("the domain", E.Domain)
                         .byte("the output primitive", E.OutputPrimitive));
  case Stage::Domain:
    return To.record(RuntimeTable::Domain,
                     Start({Inputs, Outputs, PatchConstants}, 3)
                         ->byte("the input control points", E.InputPoints)
                         .byte("the domain", E.Domain));
  case Stage::Geometry:
    return To.record(
        RuntimeTable::Geometry,
        Start({Inputs, Outputs}, 2)
            ->byte("the input primitive", E.InputPrimitive)
            .byte("the topology", E.StreamMask & 1 ? E.Topology : 0)
            .byte("the most vertices", E.MaxVertices)
            .byte("the mask of streams", Streams));
  case Stage::Compute:
    return To.record(RuntimeTable::Compute, *Group());
  case Stage::Mesh:
    Start({Outputs, PatchConstants}, 2);
    return To.record(
        RuntimeTable::Mesh,
        Group()
            ->number("the group-shared bytes that depend on the view", 0)
            .number("the size of the payload", E.PayloadSize)
            .number("the most vertices", E.MaxVertices, 2)
            .number("the most primitives", E.MaxPrimitives, 2)
            .byte("the topology", E.Topology));
  case Stage::Amplification:
    return To.record(RuntimeTable::Amplification,
                     Group()->number("the size of the payload", E.PayloadSize));
  default:
    return NoReference;
  }
}

} // namespace opsmith::dxil::detail
