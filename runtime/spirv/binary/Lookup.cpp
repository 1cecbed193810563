//===- Lookup.cpp - Finding rows in the generated tables ------------------===//

#include "spirv/binary/Lookup.h"

#include <numeric>
#include <vector>

namespace opsmith::spirv::detail {

std::optional<uint32_t> findSpelling(const Tables &T, uint32_t Scope,
                                     std::string_view Name) {
  auto KeyOf = [&](const SpellingRow &Row) {
    return std::pair(Row.Scope, std::string_view(T.Strings + Row.Name));
  };
  const std::pair Key(Scope, Name);
  const SpellingRow *Found = std::partition_point(
      T.Spellings.begin(), T.Spellings.end(),
      [&](const SpellingRow &Row) { return KeyOf(Row) < Key; });
  if (Found == T.Spellings.end() || KeyOf(*Found) != Key)
    return std::nullopt;
  return Found->Value;
}

/// Exact only below \p Limit.
static size_t editDistance(std::string_view A, std::string_view B,
                           size_t Limit) {
  if (A.size() >= B.size() + Limit || B.size() >= A.size() + Limit)
    return Limit;
  std::vector<size_t> Row(B.size() + 1);
  std::iota(Row.begin(), Row.end(), size_t{0});
  for (char C : A) {
    size_t Diagonal = Row[0]++;
    for (size_t J = 0; J < B.size(); ++J) {
      // Setting this bit makes a letter lower case.
      size_t Replace = Diagonal + ((C | 0x20) != (B[J] | 0x20));
      Diagonal = Row[J + 1];
      Row[J + 1] = std::min({Replace, Diagonal + 1, Row[J] + 1});
    }
    if (*std::min_element(Row.begin(), Row.end()) >= Limit)
      return Limit;
  }
  return Row.back();
}

std::string_view nearestSpelling(const Tables &T, uint32_t Scope,
                                 std::string_view Wrong) {
  std::string_view Nearest;
  size_t Limit = std::min<size_t>(Wrong.size() / 3, 4) + 1;
  for (const SpellingRow &Row : T.Spellings) {
    if (Row.Scope != Scope)
      continue;
    const std::string_view Name = T.Strings + Row.Name;
    if (size_t Distance = editDistance(Wrong, Name, Limit); Distance < Limit) {
      Limit = Distance;
      Nearest = Name;
    }
  }
  return Nearest;
}

std::string spellEnum(const Tables &T, const KindRow &Kind, uint32_t Value) {
  if (const EnumerantRow *Row = findEnumerant(T, Kind, Value))
    return T.Strings + Row->Name;
  uint32_t Rest = Value & (Value - 1);
  if (Kind.Is != Category::BitEnum || !Rest)
    return std::to_string(Value);
  return spellEnum(T, Kind, Value ^ Rest) + "|" + spellEnum(T, Kind, Rest);
}

std::string nameOf(const Tables &T, const OperandRow &Operand) {
  return T.Strings + (Operand.Name ? Operand.Name : T.Kinds[Operand.Kind].Name);
}

std::string spellVersion(uint32_t Version) {
  return std::to_string(Version >> 16) + "." +
         std::to_string(Version >> 8 & 0xFF);
}

} // namespace opsmith::spirv::detail
