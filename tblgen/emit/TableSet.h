//===- TableSet.h - Constant tables, for a header or for the JSON ---------===//

#ifndef OPSMITH_TBLGEN_EMIT_TABLESET_H
#define OPSMITH_TBLGEN_EMIT_TABLESET_H

#include "emit/Cpp.h"

namespace opsmith::tblgen {

/// Tables that share their strings.
struct TableSet {
  StringPool Strings;
  std::vector<uint32_t> Code; ///< Empty, but for a rule program.
  std::deque<RowTable> Tables;
  /// An initializer of the numbers that belong to no table.
  std::string Values;

  RowTable &table(StringRef Type, StringRef Name) {
    return Tables.emplace_back(Type, Name);
  }

  /// With \p IsDense, rows share lines and have no comments.
  void print(llvm::raw_ostream &OS, bool IsDense = false) const;
  /// The members of a JSON object: the strings, and each table as one array of
  /// numbers. \p Schema is the text of the header that declares their enums.
  void printJson(llvm::raw_ostream &OS, StringRef Schema = "") const;
};

TableSet spirvTables(const Model &M);
TableSet dxilTables(const DxilModel &Dxil);
TableSet programTables(const RuleProgram &P);
TableSet explanationTables(const Model &M);

/// Prints the member "compiled" of operations.json.
void printCompiledJson(const Emission &E);

} // namespace opsmith::tblgen

#endif
