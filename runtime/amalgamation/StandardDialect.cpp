//===- StandardDialect.cpp - opsmith's own records, interpreted -----------===//
//
// The one source file to vendor has this in place of the compiled rules, which
// would double its size and the time that it takes to build. Whoever would
// rather have their speed defines OPSMITH_COMPILED_RULES.
//
//===----------------------------------------------------------------------===//

#include "opsmith/spirv/Program.h"
#include "opsmith/spirv/Tables.h"
#include "records/Loaded.h"

#ifdef OPSMITH_COMPILED_RULES
// NOLINTNEXTLINE(bugprone-suspicious-include): the build pastes it in.
#include "spirv/verify/StandardDialect.cpp"
#else

namespace opsmith::spirv {

const Dialect &Dialect::standard() {
  struct Standard : opsmith::detail::LoadedRecords {
    Standard() {
      SpirvRules = spirv::detail::program::Rules;
      setTables(spirv::detail::rows::tables(), {});
    }
  };
  static const Standard Instance;
  return Instance.Spirv;
}

} // namespace opsmith::spirv

#endif
