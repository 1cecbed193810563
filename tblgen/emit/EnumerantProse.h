//===- EnumerantProse.h - What the records say of each enumerant ----------===//

#ifndef OPSMITH_TBLGEN_EMIT_ENUMERANTPROSE_H
#define OPSMITH_TBLGEN_EMIT_ENUMERANTPROSE_H

#include "emit/Prose.h"

namespace opsmith::tblgen {

struct EnumerantProse {
  std::string Name; ///< Such as `BuiltIn.FragDepth`.
  std::vector<std::string> Lines;
  /// The ids of the rules that name it, or read its row of a table.
  std::vector<std::string> Rules;
};

/// One for each enumerant of SPIR-V.
std::vector<EnumerantProse> describeEnumerants(const Model &M);

} // namespace opsmith::tblgen

#endif
