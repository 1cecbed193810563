//===- Main.cpp - opsmith-val, which takes spirv-val's command line -------===//
//
// It links no LLVM, since a build starts it once for each shader.
//
//===----------------------------------------------------------------------===//

#include "driver/Batch.h"
#include "driver/Flags.h"
#include "driver/Heap.h"
#include "driver/ReadFile.h"
#include "driver/Render.h"
#include "spirv/text/Floats.h"
#include "spirv/text/Printable.h"

#include <cstdio>
#include <cstdlib>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

using namespace opsmith;

namespace {

struct Request {
  spirv::VerifyOptions Options;
  std::optional<std::string> Path;
  size_t Jobs = 1;
  /// What --help or --version prints.
  std::string Answer;
};

} // namespace

static std::vector<spirv::OptionFlag> knownFlags() {
  std::vector<spirv::OptionFlag> Flags = driver::verifyFlags();
  Flags.insert(
      Flags.end(),
      {{"j", "N", "Check N files of a folder at a time; 0 for each core", ""},
       {"version", "", "Print the version", ""},
       {"help", "", "Print this text", ""},
       {"h", "", "The same", ""}});
  return Flags;
}

static std::string helpText() {
  std::string Text =
      "usage: opsmith-val [FLAG...] [FILE | FOLDER | -]\n\n"
      "Checks a SPIR-V binary or a hex dump of one, or each .spv below a\n"
      "folder. The default is standard input. It prints nothing and exits "
      "with\n"
      "0 if all is valid, and otherwise exits with 1.\n\n";
  for (const spirv::OptionFlag &Flag : knownFlags())
    Text += std::string(Flag.Name[1] ? "  --" : "  -") + Flag.Name +
            (*Flag.Value ? " " : "") + Flag.Value + "\n      " + Flag.Help +
            "\n";
  return Text;
}

static driver::Complaint take(Request &Asked, std::string_view Name,
                              std::string_view Value) {
  if (Name.empty() && Asked.Path)
    return "name one file or one folder";
  if (Name.empty())
    Asked.Path = Value;
  else if (Name == "help" || Name == "h")
    Asked.Answer = helpText();
  else if (Name == "version")
    Asked.Answer = driver::versionText("opsmith-val");
  else if (Name != "j")
    return driver::setFlag(Asked.Options, Name, Value,
                           spirv::Dialect::standard());
  else if (!spirv::detail::readAll(Value, Asked.Jobs))
    return "-j takes a number, not '" + std::string(Value) + "'";
  return std::nullopt;
}

static std::string errorLine(const std::string &Message) {
  return "opsmith-val: error: " + spirv::detail::printable(Message) + "\n";
}

/// Prints \p Faults, and gives the exit status for them.
static int complain(const std::string &Faults) {
  (void)std::fwrite(Faults.data(), 1, Faults.size(), stderr);
  return Faults.empty() ? EXIT_SUCCESS : EXIT_FAILURE;
}

static bool errorsHaveColor() {
  const char *Terminal = std::getenv("TERM");
  return Terminal && std::string_view(Terminal) != "dumb" &&
         !std::getenv("NO_COLOR") && isatty(fileno(stderr));
}

/// Empty if the file is valid.
static std::string faultsOf(const std::string &Path,
                            const spirv::VerifyOptions &Options, bool Color) {
  const auto Bytes = driver::readFile(Path);
  if (!Bytes)
    return errorLine(Path + ": " + Bytes.error().message());
  const driver::Source From(*Bytes, driver::Source::Form::BinaryOrHexDump, {},
                            spirv::Dialect::standard());
  return driver::render(Path == "-" ? "stdin" : Path, From,
                        From.verify(Options), Color);
}

int main(int Argc, char **Argv) {
#ifdef _WIN32
  _setmode(fileno(stdin), _O_BINARY);
#endif
  driver::preferLargePages();
  Request Asked;
  driver::Complaint Refusal = driver::readFlags(
      std::vector<std::string>(Argv + (Argc > 0), Argv + Argc), knownFlags(),
      [&](auto Name, auto Value) { return take(Asked, Name, Value); });
  if (!Asked.Answer.empty())
    return std::fputs(Asked.Answer.c_str(), stdout) < 0 || std::fflush(stdout);
  if (!Refusal)
    Refusal = driver::checkDisabled(Asked.Options, spirv::Dialect::standard());
  if (Refusal)
    return complain(errorLine(*Refusal));

  std::vector<std::string> Paths = {Asked.Path.value_or("-")};
  if (std::error_code Missing;
      Paths[0] != "-" && std::filesystem::is_directory(Paths[0], Missing)) {
    auto Below = driver::filesBelow(Paths[0], {".spv"});
    if (!Below)
      return complain(errorLine(Below.error()));
    Paths = std::move(*Below);
  }
  const bool Color = errorsHaveColor();
  int Status = EXIT_SUCCESS;
  driver::runInOrder(
      Paths.size(), Asked.Jobs,
      [&](size_t N) { return faultsOf(Paths[N], Asked.Options, Color); },
      [&](size_t /*N*/, const std::string &Faults) {
        Status |= complain(Faults);
      });
  return Status;
}
