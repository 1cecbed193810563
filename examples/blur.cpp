// Builds a compute shader that averages each texel with its neighbours on the
// left and right, and writes it to standard output.

#include "opsmith/spirv/Builder.h"

#include <iostream>

using namespace opsmith::spirv;

static Id storageImage(Builder &B, TypeId Image, uint32_t Binding) {
  const Id Variable =
      B.variable(B.typePointer(StorageClass::UniformConstant, Image),
                 StorageClass::UniformConstant);
  B.decorate(Variable, args::Decoration::descriptorSet(0));
  B.decorate(Variable, args::Decoration::binding(Binding));
  return Variable;
}

int main() {
  Builder B({Target::named("vulkan1.1")});
  B.memoryModel(AddressingModel::Logical, MemoryModel::GLSL450);
  const TypeId Void = B.typeVoid();
  const TypeId Int = B.typeInt(32, 1);
  const TypeId Float = B.typeFloat(32);
  const TypeId Int2 = B.typeVector(Int, 2);
  const TypeId Image =
      B.typeImage(Float, Dim::Dim2D, 0, 0, 0, 2, ImageFormat::R32f);
  const Id Source = storageImage(B, Image, 0);
  const Id Blurred = storageImage(B, Image, 1);
  const Id Thread =
      B.variable(B.typePointer(StorageClass::Input, B.typeVector(Int, 3)),
                 StorageClass::Input);
  B.decorate(Thread, args::Decoration::builtIn(BuiltIn::GlobalInvocationId));
  const Id Zero = B.constant(Int, 0);
  const Id One = B.constant(Int, 1);

  const Id Main = B.function(Void, FunctionControl::None, B.typeFunction(Void));
  B.entryPoint(ExecutionModel::GLCompute, Main, "main");
  B.executionMode(Main, args::ExecutionMode::localSize(1, 1, 1));
  const Id Loop = B.reserve();
  const Id Body = B.reserve();
  const Id Done = B.reserve();
  const Id NextStep = B.reserve();
  const Id NextSum = B.reserve();

  const Id Entry = B.label();
  const Id Xyz = B.load(Thread);
  const Id Size = B.imageQuerySize(Int2, B.load(Source));
  const Id LastColumn = B.iSub(B.compositeExtract(Size, {0}), One);
  const Id Here = B.vectorShuffle(Int2, Xyz, Xyz, {0, 1});
  B.branch(Loop);

  B.define(Loop).label();
  const Id Step = B.phi(Int, {{B.constant(Int, -1), Entry}, {NextStep, Body}});
  const Id Sum = B.phi(Float, {{B.constant(Float, 0), Entry}, {NextSum, Body}});
  const Id GoOn = B.sLessThanEqual(B.typeBool(), Step, One);
  B.loopMerge(Done, Body, args::LoopControl());
  B.branchConditional(GoOn, Body, Done);

  // Blocks come in any order: this one is written last.
  B.define(Done).label();
  B.imageWrite(B.load(Blurred), Here, B.fDiv(Sum, B.constant(Float, 3)));
  B.return_();

  B.define(Body).label();
  const Id Column = B.glslSClamp(B.iAdd(B.compositeExtract(Here, {0}), Step),
                                 Zero, LastColumn);
  const Id Texel = B.imageRead(B.typeVector(Float, 4), B.load(Source),
                               B.compositeInsert(Column, Here, {0}));
  B.define(NextSum).fAdd(Sum, B.compositeExtract(Texel, {0}));
  B.define(NextStep).iAdd(Step, One);
  B.branch(Loop);
  B.functionEnd();

  const auto Words = B.finish();
  if (!Words) {
    for (const Diagnostic &Fault : Words.error())
      std::cerr << Fault.Op << ": " << Fault.Message << '\n';
    return 1;
  }
  std::cout.write(reinterpret_cast<const char *>(Words->data()),
                  static_cast<std::streamsize>(Words->size() * 4));
}
