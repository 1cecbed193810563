//===- Indexes.h - Lists of a module's parts, made on first use -----------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_ANALYSIS_INDEXES_H
#define OPSMITH_RUNTIME_DXIL_IR_ANALYSIS_INDEXES_H

#include "opsmith/dxil/Enums.h"
#include "opsmith/dxil/detail/Ref.h"

#include "llvm/IR/Module.h"

#include <map>

namespace opsmith::dxil::detail {

/// The instruction of LLVM 3.7 that has today's \p Opcode.
Llvm llvmKindOf(unsigned Opcode);

/// Each list stays where it is for as long as this does.
class Indexes {
public:
  using Refs = std::vector<Ref>;
  explicit Indexes(const llvm::Module &M) : M(M) {}

  const Refs &instructionsOf(Llvm Kind);
  const Refs &callsIn(const llvm::Function *F, uint32_t Opcode);
  const Refs &variablesIn(const llvm::Function *F);
  /// The nodes of \p List that have \p Key, or a value of that type, at
  /// \p Position.
  const Refs &nodesWith(Ref List, unsigned Position, Ref Key);
  /// The node that first follows \p Key, or a value of that type, in \p Node.
  Ref operandAfter(Ref Node, Ref Key);
  llvm::StringRef nameOfAttachment(unsigned Kind);

  /// A function's instructions that involve anything, each with what it does.
  std::map<const llvm::Function *, std::vector<std::pair<Ref, uint32_t>>>
      Involvements;

private:
  using Groups = llvm::DenseMap<const void *, Refs>;

  const llvm::Module &M;
  std::map<Llvm, Refs> Instructions;
  std::map<const llvm::Function *, std::map<uint32_t, Refs>> Calls;
  std::map<const llvm::Function *, Refs> Variables;
  std::map<std::pair<const void *, unsigned>, Groups> Nodes;
  std::map<const void *, Groups> Followers;
  llvm::SmallVector<llvm::StringRef, 0> AttachmentNames;
};

} // namespace opsmith::dxil::detail

#endif
