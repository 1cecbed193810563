//===- Schema.h - The shapes of the generated DXIL tables -----------------===//

#ifndef OPSMITH_DXIL_SCHEMA_H
#define OPSMITH_DXIL_SCHEMA_H

#include "opsmith/Span.h"

namespace opsmith::dxil::detail {

using opsmith::detail::Range;
using opsmith::detail::Span;

/// How a type is made from its row's `Inner`, `Scalar` and `Number`.
enum class Shape : uint8_t {
  Void,
  Scalar,    ///< Bit `Number` in masks of scalars.
  Variable,  ///< Overload variable `Number`.
  Pointer,   ///< To `Inner`, in address space `Number`.
  Vector,    ///< `Number` of `Inner`.
  Element,   ///< The component of `Inner`.
  SameShape, ///< `Scalar`, in a vector if `Inner` is one.
  Struct,    ///< The first of `Forms` that suits `Inner`.
};

// In every row, a name is an offset into `Tables::Strings`, a type is a
// ParamType, and a version is DXIL's minor number.

struct TypeRow {
  Shape Is;
  uint16_t Inner;
  uint16_t Scalar;
  uint32_t Number;
  uint32_t Name;
  uint32_t Suffix;
  Range Forms;
};

struct FormRow {
  uint32_t Name; ///< {} stands for the argument's suffix.
  Range Members;
  uint32_t Scalars; ///< 0 for any.
  bool ForVectors;
  bool ForNative16;
};

struct CaseRow {
  uint32_t Name;
  uint32_t Value;
};

struct OperandRow {
  uint32_t Name;
  Range Cases;
  int32_t Max; ///< -1 for no limit.
  bool IsConstant;
};

struct TypeSetRow {
  uint32_t Scalars;
  uint32_t Vectors;
  bool Object;
  bool UserStruct;
  uint32_t AddressSpace;
};

struct OverloadsRow {
  uint32_t Since;
  Range Variables;
};

struct StagesRow {
  uint32_t Since;
  uint32_t Stages;
};

/// Sorted by opcode.
struct OpRow {
  uint32_t Opcode;
  uint32_t Name;
  uint32_t Symbol;
  uint32_t Summary;
  uint32_t Since;
  uint32_t Properties;
  Range Operands;
  Range Overloads;
  Range Stages;
};

/// Of the operation in the same row of `Tables::Ops`.
struct SignatureRow {
  Range Types; ///< In `Tables::Members`: the result's, then each operand's.
  Range Attributes; ///< In `Tables::AttributeSets`, oldest first.
};

/// A stage, an attribute or a property.
struct FlagRow {
  uint32_t Name;
  uint32_t Bit;
  uint32_t Since;
};

struct ObjectSuffixRow {
  uint32_t Prefix;
  uint32_t Suffix;
};

/// The operation table, and what its rows refer to.
struct Tables {
  const char *Strings;
  Span<TypeRow> Types;
  Span<uint16_t> Members;
  Span<FormRow> Forms;
  Span<CaseRow> Cases;
  Span<OperandRow> Operands;
  Span<TypeSetRow> TypeSets;
  Span<OverloadsRow> Overloads;
  Span<StagesRow> StageSets;
  Span<OpRow> Ops;
  Span<FlagRow> Stages;
  Span<FlagRow> Attributes;
  Span<FlagRow> Properties;
  Span<ObjectSuffixRow> ObjectSuffixes;
  uint32_t NewestVersion;
  uint32_t MaxVectorSize;
  uint32_t Native16Since;
  uint32_t NewestReleased;       ///< Later versions are previews.
  Span<StagesRow> AttributeSets; ///< Masks of attributes, not of stages.
  Span<SignatureRow> Signatures;
};

} // namespace opsmith::dxil::detail

#endif
