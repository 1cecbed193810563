//===- Grammar.h - A Khronos grammar file, in either schema ---------------===//

#ifndef OPSMITH_TBLGEN_IMPORT_GRAMMAR_H
#define OPSMITH_TBLGEN_IMPORT_GRAMMAR_H

#include "llvm/Support/JSON.h"
#include "llvm/Support/VersionTuple.h"

#include <string>
#include <vector>

namespace opsmith::tblgen::grammar {

struct Operand {
  std::string Kind;
  std::string Name;
  std::string Quantifier;
};

/// An instruction or an enumerant.
struct Entry {
  std::string Name;
  uint32_t Value = 0;
  std::vector<Operand> Operands;
  std::vector<std::string> Aliases;
  std::vector<std::string> Capabilities;
  std::vector<std::string> Extensions;
  std::string Version = "1.0";
  std::string LastVersion;
  bool IsAbsent = false; ///< The grammar lacks it; see `complete`.
};

struct Kind {
  std::string Name;
  std::string Category;
  std::vector<std::string> Bases;
  std::vector<Entry> Enumerants;
};

struct Grammar {
  bool IsCore = false;
  llvm::VersionTuple Revision; ///< Of the core: major, minor and revision.
  std::vector<std::string> Copyright;
  std::vector<Kind> Kinds;
  std::vector<Entry> Instructions;
};

/// `json::parse`, but with a limit on nesting, which it recurses on.
llvm::Expected<llvm::json::Value> parseJson(llvm::StringRef Text);

/// Reads \p Text. The older schema repeats an entry for each of its names;
/// those come out as one entry with aliases, as in the newer.
llvm::Expected<Grammar> parse(llvm::StringRef Text);

/// The extended instruction set that a grammar describes.
struct SetName {
  std::string ImportName; ///< As in OpExtInstImport; empty for the core.
  std::string Prefix;     ///< Of its records' names.
};

/// \p G as the text of a .td file.
llvm::Expected<std::string> toRecords(const Grammar &G, const SetName &Set);

/// The encodings in \p Text, if `toRecords` wrote it for \p Set.
std::optional<Grammar> fromRecords(llvm::StringRef Text, const SetName &Set);

/// Makes \p G, if it is an older revision of \p Known, fit the records that
/// were written for that: each entry takes the name and the operands that it
/// has there, and those that \p G lacks are added as absent. Returns their
/// number.
size_t complete(Grammar &G, const Grammar &Known);

} // namespace opsmith::tblgen::grammar

#endif
