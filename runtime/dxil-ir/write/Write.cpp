//===- Write.cpp - A compute shader's metadata, and the steps in order ----===//

#include "Steps.h"
#include "dxil-ir/Resources.h"
#include "opsmith/dxil/Verify.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/TypedPointerType.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace opsmith::dxil {

using namespace detail;

static Error checkRequest(const ComputeShader &Shader, const Tables &T) {
  if (Shader.Minor > T.NewestVersion)
    return refuse("write.limit", "the newest shader model is 6." +
                                     Twine(T.NewestVersion) + ", not 6." +
                                     Twine(Shader.Minor));
  const auto [X, Y, Z] = Shader.NumThreads;
  if (!X || !Y || !Z || X > 1024 || Y > 1024 || Z > 64 || X * Y * Z > 1024)
    return refuse("write.limit",
                  "a group has 1 to 1024 threads, at most 64 deep, not " +
                      Twine(X) + " by " + Twine(Y) + " by " + Twine(Z));
  return Error::success();
}

/// Gives each record's symbol the typed pointer that DXIL has there.
static void pointSymbols(Module &M) {
  std::array<unsigned, 4> Counts = {};
  for (const Resource &R : resourcesOf(M)) {
    const unsigned Id = Counts[unsigned(R.Class)]++;
    const MDNode *Record = nodeAt(recordsOf(M, R.Class), Id);
    const Constant *Symbol = constantAt(Record, SymbolField);
    if (!Symbol || !Symbol->getType()->isAggregateType())
      Symbol = symbolOf(R, M.getContext());
    SmallVector<Metadata *> Fields(Record->operands());
    Fields[SymbolField] = ConstantAsMetadata::get(
        UndefValue::get(TypedPointerType::get(Symbol->getType(), 0)));
    setRecord(M, R.Class, Id, MDNode::get(M.getContext(), Fields));
  }
}

static Error checkRecords(const Module &M) {
  for (unsigned Class = 0; Class < 4; ++Class) {
    const MDNode *Records = recordsOf(M, ResourceClass(Class));
    for (unsigned Id = 0; Records && Id < Records->getNumOperands(); ++Id)
      if (numberAt(nodeAt(Records, Id), IdField, UINT64_MAX) != Id ||
          !constantAt(nodeAt(Records, Id), KindField))
        return refuse("dxil.resource", "record " + Twine(Id) + " of the " +
                                           nameOf(ResourceClass(Class)) +
                                           "s in dx.resources is malformed");
  }
  for (const Resource &R : resourcesOf(M))
    if (Error Refused = checkResource(R, M.getContext()))
      return Refused;
  return Error::success();
}

static void describe(const WriteJob &D) {
  Module &M = D.module();
  LLVMContext &Context = M.getContext();
  for (NamedMDNode &Named : make_early_inc_range(M.named_metadata()))
    if (Named.getName() != "dx.resources")
      Named.eraseFromParent();
  auto Number = [&](uint64_t Value) { return numberIn(Context, Value); };
  auto Set = [&](StringRef Name, ArrayRef<Metadata *> Operands) {
    M.getOrInsertNamedMetadata(Name)->addOperand(
        MDNode::get(Context, Operands));
  };
  Set("dx.version", {Number(1), Number(D.Shader.Minor)});
  Set("dx.valver", {Number(1), Number(D.validator())});
  Set("dx.shaderModel",
      {MDString::get(Context, "cs"), Number(6), Number(D.Shader.Minor)});
  const auto [X, Y, Z] = D.Shader.NumThreads;
  SmallVector<Metadata *> Properties;
  if (D.Flags)
    Properties = {Number(FlagsTag), numberIn(Context, D.Flags, 64)};
  Properties.append({Number(NumThreadsTag),
                     MDNode::get(Context, {Number(X), Number(Y), Number(Z)})});
  Set("dx.entryPoints", {ConstantAsMetadata::get(&D.Entry),
                         MDString::get(Context, D.Entry.getName()),
                         /*signatures*/ nullptr, firstNode(M, "dx.resources"),
                         MDNode::get(Context, Properties)});
}

Expected<std::string> writeContainer(const Function &Entry,
                                     const ComputeShader &Shader,
                                     const Checker &Code) {
  const Tables &T = Code.detail().dialect().Ops;
  if (Error Refused = checkRequest(Shader, T))
    return Refused;
  std::string Broken;
  if (raw_string_ostream OS(Broken);
      !Entry.isDeclaration() && verifyFunction(Entry, &OS))
    return refuse("write.entry", "the entry point is not valid IR: " +
                                     StringRef(Broken).trim());
  if (Error Refused = checkRecords(*Entry.getParent()))
    return Refused;

  ValueToValueMapTy Copies;
  const std::unique_ptr<Module> M =
      CloneModule(*Entry.getParent(), Copies, [&](const GlobalValue *Global) {
        return Global == &Entry || !isa<Function>(Global);
      });
  WriteJob D{*cast<Function>(Copies[&Entry]), Shader, Code.detail(),
             !Shader.MinPrecision && Shader.Minor >= T.Native16Since};
  if (Error Refused = modernToOld(D))
    return Refused;
  if (Error Refused = flattenMemory(D))
    return Refused;
  if (Error Refused = checkEncodable(D))
    return Refused;
  deriveFlags(D);
  describe(D);
  if (Report Found = verify(*M, {}, Code); !Found.Diagnostics.empty())
    return errorOf(std::move(Found.Diagnostics[0]));
  pointSymbols(*M);
  describe(D);
  return containerOf(D, bitcodeOf(D));
}

} // namespace opsmith::dxil
