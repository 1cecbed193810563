//===- Runtime.cpp - The resources and functions of the part RDAT ---------===//

#include "RuntimeTables.h"
#include "dxil-ir/Layout.h"

#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace opsmith::dxil::detail {

using FunctionSet = SetVector<const Function *>;

/// Adds the functions that use \p Used, also through constants.
static void addUsers(const Constant *Used, FunctionSet &To) {
  if (!Used || isa<ConstantData>(Used))
    return;
  SetVector<const Constant *> Constants;
  Constants.insert(Used);
  for (size_t I = 0; I < Constants.size(); ++I)
    for (const User *By : Constants[I]->users()) {
      if (const auto *Holder = dyn_cast<Constant>(By))
        Constants.insert(Holder);
      else if (const auto *Inside = dyn_cast<Instruction>(By))
        To.insert(Inside->getFunction());
    }
}

namespace {

class RuntimeWriter {
public:
  RuntimeWriter(const Program &P, Facts &Known, const CheckerCode &Code);
  PartWriter run();

private:
  /// What the record of a function lists.
  struct Uses {
    SmallVector<uint32_t> Resources, Imports;
    uint32_t SharedBytes = 0;
  };

  void addResources();
  void addImports();
  void addSharedBytes();
  void addFunction(const Function &F);
  void addEntryFields(PartWriter &Fields, const Function &F);

  const Program &P;
  /// Only a shader model in preview describes the stages of the pipeline.
  bool HasStages;
  EntryMap Entries;
  DenseMap<const Function *, LinkNeeds> Needs;
  DenseMap<const Function *, Uses> Used;
  RuntimeTables Out;
};

} // namespace

RuntimeWriter::RuntimeWriter(const Program &P, Facts &Known,
                             const CheckerCode &Code)
    : P(P), Out(/*SharesRecords=*/P.Validator >= 7) {
  const Tables &T = Code.dialect().Ops;
  HasStages = P.Validator == UINT32_MAX ||
              (P.Validator > T.NewestReleased && P.Minor > T.NewestReleased &&
               P.Minor <= T.NewestVersion);
  for (const EntryState &E : drop_begin(P.Entries))
    Entries[E.F] = &E;
  Needs = linkNeedsOf(P, Entries, Known, Code);
}

void RuntimeWriter::addResources() {
  for (auto [Index, R] : enumerate(P.Resources)) {
    FunctionSet Users;
    addUsers(R.Symbol, Users);
    for (const Function *F : Users)
      Used[F].Resources.push_back(Index);
    Out.record(RuntimeTable::Resources,
               PartWriter()
                   .about("the resource " + escapedText(R.Name))
                   .number("the class", uint32_t(R.Class))
                   .number("the kind", uint32_t(R.Kind))
                   .number("the id", R.Id)
                   .number("the space", R.Space)
                   .number("the first register", R.Register)
                   .number("the last register", lastRegister(R))
                   .number("the name", Out.string(R.Name))
                   .number("the flags", (R.IsCoherent ? 0x1 : 0) |
                                            (R.HasCounter ? 0x2 : 0) |
                                            (R.IsOrdered ? 0x4 : 0) |
                                            (R.HasAtomic64 ? 0x10 : 0) |
                                            (R.IsReorderCoherent ? 0x20 : 0)));
  }
}

void RuntimeWriter::addImports() {
  for (const Function &Import : P.M) {
    if (!Import.isDeclaration() || !Import.hasExternalLinkage() ||
        Import.isIntrinsic() || Import.getName().starts_with("dx.op."))
      continue;
    FunctionSet Users;
    addUsers(&Import, Users);
    for (const Function *F : Users)
      Used[F].Imports.push_back(Out.string(Import.getName()));
  }
}

void RuntimeWriter::addSharedBytes() {
  TypeLayout Layout(P.M);
  for (const GlobalVariable &Global : P.M.globals()) {
    if (Global.getAddressSpace() != SharedAddressSpace)
      continue;
    FunctionSet Users;
    addUsers(&Global, Users);
    for (size_t I = 0; I < Users.size(); ++I) {
      Used[Users[I]].SharedBytes += Layout.allocSize(Global.getValueType());
      addUsers(Users[I], Users);
    }
  }
}

/// What validator 1.8 adds to the record of a function.
void RuntimeWriter::addEntryFields(PartWriter &Fields, const Function &F) {
  const EntryState None;
  const EntryState &E = *Entries.lookup_or(&F, &None);
  const bool IsNode = E.isNode();
  uint32_t Flags = IsNode && E.Properties.number(Property::IsProgramEntry);
  if (HasStages && !IsNode && E.F) {
    const bool IsPixel = E.Kind == Stage::Pixel;
    const bool FeedsRasterizer = is_contained(
        {Stage::Vertex, Stage::Geometry, Stage::Domain, Stage::Mesh}, E.Kind);
    Flags = (FeedsRasterizer && E.writesPosition() ? 0x2 : 0) |
            (IsPixel && E.writesDepth() ? 0x4 : 0) |
            (IsPixel && E.runsPerSample() ? 0x8 : 0) |
            (hasFlag(Needs[&F].Flags, ShaderFlag::ViewID) ? 0x10 : 0);
  }
  const uint32_t Shared = Used[&F].SharedBytes;
  Fields.byte("the least wave size", E.MinWaveSize)
      .byte("the greatest wave size", E.MaxWaveSize)
      .number("the flags", Flags, 2)
      .number("the record of the stage", IsNode      ? addNode(Out, E, Shared)
                                         : HasStages ? addStage(Out, E, Shared)
                                                     : NoReference);
}

void RuntimeWriter::addFunction(const Function &F) {
  const EntryState None;
  const EntryState &E = *Entries.lookup_or(&F, &None);
  const bool IsHit = E.Kind == Stage::AnyHit || E.Kind == Stage::ClosestHit;
  const bool HasPayload =
      IsHit || E.Kind == Stage::Miss || E.Kind == Stage::Callable;
  StringRef Plain = F.getName();
  if (Plain.consume_front("\01?"))
    Plain = Plain.split('@').first;
  auto ListOf = [&](ArrayRef<uint32_t> Items) {
    return Items.empty() ? NoReference : Out.list(Items);
  };
  const LinkNeeds Own = Needs[&F];
  PartWriter Fields;
  Fields.about("the function " + escapedText(Plain));
  Fields.number("the name", Out.string(F.getName()));
  Fields.number("the unmangled name", Out.string(Plain));
  Fields.number("the list of resources", ListOf(Used[&F].Resources));
  Fields.number("the list of imports", ListOf(Used[&F].Imports))
      .number("the stage", uint32_t(E.Kind))
      .number("the size of the payload", HasPayload ? E.PayloadSize : 0)
      .number("the size of the attributes", IsHit ? E.AttributeSize : 0)
      .number("the mask of features", featuresOf(Own.Flags), 8)
      .number("the mask of stages", Own.Stages)
      .number("the first shader model", versionWord(E.Kind, Own.Minor));
  if (P.Validator >= 8)
    addEntryFields(Fields, F);
  Out.record(RuntimeTable::Functions, std::move(Fields));
}

PartWriter RuntimeWriter::run() {
  addResources();
  addImports();
  addSharedBytes();
  for (const Function &F : P.M)
    if (!F.isDeclaration())
      addFunction(F);
  if (P.Validator >= 4)
    addSubobjects(Out, P.M);
  return Out.finish();
}

PartWriter runtimePart(const Program &P, Facts &Known,
                       const CheckerCode &Code) {
  return RuntimeWriter(P, Known, Code).run();
}

} // namespace opsmith::dxil::detail
