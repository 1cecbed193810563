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

/// The type of \p V, with the pointee of each pointer in it.
llvm::Type *typedTypeOf(const llvm::Value *V);

/// The type of what \p Global holds, in the same way.
llvm::Type *typedContentsOf(const llvm::GlobalValue &Global);

/// The operand, or for an undef pointer one of the type that its user wants.
const llvm::Value *typedOperand(const llvm::Use &Operand);

/// The attachments of \p I that are written, by kind.
llvm::SmallVector<std::pair<unsigned, llvm::MDNode *>>
attachmentsOf(const llvm::Instruction &I);

/// Numbers all of a module, each thing after its parts.
class Numbering {
public:
  explicit Numbering(const llvm::Module &M);

  /// Numbers the arguments, instructions and blocks of \p F, in place of those
  /// of the function before it.
  void enter(const llvm::Function &F);

  Numbered<llvm::Type> Types;
  /// Global variables, functions, constants, and then those of one function.
  Numbered<llvm::Value> Values;
  Numbered<llvm::Metadata> Nodes;
  Numbered<llvm::BasicBlock> Blocks;
  size_t FirstConstant = 0;
  size_t FirstLocal = 0;
  /// The first thing that the bitcode cannot hold, as text; or empty.
  std::string Unsupported;

private:
  void addType(const llvm::Type *T);
  void addValue(const llvm::Value *V);
  void addNode(const llvm::Metadata *Node);
  void addUsedBy(const llvm::Instruction &I);
  void refuse(const llvm::Twine &What);

  llvm::DenseSet<const llvm::Metadata *> Entered;
};

} // namespace opsmith::dxil::detail

#endif
