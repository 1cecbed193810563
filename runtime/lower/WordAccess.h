//===- WordAccess.h - Any access, on memory that has only aligned words ---===//

#ifndef OPSMITH_RUNTIME_LOWER_WORDACCESS_H
#define OPSMITH_RUNTIME_LOWER_WORDACCESS_H

#include "KernelState.h"
#include "dxil-ir/Pointers.h"

namespace opsmith::lower::detail {

using dxil::detail::Offset;

enum class Memory { Buffer, Constants, Local, Private, Table };

/// One buffer or array, and the place to emit its accesses. After a refusal
/// they give undef.
class WordAccess {
public:
  /// \p Base is a handle, or else an array of i32.
  WordAccess(KernelState &D, llvm::Instruction &Before, Memory Kind,
             llvm::Value *Base)
      : D(D), IR(&Before), Origin(KernelState::originOf(Before)), Kind(Kind),
        Base(Base) {}

  llvm::Value *load(llvm::Type *Loaded, Offset At, llvm::Align Aligned);
  void store(llvm::Value *Stored, Offset At, llvm::Align Aligned);
  /// These give the old word.
  /// @{
  llvm::Value *update(llvm::AtomicRMWInst::BinOp How, const Offset &At,
                      llvm::Value *With);
  llvm::Value *exchange(const Offset &At, llvm::Value *Expected,
                        llvm::Value *New);
  /// @}

private:
  llvm::Value *loadWord(const Offset &At);
  void storeWord(const Offset &At, llvm::Value *Word);
  llvm::Value *element(const Offset &At);
  /// \p Access, marked with the instruction that it comes from.
  llvm::Value *noted(llvm::Instruction *Access) const;
  llvm::Value *shiftOf(const Offset &At);
  llvm::Value *call(dxil::OpCode Op, llvm::ArrayRef<dxil::Operand> Args,
                    bool HasResult = true);

  KernelState &D;
  llvm::IRBuilder<> IR;
  Ref Origin;
  Memory Kind;
  llvm::Value *Base;
};

} // namespace opsmith::lower::detail

#endif
