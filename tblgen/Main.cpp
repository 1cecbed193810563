//===- Main.cpp - The opsmith-tblgen command ------------------------------===//

#include "Absent.h"
#include "Diff.h"
#include "Input.h"
#include "Output.h"
#include "emit/Cpp.h"
#include "emit/DxilForLlvm.h"
#include "import/Enables.h"
#include "import/Grammar.h"
#include "model/Reader.h"
#include "support/Program.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace opsmith::tblgen;

namespace {

enum ExitStatus { Success = 0, Refused = 1, Misused = 2 };

struct Emitter {
  StringRef Name;
  StringRef Path; ///< Below the namespace's folder; empty if only printed.
  void (*Run)(const Emission &);
};

constexpr Emitter Emitters[] = {
    {"spirv-enums", "spirv/Enums.h", emitSpirvEnums},
    {"spirv-grammar", "spirv/Grammar.h", emitSpirvGrammar},
    {"spirv-tables", "spirv/Tables.h", emitSpirvTables},
    {"spirv-facts", "spirv/Facts.h", emitSpirvFacts},
    {"spirv-program", "spirv/Program.h", emitSpirvProgram},
    {"spirv-rules", "spirv/Rules.h", emitSpirvRules},
    {"spirv-instructions", "spirv/Instructions.h", emitSpirvInstructions},
    {"explanations", "cli/Explanations.h", emitExplanations},
    {"dxil-enums", "dxil/Enums.h", emitDxilEnums},
    {"dxil-signatures", "dxil/Signatures.h", emitDxilSignatures},
    {"dxil-tables", "dxil/Tables.h", emitDxilTables},
    {"dxil-facts", "dxil/Facts.h", emitDxilFacts},
    {"dxil-program", "dxil/Program.h", emitDxilProgram},
    {"dxil-rules", "dxil/Rules.h", emitDxilRules},
    {"dxil-operations", "dxil/Operations.h", emitDxilOperations},
    {"dxil-macros", "dxil/DXILOperation.inc", emitDxilMacros},
    {"dxil-llvm", "llvm/DXILOperation.inc", emitDxilForLlvm},
    {"lower-patterns", "lower/Patterns.h", emitLowerPatterns},
    {"c-spirv", "c/spirv.h", emitCSpirv},
    {"c-dxil", "c/dxil.h", emitCDxil},
    {"json", "operations.json", emitJson},
    {"compiled", "", emitCompiled},
    {"rule-ids", "", emitRuleIds},
    {"left-out", "", emitLeftOut},
};

struct Options {
  cl::OptionCategory Category{"opsmith-tblgen options"};
  cl::opt<std::string> Input{cl::Positional, cl::Required, cl::desc("FILE"),
                             cl::cat(Category)};
  cl::opt<std::string> Output{
      "o", cl::value_desc("PATH"), cl::cat(Category),
      cl::desc("The folder for all outputs, or the file for one output")};
  cl::list<std::string> IncludeDirs{
      "I", cl::Prefix, cl::value_desc("DIR"), cl::cat(Category),
      cl::desc("Look for included files here, after the folder of FILE")};
  cl::opt<std::string> Depfile{"d", cl::value_desc("FILE"), cl::cat(Category),
                               cl::desc("Write the outputs' dependencies")};
  cl::opt<std::string> Namespace{
      "namespace", cl::init("opsmith"), cl::value_desc("NAME"),
      cl::cat(Category), cl::desc("The headers' C++ namespace and folder")};
  cl::opt<std::string> Emit{
      "emit", cl::value_desc("NAME"), cl::cat(Category),
      cl::desc("Give one output: "
               "spirv-{enums,grammar,tables,facts,program,rules,instructions}, "
               "dxil-{enums,signatures,tables,facts,program,rules,operations,"
               "macros,llvm}, lower-patterns, c-{spirv,dxil}, json, compiled, "
               "explanations, rule-ids or left-out")};
  cl::opt<std::string> Skeleton{
      "skeleton", cl::value_desc("OP"), cl::cat(Category),
      cl::desc("Give a Spec to fill in for this SPIR-V instruction")};
  cl::opt<bool> Import{"import", cl::cat(Category),
                       cl::desc("Turn FILE, a Khronos grammar, into records")};
  cl::opt<std::string> Set{
      "set", cl::value_desc("PREFIX=NAME"), cl::cat(Category),
      cl::desc("With --import: the extended set, as GLSL=GLSL.std.450")};

  cl::opt<std::string> Old{
      "diff", cl::value_desc("OLD"), cl::cat(Category),
      cl::desc("Say how FILE differs from OLD; both are operations.json")};
  cl::opt<bool> IsPartial{
      "partial", cl::cat(Category),
      cl::desc(
          "With --diff: OLD lists only some things, and any difference fails")};

  std::string outputFile() const {
    return Output.empty() ? "-" : Output.getValue();
  }
  std::string referenceFolder() const {
    return Output + "/" + Namespace + "/reference";
  }
  /// How many jobs are asked for, other than to generate everything.
  int jobs() const {
    return Import + !Emit.empty() + !Skeleton.empty() + !Old.empty();
  }
};

} // namespace

static constexpr StringRef Overview =
    R"(Generates SPIR-V and DXIL verifiers and tables from records.

  opsmith-tblgen defs/opsmith.td -o generated
  opsmith-tblgen mine.td -I defs --namespace mine -o include
  opsmith-tblgen defs/opsmith.td --skeleton OpBitCount
  opsmith-tblgen --import spirv.core.grammar.json -o core.td
  opsmith-tblgen --diff old.json generated/opsmith/operations.json
)";

static int fail(ExitStatus Status, const Twine &Message) {
  WithColor::error(errs(), "opsmith-tblgen") << Message << '\n';
  return Status;
}

static int write(const Options &Opts, Files Outputs,
                 std::set<std::string> Inputs) {
  for (const std::string &Path : {Opts.Input.getValue(), Opts.Old.getValue()})
    if (!Path.empty() && Path != "-")
      Inputs.insert(Path);
  // Ninja refuses a target that it was not told of, and the pages vary.
  if (!Opts.Depfile.empty())
    Outputs.emplace_back(Opts.Depfile, depfileText(Outputs[0].first, Inputs));
  Error Fault = writeChanged(Outputs, Inputs);
  if (!Fault && Opts.jobs() == 0)
    Fault = removeStalePages(Opts.referenceFolder(), Outputs);
  return Fault ? fail(Misused, toString(std::move(Fault))) : Success;
}

static int diff(const Options &Opts, const MemoryBuffer &File) {
  auto OldFile = MemoryBuffer::getFileOrSTDIN(Opts.Old);
  if (!OldFile)
    return fail(Misused, Opts.Old + ": " + OldFile.getError().message());
  std::vector<json::Object> Both;
  for (const MemoryBuffer *Each :
       {static_cast<const MemoryBuffer *>(OldFile->get()), &File}) {
    if (isUtf16(*Each))
      return fail(Misused, Each->getBufferIdentifier() + ": " + Utf16Fault);
    Expected<json::Object> Read =
        parseOperations(withPlainLines(*Each)->getBuffer());
    if (!Read)
      return fail(Misused, Each->getBufferIdentifier() + ": " +
                               toString(Read.takeError()));
    Both.push_back(std::move(*Read));
  }
  std::string Text;
  bool Fails = false;
  for (const Difference &Found : compare(Both[0], Both[1], Opts.IsPartial)) {
    Text += (Found.Breaks && !Opts.IsPartial ? "breaking: " : "") + Found.Text +
            "\n";
    Fails |= Found.Breaks || Opts.IsPartial;
  }
  return std::max<int>(write(Opts, {{Opts.outputFile(), Text}}, {}),
                       Fails ? Refused : Success);
}

/// The import of \p Set that the hand-written records go with: \p Replaced, if
/// that is one, or else the one in the first of \p Dirs that has it.
static std::optional<grammar::Grammar> lastImport(const grammar::SetName &Set,
                                                  const std::string &Replaced,
                                                  ArrayRef<std::string> Dirs) {
  std::vector<std::string> Paths = {Replaced};
  for (const std::string &Dir : Dirs) {
    std::error_code Fault;
    for (sys::fs::directory_iterator At(Dir + "/spirv/imported", Fault), End;
         At != End && !Fault; At.increment(Fault))
      Paths.push_back(At->path());
  }
  for (const std::string &Path : make_filter_range(
           Paths, [](StringRef P) { return sys::fs::is_regular_file(P); }))
    if (auto File = MemoryBuffer::getFile(Path))
      if (auto G =
              grammar::fromRecords(withPlainLines(**File)->getBuffer(), Set))
        return G;
  return std::nullopt;
}

static Expected<std::string> importGrammar(const Options &Opts, StringRef Json,
                                           ArrayRef<std::string> Dirs) {
  auto [Prefix, Name] = StringRef(Opts.Set).split('=');
  const grammar::SetName Set{Name.str(), Prefix.str()};
  Expected<grammar::Grammar> G = grammar::parse(Json);
  if (!G)
    return G.takeError();
  if (auto Known = lastImport(Set, Opts.Output, Dirs))
    if (const size_t Absent = grammar::complete(*G, *Known))
      WithColor::note(errs(), "opsmith-tblgen")
          << Opts.Input << " lacks " << Absent
          << " records of the last import, which are marked absent\n";
  return grammar::toRecords(*G, Set);
}

static int import(const Options &Opts, const MemoryBuffer &File,
                  ArrayRef<std::string> Dirs) {
  const std::unique_ptr<MemoryBuffer> Plain = withPlainLines(File);
  const StringRef Json = Plain->getBuffer();
  Expected<std::string> Text = holdsEnables(Json)
                                   ? enablesToRecords(Json)
                                   : importGrammar(Opts, Json, Dirs);
  if (!Text)
    return fail(Refused, Opts.Input + ": " + toString(Text.takeError()));
  return write(Opts, {{Opts.outputFile(), *Text}}, {});
}

static int skeleton(const Options &Opts, const Model &M,
                    const std::set<std::string> &Inputs) {
  std::vector<std::string> Names;
  for (const Instruction *Inst : M.Spirv.Instructions) {
    Names.push_back((Inst->Set ? Inst->Set->Name + "_" : "") + Inst->Name);
    if (Opts.Skeleton != Names.back() && Opts.Skeleton != Inst->Name &&
        !is_contained(Inst->Aliases, Opts.Skeleton))
      continue;
    std::string Text;
    raw_string_ostream OS(Text);
    emitSkeleton(*Inst, OS);
    return write(Opts, {{Opts.outputFile(), Text}}, Inputs);
  }
  std::string Hint = suggest(Opts.Skeleton, Names);
  return fail(Refused, "no instruction is named " + Opts.Skeleton +
                           (StringRef(Hint).ends_with("?") ? "; " + Hint : ""));
}

static Files generate(const Options &Opts, const RecordKeeper &Records,
                      Model &M) {
  Files Outputs;
  const bool IsAll = Opts.Emit.empty();
  const GrammarSummary Grammar = summariseGrammar(Records);
  if (IsAll && !Grammar.LeftOut.empty())
    WithColor::note(errs(), "opsmith-tblgen")
        << "left out " << Grammar.LeftOut.size()
        << " records that the imported grammars lack; --emit left-out lists "
           "them\n";
  for (const Emitter &E : Emitters) {
    // The enums come first, and are whole: the printed rules name their cases.
    if (E.Run == emitSpirvGrammar && !Grammar.LeftOut.empty())
      leaveOutAbsent(Records, M);
    if (IsAll ? E.Path.empty() : E.Name != Opts.Emit)
      continue;
    Outputs.emplace_back(IsAll ? formatv("{0}/{1}/{2}", Opts.Output.getValue(),
                                         Opts.Namespace.getValue(), E.Path)
                                     .str()
                               : Opts.outputFile(),
                         "");
    raw_string_ostream OS(Outputs.back().second);
    E.Run({M, Opts.Namespace, OS, Grammar});
  }
  if (!IsAll)
    return Outputs;
  for (auto &[Name, Text] : emitReference(M))
    Outputs.emplace_back(Opts.referenceFolder() + "/" + Name, std::move(Text));
  for (const SchemaFile &File : schemaFiles())
    Outputs.emplace_back(Opts.Output + "/" + File.Path.str(),
                         (Banner + File.Text).str());
  return Outputs;
}

/// What is wrong with the command line, if anything.
static std::string misuse(const Options &Opts) {
  std::vector<std::string> Names;
  for (const Emitter &E : Emitters)
    Names.push_back(E.Name.str());
  const int Jobs = Opts.jobs();
  StringRef Namespace = Opts.Namespace;
  if (Jobs > 1)
    return "give only one of --import, --emit, --skeleton and --diff";
  if (Jobs == 0 && (Opts.Output.empty() || Opts.Output == "-"))
    return "name a folder with -o, or one output with --emit";
  if (!Opts.Emit.empty() && !is_contained(Names, Opts.Emit))
    return "no output is named " + Opts.Emit + "; " + suggest(Opts.Emit, Names);
  if (!Opts.Set.empty() && !Opts.Import)
    return "--set goes with --import";
  if (Opts.IsPartial && Opts.Old.empty())
    return "--partial goes with --diff";
  if (Namespace.empty() || identifier(Namespace) != Namespace ||
      !all_of(Namespace, [](char C) { return isAlnum(C) || C == '_'; }))
    return "--namespace takes one C++ identifier, not '" + Opts.Namespace + "'";
  return "";
}

int main(int Argc, char **Argv) {
  const InitLLVM Init = opsmith::startProgram(Argc, Argv);
  Options Opts;
  cl::HideUnrelatedOptions(Opts.Category);
  const std::string Self = sys::fs::getMainExecutable(Argv[0], nullptr);
  const std::string Installed =
      (sys::path::parent_path(Self) + "/" OPSMITH_DEFS_FROM_BIN).str();
  cl::SetVersionPrinter([&](raw_ostream &OS) {
    OS << "opsmith-tblgen " OPSMITH_VERSION "\n";
    if (auto Core = lastImport({}, "", Installed))
      OS << "SPIR-V grammar " << Core->Revision << '\n';
  });
  if (!cl::ParseCommandLineOptions(Argc, Argv, Overview, &errs()))
    return Misused;
  if (std::string Fault = misuse(Opts); !Fault.empty())
    return fail(Misused, Fault);

  auto File = MemoryBuffer::getFileOrSTDIN(Opts.Input);
  if (!File)
    return fail(Misused, Opts.Input + ": " + File.getError().message());
  if (!Opts.Old.empty())
    return diff(Opts, **File);
  if (isUtf16(**File))
    return fail(Refused, Opts.Input + ": " + Utf16Fault);

  std::vector<std::string> Dirs = {sys::path::parent_path(Opts.Input).str()};
  append_range(Dirs, Opts.IncludeDirs);
  Dirs.push_back(Installed);
  if (Opts.Import)
    return import(Opts, **File, ArrayRef(Dirs).drop_front());

  RecordKeeper Records;
  std::set<std::string> Inputs;
  std::unique_ptr<Model> M =
      parseRecords(**File, Dirs, Installed, Records, Inputs)
          ? buildModel(Records)
          : nullptr;
  if (!M)
    return Refused;
  if (!Opts.Skeleton.empty())
    return skeleton(Opts, *M, Inputs);
  return write(Opts, generate(Opts, Records, *M), Inputs);
}
