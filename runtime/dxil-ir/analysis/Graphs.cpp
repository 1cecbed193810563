//===- Graphs.cpp - Calls between functions, and cycles of blocks ---------===//

#include "Graphs.h"

#include "llvm/ADT/SCCIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace opsmith::dxil::detail {

namespace {
/// A function, in the shape that LLVM's graph algorithms take.
struct CallNode {
  const Function *F = nullptr;
  std::vector<const CallNode *> Next;
};
} // namespace

} // namespace opsmith::dxil::detail

template <> struct llvm::GraphTraits<const opsmith::dxil::detail::CallNode *> {
  using NodeRef = const opsmith::dxil::detail::CallNode *;
  using ChildIteratorType = std::vector<NodeRef>::const_iterator;
  // NOLINTBEGIN(readability-identifier-naming)
  static NodeRef getEntryNode(NodeRef Root) { return Root; }
  static ChildIteratorType child_begin(NodeRef N) { return N->Next.begin(); }
  static ChildIteratorType child_end(NodeRef N) { return N->Next.end(); }
  // NOLINTEND(readability-identifier-naming)
};

namespace opsmith::dxil::detail {

static std::vector<const Function *> bodiesCalledBy(const Function &F) {
  SetVector<const Function *, std::vector<const Function *>> Called;
  for (const Instruction &I : instructions(F))
    if (const auto *Call = dyn_cast<CallInst>(&I))
      if (const Function *Callee = Call->getCalledFunction();
          Callee && !Callee->isDeclaration())
        Called.insert(Callee);
  return Called.takeVector();
}

CallGraph::CallGraph(const Module &M) {
  // With room for every function, no node moves.
  DenseMap<const Function *, CallNode> Nodes(M.size());
  CallNode Root;
  for (const Function &F : M) {
    CallNode &Own = Nodes[&F];
    Own.F = &F;
    Root.Next.push_back(&Own);
    for (const Function *Callee : Callees[&F] = bodiesCalledBy(F))
      Own.Next.push_back(&Nodes[Callee]);
  }
  for (auto Part = scc_begin(static_cast<const CallNode *>(&Root));
       !Part.isAtEnd(); ++Part)
    if (Part.hasCycle())
      for (const CallNode *Member : *Part)
        OnCycle.insert(Member->F);
}

ArrayRef<const Function *> CallGraph::calleesOf(const Function *F) const {
  const auto Found = Callees.find(F);
  return Found == Callees.end() ? ArrayRef<const Function *>()
                                : ArrayRef(Found->second);
}

bool isReducible(const Function &F, const DominatorTree &Tree) {
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> Edges;
  FindFunctionBackedges(F, Edges);
  return all_of(Edges, [&](const auto &Edge) {
    return Tree.dominates(Edge.second, Edge.first);
  });
}

std::vector<const Instruction *> endlessLoopsIn(const Function &F) {
  std::vector<const Instruction *> Endless;
  for (auto Part = scc_begin(&F); !Part.isAtEnd(); ++Part) {
    if (!Part.hasCycle())
      continue;
    const DenseSet<const BasicBlock *> Inside(from_range, *Part);
    if (all_of(*Part, [&](const BasicBlock *Block) {
          return all_of(successors(Block), [&](const BasicBlock *Next) {
            return Inside.contains(Next);
          });
        }))
      Endless.push_back(Part->front()->getTerminator());
  }
  return Endless;
}

std::vector<const GlobalVariable *> variablesIn(const Function &F) {
  SetVector<const User *> Seen;
  auto AddOperands = [&](const User &Of) {
    for (const Value *Operand : Of.operands())
      if (isa<GlobalVariable, ConstantExpr, ConstantAggregate>(Operand))
        Seen.insert(cast<User>(Operand));
  };
  for (const Instruction &I : instructions(F))
    AddOperands(I);
  std::vector<const GlobalVariable *> Variables;
  for (size_t I = 0; I < Seen.size(); ++I) {
    if (const auto *Variable = dyn_cast<GlobalVariable>(Seen[I]))
      Variables.push_back(Variable);
    else
      AddOperands(*Seen[I]);
  }
  return Variables;
}

} // namespace opsmith::dxil::detail
