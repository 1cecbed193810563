// Replaces hand-written tables with the C headers. It needs no library.

#include "opsmith/c/dxil.h"
#include "opsmith/c/spirv.h"

#include <stdio.h>

static const char *const Spellings[] = {
#define SPELL(type, text) text,
    OPSMITH_DXIL_EACH_spelling(SPELL)
#undef SPELL
};

static const char *classOf(uint32_t Opcode) {
#define CLASS(Name, Symbol, ...) {OPSMITH_DXIL_Op_##Name, Symbol},
  static const struct {
    uint32_t Opcode;
    const char *Symbol;
  } Rows[] = {OPSMITH_DXIL_EACH_signature(CLASS)};
#undef CLASS
  size_t Row = 0;
  while (Rows[Row].Opcode != Opcode)
    ++Row;
  return Rows[Row].Symbol;
}

static void showDxil(uint32_t Opcode, unsigned Minor) {
  const struct opsmith_dxil_op *Op = opsmith_dxil_find_op(Opcode);
  const uint32_t Stages =
      opsmith_dxil_mask_at(Op->stages, Op->stage_count, Minor);
  const uint32_t Attributes =
      opsmith_dxil_mask_at(Op->attributes, Op->attribute_count, Minor);
  printf("%s in 6.%u: %s dx.op.%s(i32", Op->name, Minor, Spellings[Op->result],
         classOf(Opcode));
  for (unsigned I = 0; I < Op->operand_count; ++I)
    printf(", %s%s", Op->operands[I].is_constant ? "const " : "",
           Spellings[Op->operands[I].type]);
  printf("), readnone %d, compute %d, double %d\n",
         (Attributes & OPSMITH_DXIL_attribute_ReadNone) != 0,
         (int)(Stages >> OPSMITH_DXIL_Stage_Compute & 1),
         (Op->overloads[0].variables[0].scalars & OPSMITH_DXIL_scalar_f64) !=
             0);
}

int main(void) {
  const struct opsmith_spirv_instruction *Write =
      opsmith_spirv_find_instruction(OPSMITH_SPIRV_set_Core, 99);
  const struct opsmith_spirv_enumerant *Grad =
      opsmith_spirv_find_enumerant(OPSMITH_SPIRV_kind_ImageOperands, 4);
  printf("%s has %u operands; %s brings %u\n", Write->name,
         Write->operand_count, Grad->name, Grad->operand_count);
  printf("%s\n", opsmith_spirv_find_instruction(OPSMITH_SPIRV_set_GLSL,
                                                OPSMITH_SPIRV_GLSL_Ldexp)
                     ->name);
  showDxil(6, 0);
  showDxil(83, 5);
  showDxil(83, 6);
  showDxil(123, 0);
  return opsmith_dxil_find_op(5000) ||
         opsmith_spirv_find_instruction(OPSMITH_SPIRV_set_Core, 65000);
}
