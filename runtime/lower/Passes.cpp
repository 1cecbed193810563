//===- Passes.cpp - LLVM's inliner and clean-up, on the entry point -------===//

#include "Repair.h"
#include "dxil-ir/Tidy.h"

#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Transforms/Scalar/EarlyCSE.h"
#include "llvm/Transforms/Scalar/InstSimplifyPass.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Scalar/SimplifyCFG.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace opsmith::lower::detail {

namespace {

/// What a function comes to once its calls are inlined.
class Weigher {
public:
  explicit Weigher(Source &S) : S(S) {}

  struct Weight {
    size_t Instructions = 0;
    unsigned Depth = 0;
  };

  /// \p From is the call that leads here.
  Weight weigh(const Function &F, Ref From) {
    if (const auto Found = Known.find(&F); Found != Known.end())
      return Found->second;
    if (!Open.insert(&F).second)
      S.refuse("lower.recursion", From,
               "the call is recursive, and DXIL has no stack");
    Weight Own{F.getInstructionCount(),
               unsigned(Open.size() > MaxNesting ? Open.size() : 0)};
    for (const Instruction &I : instructions(F))
      if (const auto *Call = dyn_cast<CallInst>(&I);
          Call && !Call->getCalledFunction()->empty() && fits(Own, From)) {
        const Weight Callee =
            weigh(*Call->getCalledFunction(), KernelState::originOf(I));
        Own = {Own.Instructions + Callee.Instructions,
               std::max(Own.Depth, Callee.Depth + 1)};
      }
    fits(Own, From);
    Open.erase(&F);
    return Known[&F] = Own;
  }

private:
  bool fits(Weight Own, Ref From) {
    if (Own.Depth > MaxNesting)
      S.refuse("lower.limit", From,
               "calls may nest " + Twine(MaxNesting) + " deep");
    if (Own.Instructions > MaxInstructions)
      S.refuse("lower.limit", From,
               "with its calls inlined, the kernel would have more than " +
                   Twine(MaxInstructions) + " instructions");
    return !S.isRefused();
  }

  Source &S;
  DenseMap<const Function *, Weight> Known;
  DenseSet<const Function *> Open;
};

} // namespace

bool inlineCalls(KernelState &D) {
  Weigher(D.S).weigh(*D.Entry, 0);
  SmallVector<CallBase *> Work;
  for (Instruction &I : instructions(D.Entry))
    if (auto *Call = dyn_cast<CallBase>(&I))
      Work.push_back(Call);
  // The last call goes first, so that splitting its block moves the least.
  while (!Work.empty() && !D.S.isRefused()) {
    CallBase *Call = Work.pop_back_val();
    InlineFunctionInfo Info;
    if (!Call->getCalledFunction()->empty())
      InlineFunction(*Call, Info, false, nullptr, /*InsertLifetime=*/false);
    append_range(Work, Info.InlinedCallSites);
  }
  for (Function &F : D.M)
    if (&F != D.Entry)
      F.deleteBody();
  return !D.S.isRefused();
}

/// None of these passes makes a vector or a table, as others would.
void simplify(KernelState &D) {
  FunctionAnalysisManager Analyses;
  Analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  Analyses.registerPass([] { return AssumptionAnalysis(); });
  Analyses.registerPass([] { return DominatorTreeAnalysis(); });
  Analyses.registerPass([] { return TargetIRAnalysis(); });
  Analyses.registerPass([] { return TargetLibraryAnalysis(); });
  auto Run = [&](auto Pass) {
    Analyses.invalidate(*D.Entry, Pass.run(*D.Entry, Analyses));
  };
  // For a pass that neither copies a call nor changes the control flow.
  auto RunAndDefine = [&](auto Pass) {
    const DenseSet<const Use *> Unused = unusedArguments(*D.Entry);
    Run(std::move(Pass));
    defineValues(*D.Entry, [&](const Use &U) { return Unused.contains(&U); });
  };
  // A round can show SROA an index or a pointer that it could not see before.
  for (int Round = 0; Round < 2; ++Round) {
    RunAndDefine(SROAPass(SROAOptions::PreserveCFG));
    RunAndDefine(EarlyCSEPass());
    RunAndDefine(InstSimplifyPass());
    dxil::detail::sweep(*D.Entry);
    Run(SimplifyCFGPass());
    defineValues(*D.Entry, [](const Use &U) {
      return isa<CallInst>(U.getUser()) && !isa<PoisonValue>(U);
    });
  }
  expandIntrinsics(D);
  dxil::detail::orderBlocks(*D.Entry);
  dxil::detail::expandConstants(*D.Entry);
}

} // namespace opsmith::lower::detail
