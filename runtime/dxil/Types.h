//===- Types.h - DXIL types, once the overloads are known -----------------===//

#ifndef OPSMITH_RUNTIME_DXIL_TYPES_H
#define OPSMITH_RUNTIME_DXIL_TYPES_H

#include "opsmith/dxil/Declare.h"

namespace opsmith::dxil::detail {

/// A type with no overload variable left in it.
struct Type {
  const TypeRow *Scalar = nullptr; ///< A scalar, or a vector's component.
  uint32_t Size = 0;               ///< A vector's; 0 for any other type.
  std::string Name;                ///< A struct's, without the %.
  /// Set for a pointer to the above.
  std::optional<uint32_t> AddressSpace;
};

/// A `dx.types` struct.
struct Struct {
  std::string Name;
  std::vector<Type> Members;
};

/// Reads \p Text, in LLVM's form or as a suffix such as `v4f32`.
std::optional<Type> parseType(const Tables &T, std::string_view Text);

/// \p Of in LLVM's text form.
std::string spell(const Tables &T, const Type &Of);

/// What \p Of adds to the name of a function or a struct.
std::string suffixOf(const Tables &T, const Type &Of);

/// \p Name after \p Sigil, in quotes if LLVM would need them.
std::string spellName(char Sigil, std::string_view Name);

/// \p Parts, with \p Between between them.
std::string join(const std::vector<std::string> &Parts,
                 std::string_view Between);

/// Fills the overloads into rows of the type table.
class TypeResolver {
public:
  TypeResolver(const Tables &T, bool Native16) : T(T), Native16(Native16) {}

  /// None if it needs a struct that has no form for these overloads.
  std::optional<Type> resolve(uint16_t Row, const std::vector<Type> &Overloads);

  /// The structs met so far, each after those that it contains.
  const std::vector<Struct> &structs() const { return Structs; }

private:
  std::optional<Type> resolveStruct(const TypeRow &Row, const Type &Argument);

  const Tables &T;
  bool Native16;
  std::vector<Struct> Structs;
};

} // namespace opsmith::dxil::detail

#endif
