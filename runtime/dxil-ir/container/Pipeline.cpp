//===- Pipeline.cpp - Writing the part PSV0 -------------------------------===//

#include "Pipeline.h"
#include "dxil-ir/Layout.h"

using namespace llvm;

namespace opsmith::dxil::detail {

unsigned pipelineVersion(const Program &P) {
  constexpr unsigned FirstValidators[] = {1, 6, 8, 10};
  return count_if(FirstValidators,
                  [&](unsigned First) { return P.Validator >= First; });
}

uint32_t bindingType(const Resource &R) {
  if (R.Kind == ResourceKind::Sampler || R.Kind == ResourceKind::CBuffer)
    return R.Kind == ResourceKind::Sampler ? 1 : 2;
  const uint32_t Typed = R.Class == ResourceClass::UAV ? 6 : 3;
  if (R.Kind == ResourceKind::StructuredBuffer)
    return Typed + (R.HasCounter ? 3 : 2);
  if (R.Kind == ResourceKind::RTAccelerationStructure)
    return 4;
  return Typed + (R.Kind == ResourceKind::RawBuffer);
}

static uint64_t totalSharedBytes(const Module &M) {
  TypeLayout Layout(M);
  uint64_t Bytes = 0;
  for (const GlobalVariable &Global : M.globals())
    if (Global.getAddressSpace() == SharedAddressSpace)
      Bytes += Layout.allocSize(Global.getValueType());
  return Bytes;
}

/// The first 16 bytes, whose meaning depends on the stage.
static PartWriter stageProperties(const Program &P) {
  constexpr const char *Position = "whether it writes SV_Position";
  constexpr const char *Points = "the count of input control points";
  constexpr const char *Domain = "the tessellator's domain";
  constexpr const char *Payload = "the size of the payload";
  const EntryState &E = P.entry();
  PartWriter Out;
  switch (P.Kind) {
  case Stage::Vertex:
    return Out.byte(Position, E.writesPosition());
  case Stage::Hull:
    return Out.number(Points, E.InputPoints)
        .number("the count of output control points", E.OutputPoints)
        .number(Domain, E.Domain)
        .number("the tessellator's output primitive", E.OutputPrimitive);
  case Stage::Domain:
    return Out.number(Points, E.InputPoints)
        .number(Position, E.writesPosition())
        .number(Domain, E.Domain);
  case Stage::Geometry:
    return Out.number("the input primitive", E.InputPrimitive)
        .number("the output topology", E.Topology)
        .number("the mask of streams", std::max(E.StreamMask, 1U))
        .byte(Position, E.writesPosition());
  case Stage::Pixel:
    return Out.byte("whether it writes depth", E.writesDepth())
        .byte("whether it runs for each sample", E.runsPerSample());
  case Stage::Mesh:
    return Out.number("the bytes of group-shared memory", totalSharedBytes(P.M))
        .number("the group-shared bytes that depend on the view", 0)
        .number(Payload, E.PayloadSize)
        .number("the most vertices", E.MaxVertices, 2)
        .number("the most primitives", E.MaxPrimitives, 2);
  case Stage::Amplification:
    return Out.number(Payload, E.PayloadSize);
  default:
    return Out.number("an unused field", 0);
  }
}

/// What version 1 adds.
static void addSignatureSizes(PartWriter &Out, const Program &P) {
  const EntryState &E = P.entry();
  Out.byte("the stage", uint32_t(P.Kind))
      .byte("whether it uses the view id", P.has(ShaderFlag::ViewID));
  if (P.Kind == Stage::Geometry)
    Out.number("the most vertices", E.MaxVertices, 2);
  else
    Out.byte("the rows of the third signature", E.rowsUsed(PatchConstants))
        .byte("the mesh's topology", P.Kind == Stage::Mesh ? E.Topology : 0);
  Out.byte("the count of inputs", E.Signatures[Inputs].size())
      .byte("the count of outputs", E.Signatures[Outputs].size())
      .byte("the count of patch constants or primitive attributes",
            E.Signatures[PatchConstants].size())
      .byte("the rows of inputs", E.rowsUsed(Inputs));
  for (unsigned Stream = 0; Stream < MaxStreams; ++Stream)
    Out.byte("the rows of a stream's outputs", E.rowsUsed(Outputs, Stream));
}

PartWriter pipelineProperties(const Program &P, uint32_t Name) {
  const EntryState &E = P.entry();
  const unsigned Version = pipelineVersion(P);
  const bool HasWaveSize = P.Kind == Stage::Compute && E.MinWaveSize;
  const bool HasGroup =
      is_contained({Stage::Compute, Stage::Mesh, Stage::Amplification}, P.Kind);
  PartWriter Out = stageProperties(P);
  Out.align(16)
      .number("the least wave size", HasWaveSize ? E.MinWaveSize : 0)
      .number("the greatest wave size",
              HasWaveSize ? E.MaxWaveSize : UINT32_MAX);
  if (Version >= 1)
    addSignatureSizes(Out, P);
  if (Version >= 2)
    for (const uint32_t Threads : E.NumThreads)
      Out.number("a dimension of the thread group", HasGroup ? Threads : 0);
  if (Version >= 3)
    Out.number("the offset of the entry point's name", Name);
  if (Version >= 4)
    Out.number("the bytes of group-shared memory",
               HasGroup ? totalSharedBytes(P.M) : 0);
  return Out;
}

PartWriter pipelineBindings(const Program &P) {
  const bool HasKinds = pipelineVersion(P) >= 2;
  PartWriter Out;
  Out.number("the count of bindings", P.Resources.size());
  if (!P.Resources.empty())
    Out.number("the size of a binding", HasKinds ? 24 : 16);
  for (const BoundResource &R : P.Resources) {
    Out.about("the binding of " + registerName(R))
        .number("the type", bindingType(R))
        .number("the space", R.Space)
        .number("the first register", R.Register)
        .number("the last register", lastRegister(R));
    if (HasKinds)
      Out.number("the kind", uint32_t(R.Kind))
          .number("the flags", R.HasAtomic64);
  }
  return Out;
}

PartWriter pipelineElement(const Program &P, const PackedElement &E,
                           uint32_t Name, uint32_t Indices) {
  return PartWriter()
      .about("the element " + escapedText(E.Name))
      .number("the offset of the name", Name)
      .number("the offset of the indices", Indices)
      .byte("the count of rows", E.Rows)
      .byte("the first row", E.isAllocated() ? E.StartRow : 0)
      .byte("the packed columns",
            (E.Columns & 0xF) |
                (E.isAllocated() ? 0x40 | uint32_t(E.StartColumn) << 4 : 0))
      .byte("the semantic kind", uint32_t(E.Kind))
      .byte("the component type", signatureType(E.Component, P.Validator))
      .byte("the interpolation mode", uint32_t(E.Interpolation))
      .byte("the stream and dynamic mask",
            (E.Stream & 3) << 4 | (E.DynamicMask & 0xF))
      .align();
}

namespace {

/// Spreads the words of dx.viewIdState over PSV0's tables, which count in rows
/// of four scalars.
class DependenceTables {
public:
  explicit DependenceTables(const Program &P)
      : State(arrayIn(firstNode(P.M, "dx.viewIdState"))) {}

  uint32_t next() { return wordAt(take(1), 0); }

  /// For one signature that is written: the scalars that depend on the view, if
  /// \p HasMask, and then those that depend on each scalar that is read.
  void add(bool HasMask, uint8_t RowsRead, uint64_t ScalarsRead,
           uint8_t RowsWritten, uint64_t ScalarsWritten) {
    const uint64_t Stated = divideCeil(ScalarsWritten, 32);
    const uint64_t Words = divideCeil(RowsWritten, 8);
    if (HasMask && Words)
      copy(Masks, "the outputs that depend on the view id", Stated, Words);
    if (RowsRead && Words)
      copy(ByInput, "the outputs that depend on each input",
           Stated * ScalarsRead, Words * 4 * RowsRead);
  }

  PartWriter finish() { return Masks.append(ByInput); }

private:
  StringRef take(uint64_t Words) {
    const StringRef Taken = State.take_front(4 * Words);
    State = State.drop_front(Taken.size());
    return Taken;
  }
  void copy(PartWriter &To, const char *Name, uint64_t Stated, uint64_t Words) {
    std::string Table = take(Stated).str();
    Table.resize(4 * Words);
    To.data(Name, Table);
  }

  StringRef State;
  PartWriter Masks, ByInput;
};

} // namespace

PartWriter pipelineDependences(const Program &P) {
  const EntryState &E = P.entry();
  const bool HasView = P.has(ShaderFlag::ViewID);
  DependenceTables Out(P);
  const uint32_t Read = Out.next();
  uint32_t Written = 0;
  for (unsigned Stream = 0;
       Stream < (P.Kind == Stage::Geometry ? MaxStreams : 1); ++Stream) {
    Written = Out.next();
    Out.add(HasView, E.rowsUsed(Inputs), Read, E.rowsUsed(Outputs, Stream),
            Written);
  }
  const uint32_t Third = Out.next();
  if (P.Kind == Stage::Hull || P.Kind == Stage::Mesh)
    Out.add(HasView, E.rowsUsed(Inputs), Read, E.rowsUsed(PatchConstants),
            Third);
  else if (P.Kind == Stage::Domain)
    Out.add(false, E.rowsUsed(PatchConstants), Third, E.rowsUsed(Outputs),
            Written);
  return Out.finish();
}

PartWriter pipelinePart(const Program &P) {
  PartWriter Strings;
  auto AddString = [&](StringRef Text) {
    const size_t Offset = Strings.size();
    Strings.text("a name", Text);
    return Offset;
  };
  AddString("");
  std::vector<uint32_t> Indices;
  PartWriter Elements;
  for (const std::vector<PackedElement> &Signature : P.entry().Signatures)
    for (const PackedElement &E : Signature) {
      const size_t Run = std::search(Indices.begin(), Indices.end(),
                                     E.Indices.begin(), E.Indices.end()) -
                         Indices.begin();
      if (Run == Indices.size())
        append_range(Indices, E.Indices);
      const bool IsNamed = E.Kind == SemanticKind::Arbitrary && !E.Name.empty();
      Elements.append(
          pipelineElement(P, E, IsNamed ? AddString(E.Name) : 0, Run));
    }
  const PartWriter Properties = pipelineProperties(
      P, pipelineVersion(P) >= 3 ? AddString(P.entry().Name) : 0);

  PartWriter Out;
  Out.number("the size of the properties", Properties.size())
      .append(Properties)
      .append(pipelineBindings(P));
  if (pipelineVersion(P) == 0)
    return Out;
  Out.number("the size of the strings", Strings.align().size())
      .append(Strings)
      .number("the count of semantic indices", Indices.size());
  for (const uint32_t Index : Indices)
    Out.number("a semantic index", Index);
  if (Elements.size())
    Out.number("the size of an element", PipelineElementSize);
  return Out.append(Elements).append(pipelineDependences(P));
}

} // namespace opsmith::dxil::detail
