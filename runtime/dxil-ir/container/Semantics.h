//===- Semantics.h - The system values of signatures ----------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_CONTAINER_SEMANTICS_H
#define OPSMITH_RUNTIME_DXIL_IR_CONTAINER_SEMANTICS_H

#include "opsmith/dxil/Enums.h"

#include "llvm/ADT/StringRef.h"

namespace opsmith::dxil::detail {

/// An entry point's signatures, in the order of its record. The third holds
/// patch constants, or a mesh shader's primitives.
enum SignatureIndex { Inputs, Outputs, PatchConstants, NumSignatures };

/// A system value that a signature can hold.
using SystemValue = tables::SystemValuesRow;

/// Null for an arbitrary semantic, and for one that no signature holds.
const SystemValue *findSystemValue(SemanticKind Kind);
/// The same by a name, in any case.
const SystemValue *findSystemValue(llvm::StringRef Name);

/// How a signature treats \p Kind.
Treatment treatmentOf(SemanticKind Kind, Stage In, SignatureIndex Which);

/// \p Kind, or `Arbitrary` where the pipeline gives it no meaning.
SemanticKind meaningOf(SemanticKind Kind, Stage In, SignatureIndex Which);

/// What ISG1, OSG1 and PSG1 call row \p Row of an element.
uint32_t systemValueNumber(SemanticKind Kind, size_t Row, uint32_t Domain);

} // namespace opsmith::dxil::detail

#endif
