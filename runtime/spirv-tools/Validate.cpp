//===- Validate.cpp - SPIRV-Tools' validation calls, over opsmith.h -------===//
//
// It allocates with malloc alone, so that nothing here can throw.
//
//===----------------------------------------------------------------------===//

#include "opsmith/libspirv.h"
#include "opsmith/opsmith.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iterator>
#include <string_view>
#include <utility>

#define OPSMITH_FLAG_OF(Name, Flag) Flag,
static constexpr const char *TargetNames[] = {
    OPSMITH_SPV_EACH_ENV(OPSMITH_FLAG_OF)};
/// The limits come first, in the order of `spv_validator_limit`.
static constexpr std::string_view FlagNames[] = {
    "max-struct-members",
    "max-struct-depth",
    "max-local-variables",
    "max-global-variables",
    "max-switch-branches",
    "max-function-args",
    "max-control-flow-nesting-depth",
    "max-access-chain-indexes",
    "max-id-bound",
    OPSMITH_SPV_EACH_SWITCH(OPSMITH_FLAG_OF)
        OPSMITH_SPV_EACH_LAYOUT(OPSMITH_FLAG_OF)};
#undef OPSMITH_FLAG_OF

// NOLINTBEGIN(readability-identifier-naming): the names are SPIRV-Tools'.

struct spv_context_t {
  const char *Target;
};

struct spv_validator_options_t {
  /// For each of `FlagNames`, its word for opsmith.h; empty if it is not set.
  char Words[std::size(FlagNames)][64];
};

template <typename T> static T *zeroed(size_t More = 0) {
  return static_cast<T *>(std::calloc(1, sizeof(T) + More));
}

/// \p Value follows the flag. Null takes the flag away.
static void setWord(spv_validator_options Options, std::string_view Name,
                    const char *Value) {
  for (size_t Slot = 0; Options && Slot < std::size(FlagNames); ++Slot) {
    if (FlagNames[Slot] != Name)
      continue;
    auto &Word = Options->Words[Slot];
    Word[0] = '\0';
    if (Value)
      (void)std::snprintf(Word, sizeof Word, "--%.*s%s", int(Name.size()),
                          &Name.front(), Value);
  }
}

static void setLayout(spv_validator_options Options, std::string_view Name,
                      unsigned Size, unsigned Alignment) {
  char Value[24];
  (void)std::snprintf(Value, sizeof Value, "=%u:%u", Size, Alignment);
  setWord(Options, Name, Size || Alignment ? Value : nullptr);
}

static spv_result_t resultOf(std::string_view Rule) {
  constexpr std::pair<std::string_view, spv_result_t> Starts[] = {
      {"module.version", SPV_ERROR_WRONG_VERSION},
      {"module.magic", SPV_ERROR_INVALID_BINARY},
      {"module.truncated", SPV_ERROR_INVALID_BINARY},
      {"module.word-count", SPV_ERROR_INVALID_BINARY},
      {"operand.", SPV_ERROR_INVALID_BINARY},
      {"id.", SPV_ERROR_INVALID_ID},
      {"availability.capability", SPV_ERROR_INVALID_CAPABILITY},
      {"availability.version", SPV_ERROR_WRONG_VERSION}};
  for (const auto &[Start, Result] : Starts)
    if (Rule.substr(0, Start.size()) == Start)
      return Result;
  return SPV_ERROR_INVALID_DATA;
}

const char *spvSoftwareVersionString(void) {
  return "opsmith " OPSMITH_VERSION;
}

const char *spvSoftwareVersionDetailsString(void) {
  return spvSoftwareVersionString();
}

const char *spvTargetEnvDescription(spv_target_env env) {
  return static_cast<size_t>(env) < std::size(TargetNames) ? TargetNames[env]
                                                           : "";
}

bool spvParseTargetEnv(const char *name, spv_target_env *env) {
  size_t Found = 0;
  while (Found < SPV_ENV_MAX &&
         (!name || !*name || std::strcmp(name, TargetNames[Found]) != 0))
    ++Found;
  if (env)
    *env = static_cast<spv_target_env>(Found % SPV_ENV_MAX);
  return Found < SPV_ENV_MAX;
}

bool spvParseVulkanEnv(uint32_t vulkan, uint32_t spirv, spv_target_env *env) {
  constexpr struct {
    spv_target_env Env;
    uint32_t VulkanMinor, SpirvMinor;
  } Rows[] = {{SPV_ENV_VULKAN_1_0, 0, 0},           {SPV_ENV_VULKAN_1_1, 1, 3},
              {SPV_ENV_VULKAN_1_1_SPIRV_1_4, 1, 4}, {SPV_ENV_VULKAN_1_2, 2, 5},
              {SPV_ENV_VULKAN_1_3, 3, 6},           {SPV_ENV_VULKAN_1_4, 4, 6}};
  for (const auto &Row : Rows) {
    if (vulkan > (1U << 22 | Row.VulkanMinor << 12) ||
        spirv > (1U << 16 | Row.SpirvMinor << 8))
      continue;
    if (env)
      *env = Row.Env;
    return true;
  }
  return false;
}

spv_context spvContextCreate(spv_target_env env) {
  const char *Target = spvTargetEnvDescription(env);
  spv_context Made = *Target ? zeroed<spv_context_t>() : nullptr;
  if (Made)
    Made->Target = Target;
  return Made;
}

void spvContextDestroy(spv_context context) { std::free(context); }

spv_validator_options spvValidatorOptionsCreate(void) {
  return zeroed<spv_validator_options_t>();
}

void spvValidatorOptionsDestroy(spv_validator_options options) {
  std::free(options);
}

void spvValidatorOptionsSetUniversalLimit(spv_validator_options options,
                                          spv_validator_limit which,
                                          uint32_t limit) {
  char Value[16];
  (void)std::snprintf(Value, sizeof Value, "=%u", unsigned{limit});
  if (static_cast<size_t>(which) <= spv_validator_limit_max_id_bound)
    setWord(options, FlagNames[which], Value);
}

void spvValidatorOptionsSetFriendlyNames(spv_validator_options /*options*/,
                                         bool /*on*/) {}

#define OPSMITH_DEFINE(Name, Flag)                                             \
  void spvValidatorOptionsSet##Name(spv_validator_options options, bool on) {  \
    setWord(options, Flag, on ? "" : nullptr);                                 \
  }
OPSMITH_SPV_EACH_SWITCH(OPSMITH_DEFINE)
#undef OPSMITH_DEFINE

#define OPSMITH_DEFINE(Name, Flag)                                             \
  void spvValidatorOptionsSet##Name(spv_validator_options options,             \
                                    uint32_t size, uint32_t alignment) {       \
    setLayout(options, Flag, size, alignment);                                 \
  }
OPSMITH_SPV_EACH_LAYOUT(OPSMITH_DEFINE)
#undef OPSMITH_DEFINE

spv_result_t spvValidateWithOptions(spv_const_context context,
                                    spv_const_validator_options options,
                                    spv_const_binary binary,
                                    spv_diagnostic *diagnostic) {
  if (diagnostic)
    *diagnostic = nullptr;
  if (!context || !binary)
    return SPV_ERROR_INVALID_POINTER;
  const char *Flags[std::size(FlagNames)] = {};
  opsmith_options Asked = {context->Target, Flags, 0, nullptr, 1};
  for (size_t Slot = 0; options && Slot < std::size(FlagNames); ++Slot)
    if (options->Words[Slot][0])
      Flags[Asked.flag_count++] = options->Words[Slot];
  opsmith_result *Found = nullptr;
  const opsmith_status Status = opsmith_verify(
      binary->code, binary->code ? binary->wordCount * sizeof(uint32_t) : 0,
      &Asked, &Found);
  if (!Found)
    return SPV_ERROR_OUT_OF_MEMORY;
  spv_result_t Result =
      Status == OPSMITH_SUCCESS ? SPV_SUCCESS : SPV_ERROR_INVALID_VALUE;
  spv_position_t Position = {};
  if (Found->diagnostic_count) {
    Result = resultOf(Found->diagnostics[0].rule);
    Position.index = Found->diagnostics[0].place.word;
  }
  // The position says what comes before the label.
  constexpr std::string_view Label = "error: ";
  if (const size_t At = std::string_view(Found->messages).find(Label);
      diagnostic && At != std::string_view::npos)
    *diagnostic =
        spvDiagnosticCreate(&Position, Found->messages + At + Label.size());
  opsmith_result_free(Found);
  return Result;
}

spv_result_t spvValidate(spv_const_context context, spv_const_binary binary,
                         spv_diagnostic *diagnostic) {
  return spvValidateWithOptions(context, nullptr, binary, diagnostic);
}

spv_result_t spvValidateBinary(spv_const_context context, const uint32_t *words,
                               size_t count, spv_diagnostic *diagnostic) {
  spv_const_binary_t Binary = {words, count};
  return spvValidate(context, &Binary, diagnostic);
}

spv_diagnostic spvDiagnosticCreate(spv_position position, const char *message) {
  const size_t Size = message ? std::strlen(message) + 1 : 1;
  spv_diagnostic Made = zeroed<spv_diagnostic_t>(Size);
  if (!Made)
    return nullptr;
  Made->position = position ? *position : spv_position_t();
  Made->error = reinterpret_cast<char *>(Made + 1);
  std::memcpy(Made->error, message ? message : "", Size);
  return Made;
}

void spvDiagnosticDestroy(spv_diagnostic diagnostic) { std::free(diagnostic); }

spv_result_t spvDiagnosticPrint(spv_diagnostic diagnostic) {
  if (!diagnostic)
    return SPV_ERROR_INVALID_DIAGNOSTIC;
  (void)std::fprintf(stderr, "error: %zu: %s\n", diagnostic->position.index,
                     diagnostic->error);
  return SPV_SUCCESS;
}

// NOLINTEND(readability-identifier-naming)
