//===- FriendlyNames.h - Names for ids, in a disassembly ------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_FRIENDLYNAMES_H
#define OPSMITH_RUNTIME_SPIRV_FRIENDLYNAMES_H

#include "opsmith/spirv/detail/Index.h"

#include <deque>
#include <string_view>

namespace opsmith::spirv::detail {

/// The names that the patterns of the records give. No two are alike.
class FriendlyNames {
public:
  /// No id has a name.
  FriendlyNames() : Numbers(0) {}
  explicit FriendlyNames(const Index &M);

  /// Empty for an id that goes by its number.
  std::string_view operator[](uint32_t Id) const {
    if (Names.empty())
      return {};
    const uint32_t Number = Numbers.get(Id);
    return Number ? Names[Number - 1] : std::string_view();
  }

private:
  friend class Namer;

  /// For each id, its place in `Names`, from 1.
  IdMap<uint32_t> Numbers;
  std::deque<std::string> Names;
};

} // namespace opsmith::spirv::detail

#endif
