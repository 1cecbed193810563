//===- BlockOrder.cpp - The order of a function's blocks ------------------===//
//
// A reachable block is written only after a reachable predecessor, so every
// block on some path to it, and with them its dominators, comes first.
//
//===----------------------------------------------------------------------===//

#include "spirv/build/Layout.h"

#include <utility>

namespace opsmith::spirv::detail {
namespace {

class BlockOrder {
public:
  explicit BlockOrder(const std::vector<BlockEdges> &Blocks)
      : Blocks(Blocks), States(Blocks.size()) {}

  std::vector<uint32_t> from(uint32_t Entry) {
    markReachable(Entry);
    States[Entry].IsEntered = true;
    walk(Entry);
    for (uint32_t Block = 0; Block < Blocks.size(); ++Block)
      walk(Block);
    return std::move(Order);
  }

private:
  struct State {
    bool IsReachable = false;
    bool IsEntered = false; ///< From a reachable block that is out.
    bool IsOut = false;
    uint32_t Holds = 0;
  };
  struct Step {
    uint32_t Block;
    bool Releases;
  };

  void markReachable(uint32_t Entry) {
    for (std::vector<uint32_t> Work = {Entry}; !Work.empty();) {
      const uint32_t Block = Work.back();
      Work.pop_back();
      if (!std::exchange(States[Block].IsReachable, true))
        Work.insert(Work.end(), Blocks[Block].Successors.begin(),
                    Blocks[Block].Successors.end());
    }
  }

  void walk(uint32_t Start) {
    for (std::vector<Step> Work = {{Start, false}}; !Work.empty();) {
      const auto [Block, Releases] = Work.back();
      Work.pop_back();
      State &Own = States[Block];
      Own.Holds -= Releases ? 1 : 0;
      if (Own.IsOut || Own.Holds || (Own.IsReachable && !Own.IsEntered))
        continue;
      Own.IsOut = true;
      Order.push_back(Block);
      for (uint32_t Held : Blocks[Block].Held) {
        ++States[Held].Holds;
        Work.push_back({Held, true});
      }
      const std::vector<uint32_t> &Next = Blocks[Block].Successors;
      for (auto It = Next.rbegin(); It != Next.rend(); ++It) {
        States[*It].IsEntered |= Own.IsReachable;
        Work.push_back({*It, false});
      }
    }
  }

  const std::vector<BlockEdges> &Blocks;
  std::vector<State> States;
  std::vector<uint32_t> Order;
};

} // namespace

std::vector<uint32_t> orderBlocks(const std::vector<BlockEdges> &Blocks,
                                  uint32_t Entry) {
  return BlockOrder(Blocks).from(Entry);
}

} // namespace opsmith::spirv::detail
