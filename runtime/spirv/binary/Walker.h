//===- Walker.h - The order of an instruction's operands ------------------===//
//
// Which operand comes next can depend on those before it. The decoder, the
// encoder and the assembler all learn it here, each as a Source with:
//
//   bool more()                         is any operand left?
//   bool id(Operand, Value&)            take an id
//   bool word(Operand, Set, Value&)     take a one-word literal of any kind
//   bool string(Operand)                take a string
//   bool number(Operand, IdFact)        take a number of that type
//   bool rest(AreIds)                   take all that is left, unread
//   void enumerant(Kind, Enumerant)     be told of each one that was taken
//   bool fail(Rule, Message, IsTaken)   refuse the operand just taken, or the
//                                       next; returns false
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_WALKER_H
#define OPSMITH_RUNTIME_SPIRV_WALKER_H

#include "opsmith/spirv/detail/Context.h"
#include "spirv/binary/Lookup.h"

namespace opsmith::spirv::detail {

/// Leads a source through one instruction.
template <typename Source> class Walker {
public:
  /// \p Type is the instruction's result type, if it has one.
  Walker(const Tables &T, const Context &Facts, Source &From,
         const InstructionRow &Row, uint32_t Type)
      : T(T), Facts(Facts), From(From), Row(&Row), NumberType(Type) {}

  /// Takes every operand that follows the result. Returns whether they fit.
  bool walk() {
    return list(Row->Operands) &&
           (!From.more() ||
            From.fail("operand.extra", "it has more operands than it takes",
                      false));
  }

  /// After `walk`: the extended instruction if there is one, else the core
  /// one. Null for an extended instruction that the tables lack.
  const InstructionRow *operation() const { return Row; }

private:
  bool list(Range Operands) {
    for (const OperandRow &Operand : T.Operands[Operands]) {
      if (Finished)
        break;
      // Most operands are these.
      if (Operand.Count == Quantifier::One &&
          T.Kinds[Operand.Kind].Is == Category::Id && From.more()) {
        if (!id(Operand))
          return false;
        continue;
      }
      if (Operand.Count == Quantifier::One && !From.more())
        return From.fail("operand.missing",
                         "it ends before its operand " + nameOf(T, Operand),
                         false);
      while (From.more()) {
        if (!one(Operand))
          return false;
        if (Operand.Count != Quantifier::Repeated || Finished)
          break;
      }
    }
    return true;
  }

  bool id(const OperandRow &Operand) {
    if (!From.id(Operand, LastId))
      return false;
    if (!NumberType && Row->Role == Hook::Switch)
      NumberType = LastId;
    return true;
  }

  bool one(const OperandRow &Operand) {
    const KindRow &Kind = T.Kinds[Operand.Kind];
    uint32_t Value = 0;
    switch (Kind.Is) {
    case Category::Id:
      return id(Operand);
    case Category::String:
      return From.string(Operand);
    case Category::Pair:
      return list(Kind.Bases);
    case Category::TypedNumber:
      return number(Operand);
    case Category::Integer:
      return Row->Role == Hook::Switch ? number(Operand)
                                       : From.word(Operand, 0, Value);
    case Category::ExtInstNumber:
      return extended(Operand);
    case Category::OpcodeNumber:
      return From.word(Operand, 0, Value) && embedded(Value);
    case Category::ValueEnum:
      return From.word(Operand, 0, Value) && enumerant(Kind, Value);
    case Category::BitEnum:
      return From.word(Operand, 0, Value) && mask(Kind, Value);
    default:
      return From.word(Operand, 0, Value);
    }
  }

  bool unread(bool AreIds) {
    Finished = true;
    return From.rest(AreIds);
  }

  bool number(const OperandRow &Operand) {
    IdFact Type = Facts[NumberType];
    if (Type.isNumber())
      return From.number(Operand, Type);
    if (Facts.sawUnknown())
      return unread(false);
    return From.fail("operand.literal-type",
                     "its literal needs an integer or float scalar type, to "
                     "give it a width",
                     false);
  }

  bool enumerant(const KindRow &Kind, uint32_t Value) {
    const EnumerantRow *Found = findEnumerant(T, Kind, Value);
    if (!Found)
      return unknownEnumerant(Kind, Value);
    From.enumerant(Kind, *Found);
    return Found->Params.Count == 0 || list(Found->Params);
  }

  bool unknownEnumerant(const KindRow &Kind, uint32_t Value) {
    return From.fail("operand.enumerant",
                     std::string(T.Strings + Kind.Name) + " has no " +
                         (Kind.Is == Category::BitEnum ? "bit " : "value ") +
                         std::to_string(Value),
                     true);
  }

  bool mask(const KindRow &Kind, uint32_t Value) {
    if ((Value & (Value - 1)) == 0)
      return Value == 0 || enumerant(Kind, Value);
    // Every bit is looked at before any parameter, while the mask is at hand.
    for (uint32_t Rest = Value; Rest; Rest &= Rest - 1) {
      const EnumerantRow *Found = findEnumerant(T, Kind, Rest & (~Rest + 1));
      if (!Found)
        return unknownEnumerant(Kind, Rest & (~Rest + 1));
      From.enumerant(Kind, *Found);
    }
    for (uint32_t Rest = Value; Rest; Rest &= Rest - 1)
      if (!list(findEnumerant(T, Kind, Rest & (~Rest + 1))->Params))
        return false;
    return true;
  }

  bool extended(const OperandRow &Operand) {
    IdFact Set = Facts[LastId];
    if (Set.Is < IdFact::KnownSet || IsEmbedded)
      return From.fail(
          "id.kind", "its Set must be the result of an OpExtInstImport", true);
    uint32_t Number = 0;
    if (!From.word(Operand, Set.Number, Number))
      return false;
    const InstructionRow *Found = Set.Is == IdFact::KnownSet
                                      ? findInstruction(T, Set.Number, Number)
                                      : nullptr;
    Row = Found;
    // A non-semantic set promises that all its operands are ids, and a later
    // revision of it may add more.
    if (!Found)
      return unread(Set.IsNonSemantic);
    return replaceWith(*Found) && (!Set.IsNonSemantic || unread(true));
  }

  bool embedded(uint32_t Opcode) {
    const InstructionRow *Found = findInstruction(T, 0, Opcode);
    if (!Found)
      return unread(false);
    if (!(Found->Flags & HasType) || Found == Row)
      return From.fail("operand.enumerant",
                       std::string(T.Strings + Found->Name) +
                           " cannot compute a constant",
                       true);
    return replaceWith(*Found);
  }

  /// Takes \p Inner's operands in place of those that were still to come.
  bool replaceWith(const InstructionRow &Inner) {
    IsEmbedded = true;
    bool Fits = list(Inner.Operands);
    Finished = true;
    return Fits;
  }

  const Tables &T;
  const Context &Facts;
  Source &From;
  const InstructionRow *Row;
  uint32_t NumberType;
  uint32_t LastId = 0;
  bool IsEmbedded = false;
  bool Finished = false;
};

} // namespace opsmith::spirv::detail

#endif
