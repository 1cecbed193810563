//===- Translator.h - One SPIR-V function, as LLVM IR ---------------------===//
//
// What has a role in defs/lowering/structure.td is translated here, and all
// else by its pattern. A function takes the leaves of its parameters and, if it
// has a result, a pointer to put that behind.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_RUNTIME_LOWER_TRANSLATOR_H
#define OPSMITH_RUNTIME_LOWER_TRANSLATOR_H

#include "Expander.h"

#include "llvm/ADT/MapVector.h"

namespace opsmith::lower::detail {

/// What the translations of a kernel's functions share.
struct Program {
  Program(KernelState &D, Shapes &Types) : D(D), Types(Types) {}
  KernelState &D;
  Shapes &Types;
  llvm::MapVector<Ref, llvm::Function *> Functions;
  llvm::DenseMap<Ref, llvm::Value *> Variables;
  size_t Spent = 0; ///< Instructions and leaves, against `MaxInstructions`.
};

/// An instruction. An OpSpecConstantOp's operands start one later.
struct Operands {
  Ref Inst;
  unsigned First = 0;
};

/// One end of a copy.
struct Place {
  llvm::Value *Pointer;
  uint64_t Align;
};

class Translator {
public:
  Translator(Program &P, llvm::Function &F);

  /// Translates the body of \p Definition.
  void translateBody(Ref Definition);
  /// Makes this function load the kernel's arguments and call it.
  void translateEntry();

private:
  // Functions.cpp
  llvm::Function *declare(Ref Definition, Ref User);
  llvm::SmallVector<Ref> parametersOf(Ref Definition) const;
  void bindParameters(Ref Definition);
  Lanes call(Ref Callee, const Lanes &Args, Ref User);
  Lanes translateCall(Ref Inst);
  Lanes argumentOf(const Argument &A);

  // Blocks.cpp
  llvm::BasicBlock *blockOf(Ref Label, Ref User);
  void translateBlock(Ref Label);
  bool terminate(Ref Inst, Role Plays);
  void translateSwitch(Ref Inst);
  void completePhi(Ref Inst);

  // Values.cpp
  void translate(Ref Inst);
  Lanes compute(Operands Of, Role Plays);
  /// Empty after a refusal. The second is for an operand of \p User.
  /// @{
  Lanes valueOf(Ref Value, Ref User);
  Lanes operand(Operands Of, unsigned Position) {
    return valueOf(S.Q.ref(Of.Inst, Of.First + Position), Of.Inst);
  }
  llvm::Value *scalar(Operands Of, unsigned Position,
                      bool (llvm::Type::*Is)() const);
  /// @}
  const Shape &shapeAt(Operands Of, unsigned Position) {
    return P.Types.ofValue(S.Q.ref(Of.Inst, Of.First + Position));
  }
  bool spend(uint64_t Count, Ref Inst);
  llvm::SmallVector<llvm::Type *, 4> carriers(const Shape &T, Ref Inst);
  bool fits(const Lanes &Leaves, const Shape &T, Ref Inst);
  Lanes applyPattern(Ref Inst);
  Lanes constant(Ref Inst, Role Plays);
  std::optional<Member> partOf(Operands Of, unsigned Whole);
  Lanes shuffle(Operands Of);
  Lanes select(Operands Of);
  Lanes bitcast(Operands Of);

  // Access.cpp
  llvm::Value *allocate(const Shape &T);
  llvm::Value *variable(Ref Inst);
  llvm::Value *builtIn(Ref Inst, uint32_t Which, const Shape &T);
  llvm::Constant *contentsOf(Ref Inst, const Shape &T);
  llvm::Value *localMemory(uint64_t Bytes);
  llvm::Value *chain(Operands Of, bool HasElement);
  uint64_t alignmentAt(Ref Inst, unsigned Position, uint64_t Usual);
  Lanes load(const Shape &T, llvm::Value *From, uint64_t Align, Ref Inst);
  void store(const Lanes &Leaves, const Shape &T, llvm::Value *To,
             uint64_t Align, Ref Inst);
  void translateCopy(Ref Inst, bool IsSized);
  void copy(Place To, Place From, const Shape &T, Ref Inst);
  void copyBytes(Place To, Place From, llvm::Value *Bytes);

  Program &P;
  Source &S;
  llvm::Function &F;
  Ref Definition = 0;
  Ref Current = 0;
  unsigned Depth = 0;
  llvm::IRBuilder<llvm::ConstantFolder, llvm::IRBuilderCallbackInserter> IR;
  /// Before this go allocas, and the values of constants and built-in
  /// variables.
  llvm::Instruction *Prologue;
  llvm::DenseMap<Ref, Lanes> Values;
  llvm::MapVector<Ref, llvm::BasicBlock *> Blocks;
  /// The label that each block ends the translation of.
  llvm::DenseMap<const llvm::BasicBlock *, Ref> Ends;
  std::vector<Ref> Phis;
};

} // namespace opsmith::lower::detail

#endif
