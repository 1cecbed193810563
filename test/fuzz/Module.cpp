//===- Module.cpp - The rules on whole modules ----------------------------===//
//
// The header's generator word chooses the target and the flags.
//
//===----------------------------------------------------------------------===//

#include "Fuzz.h"
#include "opsmith/spirv/Device.h"

using namespace opsmith::spirv;

static VerifyOptions optionsFor(uint32_t Choice) {
  static constexpr const char *Targets[] = {
      "vulkan1.3", "spv1.6",    "vulkan1.0", "vulkan1.1",
      "vulkan1.4", "opencl1.2", "opencl2.2", "opengl4.5"};
  VerifyOptions Options;
  Options.Env = Target::named(Targets[Choice % 8]);
  Options.Strict = !(Choice & 8);
  Choice >>= 4;
  for (const OptionFlag &Flag : optionFlags()) {
    if (*Flag.Value)
      continue;
    require(!(Choice & 1) || !setOption(Options, Flag.Name));
    Choice >>= 1;
  }
  return Options;
}

void tryInput(std::string_view Bytes) {
  const auto Read = Module::read(Bytes.data(), Bytes.size());
  if (!Read)
    return;
  const VerifyOptions Options = optionsFor(Read->header().Generator);
  for (const Diagnostic &Fault : verify(*Read, Options).Diagnostics) {
    require(!Fault.Rule.empty() && !Fault.Message.empty());
    require(Fault.Word <= Bytes.size() / 4);
  }
  // These cost several verifications, so only some modules get them.
  const std::optional<Target> Env = Options.Env;
  if (Bytes.size() % 32 || !Env)
    return;
  if (const auto Needed = needsOf(*Read, Env))
    deviceNeedsOf(*Read, *Needed, *Env);
}
