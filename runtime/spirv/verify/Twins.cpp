//===- Twins.cpp - Instructions that the rules cannot tell apart ----------===//

#include "spirv/verify/Twins.h"

#include "opsmith/detail/Interpreter.h"
#include "spirv/binary/Decoder.h"

#include <numeric>

namespace opsmith::spirv::detail {

static constexpr unsigned TypeBits = 20;

/// Whether it is a local value whose row and type fit in 31 bits.
static bool isLocal(const Entry &E) {
  return E.Function && E.Role != Hook::Function &&
         (E.Type >> TypeBits | uint32_t(E.Row) >> (31 - TypeBits)) == 0;
}

bool Twins::suit(const Index &M) {
  constexpr size_t FewestInstructions = 4096;
  return M.Entries.size() >= FewestInstructions && M.All[3] <= M.All.Size;
}

Twins::Twins(const ModuleQuery &Q, Reporter &Out)
    : Q(Q), M(Q.index()), Out(Out), Slots(size_t{1} << SlotBits) {
  uint32_t *First = Shared.extend(M.All[3]);
  std::iota(First, Shared.end(), 0);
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
          isLocal(M.Entries[Used]))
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
  // A proof takes as long as checking about so many.
  constexpr uint32_t Often = 24;
  if (Known.Of != Own) {
    if (Known.Count < Often)
      Known = {Own, 1, false};
    return false;
  }
  return ++Known.Count == Often && (Known.IsProven = prove(Inst));
}

/// With a fixed count of operands, the likeness stays in registers.
template <size_t... At>
inline bool Twins::hasTwin(const Entry &E, Ref Inst,
                           std::index_sequence<At...> /*Operands*/) {
  constexpr uint32_t Scatter = 0x9E3779B1;
  [[maybe_unused]] const Words Given = M.All.slice(E.First, sizeof...(At));
  [[maybe_unused]] const uint32_t Ids = E.Form == OperandForm::KeyAndIds
                                            ? ~(1U << E.LeadingIds)
                                            : (1U << E.LeadingIds) - 1;
  const Likeness Own = {uint32_t{E.Count} << 16 | E.Opcode, E.Type,
                        (Ids >> At & 1 ? Shared[Given[At]] : Given[At])...};
  uint32_t Hash = Own[0] * Scatter + Own[1];
  ((Hash = Hash * Scatter + Own[2 + At]), ...);
  Slot &Known = Slots[(Hash ^ Hash >> 16) * Scatter >> (32 - SlotBits)];
  if (!Known.IsProven)
    return isProven(Known, Likeness(Own), Inst);
  return Known.Of[0] == Own[0] && Known.Of[1] == Own[1] &&
         ((Known.Of[2 + At] == Own[2 + At]) && ...);
}

inline bool Twins::hasTwin(const Entry &E, Ref Inst) {
  switch (E.Form == OperandForm::Unknown ? UINT32_MAX : E.Count) {
  case 0:
    return hasTwin(E, Inst, std::make_index_sequence<0>());
  case 1:
    return hasTwin(E, Inst, std::make_index_sequence<1>());
  case 2:
    return hasTwin(E, Inst, std::make_index_sequence<2>());
  case 3:
    return hasTwin(E, Inst, std::make_index_sequence<3>());
  case 4:
    return hasTwin(E, Inst, std::make_index_sequence<4>());
  case 5:
    return hasTwin(E, Inst, std::make_index_sequence<5>());
  case MostOperands:
    return hasTwin(E, Inst, std::make_index_sequence<MostOperands>());
  default:
    return false;
  }
}

void Twins::listUnproven(ScratchList &Found) {
  const Entry *E = M.Entries.begin() + 1;
  for (Ref Inst = 1, End = M.Entries.size(); Inst < End; ++Inst, ++E) {
    if (!hasTwin(*E, Inst))
      Found.push_back(Inst);
    if (E->Leading > 1 && isLocal(*E))
      Shared[M.All[E->First - 1]] =
          1U << 31 | static_cast<uint32_t>(E->Row) << TypeBits | E->Type;
  }
}

} // namespace opsmith::spirv::detail
