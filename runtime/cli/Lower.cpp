//===- Lower.cpp - opsmith lower ------------------------------------------===//

#include "opsmith/lower/Lower.h"
#include "DxilInput.h"
#include "spirv/text/Printable.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace opsmith::cli {
namespace {

class LowerCommand : public Command {
public:
  explicit LowerCommand(cl::OptionCategory &Category)
      : Command("lower", "Turn an OpenCL kernel's SPIR-V into DXIL", Category) {
  }
  ExitStatus run() override;

private:
  bool readOptions(lower::Options &With) const;

  cl::opt<std::string> Path{cl::Positional, cl::Required, cl::desc("FILE"), In,
                            Under};
  cl::opt<std::string> Output{
      "o", cl::Required, cl::value_desc("OUT"),
      In,  Under,        cl::desc("The container to write")};
  cl::opt<std::string> Metadata{"metadata", cl::value_desc("OUT"), In, Under,
                                cl::desc("The JSON to write for the host")};
  cl::opt<std::string> Kernel{"kernel", cl::value_desc("NAME"), In, Under,
                              cl::desc("Needed if the module has several")};
  cl::opt<std::string> Model{"shader-model",  cl::value_desc("6.N"),
                             cl::init("6.0"), In,
                             Under,           cl::desc("By default 6.0")};
  cl::list<uint32_t> GroupSize{
      "work-group-size",
      cl::CommaSeparated,
      cl::value_desc("X[,Y[,Z]]"),
      In,
      Under,
      cl::desc("By default the kernel's own, or 1,1,1")};
  cl::list<std::string> Locals{
      "local-size", cl::value_desc("ARG=BYTES"), In, Under,
      cl::desc("Of a local buffer; arguments count from 0")};
  cl::list<std::string> Samplers{
      "sampler", cl::value_desc("ARG=WORD,..."), In, Under,
      cl::desc("Such as 1=normalized,repeat,linear")};
  cl::list<std::string> Images{"image-type", cl::value_desc("ARG=sint|uint"),
                               In, Under,
                               cl::desc("Where the module does not say which")};
};

} // namespace

static std::optional<lower::Sampler> readSampler(StringRef Text) {
  static constexpr StringRef Modes[] = {"none", "clamp_to_edge", "clamp",
                                        "repeat", "mirrored_repeat"};
  lower::Sampler State;
  for (StringRef Word : split(Text, ',')) {
    if (is_contained(Modes, Word))
      State.Mode = lower::Sampler::Addressing(find(Modes, Word) - Modes);
    else if (Word == "normalized" || Word == "unnormalized")
      State.IsNormalized = Word == "normalized";
    else if (Word == "linear" || Word == "nearest")
      State.IsLinear = Word == "linear";
    else
      return std::nullopt;
  }
  return State;
}

/// Reads each ARG=VALUE of \p Given. Prints why not, with \p Takes.
template <typename T, typename Reader>
static bool readEach(const cl::list<std::string> &Given,
                     std::map<unsigned, T> &Into, StringRef Takes,
                     Reader Read) {
  for (const std::string &Item : Given) {
    const auto [Key, Text] = StringRef(Item).split('=');
    const std::optional<T> Value = Read(Text);
    unsigned Position = 0;
    if (!to_integer(Key, Position, 10) || !Value) {
      fail(Misused, "--" + Given.ArgStr +
                        " takes an argument's position, '=' and " + Takes +
                        ", not '" + Item + "'");
      return false;
    }
    Into[Position] = *Value;
  }
  return true;
}

bool LowerCommand::readOptions(lower::Options &With) const {
  With.Kernel = Kernel;
  if (!readShaderModel(Model, With.Minor))
    return false;
  if (GroupSize.size() > 3) {
    fail(Misused, "--work-group-size takes up to three numbers");
    return false;
  }
  if (!GroupSize.empty())
    copy(GroupSize,
         With.GroupSize.emplace(std::array<uint32_t, 3>{1, 1, 1}).begin());
  return readEach(Locals, With.LocalBytes, "a count of bytes",
                  [](StringRef Text) {
                    uint32_t Bytes = 0;
                    return to_integer(Text, Bytes, 10) && Bytes
                               ? std::optional(Bytes)
                               : std::nullopt;
                  }) &&
         readEach(Samplers, With.Samplers,
                  "some of normalized, unnormalized, nearest, linear, none, "
                  "clamp_to_edge, clamp, repeat and mirrored_repeat",
                  readSampler) &&
         readEach(Images, With.IsSigned, "sint or uint", [](StringRef Text) {
           return Text == "sint" || Text == "uint"
                      ? std::optional(Text == "sint")
                      : std::nullopt;
         });
}

static void warn(const std::string &Path, const dxil::Diagnostic &D) {
  using spirv::detail::printable;
  WithColor::warning(errs(), printable(Path + ": in " + D.Function))
      << D.Op << ": " << D.Message << " [" << D.Rule << "]\n  "
      << printable(D.Instruction) << '\n';
}

ExitStatus LowerCommand::run() {
  lower::Options With;
  if (!readOptions(With))
    return Misused;
  if (Metadata == Output)
    return fail(Misused, "-o and --metadata name the same file");
  const Input Source(Path, {});
  if (!Source.module())
    return Source.refuse();
  Expected<lower::Kernel> Made = lower::lower(*Source.module(), With);
  if (!Made)
    return refuse(Path, Made.takeError());
  for (const dxil::Diagnostic &D : Made->Warnings)
    warn(Path, D);
  if (Metadata.empty())
    return write(Output, Made->Container, Source.path());
  return write({OutputFile(Output, Made->Container),
                OutputFile(Metadata, Made->Metadata)},
               Source.path());
}

std::unique_ptr<Command> makeLower(cl::OptionCategory &Category) {
  return std::make_unique<LowerCommand>(Category);
}

} // namespace opsmith::cli
