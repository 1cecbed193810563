//===- ShaderSupport.h - Small shaders, their parts, and dxv's verdict ----===//

#ifndef OPSMITH_TEST_UNIT_SHADERSUPPORT_H
#define OPSMITH_TEST_UNIT_SHADERSUPPORT_H

#include "DxilSupport.h"
#include "opsmith/dxil/Builder.h"
#include "opsmith/dxil/Container.h"

#include "llvm/IR/Module.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

namespace opsmith::dxil::test {

/// A module with an empty `main`, and a builder that adds to it.
struct Shader {
  explicit Shader(const Target &For) : DX(M, IR, For) {
    Entry.Function = addFunction("main");
  }

  /// The builder then points before its `ret`.
  llvm::Function *addFunction(const char *Name,
                              llvm::ArrayRef<llvm::Type *> Parameters = {}) {
    auto *F = llvm::Function::Create(
        llvm::FunctionType::get(IR.getVoidTy(), Parameters, false),
        llvm::GlobalValue::ExternalLinkage, Name, M);
    IR.SetInsertPoint(llvm::BasicBlock::Create(Context, "", F));
    IR.SetInsertPoint(IR.CreateRetVoid());
    return F;
  }

  /// Writes 1 to each scalar of \p Elements, by \p Op and with \p Last
  /// operands.
  void store(OpCode Op, llvm::ArrayRef<SignatureElement> Elements,
             llvm::ArrayRef<Operand> Last = {}) {
    for (auto [Id, E] : llvm::enumerate(Elements))
      for (unsigned Scalar = 0; Scalar < E.Rows * E.Columns; ++Scalar) {
        std::vector<Operand> Args = {
            Id, Scalar / E.Columns, Scalar % E.Columns,
            E.Component == ComponentType::F32
                ? llvm::ConstantFP::get(IR.getFloatTy(), 1)
                : static_cast<llvm::Value *>(IR.getInt32(1))};
        llvm::append_range(Args, Last);
        llvm::cantFail(DX.call(Op, Args));
      }
  }

  llvm::Expected<std::string> write() {
    if (llvm::Error Refused = DX.addEntryPoint(Entry))
      return Refused;
    return writeContainer(M);
  }

  llvm::LLVMContext Context;
  llvm::Module M{"", Context};
  llvm::IRBuilder<> IR{Context};
  Builder DX;
  EntryPoint Entry;
};

inline std::string wordOf(uint64_t Value) {
  std::string Bytes(4, 0);
  llvm::support::endian::write32le(Bytes.data(), Value);
  return Bytes;
}

/// A container's parts, to be changed and joined again.
struct Parts {
  explicit Parts(const std::string &Bytes) {
    for (auto [Name, Data] : llvm::cantFail(Container::read(Bytes)).Parts)
      All.emplace_back(Name, Data);
  }

  /// The first of that name. If there is none, it is added.
  std::string &operator[](const std::string &Name) {
    for (auto &[Own, Data] : All)
      if (Own == Name)
        return Data;
    return All.emplace_back(Name, "").second;
  }
  void erase(const std::string &Name) {
    llvm::erase_if(All, [&](const auto &Part) { return Part.first == Name; });
  }

  /// It has no digest.
  std::string join() const {
    const size_t Start = 32 + 4 * All.size();
    std::string Offsets;
    std::string Body;
    for (const auto &[Name, Data] : All) {
      Offsets += wordOf(Start + Body.size());
      Body.append(Name).append(wordOf(Data.size())).append(Data);
    }
    return "DXBC" + std::string(16, 0) + wordOf(1) +
           wordOf(Start + Body.size()) + wordOf(All.size()) + Offsets + Body;
  }

  std::vector<std::pair<std::string, std::string>> All;
};

/// The ids of the rules that the container \p Bytes breaks, between blanks.
inline std::string rulesBrokenBy(const std::string &Bytes,
                                 const VerifyOptions &Options = {}) {
  std::string Ids;
  for (const Diagnostic &D : verifyContainer(Bytes, Options).Diagnostics)
    Ids += (Ids.empty() ? "" : " ") + D.Rule;
  return Ids;
}

/// \p Bytes as dxv signs them. Empty if it refuses, or is not on PATH.
inline std::string signedByDxv(const std::string &Bytes) {
  const auto Dxv = llvm::sys::findProgramByName("dxv");
  llvm::SmallString<128> Path;
  if (!Dxv || llvm::sys::fs::createTemporaryFile("opsmith", "dxil", Path))
    return "";
  const std::string Output = (Path + ".signed").str();
  const llvm::FileRemover Removers[] = {llvm::FileRemover(Path),
                                        llvm::FileRemover(Output)};
  std::error_code Fault;
  llvm::raw_fd_ostream(Path, Fault) << Bytes;
  const std::optional<llvm::StringRef> Quiet = "";
  llvm::sys::ExecuteAndWait(*Dxv, {"dxv", Path, "-o", Output}, std::nullopt,
                            {Quiet, Quiet, Quiet});
  const auto Signed = llvm::MemoryBuffer::getFile(Output);
  return Signed ? (*Signed)->getBuffer().str() : "";
}

/// Whether dxv's verdict on \p Bytes is \p IsValid, or dxv is not on PATH.
inline bool dxvAgrees(const std::string &Bytes, bool IsValid = true) {
  return !llvm::sys::findProgramByName("dxv") ||
         IsValid != signedByDxv(Bytes).empty();
}

/// Why \p Written is not a container that both verifiers accept, or nothing.
inline std::string faultIn(llvm::Expected<std::string> Written) {
  if (!Written)
    return faultOf(std::move(Written));
  return rulesBrokenBy(*Written) +
         (dxvAgrees(*Written) ? "" : "dxv refuses it");
}

} // namespace opsmith::dxil::test

#endif
