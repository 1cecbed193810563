//===- Schema.h - The shapes of the generated lowering tables -------------===//

#ifndef OPSMITH_LOWER_SCHEMA_H
#define OPSMITH_LOWER_SCHEMA_H

#include "opsmith/Span.h"

namespace opsmith::lower::detail {

using opsmith::detail::Range;
using opsmith::detail::Span;

/// The type of a lane. In a step, it may be that of one of the pattern's
/// variables, counted from `Variable`.
enum class Lane : uint8_t {
  I1,
  I8,
  I16,
  I32,
  I64,
  F16,
  F32,
  F64,
  Address,
  Opaque,
  Handle,
  Void,
  Variable
};

/// The part that the runtime plays for an instruction; see structure.td.
enum class Role : uint8_t {
  None,
  Ignored,
  VoidType,
  BoolType,
  IntType,
  FloatType,
  VectorType,
  ArrayType,
  StructType,
  PointerType,
  ImageType,
  SamplerType,
  SampledImageType,
  Constant,
  True,
  Zero,
  ConstantOp,
  Construct,
  Extract,
  Insert,
  Shuffle,
  Select,
  Copy,
  Bitcast,
  Variable,
  Load,
  Store,
  CopyMemory,
  CopySized,
  Chain,
  ElementChain,
  Call,
  Phi,
  Branch,
  BranchIf,
  Switch,
  Return,
  ReturnValue,
  Unreachable,
};

/// What a step does. Those from `Binary` on are in primitives.td.
enum class Action : uint8_t {
  Input, ///< `Value` is its place among the pattern's inputs.
  Fact,  ///< `Value` is its place among the pattern's facts.
  Integer,
  Float, ///< `Value` is the bits of a double.
  Undef,
  Call, ///< `Value` is the DXIL opcode.
  Binary,
  Compare,
  Select,
  Cast,
  Load,
  Store,
  Atomic,
  CompareExchange,
  Lanes,
  Pick,
  Iota,
  Count,
  Width,
  Reduce,
  ImageHandle,
  SamplerHandle,
  ImageData,
  WorkData,
  GroupSize,
  Coherent,
  Warn,
};

struct StepRow {
  Action Does;
  Lane Type;
  Range Args;     ///< In `Tables::Lists`: earlier steps of the same pattern.
  uint64_t Value; ///< For a primitive, its spelling in `Tables::Strings`.
};

struct VariableRow {
  uint16_t Admits; ///< A bit for each `Lane`.
  bool PromotesHalf;
};

/// An operand, and the variable that is its type.
struct InputRow {
  uint16_t Position;
  uint16_t Variable;
};

struct PatternRow {
  Range Variables;
  Range Inputs;
  Range Steps;
  uint16_t ResultVariable;
  uint16_t ResultStep;
  uint16_t Since;
};

struct Tables {
  const char *Strings;
  Span<uint16_t> Lists;
  Span<StepRow> Steps;
  Span<VariableRow> Variables;
  Span<InputRow> Inputs;
  Span<PatternRow> Patterns;
  /// The patterns that turn a half into a float and back, or -1.
  int WidenHalf, NarrowHalf;
  /// The pattern of a built-in variable, or -1.
  int (*FindBuiltIn)(uint32_t BuiltIn);
  Role (*RoleOf)(uint32_t Set, uint32_t Opcode);
};

} // namespace opsmith::lower::detail

#endif
