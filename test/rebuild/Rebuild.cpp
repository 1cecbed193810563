//===- Rebuild.cpp - Builds modules again, with nothing declared ----------===//
//
// Each line of the input is "IN.spv OUT.spv [verify's flags...]". The builder
// is given each instruction but the capabilities and the extensions, and entry
// points that list no interface. A line is printed for each module that it
// refuses, and for each that could do without something that it declared.
//
//===----------------------------------------------------------------------===//

#include "opsmith/spirv/BuilderCore.h"
#include "opsmith/spirv/Enums.h"

#include <fstream>
#include <iostream>
#include <iterator>
#include <sstream>

using namespace opsmith::spirv;

static BuilderOptions optionsFrom(std::istream &Flags) {
  BuilderOptions Options;
  for (std::string Flag, Value; Flags >> Flag; Value.clear()) {
    const std::string Name = Flag.substr(2);
    bool TakesValue = Name == "target-env";
    for (const OptionFlag &Known : optionFlags())
      TakesValue |= Name == Known.Name && *Known.Value;
    if (TakesValue)
      Flags >> Value;
    if (Name == "target-env")
      Options.Env = Target::named(Value);
    else
      setOption(Options.Checks, Name, Value);
  }
  return Options;
}

static size_t strictFaults(const std::vector<uint32_t> &Words,
                           const BuilderOptions &Options) {
  VerifyOptions Checks = Options.Checks;
  Checks.Env = Options.Env;
  Checks.Strict = true;
  const Report Outcome = verify(
      *Module::read(Words.data(), Words.size() * sizeof(uint32_t)), Checks);
  return Outcome.Diagnostics.size() + Outcome.Omitted;
}

/// Names a declaration of \p Words that no rule misses, if there is one.
static std::string spareDeclaration(const std::vector<uint32_t> &Words,
                                    const BuilderOptions &Options) {
  constexpr ptrdiff_t HeaderWords = 5;
  const size_t Faults = strictFaults(Words, Options);
  for (auto At = Words.begin() + HeaderWords; At != Words.end();
       At += *At >> 16) {
    const auto Opcode = static_cast<Op>(*At & 0xFFFF);
    if (Opcode != Op::OpCapability && Opcode != Op::OpExtension)
      break;
    std::vector<uint32_t> Without(Words.begin(), At);
    Without.insert(Without.end(), At + (*At >> 16), Words.end());
    if (strictFaults(Without, Options) <= Faults)
      return "the declaration at word " + std::to_string(At - Words.begin()) +
             " could be dropped";
  }
  return "";
}

/// Returns why it fails, or else nothing.
static std::string rebuild(const Module &Source, const BuilderOptions &Options,
                           const std::string &Output) {
  BuilderCore B(Options);
  for (uint32_t Id = 1; Id < Source.header().Bound; ++Id)
    B.reserve();
  for (size_t Number = 0; Number < Source.size(); ++Number) {
    auto Inst = Source.decode(Number);
    if (!Inst)
      return Inst.error().Message;
    const auto Opcode = static_cast<Op>(Inst->Opcode);
    if (Opcode == Op::OpEntryPoint)
      Inst->Operands.erase(Inst->Operands.begin() + 3, Inst->Operands.end());
    if (Opcode != Op::OpCapability && Opcode != Op::OpExtension)
      B.add(*Inst);
  }
  const auto Words = B.finish();
  if (!Words)
    return Words.error()[0].Rule + ": " + Words.error()[0].Message;
  std::ofstream(Output, std::ios::binary)
      .write(reinterpret_cast<const char *>(Words->data()),
             static_cast<std::streamsize>(Words->size() * sizeof(uint32_t)));
  return spareDeclaration(*Words, Options);
}

int main() {
  for (std::string Line; std::getline(std::cin, Line);) {
    std::istringstream Fields(Line);
    std::string Input;
    std::string Output;
    Fields >> Input >> Output;
    std::ifstream File(Input, std::ios::binary);
    const std::string Bytes(std::istreambuf_iterator<char>(File), {});
    const auto Source = Module::read(Bytes.data(), Bytes.size());
    const std::string Why = Source
                                ? rebuild(*Source, optionsFrom(Fields), Output)
                                : Source.error().Message;
    if (!Why.empty())
      std::cout << Input << ": " << Why << '\n';
  }
}
