//===- Support.h - What the SPIR-V tests share ----------------------------===//

#ifndef OPSMITH_TEST_UNIT_SUPPORT_H
#define OPSMITH_TEST_UNIT_SUPPORT_H

#include "opsmith/spirv/Assemble.h"
#include "opsmith/spirv/Disassemble.h"
#include "opsmith/spirv/Verify.h"

#include "gmock/gmock.h"

namespace opsmith::spirv::test {

using WordList = std::vector<uint32_t>;

/// The module for \p Text, which must assemble. Numeric ids are kept.
inline WordList wordsOf(std::string_view Text, const char *Env = "spv1.6") {
  auto Built = assemble(Text, {Target::named(Env), true});
  if (Built)
    return Built->Words;
  ADD_FAILURE() << Built.error().Message;
  return {};
}

inline Result<Module, Diagnostic> read(const WordList &Words) {
  return Module::read(Words.data(), Words.size() * sizeof(uint32_t));
}

/// \p Words without their header.
inline WordList instructionsOf(const WordList &Words) {
  return Words.empty() ? Words : WordList(Words.begin() + 5, Words.end());
}

/// The instructions of \p Words as text, with ids as numbers.
inline std::string textOf(const WordList &Words) {
  return *disassemble(*read(Words), {true, false, false});
}

/// Each fault of \p Words as "rule@word", the word being the operand's.
inline std::vector<std::string> faultsOf(const WordList &Words,
                                         const VerifyOptions &Options = {}) {
  auto M = read(Words);
  std::vector<std::string> Faults;
  for (const Diagnostic &D :
       M ? verify(*M, Options).Diagnostics : std::vector{M.error()})
    Faults.push_back(D.Rule + "@" + std::to_string(D.OperandWord));
  return Faults;
}

/// \p Options, without the rules that only a whole module can meet.
inline VerifyOptions forFragment(VerifyOptions Options = {}) {
  Options.WholeModule = false;
  return Options;
}

inline std::vector<std::string>
faultsOfFragment(const WordList &Words, const VerifyOptions &Options = {}) {
  return faultsOf(Words, forFragment(Options));
}

/// Every shape of operand, in a fragment that verifies.
inline constexpr std::string_view EveryShape = R"(
  OpCapability Shader OpCapability Int64 OpCapability Int16
  OpCapability Addresses OpMemoryModel Physical64 GLSL450
  %1 = OpExtInstImport "GLSL.std.450"
  %2 = OpExtInstImport "OpenCL.std"
  %3 = OpExtInstImport "NonSemantic.Unheard"
  OpEntryPoint Fragment %20 "four" %10 %10
  OpName %20 ""
  OpDecorate %10 Location 3
  %4 = OpTypeInt 64 1
  %5 = OpTypeFloat 32
  %6 = OpTypeInt 16 1
  %7 = OpTypeImage %5 2D 0 0 0 1 Unknown
  %8 = OpTypeSampledImage %7
  %9 = OpTypeVector %5 4
  %10 = OpConstant %4 -2
  %11 = OpConstant %5 1.5
  %12 = OpConstant %6 -1
  %13 = OpSpecConstantOp %4 CompositeExtract %10 1 2
  %14 = OpTypeVector %5 2
  %15 = OpConstantNull %14
  %16 = OpTypePointer Function %5
  %17 = OpUndef %16
  %20 = OpFunction %5 Inline|Pure %5
  %21 = OpLabel
  %22 = OpUndef %8
  %23 = OpImageSampleExplicitLod %9 %22 %15 Grad %15 %15
  %24 = OpExtInst %5 %1 Sqrt %11
  %25 = OpExtInst %9 %2 vloadn %10 %17 4
  %26 = OpExtInst %5 %3 7 %24 %25
  OpCopyMemory %17 %17 Volatile|Aligned 4 Aligned 8
  OpSwitch %10 %21 0x100000002 %21 -1 %21
  OpFunctionEnd
)";

} // namespace opsmith::spirv::test

#endif
