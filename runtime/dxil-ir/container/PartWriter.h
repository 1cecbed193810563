//===- PartWriter.h - The bytes of a part, with the name of each field ----===//
//
// A part's format is stated once, by the code that writes it. The verifier
// writes the part that the module implies, and names the field that differs.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_CONTAINER_PARTWRITER_H
#define OPSMITH_RUNTIME_DXIL_IR_CONTAINER_PARTWRITER_H

#include "llvm/ADT/Twine.h"

#include <optional>
#include <string>
#include <vector>

namespace opsmith::dxil::detail {

/// A field in which a part differs from the part that the module implies.
struct Mismatch {
  std::string Field;
  std::string Stated;
  std::string Implied;
  std::string Topic = {}; ///< The part's name, and perhaps a section of it.
};

/// \p Text, with what is not printable as escapes.
std::string escapedText(llvm::StringRef Text);

/// The word at \p Offset of \p Bytes, or 0 past their end.
uint32_t wordAt(llvm::StringRef Bytes, uint64_t Offset);

/// The text at \p Offset of \p Bytes, up to a zero byte.
inline llvm::StringRef textAt(llvm::StringRef Bytes, uint64_t Offset) {
  return Bytes.substr(Offset).split('\0').first;
}

class PartWriter {
public:
  /// The fields that follow are those of \p Owner.
  PartWriter &about(const llvm::Twine &Owner);

  /// Each adds a field. \p Name must be a literal.
  /// @{
  PartWriter &number(const char *Name, uint64_t Value, unsigned Size = 4);
  PartWriter &byte(const char *Name, uint64_t Value) {
    return number(Name, Value, 1);
  }
  PartWriter &text(const char *Name, llvm::StringRef Text); ///< And a zero.
  PartWriter &data(const char *Name, llvm::StringRef Data);
  /// @}

  /// Adds zeros up to a multiple of \p Unit.
  PartWriter &align(unsigned Unit = 4);
  PartWriter &append(const PartWriter &Other);

  const std::string &bytes() const { return Bytes; }
  size_t size() const { return Bytes.size(); }

  /// The first field that \p Stated does not hold, or else its size.
  std::optional<Mismatch> compare(llvm::StringRef Stated) const;

private:
  struct Field {
    enum Form { Number, Text, Data };
    const char *Name;
    Form Is;
    size_t Offset;
    size_t Size;
    size_t Owner;
  };
  PartWriter &add(const char *Name, Field::Form Is, llvm::StringRef Data);

  std::string Bytes;
  std::vector<Field> Fields;
  std::vector<std::string> Owners = {""};
};

} // namespace opsmith::dxil::detail

#endif
