//===- Library.cpp - The runtime and SPIRV-Tools, in one process ----------===//
//
// Usage: opsmith-bench [BENCHMARK-FLAG...] MODULE...
//
//===----------------------------------------------------------------------===//

#include "opsmith/spirv/Assemble.h"
#include "opsmith/spirv/Disassemble.h"
#include "opsmith/spirv/Verify.h"

#include <benchmark/benchmark.h>
#include <spirv-tools/libspirv.h>

#include <filesystem>
#include <fstream>

using namespace opsmith::spirv;
using Binary = std::vector<uint32_t>;

static Module view(const Binary &Words) {
  return *Module::read(Words.data(), Words.size() * 4);
}

static size_t walk(const Binary &Words) {
  size_t Count = 0;
  for (size_t At = 5; At < Words.size(); At += Words[At] >> 16)
    ++Count;
  return Count;
}

static size_t decode(const Binary &Words) {
  size_t Operands = 0;
  const auto Fault = view(Words).forEach(
      [&](const InstructionView &Inst) { Operands += Inst.OperandCount; });
  return Fault ? 0 : Operands;
}

static spv_context peer() {
  static spv_context Context = spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
  return Context;
}

static size_t spvParse(const Binary &Words) {
  size_t Operands = 0;
  const spv_result_t Fault = spvBinaryParse(
      peer(), &Operands, Words.data(), Words.size(), nullptr,
      [](void *Sum, const spv_parsed_instruction_t *Inst) {
        *static_cast<size_t *>(Sum) += Inst->num_operands;
        return SPV_SUCCESS;
      },
      nullptr);
  return Fault ? 0 : Operands;
}

/// Each gives 0 if it fails.
static constexpr std::pair<const char *, size_t (*)(const Binary &)> Cases[] = {
    {"walk", walk},
    {"decode", decode},
    {"spvBinaryParse", spvParse},
    {"verify",
     [](const Binary &Words) -> size_t { return verify(view(Words)).valid(); }},
    {"spvValidateBinary",
     [](const Binary &Words) -> size_t {
       return spvValidateBinary(peer(), Words.data(), Words.size(), nullptr) ==
              SPV_SUCCESS;
     }},
    {"encode",
     [](const Binary &Words) { return view(Words).encode()->size(); }},
    {"dis-and-as", [](const Binary &Words) {
       return assemble(*disassemble(view(Words), {true}))->Words.size();
     }}};

int main(int Argc, char **Argv) {
  benchmark::Initialize(&Argc, Argv);
  std::vector<Binary> Modules;
  int64_t Bytes = 0;
  for (int I = 1; I < Argc; ++I) {
    const auto Size = int64_t(std::filesystem::file_size(Argv[I]));
    std::ifstream(Argv[I], std::ios::binary)
        .read(reinterpret_cast<char *>(Modules.emplace_back(Size / 4).data()),
              Size);
    Bytes += Size;
  }
  for (const auto &Case : Cases)
    benchmark::RegisterBenchmark(Case.first, [&](benchmark::State &State) {
      while (State.KeepRunning())
        for (const Binary &Words : Modules)
          if (!Case.second(Words))
            State.SkipWithError("a module was refused");
      State.SetBytesProcessed(State.iterations() * Bytes);
    });
  benchmark::RunSpecifiedBenchmarks();
}
