//===- BuilderCore.h - Checked dx.op calls, by opcode ---------------------===//

#ifndef OPSMITH_DXIL_BUILDERCORE_H
#define OPSMITH_DXIL_BUILDERCORE_H

#include "opsmith/dxil/Checker.h"
#include "opsmith/dxil/Declare.h"
#include "opsmith/dxil/Diagnostic.h"
#include "opsmith/dxil/EntryPoint.h"

#include "llvm/IR/IRBuilder.h"

#include <variant>

namespace opsmith::dxil {

/// An argument: a value, `nullptr` for undef, or a number or an enumerator,
/// which takes the type that the operation wants.
class Operand {
public:
  Operand(llvm::Value *Value) : Held(Value) {}
  Operand(std::nullptr_t) : Held(static_cast<llvm::Value *>(nullptr)) {}
  template <
      typename T,
      std::enable_if_t<std::is_integral_v<T> || std::is_enum_v<T>, int> = 0>
  Operand(T Number) : Held(static_cast<int64_t>(Number)) {}
  Operand(double Number) : Held(Number) {}

  /// For the runtime's own use.
  const auto &detail() const { return Held; }

private:
  std::variant<llvm::Value *, int64_t, double> Held;
};

/// Creates calls where an `IRBuilder` points. A function that returns an error
/// leaves the module as it was.
class BuilderCore {
public:
  using Operand = dxil::Operand;
  using Type = llvm::Type *;

  /// \p M and \p IR must outlive this.
  BuilderCore(llvm::Module &M, llvm::IRBuilderBase &IR, Target For,
              const Checker &Code = Checker::standard())
      : M(M), IR(IR), For(std::move(For)), Code(Code) {}

  /// Calls an operation. \p Args leave the opcode out. An overload that is null
  /// or missing from \p Overloads is inferred from them.
  /// @{
  llvm::Expected<llvm::CallInst *> call(uint32_t Opcode,
                                        llvm::ArrayRef<Operand> Args,
                                        llvm::ArrayRef<Type> Overloads = {}) {
    return create(Opcode, Args, Overloads, nullptr);
  }
  llvm::Expected<llvm::CallInst *> call(OpCode Op, llvm::ArrayRef<Operand> Args,
                                        llvm::ArrayRef<Type> Overloads = {}) {
    return call(static_cast<uint32_t>(Op), Args, Overloads);
  }
  /// @}

  /// As `call`, but infers from \p Result too. Where the operation returns a
  /// struct such as `ResRet.f32`, that may be just `float`.
  llvm::Expected<llvm::CallInst *> callReturning(Type Result, OpCode Op,
                                                 llvm::ArrayRef<Operand> Args) {
    return create(static_cast<uint32_t>(Op), Args, {}, Result);
  }

  /// Records \p Entry and the builder's target in the module's metadata, for
  /// `writeContainer`. A library may have many entry points.
  llvm::Error addEntryPoint(const EntryPoint &Entry);

  /// Records \p R in the module's `dx.resources`.
  llvm::Error addResource(const Resource &R);

  /// The handle of element \p Index of \p R, which was added, by the calls that
  /// the shader model has for that. In a library, the first one also adds
  /// the variable that stands for \p R.
  llvm::Expected<llvm::CallInst *> handle(const Resource &R, Operand Index = 0,
                                          bool IsNonUniform = false);

  /// The `dx.types.ResBind` and `dx.types.ResourceProperties` of \p R.
  /// @{
  llvm::Constant *binding(const Resource &R) const;
  llvm::Constant *properties(const Resource &R) const;
  /// @}

private:
  llvm::Expected<llvm::CallInst *> create(uint32_t Opcode,
                                          llvm::ArrayRef<Operand> Args,
                                          llvm::ArrayRef<Type> Overloads,
                                          Type Result);
  /// \p Id is the position of the record of \p R in its class.
  llvm::Expected<llvm::CallInst *> libraryHandle(const Resource &R, unsigned Id,
                                                 Operand Index,
                                                 bool IsNonUniform,
                                                 bool IsAnnotated);
  /// If that fails, it takes \p Bare out of the module.
  llvm::Expected<llvm::CallInst *> annotate(llvm::CallInst *Bare,
                                            const Resource &R);

  llvm::Module &M;
  llvm::IRBuilderBase &IR;
  Target For;
  const Checker &Code;
};

} // namespace opsmith::dxil

#endif
