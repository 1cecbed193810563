// Validates standard input as a user of SPIRV-Tools does. It prints the same
// with either header, and with either library.

#ifdef KHRONOS_HEADER
#include <spirv-tools/libspirv.h>
#else
#include "opsmith/libspirv.h"
#endif

#include <stdio.h>

static void show(const char *Title, spv_result_t Result,
                 spv_diagnostic *Fault) {
  printf("%s: %s, %s\n", Title, Result == SPV_SUCCESS ? "valid" : "invalid",
         *Fault && (*Fault)->error[0] ? "with a message" : "no message");
  spvDiagnosticDestroy(*Fault);
  *Fault = NULL;
}

int main(void) {
  static uint32_t Words[4096];
  spv_const_binary_t Binary = {Words, fread(Words, 4, 4096, stdin)};
  spv_diagnostic Fault = NULL;
  spv_target_env Env = SPV_ENV_MAX;
  if (spvParseTargetEnv("metal", &Env) || Env != SPV_ENV_UNIVERSAL_1_0 ||
      !spvParseVulkanEnv(1 << 22 | 1 << 12, 0x10400, &Env) ||
      Env != SPV_ENV_VULKAN_1_1_SPIRV_1_4 ||
      spvParseVulkanEnv(2 << 22, 0x10000, &Env) ||
      !spvParseTargetEnv("vulkan1.3", &Env) || spvContextCreate(SPV_ENV_MAX))
    return 1;

  spv_context Context = spvContextCreate(Env);
  show("whole", spvValidate(Context, &Binary, &Fault), &Fault);
  printf("header: %d\n", (int)spvValidateBinary(Context, Words, 3, NULL));
  spv_validator_options Options = spvValidatorOptionsCreate();
  spvValidatorOptionsSetScalarBlockLayout(Options, true);
  spvValidatorOptionsSetScalarBlockLayout(Options, false);
  spvValidatorOptionsSetAllowLocalSizeId(Options, true);
  spvValidatorOptionsSetImageDescriptorLayout(Options, 32, 16);
  show("options", spvValidateWithOptions(Context, Options, &Binary, &Fault),
       &Fault);
  spvValidatorOptionsSetUniversalLimit(Options,
                                       spv_validator_limit_max_id_bound, 3);
  show("limit", spvValidateWithOptions(Context, Options, &Binary, &Fault),
       &Fault);
  spvValidatorOptionsDestroy(Options);
  spvContextDestroy(Context);

  Context = spvContextCreate(SPV_ENV_VULKAN_1_0);
  printf("too new: %d\n", (int)spvValidate(Context, &Binary, NULL));
  spvContextDestroy(Context);
  return 0;
}
