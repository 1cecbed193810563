//===- Instruction.h - A SPIR-V instruction, decoded ----------------------===//

#ifndef OPSMITH_SPIRV_INSTRUCTION_H
#define OPSMITH_SPIRV_INSTRUCTION_H

#include <cstdint>
#include <string>
#include <vector>

namespace opsmith::spirv {

/// One operand. A mask or an enumerant is a literal, and the operands that it
/// brings follow it.
struct Operand {
  enum Form { Id, Literal, String };
  Form Is = Literal;
  uint64_t Value = 0;
  std::string Text;

  static Operand id(uint32_t Number) { return {Id, Number, {}}; }
  /// An integer, an enumerant, or a float's bits. A number of more than 64
  /// bits is several literals, lowest first.
  template <typename T> static Operand literal(T Bits) {
    return {Literal, static_cast<uint64_t>(Bits), {}};
  }
  static Operand string(std::string Text) {
    return {String, 0, std::move(Text)};
  }

  bool operator==(const Operand &Other) const {
    return Is == Other.Is && Value == Other.Value && Text == Other.Text;
  }
};

/// An instruction. One with an unknown opcode has a literal for each word.
struct Instruction {
  uint32_t Opcode = 0;
  uint32_t Type = 0;   ///< 0 if it has no result type.
  uint32_t Result = 0; ///< 0 if it has no result.
  std::vector<Operand> Operands;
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
