//===- EntryPointTest.cpp - Each stage, from the builder to a container ---===//

#include "ShaderSupport.h"

namespace opsmith::dxil::test {
namespace {

using llvm::cantFail;
using testing::HasSubstr;
using testing::StartsWith;
constexpr auto F32 = ComponentType::F32;
constexpr auto U32 = ComponentType::U32;

/// "row.column" for each row of a signature's part, in the part's order.
std::string placesIn(const std::string &Part) {
  std::string Places;
  for (int I = 0; I < Part[0]; ++I)
    Places += std::to_string(int8_t(Part[28 + 32 * I])) + "." +
              std::to_string(llvm::countr_zero(uint8_t(Part[32 + 32 * I]))) +
              " ";
  return Places;
}

TEST(EntryPoints, VertexElementsShareRegistersOnlyAfterTheAssembler) {
  Shader S({0, "vertex"});
  S.Entry.Inputs = {
      {"A", 0, F32, 2}, {"SV_Position", 0, F32, 2}, {"SV_VertexID", 0, U32, 1}};
  S.Entry.Outputs = {{"A", 0, F32, 2},
                     {"SV_Position"},
                     {"B", 0, U32, 1},
                     {"C", 0, F32, 2},
                     {"SV_ClipDistance", 0, F32, 2},
                     {"SV_CullDistance", 0, F32, 1},
                     {"D", 3, F32, 3, 2}};
  S.store(OpCode::StoreOutput, S.Entry.Outputs);
  const std::string Bytes = cantFail(S.write());
  EXPECT_EQ(faultIn(Bytes), "");
  EXPECT_EQ(placesIn(Parts(Bytes)["ISG1"]), "0.0 1.0 2.0 ");
  EXPECT_EQ(placesIn(Parts(Bytes)["OSG1"]), "0.0 0.2 1.0 2.0 3.0 3.2 4.0 5.0 ");
}

TEST(EntryPoints, PixelTargetsAndDepthHaveTheirOwnPlaces) {
  Shader S({1, "pixel"});
  S.Entry.Inputs = {{"A"},
                    {"B"},
                    {"SV_IsFrontFace", 0, U32, 1},
                    {"SV_SampleIndex", 0, U32, 1}};
  S.Entry.Inputs[1].StartRow = 0;
  S.Entry.Outputs = {{"SV_Target", 2}, {"SV_Depth", 0, F32, 1}};
  S.store(OpCode::StoreOutput, S.Entry.Outputs);
  cantFail(S.DX.call(
      OpCode::StoreOutput,
      {1, 0, 0,
       S.IR.CreateUIToFP(cantFail(S.DX.viewID()), S.IR.getFloatTy())}));
  const std::string Bytes = cantFail(S.write());
  EXPECT_EQ(faultIn(Bytes), "");
  EXPECT_EQ(placesIn(Parts(Bytes)["ISG1"]), "0.0 1.0 2.0 -1.0 ");
  EXPECT_EQ(placesIn(Parts(Bytes)["OSG1"]), "2.0 -1.0 ");
}

TEST(EntryPoints, Hull) {
  Shader S({0, "hull"});
  S.Entry.InputControlPoints = S.Entry.OutputControlPoints = 4;
  S.Entry.Domain = TessellatorDomain::Quad;
  S.Entry.Inputs = S.Entry.Outputs = {{"POINT"}};
  S.Entry.PatchConstants = {{"SV_TessFactor", 0, F32, 1, 4},
                            {"SV_InsideTessFactor", 0, F32, 1, 2},
                            {"MORE", 0, F32, 3}};
  S.store(OpCode::StoreOutput, S.Entry.Outputs);
  S.Entry.PatchConstantFunction = S.addFunction("patch");
  S.store(OpCode::StorePatchConstant, S.Entry.PatchConstants);
  EXPECT_EQ(faultIn(S.write()), "");
}

TEST(EntryPoints, Geometry) {
  Shader S({0, "geometry"});
  S.Entry.MaxVertices = 3;
  S.Entry.Topology = PrimitiveTopology::PointList;
  S.Entry.Inputs = {{"SV_Position"}, {"SV_PrimitiveID", 0, U32, 1}};
  S.Entry.Outputs = {{"SV_Position"}, {"OTHER"}};
  S.Entry.Outputs[1].Stream = 1;
  S.store(OpCode::StoreOutput, S.Entry.Outputs);
  cantFail(S.DX.emitStream(1));
  EXPECT_EQ(faultIn(S.write()), "");
}

TEST(EntryPoints, MeshAndAmplification) {
  Shader Mesh({5, "mesh"});
  Mesh.Entry.MaxVertices = 3;
  Mesh.Entry.MaxPrimitives = 1;
  Mesh.Entry.Outputs = {{"SV_Position"}};
  Mesh.Entry.PatchConstants = {{"FACE", 0, F32, 1}};
  cantFail(Mesh.DX.setMeshOutputCounts(3, 1));
  Mesh.store(OpCode::StoreVertexOutput, Mesh.Entry.Outputs, {0});
  Mesh.store(OpCode::StorePrimitiveOutput, Mesh.Entry.PatchConstants, {0});
  EXPECT_EQ(faultIn(Mesh.write()), "");

  Shader Task({5, "amplification"});
  Task.Entry.PayloadSize = 4;
  llvm::Value *Payload = Task.IR.CreateAlloca(
      llvm::StructType::create("struct.Payload", Task.IR.getInt32Ty()));
  Task.IR.CreateStore(Task.IR.getInt32(7), Payload);
  cantFail(Task.DX.dispatchMesh(1, 1, 1, Payload));
  EXPECT_EQ(faultIn(Task.write()), "");
}

TEST(EntryPoints, AWaveSizeHasTheFormOfItsShaderModel) {
  for (const unsigned Minor : {6, 8}) {
    Shader S({Minor, "compute"});
    S.Entry.WaveSize = 32;
    const std::string Bytes = cantFail(S.write());
    EXPECT_EQ(faultIn(Bytes), "");
    EXPECT_EQ(Parts(Bytes)["PSV0"].substr(20, 8), wordOf(32) + wordOf(32));
  }
}

TEST(EntryPoints, ALibraryHasMany) {
  for (const unsigned Minor : {3, 10}) {
    Shader S({Minor, "library"});
    S.Entry.Kind = Stage::RayGeneration;
    EntryPoint Vertex{S.addFunction("vertex"), Stage::Vertex};
    Vertex.Outputs = {{"SV_Position"}};
    S.store(OpCode::StoreOutput, Vertex.Outputs);
    cantFail(S.DX.addEntryPoint(Vertex));
    EXPECT_THAT(faultOf(S.DX.addEntryPoint(Vertex)), StartsWith("dxil.entry"));
    EntryPoint Miss{S.addFunction("miss", S.IR.getPtrTy()), Stage::Miss};
    Miss.PayloadSize = 4;
    llvm::Value *Field = S.IR.Insert(llvm::GetElementPtrInst::Create(
        llvm::StructType::create("struct.Payload", S.IR.getInt32Ty()),
        Miss.Function->getArg(0), {S.IR.getInt32(0), S.IR.getInt32(0)}));
    S.IR.CreateStore(S.IR.getInt32(1), Field);
    cantFail(S.DX.addEntryPoint(Miss));
    EXPECT_EQ(faultIn(S.write()), "");
  }
}

TEST(EntryPoints, ALibraryLoadsItsResourcesFromVariables) {
  for (const unsigned Minor : {3, 5, 6, 10}) {
    Shader S({Minor, "library"});
    S.Entry.Kind = Stage::RayGeneration;
    Resource One{ResourceClass::UAV, ResourceKind::RawBuffer, "one"};
    Resource Many{ResourceClass::UAV, ResourceKind::RawBuffer, "many", 1, 0, 4};
    cantFail(S.DX.addResource(One));
    cantFail(S.DX.addResource(Many));
    llvm::Value *X = cantFail(S.DX.dispatchRaysIndex(0));
    for (llvm::Value *Handle :
         {cantFail(S.DX.handle(One)), cantFail(S.DX.handle(Many, 0)),
          cantFail(S.DX.handle(Many, 2)), cantFail(S.DX.handle(Many, X, true))})
      cantFail(
          S.DX.call(OpCode::RawBufferStore,
                    {Handle, 0, nullptr, X, nullptr, nullptr, nullptr, 1, 4}));
    EXPECT_THAT(faultOf(S.DX.handle(Many, 4)), StartsWith("dxil.argument"));
    EXPECT_EQ(S.M.global_size(), 2U);
    EXPECT_EQ(faultIn(S.write()), "") << Minor;
  }
}

TEST(EntryPoints, ARefusedHandleLeavesALibraryAsItWas) {
  Shader S({2, "library"});
  const Resource R{
      ResourceClass::UAV, ResourceKind::RawBuffer, "many", 0, 0, 4};
  cantFail(S.DX.addResource(R));
  const std::string Before = disassemble(S.M);
  EXPECT_THAT(faultOf(S.DX.handle(R, 1)), HasSubstr("6.3"));
  EXPECT_EQ(disassemble(S.M), Before);
}

/// The struct `dx.types.`\p Name of two numbers.
llvm::Constant *infoOf(Shader &S, const std::string &Name, uint32_t Flags,
                       uint32_t Size) {
  return llvm::ConstantStruct::get(llvm::StructType::create("dx.types." + Name,
                                                            S.IR.getInt32Ty(),
                                                            S.IR.getInt32Ty()),
                                   {S.IR.getInt32(Flags), S.IR.getInt32(Size)});
}

TEST(EntryPoints, ANodeHasItsInputAndOutputs) {
  for (const NodeLaunch Launch :
       {NodeLaunch::Broadcasting, NodeLaunch::Coalescing, NodeLaunch::Thread}) {
    Shader S({8, "node"});
    Node &N = S.Entry.InGraph;
    N.Launch = Launch;
    N.IsProgramEntry = true;
    N.Input = Node::Record{12};
    if (Launch == NodeLaunch::Broadcasting)
      N.Input->Grid.emplace();
    N.Outputs = {{{"count"}}, {{"shade", 1}, {16}, 4, Node::Unbounded, true}};
    cantFail(S.DX.annotateNodeRecordHandle(
        cantFail(S.DX.createNodeInputRecordHandle(0)),
        infoOf(S, "NodeRecordInfo", N.inputFlags(), 12)));
    llvm::Value *Counted = cantFail(S.DX.annotateNodeHandle(
        cantFail(S.DX.createNodeOutputHandle(0)),
        infoOf(S, "NodeInfo", N.Outputs[0].flags(), 0)));
    cantFail(S.DX.incrementOutputCount(Counted, 1, true));
    llvm::Expected<std::string> Written = S.write();
    EXPECT_THAT(Written ? *Written : "", HasSubstr("shade"));
    EXPECT_EQ(faultIn(std::move(Written)), "") << nameOf(Launch);
  }
}

TEST(EntryPoints, ANodeHasTheFlagsThatDxcGivesIt) {
  Node N;
  EXPECT_EQ(N.inputFlags(), 9U); // EmptyNodeInput
  N.Input = Node::Record{4};
  EXPECT_EQ(N.inputFlags(), 97U); // DispatchNodeInputRecord
  N.Launch = NodeLaunch::Coalescing;
  N.WritesInput = true;
  EXPECT_EQ(N.inputFlags(), 69U);                 // RWGroupNodeInputRecords
  EXPECT_EQ(Node::Output{{"next"}}.flags(), 10U); // EmptyNodeOutput
  EXPECT_EQ((Node::Output{{"next"}, {8}, 1, 4}.flags()),
            22U); // NodeOutputArray
}

TEST(EntryPoints, ANodeOfTooManyThreadsIsNotWritten) {
  Shader S({8, "node"});
  S.Entry.NumThreads = {64, 32, 1};
  EXPECT_THAT(faultOf(S.write()), StartsWith("DXIL.Entry.group-threads"));
}

TEST(EntryPoints, WhatCannotBePackedIsRefused) {
  const std::pair<SignatureElement, const char *> Refused[] = {
      {{"TEXCOORD1"}, "without the Index"},
      {{"SV_Nothing"}, "such a system value"},
      {{"A", 0, F32, 5}, "1 to 4 Columns"},
      {{"SV_Target", 32}, "lie in 32 registers"},
      {{"A", 0, F32, 4, 32}, "no room"}};
  for (const auto &[Element, Reason] : Refused) {
    Shader S({0, "pixel"});
    S.Entry.Inputs = {{"FIRST"}, Element};
    EXPECT_THAT(faultOf(S.write()), testing::AllOf(StartsWith("dxil.signature"),
                                                   HasSubstr(Reason)));
    EXPECT_TRUE(S.M.named_metadata_empty());
  }
  EXPECT_THAT(faultOf(Shader({0, "hull"}).write()), StartsWith("dxil.entry"));
  EXPECT_THAT(faultOf(Shader({3, "library"}).write()),
              StartsWith("dxil.entry"));
}

} // namespace
} // namespace opsmith::dxil::test
