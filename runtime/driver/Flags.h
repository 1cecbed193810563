//===- Flags.h - The flags that say what to verify or print ---------------===//

#ifndef OPSMITH_RUNTIME_DRIVER_FLAGS_H
#define OPSMITH_RUNTIME_DRIVER_FLAGS_H

#include "opsmith/spirv/Disassemble.h"
#include "opsmith/spirv/Verify.h"

namespace opsmith::driver {

/// What is wrong with a request; nothing if it was met.
using Complaint = std::optional<std::string>;

/// What --version prints.
std::string versionText(std::string_view Program);

/// spirv-val's flags, and ours that change a verdict.
std::vector<spirv::OptionFlag> verifyFlags();

/// Applies one of `verifyFlags`. \p Name has no dashes.
Complaint setFlag(spirv::VerifyOptions &Options, std::string_view Name,
                  std::string_view Value, const spirv::Dialect &Code);

/// A rule, and a name of it that --disable takes besides its id.
struct NamedRule {
  std::string_view Id;
  std::string_view OtherName;
  bool MayBeOff = true;
};

/// How many of \p Rules are switched off by \p Names, the entries of --disable;
/// or the complaint about one that switches off none.
Result<size_t, std::string> countDisabled(const std::vector<std::string> &Names,
                                          const std::vector<NamedRule> &Rules);

/// Refuses an entry of `Options.Disabled` that names no rule of \p Code.
Complaint checkDisabled(const spirv::VerifyOptions &Options,
                        const spirv::Dialect &Code);

/// spirv-dis's switches, but for --color, which LLVM's programs all have.
std::vector<spirv::OptionFlag> listingFlags();

/// Applies one of those, or "color". Returns whether \p Name is one.
bool setListingFlag(spirv::DisassembleOptions &Options, std::string_view Name);

/// Gives each flag among \p Words to \p Take with its value, which follows it
/// or its `=`, and each other word as the value of an empty name. The flags are
/// \p Known; one of a single letter takes a single dash.
Complaint readFlags(
    const std::vector<std::string> &Words,
    const std::vector<spirv::OptionFlag> &Known,
    const std::function<Complaint(std::string_view, std::string_view)> &Take);

} // namespace opsmith::driver

#endif
