//===- Record.h - One record of LLVM 3.7's bitcode ------------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_WRITE_RECORD_H
#define OPSMITH_RUNTIME_DXIL_IR_WRITE_RECORD_H

#include "Numbering.h"

#include <map>

namespace opsmith::dxil::detail {

struct Record {
  unsigned Code = 0;
  llvm::SmallVector<uint64_t> Fields = {};

  template <typename... Numbers> Record &add(Numbers... More) {
    (Fields.push_back(uint64_t(More)), ...);
    return *this;
  }
  Record &addText(llvm::StringRef Text) {
    llvm::append_range(Fields, Text.bytes());
    return *this;
  }
  /// The sign goes in the lowest bit.
  Record &addSigned(int64_t Number) {
    return add(Number < 0 ? -uint64_t(Number) << 1 | 1 : uint64_t(Number) << 1);
  }
};

using Records = std::vector<Record>;

/// The attributes of a module's functions, as far as LLVM 3.7 had them.
class AttributeRecords {
public:
  /// The id of the list of those of \p F, or 0 for none.
  uint64_t add(const llvm::Function &F);

  Records Groups, Lists;

private:
  std::map<llvm::SmallVector<uint64_t>, uint64_t> GroupIds, ListIds;
};

/// The record of \p I, whose own id is \p Next if it has a value.
Record recordOf(const llvm::Instruction &I, uint64_t Next,
                const Numbering &Ids);

} // namespace opsmith::dxil::detail

#endif
