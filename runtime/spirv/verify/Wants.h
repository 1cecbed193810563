//===- Wants.h - What a module must declare, and the ways to meet it ------===//

#ifndef OPSMITH_RUNTIME_SPIRV_WANTS_H
#define OPSMITH_RUNTIME_SPIRV_WANTS_H

#include "opsmith/spirv/Needs.h"
#include "opsmith/spirv/Verify.h"
#include "opsmith/spirv/detail/ModuleQuery.h"

#include "spirv/binary/Lookup.h"
#include <map>

namespace opsmith::spirv::detail {

/// Met by any one of its capabilities or extensions, or by its version.
struct Want {
  std::vector<uint32_t> Capabilities;
  std::vector<std::string> Extensions;
  uint32_t Version = Never;
  Need Cause;
  /// Whether the capabilities come best first, as in a `Needs` record. The
  /// grammar's come in no such order.
  bool IsRanked = false;
  /// Whether a declaration has it. spirv-val reads declarations in order, so
  /// the capability that meets it must come first.
  bool IsPrerequisite = false;
  /// Whether a capability meets it only if declared, and not if implied.
  bool IsExplicit = false;
};

/// Chooses declarations that meet wants.
class Chooser {
public:
  /// Where there is a choice, it takes what \p Declared declares, and keeps to
  /// the version \p Comfortable or an earlier one.
  Chooser(const ModuleQuery &Declared, const Target &Env, uint32_t Comfortable);

  /// Hears that the module uses a row of the availability table. An extension
  /// that one row cannot do without may spare another its capability.
  void noteUse(uint32_t Availability);

  /// Adds to \p Wants what a row of the availability table asks.
  void addWants(uint32_t Availability, const Need &Cause,
                std::vector<Want> &Wants) const;

  /// Whether the target allows a way to meet \p W.
  bool isWithinTarget(const Want &W) const;

  /// The fewest and most portable declarations that meet \p Wants, with the
  /// version \p Floor or a later one.
  Needs choose(std::vector<Want> Wants, const Need &Floor) const;

  /// Whether \p Given meets each of \p Wants that anything can meet.
  bool meets(const Needs &Given, const std::vector<Want> &Wants) const;

private:
  using CapabilitySet = std::set<uint32_t>;

  const EnumerantRow &rowOf(uint32_t Capability) const;
  const AvailabilityRow &availabilityOf(uint32_t Capability) const {
    return T.Availabilities[rowOf(Capability).Availability];
  }
  void include(uint32_t Capability, CapabilitySet &Into) const;
  CapabilitySet closureOf(const std::vector<Need> &Capabilities) const;
  bool isAllowed(uint32_t Capability) const;
  void addVersionWant(const AvailabilityRow &Row, const Need &Cause,
                      std::vector<Want> &Wants) const;
  uint32_t best(const Want &W, const CapabilitySet &Have) const;
  void chooseCapabilities(std::vector<Want> &Wants, Needs &Found) const;
  void chooseVersion(const std::vector<Want> &Wants, Needs &Found) const;
  void chooseExtensions(const std::vector<Want> &Wants, Needs &Found) const;

  const ModuleQuery &Declared;
  const Tables &T;
  const Target &Env;
  uint32_t Comfortable;
  /// Those that an execution model needs.
  CapabilitySet StageCapabilities;
  std::set<std::string_view> Unavoidable; ///< Extensions.
  mutable std::map<uint32_t, bool> Allowed;
};

/// Like `needsOf`, for the target and the options of \p Checks. With
/// \p Keeping, the module will have that version at least and keep its
/// declarations, so what those need counts too.
Result<Needs, Diagnostic> findNeeds(const Module &Source,
                                    const VerifyOptions &Checks,
                                    std::optional<uint32_t> Keeping);

} // namespace opsmith::spirv::detail

#endif
