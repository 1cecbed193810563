//===- Acme.cpp - One's own tables drive the whole runtime ----------------===//

#include "acme/dxil/Tables.h"
#include "acme/spirv/Instructions.h"
#include "acme/spirv/Rules.h"
#include "opsmith/dxil/Declare.h"
#include "opsmith/spirv/Assemble.h"
#include "opsmith/spirv/BuilderCore.h"
#include "opsmith/spirv/CustomDialect.h"
#include "opsmith/spirv/Verify.h"

#include <iostream>

using namespace opsmith;

static constexpr const char *Text = R"(
  %colour = OpExtInstImport "ACME.colour"
  %f32 = OpTypeFloat 32
  %pair = OpTypeVector %f32 2
  %one = OpConstant %f32 1
  %half = OpHalveACME %f32 %one
  %wrong = OpHalveACME %pair %one
  %luma = OpExtInst %f32 %colour Luma %one
  %unit = OpFDiv %f32 %half %half)";

int main() {
  const auto &Acme = spirv::Dialect::of<acme::spirv::Generated>();
  const auto Built = spirv::assemble(Text, {}, Acme);
  const auto Read =
      spirv::Module::read(Built->Words.data(), Built->Words.size() * 4, Acme);
  for (const spirv::Diagnostic &Fault : spirv::verify(*Read).Diagnostics)
    std::cout << Fault.Rule << ": " << Fault.Message << '\n';

  acme::spirv::Instructions<spirv::BuilderCore> B({}, Acme);
  const spirv::TypeId Void = B.typeVoid();
  B.function(Void, acme::spirv::FunctionControl::None, B.typeFunction(Void));
  B.label();
  const spirv::Id Half = B.halveACME(B.constant(B.typeFloat(32), 1));
  std::cout << "built: "
            << B.fDiv(Half, Half).Fault.value_or(spirv::Diagnostic()).Rule
            << '\n';

  const auto &Dxil = dxil::Dialect::of<acme::dxil::Generated>();
  std::cout << dxil::declare("Halve", {"float"}, {}, Dxil)->str() << '\n';
}
