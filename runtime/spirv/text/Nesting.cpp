//===- Nesting.cpp - The order and depth of blocks, in a listing ----------===//

#include "spirv/text/Nesting.h"

#include "spirv/binary/Decoder.h"

#include <unordered_map>
#include <utility>

namespace opsmith::spirv::detail {
namespace {

/// A block that another names, and how much deeper than that it stands.
struct NestedEdge {
  size_t To;
  uint32_t Deeper;
};

class Nester {
public:
  Nester(const Index &M, Ref First);
  std::vector<NestedBlock> order();

private:
  std::vector<NestedEdge> edgesOf(const NestedBlock &Block) const;

  const Index &M;
  std::vector<NestedBlock> Blocks;
  std::unordered_map<uint32_t, size_t> Labels;
};

} // namespace

Nester::Nester(const Index &M, Ref First) : M(M) {
  for (Ref Inst = First;
       Inst < M.Entries.size() && M.Entries[Inst].Role != Hook::FunctionEnd;
       ++Inst) {
    if (M.Entries[Inst].Role == Hook::Label) {
      Labels[M.resultId(Inst)] = Blocks.size();
      Blocks.push_back({Inst, Inst});
    }
    ++Blocks.back().End;
  }
}

/// In the opposite order to that of a listing.
std::vector<NestedEdge> Nester::edgesOf(const NestedBlock &Block) const {
  std::vector<NestedEdge> Edges;
  auto Collect = [&](Ref Inst, uint32_t Deeper, uint32_t Step) {
    forEachId(M, Inst, [&](uint32_t Id, size_t /*At*/) {
      if (auto Found = Labels.find(Id); Found != Labels.end())
        Edges.push_back({Found->second, std::exchange(Deeper, Deeper + Step)});
    });
  };
  const Ref Last = Block.End - 1;
  if (Last > Block.First && M.Entries[Last - 1].Role == Hook::Merge)
    Collect(Last - 1, 0, 1);
  const size_t Declared = Edges.size();
  if (const Hook Role = M.Entries[Last].Role;
      Role == Hook::Branch || Role == Hook::Switch) {
    const bool IsJump = Role == Hook::Branch && M.Entries[Last].size() == 2;
    Collect(Last, IsJump && !Declared ? 0 : 2, 0);
  }
  std::reverse(Edges.begin() + Declared, Edges.end());
  return Edges;
}

std::vector<NestedBlock> Nester::order() {
  enum class State : uint8_t { Unseen, Placed, Entered };
  std::vector<State> States(Blocks.size());
  std::vector<NestedBlock> Order;
  // Each open block, with the edges that are left, the next one last.
  std::vector<std::pair<size_t, std::vector<NestedEdge>>> Open;
  auto Enter = [&](size_t Block) {
    States[Block] = State::Entered;
    std::vector<NestedEdge> Edges = edgesOf(Blocks[Block]);
    for (const NestedEdge &Edge : Edges) {
      if (States[Edge.To] != State::Unseen)
        continue;
      States[Edge.To] = State::Placed;
      Blocks[Edge.To].Depth = Blocks[Block].Depth + Edge.Deeper;
    }
    std::reverse(Edges.begin(), Edges.end());
    Open.emplace_back(Block, std::move(Edges));
  };
  for (Enter(0); !Open.empty();) {
    auto &[Block, Left] = Open.back();
    if (Left.empty()) {
      Order.push_back(Blocks[Block]);
      Open.pop_back();
      continue;
    }
    const size_t Next = Left.back().To;
    Left.pop_back();
    if (States[Next] != State::Entered)
      Enter(Next);
  }
  std::reverse(Order.begin(), Order.end());
  for (size_t Block = 0; Block < Blocks.size(); ++Block)
    if (States[Block] == State::Unseen)
      Order.push_back(Blocks[Block]);
  return Order;
}

std::vector<NestedBlock> nestBlocks(const Index &M, Ref First) {
  return Nester(M, First).order();
}

} // namespace opsmith::spirv::detail
