//===- Entries.cpp - Making the metadata of targets and entry points ------===//

#include "Entries.h"
#include "dxil-ir/Errors.h"
#include "opsmith/dxil/BuilderCore.h"

using namespace llvm;

namespace opsmith::dxil {

using namespace detail;

MDNode *detail::numbersIn(LLVMContext &Context, ArrayRef<uint32_t> Numbers) {
  SmallVector<Metadata *> Operands;
  for (const uint32_t Number : Numbers)
    Operands.push_back(numberIn(Context, Number));
  return MDNode::get(Context, Operands);
}

void detail::describeTarget(Module &M, Stage Profile, unsigned Minor) {
  LLVMContext &Context = M.getContext();
  setNamed(M, "dx.version", numbersIn(Context, {1, Minor}));
  setNamed(M, "dx.valver", numbersIn(Context, {1, std::max(8U, Minor)}));
  setNamed(
      M, "dx.shaderModel",
      MDNode::get(Context, {MDString::get(Context, profileOf(Profile)),
                            numberIn(Context, 6), numberIn(Context, Minor)}));
}

MDNode *detail::entryRecord(Module &M, Function *F, MDNode *Signatures,
                            MDNode *Resources, const TagList &Properties) {
  return MDNode::get(M.getContext(),
                     {F ? ConstantAsMetadata::get(F) : nullptr,
                      MDString::get(M.getContext(), F ? F->getName() : ""),
                      Signatures, Resources,
                      const_cast<MDNode *>(Properties.List)});
}

static MDNode *elementRecord(const PackedElement &E, size_t Id,
                             LLVMContext &Context) {
  auto Word = [&](auto Value) { return numberIn(Context, uint32_t(Value)); };
  auto Byte = [&](auto Value) { return numberIn(Context, uint8_t(Value), 8); };
  SmallVector<uint32_t> Tags;
  for (auto [Tag, Value] : {std::pair(ElementTag::Stream, E.Stream),
                            std::pair(ElementTag::DynamicMask, E.DynamicMask),
                            std::pair(ElementTag::UsageMask, E.UsageMask)})
    if (Value)
      Tags.append({uint32_t(Tag), Value});
  return MDNode::get(Context,
                     {Word(Id), MDString::get(Context, E.Name),
                      Byte(E.Component), Byte(E.Kind),
                      numbersIn(Context, E.Indices), Byte(E.Interpolation),
                      Word(E.Rows), Byte(E.Columns), Word(E.StartRow),
                      Byte(E.StartColumn), numbersIn(Context, Tags)});
}

/// Null if all three are empty.
static Expected<MDNode *> signatureLists(const EntryPoint &Entry, Stage In,
                                         bool IsNative16) {
  LLVMContext &Context = Entry.Function->getContext();
  MDNode *Lists = nullptr;
  for (auto [Which, Elements] :
       {std::pair(Inputs, &Entry.Inputs), std::pair(Outputs, &Entry.Outputs),
        std::pair(PatchConstants, &Entry.PatchConstants)}) {
    auto Packed = packSignature(*Elements, In, Which, IsNative16);
    if (!Packed)
      return Packed.takeError();
    SmallVector<Metadata *> Records;
    for (const PackedElement &E : *Packed)
      Records.push_back(elementRecord(E, Records.size(), Context));
    if (!Records.empty())
      Lists = withOperand(Context, Lists, Which, MDNode::get(Context, Records),
                          NumSignatures);
  }
  return Lists;
}

static PropertyList propertiesOfStage(const EntryPoint &E, Stage In,
                                      unsigned Minor) {
  LLVMContext &Context = E.Function->getContext();
  auto Word = [&](auto Value) { return numberIn(Context, uint32_t(Value)); };
  auto State = [&](Property Tag, ArrayRef<Metadata *> Fields) {
    return PropertyList{{Tag, MDNode::get(Context, Fields)}};
  };
  MDNode *Threads = numbersIn(Context, E.NumThreads);
  uint32_t Streams = E.Outputs.empty();
  for (const SignatureElement &Output : E.Outputs)
    Streams |= 1U << Output.Stream;
  switch (In) {
  case Stage::Geometry:
    return State(Property::Geometry,
                 {Word(E.Primitive), Word(E.MaxVertices), Word(Streams),
                  Word(E.Topology), Word(E.Instances)});
  case Stage::Domain:
    return State(Property::Domain,
                 {Word(E.Domain), Word(E.InputControlPoints)});
  case Stage::Hull:
    return State(Property::Hull,
                 {ConstantAsMetadata::get(E.PatchConstantFunction),
                  Word(E.InputControlPoints), Word(E.OutputControlPoints),
                  Word(E.Domain), Word(E.Partitioning), Word(E.Tessellated),
                  ConstantAsMetadata::get(
                      ConstantFP::get(Context, APFloat(E.MaxTessFactor)))});
  case Stage::Mesh:
    return State(Property::Mesh,
                 {Threads, Word(E.MaxVertices), Word(E.MaxPrimitives),
                  Word(E.Meshes), Word(E.PayloadSize)});
  case Stage::Amplification:
    return State(Property::Amplification, {Threads, Word(E.PayloadSize)});
  case Stage::Compute:
    if (!E.WaveSize)
      return {{Property::NumThreads, Threads}};
    return {{Property::NumThreads, Threads},
            Minor < 8 ? PropertyList::value_type(Property::WaveSize,
                                                 numbersIn(Context, E.WaveSize))
                      : PropertyList::value_type(
                            Property::WaveSizeRange,
                            numbersIn(Context, {E.WaveSize, 0, 0}))};
  case Stage::Node:
    return propertiesOfNode(E);
  case Stage::AnyHit:
  case Stage::ClosestHit:
    return {{Property::PayloadSize, Word(E.PayloadSize)},
            {Property::AttributeSize, Word(E.AttributeSize)}};
  case Stage::Miss:
  case Stage::Callable:
    return {{Property::PayloadSize, Word(E.PayloadSize)}};
  default:
    return {};
  }
}

/// What is wrong with \p E as an entry point of \p M, if anything.
static StringRef entryFault(const EntryPoint &E, const Module &M, Stage In,
                            Stage Profile) {
  auto IsOurs = [&](const Function *F) {
    return F && F->getParent() == &M && F->hasName();
  };
  const bool IsLibrary = Profile == Stage::Library;
  if (!IsOurs(E.Function) ||
      (In == Stage::Hull && !IsOurs(E.PatchConstantFunction)))
    return "its functions must be named ones of the builder's module";
  if (In == Stage::Library || (!IsLibrary && In != Profile))
    return "it needs one stage, from its Kind or the builder's target";
  if (IsLibrary && E.Root)
    return "a library holds root signatures only as subobjects";
  const NamedMDNode *Old = M.getNamedMetadata("dx.entryPoints");
  if (Old && any_of(Old->operands(), [&](const MDNode *Record) {
        return !IsLibrary || constantAt(Record, 0) == E.Function;
      }))
    return "a shader has one entry point, and a function is at most one";
  return "";
}

Error BuilderCore::addEntryPoint(const EntryPoint &Entry) {
  LLVMContext &Context = M.getContext();
  const Tables &T = Code.detail().dialect().Ops;
  const FlagRow *Named = findStage(T, For.Stage);
  const Stage Built =
      Named ? Stage(Named->Bit) : Entry.Kind.value_or(Stage::Library);
  const Stage In = Entry.Kind.value_or(Built);
  const Stage Profile = moduleKindFor(Built);
  if (const StringRef Fault = entryFault(Entry, M, In, Profile); !Fault.empty())
    return refuse("dxil.entry", "the entry point: " + Fault);
  const bool IsNative16 = hasNative16(For, T);
  Expected<MDNode *> Signatures = signatureLists(Entry, In, IsNative16);
  if (!Signatures)
    return Signatures.takeError();

  const unsigned Minor = For.Minor.value_or(T.NewestVersion);
  const bool IsLibrary = Profile == Stage::Library;
  TagList Own;
  if (IsLibrary)
    Own.List = numbersIn(Context, {uint32_t(Property::Stage), uint32_t(In)});
  for (auto [Tag, Value] : propertiesOfStage(Entry, In, Minor))
    Own.List = Own.with(Context, unsigned(Tag), Value);
  const uint64_t Early = In == Stage::Pixel && Entry.EarlyDepthStencil
                             ? flagMask({ShaderFlag::EarlyDepthStencil})
                             : 0;
  // As in DXC, resources do not alias. The writer drops that if it is moot.
  const uint64_t Whole = flagMask({ShaderFlag::ResourcesMayNotAlias}) |
                         (IsNative16 ? flagMask({ShaderFlag::Native16}) : 0);

  // The first record of a library is for the library as a whole.
  describeTarget(M, Profile, Minor);
  MDNode *Resources = firstNode(M, "dx.resources");
  NamedMDNode *Records = M.getOrInsertNamedMetadata("dx.entryPoints");
  if (IsLibrary && !Records->getNumOperands())
    Records->addOperand(entryRecord(M, nullptr, nullptr, Resources,
                                    {TagList().withFlags(Context, Whole)}));
  Records->addOperand(entryRecord(
      M, Entry.Function, *Signatures, IsLibrary ? nullptr : Resources,
      {Own.withFlags(Context, Early | (IsLibrary ? 0 : Whole))}));
  if (Entry.Root)
    setNamed(M, "dx.rootSignature",
             arrayNode(Context, Entry.Root->serialize()));
  return Error::success();
}

} // namespace opsmith::dxil
