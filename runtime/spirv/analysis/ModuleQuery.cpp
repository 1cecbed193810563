//===- ModuleQuery.cpp - The query interface, over a binary module --------===//

#include "opsmith/spirv/detail/ModuleQuery.h"

#include "spirv/analysis/Analyses.h"
#include "spirv/binary/Lookup.h"

namespace opsmith::spirv::detail {

ModuleQuery::ModuleQuery(const Index &M, const TargetRow &Target, bool Strict)
    : M(M), Target(Target), Strict(Strict), Listed(M),
      Lazy(std::make_unique<Analyses>(M, Listed)), FirstUse(M.Entries.size()) {
  for (Hook Role : {Hook::Capability, Hook::Extension, Hook::MemoryModel})
    for (Ref Inst : Listed.withRole(Role))
      noteDeclaration(Inst);
}

ModuleQuery::~ModuleQuery() = default;

void ModuleQuery::declare(uint32_t Capability) {
  const Tables &T = M.tables();
  for (SmallVector<uint32_t> Work(1, Capability); !Work.empty();) {
    const EnumerantRow *Row =
        findEnumerant(T, T.Kinds[T.CapabilityKind], Work.back());
    Work.pop_back();
    if (!Row || declares(Row->Value))
      continue;
    Capabilities.set(Row->Value, 1);
    const std::string_view Name = T.Strings + Row->Name;
    IsShader |= Name == "Shader";
    IsKernel |= Name == "Kernel";
    Work.append(T.Lists[T.Availabilities[Row->Availability].Capabilities]);
  }
}

void ModuleQuery::noteDeclaration(Ref Inst) {
  if (size(Inst) == 0)
    return;
  const InstructionRow &Row = *M.row(Inst);
  // A conditional declaration has its condition first.
  const unsigned Last = Row.Operands.Count - 1;
  if (Row.Role == Hook::Capability)
    declare(word(Inst, Last));
  else if (Row.Role == Hook::Extension)
    Extensions.insert(stringAt(Inst, Last));
  else if (Row.Role == Hook::MemoryModel)
    MemoryModel = Inst;
}

void ModuleQuery::note(Ref Inst) {
  const Hook Role = M.Entries[Inst].Role;
  const Ref First = ref(Inst, 0);
  if ((Role == Hook::Decorate || Role == Hook::DecorateString) && First &&
      parametersAt(Inst) == 2) {
    NotedDecorations.emplace(First, word(Inst, 1));
  } else if (Role == Hook::GroupDecorate) {
    for (auto It = NotedDecorations.lower_bound({First, 0});
         It != NotedDecorations.end() && It->first == First; ++It)
      for (unsigned At = 1; At < size(Inst); ++At)
        if (const Ref Member = ref(Inst, At))
          NotedDecorations.emplace(Member, It->second);
  } else if (Role != Hook::None) {
    noteDeclaration(Inst);
  }
}

//===- Instructions -------------------------------------------------------===//

Ref ModuleQuery::findType(Ref Inst) const {
  return M.Definitions.get(M.typeId(Inst));
}

uint32_t ModuleQuery::extendedOperation(Ref Inst) const {
  constexpr unsigned NumberBits = 20;
  const IdFact Set = M.Facts[word(Inst, 0)];
  return Set.Is == IdFact::KnownSet && word(Inst, 1) >> NumberBits == 0
             ? Set.Number << NumberBits | word(Inst, 1)
             : opcode(Inst);
}

/// The string that ends the first of \p Names.
static std::string nameIn(const ModuleQuery &Q, Span<Ref> Names) {
  return Names.size() ? Q.stringAt(Names[0], Q.parametersAt(Names[0]) - 1) : "";
}

std::string ModuleQuery::nameOf(Ref Inst) const {
  std::string Name = nameIn(*this, Lazy->names().on(Inst, NoMember));
  if (!Name.empty())
    return Name;
  const uint32_t Id = M.resultId(Inst);
  if (TextNames && Id < TextNames->size())
    Name = (*TextNames)[Id];
  return "%" + (Name.empty() ? std::to_string(Id) : Name);
}

std::string ModuleQuery::memberNameOf(Ref Struct, int64_t Member) const {
  const std::string Name =
      Member < 0 ? "" : nameIn(*this, Lazy->names().on(Struct, Member));
  return Name.empty() ? std::to_string(Member) : Name;
}

std::string ModuleQuery::stringAt(Ref Inst, int64_t At) const {
  if (At < 0 || At >= size(Inst))
    return "";
  return M.words(Inst).string(M.Entries[Inst].Leading + At);
}

int64_t ModuleQuery::afterString(Ref Inst, int64_t At) const {
  while (At >= 0 && At < size(Inst))
    if (hasNul(word(Inst, At++)))
      return At;
  return size(Inst);
}

int64_t ModuleQuery::selectorWords(Ref Inst) const {
  const IdFact Selector = M.Facts[M.typeId(ref(Inst, 0))];
  return Selector.isNumber() ? Selector.words() : 1;
}

Ref ModuleQuery::lastOfFunction(Ref Inst) const {
  const Span<Ref> Ends = Listed.withRole(Hook::FunctionEnd);
  const Ref *Found = std::lower_bound(Ends.begin(), Ends.end(), Inst);
  return Found == Ends.end() ? static_cast<Ref>(M.Entries.size() - 1) : *Found;
}

ScratchList ModuleQuery::listUnknown() const {
  ScratchList Found;
  Found.append(Listed.withRow(-1));
  for (Ref Inst : Listed.withRole(Hook::ExtInstImport))
    if (M.Facts[M.resultId(Inst)].Is == IdFact::UnknownSet)
      Found.push_back(Inst);
  for (Ref Inst : M.Samples)
    if (M.Entries[Inst].Role == Hook::Extended)
      if (const IdFact Set = M.Facts[word(Inst, 0)];
          Set.Is == IdFact::KnownSet &&
          !findInstruction(M.tables(), Set.Number, word(Inst, 1)))
        Found.push_back(Inst);
  return Found;
}

bool ModuleQuery::definesEveryOperand() const {
  return Lazy->operands(*this).AreDefined;
}

Span<Ref> ModuleQuery::listForwardReferrers() const {
  return Lazy->operands(*this).Forward;
}

Span<Ref> ModuleQuery::listNonValueUsers() const {
  return Lazy->operands(*this).NonValue;
}

Span<Ref> ModuleQuery::listUndominatedUsers() const {
  return Lazy->operands(*this).Undominated;
}

//===- Decorations --------------------------------------------------------===//

bool ModuleQuery::hasDecoration(Ref Inst, uint32_t Decoration) const {
  return IsAllDecorated || decorationOn(Inst, Decoration) ||
         (!NotedDecorations.empty() &&
          NotedDecorations.count({Inst, Decoration}) != 0);
}

Ref ModuleQuery::decorationOn(Ref Inst, uint32_t Kind) const {
  return Lazy->decorations().first(Inst, NoMember, Kind);
}

Ref ModuleQuery::memberDecorationOn(Ref Struct, int64_t Member,
                                    uint32_t Kind) const {
  return Member < 0 ? 0 : Lazy->decorations().first(Struct, Member, Kind);
}

Span<Ref> ModuleQuery::listDecorationsOfKind(uint32_t Kind) const {
  return Lazy->decorations().ofKind(Kind);
}

Span<Ref> ModuleQuery::listTargets(Ref Decoration, Ref &Only) const {
  return Lazy->decorations().targets(Decoration, Only);
}

Span<int64_t> ModuleQuery::listMembers(Ref Decoration, Ref Of,
                                       int64_t &Only) const {
  return Lazy->decorations().members(Decoration, Of, Only);
}

Span<Ref> ModuleQuery::listDecorations(Ref Inst, int64_t Member,
                                       ScratchList &Scratch) const {
  return Lazy->decorations().on(Inst, Member, Scratch);
}

//===- Entry points, modes and calls --------------------------------------===//

/// 0 if \p Inst is no entry point.
static Ref functionOfEntryPoint(const Index &M, Ref Inst) {
  return M.Entries[Inst].Role == Hook::EntryPoint ? M.definition(Inst, 1) : 0;
}

Span<Ref> ModuleQuery::listModesOfKind(uint32_t Kind) const {
  return Lazy->modes().ofKind(Kind);
}

Span<Ref> ModuleQuery::listModes(Ref EntryPoint) const {
  return Lazy->modes().on(functionOfEntryPoint(M, EntryPoint), NoMember);
}

Ref ModuleQuery::modeOf(Ref EntryPoint, uint32_t Kind) const {
  return Lazy->modes().first(functionOfEntryPoint(M, EntryPoint), NoMember,
                             Kind);
}

Ref ModuleQuery::reachedAlike(Ref Inst) const {
  if (!IsWhole)
    return 0;
  const uint32_t Set =
      Lazy->entryPoints().setOf(Lazy->calls().node(enclosingFunction(Inst)));
  if (Set == Reach::NotStored)
    return enclosingFunction(Inst);
  if (!Lazy->FirstReached.get(Set))
    Lazy->FirstReached.set(Set, Inst);
  return Lazy->FirstReached.get(Set);
}

Span<Ref> ModuleQuery::listEntryPoints(Ref Inst, ScratchList &Scratch) const {
  return Lazy->entryPoints().from(Lazy->calls().node(enclosingFunction(Inst)),
                                  Scratch);
}

Span<Ref> ModuleQuery::listEntryPointsAt(Ref Function) const {
  return Lazy->calls().entryPointsAt(Function);
}

Span<Ref> ModuleQuery::listCallees(Ref Function) const {
  return Lazy->calls().callees(Function);
}

bool ModuleQuery::isRecursive(Ref Function) const {
  return Lazy->calls().isRecursive(Function);
}

Span<Ref> ModuleQuery::listGlobals(Ref Function, ScratchList &Scratch) const {
  return Lazy->globals(*this).from(Lazy->calls().node(Function), Scratch);
}

} // namespace opsmith::spirv::detail
