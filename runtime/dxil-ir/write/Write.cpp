//===- Write.cpp - The writer's steps, in order ---------------------------===//

#include "Steps.h"
#include "dxil-ir/LlvmFaults.h"
#include "dxil-ir/build/Entries.h"

#include "llvm/IR/Constants.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace opsmith::dxil {

using namespace detail;

using NamedParts = std::vector<std::pair<StringRef, std::string>>;

/// All parts but the program.
static NamedParts describingParts(const Program &P, Facts &Known,
                                  const CheckerCode &Code) {
  NamedParts Parts = {{"SFI0", featurePart(P).bytes()}};
  if (P.Kind == Stage::Library) {
    Parts.emplace_back("RDAT", runtimePart(P, Known, Code).bytes());
    return Parts;
  }
  for (const SignatureIndex Which : {Inputs, Outputs, PatchConstants})
    if (Which != PatchConstants || !P.entry().Signatures[Which].empty())
      Parts.emplace_back(SignatureParts[Which],
                         signaturePart(P, Which).bytes());
  Parts.emplace_back("PSV0", pipelinePart(P).bytes());
  if (const StringRef Root = arrayIn(firstNode(P.M, "dx.rootSignature"));
      !Root.empty())
    Parts.emplace_back("RTS0", Root);
  return Parts;
}

static std::string programPart(const Program &P, StringRef Bitcode) {
  return PartWriter()
      .number("the profile", versionWord(P.Kind, P.Minor))
      .number("the size in words", (24 + Bitcode.size()) / 4)
      .data("the magic", "DXIL")
      .number("the version", 1 << 8 | numberAt(firstNode(P.M, "dx.version"), 1))
      .number("the offset of the bitcode", 16)
      .number("the size of the bitcode", Bitcode.size())
      .data("the bitcode", Bitcode)
      .bytes();
}

static Error checkGlobals(const Module &M, bool IsLibrary) {
  if (!M.getModuleInlineAsm().empty())
    return refuse("write.unsupported", "DXIL has no inline assembly");
  if (IsLibrary && M.getNamedMetadata("dx.rootSignature"))
    return refuse("write.unsupported",
                  "a library holds root signatures only as subobjects");
  for (const GlobalValue &Global : M.global_values())
    if (!isa<Function, GlobalVariable>(Global) || Global.isThreadLocal() ||
        (IsLibrary && Global.isWeakForLinker()))
      return refuse("write.unsupported",
                    "DXIL has no aliases, and no thread-local or weak globals, "
                    "such as @" +
                        Global.getName());
  return Error::success();
}

/// Makes the module one that DXIL can hold.
static Error prepareModule(WriteJob &Job) {
  for (Function &F : Job.M) {
    if (F.isDeclaration())
      continue;
    modernToOld(F);
    if (Error Refused = flattenMemory(Job, F))
      return Refused;
    if (Error Refused = checkEncodable(Job, F))
      return Refused;
  }
  dropWhatDxilLacks(Job);
  if (Error Refused = checkGlobals(Job.M, Job.IsLibrary))
    return Refused;
  if (Error Refused = typePointers(Job.M))
    return Refused;
  return deriveMetadata(Job);
}

/// The module is verified twice: first as it is, so that a fault shows its
/// values by name, and then as it was written.
static Expected<std::string> finishContainer(const WriteJob &Job,
                                             const Checker &Code) {
  const Tables &T = Job.Code.dialect().Ops;
  if (Report Found = verify(Job.M, {}, Code); !Found.Diagnostics.empty())
    return errorOf(std::move(Found.Diagnostics[0]));
  Expected<Facts> Known = Facts::of(Job.M, T);
  if (!Known)
    return Known.takeError();
  const Program P(Job.M);
  NamedParts Parts = describingParts(P, *Known, Job.Code);
  for (const StringRef Name : MetadataInParts)
    if (NamedMDNode *Named = Job.M.getNamedMetadata(Name))
      Named->eraseFromParent();
  if (Error Refused = pointSymbols(Job.M))
    return Refused;
  Expected<std::string> Bitcode = bitcodeOf(Job);
  if (!Bitcode)
    return Bitcode;
  Parts.emplace_back("DXIL", programPart(P, *Bitcode));
  std::vector<Container::Part> Views;
  for (const auto &[Name, Data] : Parts)
    Views.push_back({Name, Data});
  return signContainer(assembleContainer(Views), Code);
}

Expected<std::string> writeContainer(const Module &M, const Checker &Code) {
  const Tables &T = Code.detail().dialect().Ops;
  if (Error Refused = Facts::of(M, T).takeError())
    return Refused;
  if (!firstNode(M, "dx.entryPoints"))
    return refuse("write.entry", "the module has no dx.entryPoints");
  if (const std::string Faults = llvmFaultsIn(M); !Faults.empty())
    return refuse("write.entry", "the module is not valid IR: " + Faults);
  const std::unique_ptr<Module> Copy = CloneModule(M);
  // A driver reads the entry point's resources, whatever this says.
  if (NamedMDNode *Named = Copy->getNamedMetadata("dx.resources"))
    Named->eraseFromParent();
  if (MDNode *Resources = resourceLists(*Copy))
    setNamed(*Copy, "dx.resources", Resources);
  const Program P(M);
  WriteJob Job{*Copy,
               Code.detail(),
               P.Minor,
               P.Kind == Stage::Library,
               P.has(ShaderFlag::Native16),
               /*IsPlain=*/false};
  if (Error Refused = prepareModule(Job))
    return Refused;
  return finishContainer(Job, Code);
}

//===- One function as a compute shader -----------------------------------===//

static Error checkRequest(const Function &Entry, const ComputeShader &Shader,
                          const Tables &T) {
  if (Shader.Minor > T.NewestVersion)
    return refuse("write.limit", "the newest shader model is 6." +
                                     Twine(T.NewestVersion) + ", not 6." +
                                     Twine(Shader.Minor));
  const auto [X, Y, Z] = Shader.NumThreads;
  if (!X || !Y || !Z || X > 1024 || Y > 1024 || Z > 64 || X * Y * Z > 1024)
    return refuse("write.limit",
                  "a group has 1 to 1024 threads, at most 64 deep, not " +
                      Twine(X) + " by " + Twine(Y) + " by " + Twine(Z));
  if (!Entry.arg_empty() || !Entry.getReturnType()->isVoidTy() ||
      Entry.isVarArg() || Entry.isDeclaration() || !Entry.hasName())
    return refuse("write.entry", "the entry point must have a name and a body, "
                                 "take nothing and return void");
  if (const std::string Faults = llvmFaultsIn(Entry); !Faults.empty())
    return refuse("write.entry", "the entry point is not valid IR: " + Faults);
  return Error::success();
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

/// Replaces the module's account of its entry points. If \p Entry was a compute
/// shader already, it keeps its other properties, such as its wave size.
static TagList describeCompute(Function &Entry, const ComputeShader &Shader,
                               bool IsNative16) {
  Module &M = *Entry.getParent();
  LLVMContext &Context = M.getContext();
  if (MDNode *Resources = resourceLists(M))
    setNamed(M, "dx.resources", Resources);
  TagList Tags;
  for (const EntryState &Old : Program(M).Entries)
    if (Old.F == &Entry && Old.Kind == Stage::Compute)
      Tags = Old.Properties;
  for (NamedMDNode &Named : make_early_inc_range(M.named_metadata()))
    if (!is_contained({"dx.resources", "dx.targetTypes", "dx.rootSignature"},
                      Named.getName()))
      Named.eraseFromParent();
  // As in DXC, resources do not alias unless the old flags let them.
  constexpr uint64_t Native16 = flagMask({ShaderFlag::Native16});
  const uint64_t Flags = Tags.number(
      Property::Flags, flagMask({ShaderFlag::ResourcesMayNotAlias}));
  Tags.List = Tags.withFlags(Context,
                             IsNative16 ? Flags | Native16 : Flags & ~Native16);
  Tags.List = Tags.with(Context, unsigned(Property::NumThreads),
                        numbersIn(Context, Shader.NumThreads));
  Tags.List = Tags.with(Context, unsigned(Property::Stage), nullptr);
  describeTarget(M, Stage::Compute, Shader.Minor);
  setNamed(M, "dx.entryPoints",
           entryRecord(M, &Entry, nullptr, firstNode(M, "dx.resources"), Tags));
  return Tags;
}

Expected<std::string> writeContainer(const Function &Entry,
                                     const ComputeShader &Shader,
                                     const Checker &Code) {
  const Tables &T = Code.detail().dialect().Ops;
  if (Error Refused = checkRequest(Entry, Shader, T))
    return Refused;
  if (Error Refused = checkRecords(*Entry.getParent()))
    return Refused;
  ValueToValueMapTy Copies;
  const std::unique_ptr<Module> M =
      CloneModule(*Entry.getParent(), Copies, [&](const GlobalValue *Global) {
        return Global == &Entry ||
               (isa<GlobalVariable>(Global) && !Global->hasAppendingLinkage());
      });
  auto &Main = *cast<Function>(Copies[&Entry]);
  Main.setLinkage(GlobalValue::ExternalLinkage);
  Main.setCallingConv(CallingConv::C);
  WriteJob Job{*M,
               Code.detail(),
               Shader.Minor,
               /*IsLibrary=*/false,
               hasNative16({Shader.Minor, "", Shader.MinPrecision}, T),
               /*IsPlain=*/true};
  const uint64_t Limit = describeCompute(Main, Shader, Job.IsNative16)
                             .number(Property::SharedLimit, 32768);
  if (Error Refused = prepareModule(Job))
    return Refused;
  if (Job.SharedBytes > Limit)
    return refuse("write.limit",
                  "the shader has " + Twine(Job.SharedBytes) +
                      " bytes of group-shared memory, and the limit is " +
                      Twine(Limit));
  return finishContainer(Job, Code);
}

} // namespace opsmith::dxil
