//===- Node.h - A node of a work graph ------------------------------------===//

#ifndef OPSMITH_DXIL_NODE_H
#define OPSMITH_DXIL_NODE_H

#include "opsmith/dxil/Enums.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace opsmith::dxil {

/// What an entry point of the node stage says of its place in a graph.
struct Node {
  /// The `ArraySize` of an array with no end.
  static constexpr uint32_t Unbounded = 0xFFFFFFFF;

  /// A node's name, and its index in an array of nodes.
  struct Id {
    std::string Name = {};
    uint32_t Index = 0;
  };
  /// Where a record has its `SV_DispatchGrid`.
  struct GridField {
    uint32_t Offset = 0;
    ComponentType Component = ComponentType::U32;
    uint32_t Components = 3;
  };
  /// What one node sends to another. With a `Size` of 0 it is empty.
  struct Record {
    uint32_t Size = 0;
    uint32_t Alignment = 4;
    std::optional<GridField> Grid = std::nullopt;
  };
  /// Operations name an output by its position in `Outputs`.
  struct Output {
    Id To;
    Record Sends = {};
    uint32_t MaxRecords = 1;
    uint32_t ArraySize = 0; ///< 0 if it is no array of nodes.
    bool AllowsSparseNodes = false;

    /// The first member of the `dx.types.NodeInfo` that annotates its handle.
    uint32_t flags() const;
  };

  NodeLaunch Launch = NodeLaunch::Broadcasting;
  Id Own = {}; ///< By default it has the name of its function.
  bool IsProgramEntry = false;
  uint32_t MaxRecursionDepth = 0;

  /// Of a broadcasting node: its grid, or if its input has one, the greatest.
  std::array<uint32_t, 3> Grid = {1, 1, 1};

  std::optional<Record> Input = std::nullopt;
  bool WritesInput = false;
  uint32_t MaxInputRecords = 1; ///< Of a coalescing node.
  std::vector<Output> Outputs = {};

  /// The first member of the `dx.types.NodeRecordInfo` of its input.
  uint32_t inputFlags() const;
};

} // namespace opsmith::dxil

#endif
