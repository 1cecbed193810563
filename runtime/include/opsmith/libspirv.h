//===- libspirv.h - The validation calls of SPIRV-Tools' C interface ------===//
//
// The library opsmith-spirv-tools has these, with the names, numbers and
// layouts of <spirv-tools/libspirv.h>. A program may include either header.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_LIBSPIRV_H
#define OPSMITH_LIBSPIRV_H

// NOLINTBEGIN(readability-identifier-naming,misc-misplaced-const)

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Those results that validation has.
typedef enum spv_result_t {
  SPV_SUCCESS = 0,
  SPV_WARNING = 3,
  SPV_ERROR_INTERNAL = -1,
  SPV_ERROR_OUT_OF_MEMORY = -2,
  SPV_ERROR_INVALID_POINTER = -3,
  SPV_ERROR_INVALID_BINARY = -4,
  SPV_ERROR_INVALID_VALUE = -7,
  SPV_ERROR_INVALID_DIAGNOSTIC = -8,
  SPV_ERROR_INVALID_ID = -10,
  SPV_ERROR_INVALID_CFG = -11,
  SPV_ERROR_INVALID_LAYOUT = -12,
  SPV_ERROR_INVALID_CAPABILITY = -13,
  SPV_ERROR_INVALID_DATA = -14,
  SPV_ERROR_MISSING_EXTENSION = -15,
  SPV_ERROR_WRONG_VERSION = -16
} spv_result_t;

/// Each enumerator of `spv_target_env`, in order, with its --target-env.
#define OPSMITH_SPV_EACH_ENV(X)                                                \
  X(UNIVERSAL_1_0, "spv1.0")                                                   \
  X(VULKAN_1_0, "vulkan1.0")                                                   \
  X(UNIVERSAL_1_1, "spv1.1")                                                   \
  X(OPENCL_2_1, "opencl2.1")                                                   \
  X(OPENCL_2_2, "opencl2.2")                                                   \
  X(OPENGL_4_0, "opengl4.0")                                                   \
  X(OPENGL_4_1, "opengl4.1")                                                   \
  X(OPENGL_4_2, "opengl4.2")                                                   \
  X(OPENGL_4_3, "opengl4.3")                                                   \
  X(OPENGL_4_5, "opengl4.5")                                                   \
  X(UNIVERSAL_1_2, "spv1.2")                                                   \
  X(OPENCL_1_2, "opencl1.2")                                                   \
  X(OPENCL_EMBEDDED_1_2, "opencl1.2embedded")                                  \
  X(OPENCL_2_0, "opencl2.0")                                                   \
  X(OPENCL_EMBEDDED_2_0, "opencl2.0embedded")                                  \
  X(OPENCL_EMBEDDED_2_1, "opencl2.1embedded")                                  \
  X(OPENCL_EMBEDDED_2_2, "opencl2.2embedded")                                  \
  X(UNIVERSAL_1_3, "spv1.3")                                                   \
  X(VULKAN_1_1, "vulkan1.1")                                                   \
  X(WEBGPU_0, "")                                                              \
  X(UNIVERSAL_1_4, "spv1.4")                                                   \
  X(VULKAN_1_1_SPIRV_1_4, "vulkan1.1spv1.4")                                   \
  X(UNIVERSAL_1_5, "spv1.5")                                                   \
  X(VULKAN_1_2, "vulkan1.2")                                                   \
  X(UNIVERSAL_1_6, "spv1.6")                                                   \
  X(VULKAN_1_3, "vulkan1.3")                                                   \
  X(VULKAN_1_4, "vulkan1.4")

typedef enum {
#define OPSMITH_SPV_ENUMERATOR(Name, Flag) SPV_ENV_##Name,
  OPSMITH_SPV_EACH_ENV(OPSMITH_SPV_ENUMERATOR)
#undef OPSMITH_SPV_ENUMERATOR
      SPV_ENV_MAX
} spv_target_env;

typedef enum {
  spv_validator_limit_max_struct_members,
  spv_validator_limit_max_struct_depth,
  spv_validator_limit_max_local_variables,
  spv_validator_limit_max_global_variables,
  spv_validator_limit_max_switch_branches,
  spv_validator_limit_max_function_args,
  spv_validator_limit_max_control_flow_nesting_depth,
  spv_validator_limit_max_access_chain_indexes,
  spv_validator_limit_max_id_bound
} spv_validator_limit;

typedef struct spv_const_binary_t {
  const uint32_t *code;
  const size_t wordCount;
} spv_const_binary_t, *spv_const_binary;

typedef struct spv_position_t {
  size_t line;
  size_t column;
  size_t index; ///< The word at fault.
} spv_position_t, *spv_position;

typedef struct spv_diagnostic_t {
  spv_position_t position;
  char *error;
  bool isTextSource;
} spv_diagnostic_t, *spv_diagnostic;

typedef struct spv_context_t *spv_context;
typedef const struct spv_context_t *spv_const_context;
typedef struct spv_validator_options_t *spv_validator_options;
typedef const struct spv_validator_options_t *spv_const_validator_options;

/// Each names opsmith and its version.
/// @{
const char *spvSoftwareVersionString(void);
const char *spvSoftwareVersionDetailsString(void);
/// @}

/// Converts between a target and its --target-env.
/// @{
const char *spvTargetEnvDescription(spv_target_env env);
bool spvParseTargetEnv(const char *name, spv_target_env *env);
/// @}
/// The least target that has both versions, which are encoded as Vulkan and a
/// module's header encode them.
bool spvParseVulkanEnv(uint32_t vulkan, uint32_t spirv, spv_target_env *env);

/// Null for a target that does not exist.
spv_context spvContextCreate(spv_target_env env);
void spvContextDestroy(spv_context context);

spv_validator_options spvValidatorOptionsCreate(void);
void spvValidatorOptionsDestroy(spv_validator_options options);
void spvValidatorOptionsSetUniversalLimit(spv_validator_options options,
                                          spv_validator_limit which,
                                          uint32_t limit);
/// Does nothing: messages always use names.
void spvValidatorOptionsSetFriendlyNames(spv_validator_options options,
                                         bool on);

/// Each `spvValidatorOptionsSet...(options, bool)`, with its flag.
#define OPSMITH_SPV_EACH_SWITCH(X)                                             \
  X(RelaxStoreStruct, "relax-struct-store")                                    \
  X(RelaxLogicalPointer, "relax-logical-pointer")                              \
  X(BeforeHlslLegalization, "before-hlsl-legalization")                        \
  X(RelaxBlockLayout, "relax-block-layout")                                    \
  X(UniformBufferStandardLayout, "uniform-buffer-standard-layout")             \
  X(ScalarBlockLayout, "scalar-block-layout")                                  \
  X(WorkgroupScalarBlockLayout, "workgroup-scalar-block-layout")               \
  X(SkipBlockLayout, "skip-block-layout")                                      \
  X(AllowLocalSizeId, "allow-localsizeid")                                     \
  X(AllowOffsetTextureOperand, "allow-offset-texture-operand")                 \
  X(AllowVulkan32BitBitwise, "allow-vulkan-32-bit-bitwise")
#define OPSMITH_SPV_DECLARE(Name, Flag)                                        \
  void spvValidatorOptionsSet##Name(spv_validator_options options, bool on);
OPSMITH_SPV_EACH_SWITCH(OPSMITH_SPV_DECLARE)
#undef OPSMITH_SPV_DECLARE

/// The same for each that takes a size and an alignment.
#define OPSMITH_SPV_EACH_LAYOUT(X)                                             \
  X(BufferDescriptorLayout, "buffer-descriptor-layout")                        \
  X(ImageDescriptorLayout, "image-descriptor-layout")                          \
  X(SamplerDescriptorLayout, "sampler-descriptor-layout")                      \
  X(TensorDescriptorLayout, "tensor-descriptor-layout")
#define OPSMITH_SPV_DECLARE(Name, Flag)                                        \
  void spvValidatorOptionsSet##Name(spv_validator_options options,             \
                                    uint32_t size, uint32_t alignment);
OPSMITH_SPV_EACH_LAYOUT(OPSMITH_SPV_DECLARE)
#undef OPSMITH_SPV_DECLARE

/// If \p diagnostic is not null, it gets the first fault, or null.
/// @{
spv_result_t spvValidate(spv_const_context context, spv_const_binary binary,
                         spv_diagnostic *diagnostic);
spv_result_t spvValidateWithOptions(spv_const_context context,
                                    spv_const_validator_options options,
                                    spv_const_binary binary,
                                    spv_diagnostic *diagnostic);
spv_result_t spvValidateBinary(spv_const_context context, const uint32_t *words,
                               size_t count, spv_diagnostic *diagnostic);
/// @}

/// It copies \p message.
spv_diagnostic spvDiagnosticCreate(spv_position position, const char *message);
void spvDiagnosticDestroy(spv_diagnostic diagnostic);
/// Prints to standard error.
spv_result_t spvDiagnosticPrint(spv_diagnostic diagnostic);

#ifdef __cplusplus
}
#endif

// NOLINTEND(readability-identifier-naming,misc-misplaced-const)

#endif
