//===- Calls.cpp - The functions of opsmith.h -----------------------------===//

#include "capi/OwnedResult.h"
#include "driver/Flags.h"
#include "spirv/text/Printable.h"

#include <algorithm>

namespace opsmith::capi {
namespace {

using SourceForm = driver::Source::Form;

/// One call: what its options ask for, and where its answer goes.
class Call {
public:
  /// \p Out is null if the caller wants only a status.
  Call(std::string_view Bytes, const opsmith_options &Given, OwnedResult *Out)
      : Bytes(Bytes), Given(Given), Out(Out) {}

  opsmith_status verify();
  opsmith_status needs();
  opsmith_status assemble();
  opsmith_status disassemble();

private:
  bool readFlags(const std::vector<spirv::OptionFlag> &Known);
  driver::Complaint setFlag(std::string_view Name, std::string_view Value);
  driver::Source read(SourceForm Is) const {
    return {
        Bytes, Is, {Verifying.Env, PreservesIds}, spirv::Dialect::standard()};
  }
  opsmith_status report(const driver::Source &From,
                        const spirv::Report &Found) const;
  opsmith_status refuse(const driver::Source &From) const {
    return report(From, {{From.fault().What}, {}});
  }

  std::string_view Bytes;
  const opsmith_options &Given;
  OwnedResult *Out;
  spirv::VerifyOptions Verifying;
  spirv::DisassembleOptions Printing;
  SourceForm Form = SourceForm::Binary;
  bool PreservesIds = false;
};

} // namespace

static constexpr spirv::OptionFlag TextFlag = {"text", "", "", ""};
static constexpr spirv::OptionFlag TargetFlag = {"target-env", "ENV", "", ""};
static constexpr spirv::OptionFlag IdsFlag = {"preserve-numeric-ids", "", "",
                                              ""};

driver::Complaint Call::setFlag(std::string_view Name, std::string_view Value) {
  if (Name.empty())
    return "expected a flag, but found '" + std::string(Value) + "'";
  if (Name == TextFlag.Name)
    Form = SourceForm::Text;
  else if (Name == IdsFlag.Name)
    PreservesIds = true;
  else if (!driver::setListingFlag(Printing, Name))
    return driver::setFlag(Verifying, Name, Value, spirv::Dialect::standard());
  return std::nullopt;
}

bool Call::readFlags(const std::vector<spirv::OptionFlag> &Known) {
  const char *const *End =
      Given.flags ? Given.flags + Given.flag_count : nullptr;
  driver::Complaint Refusal;
  if ((Given.flag_count && !Given.flags) ||
      std::count(Given.flags, End, nullptr))
    Refusal = "a flag is null";
  if (!Refusal && Given.target_env)
    Refusal = setFlag(TargetFlag.Name, Given.target_env);
  if (!Refusal)
    Refusal = driver::readFlags(
        std::vector<std::string>(Given.flags, End), Known,
        [&](auto Name, auto Value) { return setFlag(Name, Value); });
  if (!Refusal)
    Refusal = driver::checkDisabled(Verifying, spirv::Dialect::standard());
  if (Refusal && Out)
    Out->setMessages("error: " + spirv::detail::printable(*Refusal) + "\n");
  return !Refusal;
}

opsmith_status Call::report(const driver::Source &From,
                            const spirv::Report &Found) const {
  if (Out)
    Out->setReport(Given.name ? Given.name : "module", From, Found);
  return Found.valid() ? OPSMITH_SUCCESS : OPSMITH_INVALID;
}

opsmith_status Call::verify() {
  std::vector<spirv::OptionFlag> Known;
  if (Given.flag_count) {
    Known = driver::verifyFlags();
    Known.insert(Known.end(), {TextFlag, IdsFlag});
  }
  if (!readFlags(Known))
    return OPSMITH_MISUSE;
  if (Given.max_diagnostics || !Out)
    Verifying.MaxDiagnostics = Out ? Given.max_diagnostics : 1;
  Verifying.DetectFragment = false;
  const driver::Source From = read(Form);
  if (!Out && From.module())
    return report(From, spirv::verify(*From.module(), Verifying));
  return report(From, From.verify(Verifying));
}

opsmith_status Call::needs() {
  if (!readFlags({TargetFlag, TextFlag}))
    return OPSMITH_MISUSE;
  const driver::Source From = read(Form);
  if (!From.module())
    return refuse(From);
  const auto Found = spirv::needsOf(*From.module(), Verifying.Env);
  if (!Found)
    return report(From, {{Found.error()}, {}});
  if (Out)
    Out->setNeeds(*Found);
  return OPSMITH_SUCCESS;
}

opsmith_status Call::assemble() {
  if (!readFlags({TargetFlag, IdsFlag}))
    return OPSMITH_MISUSE;
  const driver::Source From(Bytes, SourceForm::TextAlone,
                            {Verifying.Env, PreservesIds, /*MapsToText=*/false},
                            spirv::Dialect::standard());
  if (From.assembly().Words.empty())
    return refuse(From);
  if (Out)
    Out->setWords(From.assembly().Words);
  return OPSMITH_SUCCESS;
}

opsmith_status Call::disassemble() {
  std::vector<spirv::OptionFlag> Known = driver::listingFlags();
  Known.push_back({"color", "", "", ""});
  if (!readFlags(Known))
    return OPSMITH_MISUSE;
  const driver::Source From = read(SourceForm::Binary);
  if (!From.module())
    return refuse(From);
  auto Text = spirv::disassemble(*From.module(), Printing);
  if (!Text)
    return report(From, {{Text.error()}, {}});
  if (Out)
    Out->setText(std::move(*Text));
  return OPSMITH_SUCCESS;
}

static opsmith_status answer(opsmith_status (Call::*Work)(), const void *Input,
                             size_t Size, const opsmith_options *Options,
                             opsmith_result **Answer) {
  std::unique_ptr<OwnedResult> Out(Answer ? new OwnedResult : nullptr);
  opsmith_status Status = OPSMITH_MISUSE;
  if (Input || !Size)
    Status = (Call({Input ? static_cast<const char *>(Input) : "", Size},
                   Options ? *Options : opsmith_options(), Out.get()).*
              Work)();
  else if (Out)
    Out->setMessages("error: the input is null\n");
  if (Answer)
    *Answer = Out.release();
  return Status;
}

/// We throw nothing, but the standard library does when memory runs out.
static opsmith_status guarded(opsmith_status (Call::*Work)(), const void *Input,
                              size_t Size, const opsmith_options *Options,
                              opsmith_result **Answer) noexcept {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  try {
    return answer(Work, Input, Size, Options, Answer);
  } catch (...) {
    if (Answer)
      *Answer = nullptr;
    return OPSMITH_NO_MEMORY;
  }
#else
  return answer(Work, Input, Size, Options, Answer);
#endif
}

} // namespace opsmith::capi

// NOLINTBEGIN(readability-identifier-naming): these are the names of C.

opsmith_status opsmith_verify(const void *input, size_t size,
                              const opsmith_options *options,
                              opsmith_result **result) {
  using namespace opsmith::capi;
  return guarded(&Call::verify, input, size, options, result);
}

opsmith_status opsmith_needs(const void *input, size_t size,
                             const opsmith_options *options,
                             opsmith_result **result) {
  using namespace opsmith::capi;
  return guarded(&Call::needs, input, size, options, result);
}

opsmith_status opsmith_assemble(const void *input, size_t size,
                                const opsmith_options *options,
                                opsmith_result **result) {
  using namespace opsmith::capi;
  return guarded(&Call::assemble, input, size, options, result);
}

opsmith_status opsmith_disassemble(const void *input, size_t size,
                                   const opsmith_options *options,
                                   opsmith_result **result) {
  using namespace opsmith::capi;
  return guarded(&Call::disassemble, input, size, options, result);
}

void opsmith_result_free(opsmith_result *result) {
  delete static_cast<opsmith::capi::OwnedResult *>(result);
}

const char *opsmith_version(void) { return OPSMITH_VERSION; }

// NOLINTEND(readability-identifier-naming)
