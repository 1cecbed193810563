//===- Schema.h - The shapes of the generated SPIR-V tables ---------------===//
//
// operations.json stores these numbers, so an enumerator or a field is only
// ever added at the end.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_SPIRV_SCHEMA_H
#define OPSMITH_SPIRV_SCHEMA_H

#include "opsmith/Rule.h"
#include "opsmith/Span.h"

#include <algorithm>

namespace opsmith::spirv {

using opsmith::NeedInfo;
using opsmith::RuleInfo;

namespace detail {

using opsmith::detail::Range;
using opsmith::detail::Span;

/// Stands for an enumerant that is absent.
inline constexpr uint32_t NoEnumerant = 0x7FFFFFFF;
/// A version that no module has.
inline constexpr uint32_t Never = 0xFFFFFFFF;

/// How an operand's words are read.
enum class Category : uint8_t {
  Id,
  Result,
  ResultType,
  Integer,
  Float,
  String,
  TypedNumber,   ///< As wide as the result type.
  ExtInstNumber, ///< Brings that extended instruction's operands.
  OpcodeNumber,  ///< Brings that core instruction's operands.
  Pair,
  ValueEnum,
  BitEnum,
};

enum class Quantifier : uint8_t { One, Optional, Repeated };

/// The part that an instruction plays in a module's structure.
enum class Hook : uint8_t {
  None,
  Capability,
  Extension,
  ExtInstImport,
  EntryPoint,
  ExecutionMode,
  Decorate,
  GroupDecorate,
  IntType,
  FloatType,
  Function,
  FunctionEnd,
  Call,
  Label,
  Switch,
  MemoryModel,
  Name,
  Variable,
  Parameter,
  Merge,
  Branch,
  Extended,
  Graph,
  DecorateString,
  Line,
  NoLine,
  Source,
  SourceContinued,
  AnyLane,
  AllLanes,
  Undef,
  GraphStart,
};
inline constexpr size_t HookCount = size_t(Hook::GraphStart) + 1;

/// The parts of a module before its functions, in their order.
enum class Section : uint8_t {
  Capabilities,
  Extensions,
  Imports,
  MemoryModel,
  Addressing,
  EntryPoints,
  Modes,
  Sources,
  Names,
  Processes,
  Annotations,
  Globals,
  Anywhere, ///< In a function, or else among the globals.
};

enum InstructionFlags : uint16_t {
  HasResult = 1,
  HasType = 2,
  DeclaresType = 4,
  HasRules = 8,
  HasStrictRules = 16,
  HasNeeds = 32,
  NeedsUsers = 64, ///< A rule may ask for the users of its result.
  StrictNeedsUsers = 128,
  IsInterned = 256,
  HasModuleRules = 512, ///< Some are skipped unless the module is whole.
  IsCovered = 1024,     ///< Rules on other subjects are all that it needs.
};

// In every row, a name is an offset into `Tables::Strings`.

struct OperandRow {
  uint32_t Name;
  uint16_t Kind;
  Quantifier Count;
};

/// Row 0 asks for nothing.
struct AvailabilityRow {
  Range Capabilities; ///< In `Tables::Lists`: values.
  Range Extensions;   ///< In `Tables::Lists`: names.
  uint32_t Version;
  uint32_t LastVersion;
  uint32_t CapabilityWaivedBy;
  bool CapabilityVouchesForVersion;
};

struct EnumerantRow {
  uint32_t Value;
  uint32_t Name;
  Range Params;
  uint32_t Availability;
};

struct KindRow {
  uint32_t Name;
  Category Is;
  Range Enumerants; ///< By value.
  Range Bases;      ///< A pair's operands.
};

struct InstructionRow {
  uint32_t Name;
  uint32_t Set; ///< 0 for the core.
  uint32_t Opcode;
  Range Operands;
  uint32_t Availability;
  Hook Role;
  Section Home;
  uint16_t Flags;
  uint32_t Pattern; ///< Of its result's name in a disassembly.
};

/// A name or an alias. Sorted by scope, then by name.
struct SpellingRow {
  uint32_t Scope; ///< A set, or the number of sets plus a kind.
  uint32_t Name;
  uint32_t Value;
};

struct TargetRow {
  uint32_t Name;
  uint32_t Api;
  uint32_t ApiVersion;
  uint32_t SpirvVersion;
};

/// Gives the row of an instruction, or -1.
struct InstructionFinder {
  /// Null for records that were not compiled, whose `Rows` are searched.
  int (*Compiled)(uint32_t Set, uint32_t Opcode);
  Span<InstructionRow> Rows{};

  int operator()(uint32_t Set, uint32_t Opcode) const {
    if (Compiled)
      return Compiled(Set, Opcode);
    const InstructionRow *Found = std::partition_point(
        Rows.begin(), Rows.end(), [&](const InstructionRow &Row) {
          return Row.Set != Set ? Row.Set < Set : Row.Opcode < Opcode;
        });
    return Found != Rows.end() && Found->Set == Set && Found->Opcode == Opcode
               ? static_cast<int>(Found - Rows.begin())
               : -1;
  }
};

/// What decoding and encoding dispatch on.
struct Tables {
  const char *Strings;
  Span<uint32_t> Lists;
  Span<OperandRow> Operands;
  Span<AvailabilityRow> Availabilities;
  Span<EnumerantRow> Enumerants;
  Span<KindRow> Kinds;
  Span<InstructionRow> Instructions;
  Span<uint32_t> Sets; ///< Import names; empty for the core.
  Span<SpellingRow> Spellings;
  Span<TargetRow> Targets;
  uint32_t CapabilityKind;
  InstructionFinder FindInstruction;
};

} // namespace detail
} // namespace opsmith::spirv

#endif
