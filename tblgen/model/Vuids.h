//===- Vuids.h - The VUIDs that no rule cites -----------------------------===//

#ifndef OPSMITH_TBLGEN_MODEL_VUIDS_H
#define OPSMITH_TBLGEN_MODEL_VUIDS_H

#include <string>
#include <vector>

namespace opsmith::tblgen {

class Reader;

/// A VUID with the rule that checks the same thing, or else with a reason.
struct UncitedVuid {
  std::string Vuid;
  std::string Rule;
  std::string Reason;
};

/// Reads the `VuidsCheckedBy` and `UncheckedVuids` records.
std::vector<UncitedVuid> readUncitedVuids(Reader &In);

} // namespace opsmith::tblgen

#endif
