//===- Records.h - Records that run without a compiler --------------------===//

#ifndef OPSMITH_RECORDS_H
#define OPSMITH_RECORDS_H

#include "opsmith/Result.h"
#include "opsmith/dxil/Dialect.h"
#include "opsmith/spirv/Dialect.h"

#include <memory>
#include <string>
#include <string_view>

namespace opsmith {

namespace detail {
struct LoadedRecords;
} // namespace detail

/// The operations and rules of an operations.json, run by the interpreter.
/// They must outlive whatever is given one of their dialects.
class Records {
public:
  /// Reads the text of an operations.json, or says what is wrong with it.
  static Result<Records, std::string> read(std::string_view Json);

  /// For `Module::read`, `assemble` and the builder.
  const spirv::Dialect &spirv() const;
  /// For `declare`. With LLVM, `dxil::Checker` takes the records whole.
  const dxil::Dialect &dxil() const;

  /// For the runtime's own use.
  const detail::LoadedRecords &detail() const { return *Contents; }

private:
  explicit Records(std::shared_ptr<const detail::LoadedRecords> Contents)
      : Contents(std::move(Contents)) {}
  std::shared_ptr<const detail::LoadedRecords> Contents;
};

} // namespace opsmith

#endif
