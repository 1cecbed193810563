//===- OwnedResult.cpp - The memory behind an opsmith_result --------------===//

#include "capi/OwnedResult.h"

#include "driver/Render.h"

namespace opsmith::capi {

void OwnedResult::setReport(const char *Name, const driver::Source &From,
                            const spirv::Report &Found) {
  setMessages(driver::render(Name, From, Found));
  for (const spirv::Diagnostic &D : Found.Diagnostics) {
    const driver::Fault F = From.locate(D);
    std::vector<opsmith_place> &Related = Places.emplace_front();
    for (size_t Word : D.Related)
      Related.push_back(hold(From.find(Word)));
    const auto Origin = From.originOf(F).value_or(driver::SourcePlace());
    Diagnostics.push_back({hold(D.Rule), hold(D.Op), hold(D.Message),
                           hold(D.Found), hold(D.Vuid), hold(D.Remedy),
                           hold(From.find(F)), Related.data(), Related.size(),
                           hold(Origin.File), Origin.Line, hold(Origin.Text)});
  }
  for (const std::string &Op : Found.Unchecked)
    Unchecked.push_back(hold(Op));
  diagnostics = Diagnostics.data();
  diagnostic_count = Diagnostics.size();
  omitted = Found.Omitted;
  unchecked = Unchecked.data();
  unchecked_count = Unchecked.size();
}

void OwnedResult::setNeeds(const spirv::Needs &Found) {
  auto Add = [&](const char *Kind, const spirv::Need &N) {
    Needs.push_back(
        {Kind, hold(N.Name), N.Value, hold(N.Op), hold(N.Reason), N.Word});
  };
  Add("version", Found.Version);
  for (const spirv::Need &Capability : Found.Capabilities)
    Add("capability", Capability);
  for (const spirv::Need &Extension : Found.Extensions)
    Add("extension", Extension);
  needs = Needs.data();
  need_count = Needs.size();
}

void OwnedResult::setWords(std::vector<uint32_t> Made) {
  Words = std::move(Made);
  words = Words.data();
  word_count = Words.size();
}

void OwnedResult::setText(std::string Made) {
  text_size = Made.size();
  text = hold(std::move(Made));
}

} // namespace opsmith::capi
