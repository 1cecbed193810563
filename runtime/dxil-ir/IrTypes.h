//===- IrTypes.h - Between the types of the tables and LLVM's -------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_IRTYPES_H
#define OPSMITH_RUNTIME_DXIL_IR_IRTYPES_H

#include "dxil/Request.h"

#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/Value.h"

namespace opsmith::dxil::detail {

/// What a call shows of its overloads. A null type shows nothing.
struct Evidence {
  /// The overloads that were stated.
  llvm::ArrayRef<llvm::Type *> Stated;
  /// The result's type and then each operand's.
  llvm::SmallVector<llvm::Type *, 16> Types;
  /// Beside `Types`: what each pointer points to.
  llvm::SmallVector<llvm::Type *, 16> Pointees;
  /// Whether any pointee will do where it is unknown, as for a finished call.
  bool GuessesPointees = false;

  void add(const llvm::Value *Operand);
};

/// The signature of \p Op with the overloads that \p Shown implies.
Result<Signature, Refusal> inferSignature(const DialectCode &Code,
                                          const OpRow &Op, const Request &Asked,
                                          const Evidence &Shown);

/// Whether \p Given is the type \p Wanted, one of those of \p In. With
/// \p ByName, a struct of the right name may have any members.
bool matches(const Tables &T, const Signature &In, const Type &Wanted,
             const llvm::Type *Given, bool ByName = false);

/// \p Wanted in \p Context. A struct of that name is taken whatever its body.
llvm::Type *materialize(const Tables &T, const Signature &In,
                        const Type &Wanted, llvm::LLVMContext &Context);

/// The struct \p Name of \p Context, which gets \p Members if it is new.
llvm::StructType *namedStruct(llvm::LLVMContext &Context, llvm::StringRef Name,
                              llvm::ArrayRef<llvm::Type *> Members);
llvm::StructType *handleType(llvm::LLVMContext &Context);

/// "the result", or the name of the operand, for an index into a signature.
std::string placeName(const Tables &T, const OpRow &Op, size_t Index);

} // namespace opsmith::dxil::detail

#endif
