//===- Shadowing.h - Users' names that the shipped records use too --------===//
//
// TableGen has one namespace, and each release adds names to it. So that a
// user's file keeps its meaning, one of two records with the same name is given
// another as the files are read.
//
// A copy of release 0.1's defs/ counts as the user's. Its files that declare
// the rule language go with that release's generator, so ours take their place.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_TBLGEN_SHADOWING_H
#define OPSMITH_TBLGEN_SHADOWING_H

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/MemoryBuffer.h"

#include <string>
#include <vector>

namespace llvm {
class RecordKeeper;
} // namespace llvm

namespace opsmith::tblgen {

class Shadowing {
public:
  /// Finds the clashes among \p Root and all that it includes.
  Shadowing(const llvm::MemoryBuffer &Root,
            const std::vector<std::string> &IncludeDirs,
            llvm::StringRef Installed);

  /// The text of \p File, as TableGen is to read it.
  std::string rewrite(const llvm::MemoryBuffer &File) const;

  /// Gives back their names to those of the user's records that outputs name.
  void restoreNames(llvm::RecordKeeper &Records) const;

private:
  std::string rewriteShipped(llvm::StringRef Token) const;

  std::string Installed; ///< The folder of this release's records.
  /// The names that change in the shipped files, and in the user's. The
  /// generator knows the rule language by its names, so those must stay.
  llvm::StringSet<> InShipped, InUsers;
  /// The shipped enums and sets, whose members are named like Enum_Case.
  llvm::StringSet<> Stems;
  /// The quoted import names of the shipped sets that the user defines too.
  llvm::StringSet<> Sets;
};

} // namespace opsmith::tblgen

#endif
