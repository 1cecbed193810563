//===- Source.h - A SPIR-V module, in the form that it came in ------------===//

#ifndef OPSMITH_RUNTIME_DRIVER_SOURCE_H
#define OPSMITH_RUNTIME_DRIVER_SOURCE_H

#include "opsmith/spirv/Assemble.h"
#include "opsmith/spirv/Verify.h"
#include "spirv/text/SourceMap.h"

#include <memory>

namespace opsmith::spirv::detail {
class Excerpts;
} // namespace opsmith::spirv::detail

namespace opsmith::driver {

using spirv::detail::SourcePlace;

/// A diagnostic, with its place if the module came from text.
struct Fault {
  spirv::Diagnostic What;
  std::optional<spirv::TextRange> Where;
};

/// A place in a module, and the line that shows it.
struct Place {
  size_t Word = 0;
  size_t Line = 0; ///< From 1, as the column is; 0 in a binary.
  size_t Column = 0;
  std::string Text; ///< Safe to print. Empty for the header.
  spirv::TextRange Marked;
};

/// The module in some bytes, or the reason that there is none.
class Source {
public:
  enum class Form {
    Binary,
    BinaryOrHexDump,
    Text,
    TextAlone ///< Gives an `assembly`, but no `module`.
  };

  /// \p Bytes must outlive this.
  Source(std::string_view Bytes, Form Is, const spirv::AssembleOptions &Options,
         const spirv::Dialect &Code);
  /// Holds no module, because of \p Why.
  explicit Source(spirv::Diagnostic Why);
  Source(const Source &) = delete;
  Source &operator=(const Source &) = delete;
  ~Source();

  /// Null if there is none; see `fault`.
  const spirv::Module *module() const { return Read ? &*Read : nullptr; }
  const Fault &fault() const { return Failure; }
  /// Says more about why there is none.
  void explainFault(std::string Note) { Failure.What.Found = std::move(Note); }
  /// Empty for a binary.
  const spirv::Assembly &assembly() const { return Text; }

  /// Verifies the module, with its ids named as they are shown. If there is no
  /// module, that is the one fault.
  spirv::Report verify(spirv::VerifyOptions Options) const;

  /// \p D, with its place in the text if there is one.
  Fault locate(spirv::Diagnostic D) const;
  Place find(const Fault &F) const;
  /// The instruction that starts at \p Word.
  Place find(size_t Word) const;
  /// "line 3" or "word 70".
  std::string placeOf(const Fault &F) const;
  /// The line of the shader that \p F was compiled from.
  std::optional<SourcePlace> originOf(const Fault &F) const;

private:
  void readWords(std::string_view Words, const spirv::Dialect &Code);
  void refuse(const spirv::TextError &Error);
  Place findInText(spirv::TextRange Where) const;
  spirv::detail::Excerpts &excerpts() const;

  std::string_view Bytes;
  spirv::Assembly Text;
  std::optional<spirv::Module> Read;
  Fault Failure;
  // Made at the first fault.
  mutable std::vector<size_t> LineStarts;
  mutable std::unique_ptr<spirv::detail::Excerpts> Shown;
};

} // namespace opsmith::driver

#endif
