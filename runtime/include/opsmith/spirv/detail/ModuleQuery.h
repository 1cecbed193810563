//===- ModuleQuery.h - The query interface, over a binary module ----------===//
//
// defs/spirv/facts.td says what each member means to a generated verifier.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_SPIRV_DETAIL_MODULEQUERY_H
#define OPSMITH_SPIRV_DETAIL_MODULEQUERY_H

#include "opsmith/spirv/detail/Index.h"
#include "opsmith/spirv/detail/Listing.h"

#include <functional>
#include <memory>
#include <set>
#include <string_view>
#include <utility>

namespace opsmith::spirv::detail {

class Analyses;

/// Answers the rules' questions. Its analyses are made on first use, so one
/// query serves one thread.
class ModuleQuery {
public:
  using Ref = detail::Ref;

  ModuleQuery(const Index &M, const TargetRow &Target, bool Strict);
  ModuleQuery(const ModuleQuery &) = delete;
  ModuleQuery &operator=(const ModuleQuery &) = delete;
  ~ModuleQuery();

  // What every query knows.

  uint32_t opcode(Ref Inst) const { return M.Entries[Inst].Opcode; }
  unsigned size(Ref Inst) const { return M.operandCount(Inst); }
  [[gnu::always_inline]] uint32_t word(Ref Inst, uint64_t At) const {
    return M.operand(Inst, At);
  }
  [[gnu::always_inline]] Ref ref(Ref Inst, uint64_t At) const {
    return M.definition(Inst, At);
  }
  Ref type(Ref Inst) const {
    const Ref Known = M.Entries[Inst].Type;
    return Known || M.HasUsualResults ? Known : findType(Inst);
  }
  Ref block(Ref Inst) const { return M.Entries[Inst].Block; }
  static bool precedes(Ref First, Ref Second) { return First < Second; }

  bool hasDecoration(Ref Inst, uint32_t Decoration) const;
  bool hasMode(Ref EntryPoint, uint32_t Mode) const {
    return modeOf(EntryPoint, Mode) != 0;
  }

  template <typename Test> bool everyUser(Ref Inst, Test Holds) const {
    for (uint32_t At = firstUse(Inst); At; At = Uses[At].Next)
      if (const Ref User = Uses[At].User; !Holds(User))
        return false;
    return true;
  }
  template <typename Test> bool everyEntryPoint(Ref Inst, Test Holds) const {
    ScratchList Scratch;
    return every(listEntryPoints(Inst, Scratch), Holds);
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
    return Capabilities.get(Capability) != 0;
  }
  bool hasExtension(std::string_view Name) const {
    return Extensions.count(Name) != 0;
  }

  // The module and its target.

  bool isWholeModule() const { return IsWhole; }
  bool isShader() const { return IsShader; }
  bool isKernel() const { return IsKernel; }
  std::string targetName() const { return M.tables().Strings + Target.Name; }
  int64_t optionValue(std::string_view Name) const {
    return Options ? Options(Name) : -1;
  }
  int64_t idBound() const { return M.All[3]; }

  // Instructions.

  template <typename Test> bool allInstructions(Test Holds) const {
    for (Ref Inst = 1; Inst < M.Entries.size(); ++Inst)
      if (!Holds(Inst))
        return false;
    return true;
  }
  template <typename Test>
  bool instructionsOf(uint32_t Opcode, Test Holds) const {
    return every(Listed.withOpcode(Opcode), Holds);
  }
  static Ref previous(Ref Inst) { return Inst ? Inst - 1 : 0; }
  Ref next(Ref Inst) const {
    return Inst && Inst + 1 < M.Entries.size() ? Inst + 1 : 0;
  }
  Ref enclosingFunction(Ref Inst) const { return M.Entries[Inst].Function; }
  template <typename Test> bool idOperands(Ref Inst, Test Holds) const {
    const Entry &E = M.Entries[Inst];
    if (E.Form == OperandForm::Unknown)
      return everyDecodedId(Inst, &Holds, [](void *Context, Ref Used) -> bool {
        return (*static_cast<Test *>(Context))(Used);
      });
    // One loop, so that the test is compiled once.
    const unsigned Key = E.LeadingIds;
    const unsigned End = E.Form == OperandForm::KeyAndIds ? E.Count : Key;
    for (unsigned At = 0; At < End; ++At)
      if (At != Key && !Holds(M.Definitions.get(M.All[E.First + At])))
        return false;
    return true;
  }
  uint32_t operationOf(Ref Inst) const {
    const Entry &E = M.Entries[Inst];
    return E.Role == Hook::Extended ? extendedOperation(Inst) : E.Opcode;
  }
  bool isNonSemantic(Ref Inst) const { return M.isNonSemantic(Inst); }
  bool isType(Ref Inst) const { return M.Entries[Inst].Flags & DeclaresType; }
  int64_t resultNumber(Ref Inst) const { return M.resultId(Inst); }
  std::string nameOf(Ref Inst) const;
  std::string memberNameOf(Ref Struct, int64_t Member) const;

  std::string stringAt(Ref Inst, int64_t At) const;
  int64_t afterString(Ref Inst, int64_t At) const;
  int64_t selectorWords(Ref Inst) const;
  int64_t parametersAt(Ref Inst) const {
    return M.row(Inst) ? M.row(Inst)->Operands.Count : 0;
  }

  // Decorations.

  template <typename Test>
  bool decorationsOfKind(uint32_t Kind, Test Holds) const {
    return every(listDecorationsOfKind(Kind), Holds);
  }
  template <typename Test> bool targetsOf(Ref Decoration, Test Holds) const {
    Ref Only = 0;
    return every(listTargets(Decoration, Only), Holds);
  }
  template <typename Test>
  bool membersOf(Ref Decoration, Ref Of, Test Holds) const {
    int64_t Only = 0;
    return every(listMembers(Decoration, Of, Only), Holds);
  }
  template <typename Test> bool decorationsOn(Ref Inst, Test Holds) const {
    ScratchList Scratch;
    return every(listDecorations(Inst, -1, Scratch), Holds);
  }
  template <typename Test>
  bool memberDecorationsOn(Ref Struct, int64_t Member, Test Holds) const {
    ScratchList Scratch;
    return Member < 0 || every(listDecorations(Struct, Member, Scratch), Holds);
  }
  Ref decorationOn(Ref Inst, uint32_t Kind) const;
  Ref memberDecorationOn(Ref Struct, int64_t Member, uint32_t Kind) const;

  // Entry points, modes and calls.

  template <typename Test> bool modesOfKind(uint32_t Kind, Test Holds) const {
    return every(listModesOfKind(Kind), Holds);
  }
  template <typename Test> bool modesOf(Ref EntryPoint, Test Holds) const {
    return every(listModes(EntryPoint), Holds);
  }
  Ref modeOf(Ref EntryPoint, uint32_t Kind) const;
  Ref reachedAlike(Ref Inst) const;
  template <typename Test> bool entryPointsAt(Ref Function, Test Holds) const {
    return every(listEntryPointsAt(Function), Holds);
  }
  template <typename Test> bool callees(Ref Function, Test Holds) const {
    return every(listCallees(Function), Holds);
  }
  bool isRecursive(Ref Function) const;
  template <typename Test> bool globalsUsedBy(Ref Function, Test Holds) const {
    ScratchList Scratch;
    return every(listGlobals(Function, Scratch), Holds);
  }

  // The module's layout, and operands that are not the usual.

  template <typename Test> bool instructionsOutsideFunctions(Test Holds) const {
    for (Ref Inst = 1; Inst < M.Entries.size(); ++Inst)
      if (M.Entries[Inst].Function)
        Inst = lastOfFunction(Inst);
      else if (!Holds(Inst))
        return false;
    return true;
  }
  template <typename Test> bool firstOfEachOpcode(Test Holds) const {
    return every(Listed.firsts(), Holds);
  }
  uint32_t sectionOf(Ref Inst) const {
    return static_cast<uint32_t>(M.row(Inst) ? M.row(Inst)->Home
                                             : Section::Anywhere);
  }
  template <typename Test> bool unknownInstructions(Test Holds) const {
    const ScratchList Found = listUnknown();
    return every(Span<Ref>(Found), Holds);
  }
  template <typename Test> bool forwardReferrers(Test Holds) const {
    return every(listForwardReferrers(), Holds);
  }
  template <typename Test> bool nonValueUsers(Test Holds) const {
    return every(listNonValueUsers(), Holds);
  }
  template <typename Test> bool undominatedUsers(Test Holds) const {
    return every(listUndominatedUsers(), Holds);
  }

  // Blocks and constructs.

  template <typename Test> bool blocksOf(Ref Function, Test Holds) const {
    return every(listBlocks(Function), Holds);
  }
  Ref branchOf(Ref Block) const;
  Ref mergeOf(Ref Block) const;
  template <typename Test> bool successors(Ref Block, Test Holds) const {
    return everyBlock(BlockList::Successors, Block, Holds);
  }
  template <typename Test> bool predecessors(Ref Block, Test Holds) const {
    return everyBlock(BlockList::Predecessors, Block, Holds);
  }
  bool branchesTo(Ref From, Ref To) const;
  bool blockDominates(Ref Upper, Ref Lower) const;
  Ref immediateDominator(Ref Block) const;
  template <typename Test> bool headersNaming(Ref Block, Test Holds) const {
    return everyBlock(BlockList::Headers, Block, Holds);
  }
  int64_t nestingDepth(Ref Block) const;
  int64_t structuralOrder(Ref Block) const;
  bool structurallyDominates(Ref Upper, Ref Lower) const;
  bool structurallyPostDominates(Ref Later, Ref Earlier) const;
  template <typename Test> bool backEdgeBlocks(Ref Block, Test Holds) const {
    return everyBlock(BlockList::BackEdges, Block, Holds);
  }
  Ref constructOf(Ref Block) const;
  Ref outerConstruct(Ref Construct) const;
  bool constructContains(Ref Construct, Ref Block) const;
  template <typename Test> bool caseExits(Ref Block, Test Holds) const {
    return everyBlock(BlockList::CaseExits, Block, Holds);
  }

  // The rest is for the runtime.

  const Index &index() const { return M; }
  const Listing &listing() const { return Listed; }
  /// Whether it has neither a capability nor a memory model.
  bool declaresNothing() const {
    return !MemoryModel && Listed.withRole(Hook::Capability).size() == 0;
  }
  /// Whether every id operand names something.
  bool definesEveryOperand() const;
  /// Lets the rules run that need all of a module.
  void assumeWhole() { IsWhole = true; }
  /// \p Lookup gives the value of an option, or -1.
  void setOptions(std::function<int64_t(std::string_view)> Lookup) {
    Options = std::move(Lookup);
  }
  /// \p ById has the names in the module's text, and must outlive the query.
  void setNames(const std::vector<std::string> *ById) { TextNames = ById; }
  /// Unless the module is whole, only the uses that are added are then known.
  void addUser(Ref Used, Ref User);

  // And these are for the builder, whose module is not all there.

  /// Learns of an instruction that was added since construction. The analyses
  /// do not.
  void note(Ref Inst);
  void assumeDecorated(bool Assume) { IsAllDecorated = Assume; }
  /// Whether a rule has asked for a memory model that is not there, since the
  /// last call.
  bool takeModelMiss() { return std::exchange(MissedModel, false); }

private:
  struct Use {
    Ref User;
    uint32_t Next;
  };

  template <typename T, typename Test>
  static bool every(Span<T> Items, Test &Holds) {
    for (T Item : Items)
      if (!Holds(Item))
        return false;
    return true;
  }

  enum class BlockList : uint8_t {
    Successors,
    Predecessors,
    Headers,
    BackEdges,
    CaseExits
  };
  template <typename Test>
  bool everyBlock(BlockList Which, Ref Block, Test &Holds) const {
    for (uint32_t Node : listNodes(Which, Block))
      if (!Holds(labelOf(Node)))
        return false;
    return true;
  }
  Span<uint32_t> listNodes(BlockList Which, Ref Block) const;
  Ref labelOf(uint32_t Node) const;

  // A list is in an analysis, or else in the last argument.
  Span<Ref> listDecorationsOfKind(uint32_t Kind) const;
  Span<Ref> listTargets(Ref Decoration, Ref &Only) const;
  Span<int64_t> listMembers(Ref Decoration, Ref Of, int64_t &Only) const;
  Span<Ref> listDecorations(Ref Inst, int64_t Member,
                            ScratchList &Scratch) const;
  Span<Ref> listModesOfKind(uint32_t Kind) const;
  Span<Ref> listModes(Ref EntryPoint) const;
  Span<Ref> listEntryPoints(Ref Inst, ScratchList &Scratch) const;
  Span<Ref> listEntryPointsAt(Ref Function) const;
  Span<Ref> listCallees(Ref Function) const;
  Span<Ref> listGlobals(Ref Function, ScratchList &Scratch) const;
  ScratchList listUnknown() const;
  Span<Ref> listForwardReferrers() const;
  Span<Ref> listNonValueUsers() const;
  Span<Ref> listUndominatedUsers() const;
  Span<Ref> listBlocks(Ref Function) const;

  Ref lastOfFunction(Ref Inst) const;
  bool everyDecodedId(Ref Inst, void *Context,
                      bool (*Holds)(void *, Ref)) const;
  uint32_t extendedOperation(Ref Inst) const;
  [[gnu::cold, gnu::pure]] Ref findType(Ref Inst) const;
  void declare(uint32_t Capability);
  void noteDeclaration(Ref Inst);
  uint32_t firstUse(Ref Inst) const;
  void findSymbolUses() const;
  void findTypeUses(int32_t Row) const;
  void findUses(int32_t WantedRow) const;
  void link(Ref Used, Ref User) const;

  const Index &M;
  TargetRow Target;
  bool Strict;
  bool IsWhole = false;
  bool IsShader = false;
  bool IsKernel = false;
  Ref MemoryModel = 0;
  IdMap<char> Capabilities{8192};
  std::set<std::string, std::less<>> Extensions;
  std::function<int64_t(std::string_view)> Options;
  const std::vector<std::string> *TextNames = nullptr;
  Listing Listed;
  std::unique_ptr<Analyses> Lazy;

  /// For an instruction that was decoded, and has ids only at its start: one
  /// more than their count.
  mutable IdMap<uint8_t> LeadingIds{SIZE_MAX};

  bool FindsUsers = true;
  /// The lists of uses, in one array. 0 ends a list.
  mutable SmallVector<Use, 128> Uses;
  mutable IdMap<uint32_t> FirstUse;
  /// For each row: whether the uses of its results are listed.
  mutable SmallVector<char, 2048> IsRowFound;
  mutable uint8_t Searches = 0;
  mutable bool HasSymbolUses = false;

  /// The decorations that the builder has added.
  std::set<std::pair<Ref, uint32_t>> NotedDecorations;
  bool IsAllDecorated = false;
  mutable bool MissedModel = false;
};

} // namespace opsmith::spirv::detail

#endif
