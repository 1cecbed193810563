//===- Declare.h - The function that a DXIL operation is called through ---===//

#ifndef OPSMITH_DXIL_DECLARE_H
#define OPSMITH_DXIL_DECLARE_H

#include "opsmith/Result.h"
#include "opsmith/dxil/Dialect.h"

#include <optional>
#include <string>
#include <string_view>

namespace opsmith::dxil {

/// What a shader is compiled for.
struct Target {
  /// The N of shader model 6.N. None for the newest.
  std::optional<unsigned> Minor;
  /// Such as "compute". Empty for any stage.
  std::string Stage;
  /// Whether 16-bit types are minimum-precision ones. Before shader model 6.2
  /// they always are.
  bool MinPrecision = false;
};

/// A `dx.types` struct. Types are in LLVM's text form, with typed pointers.
struct StructType {
  std::string Name;
  std::vector<std::string> Members;

  /// `%name = type { ... }`.
  std::string str() const;
};

/// The declaration of a `dx.op` function.
struct Declaration {
  uint32_t Opcode = 0; ///< To pass as the first argument.
  std::string Name;    ///< Without the @, and not quoted.
  std::string Result;
  std::vector<std::string> Params; ///< The opcode's i32 first.
  std::vector<std::string> Attributes;
  std::vector<StructType> Structs; ///< Those that the signature names.

  /// `declare ...`, as DXC prints it.
  std::string str() const;
};

/// Why an operation cannot be declared.
struct Refusal {
  std::string Rule;    ///< A stable id, such as `dxil.overload`.
  std::string Message; ///< Names the operation and the reason.
};

/// Declares the operation named \p Op, with a type for each of its overload
/// variables: `float`, `<4 x i32>` or `%struct.Payload`.
Result<Declaration, Refusal> declare(std::string_view Op,
                                     const std::vector<std::string> &Overloads,
                                     const Target &For = {},
                                     const Dialect &Code = Dialect::standard());

} // namespace opsmith::dxil

#endif
