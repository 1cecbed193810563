//===- Program.h - The rules, as one small program ------------------------===//
//
// operations.json stores these numbers, so an enumerator or a field is only
// ever added at the end.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_DETAIL_PROGRAM_H
#define OPSMITH_DETAIL_PROGRAM_H

#include "opsmith/Span.h"

namespace opsmith::detail::rule {

/// What a node does with its immediate, `I`, and its arguments, `a`, `b`, ...
/// One that binds a name has its slot in `I`.
enum class Action : uint8_t {
  Number, ///< I, with a's low half above it if there is an a.
  String,
  Local,
  Let, ///< b, where the slot holds a.
  Call,
  Recall, ///< A call of a cached function.
  Fact,   ///< Of `Program::Facts`.
  Cast,   ///< a, as another type.
  Narrow, ///< a's low half, as an enumerant.
  All,
  Any,
  Not,
  If,
  Is,
  Has,
  Switch, ///< The first Row after b that lists a; or else b.
  Row,    ///< A value, and then its keys: Numbers, by their low halves.
  Sum,
  Product,
  Min,
  Max,
  Difference,
  Quotient,
  Remainder,
  BitAnd,
  BitOr,
  ShiftLeft,
  ShiftRight,
  AtMost,
  Below,

  // Lists that are run over without being stored.
  FactList,
  Range,
  Items,
  Concat,
  Filter,
  Map,
  FlatMap,

  Every,
  Fold, ///< Over a, from b, by c. The slot after the element's holds the rest.
  Find, ///< The first of a that passes b; or else c.
  Length,
  At,
  Distinct,
  Without,
  Closure,
  // These take rows, in one list: each element, and then its I keys.
  SortBy,
  Overlapping,
  Repeats,

  StartsWith,
  Characters,
  Join,
  Decimal,

  // Statements, which tell the sink things. Each gives whether to go on.
  Both,    ///< All, but none is left out.
  Run,     ///< The same, but true.
  Loop,    ///< Both, for each element.
  Check,   ///< Rule I is broken unless a. b is the operand; c gives the notes.
  Require, ///< The same, but false if it is broken.
  Need,    ///< Need I applies if a.
  Skip,    ///< Rule I is not checked.
  Subject, ///< Faults in b are at a.
  Strict,
  Provides, ///< Whether the query has the optional facts of the mask a.
  Explain,  ///< A call that gives notes.
  NoteNumber,
  NoteEnum, ///< a, of the enum that the String b names.
  NoteCase, ///< a, whose name is the text b.
  NoteOpcode,
  NoteId,
  NoteText,
  Flag,
  Declared,
};

/// The most names that one function may have in scope at once.
inline constexpr unsigned MostLocals = 128;
/// The most arguments of a cached function, and keys of Repeats.
inline constexpr unsigned MostKeys = 4;
/// The most capabilities between which a need may choose.
inline constexpr unsigned MostChoices = 32;

// In every row, a name is an offset into `Program::Strings`. A node is an
// offset into `Program::Code`, where it has its action and above that its count
// of arguments, then its immediate, then its arguments. Node 0 is true.

struct FunctionRow {
  uint32_t Body;
  uint32_t OnCycle;
};

struct RuleRow {
  uint32_t Id;
  uint32_t Text;
  uint32_t Vuid;
  uint32_t Alias;
  uint32_t Requirement;
};

/// What meets a need.
struct RequirementRow {
  Range Capabilities; ///< In `Program::Code`.
  uint32_t Extension;
  uint32_t Version;
};

/// The nodes that run on an operation, which is in slot 0. Sorted.
struct EntryRow {
  uint32_t Set;
  uint32_t Opcode;
  uint32_t Rules;
  uint32_t Needs;   ///< For DXIL, the shader flags.
  uint32_t Implied; ///< Its result type, if it is not 0.
};

/// The rules for one kind of module.
struct Program {
  const char *Strings;
  Span<uint32_t> Code;
  Span<FunctionRow> Functions;
  Span<RuleRow> Rules;
  Span<RequirementRow> Requirements;
  Span<EntryRow> Entries;
  /// For each of its facts, the number that the generated `QueryFacts` knows it
  /// by.
  Span<uint32_t> Facts;
  /// What runs on a whole module.
  EntryRow Whole;
};

} // namespace opsmith::detail::rule

#endif
