//===- Semantics.cpp - The system values of signatures --------------------===//
//
// The tables are those of defs/dxil/module/semantics.td.
//
//===----------------------------------------------------------------------===//

#include "Semantics.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace opsmith::dxil::detail {

template <typename Row, size_t Size, typename Test>
static const Row *findRow(const Row (&Table)[Size], Test Holds) {
  const Row *Found = find_if(Table, Holds);
  return Found == std::end(Table) ? nullptr : Found;
}

const SystemValue *findSystemValue(SemanticKind Kind) {
  return findRow(tables::SystemValues,
                 [&](const SystemValue &Row) { return Row.Kind == Kind; });
}

const SystemValue *findSystemValue(StringRef Name) {
  return findRow(tables::SystemValues, [&](const SystemValue &Row) {
    return Name.equals_insensitive(Row.Name);
  });
}

Treatment treatmentOf(SemanticKind Kind, Stage In, SignatureIndex Which) {
  const auto *Signature = findRow(tables::SignaturePoints, [&](auto &Row) {
    return Row.In == In && Row.Role == SignatureRole(Which);
  });
  const auto *Found = findRow(tables::Treatments, [&](auto &Row) {
    return Signature && Row.Point == Signature->Point && Row.Kind == Kind;
  });
  return Found ? Found->Is : Treatment::Refused;
}

SemanticKind meaningOf(SemanticKind Kind, Stage In, SignatureIndex Which) {
  return Kind == SemanticKind::Arbitrary ||
                 treatmentOf(Kind, In, Which) == Treatment::Arbitrary
             ? SemanticKind::Arbitrary
             : Kind;
}

uint32_t systemValueNumber(SemanticKind Kind, size_t Row, uint32_t Domain) {
  if (const auto *Factor = findRow(tables::TessFactorNumbers, [&](auto &Own) {
        return Own.Kind == Kind && uint32_t(Own.Domain) == Domain;
      }))
    return Row ? Factor->Later : Factor->First;
  const SystemValue *Known = findSystemValue(Kind);
  return Known ? Known->Number : 0;
}

} // namespace opsmith::dxil::detail
