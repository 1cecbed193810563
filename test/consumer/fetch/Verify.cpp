//===- Verify.cpp - Verifies a module, with no LLVM -----------------------===//

#include "opsmith/spirv/Verify.h"
#include "opsmith/spirv/Assemble.h"

#include <iostream>

using namespace opsmith::spirv;

int main() {
  const auto Built = assemble("%wide = OpTypeFloat 64");
  const auto Read = Module::read(Built->Words.data(), Built->Words.size() * 4);
  for (const Diagnostic &Fault : verify(*Read).Diagnostics)
    std::cout << Fault.Op << ": " << Fault.Message << '\n';
}
