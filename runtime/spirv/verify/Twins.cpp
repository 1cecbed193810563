//===- Twins.cpp - Instructions that the rules cannot tell apart ----------===//

#include "spirv/verify/Twins.h"

#include "opsmith/detail/Interpreter.h"
#include "spirv/binary/Decoder.h"

namespace opsmith::spirv::detail {

static constexpr unsigned TypeBits = 20;
static constexpr uint32_t IsLocal = 1U << 31;

/// What twins share of the operand \p Used: for a local value its row and its
/// type, if they fit, and for anything else itself.
static uint32_t sharedOf(const Entry &E, Ref Used) {
  const bool Fits = E.Type >> TypeBits == 0 && E.Row < 1 << (31 - TypeBits);
  return E.Function && E.Function != Used && Fits
             ? IsLocal | static_cast<uint32_t>(E.Row) << TypeBits | E.Type
             : Used;
}

static uint32_t sharedOf(const Index &M, Ref Used) {
  return sharedOf(M.Entries[Used], Used);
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
      IdPositions |= 1U << (At - E.First);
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

bool Twins::isProven(Slot &Known, const Likeness &Own, Ref Inst) const {
  constexpr uint32_t Often = 12;
  const unsigned Size = 2 + M.operandCount(Inst);
  if (Known.Count == 0 ||
      !std::equal(Own.begin(), Own.begin() + Size, Known.Of.begin())) {
    if (Known.Count < Often) {
      std::copy_n(Own.begin(), Size, Known.Of.begin());
      Known.Count = 1;
    }
    return false;
  }
  return ++Known.Count == Often && (Known.IsProven = prove(Inst));
}

void Twins::listUnproven(ScratchList &Found) const {
  constexpr uint32_t Scatter = 0x9E3779B1;
  const Words All = M.All;
  std::vector<Slot> Slots(size_t{1} << SlotBits);
  // By id, what twins share of it; 0 until it is defined. The last element
  // stands for all higher ids.
  const size_t LastId = std::min<size_t>(All[3], All.Size);
  std::vector<uint32_t> Shared(LastId + 1);
  Likeness Own{};
  const Entry *E = M.Entries.begin() + 1;
  for (Ref Inst = 1, End = M.Entries.size(); Inst < End; ++Inst, ++E) {
    const size_t First = E->First;
    const size_t Count = E->Count;
    if (E->Leading > 1 && All[First - 1] < LastId)
      Shared[All[First - 1]] = sharedOf(*E, Inst);
    if (Count > MostOperands || E->Form == OperandForm::Unknown) {
      Found.push_back(Inst);
      continue;
    }
    Own[0] = All[E->offset()];
    Own[1] = E->Type;
    uint32_t Hash = Own[0] * Scatter + Own[1];
    const size_t Key = E->LeadingIds;
    const bool EndsInIds = E->Form == OperandForm::KeyAndIds;
    for (size_t At = 0; At < Count; ++At) {
      uint32_t Word = All[First + At];
      if (At < Key || (EndsInIds && At > Key)) {
        const uint32_t Id = Word;
        if (!(Word = Shared[std::min<size_t>(Id, LastId)]))
          Word = sharedOf(M, M.Definitions.get(Id));
      }
      Hash = Hash * Scatter + (Own[2 + At] = Word);
    }
    Slot &Known = Slots[(Hash ^ Hash >> 16) * Scatter >> (32 - SlotBits)];
    if (Known.IsProven) {
      uint32_t Differences = (Known.Of[0] ^ Own[0]) | (Known.Of[1] ^ Own[1]);
      for (size_t At = 0; At < Count; ++At)
        Differences |= Known.Of[2 + At] ^ Own[2 + At];
      if (!Differences)
        continue;
    } else if (isProven(Known, Own, Inst)) {
      continue;
    }
    Found.push_back(Inst);
  }
}

} // namespace opsmith::spirv::detail
