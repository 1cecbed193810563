// Uses each call of the C interface, rightly and wrongly.

#include "opsmith/opsmith.h"

#include <stdio.h>
#include <string.h>

static const char Shader[] =
    "OpCapability Shader\n"
    "OpMemoryModel Logical GLSL450\n"
    "OpEntryPoint GLCompute %main \"main\"\n"
    "OpExecutionMode %main LocalSize 1 1 1\n"
    "%file = OpString \"add.comp\"\n"
    "OpSource GLSL 450 %file \"void main() {\n  1.0 + 1.0;\n}\"\n"
    "OpName %sum \"sum\"\n"
    "%void = OpTypeVoid\n"
    "%function = OpTypeFunction %void\n"
    "%float = OpTypeFloat 32\n"
    "%one = OpConstant %float 1\n"
    "%main = OpFunction %void None %function\n"
    "%entry = OpLabel\n"
    "OpLine %file 2 0\n"
    "%sum = OpIAdd %float %one %one\n"
    "OpReturn\n"
    "OpFunctionEnd\n";

static void verify(const char *Title, const void *Input, size_t Size,
                   const char *Flag) {
  const opsmith_options Options = {"vulkan1.1", &Flag, Flag != NULL, "add", 0};
  opsmith_result *Found = NULL;
  const opsmith_status Status = opsmith_verify(Input, Size, &Options, &Found);
  printf("%s: %d, and with no result %d\n", Title, (int)Status,
         (int)opsmith_verify(Input, Size, &Options, NULL));
  for (size_t I = 0; I < Found->diagnostic_count; ++I) {
    const opsmith_diagnostic *Fault = &Found->diagnostics[I];
    printf("  %s at word %zu, line %zu [%s] from %s:%zu [%s]\n", Fault->rule,
           Fault->place.word, Fault->place.line, Fault->place.instruction,
           Fault->source_file, Fault->source_line, Fault->source_text);
  }
  if (Status == OPSMITH_MISUSE)
    printf("  %s", Found->messages);
  opsmith_result_free(Found);
}

int main(void) {
  const opsmith_options Vulkan = {"vulkan1.1", NULL, 0, NULL, 0};
  opsmith_result *Binary = NULL;
  if (opsmith_assemble(Shader, strlen(Shader), &Vulkan, &Binary))
    return 1;
  const size_t Size = Binary->word_count * sizeof *Binary->words;

  verify("binary", Binary->words, Size, NULL);
  verify("text", Shader, strlen(Shader), "--text");
  verify("disabled", Binary->words, Size, "--disable=OpIAdd.*");
  verify("no such rule", Binary->words, Size, "--disable=OpIAd.*");
  verify("no such flag", Binary->words, Size, "--raw-id");
  verify("cut short", Binary->words, 10, NULL);
  // A driver would not take it, though the commands do.
  verify("hex dump", "0x07230203, 0x10000, 0x0, 0x1, 0x0  ", 36, NULL);
  verify("empty", NULL, 0, NULL);
  verify("null", NULL, 4, NULL);

  opsmith_result *Made = NULL;
  opsmith_needs(Binary->words, Size, NULL, &Made);
  for (size_t I = 0; I < Made->need_count; ++I)
    printf("needs %s %s\n", Made->needs[I].kind, Made->needs[I].name);
  opsmith_result_free(Made);

  const char *Flags[] = {"--no-indent", "--no-header"};
  const opsmith_options Plain = {NULL, Flags, 2, NULL, 0};
  opsmith_disassemble(Binary->words, Size, &Plain, &Made);
  printf("%s", strstr(Made->text, "%sum ="));
  const int IsWhole = Made->text_size == strlen(Made->text);
  opsmith_result_free(Made);

  printf("typo: %d\n", (int)opsmith_assemble("OpRetrun", 8, NULL, &Made));
  printf("%s", Made->messages);
  opsmith_result_free(Made);
  opsmith_result_free(Binary);
  opsmith_result_free(NULL);
  return !IsWhole || !*opsmith_version();
}
