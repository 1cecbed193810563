//===- Forms.cpp - The forms of instructions, each worked out once --------===//

#include "spirv/binary/Forms.h"

#include "spirv/binary/Decoder.h"

#include <utility>

namespace opsmith::spirv::detail {
namespace {

/// A walker's source of so many words, which takes only the operands of an
/// `OperandForm`. The walk then depends on no value but the key and its set.
struct FormSource {
  const Tables &T;
  unsigned Left;
  /// Without one, the walk stops at the key.
  std::optional<uint32_t> Key{};
  uint32_t Set = 0;
  unsigned LeadingIds = 0;
  bool SawKey = false;
  bool SawInteger = false;
  bool SawLaterId = false;

  bool more() const { return Left > 0; }
  bool id(const OperandRow & /*Operand*/, uint32_t &Value) {
    --Left;
    Value = Set;
    SawLaterId = SawKey;
    return !SawInteger &&
           (SawKey || ++LeadingIds <= OperandForm::MostLeadingIds);
  }
  bool word(const OperandRow &Operand, uint32_t /*Set*/, uint32_t &Value) {
    --Left;
    if (T.Kinds[Operand.Kind].Is == Category::Integer) {
      SawInteger = true;
      return !SawLaterId;
    }
    if (SawKey || SawInteger)
      return false;
    SawKey = true;
    Value = Key.value_or(0);
    return Key.has_value();
  }
  static bool string(const OperandRow & /*Operand*/) { return false; }
  static bool number(const OperandRow & /*Operand*/, IdFact /*Type*/) {
    return false;
  }
  bool rest(bool /*AreIds*/) const { return Left == 0; }
  static void enumerant(const KindRow & /*Kind*/,
                        const EnumerantRow & /*Row*/) {}
  static bool fail(const char * /*Rule*/, std::string_view /*Message*/,
                   bool /*IsTaken*/) {
    return false;
  }

  OperandForm walk(const Context &Facts, const InstructionRow &Row) {
    Walker<FormSource> Operands(T, Facts, *this, Row, 0);
    if (!Operands.walk() || !Operands.operation())
      return {};
    if (!SawKey)
      return {OperandForm::Integers, LeadingIds};
    return {SawLaterId ? OperandForm::KeyAndIds : OperandForm::KeyAndIntegers,
            LeadingIds};
  }
};

} // namespace

/// All of an entry that follows from the instruction's first word. If its form
/// hangs on a key, \p KeyAt becomes the count of the words before that.
static Entry shapeOf(const Tables &T, uint32_t First, uint32_t &KeyAt) {
  Entry E;
  E.Opcode = static_cast<uint16_t>(First);
  E.Size = static_cast<uint16_t>(First >> 16);
  E.Row = T.FindInstruction(0, E.Opcode);
  E.Leading = 1;
  KeyAt = 0;
  if (E.Row < 0)
    return E;
  const InstructionRow &Row = T.Instructions[E.Row];
  E.Flags = Row.Flags;
  E.Role = Row.Role;
  if (leadingWords(Row) > E.Size)
    return E;
  E.Leading = leadingWords(Row);
  FormSource Source{T, static_cast<unsigned>(E.Size - E.Leading)};
  E.Form = Source.walk(Context(0), Row);
  // With no set, the walk of an extended instruction stops just before its key.
  if (Source.SawKey || (Row.Role == Hook::Extended && Source.more()))
    KeyAt = E.Leading + Source.LeadingIds;
  return E;
}

Entry entryAt(const Index &M, size_t Offset) {
  uint32_t KeyAt = 0;
  Entry E = shapeOf(M.tables(), M.All[Offset], KeyAt);
  E.Offset = static_cast<uint32_t>(Offset);
  return E;
}

const Entry &FormFinder::find(Slot &Own, size_t At, Ref Self) {
  const uint32_t First = M.All[At];
  bool IsNew = std::exchange(Own.First, First) != First;
  if (IsNew)
    Own.Shape = shapeOf(M.tables(), First, Own.KeyAt);
  if (Own.KeyAt) {
    const uint32_t Key = M.All[At + Own.KeyAt];
    const uint32_t Set =
        Own.Shape.Role == Hook::Extended ? M.All[At + Own.KeyAt - 1] : 0;
    const uint32_t Hash = ((First * Scatter + Set) * Scatter + Key) * Scatter;
    const uint32_t Home = Hash >> 24;
    KeyedSlot &Keyed = ByKey[Home ^ isOthers(ByKey[Home].Hash, Hash)];
    IsNew = Keyed.First != First || Keyed.Key != Key || Keyed.Set != Set;
    if (IsNew) {
      const unsigned Left = Own.Shape.Size - Own.Shape.Leading;
      Keyed = {First, Key, Set, Hash,
               FormSource{M.tables(), Left, Key, Set}.walk(
                   M.Facts, M.tables().Instructions[Own.Shape.Row])};
    }
    Own.Shape.Form = Keyed.Form;
  }
  if (IsNew || Own.Shape.Form.rest() == OperandForm::Unknown)
    M.Samples.push_back(Self);
  return Own.Shape;
}

} // namespace opsmith::spirv::detail
