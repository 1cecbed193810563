//===- Records.cpp - The interpreter's JSON -------------------------------===//
//
// An input is an operations.json, a zero byte, and a module as text.
//
//===----------------------------------------------------------------------===//

#include "opsmith/Records.h"
#include "Fuzz.h"
#include "opsmith/spirv/Assemble.h"
#include "opsmith/spirv/Disassemble.h"
#include "opsmith/spirv/Verify.h"

using namespace opsmith::spirv;

void tryInput(std::string_view Bytes) {
  const std::string_view Json = Bytes.substr(0, Bytes.find('\0'));
  Bytes.remove_prefix(std::min(Bytes.size(), Json.size() + 1));
  const auto Loaded = opsmith::Records::read(Json);
  if (!Loaded)
    return require(!Loaded.error().empty());
  const auto Built = assemble(Bytes, {}, Loaded->spirv());
  if (!Built)
    return;
  const auto Read = Module::read(Built->Words.data(), Built->Words.size() * 4,
                                 Loaded->spirv());
  if (!Read)
    return;
  VerifyOptions Options;
  Options.Strict = true;
  verify(*Read, Options);
  (void)disassemble(*Read);
}
