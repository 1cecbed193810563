//===- StandardDialect.cpp - opsmith's own records, compiled --------------===//

#include "opsmith/dxil/Dialect.h"
#include "opsmith/dxil/Tables.h"

namespace opsmith::dxil {

const Dialect &Dialect::standard() { return of<Generated>(); }

} // namespace opsmith::dxil
