//===- Prose.h - The model in words, for people and for other languages ---===//

#ifndef OPSMITH_TBLGEN_EMIT_PROSE_H
#define OPSMITH_TBLGEN_EMIT_PROSE_H

#include "emit/Cpp.h"

namespace opsmith::tblgen {

/// `OpLoad`, or `GLSL.Sin`.
std::string fullName(const Instruction &Inst);
/// "1.3", for a version as a module's header holds it.
std::string spellVersion(uint32_t Version);
/// `i32`, `T0`, `T0*` or `ResRet<T0>`.
std::string spellType(const DxilType &Type);
/// The names of the scalars in \p Mask.
std::vector<std::string> scalarNames(const DxilModel &Dxil, uint32_t Mask);
/// The names of the flags in \p Mask, and of those that are always set.
std::vector<std::string> flagNames(llvm::ArrayRef<DxilFlag> All, uint32_t Mask);
/// The file of "spirv/slots.td:12".
inline StringRef fileOf(StringRef Source) { return Source.rsplit(':').first; }

/// Shows \p Visit each rule, slot and need of \p C, and whether it is strict.
void forEachRule(const Checks &C,
                 llvm::function_ref<void(const Rule &, bool)> Visit);

/// A line for each fact.
/// @{
std::vector<std::string> describe(const Model &M, const Instruction &Inst);
std::vector<std::string> describe(const Model &M, const DxilOp &Op);
/// @}
std::string describe(const Rule &R, bool IsStrict);

/// Those of its class, from the version in which \p Op arrives.
ByVersion<uint32_t> attributesOf(const DxilOp &Op);

} // namespace opsmith::tblgen

#endif
