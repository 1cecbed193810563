// Makes one allocation after another fail. Each call must say so, and go on.

#include "opsmith/opsmith.h"

#include <cstdio>
#include <cstdlib>
#include <new>
#include <string>

/// How many more allocations succeed.
static size_t &allowance() {
  static size_t Left = SIZE_MAX;
  return Left;
}

void *operator new(size_t Size) {
  if (!allowance())
    throw std::bad_alloc();
  --allowance();
  return std::malloc(Size ? Size : 1);
}
void operator delete(void *Memory) noexcept { std::free(Memory); }
void operator delete(void *Memory, size_t /*Size*/) noexcept {
  std::free(Memory);
}

/// Gives the status that \p Call ends with, once it has memory enough.
static int starve(decltype(opsmith_verify) Call, const std::string &Input) {
  const opsmith_options Options = {"vulkan1.3", nullptr, 0, nullptr, 0};
  for (size_t Allowed = 0;; Allowed += 1 + Allowed / 32) {
    opsmith_result *Made = nullptr;
    allowance() = Allowed;
    const opsmith_status Status =
        Call(Input.data(), Input.size(), &Options, &Made);
    allowance() = SIZE_MAX;
    const bool HasResult = Made != nullptr;
    opsmith_result_free(Made);
    if (HasResult || Status != OPSMITH_NO_MEMORY)
      return HasResult && Allowed ? Status : -1;
  }
}

int main() {
  std::string Binary(1 << 16, '\0');
  Binary.resize(std::fread(Binary.data(), 1, Binary.size(), stdin));
  std::printf("verify %d\n", starve(opsmith_verify, Binary));
  std::printf("needs %d\n", starve(opsmith_needs, Binary));
  std::printf("disassemble %d\n", starve(opsmith_disassemble, Binary));
  std::printf("assemble %d\n", starve(opsmith_assemble, "%x = OpTypeInt 32 0"));
}
