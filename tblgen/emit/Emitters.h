//===- Emitters.h - One function for each output --------------------------===//

#ifndef OPSMITH_TBLGEN_EMIT_EMITTERS_H
#define OPSMITH_TBLGEN_EMIT_EMITTERS_H

#include "model/Model.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"

namespace opsmith::tblgen {

/// Where the SPIR-V encodings came from.
struct GrammarSummary {
  std::string Revision; ///< Like 1.6.7; empty if no core grammar was imported.
  std::vector<std::string> LeftOut; ///< The records that the grammars lack.
};

/// What an emitter reads, and where it writes.
struct Emission {
  const Model &M;
  /// The outermost C++ namespace, and the first folder of each include path.
  llvm::StringRef Namespace;
  llvm::raw_ostream &OS;
  const GrammarSummary &Grammar;
};

void emitSpirvEnums(const Emission &E);
void emitSpirvGrammar(const Emission &E);
void emitSpirvTables(const Emission &E);
void emitSpirvFacts(const Emission &E);
void emitSpirvProgram(const Emission &E);
void emitSpirvRules(const Emission &E);
void emitSpirvInstructions(const Emission &E);
void emitExplanations(const Emission &E);
void emitDxilEnums(const Emission &E);
void emitDxilSignatures(const Emission &E);
void emitDxilTables(const Emission &E);
void emitDxilFacts(const Emission &E);
void emitDxilProgram(const Emission &E);
void emitDxilRules(const Emission &E);
void emitDxilOperations(const Emission &E);
void emitDxilMacros(const Emission &E);
void emitLowerPatterns(const Emission &E);
void emitCSpirv(const Emission &E);
void emitCDxil(const Emission &E);
void emitJson(const Emission &E);
/// Only the part of the JSON that the interpreter reads.
void emitCompiled(const Emission &E);

/// The version of the format that `emitJson` writes.
inline constexpr int JsonVersion = 1;

/// Paths, each with its text.
using Files = std::vector<std::pair<std::string, std::string>>;

/// The pages of the reference, by their file names.
Files emitReference(const Model &M);

/// Shows \p Visit every rule, slot and need, and whether it is strict.
void forEachRule(const Model &M,
                 llvm::function_ref<void(const Rule &, bool)> Visit);

/// Lists the id of every rule, slot and need, one on a line.
void emitRuleIds(const Emission &E);

/// Lists the records that the grammars lack, one on a line.
void emitLeftOut(const Emission &E);

/// Prints a Spec to fill in for \p Inst.
void emitSkeleton(const Instruction &Inst, llvm::raw_ostream &OS);

/// A header that is the same for any records, from tblgen/schema.
struct SchemaFile {
  llvm::StringRef Path;
  llvm::StringRef Text;
};

/// The headers that the generated ones include.
llvm::ArrayRef<SchemaFile> schemaFiles();

} // namespace opsmith::tblgen

#endif
