//===- context.h - The names that the manual's snippets take for granted --===//
//
// Each page has a namespace, named as its file is. Nothing here is defined,
// since the snippets are only compiled.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_TEST_DOCS_CONTEXT_H
#define OPSMITH_TEST_DOCS_CONTEXT_H

#include "opsmith/Rule.h"
#include "opsmith/dxil/Builder.h"
#include "opsmith/dxil/Container.h"
#include "opsmith/spirv/Builder.h"

#include <iostream>
#include <set>

namespace acme = opsmith;

namespace adding_an_operation {
using namespace opsmith;
extern std::string Bytes;
} // namespace adding_an_operation

namespace building_modules {
using namespace opsmith::spirv;
extern Id Blurred, Here, Place, Source, Sum;
extern TypeId Float;
} // namespace building_modules

namespace devices {
extern std::string JsonText;
extern opsmith::spirv::Module Module;
void fail(const std::string &Why);
} // namespace devices

namespace dxil_ir {
using namespace opsmith::dxil;
using llvm::Module;
using llvm::Value;
extern Builder DX;
extern RootSignature::Parameter Picture;
extern std::string Bytes;
extern llvm::Function *Main;
extern llvm::IRBuilder<> IR;
extern llvm::LLVMContext Context;
extern Module M;
extern Value *R, *G, *B, *A;
extern llvm::ExitOnError Must;
} // namespace dxil_ir

namespace library {
using namespace opsmith;
} // namespace library

namespace verifying_your_ir {
using namespace opsmith;
} // namespace verifying_your_ir

#endif
