//===- Indexes.cpp - Lists of a module's parts, made on first use ---------===//

#include "Indexes.h"
#include "Graphs.h"
#include "dxil-ir/Facts.h"
#include "dxil-ir/Refs.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace opsmith::dxil::detail {

Llvm llvmKindOf(unsigned Opcode) {
  // The cases of the enum have LLVM's own names.
  static const auto Kinds = [] {
    StringMap<Llvm> Named;
    for (uint32_t Kind = 1; Kind <= uint32_t(Llvm::LandingPad); ++Kind)
      Named[nameOf(Llvm(Kind))] = Llvm(Kind);
    std::array<Llvm, Instruction::OtherOpsEnd> All = {};
#define HANDLE_INST(Number, Name, Class) All[Number] = Named.lookup(#Name);
#include "llvm/IR/Instruction.def"
    return All;
  }();
  return Opcode < Kinds.size() ? Kinds[Opcode] : Llvm::Other;
}

static const Indexes::Refs &noRefs() {
  static const Indexes::Refs Empty;
  return Empty;
}

template <typename Map, typename Key>
static const Indexes::Refs &groupIn(const Map &Groups, const Key &Wanted) {
  const auto Found = Groups.find(Wanted);
  return Found == Groups.end() ? noRefs() : Found->second;
}

const Indexes::Refs &Indexes::instructionsOf(Llvm Kind) {
  if (Instructions.empty())
    for (const Function &F : M)
      for (const Instruction &I : instructions(F))
        Instructions[llvmKindOf(I.getOpcode())].push_back(refOf(&I));
  return groupIn(Instructions, Kind);
}

const Indexes::Refs &Indexes::callsIn(const Function *F, uint32_t Opcode) {
  auto [Own, IsNew] = Calls.try_emplace(F);
  if (IsNew && F)
    for (const Instruction &I : instructions(F))
      if (const std::optional<uint32_t> Called = opcodeOf(&I))
        Own->second[*Called].push_back(refOf(&I));
  return groupIn(Own->second, Opcode);
}

const Indexes::Refs &Indexes::variablesIn(const Function *F) {
  auto [Own, IsNew] = Variables.try_emplace(F);
  if (IsNew && F)
    for (const GlobalVariable *Variable : detail::variablesIn(*F))
      Own->second.push_back(refOf(Variable));
  return Own->second;
}

/// Files \p Found under \p Key, and under its type if it has one.
static void fileUnder(DenseMap<const void *, Indexes::Refs> &Groups, Ref Key,
                      Ref Found) {
  if (Key.To)
    Groups[Key.To].push_back(Found);
  if (const auto *Typed = as<Value>(Key))
    Groups[Typed->getType()].push_back(Found);
}

const Indexes::Refs &Indexes::nodesWith(Ref List, unsigned Position, Ref Key) {
  if (!Key.To)
    return noRefs();
  auto [Own, IsNew] = Nodes.try_emplace({List.To, Position});
  for (unsigned I = 0; IsNew && I < operandCountOf(List); ++I)
    fileUnder(Own->second, operandOf(operandOf(List, I), Position),
              operandOf(List, I));
  return groupIn(Own->second, Key.To);
}

Ref Indexes::operandAfter(Ref Node, Ref Key) {
  auto [Own, IsNew] = Followers.try_emplace(Node.To);
  for (unsigned I = 1; IsNew && I < operandCountOf(Node); ++I)
    if (as<MDNode>(operandOf(Node, I)))
      fileUnder(Own->second, operandOf(Node, I - 1), operandOf(Node, I));
  const Refs &Found = groupIn(Own->second, Key.To);
  return Found.empty() ? Ref() : Found.front();
}

StringRef Indexes::nameOfAttachment(unsigned Kind) {
  if (Kind >= AttachmentNames.size())
    M.getMDKindNames(AttachmentNames);
  return AttachmentNames[Kind];
}

} // namespace opsmith::dxil::detail
