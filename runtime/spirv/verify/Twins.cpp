//===- Twins.cpp - Instructions that the rules cannot tell apart ----------===//

#include "spirv/verify/Twins.h"

#include "opsmith/detail/Interpreter.h"
#include "spirv/binary/Decoder.h"

namespace opsmith::spirv::detail {

static constexpr unsigned TypeBits = 20;
static constexpr uint32_t IsLocal = 1U << 31;

/// What twins share of the operand \p Used: for a local value its row and its
/// type, if they fit, and for anything else itself.
static uint32_t sharedOf(const Index &M, Ref Used) {
  const Entry &E = M.Entries[Used];
  const bool Fits = E.Type >> TypeBits == 0 && E.Row < 1 << (31 - TypeBits);
  return E.Function && E.Function != Used && Fits
             ? IsLocal | static_cast<uint32_t>(E.Row) << TypeBits | E.Type
             : Used;
}

namespace {

/// Finds out whether rules depend on which of its twins an instruction is. A
/// number that equals one of its ids by chance is taken for the id, which is
/// only cautious.
class TwinWatcher final : public rule::Watcher {
public:
  TwinWatcher(const Index &M, Ref Self) : M(M), Self(Self) {
    const Entry &E = M.Entries[Self];
    Index::everyIdAt(E, [&](size_t At) {
      IdPositions |= 1U << (At - E.Offset - E.Leading);
      if (const Ref Used = M.Definitions.get(M.All[At]);
          sharedOf(M, Used) & IsLocal)
        Locals.push_back(Used);
      return true;
    });
  }

  void asks(const char *Member, Span<rule::Cell> Args) override {
    if (std::any_of(Args.begin(), Args.end(),
                    [&](auto Arg) { return varies(Arg); }))
      IsGeneral &= isShared(Member, Args);
  }
  void identifies(rule::Cell Value) override { IsGeneral &= !varies(Value); }
  void reports() override { IsGeneral = false; }

  bool IsGeneral = true;

private:
  bool isOperand(rule::Cell Value) const {
    return std::find(Locals.begin(), Locals.end(), Value) != Locals.end();
  }
  bool varies(rule::Cell Value) const {
    return Value == Self || isOperand(Value);
  }

  /// Whether all twins give one answer, or answers that are alike.
  bool isShared(std::string_view Member, Span<rule::Cell> Args) const {
    if (Member == "opcode" || Member == "type")
      return true;
    if (Member == "operationOf" && M.Entries[Args[0]].Role != Hook::Extended)
      return true;
    if (Args[0] != Self || isOperand(Self))
      return false;
    if (Member != "word" && Member != "ref")
      return Member == "size" || Member == "operationOf";
    return uint64_t(Args[1]) >= M.operandCount(Self) ||
           ((IdPositions >> Args[1] & 1) != 0) == (Member == "ref");
  }

  const Index &M;
  Ref Self;
  std::vector<Ref> Locals;
  uint32_t IdPositions = 0;
};

} // namespace

bool Twins::prove(Ref Inst) const {
  TwinWatcher Seen(M, Inst);
  const InstructionRow *Core = M.row(Inst);
  const InstructionRow *Own = forEachId(M, Inst, [](uint32_t, size_t) {});
  M.Code->detail().Watch(Q, Out, Inst, *Core, Seen);
  if (Own != Core)
    M.Code->detail().Watch(Q, Out, Inst, *Own, Seen);
  return Seen.IsGeneral;
}

Ref Twins::firstUnproven(Ref Inst) {
  constexpr uint32_t Often = 12;
  static constexpr Likeness Factors = {0x9E3779B1, 0x85EBCA77, 0xC2B2AE3D,
                                       0x27D4EB2F, 0x165667B1, 0xD3A2646D,
                                       0xFD7046C5, 0xB55A4F09};
  for (const Ref End = M.Entries.size(); Inst < End; ++Inst) {
    const Entry &E = M.Entries[Inst];
    const size_t First = E.Offset + E.Leading;
    const unsigned Count = E.Size - E.Leading;
    if (Count > MostOperands || E.Form.rest() == OperandForm::Unknown)
      break;
    Likeness Own{M.All[E.Offset], E.Type};
    uint32_t Hash = Own[0] * Factors[0] + Own[1] * Factors[1];
    const unsigned Key = E.Form.leadingIds();
    const bool EndsInIds = E.Form.rest() == OperandForm::KeyAndIds;
    for (unsigned At = 0; At < Count; ++At) {
      uint32_t Word = M.All[First + At];
      if (At < Key || (EndsInIds && At > Key))
        Word = sharedOf(M, M.Definitions.get(Word));
      Own[2 + At] = Word;
      Hash += Word * Factors[2 + At];
    }
    Slot &Known = Slots[(Hash ^ Hash >> 16) * Factors[0] >> (32 - SlotBits)];
    if (std::memcmp(Known.Of.data(), Own.data(), sizeof Own) != 0) {
      if (Known.Count < Often)
        Known = {Own, 1, false};
      break;
    }
    if (!Known.IsProven && ++Known.Count == Often)
      Known.IsProven = prove(Inst);
    if (!Known.IsProven)
      break;
  }
  return Inst;
}

} // namespace opsmith::spirv::detail
