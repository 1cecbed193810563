//===- Explanation.h - The shape of what `opsmith explain` prints ---------===//

#ifndef OPSMITH_DETAIL_EXPLANATION_H
#define OPSMITH_DETAIL_EXPLANATION_H

#include <cstdint>

namespace opsmith::detail {

/// An operation or a rule. Each field is an offset into the strings beside it.
struct ExplanationRow {
  uint32_t Name;
  uint32_t Text;
  uint32_t Source;
  uint32_t Masks; ///< The kinds whose rules apply too, between spaces.
  uint32_t Vuid;
  uint32_t Alias;
  uint32_t Strict; ///< Not empty for a strict rule.
};

} // namespace opsmith::detail

#endif
