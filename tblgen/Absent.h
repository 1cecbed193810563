//===- Absent.h - What an older grammar lacks -----------------------------===//

#ifndef OPSMITH_TBLGEN_ABSENT_H
#define OPSMITH_TBLGEN_ABSENT_H

#include "emit/Emitters.h"

namespace opsmith::tblgen {

/// The revision of the core grammar in \p Records, and the records that the
/// importer marked as absent from their grammars.
GrammarSummary summariseGrammar(const llvm::RecordKeeper &Records);

/// Takes the absent instructions and enumerants out of \p M's lists. Rules that
/// name one go on pointing to it, and never meet it in a module.
void leaveOutAbsent(const llvm::RecordKeeper &Records, Model &M);

} // namespace opsmith::tblgen

#endif
