//===- SourceMap.h - The shader's line behind an instruction --------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_SOURCEMAP_H
#define OPSMITH_RUNTIME_SPIRV_SOURCEMAP_H

#include "opsmith/spirv/detail/Index.h"

#include <optional>
#include <string_view>

namespace opsmith::spirv::detail {

struct SourcePlace {
  std::string File;
  uint32_t Line = 0;
  uint32_t Column = 0; ///< 0 if the module gives none.
  std::string Text;    ///< The line, if the module embeds its source.
};

/// Reads OpLine and OpSource, and their like in NonSemantic.Shader.DebugInfo.
class SourceMap {
public:
  explicit SourceMap(const Index &M);
  std::optional<SourcePlace> placeOf(Ref Inst);

private:
  /// From `Start` on, instructions come from here.
  struct Mark {
    Ref Start;
    uint32_t File; ///< The id of its name; 0 for nowhere.
    uint32_t Line;
    uint32_t Column;
  };
  struct Source {
    std::string Text;
    /// By their numbers, as #line directives set them. Filled on first use.
    std::map<uint32_t, std::string_view> Lines;
  };

  void readCore(Ref Inst, Hook Role);
  void readExtended(Ref Inst);
  /// 0 past the end. Counts from the opcode of the definition of \p Id.
  uint32_t wordOf(uint32_t Id, size_t Word) const;
  std::string stringOf(uint32_t Id) const {
    return M.words(M.Definitions.get(Id)).string(2);
  }
  void embed(uint32_t File, std::string Text);

  const Index &M;
  std::vector<Mark> Marks;
  std::map<uint32_t, Source> Files;
  /// The file that a continuation adds to.
  uint32_t LastFile = 0;
};

} // namespace opsmith::spirv::detail

#endif
