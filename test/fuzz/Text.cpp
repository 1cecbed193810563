//===- Text.cpp - The assembler, and the verifier behind it ---------------===//

#include "Fuzz.h"
#include "opsmith/spirv/Assemble.h"
#include "opsmith/spirv/Verify.h"

using namespace opsmith::spirv;

void tryInput(std::string_view Bytes) {
  const auto Built = assemble(Bytes, {std::nullopt, Bytes.size() % 2 == 0});
  if (!Built) {
    require(Built.error().Where.Offset + Built.error().Where.Size <=
            Bytes.size());
    return;
  }
  require(Built->Sources.size() == Built->Words.size());
  const auto Read = Module::read(Built->Words.data(), Built->Words.size() * 4);
  // Raw words may say anything.
  require(Read || Bytes.find('!') != std::string_view::npos);
  if (!Read)
    return;
  VerifyOptions Options;
  Options.IdNames = Built->IdNames;
  verify(*Read, Options);
}
