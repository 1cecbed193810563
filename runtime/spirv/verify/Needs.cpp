//===- Needs.cpp - What a module must declare -----------------------------===//
//
// What the encodings want is plain to see. What the `Needs` records want can
// depend on what is declared, so the module is verified with each guess at its
// declarations until a guess brings nothing new.
//
//===----------------------------------------------------------------------===//

#include "opsmith/spirv/Encoder.h"
#include "spirv/binary/Decoder.h"
#include "spirv/verify/Collect.h"
#include "spirv/verify/Wants.h"

namespace opsmith::spirv {

using namespace detail;

namespace {

constexpr uint32_t MinorVersionStep = 0x100;

/// The first use of a row of the availability table.
struct FirstUse {
  uint32_t Availability;
  Need Cause;
};

/// Finds the rows of the availability table that a module uses, and sets its
/// own declarations apart from the rest.
class UseFinder : public OperandVisitor {
public:
  explicit UseFinder(const Index &M) : M(M), T(M.tables()) {}

  std::optional<Diagnostic> run();

  // What the decoder calls.
  void enumerant(const KindRow &Kind, const EnumerantRow &Row, size_t /*At*/) {
    if (&Kind != &T.Kinds[T.CapabilityKind])
      Enumerants.emplace_back(&Kind, &Row);
  }

  std::vector<FirstUse> Uses;
  std::vector<Ref> Declarations;
  std::vector<Ref> Body;

private:
  const Index &M;
  const Tables &T;
  std::vector<std::pair<const KindRow *, const EnumerantRow *>> Enumerants;
};

class NeedFinder {
public:
  NeedFinder(const Index &M, const UseFinder &Found,
             const VerifyOptions &Checks, std::optional<uint32_t> Keeping);

  Needs run() const;

private:
  /// By the id of the record that has each.
  using WantsByRule = std::vector<std::pair<std::string, Want>>;

  uint32_t comfortableVersion() const;
  void keepDeclarations();
  std::vector<uint32_t> declaring(const Needs &Guess) const;
  Need causeAt(const Needs &Guess, Ref Inst, std::string Reason) const;
  WantsByRule collect(const Needs &Guess, bool Strict) const;
  std::vector<Want> conditionalWants(const Needs &Guess,
                                     std::set<std::string> &Known,
                                     std::vector<Want> &All) const;
  Needs settle(const Need &Floor) const;
  /// How many faults a module has, and the first as a cause of a need.
  struct Faults {
    size_t Count = 0;
    Need First;
  };
  Faults faultsWith(const Needs &Guess) const;

  const Index &M;
  const UseFinder &Found;
  VerifyOptions Checks;
  std::optional<uint32_t> Keeping;
  Target Env;
  ModuleQuery Declared;
  Chooser Choices;
  std::vector<Want> Encoded;
};

} // namespace

static Need causeOf(const Index &M, Ref Inst, std::string Reason) {
  const InstructionRow *Row = forEachId(M, Inst, [](uint32_t, size_t) {});
  Row = Row ? Row : M.row(Inst);
  return {"", 0, Row ? M.tables().Strings + Row->Name : "", std::move(Reason),
          M.Entries[Inst].offset()};
}

/// A need's text as it reads after "for": a leading "in Vulkan," goes last.
static std::string reasonFrom(const std::string &Text) {
  const size_t Comma = Text.find(", ");
  const bool Leads = Text.rfind("in ", 0) == 0 || Text.rfind("with ", 0) == 0;
  if (!Leads || Comma == std::string::npos)
    return Text;
  const size_t End = Text.find_last_not_of(',') + 1;
  return Text.substr(Comma + 2, End - Comma - 2) + ", " + Text.substr(0, Comma);
}

static bool declaresTheSame(const Needs &L, const Needs &R) {
  auto Same = [](const std::vector<Need> &A, const std::vector<Need> &B) {
    return std::is_permutation(
        A.begin(), A.end(), B.begin(), B.end(),
        [](const Need &X, const Need &Y) { return X.Name == Y.Name; });
  };
  return L.Version.Value == R.Version.Value &&
         Same(L.Capabilities, R.Capabilities) &&
         Same(L.Extensions, R.Extensions);
}

std::optional<Diagnostic> UseFinder::run() {
  const InstructionRow *Capability = rowFor(T, Hook::Capability);
  const InstructionRow *Extension = rowFor(T, Hook::Extension);
  std::vector<char> IsSeen(T.Availabilities.size());
  auto IsNew = [&](uint32_t Availability) {
    return Availability && !std::exchange(IsSeen[Availability], 1);
  };
  for (Ref Inst = 1; Inst < M.Entries.size(); ++Inst) {
    Enumerants.clear();
    Decoder<UseFinder> Reading(M, Inst, *this);
    if (!Reading.decode())
      return Reading.fault();
    const InstructionRow *Core = M.row(Inst);
    const bool Declares = Core && (Core == Capability || Core == Extension);
    (Declares ? Declarations : Body).push_back(Inst);
    for (const InstructionRow *Row : {Core, Reading.operation()})
      if (Row && IsNew(Row->Availability))
        Uses.push_back({Row->Availability, causeOf(M, Inst, "")});
    for (auto [Kind, Case] : Enumerants)
      if (IsNew(Case->Availability))
        Uses.push_back(
            {Case->Availability, causeOf(M, Inst,
                                         std::string(T.Strings + Kind->Name) +
                                             " " + (T.Strings + Case->Name))});
  }
  return std::nullopt;
}

NeedFinder::NeedFinder(const Index &M, const UseFinder &Found,
                       const VerifyOptions &Checks,
                       std::optional<uint32_t> Keeping)
    : M(M), Found(Found), Checks(Checks), Keeping(Keeping),
      Env(Checks.Env.value_or(Target(*M.Code))),
      Declared(M, Env.detail(), true),
      Choices(Declared, Env, comfortableVersion()) {
  this->Checks.Availability = true;
  this->Checks.MaxDiagnostics = 1;
  if (Keeping)
    keepDeclarations();
  for (const FirstUse &Use : Found.Uses)
    Choices.noteUse(Use.Availability);
  for (const FirstUse &Use : Found.Uses)
    Choices.addWants(Use.Availability, Use.Cause, Encoded);
}

/// The newest version that is known not to break the module. A builder's module
/// is fitted to whichever it gets.
uint32_t NeedFinder::comfortableVersion() const {
  uint32_t Version = Env.detail().SpirvVersion;
  if (!Keeping)
    Version = std::min(Version, Declared.version());
  for (const FirstUse &Use : Found.Uses)
    Version = std::min(Version,
                       M.tables().Availabilities[Use.Availability].LastVersion);
  return Version;
}

void NeedFinder::keepDeclarations() {
  for (Ref Inst : Found.Declarations) {
    Want &Own = Encoded.emplace_back();
    Own.Cause = causeOf(M, Inst, "");
    if (M.Entries[Inst].Role == Hook::Extension) {
      Own.Extensions.push_back(M.words(Inst).string(1));
      continue;
    }
    Own.Capabilities.push_back(M.operand(Inst, 0));
    Own.IsExplicit = true;
  }
}

/// The module with \p Guess in place of its own version and declarations.
std::vector<uint32_t> NeedFinder::declaring(const Needs &Guess) const {
  Encoder Head({Guess.Version.Value}, *M.Code);
  auto Declare = [&](Hook Role, Operand What) {
    if (const InstructionRow *Row = rowFor(M.tables(), Role))
      (void)Head.add({Row->Opcode, 0, 0, {std::move(What)}});
  };
  for (const Need &Capability : Guess.Capabilities)
    Declare(Hook::Capability, Operand::literal(Capability.Value));
  for (const Need &Extension : Guess.Extensions)
    Declare(Hook::Extension, Operand::string(Extension.Name));
  std::vector<uint32_t> Out = Head.words();
  Out[2] = M.All[2];
  Out[3] = M.All[3];
  Out.reserve(Out.size() + M.All.Size);
  for (Ref Inst : Found.Body)
    for (size_t At = 0; At < M.Entries[Inst].size(); ++At)
      Out.push_back(M.All[M.Entries[Inst].offset() + At]);
  return Out;
}

/// \p Inst is an instruction of `declaring(Guess)`, or 0.
Need NeedFinder::causeAt(const Needs &Guess, Ref Inst,
                         std::string Reason) const {
  if (!Inst)
    return {"", 0, "", std::move(Reason), 0};
  size_t At = Inst - 1;
  for (const auto &[Kind, List] :
       {std::pair("Capability ", &Guess.Capabilities),
        std::pair("", &Guess.Extensions)}) {
    if (At < List->size()) {
      const Need &Own = (*List)[At];
      return {"", 0, Own.Op, Kind + Own.Name, Own.Word};
    }
    At -= List->size();
  }
  return causeOf(M, At < Found.Body.size() ? Found.Body[At] : 0,
                 std::move(Reason));
}

NeedFinder::WantsByRule NeedFinder::collect(const Needs &Guess,
                                            bool Strict) const {
  const std::vector<uint32_t> Guessed = declaring(Guess);
  const auto Read =
      Module::read(Guessed.data(), Guessed.size() * sizeof(uint32_t), *M.Code);
  VerifyOptions Options = Checks;
  Options.Strict = Strict;
  WantsByRule Wants;
  std::set<std::string, std::less<>> Seen;
  auto Note = [&](const RuleInfo &Rule, const NeedInfo &Ways, Ref Blamed) {
    if (Seen.count(Rule.Id))
      return;
    Seen.insert(Rule.Id);
    Want Own{{Ways.Capabilities.begin(), Ways.Capabilities.end()},
             {},
             Ways.Version,
             causeAt(Guess, Blamed, reasonFrom(Rule.Text)),
             true};
    Own.IsExplicit = Own.IsPrerequisite =
        Blamed && Blamed <= Guess.Capabilities.size();
    if (*Ways.Extension)
      Own.Extensions.emplace_back(Ways.Extension);
    Wants.emplace_back(Rule.Id, std::move(Own));
  };
  if (Read)
    verifyCollecting(*Read, Options, Note);
  return Wants;
}

/// What the records want of a module that declares \p Guess. Those that are not
/// yet \p Known are added to \p All too.
std::vector<Want> NeedFinder::conditionalWants(const Needs &Guess,
                                               std::set<std::string> &Known,
                                               std::vector<Want> &All) const {
  std::optional<WantsByRule> Lenient;
  std::vector<Want> Wants;
  for (auto &[Rule, Own] : collect(Guess, true)) {
    // A strict need is not worth making the module invalid for.
    if (!Choices.isWithinTarget(Own)) {
      if (!Lenient)
        Lenient = collect(Guess, false);
      if (std::none_of(Lenient->begin(), Lenient->end(),
                       [&Id = Rule](const auto &W) { return W.first == Id; }))
        continue;
    }
    if (Known.insert(Rule).second)
      All.push_back(Own);
    Wants.push_back(std::move(Own));
  }
  return Wants;
}

/// The declarations that go with the version \p Floor or a later one.
Needs NeedFinder::settle(const Need &Floor) const {
  std::vector<Want> All = Encoded;
  std::set<std::string> Known;
  Needs Guess = Choices.choose(All, Floor);
  std::vector<Want> Last;
  for (bool Changed = true; Changed;) {
    Last = conditionalWants(Guess, Known, All);
    Needs Next = Choices.choose(All, Floor);
    Changed = !declaresTheSame(Next, Guess);
    Guess = std::move(Next);
  }
  // An earlier guess may have brought a capability that the last one does not
  // want, with it an extension, and with that a version.
  for (int Round = 0; Round < 3; ++Round) {
    Last.insert(Last.begin(), Encoded.begin(), Encoded.end());
    Needs Lean = Choices.choose(Last, Floor);
    if (declaresTheSame(Lean, Guess))
      break;
    Last = conditionalWants(Lean, Known, All);
    if (!Choices.meets(Lean, Last))
      break;
    Guess = std::move(Lean);
  }
  return Guess;
}

NeedFinder::Faults NeedFinder::faultsWith(const Needs &Guess) const {
  const std::vector<uint32_t> Guessed = declaring(Guess);
  const auto Read =
      Module::read(Guessed.data(), Guessed.size() * sizeof(uint32_t), *M.Code);
  VerifyOptions Options = Checks;
  Options.Strict = false;
  const Report Outcome = Read ? verify(*Read, Options) : Report();
  if (Outcome.valid())
    return {};
  const Diagnostic &First = Outcome.Diagnostics[0];
  const Ref Inst = Read->detail().startingAt(First.Word);
  return {Outcome.Omitted + 1, causeAt(Guess, Inst, "the rule " + First.Rule)};
}

Needs NeedFinder::run() const {
  Need Floor = Needs().Version;
  auto Raise = [&](uint32_t Version) {
    Floor.Value = Version;
    Floor.Name = spellVersion(Version);
  };
  Raise(std::max(Floor.Value, Keeping.value_or(0)));
  Needs Best = settle(Floor);
  // Some rules differ by version, such as what an interface lists.
  Faults Fewest = faultsWith(Best);
  for (uint32_t Version = Best.Version.Value + MinorVersionStep;
       Fewest.Count && Version <= Env.detail().SpirvVersion;
       Version += MinorVersionStep) {
    Needs Later = Best;
    Later.Version.Value = Version;
    Faults Left = faultsWith(Later);
    if (Left.Count >= Fewest.Count)
      continue;
    Floor = Fewest.First;
    Raise(Version);
    Best = settle(Floor);
    Fewest = std::move(Left);
  }
  return Best;
}

Result<Needs, Diagnostic> detail::findNeeds(const Module &Source,
                                            const VerifyOptions &Checks,
                                            std::optional<uint32_t> Keeping) {
  UseFinder Found(Source.detail());
  if (std::optional<Diagnostic> Fault = Found.run())
    return *Fault;
  return NeedFinder(Source.detail(), Found, Checks, Keeping).run();
}

Result<Needs, Diagnostic> needsOf(const Module &M,
                                  const std::optional<Target> &Env) {
  VerifyOptions Checks;
  Checks.Env = Env;
  return findNeeds(M, Checks, std::nullopt);
}

} // namespace opsmith::spirv
