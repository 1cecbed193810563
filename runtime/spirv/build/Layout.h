//===- Layout.h - Where a builder's instructions go -----------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_LAYOUT_H
#define OPSMITH_RUNTIME_SPIRV_LAYOUT_H

#include "opsmith/spirv/detail/Index.h"

#include <array>
#include <map>
#include <unordered_map>

namespace opsmith::spirv::detail {

/// The values of Storage Class that decide where a variable goes.
enum StorageValue : uint32_t {
  InputStorage = 1,
  OutputStorage = 3,
  FunctionStorage = 7
};

/// A block's place in the control flow. Each number is a block's index.
struct BlockEdges {
  std::vector<uint32_t> Successors;
  /// Its merge block, then its continue target, if it heads a construct.
  std::vector<uint32_t> Held;
};

/// The blocks depth-first in pre-order from \p Entry, with each held block put
/// back until the rest of its construct is out, and unreachable ones kept.
std::vector<uint32_t> orderBlocks(const std::vector<BlockEdges> &Blocks,
                                  uint32_t Entry);

/// The instructions between a module's annotations and its functions.
struct GlobalOrder {
  std::vector<Ref> Early;
  /// Those that name a function or a graph and may not refer forward, and their
  /// users.
  std::vector<Ref> Late;
};

/// \p Globals in their order, but each after those that it may not refer
/// forward to.
GlobalOrder orderGlobals(const Index &M, const std::vector<Ref> &Globals);

/// \p Annotations in their order, but with each decoration group after its
/// decorations and before its applications.
std::vector<Ref> orderAnnotations(const Index &M, std::vector<Ref> Annotations);

/// The sections, functions and blocks of a module, as lists of instructions.
class Layout {
public:
  /// What is wrong with putting an instruction of \p Row here; empty if
  /// nothing.
  std::string objection(const InstructionRow *Row, Words Inst) const;

  /// Puts the newest instruction of \p M in its place, and sets its block and
  /// function. \p AsRead keeps it where a module that was read had it.
  void place(Index &M, bool AsRead);

  /// Takes out \p Inst and all that it holds, and returns those.
  std::vector<Ref> erase(const Index &M, Ref Inst);

  bool resume(const Index &M, Ref Label);
  bool insertBefore(const Index &M, Ref Inst);
  bool setEntry(const Index &M, Ref Label);

  /// Every instruction, in the order of a module. 0 ends a function.
  std::vector<Ref> order(const Index &M) const;

private:
  struct FunctionLayout {
    std::vector<Ref> Before; ///< What a module had since the last function.
    std::vector<Ref> Header;
    std::vector<Ref> Variables;
    std::vector<Ref> Labels;
    Ref Entry = 0;
  };

  std::vector<Ref> &section(Section Which) {
    return Sections[static_cast<size_t>(Which)];
  }
  bool followsFunctions(const Index &M, Ref Inst, bool AsRead) const;
  Section homeOfExtended(const Index &M, Ref Inst) const;
  std::vector<Ref> &listFor(const Index &M, Ref Inst, bool AsRead);
  std::vector<Ref> takeTrailingLines(const Index &M);
  void hoistUndefinedOperands(Index &M, Ref Global);
  void appendFunction(const Index &M, const FunctionLayout &F,
                      std::vector<Ref> &Order) const;

  std::array<std::vector<Ref>, static_cast<size_t>(Section::Anywhere)> Sections;
  std::map<Ref, FunctionLayout> Functions;
  std::unordered_map<Ref, std::vector<Ref>> Blocks; ///< Without their labels.
  std::vector<Ref> Trailing; ///< After the functions, such as graphs.
  Section LastSection = Section::Capabilities;
  Ref Function = 0;
  Ref Block = 0;
  Ref Before = 0; ///< 0 for the end of the block.
};

} // namespace opsmith::spirv::detail

#endif
