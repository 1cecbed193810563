//===- Verify.h - Checking a module ---------------------------------------===//

#ifndef OPSMITH_SPIRV_VERIFY_H
#define OPSMITH_SPIRV_VERIFY_H

#include "opsmith/spirv/Module.h"
#include "opsmith/spirv/Target.h"

#include <map>

namespace opsmith::spirv {

/// The size and the alignment of a descriptor in a heap, in bytes.
struct DescriptorLayout {
  uint32_t Size = 0;
  uint32_t Alignment = 0;
};

/// What to check. Encodings and ids are checked always.
struct VerifyOptions {
  /// None for the newest SPIR-V, with no client API.
  std::optional<Target> Env;
  bool Rules = true;
  /// Versions, extensions and capabilities.
  bool Availability = true;
  /// Rules of the specifications that spirv-val does not apply.
  bool Strict = false;
  /// Names for messages to use, indexed by id.
  std::vector<std::string> IdNames;
  /// Faults past this many are only counted.
  size_t MaxDiagnostics = 1000;
  /// Without it, each instruction is checked by itself, as suits a fragment.
  bool WholeModule = true;
  /// With it, words that declare no capability and no memory model are taken
  /// for a fragment. The commands, the C interface and the builder do without
  /// it.
  bool DetectFragment = true;
  /// Rules that are switched off: ids, globs of ids with `*` and `?`, or VUIDs.
  std::vector<std::string> Disabled{};
  /// What a device supports, by the names that rules ask for.
  std::map<std::string, int64_t, std::less<>> Device{};

  /// Each of these is the flag of spirv-val that has its name.
  /// @{
  bool RelaxLogicalPointer = false;
  bool RelaxBlockLayout = false;
  bool UniformBufferStandardLayout = false;
  bool ScalarBlockLayout = false;
  bool WorkgroupScalarBlockLayout = false;
  bool SkipBlockLayout = false;
  bool RelaxStructStore = false;
  bool AllowLocalSizeId = false;
  bool AllowOffsetTextureOperand = false;
  bool AllowVulkan32BitBitwise = false;
  bool BeforeHlslLegalization = false;
  std::optional<uint32_t> MaxStructMembers{};
  std::optional<uint32_t> MaxStructDepth{};
  std::optional<uint32_t> MaxLocalVariables{};
  std::optional<uint32_t> MaxGlobalVariables{};
  std::optional<uint32_t> MaxSwitchBranches{};
  std::optional<uint32_t> MaxFunctionArgs{};
  std::optional<uint32_t> MaxControlFlowNestingDepth{};
  std::optional<uint32_t> MaxAccessChainIndexes{};
  std::optional<uint32_t> MaxIdBound{};
  std::optional<DescriptorLayout> BufferDescriptorLayout{};
  std::optional<DescriptorLayout> ImageDescriptorLayout{};
  std::optional<DescriptorLayout> SamplerDescriptorLayout{};
  std::optional<DescriptorLayout> TensorDescriptorLayout{};
  /// @}
};

/// A flag that changes a verdict.
struct OptionFlag {
  const char *Name;  ///< Without its dashes, such as "scalar-block-layout".
  const char *Value; ///< What follows it, such as "N"; empty for a switch.
  const char *Help;
  const char *Feature; ///< The Vulkan feature that it stands for, or empty.
};

/// Every flag that `setOption` takes.
std::vector<OptionFlag> optionFlags();

/// Sets the option of the flag \p Name. Returns why it cannot, or else nothing.
std::optional<std::string> setOption(VerifyOptions &Options,
                                     std::string_view Name,
                                     std::string_view Value = "");

/// The rules of \p Code. Two may share an id.
std::vector<RuleInfo> rulesOf(const Dialect &Code = Dialect::standard());

/// Whether \p Name, an entry of `VerifyOptions::Disabled`, stands for the rule
/// that has \p Id and \p Vuid.
bool namesRule(std::string_view Name, std::string_view Id,
               std::string_view Vuid);

/// The outcome of verifying one module.
struct Report {
  /// The faults, in the order of the module.
  std::vector<Diagnostic> Diagnostics;
  /// The module's operations for which a rule was skipped, or none is written,
  /// sorted.
  std::vector<std::string> Unchecked;
  size_t Omitted = 0; ///< Faults past `MaxDiagnostics`.

  bool valid() const { return Diagnostics.empty(); }
};

/// Checks \p M with the dialect that it was read with.
Report verify(const Module &M, const VerifyOptions &Options = {});

} // namespace opsmith::spirv

#endif
