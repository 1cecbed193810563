// Replaces hand-written tables with the C headers. It needs no library.

#include "opsmith/c/dxil.h"
#include "opsmith/c/spirv.h"

#include <stdio.h>

static const char *const spellings[] = {
#define SPELL(type, text) text,
    OPSMITH_DXIL_EACH_spelling(SPELL)
#undef SPELL
};

static const char *class_of(uint32_t opcode) {
  switch (opcode) {
#define CLASS(name, symbol, ...)                                               \
  case OPSMITH_DXIL_Op_##name:                                                 \
    return symbol;
    OPSMITH_DXIL_EACH_signature(CLASS)
#undef CLASS
  }
  return "none";
}

static void show_dxil(uint32_t opcode, unsigned minor) {
  const struct opsmith_dxil_op *op = opsmith_dxil_find_op(opcode);
  const uint32_t stages =
      opsmith_dxil_mask_at(op->stages, op->stage_count, minor);
  const uint32_t attributes =
      opsmith_dxil_mask_at(op->attributes, op->attribute_count, minor);
  printf("%s in 6.%u: %s dx.op.%s(i32", op->name, minor, spellings[op->result],
         class_of(opcode));
  for (unsigned i = 0; i < op->operand_count; ++i)
    printf(", %s%s", op->operands[i].is_constant ? "const " : "",
           spellings[op->operands[i].type]);
  printf("), readnone %d, compute %d, double %d\n",
         (attributes & OPSMITH_DXIL_attribute_ReadNone) != 0,
         (int)(stages >> OPSMITH_DXIL_Stage_Compute & 1),
         (op->overloads[0].variables[0].scalars & OPSMITH_DXIL_scalar_f64) !=
             0);
}

int main(void) {
  const struct opsmith_spirv_instruction *write =
      opsmith_spirv_find_instruction(OPSMITH_SPIRV_set_Core, 99);
  const struct opsmith_spirv_enumerant *grad =
      opsmith_spirv_find_enumerant(OPSMITH_SPIRV_kind_ImageOperands, 4);
  printf("%s has %u operands; %s brings %u\n", write->name,
         write->operand_count, grad->name, grad->operand_count);
  printf("%s\n", opsmith_spirv_find_instruction(OPSMITH_SPIRV_set_GLSL,
                                                OPSMITH_SPIRV_GLSL_Ldexp)
                     ->name);
  show_dxil(6, 0);
  show_dxil(83, 5);
  show_dxil(83, 6);
  show_dxil(123, 0);
  return opsmith_dxil_find_op(5000) ||
         opsmith_spirv_find_instruction(OPSMITH_SPIRV_set_Core, 65000);
}
