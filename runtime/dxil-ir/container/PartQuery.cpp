//===- PartQuery.cpp - A container's parts, as the rules see them ---------===//

#include "opsmith/dxil/detail/PartQuery.h"
#include "PartFacts.h"

namespace opsmith::dxil::detail {

static const PartFacts &orNoParts(const PartFacts *Parts) {
  static const PartFacts None;
  return Parts ? *Parts : None;
}

template <typename List>
static const typename List::value_type &itemOrEmpty(const List &All,
                                                    int64_t Index) {
  static const typename List::value_type Empty{};
  return uint64_t(Index) < All.size() ? All[Index] : Empty;
}

int64_t PartQuery::containerVersion() const { return orNoParts(Parts).Version; }

int64_t PartQuery::containerPartCount() const {
  return int64_t(orNoParts(Parts).Parts.size());
}

std::string_view PartQuery::partName(int64_t Part) const {
  return itemOrEmpty(orNoParts(Parts).Parts, Part).Name;
}

int64_t PartQuery::partSize(int64_t Part) const {
  return int64_t(itemOrEmpty(orNoParts(Parts).Parts, Part).Data.size());
}

int64_t PartQuery::partWord(int64_t Part, int64_t Position) const {
  return wordAt(itemOrEmpty(orNoParts(Parts).Parts, Part).Data,
                4 * uint64_t(Position));
}

int64_t PartQuery::gapAfter(int64_t Part) const {
  return Part < 0 ? orNoParts(Parts).FirstGap
                  : itemOrEmpty(orNoParts(Parts).Parts, Part).Gap;
}

std::string_view PartQuery::partFlaw(int64_t Part) const {
  return itemOrEmpty(orNoParts(Parts).Parts, Part).Flaw;
}

uint32_t PartQuery::programStage() const { return orNoParts(Parts).Stage; }

int64_t PartQuery::programModel() const { return orNoParts(Parts).Minor; }

bool PartQuery::hasThirdSignature() const {
  return orNoParts(Parts).HasThirdSignature;
}

std::string_view PartQuery::strayMetadata() const {
  return orNoParts(Parts).StrayMetadata;
}

int64_t PartQuery::mismatchCount() const {
  return int64_t(orNoParts(Parts).Mismatches.size());
}

std::string_view PartQuery::mismatchTopic(int64_t Mismatch) const {
  return itemOrEmpty(orNoParts(Parts).Mismatches, Mismatch).Topic;
}

std::string_view PartQuery::mismatchField(int64_t Mismatch) const {
  return itemOrEmpty(orNoParts(Parts).Mismatches, Mismatch).Field;
}

std::string_view PartQuery::statedValue(int64_t Mismatch) const {
  return itemOrEmpty(orNoParts(Parts).Mismatches, Mismatch).Stated;
}

std::string_view PartQuery::impliedValue(int64_t Mismatch) const {
  return itemOrEmpty(orNoParts(Parts).Mismatches, Mismatch).Implied;
}

std::string_view PartQuery::rootFlaw() const {
  return orNoParts(Parts).RootFlaw;
}

int64_t PartQuery::rootRows(int64_t Table) const {
  return int64_t(itemOrEmpty(orNoParts(Parts).Root, Table).size());
}

int64_t PartQuery::rootWord(int64_t Table, int64_t Row, int64_t Column) const {
  return itemOrEmpty(
      itemOrEmpty(itemOrEmpty(orNoParts(Parts).Root, Table), Row), Column);
}

} // namespace opsmith::dxil::detail
