//===- Needs.cpp - What a module must declare -----------------------------===//
//
// One pass gathers each distinct want, which may be met in several ways. Then
// capabilities are chosen, then the version, and last the extensions that the
// version leaves necessary.
//
//===----------------------------------------------------------------------===//

#include "opsmith/spirv/detail/Reporter.h"
#include "spirv/binary/Decoder.h"
#include "spirv/verify/Wants.h"

namespace opsmith::spirv {

using namespace detail;

namespace {

/// Any one of `Capabilities`; and `Version` or any one of `Extensions`.
struct Want {
  std::vector<uint32_t> Capabilities;
  std::vector<std::string> Extensions;
  uint32_t Version = Never;
  Need Cause;
};

class NeedFinder : public OperandVisitor {
public:
  NeedFinder(const Index &M, const Target &Env, std::optional<uint32_t> Keeping)
      : M(M), T(M.tables()), Q(M, Env.detail(), true), Keeping(Keeping) {}

  std::optional<Diagnostic> gather();
  Needs choose();

  // What the decoder calls.
  void id(uint32_t Id, size_t /*At*/) {
    Q.addUser(M.Definitions.get(Id), Current);
  }
  void enumerant(const KindRow &Kind, const EnumerantRow &Row, size_t /*At*/) {
    Enumerants.emplace_back(&Kind, &Row);
  }

private:
  Need causeOf(const InstructionRow &Row, std::string Reason) const {
    return {"", 0, T.Strings + Row.Name, std::move(Reason),
            M.Entries[Current].Offset};
  }
  const EnumerantRow &capability(uint32_t Value) const {
    return *findEnumerant(T, T.Kinds[T.CapabilityKind], Value);
  }
  Want wantOf(uint32_t Availability, Need Cause) const;
  void gatherEncoded(const InstructionRow &Row);
  void gatherConditional(const InstructionRow &Row);
  void imply(uint32_t Capability, std::set<uint32_t> &Into) const;
  uint32_t best(const std::vector<uint32_t> &AnyOf,
                const std::set<uint32_t> &Have) const;
  std::vector<Need> chooseCapabilities();

  const Index &M;
  const Tables &T;
  ModuleQuery Q;
  std::optional<uint32_t> Keeping;
  Ref Current = 0;
  std::vector<std::pair<const KindRow *, const EnumerantRow *>> Enumerants;
  std::set<uint32_t> SeenRows = {0};
  std::set<std::string> SeenRules;
  std::vector<Want> Wants;
};

} // namespace

Want NeedFinder::wantOf(uint32_t Availability, Need Cause) const {
  const AvailabilityRow &Row = T.Availabilities[Availability];
  Want W{{}, {}, Row.Version, std::move(Cause)};
  for (uint32_t Name : T.Lists[Row.Extensions])
    W.Extensions.emplace_back(T.Strings + Name);
  for (uint32_t Value : T.Lists[Row.Capabilities]) {
    W.Capabilities.push_back(Value);
    // An extension that brings the capability brings the instruction too.
    if (Row.CapabilityVouchesForVersion && W.Extensions.empty() &&
        T.Availabilities[capability(Value).Availability].Extensions.Count)
      W.Version = Never;
  }
  if (Row.CapabilityWaivedBy &&
      Q.hasExtension(T.Strings + Row.CapabilityWaivedBy))
    return {{}, {T.Strings + Row.CapabilityWaivedBy}, Never, W.Cause};
  return W;
}

void NeedFinder::gatherEncoded(const InstructionRow &Row) {
  for (const InstructionRow *Own : {M.row(Current), &Row})
    if (SeenRows.insert(Own->Availability).second)
      Wants.push_back(wantOf(Own->Availability, causeOf(Row, "")));
  for (auto [Kind, Case] : Enumerants) {
    auto Cause = [&, Kind = Kind, Case = Case] {
      return causeOf(Row, std::string(T.Strings + Kind->Name) + " " +
                              (T.Strings + Case->Name));
    };
    if (Kind != &T.Kinds[T.CapabilityKind]) {
      if (SeenRows.insert(Case->Availability).second)
        Wants.push_back(wantOf(Case->Availability, Cause()));
    } else if (Keeping) {
      Wants.push_back({{Case->Value}, {}, Never, Cause()});
    }
  }
}

void NeedFinder::gatherConditional(const InstructionRow &Row) {
  const std::vector<std::string> NoNames;
  Reporter Out(Q, NoNames);
  Out.collectNeeds([&](const RuleInfo &Rule, const NeedInfo &Ways) {
    if (!SeenRules.insert(Rule.Id).second)
      return;
    Wants.push_back(
        {Ways.Capabilities, {}, Ways.Version, causeOf(Row, Rule.Text)});
    if (*Ways.Extension)
      Wants.back().Extensions.emplace_back(Ways.Extension);
  });
  M.Code->detail().Needs(Q, Out, Current, Row);
}

std::optional<Diagnostic> NeedFinder::gather() {
  std::vector<std::pair<Ref, const InstructionRow *>> Conditional;
  for (Current = 1; Current < M.Entries.size(); ++Current) {
    Enumerants.clear();
    Decoder<NeedFinder> Reading(M, Current, *this);
    if (!Reading.decode())
      return Reading.fault();
    const InstructionRow *Row =
        Reading.operation() ? Reading.operation() : M.row(Current);
    if (!Row)
      continue;
    gatherEncoded(*Row);
    if (Row->Flags & HasNeeds)
      Conditional.emplace_back(Current, Row);
  }
  for (auto [Inst, Row] : Conditional) {
    Current = Inst;
    gatherConditional(*Row);
  }
  return std::nullopt;
}

void NeedFinder::imply(uint32_t Capability, std::set<uint32_t> &Into) const {
  for (uint32_t Implied :
       T.Lists[T.Availabilities[capability(Capability).Availability]
                   .Capabilities])
    if (Into.insert(Implied).second)
      imply(Implied, Into);
}

uint32_t NeedFinder::best(const std::vector<uint32_t> &AnyOf,
                          const std::set<uint32_t> &Have) const {
  // One that is declared; or else the first that builds on what is chosen, so
  // that a shader is not given Kernel; or else the first.
  auto Rank = [&](uint32_t Capability) {
    std::set<uint32_t> Implied;
    imply(Capability, Implied);
    const bool Builds = std::any_of(Implied.begin(), Implied.end(),
                                    [&](uint32_t C) { return Have.count(C); });
    return Q.declares(Capability) ? 0 : 2 - static_cast<int>(Builds);
  };
  return *std::min_element(
      AnyOf.begin(), AnyOf.end(),
      [&](uint32_t L, uint32_t R) { return Rank(L) < Rank(R); });
}

std::vector<Need> NeedFinder::chooseCapabilities() {
  std::vector<Need> Chosen;
  std::set<uint32_t> Have;
  std::set<uint32_t> Implied;
  // Those that leave no choice come first, since they may settle the others.
  for (bool HasChoice : {false, true}) {
    for (const Want &W : Wants) {
      const std::vector<uint32_t> &AnyOf = W.Capabilities;
      if (AnyOf.empty() || (AnyOf.size() > 1) != HasChoice ||
          std::any_of(AnyOf.begin(), AnyOf.end(),
                      [&](uint32_t C) { return Have.count(C); }))
        continue;
      Need &Own = Chosen.emplace_back(W.Cause);
      Own.Value = best(AnyOf, Have);
      Own.Name = T.Strings + capability(Own.Value).Name;
      imply(Own.Value, Implied);
      Have.insert(Own.Value);
      Have.insert(Implied.begin(), Implied.end());
    }
  }
  for (const Need &Own : Chosen) {
    Need Cause = Own;
    Cause.Reason = "Capability " + Own.Name;
    Wants.push_back(wantOf(capability(Own.Value).Availability, Cause));
  }
  Chosen.erase(
      std::remove_if(Chosen.begin(), Chosen.end(),
                     [&](const Need &N) { return Implied.count(N.Value); }),
      Chosen.end());
  return Chosen;
}

Needs NeedFinder::choose() {
  Needs Found;
  Found.Capabilities = chooseCapabilities();
  for (const Want &W : Wants) {
    if (!W.Extensions.empty() || W.Version == Never ||
        W.Version <= Found.Version.Value)
      continue;
    Found.Version = W.Cause;
    Found.Version.Value = W.Version;
    Found.Version.Name = spellVersion(W.Version);
  }
  std::set<std::string> Have;
  for (const Want &W : Wants) {
    const std::vector<std::string> &AnyOf = W.Extensions;
    if (AnyOf.empty() ||
        W.Version <= std::max(Found.Version.Value, Keeping.value_or(0)) ||
        std::any_of(AnyOf.begin(), AnyOf.end(),
                    [&](const std::string &Name) { return Have.count(Name); }))
      continue;
    auto Declared =
        std::find_if(AnyOf.begin(), AnyOf.end(), [&](const std::string &Name) {
          return Q.hasExtension(Name);
        });
    Need &Own = Found.Extensions.emplace_back(W.Cause);
    Own.Name = Declared == AnyOf.end() ? AnyOf.front() : *Declared;
    Own.Value = 0;
    Have.insert(Own.Name);
  }
  return Found;
}

Result<Needs, Diagnostic> detail::findNeeds(const Module &Source,
                                            const std::optional<Target> &Env,
                                            std::optional<uint32_t> Keeping) {
  NeedFinder Finder(Source.detail(),
                    Env.value_or(Target(*Source.detail().Code)), Keeping);
  if (std::optional<Diagnostic> Fault = Finder.gather())
    return *Fault;
  return Finder.choose();
}

Result<Needs, Diagnostic> needsOf(const Module &M,
                                  const std::optional<Target> &Env) {
  return findNeeds(M, Env, std::nullopt);
}

} // namespace opsmith::spirv
