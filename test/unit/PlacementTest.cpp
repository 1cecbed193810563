//===- PlacementTest.cpp - Calls in any order give a valid whole module ---===//

#include "BuilderSupport.h"

namespace opsmith::spirv::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// A compute shader whose one block is open.
struct Placing : testing::Test {
  Builder B{{Target::named("vulkan1.2")}};
  TypeId Void = B.typeVoid();
  TypeId Int = B.typeInt(32, 0);
  TypeId Signature = B.typeFunction(Void);
  Id Main = B.function(Void, FunctionControl::None, Signature);
  Id Entry = B.label();

  Placing() {
    B.memoryModel(AddressingModel::Logical, MemoryModel::GLSL450);
    B.entryPoint(ExecutionModel::GLCompute, Main, "main");
    B.executionMode(Main, args::ExecutionMode::localSize(1, 1, 1));
  }

  void close() {
    B.return_();
    B.functionEnd();
  }

  /// The finished module's text, or the first rule that it breaks.
  std::string finished() const {
    const auto Words = B.finish();
    return Words ? textOf(*Words) : Words.error()[0].Rule;
  }

  /// Each of \p Parts is in the finished module, after the one before it.
  void expectInOrder(const std::vector<std::string> &Parts) const {
    const std::string Text = finished();
    size_t At = 0;
    for (const std::string &Part : Parts) {
      At = Text.find(Part, At);
      ASSERT_NE(At, std::string::npos) << Part << " in " << Text;
    }
  }

  Id extended(const char *Set, uint32_t Number, const std::vector<Id> &Ids) {
    const Id Import = B.extInstImport(Set);
    Instruction Inst{static_cast<uint32_t>(Op::OpExtInst),
                     Void.Number,
                     0,
                     {Operand::id(Import.Number), Operand::literal(Number)}};
    for (Id Used : Ids)
      Inst.Operands.push_back(Operand::id(Used.Number));
    return B.add(Inst);
  }
};

TEST_F(Placing, VerifiesTheWholeModule) {
  B.functionEnd();
  EXPECT_FALSE(B.finish());
  ASSERT_TRUE(B.resume(Entry));
  close();
  EXPECT_THAT(finished(), StartsWith("OpCapability Shader\nOpMemoryModel"));
}

TEST_F(Placing, PutsDebugInformationAmongTheGlobals) {
  constexpr uint32_t DebugSource = 35;
  extended("NonSemantic.Shader.DebugInfo.100", DebugSource, {B.string("a")});
  close();
  expectInOrder({"SPV_KHR_non_semantic_info", "DebugSource", "OpFunction "});
}

TEST_F(Placing, KeepsDebugInformationBeforeAFunctionsFirstLabel) {
  constexpr uint32_t DebugNoScope = 24;
  close();
  const Id Other = B.function(Void, FunctionControl::None, Signature);
  extended("NonSemantic.Shader.DebugInfo.100", DebugNoScope, {});
  B.label();
  close();
  expectInOrder({ref(Other) + " = OpFunction", "DebugNoScope", "OpLabel"});
}

TEST_F(Placing, ListsEveryGlobalOnceTheVersionAsksForIt) {
  const Id Own = B.variable(B.typePointer(StorageClass::Private, Int),
                            StorageClass::Private);
  const Id Value = B.load(Own);
  close();
  EXPECT_THAT(finished(), HasSubstr("\"main\"\n"));
  ASSERT_TRUE(B.insertBefore(B.places().back()));
  B.copyLogical(B.typeStruct({Int}),
                B.compositeConstruct(B.typeStruct({Int}), {Value}));
  EXPECT_THAT(finished(), HasSubstr("\"main\" " + ref(Own) + "\n"));
}

TEST_F(Placing, PutsANoteOnAFunctionAfterIt) {
  close();
  const Id First = extended("NonSemantic.Notes", 1, {Main});
  const Id Second = extended("NonSemantic.Notes", 2, {First});
  const Id Free = extended("NonSemantic.Notes", 3, {Int});
  expectInOrder({ref(Free) + " =", "OpFunctionEnd", ref(First) + " =",
                 ref(Second) + " ="});
}

TEST(Placement, PutsAGraphAfterTheFunctions) {
  Builder B;
  B.memoryModel(AddressingModel::Logical, MemoryModel::GLSL450);
  const TypeId Int = B.typeInt(32, 0);
  const TypeId Tensor = B.typeTensorARM(Int);
  const Id Port =
      B.variable(B.typePointer(StorageClass::UniformConstant, Tensor),
                 StorageClass::UniformConstant);
  const Id Graph = B.reserve();
  B.graphEntryPointARM(Graph, "main", {Port, Port});
  B.define(Graph).graphARM(B.typeGraphARM(1, {Tensor, Tensor}));
  const Id Input = B.graphInputARM(Tensor, B.constant(Int, 0));
  B.graphSetOutputARM(Input, B.constant(Int, 0));
  B.graphEndARM();
  const TypeId Void = B.typeVoid();
  B.function(Void, FunctionControl::None, B.typeFunction(Void));
  B.label();
  B.return_();
  B.functionEnd();
  const auto Words = B.finish();
  ASSERT_TRUE(Words) << Words.error()[0].Message;
  EXPECT_THAT(textOf(*Words), HasSubstr("OpFunctionEnd\nOpGraphEntryPointARM"));
  ASSERT_FALSE(B.reset(*read(*Words)));
  EXPECT_EQ(B.serialize(), *Words);
}

TEST_F(Placing, PutsAGlobalAfterWhatItNames) {
  const Id Length = B.reserve();
  const TypeId Element{B.reserve()};
  const TypeId Array = B.typeArray(Element, Length);
  B.define(Length).constant(Int, 2);
  B.define(Element).typeVector(Int, 2);
  const Id Hole = B.undef(Element);
  const Id Whole = B.constantComposite(Array, {Hole, Hole});
  close();
  expectInOrder({ref(Element) + " =", ref(Length) + " =", ref(Array) + " =",
                 ref(Hole) + " =", ref(Whole) + " =", "OpFunction "});
}

TEST_F(Placing, BreaksACycleAtItsForwardPointer) {
  constexpr StorageClass Class = StorageClass::PhysicalStorageBuffer;
  const TypeId Node{B.reserve()};
  const TypeId Next = B.typePointer(Class, Node);
  B.define(Node).typeStruct({Next});
  B.memberDecorate(Node, 0, args::Decoration::offset(0));
  B.typeForwardPointer(Next, Class);
  close();
  expectInOrder({"OpTypeForwardPointer", "OpTypeStruct", "OpTypePointer"});
}

TEST_F(Placing, KeepsALineWithItsFunctionAndAStringBeforeItsSource) {
  close();
  const Id File = B.reserve();
  B.source(SourceLanguage::GLSL, 450, File, "first");
  B.define(File).string("a.comp");
  B.sourceContinued("second");
  B.line(File, 7, 1);
  const Id Other = B.function(Void, FunctionControl::None, Signature);
  B.label();
  close();
  expectInOrder({"OpString", "OpSource ", "OpSourceContinued"});
  EXPECT_THAT(finished(), HasSubstr(" 7 1\n" + ref(Other) + " = OpFunction"));
}

TEST_F(Placing, PutsAGroupBetweenItsDecorationsAndItsUses) {
  const Id Group = B.decorationGroup();
  const Id One = B.constant(Int, 1);
  B.groupDecorate(Group, {B.iAdd(One, One)});
  B.decorate(Group, args::Decoration::relaxedPrecision());
  close();
  expectInOrder({"OpDecorate ", "OpDecorationGroup", "OpGroupDecorate"});
}

} // namespace
} // namespace opsmith::spirv::test
