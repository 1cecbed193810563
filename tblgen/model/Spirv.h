//===- Spirv.h - The checked model of SPIR-V ------------------------------===//

#ifndef OPSMITH_TBLGEN_MODEL_SPIRV_H
#define OPSMITH_TBLGEN_MODEL_SPIRV_H

#include "model/Checks.h"

#include <deque>
#include <optional>

namespace opsmith::tblgen {

/// An operand's place in an encoding.
struct Operand {
  std::string Name; ///< As the specification spells it; may be empty.
  const Kind *Of = nullptr;
  Quantifier Count = Quantifier::One;
};

/// What makes an instruction or an enumerant usable. Versions are written as
/// in a module's header.
struct Availability {
  static constexpr uint32_t First = 0x10000;
  static constexpr uint32_t Never = 0xFFFFFFFF;
  std::vector<const Case *> Capabilities;
  std::vector<std::string> Extensions;
  std::string CapabilityWaivedBy;
  uint32_t Version = First;
  uint32_t LastVersion = Never;
  bool CapabilityVouchesForVersion = false;
};

/// A named number.
struct Case {
  std::string Name;
  std::vector<std::string> Aliases;
  const Kind *Of = nullptr;
  uint32_t Value = 0;
  std::vector<Operand> Params;
  Availability Needs;
};

/// An operand kind, an enum, or both.
struct Kind {
  std::string Name;
  std::string Category; ///< An enumerator of the schema's `Category`.
  bool IsEnum = false;
  bool IsMask = false;
  bool IsDxil = false;
  std::vector<const Case *> Cases; ///< By value.
  std::vector<Operand> Bases;      ///< A pair's halves.
};

/// An extended instruction set.
struct InstructionSet {
  std::string Name;
  std::string ImportName;
  uint32_t Index = 0; ///< From 1; the core is 0.
};

/// The checks on one bit of a mask.
struct BitChecks {
  const Case *Bit = nullptr;
  Checks Body; ///< Its operands start at $bit_at.
  Expr At;     ///< That place, from $mask and $mask_at.
};

/// The checks on a mask operand.
struct MaskChecks {
  std::string Name;
  const Kind *Of = nullptr;
  std::vector<Parameter> Context;
  Checks Body;
  std::vector<BitChecks> Bits;
};

/// A core or extended instruction.
struct Instruction {
  std::string Name;
  std::vector<std::string> Aliases;
  const InstructionSet *Set = nullptr;
  uint32_t Opcode = 0;
  bool HasResult = false;
  bool HasType = false;
  bool DeclaresType = false;
  bool IsInterned = false;
  bool IsCovered = false; ///< Whether rules on other subjects are all it needs.
  std::string Hook = "None";
  std::string Section = "Anywhere";
  std::string Source;
  std::string FriendlyName;
  std::vector<Operand> Operands;
  Availability Needs;
  std::vector<Checks> Specs;
};

/// A value of --target-env.
struct TargetEnv {
  std::string Name;
  const Case *Api = nullptr;
  uint32_t ApiVersion = 0;
  uint32_t SpirvVersion = 0;
};

/// Everything that the records say of SPIR-V. Deques keep pointers valid.
struct SpirvModel {
  std::deque<InstructionSet> Sets;
  std::deque<Instruction> Storage;
  std::vector<const Instruction *> Instructions; ///< By set, then opcode.
  std::deque<MaskChecks> Masks;
  std::vector<TargetEnv> Targets;
};

} // namespace opsmith::tblgen

#endif
