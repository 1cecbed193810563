//===- Verify.cpp - Checking a module's instructions ----------------------===//
//
// The first pass decodes every instruction, checking its ids and availability
// and recording its uses. The second runs the generated code on those that
// have any, when every use is known.
//
//===----------------------------------------------------------------------===//

#include "opsmith/spirv/Verify.h"

#include "spirv/binary/Decoder.h"
#include "spirv/verify/Availability.h"

namespace opsmith::spirv {

using namespace detail;

namespace {

class Verifier : public OperandVisitor {
public:
  Verifier(const Index &M, const VerifyOptions &Options)
      : M(M), Options(Options), Env(Options.Env.value_or(Target(*M.Code))),
        Q(M, Env.detail(), Options.Strict),
        Out(Q, Options.IdNames, Options.MaxDiagnostics), Available(Q, Out),
        IsSeen(M.tables().Instructions.size()) {}

  Report run();

  // What the decoder calls.
  void id(uint32_t Id, size_t At) {
    const Ref Used = M.Definitions.get(Id);
    if (!Used || Id >= Bound || SawUnknown ||
        (M.Entries[Used].Flags & UsersFlag))
      checkId(Id, At);
  }
  void enumerant(const KindRow &Kind, const EnumerantRow &Row, size_t At) {
    const Entry &E = M.Entries[Current];
    if (Options.Availability)
      Available.enumerant(Kind, Row,
                          static_cast<int>(At - E.Offset - E.Leading));
  }

private:
  void checkHeader();
  [[gnu::noinline]] void checkId(uint32_t Id, size_t At);
  [[gnu::noinline]] bool checkBound(uint32_t Id, size_t At);
  void checkResult(const InstructionRow &Row);
  [[gnu::noinline]] bool decode(const InstructionRow *&Row);
  [[gnu::noinline]] void checkInstruction();
  bool isPlainlySound(const Entry &E) const;
  std::string unknownName() const;
  std::vector<std::string> unchecked();

  const Index &M;
  const VerifyOptions &Options;
  Target Env;
  ModuleQuery Q;
  Reporter Out;
  AvailabilityChecker Available;
  uint8_t UsersFlag = Options.Strict ? StrictNeedsUsers : NeedsUsers;
  uint32_t Bound = M.All[3];
  bool SawUnknown = M.Facts.sawUnknown();
  Ref Current = 0;
  /// Whether rules can make sense of the current instruction's ids.
  bool IsSound = true;
  /// Whether each instruction has generated code to run.
  std::vector<char> HasChecks = std::vector<char>(M.Entries.size());
  std::vector<char> IsSeen;
  /// For each row: whether one instruction of it has passed the first pass.
  std::vector<char> HasPassed = std::vector<char>(IsSeen.size());
  std::set<std::string> Unchecked;
};

} // namespace

static bool hasChecks(const InstructionRow &Row) {
  return Row.Flags & (HasStrictRules | HasNeeds);
}

void Verifier::checkHeader() {
  uint32_t Newest = Env.detail().SpirvVersion;
  if (Q.version() < 0x10000 || (Q.version() & 0xFF0000FF))
    Out.report("module.version", "the header's version word is malformed", 1);
  else if (Newest && Q.version() > Newest)
    Out.report("module.version",
               "the module is SPIR-V " + spellVersion(Q.version()) + ", and " +
                   (M.tables().Strings + Env.detail().Name) + " takes up to " +
                   spellVersion(Newest),
               1);
}

bool Verifier::checkBound(uint32_t Id, size_t At) {
  if (Id && Id < Bound)
    return true;
  Out.report(
      "id.bound",
      "id " + std::to_string(Id) +
          " is out of bounds: ids start at 1, and the header's bound is " +
          std::to_string(M.All[3]),
      At);
  IsSound = false;
  return false;
}

void Verifier::checkId(uint32_t Id, size_t At) {
  if (!checkBound(Id, At))
    return;
  Ref Used = M.Definitions.get(Id);
  if (!Used) {
    Out.report("id.undefined", Out.spell(Id) + " is not defined", At);
    IsSound = false;
    return;
  }
  if (M.Entries[Used].Flags & UsersFlag)
    Q.addUser(Used, Current);
  if (SawUnknown && (!M.row(Used) || (Q.type(Used) && !M.row(Q.type(Used))))) {
    IsSound = false;
    Unchecked.insert(M.tables().Strings + M.row(Current)->Name);
  }
}

void Verifier::checkResult(const InstructionRow &Row) {
  const Entry &E = M.Entries[Current];
  if (Row.Flags & HasType) {
    id(M.typeId(Current), E.Offset + 1);
    const Entry &Type = M.Entries[Q.type(Current)];
    if (Type.Row >= 0 && !(Type.Flags & DeclaresType)) {
      Out.report("id.kind",
                 "Result Type must be a type, not " +
                     Out.describe(Q.type(Current)),
                 E.Offset + 1);
      IsSound = false;
    }
  }
  uint32_t Id = M.resultId(Current);
  size_t At = E.Offset + E.Leading - 1;
  if ((Row.Flags & HasResult) && ((Id && Id < Bound) || checkBound(Id, At)) &&
      M.Definitions.get(Id) != Current)
    Out.report("id.duplicate",
               Out.spell(Id) + " is already defined, at word " +
                   std::to_string(M.Entries[M.Definitions.get(Id)].Offset),
               At);
}

std::string Verifier::unknownName() const {
  if (!M.row(Current))
    return "opcode " + std::to_string(Q.opcode(Current));
  return M.words(Q.ref(Current, 0)).string(2) + " " +
         std::to_string(Q.word(Current, 1));
}

/// Returns whether the words fit. \p Row becomes the extended instruction's.
bool Verifier::decode(const InstructionRow *&Row) {
  const InstructionRow *Core = Row;
  Decoder<Verifier> Reading(M, Current, *this);
  const bool Fits = Reading.decode();
  Row = Reading.operation();
  if (!Fits) {
    Diagnostic Fault = Reading.fault();
    Out.enter(Current, Row ? Row : Core);
    Out.report(Fault.Rule, Fault.Message, Fault.OperandWord);
  }
  return Fits;
}

void Verifier::checkInstruction() {
  const InstructionRow *Core = M.row(Current);
  const InstructionRow *Row = Core;
  Out.enter(Current, Core);
  IsSound = true;
  if (!decode(Row))
    return;
  if (Core) {
    checkResult(*Core);
    if (Options.Availability)
      Available.instruction(*Core);
  }
  if (!Row) {
    Unchecked.insert(unknownName());
    return;
  }
  Out.enter(Current, Row);
  if (Options.Availability && Row != Core)
    Available.instruction(*Row);
  IsSeen[Row - M.tables().Instructions.begin()] = 1;
  if (IsSound && hasChecks(*Row))
    HasChecks[Current] = 1;
}

/// Whether `checkInstruction` would find nothing and learn nothing, as is so
/// for most instructions.
inline bool Verifier::isPlainlySound(const Entry &E) const {
  if (E.PlainIds == NotPlain || !HasPassed[E.Row])
    return false;
  const Words Own = M.All.slice(E.Offset, E.Size);
  const Entry *Entries = M.Entries.data();
  for (size_t At = E.Leading, End = At + E.PlainIds; At < End; ++At)
    if (const Ref Used = M.Definitions.getDense(Own[At]);
        !Used || (Entries[Used].Flags & UsersFlag))
      return false;
  if (E.Leading == 3 &&
      (Own[1] >= Bound ||
       (Entries[E.Type].Flags & (DeclaresType | UsersFlag)) != DeclaresType))
    return false;
  return E.Leading == 1 ||
         M.Definitions.getDense(Own[E.Leading - 1]) == Current;
}

std::vector<std::string> Verifier::unchecked() {
  const Tables &T = M.tables();
  const int Ran = Options.Strict ? HasStrictRules : HasRules;
  for (size_t I = 0; I < IsSeen.size(); ++I)
    if (IsSeen[I] && !(Options.Rules && (T.Instructions[I].Flags & Ran)))
      Unchecked.insert(T.Strings + T.Instructions[I].Name);
  return {Unchecked.begin(), Unchecked.end()};
}

Report Verifier::run() {
  checkHeader();
  const size_t Count = M.Entries.size();
  for (Current = 1; Current < Count; ++Current) {
    const Entry &E = M.Entries[Current];
    if (isPlainlySound(E)) {
      HasChecks[Current] = static_cast<char>(hasChecks(*M.row(Current)));
      continue;
    }
    const size_t Faults = Out.count();
    checkInstruction();
    if (!SawUnknown && Out.count() == Faults)
      HasPassed[E.Row] = 1;
  }
  const std::vector<Diagnostic> First = Out.take();
  for (Ref Inst = 1; Inst < Count; ++Inst) {
    if (!HasChecks[Inst])
      continue;
    const InstructionRow *Row = M.row(Inst);
    if (Row->Role == Hook::Extended)
      Row = findInstruction(M.tables(), M.Facts[Q.word(Inst, 0)].Number,
                            Q.word(Inst, 1));
    Out.enter(Inst, Row);
    // What a misshapen instruction needs would be a guess.
    if (Options.Rules && !M.Code->detail().Rules(Q, Out, Inst, *Row))
      continue;
    if (Options.Availability && (Row->Flags & HasNeeds))
      M.Code->detail().Needs(Q, Out, Inst, *Row);
  }
  const std::vector<Diagnostic> Second = Out.take();
  Report Outcome{{}, unchecked()};
  std::merge(
      First.begin(), First.end(), Second.begin(), Second.end(),
      std::back_inserter(Outcome.Diagnostics),
      [](const Diagnostic &L, const Diagnostic &R) { return L.Word < R.Word; });
  // An invalid module keeps a fault, even if none is wanted.
  Outcome.Diagnostics.resize(std::min(
      Outcome.Diagnostics.size(), std::max<size_t>(Options.MaxDiagnostics, 1)));
  Outcome.Omitted = Out.count() - Outcome.Diagnostics.size();
  return Outcome;
}

Report verify(const Module &M, const VerifyOptions &Options) {
  return Verifier(M.detail(), Options).run();
}

} // namespace opsmith::spirv
