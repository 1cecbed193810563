//===- Mutate.h - Changing a SPIR-V binary by its instructions ------------===//

#ifndef OPSMITH_TEST_FUZZ_MUTATE_H
#define OPSMITH_TEST_FUZZ_MUTATE_H

#include <cstddef>
#include <cstdint>

/// Makes one change to the module at \p Data, and gives its new size. It is
/// null in a fuzzer that does not link it, which then has its bytes changed.
extern "C" [[gnu::weak]] size_t
// NOLINTNEXTLINE(readability-identifier-naming)
LLVMFuzzerCustomMutator(uint8_t *Data, size_t Size, size_t Room, unsigned Seed);

#endif
