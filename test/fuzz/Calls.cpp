//===- Calls.cpp - The C interface ----------------------------------------===//
//
// An input is a line of flags, if it starts with a dash, and then a module.
//
//===----------------------------------------------------------------------===//

#include "Fuzz.h"
#include "opsmith/opsmith.h"

#include <cstring>
#include <sstream>
#include <vector>

static void checkResult(opsmith_status Status, const opsmith_result &Found) {
  require((Status == OPSMITH_INVALID) == (Found.diagnostic_count > 0));
  require((Status == OPSMITH_SUCCESS) == !*Found.messages);
  require(!std::strpbrk(Found.messages, "\x1b\r\b\a"));
  require(std::strlen(Found.text) == Found.text_size);
  for (size_t I = 0; I < Found.diagnostic_count; ++I) {
    const opsmith_diagnostic &Fault = Found.diagnostics[I];
    require(*Fault.rule && *Fault.message && Fault.source_text);
    require(!std::strchr(Fault.place.instruction, '\n'));
  }
}

void tryInput(std::string_view Bytes) {
  std::vector<std::string> Words;
  if (Bytes.substr(0, 1) == "-") {
    const std::string Line(Bytes.substr(0, Bytes.find('\n')));
    Bytes.remove_prefix(std::min(Bytes.size(), Line.size() + 1));
    std::istringstream Reading(Line);
    for (std::string Word; Reading >> Word;)
      Words.push_back(Word);
  }
  std::vector<const char *> Flags;
  for (const std::string &Word : Words)
    // That one would read a file.
    if (Word.find("device") == std::string::npos)
      Flags.push_back(Word.c_str());
  const opsmith_options Options = {nullptr, Flags.data(), Flags.size(), "in",
                                   8};
  for (auto Call :
       {opsmith_verify, opsmith_needs, opsmith_assemble, opsmith_disassemble}) {
    opsmith_result *Found = nullptr;
    const opsmith_status Status =
        Call(Bytes.begin(), Bytes.size(), &Options, &Found);
    require(Found != nullptr);
    checkResult(Status, *Found);
    opsmith_result_free(Found);
    require(Call(Bytes.begin(), Bytes.size(), &Options, nullptr) == Status);
  }
}
