//===- Reader.h - Reading records without trusting them -------------------===//
//
// Record's own accessors end the program on an unset field. These report it,
// return something harmless, and let the search for faults go on.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_TBLGEN_MODEL_READER_H
#define OPSMITH_TBLGEN_MODEL_READER_H

#include "llvm/TableGen/Record.h"

#include <map>
#include <set>

namespace opsmith::tblgen {

using llvm::Record;
using llvm::SMLoc;
using llvm::StringRef;
using llvm::Twine;

/// Where a fault is, and the definition through which it was reached.
struct Place {
  SMLoc Loc;
  const Record *Owner = nullptr;
};

/// Safe access to records, and the one door for diagnostics.
class Reader {
public:
  explicit Reader(const llvm::RecordKeeper &Records) : Records(Records) {}

  /// The definitions of \p Class, in source order.
  std::vector<const Record *> all(StringRef Class) const;

  /// Prints a fault, unless the same one was printed at the same place.
  void error(Place At, const Twine &Message, const Twine &Hint);
  /// Like `error`, for something that was already seen at \p First.
  void duplicate(Place At, const Twine &Message, const Twine &Hint,
                 Place First);
  bool failed() const { return !Printed.empty(); }

  /// Where \p R is written.
  static Place at(const Record *R);
  /// Where \p R sets \p Field: in its body, or else in its heading.
  static Place at(const Record *R, StringRef Field);
  /// Where \p Owner's list \p Field names \p Item, whose id is \p Id.
  Place ofItem(const Record *Owner, StringRef Field, const Record *Item,
               StringRef Id);

  /// "spirv/slots.td:12", with the path that the file was included by.
  static std::string sourceOf(Place At);
  /// The comment above \p R, or else the one that ends its first line.
  static std::string commentOf(const Record *R);
  /// Whether \p R is one of opsmith's own records, and not a user's.
  bool isOurs(const Record *R) const;
  /// The file that defines \p R, as it was opened.
  static StringRef pathOf(const Record *R);

  bool bit(const Record *R, StringRef Field);
  /// \p Max after a fault, which is the less likely to cause another.
  int64_t integer(const Record *R, StringRef Field, int64_t Min, int64_t Max);
  std::string text(const Record *R, StringRef Field);
  std::vector<std::string> texts(const Record *R, StringRef Field);
  /// Null after a fault.
  const Record *def(const Record *R, StringRef Field);
  std::vector<const Record *> defs(const Record *R, StringRef Field);
  /// Null after a fault.
  const llvm::DagInit *dag(const Record *R, StringRef Field);
  std::vector<const llvm::DagInit *> dags(const Record *R, StringRef Field);
  /// A dag that must be headed by `ins`. Null after a fault.
  const llvm::DagInit *namedList(const Record *R, StringRef Field);

  /// \p R's name without \p Prefix. Reports one that is no identifier.
  std::string name(const Record *R, const Twine &Prefix = "");
  /// Reports \p Name if generated code could not use it.
  void checkIdentifier(Place At, StringRef Name);
  /// Reports each field that a record has and none of its classes declares.
  void checkFields();

private:
  template <typename InitT>
  const InitT *get(const Record *R, StringRef Field, StringRef What);
  template <typename InitT>
  std::vector<const InitT *> list(const Record *R, StringRef Field);

  const llvm::RecordKeeper &Records;
  std::set<std::pair<const char *, std::string>> Printed;
  /// By their starts. One statement may hold thousands of items.
  std::map<const char *, StringRef> Statements;
};

/// Reports the second claim to one key.
template <typename Key> class Claims {
public:
  /// Whether \p K was free.
  bool claim(Reader &In, const Key &K, Place At, const Twine &What,
             const Twine &Hint) {
    auto [Found, Fresh] = Taken.try_emplace(K, At);
    if (!Fresh)
      In.duplicate(At, "duplicate " + What, Hint, Found->second);
    return Fresh;
  }

private:
  std::map<Key, Place> Taken;
};

/// The record that \p Value names, or null.
const Record *asDef(const llvm::Init *Value);

/// \p R's name, without the suffix that it has if a user's record took it.
StringRef originalName(const Record *R);

/// A hint that offers the nearest of \p Choices to \p Wrong, or lists them.
std::string suggest(StringRef Wrong, llvm::ArrayRef<std::string> Choices);

} // namespace opsmith::tblgen

#endif
