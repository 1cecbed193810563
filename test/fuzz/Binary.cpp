//===- Binary.cpp - Everything that takes a SPIR-V binary -----------------===//

#include "Fuzz.h"
#include "opsmith/spirv/Assemble.h"
#include "opsmith/spirv/BuilderCore.h"
#include "opsmith/spirv/Disassemble.h"
#include "opsmith/spirv/Needs.h"
#include "opsmith/spirv/Verify.h"

using namespace opsmith::spirv;

void tryInput(std::string_view Bytes) {
  const auto Read = Module::read(Bytes.data(), Bytes.size());
  if (!Read)
    return;
  static constexpr const char *Targets[] = {"spv1.6", "vulkan1.0", "vulkan1.3",
                                            "opencl2.0"};
  VerifyOptions Options;
  Options.Env = Target::named(Targets[Read->header().Generator % 4]);
  Options.Strict = true;
  verify(*Read, Options);
  (void)needsOf(*Read);

  const auto Words = Read->encode();
  require(!Words || Bytes == std::string_view(
                                 reinterpret_cast<const char *>(Words->data()),
                                 Words->size() * 4));
  if (const auto Text = disassemble(*Read))
    (void)assemble(*Text);
  BuilderCore Loaded;
  if (!Loaded.reset(*Read)) {
    (void)Loaded.serialize();
    (void)Loaded.finish();
  }
}
