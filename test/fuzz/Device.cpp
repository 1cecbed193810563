//===- Device.cpp - Descriptions of devices -------------------------------===//
//
// An input is a description, and then perhaps a zero byte and a profile's name.
//
//===----------------------------------------------------------------------===//

#include "opsmith/spirv/Device.h"
#include "Fuzz.h"
#include "opsmith/spirv/Assemble.h"

using namespace opsmith::spirv;

/// It needs a feature, a subgroup operation and some of three limits.
static constexpr const char *Shader = R"(
  OpCapability Shader
  OpCapability Int16
  OpCapability GroupNonUniformArithmetic
  OpMemoryModel Logical GLSL450
  OpEntryPoint GLCompute %main "main"
  OpExecutionMode %main LocalSize 64 4 2
  %void = OpTypeVoid
  %function = OpTypeFunction %void
  %int = OpTypeInt 32 0
  %subgroup = OpConstant %int 3
  %pointer = OpTypePointer Workgroup %int
  %shared = OpVariable %pointer Workgroup
  %main = OpFunction %void None %function
  %entry = OpLabel
  %sum = OpGroupNonUniformIAdd %int %subgroup Reduce %subgroup
  OpStore %shared %sum
  OpReturn
  OpFunctionEnd)";

void tryInput(std::string_view Bytes) {
  const std::string_view Text = Bytes.substr(0, Bytes.find('\0'));
  Bytes.remove_prefix(std::min(Bytes.size(), Text.size() + 1));
  VerifyOptions Options;
  if (const auto Refusal = setDevice(Options, Text, Bytes)) {
    require(!Refusal->empty() && !Options.Env && Options.Device.empty());
    return;
  }
  const auto Built = assemble(Shader, {Target::named("spv1.3")});
  verify(*Module::read(Built->Words.data(), Built->Words.size() * 4), Options);
}
