//===- LlvmFaults.cpp - What LLVM's own verifier says ---------------------===//

#include "LlvmFaults.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Verifier.h"

using namespace llvm;

namespace opsmith::dxil::detail {

/// LLVM's verifier can crash on malformed metadata of alias analysis. That is
/// taken out of \p M while \p Verify runs, since a copy of the module would
/// cost more than verifying it.
static std::string faultsOf(const Module &M,
                            function_ref<bool(raw_ostream *)> Verify) {
  std::vector<std::pair<Instruction *, AAMDNodes>> Hidden;
  for (Function &F : const_cast<Module &>(M))
    for (Instruction &I : instructions(F))
      if (const AAMDNodes Nodes = I.getAAMetadata()) {
        Hidden.emplace_back(&I, Nodes);
        I.setAAMetadata(AAMDNodes());
      }
  std::string Said;
  raw_string_ostream OS(Said);
  const bool IsBroken = Verify(&OS);
  for (auto &[I, Nodes] : Hidden)
    I->setAAMetadata(Nodes);
  return IsBroken ? StringRef(Said).trim().str() : "";
}

std::string llvmFaultsIn(const Module &M) {
  return faultsOf(M, [&](raw_ostream *OS) {
    bool HasBadDebugInfo = false;
    return verifyModule(M, OS, &HasBadDebugInfo);
  });
}

std::string llvmFaultsIn(const Function &F) {
  return faultsOf(*F.getParent(),
                  [&](raw_ostream *OS) { return verifyFunction(F, OS); });
}

} // namespace opsmith::dxil::detail
