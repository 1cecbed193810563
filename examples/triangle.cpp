//===- triangle.cpp - A vertex and a pixel shader, with a root signature --===//
//
// Usage: opsmith-example-triangle vertex|pixel > shader.dxil
//
// The vertex shader moves each vertex by an offset in root constants. The pixel
// shader samples a texture through a static sampler, and dims it.
//
//===----------------------------------------------------------------------===//

#include "opsmith/dxil/Builder.h"
#include "opsmith/dxil/Container.h"

#include "llvm/IR/Module.h"

using namespace llvm;
using namespace opsmith::dxil;

namespace {
/// What passes between the stages. One list packs alike in both.
enum Varying { Position, Coordinates, Brightness };
} // namespace

static std::vector<SignatureElement> varyings() {
  return {{"SV_Position"},
          {"TEXCOORD", 0, ComponentType::F32, /*Columns=*/2},
          {"BRIGHTNESS", 0, ComponentType::F32, /*Columns=*/1}};
}

static RootSignature rootSignature() {
  using Parameter = RootSignature::Parameter;
  using Visibility = RootSignature::Visibility;
  Parameter Offset{Parameter::Kind::Constants, Visibility::Vertex};
  Offset.Values = 4;
  const Parameter Picture{
      Parameter::Kind::Table, Visibility::Pixel, {{ResourceClass::SRV}}};
  constexpr uint32_t AllowInputLayout = 1;
  return {{Offset, Picture}, {RootSignature::Sampler()}, AllowInputLayout};
}

static Value *bind(Builder &DX, const Resource &R, const ExitOnError &Must) {
  Must(DX.addResource(R));
  return Must(DX.handle(R));
}

static void emitVertex(Builder &DX, IRBuilder<> &IR, EntryPoint &Entry,
                       const ExitOnError &Must) {
  Entry.Inputs = {{"POSITION"}, {"TEXCOORD", 0, ComponentType::F32, 3}};
  Entry.Outputs = varyings();
  Resource Constants{ResourceClass::CBuffer, ResourceKind::CBuffer, "offset"};
  Constants.Size = 16;
  Value *Offset =
      Must(DX.cBufferLoadLegacy(IR.getFloatTy(), bind(DX, Constants, Must), 0));
  auto Input = [&](unsigned Element, unsigned Column) {
    return Must(DX.loadInput(IR.getFloatTy(), Element, 0, Column, nullptr));
  };
  for (unsigned Column = 0; Column < 4; ++Column) {
    Value *Given = Input(0, Column);
    Must(DX.storeOutput(
        Position, 0, Column,
        IR.CreateFAdd(Given, IR.CreateExtractValue(Offset, Column))));
  }
  for (unsigned Column = 0; Column < 2; ++Column)
    Must(DX.storeOutput(Coordinates, 0, Column, Input(1, Column)));
  Must(DX.storeOutput(Brightness, 0, 0, Input(1, 2)));
}

static void emitPixel(Builder &DX, IRBuilder<> &IR, EntryPoint &Entry,
                      const ExitOnError &Must) {
  Entry.Inputs = varyings();
  Entry.Outputs = {{"SV_Target"}};
  Value *Picture =
      bind(DX, {ResourceClass::SRV, ResourceKind::Texture2D, "picture"}, Must);
  Value *Sampler =
      bind(DX, {ResourceClass::Sampler, ResourceKind::Sampler, "smooth"}, Must);
  auto Input = [&](Varying Element, unsigned Column) {
    return Must(DX.loadInput(IR.getFloatTy(), Element, 0, Column, nullptr));
  };
  Value *U = Input(Coordinates, 0);
  Value *V = Input(Coordinates, 1);
  Value *Dimmer = Input(Brightness, 0);
  Value *Texel = Must(DX.sample(IR.getFloatTy(), Picture, Sampler, U, V,
                                nullptr, nullptr, 0, 0, nullptr, nullptr));
  for (unsigned Column = 0; Column < 4; ++Column)
    Must(DX.storeOutput(
        0, 0, Column,
        IR.CreateFMul(IR.CreateExtractValue(Texel, Column), Dimmer)));
}

int main(int Argc, char **Argv) {
  const std::string Name = Argc == 2 ? Argv[1] : "";
  if (Name != "vertex" && Name != "pixel") {
    errs() << "usage: opsmith-example-triangle vertex|pixel > shader.dxil\n";
    return 2;
  }
  const ExitOnError Must("triangle: ");
  LLVMContext Context;
  Module M("triangle", Context);
  IRBuilder<> IR(Context);
  EntryPoint Entry{Function::Create(FunctionType::get(IR.getVoidTy(), false),
                                    GlobalValue::ExternalLinkage, "main", M)};
  IR.SetInsertPoint(BasicBlock::Create(Context, "", Entry.Function));

  Builder DX(M, IR, {/*shader model 6.*/ 0, Name});
  (Name == "vertex" ? emitVertex : emitPixel)(DX, IR, Entry, Must);
  IR.CreateRetVoid();
  Entry.Root = rootSignature();
  Must(DX.addEntryPoint(Entry));
  outs() << Must(writeContainer(M));
}
