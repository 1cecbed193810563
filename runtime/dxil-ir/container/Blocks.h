//===- Blocks.h - The blocks of a module's bitstream ----------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_CONTAINER_BLOCKS_H
#define OPSMITH_RUNTIME_DXIL_IR_CONTAINER_BLOCKS_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Bitstream/BitstreamReader.h"

namespace opsmith::dxil::detail {

/// It gives up quietly on corrupt input, which LLVM's reader then reports.
class ModuleBlocks {
public:
  /// Hears of a record and of the bit after it. It returns whether to go on.
  using Visitor =
      llvm::function_ref<bool(unsigned, llvm::ArrayRef<uint64_t>, uint64_t)>;

  explicit ModuleBlocks(llvm::StringRef Bitcode);

  /// Why LLVM 3.7 would not read all of the bitstream, or nothing.
  std::string flaw();
  size_t count(unsigned Id) const { return startsOf(Id).size(); }
  /// How many variables, functions and aliases the module has.
  uint64_t globalCount() const { return Globals; }
  /// Visits the records of the block that is number \p Index among those \p Id.
  /// With \p Inner, it visits those of the first block within it, if that is an
  /// \p Inner.
  void visit(unsigned Id, size_t Index, Visitor Visit,
             std::optional<unsigned> Inner = std::nullopt);

private:
  bool noteBlock(llvm::BitstreamCursor &Cursor, unsigned Id);
  llvm::ArrayRef<uint64_t> startsOf(unsigned Id) const;
  std::string attributeFlaw();

  llvm::BitstreamBlockInfo Abbreviations;
  llvm::StringRef Bitcode;
  llvm::DenseMap<uint64_t, std::vector<uint64_t>> Starts;
  uint64_t FirstBlock = llvm::bitc::MODULE_BLOCK_ID;
  uint64_t Globals = 0;
  uint64_t End = 0; ///< The bit after the module, if that is whole.
};

} // namespace opsmith::dxil::detail

#endif
