//===- ControlFlow.cpp - A module's blocks, and the branches between them -===//

#include "spirv/analysis/ControlFlow.h"

#include "spirv/binary/Decoder.h"

namespace opsmith::spirv::detail {

static SmallVector<Ref> labelsInFunctions(const Index &M,
                                          const Listing &Listed) {
  SmallVector<Ref> Found;
  Found.reserve(Listed.withRole(Hook::Label).size());
  for (Ref Label : Listed.withRole(Hook::Label))
    if (M.Entries[Label].Function)
      Found.push_back(Label);
  return Found;
}

ControlFlow::ControlFlow(const Index &M, const Listing &Listed)
    : M(M), Labels(labelsInFunctions(M, Listed), Listed.end()),
      Blocks(findBlocks(Listed)), Successors(findSuccessors()),
      Predecessors(Successors.reversed()), Headers(findHeaders()),
      Tree(Successors, Predecessors) {}

Span<Ref> ControlFlow::labelsOf(Ref Function) const {
  const uint32_t Before = Labels.before(Function);
  const Block *From = Blocks.begin() + 1 + Before;
  // Most functions are short, and a few have most of the blocks.
  size_t Reach = 1;
  while (Reach < size_t(Blocks.end() - From) &&
         From[Reach].Function == Function)
    Reach *= 2;
  const Block *To = std::partition_point(
      From, From + std::min<size_t>(Reach, Blocks.end() - From),
      [&](const Block &Own) { return Own.Function == Function; });
  return {Labels.members().begin() + Before, static_cast<size_t>(To - From)};
}

/// The block that \p Id names, as an operand in the block \p From.
uint32_t ControlFlow::target(Span<Block> All, uint32_t From,
                             uint32_t Id) const {
  const uint32_t To = node(M.Definitions.get(Id));
  return All[To].Function == All[From].Function ? To : 0;
}

SmallVector<ControlFlow::Block>
ControlFlow::findBlocks(const Listing &Listed) const {
  SmallVector<Block> Found(1);
  Found.reserve(Labels.members().size() + 1);
  for (Ref Label : Labels.members())
    Found.push_back({Label, M.Entries[Label].Function});
  for (Hook Role : {Hook::Branch, Hook::Switch})
    for (Ref Inst : Listed.withRole(Role))
      Found[node(M.Entries[Inst].Block)].Branch = Inst;
  for (Ref Inst : Listed.withRole(Hook::Merge)) {
    const uint32_t Header = node(M.Entries[Inst].Block);
    Block &Own = Found[Header];
    Own.MergeInst = Inst;
    Own.IsLoopHeader = M.row(Inst)->Operands.Count > 2;
    Own.Merge = target(Found, Header, M.operand(Inst, 0));
    Own.Continue =
        Own.IsLoopHeader ? target(Found, Header, M.operand(Inst, 1)) : 0;
  }
  Found[0] = {};
  return Found;
}

Graph ControlFlow::findSuccessors() const {
  Edges Pairs;
  Pairs.reserve(size_t{2} * size());
  SmallVector<uint32_t> LastFrom(size());
  for (uint32_t From = 1; From < size(); ++From) {
    if (Blocks[From].Function != Blocks[From - 1].Function)
      Pairs.push_back({0, From});
    if (const Ref Branch = Blocks[From].Branch)
      forEachId(M, Branch, [&](uint32_t Id, size_t /*At*/) {
        const uint32_t To = target(Blocks, From, Id);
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
