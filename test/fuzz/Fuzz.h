//===- Fuzz.h - What the fuzzers share ------------------------------------===//

#ifndef OPSMITH_TEST_FUZZ_FUZZ_H
#define OPSMITH_TEST_FUZZ_FUZZ_H

#include <cstdint>
#include <cstdlib>
#include <string_view>

/// Each fuzzer defines this.
void tryInput(std::string_view Bytes);

inline void require(bool Holds) {
  if (!Holds)
    std::abort();
}

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers)
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  tryInput({Data, Size});
  return 0;
}

#endif
