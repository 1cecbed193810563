//===- both-ways.cpp - Verifies text with compiled or interpreted rules ---===//
//
// With an operations.json as its argument it interprets that. It links no LLVM.
//
//===----------------------------------------------------------------------===//

#include "opsmith/Records.h"
#include "opsmith/spirv/Assemble.h"
#include "opsmith/spirv/CustomDialect.h"
#include "opsmith/spirv/Verify.h"
#include "toy/spirv/Rules.h"

#include <fstream>
#include <iostream>
#include <iterator>

using namespace opsmith::spirv;

static std::string textOf(std::istream &In) {
  return {std::istreambuf_iterator<char>(In), {}};
}

static int check(const Dialect &Toy) {
  const auto Built = assemble(textOf(std::cin), {}, Toy);
  if (!Built) {
    std::cerr << Built.error().Message << '\n';
    return 1;
  }
  const auto M =
      Module::read(Built->Words.data(), Built->Words.size() * 4, Toy);
  VerifyOptions Options;
  Options.DetectFragment = false;
  for (const Diagnostic &D : verify(*M, Options).Diagnostics) {
    std::cout << D.Rule << ": " << D.Message << '\n';
    if (!D.Found.empty())
      std::cout << "note: " << D.Found << '\n';
  }
  return 0;
}

int main(int Count, char **Words) {
  if (Count < 2)
    return check(Dialect::of<toy::spirv::Generated>());
  std::ifstream File(Words[1]);
  const auto Loaded = opsmith::Records::read(textOf(File));
  if (Loaded)
    return check(Loaded->spirv());
  std::cerr << Loaded.error() << '\n';
  return 1;
}
