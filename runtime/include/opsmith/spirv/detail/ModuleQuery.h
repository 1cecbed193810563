//===- ModuleQuery.h - The query interface, over a binary module ----------===//
//
// docs/library.md says what each member means to a generated verifier.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_SPIRV_DETAIL_MODULEQUERY_H
#define OPSMITH_SPIRV_DETAIL_MODULEQUERY_H

#include "opsmith/spirv/detail/Index.h"

#include <set>
#include <string_view>
#include <utility>

namespace opsmith::spirv::detail {

class ModuleQuery {
public:
  using Ref = detail::Ref;

  ModuleQuery(const Index &M, const TargetRow &Target, bool Strict);

  uint32_t opcode(Ref Inst) const { return M.Entries[Inst].Opcode; }
  unsigned size(Ref Inst) const {
    return M.Entries[Inst].Size - M.Entries[Inst].Leading;
  }
  uint32_t word(Ref Inst, unsigned At) const {
    const Entry &E = M.Entries[Inst];
    return At < size(Inst) ? M.All[E.Offset + E.Leading + At] : 0;
  }
  Ref ref(Ref Inst, unsigned At) const {
    return M.Definitions.get(word(Inst, At));
  }
  Ref type(Ref Inst) const {
    const Ref Known = M.Entries[Inst].Type;
    return Known ? Known : findType(Inst);
  }
  Ref block(Ref Inst) const { return M.Entries[Inst].Block; }
  static bool precedes(Ref First, Ref Second) { return First < Second; }

  bool hasDecoration(Ref Inst, uint32_t Decoration) const {
    return IsAllDecorated || Decorations.count({Inst, Decoration}) != 0;
  }
  bool hasMode(Ref EntryPoint, uint32_t Mode) const {
    return Modes.count({ref(EntryPoint, 1), Mode}) != 0;
  }

  template <typename Test> bool everyUser(Ref Inst, Test Holds) const {
    return every(FirstUser.get(Inst), Holds);
  }
  template <typename Test> bool everyEntryPoint(Ref Inst, Test Holds) const {
    return every(FirstEntryPoint.get(M.Entries[Inst].Function), Holds);
  }

  Ref memoryModel() const {
    MissedModel |= !MemoryModel;
    return MemoryModel;
  }
  uint32_t api() const { return Target.Api; }
  uint32_t apiVersion() const { return Target.ApiVersion; }
  uint32_t version() const { return M.All[1]; }
  uint32_t producer() const { return M.All[2] >> 16; }
  bool strict() const { return Strict; }
  bool declares(uint32_t Capability) const {
    return Capabilities.count(Capability) != 0;
  }

  // The rest is for the runtime.

  const Index &index() const { return M; }
  bool hasExtension(std::string_view Name) const {
    return Extensions.count(Name) != 0;
  }
  /// Uses are found while operands are decoded, which the verifier does.
  void addUser(Ref Used, Ref User) {
    FirstUser.set(Used, link(User, FirstUser.get(Used)));
  }

  // And these are for the builder, whose module is not all there.

  /// Learns of an instruction that was added since construction.
  void note(Ref Inst);
  void assumeDecorated(bool Assume) { IsAllDecorated = Assume; }
  /// Whether a rule has asked for a memory model that is not there, since the
  /// last call.
  bool takeModelMiss() { return std::exchange(MissedModel, false); }

private:
  struct Link {
    Ref Item;
    uint32_t Next;
  };
  /// Pairs of an instruction and a number, with each instruction's together.
  using Relation = std::set<std::pair<Ref, uint32_t>>;

  uint32_t link(Ref Item, uint32_t Next) {
    Links.push_back({Item, Next});
    return static_cast<uint32_t>(Links.size() - 1);
  }
  template <typename Test> bool every(uint32_t At, Test Holds) const {
    for (; At; At = Links[At].Next)
      if (!Holds(Links[At].Item))
        return false;
    return true;
  }

  [[gnu::pure]] Ref findType(Ref Inst) const;
  void declare(uint32_t Capability);
  void applyGroup(Ref Inst);
  void spreadEntryPoints();

  const Index &M;
  TargetRow Target;
  bool Strict;
  Ref MemoryModel = 0;
  std::set<uint32_t> Capabilities;
  std::set<std::string, std::less<>> Extensions;
  Relation Decorations;
  Relation Modes;
  Relation Calls;
  std::vector<Ref> EntryPoints;
  bool IsAllDecorated = false;
  mutable bool MissedModel = false;
  /// Lists of users and of entry points, in one array. 0 ends a list.
  std::vector<Link> Links{{0, 0}};
  IdMap<uint32_t> FirstUser;
  IdMap<uint32_t> FirstEntryPoint{0};
};

} // namespace opsmith::spirv::detail

#endif
