//===- Check.cpp - Verifies wide.spvasm with the records of acme.json -----===//

#include "opsmith/Records.h"
#include "opsmith/spirv/Assemble.h"
#include "opsmith/spirv/Verify.h"

#include <fstream>
#include <iostream>
#include <iterator>

using namespace opsmith;

static std::string textOf(const char *Path) {
  std::ifstream File(Path);
  return {std::istreambuf_iterator<char>(File), {}};
}

int main() {
  const auto Acme = Records::read(textOf("acme.json"));
  if (!Acme) {
    std::cerr << Acme.error() << '\n';
    return 1;
  }
  const auto Built =
      spirv::assemble(textOf("records/wide.spvasm"), {}, Acme->spirv());
  const auto M = spirv::Module::read(Built->Words.data(),
                                     Built->Words.size() * 4, Acme->spirv());
  for (const spirv::Diagnostic &D : spirv::verify(*M).Diagnostics)
    std::cout << D.Rule << ": " << D.Message << '\n';
}
