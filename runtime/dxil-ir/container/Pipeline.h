//===- Pipeline.h - The sections of the part PSV0 -------------------------===//
//
// In order: the stage's properties, the bindings, a table of strings, a table
// of semantic indices, the signatures' elements, and what depends on what.
// Version 0 has only the first two.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_CONTAINER_PIPELINE_H
#define OPSMITH_RUNTIME_DXIL_IR_CONTAINER_PIPELINE_H

#include "Parts.h"

namespace opsmith::dxil::detail {

/// An element starts with its two offsets into the tables.
inline constexpr size_t PipelineElementSize = 16;

/// The version of PSV0 that \p P must have.
unsigned pipelineVersion(const Program &P);

/// The properties, without their size. \p Name is the offset of the entry
/// point's name.
PartWriter pipelineProperties(const Program &P, uint32_t Name);

/// The bindings, after their count and size.
PartWriter pipelineBindings(const Program &P);

/// \p E, whose name and indices are at those offsets in the tables.
PartWriter pipelineElement(const Program &P, const PackedElement &E,
                           uint32_t Name, uint32_t Indices);

/// Which outputs depend on the view id and on each input.
PartWriter pipelineDependences(const Program &P);

/// Adds the first difference of \p Stated from what \p P implies to \p Found.
/// Returns why \p Stated cannot be split into sections, or nothing.
std::string comparePipeline(const Program &P, llvm::StringRef Stated,
                            std::vector<Mismatch> &Found);

} // namespace opsmith::dxil::detail

#endif
