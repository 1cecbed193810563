//===- Remedies.cpp - The flag or the target that would allow a fault -----===//
//
// No list says what allows what. The module is verified again with each flag
// that a rule read, and with later targets.
//
//===----------------------------------------------------------------------===//

#include "spirv/verify/Remedies.h"

#include <algorithm>
#include <tuple>

namespace opsmith::spirv::detail {

using FaultKeys = std::set<std::pair<size_t, std::string_view>>;

static FaultKeys keysOf(const std::vector<Diagnostic> &Faults) {
  FaultKeys Keys;
  for (const Diagnostic &Fault : Faults)
    Keys.emplace(Fault.Word, Fault.Rule);
  return Keys;
}

/// Those of \p Faults that have no remedy yet, and that \p Again lacks.
static std::vector<Diagnostic *> goneFrom(const Report &Again,
                                          std::vector<Diagnostic> &Faults) {
  const FaultKeys Left = keysOf(Again.Diagnostics);
  std::vector<Diagnostic *> Gone;
  for (Diagnostic &Fault : Faults)
    if (Fault.Remedy.empty() && !Again.Omitted &&
        !Left.count({Fault.Word, Fault.Rule}))
      Gone.push_back(&Fault);
  return Gone;
}

/// Names \p Flag in each of \p Faults that \p Again, the report with it, lacks.
static void offerRemedy(const std::string &Flag, const Report &Again,
                        std::vector<Diagnostic> &Faults) {
  // What trades one fault for another is no remedy.
  const FaultKeys Before = keysOf(Faults);
  for (const auto &Key : keysOf(Again.Diagnostics))
    if (!Before.count(Key))
      return;
  for (Diagnostic *Fault : goneFrom(Again, Faults))
    Fault->Remedy = "allowed with --" + Flag;
}

/// The later targets of the same client API, with the earliest first.
static std::vector<std::string> targetsAfter(const Target &Env,
                                             const Dialect &Code) {
  const TargetRow &Now = Env.detail();
  // Of two profiles of one version, the full one has the shorter name.
  std::set<std::tuple<uint32_t, uint32_t, size_t, std::string>> Later;
  for (const TargetRow &Row : Code.detail().Encodings.Targets) {
    const std::string Name = Code.detail().Encodings.Strings + Row.Name;
    if (Row.Api == Now.Api && std::tie(Row.ApiVersion, Row.SpirvVersion) >
                                  std::tie(Now.ApiVersion, Now.SpirvVersion))
      Later.emplace(Row.ApiVersion, Row.SpirvVersion, Name.size(), Name);
  }
  std::vector<std::string> Names;
  Names.reserve(Later.size());
  for (const auto &Entry : Later)
    Names.push_back(std::get<std::string>(Entry));
  return Names;
}

void findRemedies(std::vector<Diagnostic> &Faults, const VerifyOptions &Options,
                  const std::string &Asked, const Dialect &Code,
                  const std::function<Report(const VerifyOptions &)> &Check) {
  // Only the places and the ids of faults matter, so ids need no names.
  VerifyOptions Base = Options;
  Base.IdNames.clear();
  for (const OptionFlag &Flag : optionFlags()) {
    if (*Flag.Value || (Asked + ' ').find(' ' + std::string(Flag.Name) + ' ') ==
                           std::string::npos)
      continue;
    VerifyOptions With = Base;
    const std::string Feature = Flag.Feature;
    if (!setOption(With, Flag.Name))
      offerRemedy(Flag.Name + (Feature.empty() ? "" : " (" + Feature + ")"),
                  Check(With), Faults);
  }

  // A device has the version that it has.
  if (!Options.Env || !Options.Device.empty())
    return;
  auto CheckFor = [&](const std::string &Name) {
    Base.Env = Target::named(Name, Code);
    return Check(Base);
  };
  const std::vector<std::string> Later = targetsAfter(*Options.Env, Code);
  if (Later.empty())
    return;
  // Most faults stay in the newest target, and then no other is tried.
  const Report Newest = CheckFor(Later.back());
  for (const std::string &Name : Later)
    if (!goneFrom(Newest, Faults).empty())
      offerRemedy("target-env " + Name, CheckFor(Name), Faults);
}

} // namespace opsmith::spirv::detail
