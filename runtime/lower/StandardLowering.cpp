//===- StandardLowering.cpp - The patterns of opsmith's own records -------===//

#include "opsmith/lower/Lowering.h"
#include "opsmith/lower/Patterns.h"

namespace opsmith::lower {

const Lowering &Lowering::standard() {
  return with<Generated, dxil::Checker::standard>();
}

} // namespace opsmith::lower
