//===- StandardDialect.cpp - opsmith's own records, compiled --------------===//

#include "opsmith/spirv/CustomDialect.h"
#include "opsmith/spirv/Rules.h"

namespace opsmith::spirv {

const Dialect &Dialect::standard() { return of<Generated>(); }

} // namespace opsmith::spirv
