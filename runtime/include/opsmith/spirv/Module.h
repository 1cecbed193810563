//===- Module.h - A SPIR-V binary, read in place --------------------------===//

#ifndef OPSMITH_SPIRV_MODULE_H
#define OPSMITH_SPIRV_MODULE_H

#include "opsmith/Result.h"
#include "opsmith/spirv/Diagnostic.h"
#include "opsmith/spirv/Instruction.h"
#include "opsmith/spirv/detail/Index.h"

#include <functional>

namespace opsmith::spirv {

/// A view of a binary module. Its words must outlive it, as they are copied
/// only if they have the other byte order.
class Module {
public:
  /// Finds the instructions in \p Size bytes at \p Data, which may have any
  /// alignment and either byte order. Fails only if they cannot be told apart.
  static Result<Module, Diagnostic>
  read(const void *Data, size_t Size,
       const Dialect &Code = Dialect::standard());

  Header header() const;

  /// The number of instructions.
  size_t size() const { return Contents.Entries.size() - 1; }

  /// Decodes instruction \p Number, which must be less than `size()`.
  Result<Instruction, Diagnostic> decode(size_t Number) const;

  /// Shows each instruction to \p Visit, up to the first that is malformed. It
  /// is faster than `decode`, but a view lasts only for its call.
  std::optional<Diagnostic>
  forEach(const std::function<void(const InstructionView &)> &Visit) const;

  /// Decodes every instruction and encodes it again. The words have the byte
  /// order of those that were read, and so are equal to them.
  Result<std::vector<uint32_t>, Diagnostic> encode() const;

  /// For the runtime's own use.
  const detail::Index &detail() const { return Contents; }

private:
  explicit Module(detail::Index &&Contents) : Contents(std::move(Contents)) {}
  detail::Index Contents;
};

} // namespace opsmith::spirv

#endif
