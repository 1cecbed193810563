//===- GlobalOrder.cpp - The order of annotations and of globals ----------===//
//
// An id may be reserved, used and only then defined, so the order of the calls
// need not be one that SPIR-V allows. An order that it allows is kept.
//
//===----------------------------------------------------------------------===//

#include "spirv/binary/Decoder.h"
#include "spirv/build/Layout.h"
#include "spirv/verify/Wants.h"

namespace opsmith::spirv::detail {
namespace {

class GlobalSorter {
public:
  GlobalSorter(const Index &M, const std::vector<Ref> &Globals) : M(M) {
    for (Ref Inst : Globals) {
      States.emplace(Inst, State::Waiting);
      if (isForwardPointer(Inst))
        Announcements.emplace(M.definition(Inst, 0), Inst);
    }
    for (Ref Inst : Globals)
      walk(Inst);
  }

  GlobalOrder take() { return std::move(Order); }

private:
  enum class State : uint8_t { Waiting, Open, Early, Late };

  /// It is the one global that has no result, and just a type and its class.
  bool isForwardPointer(Ref Inst) const {
    const InstructionRow *Row = M.row(Inst);
    return Row && Row->Home == Section::Globals && !(Row->Flags & HasResult) &&
           Row->Operands.Count == 2;
  }

  bool isExtended(Ref Inst) const {
    return M.Entries[Inst].Role == Hook::Extended;
  }

  /// What must come before \p Inst.
  std::vector<Ref> prerequisitesOf(Ref Inst) const {
    std::vector<Ref> Found = {M.Definitions.get(M.typeId(Inst))};
    if (isForwardPointer(Inst) ||
        (isExtended(Inst) && M.row(Inst) != PlainExtended))
      return Found;
    const bool IsType = M.Entries[Inst].Flags & DeclaresType;
    // The semantic sets of debug information refer forward among themselves.
    const bool IsDebug = isExtended(Inst) && !M.isNonSemantic(Inst);
    forEachId(M, Inst, [&](uint32_t Id, size_t /*At*/) {
      const Ref Used = M.Definitions.get(Id);
      const auto Announced = Announcements.find(Used);
      if (IsType && Announced != Announcements.end())
        Found.push_back(Announced->second);
      else if (!IsDebug || !isExtended(Used))
        Found.push_back(Used);
    });
    return Found;
  }

  bool isLate(Ref Inst) const {
    if (!isExtended(Inst) || !M.isNonSemantic(Inst))
      return false;
    const std::vector<Ref> Before = prerequisitesOf(Inst);
    return std::any_of(Before.begin(), Before.end(), [&](Ref Used) {
      const auto Own = States.find(Used);
      if (Own != States.end())
        return Own->second == State::Late;
      return M.row(Used) && M.row(Used)->Home == Section::Anywhere;
    });
  }

  void walk(Ref Start) {
    // An instruction is met twice: before its prerequisites, and after them.
    for (std::vector<std::pair<Ref, bool>> Work = {{Start, false}};
         !Work.empty();) {
      const auto [Inst, IsReady] = Work.back();
      Work.pop_back();
      const auto Own = States.find(Inst);
      if (IsReady) {
        const bool IsLate = isLate(Inst);
        Own->second = IsLate ? State::Late : State::Early;
        (IsLate ? Order.Late : Order.Early).push_back(Inst);
      } else if (Own != States.end() && Own->second == State::Waiting) {
        Own->second = State::Open;
        Work.emplace_back(Inst, true);
        const std::vector<Ref> Before = prerequisitesOf(Inst);
        for (auto It = Before.rbegin(); It != Before.rend(); ++It)
          Work.emplace_back(*It, false);
      }
    }
  }

  const Index &M;
  const InstructionRow *PlainExtended = rowFor(M.tables(), Hook::Extended);
  std::unordered_map<Ref, State> States;
  /// For a pointer type, its OpTypeForwardPointer.
  std::unordered_map<Ref, Ref> Announcements;
  GlobalOrder Order;
};

} // namespace

GlobalOrder orderGlobals(const Index &M, const std::vector<Ref> &Globals) {
  return GlobalSorter(M, Globals).take();
}

std::vector<Ref> orderAnnotations(const Index &M,
                                  std::vector<Ref> Annotations) {
  auto IsGroup = [&](Ref Inst) {
    const InstructionRow *Row = M.row(Inst);
    return Row && Row->Home == Section::Annotations && (Row->Flags & HasResult);
  };
  auto RankOf = [&](Ref Inst) {
    if (IsGroup(Inst))
      return 1;
    const bool Applies = M.Entries[Inst].Role != Hook::Decorate &&
                         M.Entries[Inst].Role != Hook::DecorateString &&
                         IsGroup(M.definition(Inst, 0));
    return Applies ? 2 : 0;
  };
  if (std::any_of(Annotations.begin(), Annotations.end(), IsGroup))
    std::sort(Annotations.begin(), Annotations.end(), [&](Ref L, Ref R) {
      return std::pair(RankOf(L), L) < std::pair(RankOf(R), R);
    });
  return Annotations;
}

} // namespace opsmith::spirv::detail
