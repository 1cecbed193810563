//===- PartQuery.h - A container's parts, as the generated rules see them -===//

#ifndef OPSMITH_DXIL_DETAIL_PARTQUERY_H
#define OPSMITH_DXIL_DETAIL_PARTQUERY_H

#include <cstdint>
#include <string_view>

namespace opsmith::dxil::detail {

struct PartFacts;

/// The facts of defs/dxil/container/facts.td, which describes each of them.
/// Past the end of a list they are 0 or empty.
class PartQuery {
public:
  /// With null \p Parts, every list is empty.
  explicit PartQuery(const PartFacts *Parts) : Parts(Parts) {}

  int64_t containerVersion() const;
  int64_t containerPartCount() const;
  std::string_view partName(int64_t Part) const;
  int64_t partSize(int64_t Part) const;
  int64_t partWord(int64_t Part, int64_t Position) const;
  int64_t gapAfter(int64_t Part) const;
  std::string_view partFlaw(int64_t Part) const;
  uint32_t programStage() const;
  int64_t programModel() const;
  bool hasThirdSignature() const;
  std::string_view strayMetadata() const;

  int64_t mismatchCount() const;
  std::string_view mismatchTopic(int64_t Mismatch) const;
  std::string_view mismatchField(int64_t Mismatch) const;
  std::string_view statedValue(int64_t Mismatch) const;
  std::string_view impliedValue(int64_t Mismatch) const;

  std::string_view rootFlaw() const;
  int64_t rootRows(int64_t Table) const;
  int64_t rootWord(int64_t Table, int64_t Row, int64_t Column) const;

private:
  const PartFacts *Parts;
};

} // namespace opsmith::dxil::detail

#endif
