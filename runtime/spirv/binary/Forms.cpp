//===- Forms.cpp - The forms of instructions, each worked out once --------===//

#include "spirv/binary/Forms.h"

#include "spirv/binary/Decoder.h"

#include <utility>

namespace opsmith::spirv::detail {
namespace {

/// A walker's source of the words of \p E, which takes only the operands of an
/// `OperandForm`. The walk then depends on no value but the key and its set.
struct FormSource {
  const Tables &T;
  Entry &E;
  /// Without one, the walk stops at the key. That of a number is its type.
  std::optional<uint32_t> Key{};
  uint32_t Set = 0;
  unsigned Taken = 0;
  /// How many words of the instruction come before these; or 0.
  /// @{
  uint16_t KeyAt = 0;
  uint16_t StringAt = 0;
  /// @}
  bool SawInteger = false;
  bool SawLaterId = false;
  bool SawLongLiteral = false;

  bool more() const { return Taken < E.Count; }
  bool id(const OperandRow & /*Operand*/, uint32_t &Value) {
    ++Taken;
    Value = Set;
    SawLaterId = KeyAt != 0;
    E.LeadingIds += SawLaterId ? 0 : 1;
    return !SawInteger;
  }
  bool word(const OperandRow &Operand, uint32_t /*Set*/, uint32_t &Value) {
    const auto At = static_cast<uint16_t>(E.Leading + Taken++);
    if (T.Kinds[Operand.Kind].Is == Category::Integer) {
      SawInteger = true;
      return !SawLaterId;
    }
    if (KeyAt)
      return false;
    KeyAt = At;
    Value = Key.value_or(0);
    return Key.has_value();
  }
  /// The form holds of an instruction whose string ends in its last word.
  bool string(const OperandRow & /*Operand*/) {
    if (KeyAt)
      return false;
    StringAt = static_cast<uint16_t>(E.Leading + std::exchange(Taken, E.Count));
    return SawLongLiteral = true;
  }
  bool number(const OperandRow & /*Operand*/, IdFact Type) {
    SawLongLiteral = Taken == 0 && Type.words() == E.Count;
    Taken = E.Count;
    return SawLongLiteral;
  }
  bool rest(bool /*AreIds*/) const { return !more(); }
  static void enumerant(const KindRow & /*Kind*/,
                        const EnumerantRow & /*Row*/) {}
  static bool fail(const char * /*Rule*/, std::string_view /*Message*/,
                   bool /*IsTaken*/) {
    return false;
  }

  void walk(const Context &Facts) {
    E.LeadingIds = 0;
    Walker<FormSource> Operands(T, Facts, *this, T.Instructions[E.Row],
                                Key.value_or(0));
    if (!Operands.walk() || !Operands.operation())
      E.Form = OperandForm::Unknown;
    else if (SawLongLiteral)
      E.Form = OperandForm::LongLiteral;
    else if (!KeyAt)
      E.Form = OperandForm::Integers;
    else
      E.Form =
          SawLaterId ? OperandForm::KeyAndIds : OperandForm::KeyAndIntegers;
  }
};

} // namespace

/// All that follows from an instruction's \p First word.
static FormFinder::Slot shapeOf(const Index &M, uint32_t First) {
  const Tables &T = M.tables();
  FormFinder::Slot Found;
  Entry &E = Found.Shape;
  const uint32_t Size = First >> 16;
  E.Opcode = static_cast<uint16_t>(First);
  E.Row = static_cast<int16_t>(T.FindInstruction(0, E.Opcode));
  E.Leading = 1;
  E.Count = static_cast<uint16_t>(Size - 1);
  if (E.Row < 0)
    return Found;
  const InstructionRow &Row = T.Instructions[E.Row];
  E.Flags = Row.Flags;
  E.Role = Row.Role;
  if (leadingWords(Row) > Size)
    return Found;
  E.Leading = leadingWords(Row);
  E.Count = static_cast<uint16_t>(Size - E.Leading);
  const Span<OperandRow> Operands = T.Operands[Row.Operands];
  if (E.Leading == 3 && Operands.size() == 1 &&
      T.Kinds[Operands[0].Kind].Is == Category::TypedNumber) {
    Found.KeyAt = 1;
  } else if (Row.Role == Hook::Extended) {
    Found.KeyAt = E.Count > 1 ? E.Leading + 1 : 0;
  } else {
    FormSource Source{T, E};
    Source.walk(M.Facts);
    Found.KeyAt = Source.KeyAt;
    Found.StringAt = E.Form == OperandForm::Unknown ? 0 : Source.StringAt;
  }
  return Found;
}

Entry entryAt(const Index &M, size_t Offset) {
  const FormFinder::Slot Found = shapeOf(M, M.All[Offset]);
  Entry E = Found.Shape;
  E.First = static_cast<uint32_t>(Offset + E.Leading);
  if (Found.StringAt)
    E.Form = OperandForm::Unknown;
  return E;
}

bool FormFinder::applyKey(Slot &Own, size_t At) {
  Entry &E = Own.Shape;
  const uint32_t First = M.All[At];
  const uint32_t Key = M.All[At + Own.KeyAt];
  const uint32_t Set = E.Role == Hook::Extended ? M.All[At + Own.KeyAt - 1] : 0;
  const uint32_t Hash = ((First * Scatter + Set) * Scatter + Key) * Scatter | 1;
  const uint32_t Place = Hash >> 24 ^ isOthers(KeyHashes[Hash >> 24], Hash);
  KeyedSlot &Keyed = ByKey[Place];
  if (std::exchange(KeyHashes[Place], Hash) == Hash && Keyed.First == First &&
      Keyed.Key == Key && Keyed.Set == Set) {
    E.Form = Keyed.Form;
    E.LeadingIds = Keyed.LeadingIds;
    return false;
  }
  FormSource{M.tables(), E, Key, Set}.walk(M.Facts);
  Keyed = {First, Key, Set, E.LeadingIds, E.Form};
  return true;
}

static bool endsInLastWord(Words String) {
  size_t At = 0;
  while (At < String.Size && !hasNul(String[At]))
    ++At;
  return At + 1 == String.Size;
}

const Entry &FormFinder::find(uint32_t Place, size_t At, Ref Self) {
  const uint32_t First = M.All[At];
  Slot &Own = Slots[Place].Held;
  bool IsNew = std::exchange(FirstWords[Place], First) != First;
  if (IsNew)
    new (&Own) Slot(shapeOf(M, First));
  Entry &E = Own.Shape;
  if (Own.KeyAt)
    IsNew = applyKey(Own, At);
  else if (Own.StringAt)
    E.Form =
        endsInLastWord(M.All.slice(At + Own.StringAt, E.size() - Own.StringAt))
            ? OperandForm::LongLiteral
            : OperandForm::Unknown;
  const bool IsUnknown = E.Form == OperandForm::Unknown;
  if (IsNew || IsUnknown)
    M.Samples.push_back(Self);
  Own.LastKey = M.All[At + Own.KeyAt];
  Own.IsSettled = !IsUnknown && !Own.StringAt && E.Role != Hook::Extended;
  return E;
}

} // namespace opsmith::spirv::detail
