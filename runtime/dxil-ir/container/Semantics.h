//===- Semantics.h - The system values of signatures ----------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_CONTAINER_SEMANTICS_H
#define OPSMITH_RUNTIME_DXIL_IR_CONTAINER_SEMANTICS_H

#include "opsmith/dxil/Enums.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace opsmith::dxil::detail {

/// An entry point's signatures, in the order of its record. The third holds
/// patch constants, or a mesh shader's primitives.
enum SignatureIndex { Inputs, Outputs, PatchConstants, NumSignatures };

/// A system value that a signature can hold.
struct SystemValue {
  SemanticKind Kind;
  llvm::StringRef Name;
  uint32_t Number; ///< In ISG1, OSG1 and PSG1.
};

llvm::ArrayRef<SystemValue> systemValues();

/// Null for an arbitrary semantic, and for one that no signature holds.
const SystemValue *findSystemValue(SemanticKind Kind);

/// \p Kind, or `Arbitrary` where the pipeline gives it no meaning.
SemanticKind meaningOf(SemanticKind Kind, Stage In, SignatureIndex Which);

} // namespace opsmith::dxil::detail

#endif
