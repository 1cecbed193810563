//===- NestingTest.cpp - The limit on a module that did not come as text --===//

#include "opsmith/dxil/Verify.h"

#include "llvm/IR/Module.h"

#include <gtest/gtest.h>

using namespace llvm;

/// The first fault of a module that has only a chain of \p Depth nodes.
static std::string faultOfChain(unsigned Depth) {
  LLVMContext Context;
  Module Chained("", Context);
  MDNode *Outer = MDNode::get(Context, {});
  for (unsigned Level = 1; Level < Depth; ++Level)
    Outer = MDNode::get(Context, {Outer});
  Chained.getOrInsertNamedMetadata("llvm.ident")->addOperand(Outer);
  return opsmith::dxil::verify(Chained).Diagnostics.at(0).Rule;
}

TEST(Nesting, IsRefusedJustPastTheLimit) {
  EXPECT_EQ(faultOfChain(1024), "dxil.metadata");
  EXPECT_EQ(faultOfChain(1025), "dxil.nesting");
  EXPECT_EQ(faultOfChain(50000), "dxil.nesting");
}
