//===- Flags.cpp - The shader flags that a module's contents set ----------===//

#include "Flags.h"
#include "Facts.h"
#include "Refs.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace opsmith::dxil::detail {

/// Each flag, with its subject. A call's is by default its function.
static FlagSink collectFlags(Facts &Known, const CheckerCode &Code) {
  const Query Asked(Known, /*IsStrict=*/false);
  FlagSink Sink;
  for (const Function &F : Known.M) {
    const size_t First = Sink.Flags.size();
    for (const Instruction &I : instructions(F))
      if (const std::optional<uint32_t> Opcode = opcodeOf(&I))
        Code.CollectFlags(Asked, Sink, refOf(&I), *Opcode);
    for (auto &[Flag, Subject] : drop_begin(Sink.Flags, First))
      if (!Subject.To)
        Subject = refOf(&F);
  }
  Code.CollectModuleFlags(Asked, Sink);
  return Sink;
}

const UsedFlags &flagsOf(Facts &Known, const CheckerCode &Code) {
  if (Known.Flags)
    return *Known.Flags;
  UsedFlags Used;
  SetVector<const MDNode *, std::vector<const MDNode *>> Atomic64;
  const FlagSink Set = collectFlags(Known, Code);
  for (const auto &[Flag, Subject] : Set.Flags) {
    if (ShaderFlag(Flag) == ShaderFlag::UsedByAtomic64 && as<MDNode>(Subject))
      Atomic64.insert(as<MDNode>(Subject));
    const uint64_t Bit = Flag < 64 ? uint64_t(1) << Flag : 0;
    if (const auto *F = as<Function>(Subject))
      Used.Own[F] |= Bit;
    if (Flag < uint32_t(ShaderFlag::UsesDerivatives))
      Used.Module |= Bit;
  }
  Used.Atomic64 = Atomic64.takeVector();
  return Known.Flags.emplace(std::move(Used));
}

} // namespace opsmith::dxil::detail
