//===- Layout.cpp - Where a builder's instructions go ---------------------===//

#include "spirv/build/Layout.h"

#include "spirv/binary/Decoder.h"

#include <utility>

namespace opsmith::spirv::detail {

static Hook roleOf(const InstructionRow *Row) {
  return Row ? Row->Role : Hook::None;
}

static bool isLocalVariable(const InstructionRow *Row, Words Inst) {
  return roleOf(Row) == Hook::Variable && Inst.Size > 3 &&
         Inst[3] == FunctionStorage;
}

std::string Layout::objection(const InstructionRow *Row, Words Inst) const {
  const Hook Role = roleOf(Row);
  if (!Function && (Role == Hook::Label || Role == Hook::Parameter ||
                    isLocalVariable(Row, Inst)))
    return "it belongs in a function, and none is open";
  if (!Block && (Role == Hook::Branch || Role == Hook::Switch ||
                 Role == Hook::Merge || Role == Hook::Call))
    return "it belongs in a block, and none is open";
  return "";
}

/// For an instruction that is in no section and no function.
bool Layout::followsFunctions(const Index &M, Ref Inst, bool AsRead) const {
  if (AsRead && !(Functions.empty() && Trailing.empty()))
    return true;
  // Once a graph has begun, whatever computes a value is one of its operations.
  return roleOf(M.row(Inst)) == Hook::GraphStart ||
         roleOf(M.row(Inst)) == Hook::Graph ||
         (!Trailing.empty() && M.typeId(Inst) && M.operandCount(Inst));
}

Section Layout::homeOfExtended(const Index &M, Ref Inst) const {
  const InstructionRow *Own = forEachId(M, Inst, [](uint32_t, size_t) {});
  // Only debug information can stand between OpFunction and a label.
  if (!Block && !(Function && Own) && M.isNonSemantic(Inst))
    return Section::Globals;
  return (Own ? Own : M.row(Inst))->Home;
}

std::vector<Ref> &Layout::listFor(const Index &M, Ref Inst, bool AsRead) {
  const InstructionRow *Row = M.row(Inst);
  const Hook Role = roleOf(Row);
  if (Role == Hook::Label)
    return Functions[Function].Labels;
  if (Role == Hook::Function || Role == Hook::Parameter)
    return Functions[Function].Header;
  if (Role == Hook::Variable && !AsRead)
    return isLocalVariable(Row, M.words(Inst)) ? Functions[Function].Variables
                                               : section(Section::Globals);
  Section Home = Row ? Row->Home : Section::Anywhere;
  if (Role == Hook::Extended && !AsRead)
    Home = homeOfExtended(M, Inst);
  if (Home == Section::Anywhere) {
    if (Function)
      return Block ? Blocks[Block] : Functions[Function].Header;
    if (followsFunctions(M, Inst, AsRead))
      return Trailing;
    // An unknown instruction stays with those that it followed.
    Home = AsRead && !Row ? LastSection : Section::Globals;
  }
  LastSection = Home;
  return section(Home);
}

/// Whether \p Inst is a mark such as OpLine, which speaks of what follows it.
static bool isLineMark(const Index &M, Ref Inst) {
  const InstructionRow *Row = M.row(Inst);
  return Row && Row->Home == Section::Anywhere && !(Row->Flags & HasResult);
}

std::vector<Ref> Layout::takeTrailingLines(const Index &M) {
  std::vector<Ref> &Globals = section(Section::Globals);
  auto First = Globals.end();
  while (First != Globals.begin() && isLineMark(M, First[-1]))
    --First;
  std::vector<Ref> Lines(First, Globals.end());
  Globals.erase(First, Globals.end());
  return Lines;
}

void Layout::hoistUndefinedOperands(Index &M, Ref Global) {
  forEachId(M, Global, [&](uint32_t Id, size_t /*At*/) {
    const Ref Used = M.Definitions.get(Id);
    Entry &E = M.Entries[Used];
    if (!E.Block || !M.typeId(Used) || M.operandCount(Used))
      return;
    erase(M, Used);
    E.Block = 0;
    section(Section::Globals).push_back(Used);
  });
}

void Layout::place(Index &M, bool AsRead) {
  const auto Inst = static_cast<Ref>(M.Entries.size() - 1);
  const Hook Role = roleOf(M.row(Inst));
  if (Role == Hook::FunctionEnd) {
    Function = Block = Before = 0;
    return;
  }
  if (Role == Hook::Function) {
    Function = Inst;
    Block = Before = 0;
    std::vector<Ref> &Leading = Functions[Inst].Before;
    Leading = AsRead ? std::exchange(Trailing, {}) : takeTrailingLines(M);
  } else if (Role == Hook::Label) {
    Block = Inst;
    Before = 0;
    Blocks[Inst];
  }
  std::vector<Ref> &List = listFor(M, Inst, AsRead);
  const bool IsInBlock = Block && &List == &Blocks[Block];
  auto At = List.end();
  if (IsInBlock && Before) {
    At = std::find(List.begin(), List.end(), Before);
  } else if (!AsRead && &List == &section(Section::Globals)) {
    hoistUndefinedOperands(M, Inst);
    At = List.end();
  } else if (!AsRead && &List == &section(Section::Sources) &&
             M.resultId(Inst)) {
    // A string goes before the sources, which name it and come in runs.
    while (At != List.begin() && !M.resultId(At[-1]))
      --At;
  }
  List.insert(At, Inst);
  M.Entries[Inst].Function = Function;
  M.Entries[Inst].Block = IsInBlock || Role == Hook::Label ? Block : 0;
}

std::vector<Ref> Layout::erase(const Index &M, Ref Inst) {
  std::vector<Ref> Gone = {Inst};
  auto Take = [&](const std::vector<Ref> &List) {
    Gone.insert(Gone.end(), List.begin(), List.end());
  };
  auto Remove = [&](std::vector<Ref> &List) {
    List.erase(std::remove(List.begin(), List.end(), Inst), List.end());
  };
  if (auto Own = Functions.extract(Inst)) {
    for (const auto *List : {&Own.mapped().Before, &Own.mapped().Header,
                             &Own.mapped().Variables, &Own.mapped().Labels})
      Take(*List);
  }
  for (Ref Label : std::vector<Ref>(Gone))
    if (auto Own = Blocks.extract(Label))
      Take(Own.mapped());

  if (auto Home = Blocks.find(M.Entries[Inst].Block); Home != Blocks.end()) {
    std::vector<Ref> &List = Home->second;
    if (auto At = std::find(List.begin(), List.end(), Inst); Before == Inst)
      Before = At + 1 < List.end() ? At[1] : 0;
    Remove(List);
  } else {
    std::for_each(Sections.begin(), Sections.end(), Remove);
    Remove(Trailing);
    for (auto &[Key, F] : Functions)
      for (auto *List : {&F.Before, &F.Header, &F.Variables, &F.Labels})
        Remove(*List);
  }
  Function = Functions.count(Function) ? Function : 0;
  Block = Blocks.count(Block) ? Block : 0;
  return Gone;
}

bool Layout::resume(const Index &M, Ref Label) {
  if (!Blocks.count(Label))
    return false;
  Function = M.Entries[Label].Function;
  Block = Label;
  Before = 0;
  return true;
}

bool Layout::insertBefore(const Index &M, Ref Inst) {
  if (M.Entries[Inst].Block == Inst || !resume(M, M.Entries[Inst].Block))
    return false;
  Before = Inst;
  return true;
}

bool Layout::setEntry(const Index &M, Ref Label) {
  if (!Blocks.count(Label))
    return false;
  Functions[M.Entries[Label].Function].Entry = Label;
  return true;
}

void Layout::appendFunction(const Index &M, const FunctionLayout &F,
                            std::vector<Ref> &Order) const {
  auto Append = [&](const std::vector<Ref> &List) {
    Order.insert(Order.end(), List.begin(), List.end());
  };
  Append(F.Before);
  Append(F.Header);
  std::unordered_map<Ref, uint32_t> IndexOf;
  for (Ref Label : F.Labels)
    IndexOf.emplace(Label, IndexOf.size());
  std::vector<BlockEdges> Edges(F.Labels.size());
  for (Ref Label : F.Labels) {
    BlockEdges &Own = Edges[IndexOf[Label]];
    for (Ref Inst : Blocks.at(Label)) {
      const Hook Role = roleOf(M.row(Inst));
      if (Role != Hook::Merge && Role != Hook::Branch && Role != Hook::Switch)
        continue;
      forEachId(M, Inst, [&](uint32_t Id, size_t /*At*/) {
        if (auto To = IndexOf.find(M.Definitions.get(Id)); To != IndexOf.end())
          (Role == Hook::Merge ? Own.Held : Own.Successors)
              .push_back(To->second);
      });
    }
  }
  if (!Edges.empty()) {
    const uint32_t Entry = IndexOf.count(F.Entry) ? IndexOf[F.Entry] : 0;
    for (uint32_t Next : orderBlocks(Edges, Entry)) {
      Order.push_back(F.Labels[Next]);
      if (Next == Entry)
        Append(F.Variables);
      Append(Blocks.at(F.Labels[Next]));
    }
  }
  Order.push_back(0);
}

std::vector<Ref> Layout::order(const Index &M) const {
  std::vector<Ref> Order;
  auto Append = [&](const std::vector<Ref> &List) {
    Order.insert(Order.end(), List.begin(), List.end());
  };
  constexpr auto Annotations = static_cast<size_t>(Section::Annotations);
  std::for_each_n(Sections.begin(), Annotations, Append);
  Append(orderAnnotations(M, Sections[Annotations]));
  const GlobalOrder Globals =
      orderGlobals(M, Sections[static_cast<size_t>(Section::Globals)]);
  Append(Globals.Early);
  // Declarations come before definitions.
  for (bool HasBody : {false, true})
    for (const auto &[Key, F] : Functions)
      if (F.Labels.empty() != HasBody)
        appendFunction(M, F, Order);
  Append(Trailing);
  Append(Globals.Late);
  return Order;
}

} // namespace opsmith::spirv::detail
