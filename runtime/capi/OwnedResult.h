//===- OwnedResult.h - The memory behind an opsmith_result ----------------===//

#ifndef OPSMITH_RUNTIME_CAPI_OWNEDRESULT_H
#define OPSMITH_RUNTIME_CAPI_OWNEDRESULT_H

#include "driver/Source.h"
#include "opsmith/opsmith.h"
#include "opsmith/spirv/Needs.h"

#include <forward_list>

namespace opsmith::capi {

/// Each member sets those of the C struct that it is named for.
class OwnedResult : public opsmith_result {
public:
  OwnedResult() : opsmith_result() { messages = text = ""; }
  OwnedResult(const OwnedResult &) = delete;
  OwnedResult &operator=(const OwnedResult &) = delete;

  void setMessages(std::string Text) { messages = hold(std::move(Text)); }
  /// \p Found is of \p From, which messages call \p Name.
  void setReport(const char *Name, const driver::Source &From,
                 const spirv::Report &Found);
  void setNeeds(const spirv::Needs &Found);
  void setWords(std::vector<uint32_t> Made);
  void setText(std::string Made);

private:
  const char *hold(std::string Text) {
    return Text.empty() ? "" : Strings.emplace_front(std::move(Text)).c_str();
  }
  opsmith_place hold(driver::Place At) {
    return {At.Word, At.Line, At.Column, hold(std::move(At.Text))};
  }

  std::forward_list<std::string> Strings;
  std::forward_list<std::vector<opsmith_place>> Places;
  std::vector<opsmith_diagnostic> Diagnostics;
  std::vector<const char *> Unchecked;
  std::vector<opsmith_need> Needs;
  std::vector<uint32_t> Words;
};

} // namespace opsmith::capi

#endif
