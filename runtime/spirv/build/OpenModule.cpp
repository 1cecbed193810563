//===- OpenModule.cpp - A module that is being built ----------------------===//

#include "spirv/build/OpenModule.h"

#include "opsmith/spirv/detail/Reporter.h"
#include "spirv/binary/Decoder.h"
#include "spirv/verify/Options.h"
#include "spirv/verify/Wants.h"

namespace opsmith::spirv::detail {

static constexpr size_t DenseIds = size_t{1} << 22;

OpenModule::OpenModule(const BuilderOptions &Options, const Dialect &Code)
    : Options(Options), Head{Options.MinVersion}, M(Code, DenseIds, DenseIds),
      Store(Head, Code),
      Q(M, Options.Env.value_or(Target(Code)).detail(), Options.Strict) {
  Q.setOptions([this](std::string_view Name) {
    return optionValue(this->Options.Checks, Name);
  });
  refresh();
}

void OpenModule::refresh() { M.All = wordsOf(Store.words()); }

uint32_t OpenModule::opcodeFor(Hook Role) const {
  const InstructionRow *Row = rowFor(M.tables(), Role);
  return Row ? Row->Opcode : UINT32_MAX;
}

Diagnostic OpenModule::refusal(const Instruction &Inst, const char *Rule,
                               std::string Message) const {
  const InstructionRow *Row = findInstruction(M.tables(), 0, Inst.Opcode);
  return {Rule, M.tables().Strings + (Row ? Row->Name : 0), std::move(Message),
          "", ""};
}

std::optional<Diagnostic> OpenModule::append(const Instruction &Inst) {
  const size_t Offset = Store.words().size();
  std::optional<Diagnostic> Fault = Store.add(Inst);
  refresh();
  if (!Fault)
    M.Entries.push_back(entryAt(M, Offset));
  return Fault;
}

void OpenModule::retract() {
  Store.Out.resize(M.Entries.back().offset());
  M.Entries.pop_back();
  refresh();
}

std::vector<uint32_t> OpenModule::keyOf(Ref Inst) const {
  const auto First = Store.words().begin() + M.Entries[Inst].offset();
  std::vector<uint32_t> Key(First, First + M.Entries[Inst].size());
  if (M.resultId(Inst))
    Key[M.Entries[Inst].Leading - 1] = 0;
  return Key;
}

void OpenModule::keep(bool AsRead) {
  const InstructionRow *Row = M.row(newest());
  if (uint32_t Id = M.resultId(newest()))
    M.Definitions.set(Id, newest());
  M.Facts.note(M.tables(), Row, M.words(newest()));
  Where.place(M, AsRead);
  Q.note(newest());
}

std::optional<Diagnostic> OpenModule::brokenRule(const InstructionRow &Row) {
  const std::vector<std::string> NoNames;
  auto Run = [&](bool AssumeDecorated) {
    Q.assumeDecorated(AssumeDecorated);
    Reporter Out(Q, NoNames);
    Out.disable(Options.Checks.Disabled);
    Out.enter(newest(), &Row);
    M.Code->detail().Rules(Q, Out, newest(), Row);
    return Out.take();
  };
  // The memory model and decorations may come later. A verdict that hangs on
  // either waits for `finish`.
  Q.takeModelMiss();
  const std::vector<Diagnostic> Broken = Run(false);
  if (Broken.empty() || Q.takeModelMiss())
    return std::nullopt;
  const std::vector<Diagnostic> Still = Run(true);
  for (const Diagnostic &Fault : Broken)
    for (const Diagnostic &Other : Still)
      if (Fault.Rule == Other.Rule)
        return Fault;
  return std::nullopt;
}

std::optional<Diagnostic> OpenModule::check() {
  const InstructionRow *Core = M.row(newest());
  auto Refuse = [&](const char *Rule, std::string Message) {
    return Diagnostic{Rule, M.tables().Strings + (Core ? Core->Name : 0),
                      std::move(Message), "", ""};
  };
  if (std::string Why = Where.objection(Core, M.words(newest())); !Why.empty())
    return Refuse("builder.place", Why);

  bool IsForeign = false;
  bool IsForward = false;
  auto Look = [&](uint32_t Id, size_t /*At*/) {
    IsForeign |= !Id || Id >= Head.Bound;
    IsForward |= !M.Definitions.get(Id);
  };
  const InstructionRow *Row = forEachId(M, newest(), Look);
  if (uint32_t Type = M.typeId(newest())) {
    Look(Type, 0);
    if (const InstructionRow *Given = M.row(M.Definitions.get(Type));
        Given && !(Given->Flags & DeclaresType))
      return Refuse("id.kind", "Result Type must be a type");
  }
  if (IsForeign)
    return Refuse(
        "id.undefined",
        "an operand is from a call that failed, or from another builder");
  // Rules on an id that is only reserved wait for `finish`.
  return Row && !IsForward && (Row->Flags & HasStrictRules) ? brokenRule(*Row)
                                                            : std::nullopt;
}

Result<uint32_t, Diagnostic> OpenModule::inferType(Instruction Inst) {
  // Neither id is ever defined, so they stand in until the type is known.
  Inst.Type = Inst.Result = Head.Bound;
  if (std::optional<Diagnostic> Fault = append(Inst))
    return *Fault;
  const InstructionRow *Row = forEachId(M, newest(), [](uint32_t, size_t) {});
  TypeRequest Wanted;
  const Ref Type =
      Row ? M.Code->detail().ResultType(Q, Wanted, newest(), *Row) : 0;
  retract();
  if (Wanted.Operand)
    return add(
        {Wanted.Opcode, 0, 0, {Operand::id(M.resultId(Wanted.Operand))}});
  if (Type)
    return M.resultId(Type);
  Diagnostic Fault = refusal(
      Inst, "builder.result-type",
      "its operands imply no result type: one is wrong, or is not yet defined");
  Fault.Op = Row ? M.tables().Strings + Row->Name : Fault.Op;
  return Fault;
}

Result<uint32_t, Diagnostic> OpenModule::add(Instruction Inst, bool InferType) {
  if (InferType) {
    Result<uint32_t, Diagnostic> Type = inferType(Inst);
    if (!Type)
      return Type;
    Inst.Type = *Type;
  }
  if (Inst.Result >= Head.Bound || M.Definitions.get(Inst.Result))
    return refusal(
        Inst, "id.duplicate",
        "its result must be an id that is reserved and not yet defined");
  const InstructionRow *Row = findInstruction(M.tables(), 0, Inst.Opcode);
  // An id that the caller chose makes a type of its own.
  const bool Interns = Row && (Row->Flags & IsInterned) && !Inst.Result;
  const bool IsFresh = Row && (Row->Flags & HasResult) && !Inst.Result;
  Inst.Result = IsFresh ? Head.Bound : Inst.Result;
  if (std::optional<Diagnostic> Fault = append(Inst))
    return *Fault;

  if (auto Twin = Interns ? Interned.find(keyOf(newest())) : Interned.end();
      Twin != Interned.end()) {
    retract();
    return M.resultId(Twin->second);
  }
  if (std::optional<Diagnostic> Fault = check()) {
    retract();
    Fault->Word = Fault->OperandWord = 0;
    return *Fault;
  }
  if (Interns)
    Interned.emplace(keyOf(newest()), newest());
  Head.Bound += IsFresh ? 1 : 0;
  keep(false);
  return Inst.Result;
}

std::optional<Diagnostic> OpenModule::load(const Module &Source) {
  Head = Source.header();
  Head.Version = Store.Out[1] = std::max(Head.Version, Options.MinVersion);
  // Blocks may be out of order, so a selector may come after its OpSwitch.
  const Index &From = Source.detail();
  for (Ref Inst = 1; Inst < From.Entries.size(); ++Inst)
    M.Facts.note(M.tables(), From.row(Inst), From.words(Inst));
  Store.Facts = M.Facts;
  for (size_t Number = 0; Number < Source.size(); ++Number) {
    Result<Instruction, Diagnostic> Inst = Source.decode(Number);
    std::optional<Diagnostic> Fault = Inst ? append(*Inst) : Inst.error();
    if (Fault)
      return Fault;
    const InstructionRow *Row = M.row(newest());
    if (std::string Why = Where.objection(Row, M.words(newest()));
        !Why.empty()) {
      Diagnostic Misplaced = refusal(*Inst, "builder.place", Why);
      Misplaced.Word = Misplaced.OperandWord = M.Entries.back().offset();
      return Misplaced;
    }
    if (Row && (Row->Flags & IsInterned))
      Interned.emplace(keyOf(newest()), newest());
    Head.Bound = std::max(Head.Bound, Inst->Result + 1);
    keep(true);
  }
  return std::nullopt;
}

void OpenModule::erase(Ref Inst) {
  for (Ref Gone : Where.erase(M, Inst)) {
    if (M.Definitions.get(M.resultId(Gone)) == Gone)
      M.Definitions.set(M.resultId(Gone), 0);
    if (auto Own = Interned.find(keyOf(Gone));
        Own != Interned.end() && Own->second == Gone)
      Interned.erase(Own);
  }
}

std::vector<uint32_t> OpenModule::serialize() const {
  std::vector<uint32_t> Out = Encoder(Head, *M.Code).words();
  const uint32_t FunctionEnd = 1U << 16 | opcodeFor(Hook::FunctionEnd);
  for (Ref Inst : Where.order(M)) {
    const auto First = Store.words().begin() + M.Entries[Inst].offset();
    if (Inst)
      Out.insert(Out.end(), First, First + M.Entries[Inst].size());
    else
      Out.push_back(FunctionEnd);
  }
  return Out;
}

} // namespace opsmith::spirv::detail
