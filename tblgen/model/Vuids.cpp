//===- Vuids.cpp - The VUIDs that no rule cites ---------------------------===//

#include "model/Vuids.h"
#include "model/Reader.h"

namespace opsmith::tblgen {

std::vector<UncitedVuid> readUncitedVuids(Reader &In) {
  std::vector<UncitedVuid> All;
  Claims<std::string> Listed;
  const auto Add = [&](const Record *R, const std::string &Rule,
                       const std::string &Reason) {
    for (const std::string &Name : In.texts(R, "vuids"))
      if (Listed.claim(In, Name, Reader::at(R), "VUID '" + Name + "'",
                       "list each VUID once"))
        All.push_back({"VUID-" + Name, Rule, Reason});
  };
  for (const Record *R : In.all("VuidsCheckedBy"))
    Add(R, In.text(R, "rule"), "");
  for (const Record *R : In.all("UncheckedVuids"))
    Add(R, "", In.text(R, "reason"));
  return All;
}

} // namespace opsmith::tblgen
