// Checks the switches of dxil.td while it compiles.

#include "opsmith/dxil/Tables.h"

using namespace opsmith::dxil;

static_assert(attributes(OpCode::Fetch, 6) ==
              (Attribute::NoUnwind | Attribute::ReadOnly));
static_assert(attributes(OpCode::Fetch, 7) ==
              (Attribute::NoUnwind | Attribute::ReadNone));
static_assert(opClass(OpCode::Fetch) == OpClass::switch_);
static_assert(functionType(OpCode::Fetch)->Result == ParamType::PairOverloadTy);
static_assert(!functionType(OpCode(14)));
static_assert(Generated::tables().Ops.size() == 3);
