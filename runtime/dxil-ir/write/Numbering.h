//===- Numbering.h - The ids that bitcode gives to a module's parts -------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_WRITE_NUMBERING_H
#define OPSMITH_RUNTIME_DXIL_IR_WRITE_NUMBERING_H

#include "llvm/IR/Module.h"

#include <vector>

namespace opsmith::dxil::detail {

/// Things in the order of their ids.
template <typename T> struct Numbered {
  std::vector<const T *> All;
  llvm::DenseMap<const T *, uint64_t> Ids;

  bool has(const T *Item) const { return Ids.contains(Item); }
  uint64_t operator[](const T *Item) const { return Ids.at(Item); }
  void add(const T *Item) {
    if (Ids.try_emplace(Item, All.size()).second)
      All.push_back(Item);
  }
};

/// The type of \p V, with a pointer's pointee. Memory must be flat.
const llvm::Type *typedTypeOf(const llvm::Value *V);

/// The attachments of \p I that DXIL defines, by kind.
llvm::SmallVector<std::pair<unsigned, llvm::MDNode *>>
attachmentsOf(const llvm::Instruction &I);

/// Numbers what \p Entry and the named metadata use, each after its parts.
class Numbering {
public:
  explicit Numbering(const llvm::Function &Entry);

  Numbered<llvm::Type> Types;
  /// Global variables, functions, constants, and then instructions.
  Numbered<llvm::Value> Values;
  Numbered<llvm::Metadata> Nodes;
  Numbered<llvm::BasicBlock> Blocks;
  size_t FirstConstant = 0;
  size_t FirstInstruction = 0;

private:
  void addType(const llvm::Type *T);
  void addValue(const llvm::Value *V);
  void addNode(const llvm::Metadata *Node);

  llvm::DenseSet<const llvm::Metadata *> Entered;
};

} // namespace opsmith::dxil::detail

#endif
