// Checks a SPIR-V binary for Vulkan 1.3, through the C interface.

#include "opsmith/opsmith.h"

#include <stdio.h>

int main(void) {
  static unsigned char Bytes[1 << 20];
  const size_t Size = fread(Bytes, 1, sizeof Bytes, stdin);

  const char *Flags[] = {"--scalar-block-layout"};
  const opsmith_options Options = {
      .target_env = "vulkan1.3", .flags = Flags, .flag_count = 1};
  opsmith_result *Result = NULL;
  const opsmith_status Status = opsmith_verify(Bytes, Size, &Options, &Result);
  for (size_t I = 0; Result && I < Result->diagnostic_count; ++I) {
    const opsmith_diagnostic *Fault = &Result->diagnostics[I];
    printf("%s: %s\n", Fault->rule, Fault->place.instruction);
  }
  opsmith_result_free(Result);
  return (int)Status;
}
