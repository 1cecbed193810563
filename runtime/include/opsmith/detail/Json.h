//===- Json.h - Reading JSON, for the libraries that link no LLVM ---------===//

#ifndef OPSMITH_DETAIL_JSON_H
#define OPSMITH_DETAIL_JSON_H

#include "opsmith/Result.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace opsmith::detail {

/// A JSON value.
struct Json {
  enum Tag : uint8_t { Null, Bool, Number, String, Array, Object };
  Tag Is = Null;
  /// A number without its fraction, held to 64 bits; 1 for true.
  int64_t Integer = 0;
  std::string Text;        ///< A string, or a number as it is written.
  std::string Key;         ///< Its name, within an object.
  std::vector<Json> Items; ///< Of an array or an object, in order.
  std::vector<int64_t> Integers;

  /// The member \p Name of an object; a null if there is none.
  const Json &operator[](std::string_view Name) const;

  /// Reads \p Source, or says at which line it goes wrong, and how. With
  /// \p Only, the outermost object's other members are checked but left empty,
  /// and an array has its integers in `Integers` and not among its `Items`.
  static Result<Json, std::string> parse(std::string_view Source,
                                         std::string_view Only = "");
};

} // namespace opsmith::detail

#endif
