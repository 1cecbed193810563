// Verifies a module in the toy dialect of spirv.td.

#include "opsmith/spirv/Assemble.h"
#include "opsmith/spirv/Builder.h"
#include "opsmith/spirv/CustomDialect.h"
#include "opsmith/spirv/Verify.h"
#include "toy/spirv/Instructions.h"
#include "toy/spirv/Rules.h"

#include <iostream>

using namespace opsmith::spirv;

static constexpr const char *Text = R"(
  %math = OpImport "Toy.math"
  %n16 = OpTypeNumber 16
  %n32 = OpTypeNumber 32
  %good = OpAny %n16
  %wide = OpAny %n32
  OpDraw %good Flat Range|Pad 9 9 2
  OpDraw %wide 2D
  OpDraw %good 2D Range|Pad 0 0 3
  OpDraw %good Cube
  OpJoin %good %n16
  OpJoin %good
  %fine = OpExtended %n16 %math and %good
  %bad = OpExtended %n16 %math and %wide
  OpJoin %fine %bad
)";

int main() {
  const Dialect &Toy = Dialect::of<toy::spirv::Generated>();
  const auto Built = assemble(Text, {}, Toy);
  const auto M =
      Module::read(Built->Words.data(), Built->Words.size() * 4, Toy);
  for (const Diagnostic &D : verify(*M).Diagnostics)
    std::cout << D.Rule << ": " << D.Message << '\n';

  toy::spirv::Instructions<BuilderCore> B({}, Toy);
  const auto Drawn = B.draw(B.any(B.typeNumber(16)), toy::spirv::Form::Flat,
                            toy::spirv::args::Options().pad(3));
  std::cout << "built: " << Drawn.Fault.value_or(Diagnostic()).Rule << '\n';
  Builder Mismatched({}, Toy);
  std::cout << "built: "
            << Mismatched.typeVoid().Fault.value_or(Diagnostic()).Rule << '\n';
}
