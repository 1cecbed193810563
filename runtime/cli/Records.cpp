//===- Records.cpp - The records that a command works with ----------------===//

#include "Records.h"
#include "Command.h"
#include "opsmith/cli/Explanations.h"

#include "records/Loaded.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace opsmith::cli {

Records::Records(const cl::sub &In, const cl::cat &Under)
    : File("records", cl::value_desc("FILE"), In, Under,
           cl::desc("Use these records: a .td file, or an operations.json")),
      IncludeDirs("I", cl::Prefix, cl::value_desc("DIR"), In, Under,
                  cl::desc("With --records: look for included files here")) {}

/// Has opsmith-tblgen, which is beside this program, write \p Path's tables to
/// \p Json. Linked in, TableGen would slow the start of every other command.
static bool compile(StringRef Path, ArrayRef<std::string> IncludeDirs,
                    StringRef Json) {
  const std::string Self = sys::fs::getMainExecutable("opsmith", nullptr);
  const ErrorOr<std::string> Generator =
      sys::findProgramByName("opsmith-tblgen", sys::path::parent_path(Self));
  if (!Generator) {
    fail(Misused,
         "a .td file needs opsmith-tblgen, which is not beside " + Self);
    return false;
  }
  std::vector<StringRef> Words = {*Generator, "--emit", "compiled", "-o", Json};
  for (const std::string &Dir : IncludeDirs)
    append_range(Words, ArrayRef<StringRef>{"-I", Dir});
  append_range(Words, ArrayRef<StringRef>{"--", Path});
  std::string Why;
  const int Status =
      sys::ExecuteAndWait(*Generator, Words, std::nullopt, {}, 0, 0, &Why);
  if (Status < 0)
    fail(Misused, *Generator + ": " + Why);
  return Status == 0;
}

bool Records::load() {
  if (File.empty()) {
    if (!IncludeDirs.empty())
      fail(Misused, "-I goes with --records");
    return IncludeDirs.empty();
  }
  SmallString<128> Json(File);
  FileRemover Temporary;
  if (!StringRef(File).ends_with_insensitive(".json")) {
    if (const auto Fault =
            sys::fs::createTemporaryFile("opsmith", "json", Json)) {
      fail(Misused, "cannot make a temporary file: " + Fault.message());
      return false;
    }
    Temporary.setFile(Json);
    if (!compile(File, IncludeDirs, Json))
      return false;
  }
  const auto Text = MemoryBuffer::getFile(Json);
  auto Read = Text ? opsmith::Records::read((*Text)->getBuffer())
                   : Text.getError().message();
  if (!Read) {
    fail(Misused, File + ": " + Read.error());
    return false;
  }
  LoadedChecker.emplace(Loaded.emplace(std::move(*Read)));
  return true;
}

const spirv::Dialect &Records::spirv() const {
  return Loaded ? Loaded->spirv() : spirv::Dialect::standard();
}

const dxil::Checker &Records::dxil() const {
  return LoadedChecker ? *LoadedChecker : dxil::Checker::standard();
}

Explanations Records::explanations() const {
  const opsmith::detail::ExplanationTables Rows =
      Loaded ? Loaded->detail().Explanations
             : opsmith::detail::ExplanationTables{
                   detail::Strings, detail::Operations, detail::Rules};
  auto Read = [Text = Rows.Strings](const detail::ExplanationRow &Row) {
    return Explanation{Text + Row.Name,  Text + Row.Text, Text + Row.Source,
                       Text + Row.Masks, Text + Row.Vuid, Text + Row.Alias,
                       Row.Strict != 0};
  };
  Explanations All;
  transform(Rows.Operations, std::back_inserter(All.Operations), Read);
  transform(Rows.Rules, std::back_inserter(All.Rules), Read);
  return All;
}

} // namespace opsmith::cli
