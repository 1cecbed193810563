//===- Instruction.h - A SPIR-V instruction, decoded ----------------------===//

#ifndef OPSMITH_SPIRV_INSTRUCTION_H
#define OPSMITH_SPIRV_INSTRUCTION_H

#include "opsmith/spirv/Operand.h"

namespace opsmith::spirv {

/// An instruction. One with an unknown opcode has a literal for each word.
struct Instruction {
  uint32_t Opcode = 0;
  uint32_t Type = 0;   ///< 0 if it has no result type.
  uint32_t Result = 0; ///< 0 if it has no result.
  std::vector<Operand> Operands;
};

/// Where an operand lies in its module.
struct OperandView {
  Operand::Form Is;
  uint32_t Offset; ///< In words, from the start of the module.
  uint32_t Size;   ///< In words.
  uint32_t Value;  ///< Its first word, in this machine's byte order.
};

/// An instruction, decoded in place.
struct InstructionView {
  uint32_t Opcode;
  uint32_t Type;   ///< 0 if it has no result type.
  uint32_t Result; ///< 0 if it has no result.
  const OperandView *Operands;
  size_t OperandCount;
};

/// The words of a module's header that follow the magic number.
struct Header {
  uint32_t Version = 0x10000;
  uint32_t Generator = 0;
  uint32_t Bound = 1;
  uint32_t Schema = 0;
};

} // namespace opsmith::spirv

#endif
