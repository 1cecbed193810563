//===- AnalysisTest.cpp - The facts that rules get about a whole module ---===//

#include "opsmith/spirv/Assemble.h"
#include "opsmith/spirv/Enums.h"
#include "opsmith/spirv/Module.h"
#include "opsmith/spirv/detail/ModuleQuery.h"

#include <gtest/gtest.h>

#include <random>

namespace opsmith::spirv {
namespace {

using detail::Ref;

/// A module from text, and a query whose lists it spells.
struct Analysed {
  explicit Analysed(const std::string &Text)
      : Source(*assemble(Text)),
        Read(*Module::read(Source.Words.data(), Source.Words.size() * 4)),
        Q(Read.detail(), Target(Dialect::standard()).detail(), false) {
    Q.assumeWhole();
    Q.setNames(&Source.IdNames);
  }

  Ref operator[](const std::string &Name) const {
    const auto &Names = Source.IdNames;
    return Read.detail().Definitions.get(
        std::find(Names.begin(), Names.end(), Name) - Names.begin());
  }

  /// A test for a list. It notes each name, or else the instruction's number.
  auto note() {
    return [this](Ref Inst) {
      Noted += Noted.empty() ? "" : " ";
      Noted += Q.resultNumber(Inst) ? Q.nameOf(Inst) : std::to_string(Inst);
      return true;
    };
  }
  std::string list(bool /*Ran*/) { return std::exchange(Noted, ""); }

  Assembly Source;
  Module Read;
  detail::ModuleQuery Q;
  std::string Noted;
};

template <typename Enum> uint32_t number(Enum Value) {
  return static_cast<uint32_t>(Value);
}

TEST(Analysis, LooksThroughDecorationGroups) {
  Analysed A(R"(OpDecorate %g Flat
                OpDecorate %a Location 1
                OpMemberDecorate %s 1 Offset 4
           %g = OpDecorationGroup
                OpGroupDecorate %g %a %a
                OpGroupMemberDecorate %g %s 1 %s 0
                OpMemberName %s 1 "second"
           %a = OpTypeFloat 32
           %s = OpTypeStruct %a %a)");
  const auto &Q = A.Q;
  EXPECT_EQ(A.list(Q.decorationsOn(A["a"], A.note())), "2 1 1");
  EXPECT_EQ(A.list(Q.memberDecorationsOn(A["s"], 1, A.note())), "3 1");
  EXPECT_EQ(A.list(Q.memberDecorationsOn(A["a"], -1, A.note())), "");
  EXPECT_EQ(A.list(Q.targetsOf(1, A.note())), "%a %s");
  EXPECT_EQ(A.list(Q.targetsOf(3, A.note())), "%s");
  EXPECT_EQ(A.list(Q.decorationsOfKind(number(Decoration::Offset), A.note())),
            "3");
  std::vector<int64_t> Members;
  Q.membersOf(1, A["s"], [&](int64_t M) { return Members.push_back(M), true; });
  EXPECT_EQ(Members, (std::vector<int64_t>{0, 1}));
  EXPECT_EQ(Q.memberDecorationOn(A["s"], 0, number(Decoration::Flat)), 1U);
  EXPECT_FALSE(Q.hasDecoration(A["s"], number(Decoration::Flat)));
  EXPECT_EQ(Q.memberNameOf(A["s"], 1), "second");
  EXPECT_EQ(Q.memberNameOf(A["s"], 0), "0");
}

std::string function(const std::string &Name, const std::string &Body) {
  return "%" + Name + " = OpFunction %void None %fn\n%" + Name +
         "_0 = OpLabel\n" + Body + "\nOpReturn\nOpFunctionEnd\n";
}

std::string call(const std::string &Name, const std::string &Callee) {
  return "%" + Name + " = OpFunctionCall %void %" + Callee + "\n";
}

constexpr const char *Globals = R"(
  %void = OpTypeVoid
    %fn = OpTypeFunction %void
   %int = OpTypeInt 32 0
   %ptr = OpTypePointer Private %int
     %x = OpVariable %ptr Private
     %y = OpVariable %ptr Private
)";

TEST(Analysis, FollowsCallsThroughCycles) {
  Analysed A(std::string(R"(OpEntryPoint Vertex %other "other"
                            OpEntryPoint Vertex %main "main"
                            OpEntryPoint Fragment %g "g"
                            OpExecutionMode %g OriginUpperLeft)") +
             Globals + function("other", "") +
             function("main", call("c1", "f") + call("c2", "f")) +
             function("f", call("c3", "g") + "%l1 = OpLoad %int %y") +
             function("g", call("c4", "f") + "%l2 = OpLoad %int %x"));
  const auto &Q = A.Q;
  EXPECT_EQ(A.list(Q.callees(A["main"], A.note())), "%f");
  EXPECT_EQ(A.list(Q.globalsUsedBy(A["main"], A.note())), "%x %y");
  EXPECT_EQ(A.list(Q.globalsUsedBy(A["other"], A.note())), "");
  EXPECT_EQ(A.list(Q.everyEntryPoint(A["l1"], A.note())), "2 3");
  EXPECT_EQ(A.list(Q.everyUser(A["f"], A.note())), "%c1 %c2 %c4");
  EXPECT_EQ(A.list(Q.modesOf(3, A.note())), "4");
  EXPECT_TRUE(Q.isRecursive(A["g"]));
  EXPECT_FALSE(Q.isRecursive(A["main"]));
}

// The sets along the chain are too many to store, and the module is too large
// for one search to list every use.
TEST(Analysis, AnswersOnALongChainOfCalls) {
  constexpr int Depth = 600;
  std::string Variables;
  std::string Functions;
  for (int I = 0; I < Depth; ++I) {
    const std::string N = std::to_string(I);
    Variables += "%v" + N + " = OpVariable %ptr Private\n";
    Functions += function(
        "f" + N, ("%l" + N).append(" = OpLoad %int %v" + N + "\n") +
                     (I ? call("c" + N, "f" + std::to_string(I - 1)) : ""));
  }
  Analysed A(Globals + Variables + Functions);
  int Count = 0;
  auto Add = [&](Ref /*Inst*/) { return ++Count != 0; };
  A.Q.globalsUsedBy(A["f599"], Add);
  EXPECT_EQ(std::exchange(Count, 0), Depth);
  A.Q.everyUser(A["int"], Add);
  EXPECT_EQ(Count, Depth + 1);
  EXPECT_EQ(A.list(A.Q.everyUser(A["f7"], A.note())), "%c8");
  EXPECT_EQ(A.list(A.Q.everyUser(A["v7"], A.note())), "%l7");
}

/// The blocks that paths from block 0 reach without passing \p Avoided.
std::vector<bool> reachedWithout(const std::vector<std::array<int, 2>> &Targets,
                                 int Avoided) {
  std::vector<bool> IsReached(Targets.size());
  for (std::vector<int> Work = {0}; !Work.empty();) {
    const int Block = Work.back();
    Work.pop_back();
    if (Block == Avoided || IsReached[Block])
      continue;
    IsReached[Block] = true;
    Work.insert(Work.end(), Targets[Block].begin(), Targets[Block].end());
  }
  return IsReached;
}

TEST(Analysis, DominanceMeetsItsDefinitionOnRandomGraphs) {
  constexpr int Count = 12;
  auto Name = [](int Block) { return "b" + std::to_string(Block); };
  for (unsigned Seed = 0; Seed < 200; ++Seed) {
    std::minstd_rand Random(Seed);
    std::vector<std::array<int, 2>> Targets(Count);
    std::string Text = std::string(Globals) + "%f = OpFunction %void None %fn";
    for (int Block = 0; Block < Count; ++Block) {
      Text += "\n%" + Name(Block) + " = OpLabel OpBranchConditional %x";
      for (int &To : Targets[Block])
        Text += " %" + Name(To = static_cast<int>(Random() % Count));
    }
    const Analysed A(Text);
    const std::vector<bool> IsReached = reachedWithout(Targets, -1);
    for (int Upper = 0; Upper < Count; ++Upper) {
      const std::vector<bool> IsBypassed = reachedWithout(Targets, Upper);
      for (int Lower = 0; Lower < Count; ++Lower)
        ASSERT_EQ(A.Q.blockDominates(A[Name(Upper)], A[Name(Lower)]),
                  IsReached[Lower] && !IsBypassed[Lower])
            << Upper << " over " << Lower << " in" << Text;
    }
  }
}

} // namespace
} // namespace opsmith::spirv
