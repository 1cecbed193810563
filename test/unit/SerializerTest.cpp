//===- SerializerTest.cpp - The order in which a builder writes -----------===//

#include "BuilderSupport.h"

#include <random>

namespace opsmith::spirv::test {
namespace {

using testing::ElementsAreArray;
using testing::HasSubstr;

struct Serializing : InFunction {
  std::vector<Id> reserve(size_t Count) {
    std::vector<Id> Ids(Count);
    std::generate(Ids.begin(), Ids.end(), [&] { return B.reserve(); });
    return Ids;
  }
};

std::vector<uint32_t> labelsOf(const Builder &B) {
  std::vector<uint32_t> Labels;
  for (Place Where : B.places())
    if (const Instruction Inst = B.at(Where); Op(Inst.Opcode) == Op::OpLabel)
      Labels.push_back(Inst.Result);
  return Labels;
}

TEST_F(Serializing, PutsSectionsInOrderAndCallsBeforeTheCallee) {
  const Id Callee = B.reserve();
  const Id One = B.constant(Int, 1);
  B.functionCall(Void, Callee);
  const Id Local = B.variable(B.typePointer(StorageClass::Function, Int),
                              StorageClass::Function);
  B.return_();
  B.define(Callee).function(Void, FunctionControl::None, B.typeFunction(Void));
  B.functionEnd();
  B.decorate(Callee,
             args::Decoration::linkageAttributes("f", LinkageType::Import));
  B.name(Local, "local");
  B.executionModeId(Main, args::ExecutionMode::localSizeId(One, One, One));
  B.executionMode(Main, args::ExecutionMode::localSizeHint(1, 2, 3));
  B.entryPoint(ExecutionModel::Kernel, Main, "k");
  B.memoryModel(AddressingModel::Logical, MemoryModel::OpenCL);
  EXPECT_EQ(finished(), R"(OpCapability Kernel
OpCapability Linkage
OpMemoryModel Logical OpenCL
OpEntryPoint Kernel %5 "k"
OpExecutionModeId %5 LocalSizeId %8 %8 %8
OpExecutionMode %5 LocalSizeHint 1 2 3
OpName %11 "local"
OpDecorate %7 LinkageAttributes "f" Import
%1 = OpTypeVoid
%2 = OpTypeFloat 32
%3 = OpTypeInt 32 0
%4 = OpTypeFunction %1
%8 = OpConstant %3 1
%10 = OpTypePointer Function %3
%7 = OpFunction %1 None %4
OpFunctionEnd
%5 = OpFunction %1 None %4
%6 = OpLabel
%11 = OpVariable %10 Function
%9 = OpFunctionCall %1 %7
OpReturn
OpFunctionEnd
)");
  EXPECT_EQ(B.finish()->at(1), 0x10200U);
}

TEST_F(Serializing, CompletesAnInterfaceAsItsVersionAsks) {
  auto Global = [&](StorageClass Class) {
    return B.variable(B.typePointer(Class, Float), Class);
  };
  const Id Listed = Global(StorageClass::Output);
  const Id In = Global(StorageClass::Input);
  const Id Private = Global(StorageClass::Private);
  Global(StorageClass::Input);
  const Id Helper = B.reserve();
  B.functionCall(Void, Helper);
  B.define(Helper).function(Void, FunctionControl::None, B.typeFunction(Void));
  B.label();
  B.store(Private, B.load(In));
  B.entryPoint(ExecutionModel::Vertex, Main, "v", {Listed});
  const std::string Start = "\"v\" " + ref(Listed) + " " + ref(In);
  EXPECT_THAT(finished(), HasSubstr(Start + "\n"));
  B.entryPoint(ExecutionModel::Fragment, Main, "f", {Private});
  EXPECT_THAT(finished(), HasSubstr(Start + " " + ref(Private) + "\n"));
  EXPECT_EQ(B.finish()->at(1), 0x10400U);
}

TEST_F(Serializing, WritesMemoryOperandsAndStorageClasses) {
  const Id P = B.undef(B.typePointer(StorageClass::Generic, Float));
  B.copyMemory(P, P);
  B.copyMemory(P, P, args::MemoryAccess().aligned(4));
  B.copyMemory(P, P, args::MemoryAccess(),
               args::MemoryAccess().aligned(8).volatile_());
  B.genericCastToPtrExplicit(B.typePointer(StorageClass::Workgroup, Float), P,
                             StorageClass::Workgroup);
  EXPECT_THAT(finished(),
              HasSubstr("OpCopyMemory %8 %8\nOpCopyMemory %8 %8 Aligned 4\n"
                        "OpCopyMemory %8 %8 None Volatile|Aligned 8\n"
                        "%10 = OpGenericCastToPtrExplicit %9 %8 Workgroup\n"));
  EXPECT_EQ(B.finish()->at(1), 0x10400U);
  EXPECT_EQ(ruleOf(B.copyMemory(P, P, std::nullopt, args::MemoryAccess())),
            "operand.missing");
}

TEST_F(Serializing, HoldsMergeAndContinueBlocksBack) {
  // In the order expected. The loop's body leaves it, or continues, early.
  enum { Header, Body, Then, Join, Continue, Merge, Dead, Count };
  const std::vector<Id> L = reserve(Count);
  const Id Flag = B.undef(B.typeBool());
  const Id Later = B.reserve();
  B.branch(L[Header]);
  for (int Block : {Dead, Merge, Continue, Join, Then, Body, Header})
    B.define(L[Block]).label();
  auto In = [&](int Block) -> Builder & {
    EXPECT_TRUE(B.resume(L[Block]));
    return B;
  };
  const Id Phi = In(Header).phi(
      Float, {{B.constant(Float, 0), Entry}, {Later, L[Continue]}});
  B.loopMerge(L[Merge], L[Continue], args::LoopControl());
  B.branchConditional(Flag, L[Merge], L[Body]);
  In(Body).selectionMerge(L[Join], SelectionControl::None);
  B.switch_(B.constant(B.typeInt(64, 1), 0), L[Join], {{-1, L[Then]}});
  In(Then).branchConditional(Flag, L[Continue], L[Merge]);
  In(Join).branch(L[Continue]);
  In(Continue).define(Later).fNegate(Phi);
  B.branch(L[Header]);
  In(Merge).return_();
  In(Dead).branch(L[Merge]);

  std::vector<uint32_t> Expected = {Entry.Number};
  for (Id Label : L)
    Expected.push_back(Label.Number);
  EXPECT_THAT(labelsOf(B), ElementsAreArray(Expected));
  EXPECT_THAT(finished(),
              HasSubstr(ref(Later) + " " + ref(L[Continue]) + "\nOpLoopMerge"));
  EXPECT_FALSE(B.resume(Flag));
}

TEST_F(Serializing, TakesAHundredThousandNestedBlocks) {
  constexpr size_t Depth = 50000;
  const std::vector<Id> Heads = reserve(Depth);
  const std::vector<Id> Merges = reserve(Depth);
  B.branch(Heads[0]);
  for (size_t I = Depth; I-- > 0;) {
    B.define(Merges[I]).label();
    I ? B.branch(Merges[I - 1]) : B.return_();
    B.define(Heads[I]).label();
    B.selectionMerge(Merges[I], SelectionControl::None);
    B.branch(I + 1 < Depth ? Heads[I + 1] : Merges[I]);
  }
  const std::vector<uint32_t> Labels = labelsOf(B);
  ASSERT_EQ(Labels.size(), 2 * Depth + 1);
  EXPECT_EQ(Labels[Depth], Heads.back().Number);
  EXPECT_EQ(Labels.back(), Merges[0].Number);
}

/// The blocks that can be reached from block 0 without passing \p Without.
std::set<uint32_t> reachable(const std::vector<std::array<uint32_t, 2>> &Edges,
                             uint32_t Without) {
  std::set<uint32_t> Seen;
  for (std::vector<uint32_t> Work = {0}; !Work.empty();) {
    const uint32_t Block = Work.back();
    Work.pop_back();
    if (Block != Without && Seen.insert(Block).second)
      Work.insert(Work.end(), Edges[Block].begin(), Edges[Block].end());
  }
  return Seen;
}

TEST(Serializer, ABlockPrecedesAllThatItDominatesInAnyGraph) {
  constexpr uint32_t Count = 9;
  std::mt19937 Random(3); // NOLINT(bugprone-random-generator-seed): repeatable.
  for (int Round = 0; Round < 300; ++Round) {
    // Block N has the id N + 1.
    Builder B;
    std::vector<std::array<uint32_t, 2>> Edges(Count);
    std::for_each(Edges.begin(), Edges.end(), [&](auto &) { B.reserve(); });
    auto Any = [&] {
      return static_cast<uint32_t>(1 + Random() % (Count - 1));
    };
    const Id Flag = B.undef(B.typeBool());
    B.function(B.typeVoid(), FunctionControl::None,
               B.typeFunction(B.typeVoid()));
    for (uint32_t Block = Count; Block-- > 0;) {
      Edges[Block] = {Any(), Any()};
      B.define({Block + 1}).label();
      if (Random() % 3 == 0)
        B.loopMerge({Any() + 1}, {Any() + 1}, args::LoopControl());
      B.branchConditional(Flag, {Edges[Block][0] + 1}, {Edges[Block][1] + 1});
    }
    ASSERT_TRUE(B.setEntry({1}));
    const std::vector<uint32_t> Order = labelsOf(B);
    ASSERT_THAT(Order,
                testing::UnorderedElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9));
    const std::set<uint32_t> Live = reachable(Edges, Count);
    for (size_t Late = 0; Late < Count; ++Late)
      for (size_t Early = 0; Early < Late; ++Early)
        ASSERT_EQ(reachable(Edges, Order[Late] - 1).count(Order[Early] - 1),
                  Live.count(Order[Early] - 1))
            << "round " << Round;
  }
}

TEST(Serializer, LoadsChangesAndWritesAgain) {
  const WordList Words =
      wordsOf(R"(%1 = OpTypeFloat 32 %2 = OpTypeFunction %1 %3 = OpConstant %1 2
    %4 = OpFunction %1 None %2 %5 = OpLabel %6 = OpFAdd %1 %3 %3 OpReturnValue %6 OpFunctionEnd
    %7 = OpFunction %1 None %2 %8 = OpLabel OpUnreachable OpFunctionEnd OpUnknown(65000, 2) 9)");
  Builder B(forFragments());
  ASSERT_FALSE(B.reset(*read(Words)));
  EXPECT_EQ(B.serialize(), Words);

  const std::vector<Place> All = B.places();
  ASSERT_EQ(Op(B.at(All[5]).Opcode), Op::OpFAdd);
  EXPECT_FALSE(B.insertBefore(All[0]));
  ASSERT_TRUE(B.insertBefore(All[5]));
  B.erase(All[5]);
  B.erase(All[7]);
  EXPECT_TRUE(B.define({6}).fMul({3}, B.constant(B.typeFloat(32), 2)));
  EXPECT_THAT(
      textOf(*B.finish()),
      testing::EndsWith("%5 = OpLabel\n%6 = OpFMul %1 %3 %3\nOpReturnValue "
                        "%6\nOpFunctionEnd\nOpUnknown(65000, 2) 9\n"));
}

} // namespace
} // namespace opsmith::spirv::test
