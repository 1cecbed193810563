//===- Facts.h - What is known of a module, beyond any one call -----------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_FACTS_H
#define OPSMITH_RUNTIME_DXIL_IR_FACTS_H

#include "Flags.h"
#include "Layout.h"
#include "analysis/Graphs.h"
#include "analysis/Indexes.h"
#include "dxil/Request.h"
#include "opsmith/dxil/Enums.h"

#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

#include <map>

namespace opsmith::dxil::detail {

/// Null unless \p V calls a `dx.op` function.
const llvm::CallInst *asOpCall(const llvm::Value *V);

/// None unless \p V calls a `dx.op` function with a constant opcode.
std::optional<uint32_t> opcodeOf(const llvm::Value *V);

/// Operand \p Position of \p Node, if both exist and it is what is asked for.
/// @{
const llvm::MDNode *nodeAt(const llvm::MDNode *Node, unsigned Position);
const llvm::Constant *constantAt(const llvm::MDNode *Node, unsigned Position);
llvm::StringRef stringAt(const llvm::MDNode *Node, unsigned Position);
uint64_t numberAt(const llvm::MDNode *Node, unsigned Position,
                  uint64_t Otherwise = 0);
/// @}

/// The position after \p Tag in a list of tags and values, or one past the end.
/// Of a tag that repeats, the last counts.
unsigned findTag(const llvm::MDNode *List, unsigned Tag);

/// The first operand of the named metadata \p Name, or null.
llvm::MDNode *firstNode(const llvm::Module &M, llvm::StringRef Name);

/// Answers are kept, so the module must not change while this is in use.
class Facts {
public:
  /// Of a module that is still being built for \p For.
  Facts(const llvm::Module &M, const Tables &T, const Target &For);

  /// Of a finished module, which states its own target.
  static llvm::Expected<Facts> of(const llvm::Module &M, const Tables &T,
                                  bool IsInContainer = false);

  const llvm::MDNode *entryOf(const llvm::Function *F) const {
    return Entries.lookup(F);
  }
  /// `Library` for a function of a library that is no entry point.
  Stage stageOf(const llvm::Function *F) const;
  /// A bit for that stage, and for that of each entry point that calls \p F.
  uint32_t stagesRunning(const llvm::Function *F) const;

  const std::vector<const llvm::CallInst *> &callsTo(uint32_t Opcode);
  const llvm::DominatorTree &dominators(const llvm::Function &F);
  const CallGraph &callGraph();

  const llvm::Module &M;
  Target For;
  bool IsWhole = false;
  bool IsInContainer = false;
  Stage Kind = Stage::Library;
  unsigned Newest;    ///< The N of the newest shader model, 6.N.
  unsigned Validator; ///< The N of validator 1.N, whose ways the module keeps.
  const PartFacts *Parts = nullptr;
  std::optional<UsedFlags> Flags; ///< See `flagsOf`.
  TypeLayout Layout;
  Indexes Lists;

private:
  void addEntries(const llvm::NamedMDNode &Records);
  void spreadStages();

  llvm::DenseMap<const llvm::Function *, const llvm::MDNode *> Entries;
  llvm::DenseMap<const llvm::Function *, uint32_t> Reaching;
  std::map<uint32_t, std::vector<const llvm::CallInst *>> Calls;
  std::map<const llvm::Function *, llvm::DominatorTree> Trees;
  std::optional<CallGraph> Graph;
};

} // namespace opsmith::dxil::detail

#endif
