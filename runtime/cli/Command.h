//===- Command.h - What the subcommands of opsmith share ------------------===//

#ifndef OPSMITH_RUNTIME_CLI_COMMAND_H
#define OPSMITH_RUNTIME_CLI_COMMAND_H

#include "opsmith/spirv/Target.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"

namespace opsmith::cli {

namespace cl = llvm::cl;

enum ExitStatus : int { Success = 0, Refused = 1, Misused = 2 };

/// A subcommand. It holds its options, so it exists before they are parsed.
class Command {
public:
  Command(const Command &) = delete;
  Command &operator=(const Command &) = delete;
  virtual ~Command() = default;

  bool isChosen() const { return static_cast<bool>(Sub); }
  virtual ExitStatus run() = 0;

protected:
  Command(llvm::StringRef Name, llvm::StringRef Summary,
          cl::OptionCategory &Category)
      : Sub(Name, Summary), In(Sub), Under(Category) {}

  cl::SubCommand Sub;
  /// Each option takes these two.
  cl::sub In;
  cl::cat Under;
};

std::unique_ptr<Command> makeVerify(cl::OptionCategory &Category);
std::unique_ptr<Command> makeAssemble(cl::OptionCategory &Category);
std::unique_ptr<Command> makeDisassemble(cl::OptionCategory &Category);
std::unique_ptr<Command> makeNeeds(cl::OptionCategory &Category);
std::unique_ptr<Command> makeReorder(cl::OptionCategory &Category);
std::unique_ptr<Command> makeExplain(cl::OptionCategory &Category);
std::unique_ptr<Command> makeDeclare(cl::OptionCategory &Category);
std::unique_ptr<Command> makeLower(cl::OptionCategory &Category);
std::unique_ptr<Command> makeSign(cl::OptionCategory &Category);
std::unique_ptr<Command> makeTest(cl::OptionCategory &Category);

/// Prints \p Message as an error, and returns \p Status.
ExitStatus fail(ExitStatus Status, const llvm::Twine &Message);

/// Sets \p Env to the target named \p Name, if that is not empty. Prints why
/// not.
bool readTarget(llvm::StringRef Name, std::optional<spirv::Target> &Env,
                const spirv::Dialect &Code = spirv::Dialect::standard());

/// Reads "6.N". Prints why not.
bool readShaderModel(llvm::StringRef Text, unsigned &Minor);

/// The memory of \p Words.
inline llvm::StringRef bytesOf(const std::vector<uint32_t> &Words) {
  return {reinterpret_cast<const char *>(Words.data()),
          Words.size() * sizeof(uint32_t)};
}

} // namespace opsmith::cli

#endif
