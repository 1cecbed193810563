//===- Loaded.h - The tables of records that were not compiled ------------===//

#ifndef OPSMITH_RUNTIME_RECORDS_LOADED_H
#define OPSMITH_RUNTIME_RECORDS_LOADED_H

#include "opsmith/Records.h"
#include "opsmith/detail/Explanation.h"

#include <vector>

namespace opsmith::detail {

struct ExplanationTables {
  const char *Strings;
  Span<ExplanationRow> Operations;
  Span<ExplanationRow> Rules;
};

struct LoadedRecords {
  LoadedRecords() = default;
  LoadedRecords(const LoadedRecords &) = delete;
  LoadedRecords &operator=(const LoadedRecords &) = delete;

  /// Makes the dialects, whose rules are interpreted.
  void setTables(const spirv::detail::Tables &ForSpirv,
                 const dxil::detail::Tables &ForDxil);

  /// What the rest point into.
  std::vector<std::shared_ptr<const void>> Owned;
  rule::Program SpirvRules{};
  rule::Program DxilRules{};
  ExplanationTables Explanations{};
  spirv::Dialect Spirv{spirv::detail::DialectCode{}};
  dxil::Dialect Dxil{dxil::detail::DialectCode{}};
};

} // namespace opsmith::detail

#endif
