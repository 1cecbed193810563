//===- Replay.cpp - Runs a fuzzer on files, without libFuzzer -------------===//
//
// A fuzzer with a mutator of its own also gets a few seeded changes of each.
//
//===----------------------------------------------------------------------===//

#include "Mutate.h"

#include <fstream>
#include <iostream>
#include <sstream>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size);

static void tryMutant(std::string Bytes, unsigned Seed) {
  const size_t Size = Bytes.size();
  Bytes.resize(2 * Size);
  Bytes.resize(LLVMFuzzerCustomMutator(
      reinterpret_cast<uint8_t *>(Bytes.data()), Size, Bytes.size(), Seed));
  LLVMFuzzerTestOneInput(Bytes.data(), Bytes.size());
}

int main(int Argc, char **Argv) {
  constexpr unsigned Mutants = 2;
  for (int I = 1; I < Argc; ++I) {
    std::ostringstream Bytes;
    if (!(Bytes << std::ifstream(Argv[I], std::ios::binary).rdbuf())) {
      std::cerr << Argv[I] << " cannot be read\n";
      return 1;
    }
    LLVMFuzzerTestOneInput(Bytes.str().data(), Bytes.str().size());
    for (unsigned N = 0; LLVMFuzzerCustomMutator && N < Mutants; ++N)
      tryMutant(Bytes.str(), I * Mutants + N);
  }
  return Argc < 2;
}
