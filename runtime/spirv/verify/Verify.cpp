//===- Verify.cpp - Checking a module -------------------------------------===//
//
// The first pass decodes every instruction, checking its ids and availability.
// The second runs the rules of each instruction that has any. The third runs
// those on other subjects, if the module could be decoded.
//
//===----------------------------------------------------------------------===//

#include "opsmith/spirv/Verify.h"

#include "spirv/binary/Decoder.h"
#include "spirv/verify/Availability.h"
#include "spirv/verify/Collect.h"
#include "spirv/verify/Options.h"
#include "spirv/verify/Remedies.h"
#include "spirv/verify/Twins.h"

#include <set>

namespace opsmith::spirv {

using namespace detail;

namespace {

class Verifier : public OperandVisitor {
public:
  Verifier(const Index &M, const VerifyOptions &Options);

  void collectNeeds(const NeedCollector &Collect) {
    Out.collectNeeds([&](const RuleInfo &Rule, const NeedInfo &Ways) {
      Collect(Rule, Ways, Out.current());
    });
    HasNeedsPass = true;
  }
  Report run();

  /// After `run`: the options that rules asked for and that were not given,
  /// each after a space.
  std::string Asked;

  // What the decoder calls.
  void id(uint32_t Id, size_t At) {
    if (!M.Definitions.getDense(Id) || SawUnknown)
      checkId(Id, At);
  }
  void enumerant(const KindRow &Kind, const EnumerantRow &Row, size_t At) {
    const Entry &E = M.Entries[Current];
    if (Options.Availability)
      Available.enumerant(Kind, Row, static_cast<int>(At - E.First));
  }

private:
  void checkHeader();
  [[gnu::cold]] void malformed(std::string Rule, std::string Message,
                               size_t At);
  [[gnu::noinline]] void checkId(uint32_t Id, size_t At);
  [[gnu::noinline]] bool checkBound(uint32_t Id, size_t At);
  [[gnu::noinline]] void checkResultType();
  [[gnu::noinline]] void checkResultId();
  [[gnu::noinline]] void see(const InstructionRow &Row);
  [[gnu::noinline]] bool walk(const InstructionRow *&Row);
  void checkEncoding(const Entry &E);
  bool samplesPass();
  void checkInstruction(Ref Inst);
  void checkInstructions(bool IsUsual);
  std::vector<Diagnostic> checkModule();
  std::string unknownName() const;
  std::vector<std::string> unchecked();

  const Index &M;
  const VerifyOptions &Options;
  Target Env;
  ModuleQuery Q;
  Reporter Out;
  AvailabilityChecker Available;
  bool SawUnknown = M.Facts.sawUnknown();
  bool HasNeedsPass = Options.Availability;
  Ref Current = 0;
  /// Whether every instruction has its operands, and every id a definition.
  bool IsDecodable = true;
  /// For each instruction: whether its rules cannot make sense of it.
  SmallVector<char, 512> IsMisshapen{M.Entries.size()};
  /// For each row: whether the module has it, and may.
  enum : char { Unseen, Refused, Allowed };
  SmallVector<char, 2048> Seen;
  SmallVector<const InstructionRow *, 64> SeenRows;
  std::set<std::string> Unchecked;
};

} // namespace

Verifier::Verifier(const Index &M, const VerifyOptions &Options)
    : M(M), Options(Options), Env(Options.Env.value_or(Target(*M.Code))),
      Q(M, Env.detail(), Options.Strict),
      Out(Q, Options.IdNames, Options.MaxDiagnostics), Available(Q, Out),
      Seen(M.tables().Instructions.size()) {
  if (Options.WholeModule && !(Options.DetectFragment && Q.declaresNothing()))
    Q.assumeWhole();
  Q.setNames(&Options.IdNames);
  Q.setOptions([this](std::string_view Name) {
    const int64_t Value = optionValue(this->Options, Name);
    if (Value < 0)
      (Asked += ' ') += Name;
    return Value;
  });
  Out.disable(Options.Disabled);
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

void Verifier::malformed(std::string Rule, std::string Message, size_t At) {
  Out.moveTo(Current);
  Out.report(std::move(Rule), std::move(Message), At);
  IsMisshapen[Current] = 1;
  IsDecodable = false;
}

bool Verifier::checkBound(uint32_t Id, size_t At) {
  if (Id && Id < M.All[3])
    return true;
  malformed(
      "id.bound",
      "id " + std::to_string(Id) +
          " is out of bounds: ids start at 1, and the header's bound is " +
          std::to_string(M.All[3]),
      At);
  return false;
}

void Verifier::checkId(uint32_t Id, size_t At) {
  if (!checkBound(Id, At))
    return;
  const Ref Used = M.Definitions.get(Id);
  if (!Used) {
    malformed("id.undefined", Out.spell(Id) + " is not defined", At);
  } else if (SawUnknown &&
             (!M.row(Used) || (Q.type(Used) && !M.row(Q.type(Used))))) {
    IsMisshapen[Current] = 1;
    Unchecked.insert(M.tables().Strings + M.row(Current)->Name);
  }
}

void Verifier::checkResultType() {
  const Entry &Type = M.Entries[Q.type(Current)];
  if (Type.Row >= 0 && !(Type.Flags & DeclaresType))
    malformed("id.kind",
              "Result Type must be a type, not " +
                  Out.describe(Q.type(Current)),
              M.Entries[Current].offset() + 1);
}

void Verifier::checkResultId() {
  const Entry &E = M.Entries[Current];
  const uint32_t Id = M.resultId(Current);
  const size_t At = E.First - 1;
  if (checkBound(Id, At) && M.Definitions.get(Id) != Current)
    malformed("id.duplicate",
              Out.spell(Id) + " is already defined, at word " +
                  std::to_string(M.Entries[M.Definitions.get(Id)].offset()),
              At);
}

std::string Verifier::unknownName() const {
  if (!M.row(Current))
    return "opcode " + std::to_string(Q.opcode(Current));
  return M.words(Q.ref(Current, 0)).string(2) + " " +
         std::to_string(Q.word(Current, 1));
}

/// Returns whether the words fit. \p Row becomes the extended instruction's.
bool Verifier::walk(const InstructionRow *&Row) {
  Out.enter(Current, Row);
  Decoder<Verifier> Reading(M, Current, *this);
  const bool Fits = Reading.decode();
  Row = Reading.operation();
  if (!Fits) {
    const Diagnostic Fault = Reading.fault();
    malformed(Fault.Rule, Fault.Message, Fault.OperandWord);
  }
  return Fits;
}

void Verifier::see(const InstructionRow &Row) {
  const size_t Faults = Out.count();
  Out.enter(Current, &Row);
  if (Options.Availability)
    Available.instruction(Row);
  char &Verdict = Seen[&Row - M.tables().Instructions.begin()];
  if (Verdict == Unseen)
    SeenRows.push_back(&Row);
  Verdict = Out.count() == Faults ? Allowed : Refused;
}

inline void Verifier::checkEncoding(const Entry &E) {
  const InstructionRow *Rows = M.tables().Instructions.begin();
  const InstructionRow *Core = E.Row < 0 ? nullptr : Rows + E.Row;
  const InstructionRow *Row = Core;
  if (E.Form == OperandForm::Integers)
    Index::everyIdAt(E, [&](size_t At) {
      id(M.All[At], At);
      return true;
    });
  else if (!walk(Row))
    return;
  if (E.Leading == 3) {
    id(M.All[E.offset() + 1], E.offset() + 1);
    if (!(M.Entries[E.Type].Flags & DeclaresType))
      checkResultType();
  }
  if (E.Leading > 1 && M.Definitions.getDense(M.All[E.First - 1]) != Current)
    checkResultId();
  if (Core && Seen[E.Row] != Allowed)
    see(*Core);
  if (!Row) {
    Unchecked.insert(unknownName());
    IsMisshapen[Current] = 1;
  } else if (Row != Core && Seen[Row - Rows] != Allowed) {
    see(*Row);
  }
}

/// Whether the first pass has nothing to report, by a look at the samples
/// alone.
bool Verifier::samplesPass() {
  if (!Q.isWholeModule() || SawUnknown || !M.HasUsualResults ||
      !Q.definesEveryOperand())
    return false;
  for (Ref Sample : M.Samples)
    checkEncoding(M.Entries[Current = Sample]);
  if (Out.count() == 0)
    return IsDecodable;
  Out.forget();
  return false;
}

void Verifier::checkInstruction(Ref Inst) {
  const DialectCode &Code = M.Code->detail();
  const int RulesFlag = !Options.Rules   ? 0
                        : Options.Strict ? HasStrictRules
                                         : HasRules;
  const int NeedsFlag = HasNeedsPass ? HasNeeds : 0;
  auto Check = [&](const InstructionRow &Row) {
    if (IsMisshapen[Inst] || !(Row.Flags & (RulesFlag | NeedsFlag)))
      return;
    Out.enter(Inst, &Row);
    // What a misshapen instruction needs would be a guess.
    if ((Row.Flags & RulesFlag) && !Code.Rules(Q, Out, Inst, Row))
      IsMisshapen[Inst] = 1;
    else if (Row.Flags & NeedsFlag)
      Code.Needs(Q, Out, Inst, Row);
  };
  const InstructionRow &Row = *M.row(Inst);
  Check(Row);
  if (Row.Role == Hook::Extended && !IsMisshapen[Inst])
    Check(*findInstruction(M.tables(), M.Facts[Q.word(Inst, 0)].Number,
                           Q.word(Inst, 1)));
}

/// \p IsUsual says that the samples passed.
void Verifier::checkInstructions(bool IsUsual) {
  ScratchList Chosen;
  Span<Ref> Candidates = Q.listing().byRow();
  if (IsUsual && Twins::suit(M)) {
    Twins(Q, Out).listUnproven(Chosen);
    Candidates = Chosen;
  }
  ScratchList Suspects;
  if (Options.Rules && HasNeedsPass)
    M.Code->detail().Suspects(Q, Out, Candidates, Suspects);
  else
    Suspects.append(Candidates);
  std::sort(Suspects.begin(), Suspects.end());
  for (Ref Inst : Suspects)
    if (!IsMisshapen[Inst])
      checkInstruction(Inst);
}

std::vector<Diagnostic> Verifier::checkModule() {
  if (!Q.isWholeModule() || !IsDecodable || !Options.Rules)
    Unchecked.insert("the module as a whole");
  if (!Q.isWholeModule() || !IsDecodable)
    return {};
  if (Options.Rules)
    M.Code->detail().ModuleRules(Q, Out);
  if (HasNeedsPass)
    M.Code->detail().ModuleNeeds(Q, Out);
  return Out.take();
}

std::vector<std::string> Verifier::unchecked() {
  const Tables &T = M.tables();
  const bool IsWhole = Q.isWholeModule() && IsDecodable;
  const int Ran =
      (Options.Strict ? HasStrictRules : HasRules) | (IsWhole ? IsCovered : 0);
  for (const InstructionRow *Own : SeenRows) {
    const InstructionRow &Row = *Own;
    if (Row.Role != Hook::Extended &&
        (!Options.Rules || !(Row.Flags & Ran) ||
         (!Q.isWholeModule() && (Row.Flags & HasModuleRules))))
      Unchecked.insert(T.Strings + Row.Name);
  }
  return {Unchecked.begin(), Unchecked.end()};
}

Report Verifier::run() {
  // By their places, and at one place in the order in which they were found.
  std::multimap<size_t, Diagnostic> Faults;
  auto Keep = [&](std::vector<Diagnostic> Found) {
    for (Diagnostic &Fault : Found)
      Faults.emplace(Fault.Word, std::move(Fault));
  };
  const bool Passes = samplesPass();
  Out.enter(0, nullptr);
  checkHeader();
  for (Current = 1; !Passes && Current < M.Entries.size(); ++Current)
    checkEncoding(M.Entries[Current]);
  Keep(Out.take());
  checkInstructions(Passes);
  Keep(Out.take());
  // What else is wrong with an instruction whose operands have the wrong shapes
  // is most likely the same mistake.
  std::vector<Diagnostic> Last = checkModule();
  const auto Echoes =
      std::remove_if(Last.begin(), Last.end(), [&](auto &Fault) {
        return Fault.Vuid.empty() && Faults.count(Fault.Word) &&
               IsMisshapen[M.startingAt(Fault.Word)];
      });
  const size_t Total = Out.count() - (Last.end() - Echoes);
  Last.erase(Echoes, Last.end());
  // What the module as a whole lacks comes after the faults of its
  // instructions.
  for (Diagnostic &Fault : Last)
    Faults.emplace(Fault.Word ? Fault.Word : SIZE_MAX, std::move(Fault));

  Report Outcome{{}, unchecked()};
  // An invalid module keeps a fault, even if none is wanted.
  for (auto &[Word, Fault] : Faults)
    if (Outcome.Diagnostics.size() <
        std::max<size_t>(Options.MaxDiagnostics, 1))
      Outcome.Diagnostics.push_back(std::move(Fault));
  Outcome.Omitted = Total - Outcome.Diagnostics.size();
  return Outcome;
}

Report verify(const Module &M, const VerifyOptions &Options) {
  Verifier First(M.detail(), Options);
  Report Outcome = First.run();
  if (!Outcome.valid())
    findRemedies(Outcome.Diagnostics, Options, First.Asked, *M.detail().Code,
                 [&](const VerifyOptions &Other) {
                   return Verifier(M.detail(), Other).run();
                 });
  return Outcome;
}

Report detail::verifyCollecting(const Module &M, const VerifyOptions &Options,
                                const NeedCollector &Collect) {
  Verifier Collecting(M.detail(), Options);
  Collecting.collectNeeds(Collect);
  return Collecting.run();
}

std::vector<RuleInfo> rulesOf(const Dialect &Code) {
  // These come from the encodings, and have no record.
  std::vector<RuleInfo> All = {
      {"availability.capability", "it needs a capability", "", -1},
      {"availability.version", "it needs a version or an extension", "", -1},
      {"module.version", "the target must take the module's version", "", -1}};
  const rule::Program &P = *Code.detail().Rules.Rules;
  for (const rule::RuleRow &Row : P.Rules)
    All.push_back(
        {P.Strings + Row.Id, P.Strings + Row.Text, P.Strings + Row.Vuid, -1});
  return All;
}

} // namespace opsmith::spirv
