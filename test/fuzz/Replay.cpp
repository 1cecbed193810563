//===- Replay.cpp - Runs a fuzzer on files, without libFuzzer -------------===//

#include <fstream>
#include <iostream>
#include <sstream>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size);

int main(int Argc, char **Argv) {
  for (int I = 1; I < Argc; ++I) {
    std::ostringstream Bytes;
    if (!(Bytes << std::ifstream(Argv[I], std::ios::binary).rdbuf())) {
      std::cerr << Argv[I] << " cannot be read\n";
      return 1;
    }
    LLVMFuzzerTestOneInput(Bytes.str().data(), Bytes.str().size());
  }
  return Argc < 2;
}
