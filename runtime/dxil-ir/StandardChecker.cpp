//===- StandardChecker.cpp - opsmith's own rules, compiled ----------------===//

#include "opsmith/dxil/Checker.h"
#include "opsmith/dxil/Rules.h"

namespace opsmith::dxil {

const Checker &Checker::standard() { return of<GeneratedRules>(); }

} // namespace opsmith::dxil
