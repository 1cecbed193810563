//===- Facts.cpp - What is known of a module, beyond any one call ---------===//

#include "Facts.h"
#include "Errors.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Constants.h"

using namespace llvm;

namespace opsmith::dxil::detail {

const CallInst *asOpCall(const Value *V) {
  const auto *Call = dyn_cast_or_null<CallInst>(V);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee && Callee->getName().starts_with("dx.op.") ? Call : nullptr;
}

std::optional<uint32_t> opcodeOf(const Value *V) {
  const CallInst *Call = asOpCall(V);
  const auto *First = Call && !Call->arg_empty()
                          ? dyn_cast<ConstantInt>(Call->getArgOperand(0))
                          : nullptr;
  if (!First || !First->getType()->isIntegerTy(32))
    return std::nullopt;
  return First->getZExtValue();
}

static const Metadata *operandAt(const MDNode *Node, unsigned Position) {
  return Node && Position < Node->getNumOperands()
             ? Node->getOperand(Position).get()
             : nullptr;
}

const MDNode *nodeAt(const MDNode *Node, unsigned Position) {
  return dyn_cast_or_null<MDNode>(operandAt(Node, Position));
}

const Constant *constantAt(const MDNode *Node, unsigned Position) {
  return mdconst::dyn_extract_or_null<Constant>(operandAt(Node, Position));
}

StringRef stringAt(const MDNode *Node, unsigned Position) {
  const auto *Text = dyn_cast_or_null<MDString>(operandAt(Node, Position));
  return Text ? Text->getString() : "";
}

uint64_t numberAt(const MDNode *Node, unsigned Position, uint64_t Otherwise) {
  const auto *Number =
      dyn_cast_or_null<ConstantInt>(constantAt(Node, Position));
  return Number ? Number->getLimitedValue() : Otherwise;
}

unsigned findTag(const MDNode *List, unsigned Tag) {
  const unsigned Size = List ? List->getNumOperands() : 0;
  for (unsigned End = Size & ~1U; End; End -= 2)
    if (numberAt(List, End - 2, UINT64_MAX) == Tag)
      return End - 1;
  return Size;
}

MDNode *firstNode(const Module &M, StringRef Name) {
  const NamedMDNode *List = M.getNamedMetadata(Name);
  return List && List->getNumOperands() ? List->getOperand(0) : nullptr;
}

Facts::Facts(const Module &M, const Tables &T, const Target &For)
    : M(M), For(For), Newest(T.NewestVersion), Validator(Newest), Layout(M),
      Lists(M) {
  this->For.Minor = For.Minor.value_or(T.NewestVersion);
  if (const FlagRow *Row = findStage(T, For.Stage))
    Kind = Stage(Row->Bit);
}

Expected<Facts> Facts::of(const Module &M, const Tables &T,
                          bool IsInContainer) {
  const MDNode *Model = firstNode(M, "dx.shaderModel");
  if (!Model)
    return refuse("dxil.metadata",
                  "the module has no dx.shaderModel, so it is not DXIL");
  const StringRef Profile = stringAt(Model, 0);
  const auto Kind = StringSwitch<std::optional<Stage>>(Profile)
                        .Case("ps", Stage::Pixel)
                        .Case("vs", Stage::Vertex)
                        .Case("gs", Stage::Geometry)
                        .Case("hs", Stage::Hull)
                        .Case("ds", Stage::Domain)
                        .Case("cs", Stage::Compute)
                        .Case("lib", Stage::Library)
                        .Case("ms", Stage::Mesh)
                        .Case("as", Stage::Amplification)
                        .Default(std::nullopt);
  const uint64_t Major = numberAt(Model, 1);
  uint64_t Minor = numberAt(Model, 2);
  // lib_6_x, which is only for linking.
  if (Kind == Stage::Library && Minor == 15)
    Minor = T.NewestVersion;
  if (!Kind || Major != 6 || Minor > T.NewestVersion)
    return refuse("dxil.metadata", "dx.shaderModel names " + Profile + "_" +
                                       Twine(Major) + "_" + Twine(Minor) +
                                       ", which is no profile from 6.0 to 6." +
                                       Twine(T.NewestVersion));

  Facts Known(M, T, {Minor, "", true});
  Known.IsWhole = true;
  Known.IsInContainer = IsInContainer;
  Known.Kind = *Kind;
  // Text that names no validator gets the newest as it is assembled.
  Known.Validator =
      numberAt(firstNode(M, "dx.valver"), 1, IsInContainer ? 0 : Known.Newest);
  if (const NamedMDNode *Records = M.getNamedMetadata("dx.entryPoints"))
    Known.addEntries(*Records);
  // Validators before 1.8 do not follow calls.
  if (Kind == Stage::Library && Known.Validator >= 8)
    Known.spreadStages();
  return Known;
}

/// An entry point's record, and a hull shader's state, start with a function.
static const Function *functionIn(const MDNode *Holder) {
  return dyn_cast_or_null<Function>(constantAt(Holder, 0));
}

static const MDNode *propertiesIn(const MDNode *Record) {
  return nodeAt(Record, 4);
}

void Facts::addEntries(const NamedMDNode &Records) {
  const MDNode *Shared = propertiesIn(firstNode(M, "dx.entryPoints"));
  For.MinPrecision =
      !(numberAt(Shared, findTag(Shared, places::ShaderFlagsTag)) >>
            uint32_t(ShaderFlag::Native16) &
        1);
  // A library's first record has only what its entry points share.
  const bool SkipsFirst = Kind == Stage::Library && Records.getNumOperands();
  for (const MDNode *Record : drop_begin(Records.operands(), SkipsFirst))
    if (const Function *F = functionIn(Record))
      Entries[F] = Record;
  for (const MDNode *Record : Records.operands()) {
    const MDNode *Own = propertiesIn(Record);
    const Function *Patch =
        functionIn(nodeAt(Own, findTag(Own, places::HullTag)));
    if (Patch && stageOf(functionIn(Record)) == Stage::Hull)
      Entries.try_emplace(Patch, Record);
  }
}

Stage Facts::stageOf(const Function *F) const {
  if (Kind != Stage::Library)
    return Kind;
  const MDNode *Properties = propertiesIn(entryOf(F));
  const uint64_t Own = numberAt(
      Properties, findTag(Properties, places::StageTag), uint64_t(Kind));
  return Own < 32 ? Stage(Own) : Kind;
}

void Facts::spreadStages() {
  for (const Function &Entry : M) {
    if (stageOf(&Entry) == Stage::Library ||
        functionIn(entryOf(&Entry)) != &Entry)
      continue;
    const uint32_t Bit = 1U << uint32_t(stageOf(&Entry));
    for (SmallVector<const Function *> Work = {&Entry}; !Work.empty();) {
      const Function *F = Work.pop_back_val();
      if (std::exchange(Reaching[F], Reaching.lookup(F) | Bit) & Bit)
        continue;
      append_range(Work, callGraph().calleesOf(F));
    }
  }
}

uint32_t Facts::stagesRunning(const Function *F) const {
  return Reaching.lookup(F) | 1U << uint32_t(stageOf(F));
}

const CallGraph &Facts::callGraph() {
  return Graph ? *Graph : Graph.emplace(M);
}

const std::vector<const CallInst *> &Facts::callsTo(uint32_t Opcode) {
  auto [Found, IsNew] = Calls.try_emplace(Opcode);
  if (IsNew)
    for (const Function &F : M)
      for (const User *Use : F.users())
        if (opcodeOf(Use) == Opcode && cast<CallInst>(Use)->getParent())
          Found->second.push_back(cast<CallInst>(Use));
  return Found->second;
}

const DominatorTree &Facts::dominators(const Function &F) {
  // The tree's constructor changes nothing, though it does not promise so.
  return Trees.try_emplace(&F, const_cast<Function &>(F)).first->second;
}

} // namespace opsmith::dxil::detail
