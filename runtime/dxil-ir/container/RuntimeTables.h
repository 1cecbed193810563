//===- RuntimeTables.h - The tables of the part RDAT ----------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_CONTAINER_RUNTIMETABLES_H
#define OPSMITH_RUNTIME_DXIL_IR_CONTAINER_RUNTIMETABLES_H

#include "Parts.h"

#include "llvm/ADT/StringMap.h"

#include <map>

namespace opsmith::dxil::detail {

/// The tables, by their numbers in the part. The first three that are named
/// here are pools, and the rest hold records.
enum class RuntimeTable : uint32_t {
  Strings = 1,
  Lists = 2,
  Bytes = 5,
  Resources = 3,
  Functions = 4,
  Subobjects = 6,
  NodeIds = 7,
  PortAttributes = 8,
  NodeAttributes = 9,
  Ports = 10,
  Nodes = 11,
  Elements = 13,
  Vertex = 14,
  Pixel = 15,
  Hull = 16,
  Domain = 17,
  Geometry = 18,
  Compute = 19,
  Mesh = 20,
  Amplification = 21
};

/// Refers to no list or record.
inline constexpr uint32_t NoReference = UINT32_MAX;

/// Each of the adding functions returns how a record refers to what it added.
/// Equal things are added once, and the order of adding is part of the format.
class RuntimeTables {
public:
  /// Validators before 1.7 keep equal records apart.
  explicit RuntimeTables(bool SharesRecords) : SharesRecords(SharesRecords) {
    string("");
  }

  uint32_t string(llvm::StringRef Text);
  uint32_t list(llvm::ArrayRef<uint32_t> Items);
  uint32_t bytes(llvm::StringRef Data);
  uint32_t record(RuntimeTable In, PartWriter Fields);

  PartWriter finish() const;

private:
  struct Table {
    PartWriter Contents;
    llvm::StringMap<uint32_t> Known;
    uint32_t Records = 0;
  };
  uint32_t pooled(RuntimeTable In, const PartWriter &Item);

  bool SharesRecords;
  std::map<RuntimeTable, Table> Tables;
};

/// The contents of one table of the part \p Part. Empty if it has none.
llvm::StringRef runtimeTableIn(llvm::StringRef Part, RuntimeTable Wanted);

/// What a function needs of the shader that it is linked into.
struct LinkNeeds {
  uint64_t Flags = 0;
  uint32_t Stages = UINT32_MAX; ///< A bit for each that may call it.
  unsigned Minor = 0;           ///< The N of the first shader model, 6.N.
};
using EntryMap = llvm::DenseMap<const llvm::Function *, const EntryState *>;

/// The needs of each function that \p P defines.
llvm::DenseMap<const llvm::Function *, LinkNeeds>
linkNeedsOf(const Program &P, const EntryMap &Entries, Facts &Known,
            const CheckerCode &Code);

/// Each adds the record of an entry point's stage, which uses \p SharedBytes of
/// group-shared memory. `addStage` adds none for a ray tracing stage.
/// @{
uint32_t addNode(RuntimeTables &To, const EntryState &E, uint32_t SharedBytes);
uint32_t addStage(RuntimeTables &To, const EntryState &E, uint32_t SharedBytes);
/// @}

/// Adds the records of dx.subobjects.
void addSubobjects(RuntimeTables &To, const llvm::Module &M);

/// Gives \p M the subobjects of the part \p Part, unless it has its own.
void restoreSubobjects(llvm::StringRef Part, llvm::Module &M);

/// Whether a subobject of \p M needs tier 1.1 of ray tracing.
bool subobjectsNeedTier11(const llvm::Module &M);

} // namespace opsmith::dxil::detail

#endif
