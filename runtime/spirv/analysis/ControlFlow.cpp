//===- ControlFlow.cpp - A module's blocks, and the branches between them -===//

#include "spirv/analysis/ControlFlow.h"

#include "spirv/binary/Decoder.h"

namespace opsmith::spirv::detail {

ControlFlow::ControlFlow(const Index &M, const Listing &Listed)
    : M(M), NodeOf(Listed.end()), Blocks(findBlocks(Listed)),
      Successors(findSuccessors()), Predecessors(Successors.reversed()),
      Headers(findHeaders()), Tree(Successors, Predecessors) {}

/// The block that the word \p At of \p Inst names.
uint32_t ControlFlow::target(Ref Inst, unsigned At) const {
  const Ref Label = M.definition(Inst, At);
  return M.Entries[Label].Function == M.Entries[Inst].Function ? node(Label)
                                                               : 0;
}

SmallVector<ControlFlow::Block> ControlFlow::findBlocks(const Listing &Listed) {
  SmallVector<Block> Found(1);
  Found.reserve(Listed.withRole(Hook::Label).size() + 1);
  NodeOf.reserve();
  for (Ref Label : Listed.withRole(Hook::Label)) {
    if (!M.Entries[Label].Function)
      continue;
    NodeOf.set(Label, static_cast<uint32_t>(Found.size()));
    Found.push_back({Label});
  }
  for (Hook Role : {Hook::Branch, Hook::Switch})
    for (Ref Inst : Listed.withRole(Role))
      Found[node(M.Entries[Inst].Block)].Branch = Inst;
  for (Ref Inst : Listed.withRole(Hook::Merge)) {
    Block &Own = Found[node(M.Entries[Inst].Block)];
    Own.MergeInst = Inst;
    Own.IsLoopHeader = M.row(Inst)->Operands.Count > 2;
    Own.Merge = target(Inst, 0);
    Own.Continue = Own.IsLoopHeader ? target(Inst, 1) : 0;
  }
  Found[0] = {};
  return Found;
}

Graph ControlFlow::findSuccessors() const {
  Edges Pairs;
  Pairs.reserve(size_t{2} * size());
  SmallVector<uint32_t> LastFrom(size());
  for (uint32_t From = 1; From < size(); ++From) {
    const Ref Function = M.Entries[Blocks[From].Label].Function;
    if (Function != M.Entries[Blocks[From - 1].Label].Function)
      Pairs.push_back({0, From});
    const Ref Branch = Blocks[From].Branch;
    if (!Branch)
      continue;
    const size_t First = M.Entries[Branch].offset() + M.Entries[Branch].Leading;
    forEachId(M, Branch, [&](uint32_t /*Id*/, size_t At) {
      const uint32_t To = target(Branch, static_cast<unsigned>(At - First));
      if (To && std::exchange(LastFrom[To], From) != From)
        Pairs.push_back({From, To});
    });
  }
  return {size(), Pairs};
}

Graph ControlFlow::findHeaders() const {
  Edges Pairs;
  for (uint32_t Header = 1; Header < size(); ++Header) {
    const Block &Own = Blocks[Header];
    if (Own.Merge)
      Pairs.push_back({Own.Merge, Header});
    if (Own.Continue && Own.Continue != Own.Merge)
      Pairs.push_back({Own.Continue, Header});
  }
  return {size(), Pairs};
}

SmallVector<uint32_t> ControlFlow::nestingDepths() const {
  SmallVector<uint32_t> Depths(size());
  for (uint32_t Node : Tree.preorder()) {
    const uint32_t Above = Tree.parent(Node);
    if (!Above)
      continue;
    Depths[Node] = Depths[Above] + (Blocks[Above].MergeInst ? 1 : 0);
    for (uint32_t Header : Headers[Node]) {
      if (Blocks[Header].Continue == Node) {
        Depths[Node] = Depths[Header == Node ? Above : Header] + 1;
        break;
      }
      Depths[Node] = Depths[Header];
    }
  }
  return Depths;
}

} // namespace opsmith::spirv::detail
