//===- Wants.cpp - Choosing declarations that meet wants ------------------===//
//
// Capabilities are chosen first, since they have wants of their own. Then comes
// the version, and last the extensions that the version leaves necessary.
//
//===----------------------------------------------------------------------===//

#include "spirv/verify/Wants.h"

#include "opsmith/spirv/Encoder.h"
#include "spirv/binary/Lookup.h"

#include <list>
#include <tuple>

namespace opsmith::spirv::detail {

template <typename Items, typename Test>
static bool anyWay(const Items &Ways, Test Holds) {
  return std::any_of(Ways.begin(), Ways.end(), Holds);
}

static bool hasAnyOf(const std::set<uint32_t> &Have,
                     const std::vector<uint32_t> &AnyOf) {
  return anyWay(AnyOf, [&](uint32_t Way) { return Have.count(Way) != 0; });
}

static bool hasAnyOf(const std::vector<Need> &Have,
                     const std::vector<std::string> &AnyOf) {
  return anyWay(Have, [&](const Need &Own) {
    return std::find(AnyOf.begin(), AnyOf.end(), Own.Name) != AnyOf.end();
  });
}

static bool isWayOf(const Want &W, const Need &Capability) {
  return anyWay(W.Capabilities,
                [&](uint32_t Way) { return Way == Capability.Value; });
}

/// \p Implied is all that \p Chosen declares or implies.
static bool isMet(const Want &W, const std::vector<Need> &Chosen,
                  const std::set<uint32_t> &Implied) {
  if (!W.IsExplicit)
    return hasAnyOf(Implied, W.Capabilities);
  return anyWay(Chosen, [&](const Need &Own) { return isWayOf(W, Own); });
}

/// Puts first the one of \p Chosen that meets \p W.
static void moveToFront(std::vector<Need> &Chosen, const Want &W) {
  const auto Way =
      std::find_if(Chosen.begin(), Chosen.end(),
                   [&](const Need &Own) { return isWayOf(W, Own); });
  if (Way != Chosen.end())
    std::rotate(Chosen.begin(), Way, Way + 1);
}

namespace {
/// How many vendors stand behind something; the least is the most portable.
enum Backing : uint8_t { ByCore, ByKhronos, BySeveralVendors, ByOneVendor };
} // namespace

static Backing backingOf(std::string_view Extension) {
  if (Extension.substr(0, 8) == "SPV_KHR_")
    return ByKhronos;
  return Extension.substr(0, 8) == "SPV_EXT_" ? BySeveralVendors : ByOneVendor;
}

/// Takes out, last first, each of \p Chosen without which the rest suffice.
template <typename Test>
static void dropSpare(std::vector<Need> &Chosen, Test Suffice) {
  for (size_t At = Chosen.size(); At-- > 0;) {
    std::vector<Need> Rest = Chosen;
    Rest.erase(Rest.begin() + static_cast<ptrdiff_t>(At));
    if (Suffice(Rest))
      Chosen = std::move(Rest);
  }
}

/// Puts \p Chosen in the order of the module, and last what has no place in it.
static void sortByCause(std::vector<Need> &Chosen) {
  std::multimap<size_t, Need> ByPlace;
  for (Need &Own : Chosen) {
    const size_t Place = Own.Word ? Own.Word : SIZE_MAX;
    ByPlace.emplace(Place, std::move(Own));
  }
  Chosen.clear();
  for (auto &[Place, Own] : ByPlace)
    Chosen.push_back(std::move(Own));
}

Chooser::Chooser(const ModuleQuery &Declared, const Target &Env,
                 uint32_t Comfortable)
    : Declared(Declared), T(Declared.index().tables()), Env(Env),
      Comfortable(Comfortable) {
  const InstructionRow *EntryPoint = rowFor(T, Hook::EntryPoint);
  if (!EntryPoint)
    return;
  const KindRow &Models = T.Kinds[T.Operands[EntryPoint->Operands][0].Kind];
  for (const EnumerantRow &Model : T.Enumerants[Models.Enumerants])
    for (uint32_t Capability :
         T.Lists[T.Availabilities[Model.Availability].Capabilities])
      StageCapabilities.insert(Capability);
}

const EnumerantRow &Chooser::rowOf(uint32_t Capability) const {
  return *findEnumerant(T, T.Kinds[T.CapabilityKind], Capability);
}

void Chooser::include(uint32_t Capability, CapabilitySet &Into) const {
  if (Into.insert(Capability).second)
    for (uint32_t Implied : T.Lists[availabilityOf(Capability).Capabilities])
      include(Implied, Into);
}

Chooser::CapabilitySet
Chooser::closureOf(const std::vector<Need> &Capabilities) const {
  CapabilitySet All;
  for (const Need &Own : Capabilities)
    include(Own.Value, All);
  return All;
}

void Chooser::noteUse(uint32_t Availability) {
  const AvailabilityRow &Row = T.Availabilities[Availability];
  if (Row.Version == Never && Row.Extensions.Count == 1)
    Unavoidable.insert(T.Strings + T.Lists[Row.Extensions][0]);
}

void Chooser::addWants(uint32_t Availability, const Need &Cause,
                       std::vector<Want> &Wants) const {
  const AvailabilityRow &Row = T.Availabilities[Availability];
  const Span<uint32_t> AnyOf = T.Lists[Row.Capabilities];
  if (Row.CapabilityWaivedBy &&
      (Unavoidable.count(T.Strings + Row.CapabilityWaivedBy) ||
       Declared.hasExtension(T.Strings + Row.CapabilityWaivedBy)))
    Wants.push_back({{}, {T.Strings + Row.CapabilityWaivedBy}, Never, Cause});
  else if (AnyOf.size())
    Wants.push_back({{AnyOf.begin(), AnyOf.end()}, {}, Never, Cause});
  // An extension that brings the capability brings the instruction too.
  if (!Row.CapabilityVouchesForVersion || Row.Extensions.Count ||
      !anyWay(AnyOf, [&](uint32_t Capability) {
        return availabilityOf(Capability).Extensions.Count != 0;
      }))
    addVersionWant(Row, Cause, Wants);
}

void Chooser::addVersionWant(const AvailabilityRow &Row, const Need &Cause,
                             std::vector<Want> &Wants) const {
  Want &Since = Wants.emplace_back(Want{{}, {}, Row.Version, Cause});
  for (uint32_t Name : T.Lists[Row.Extensions])
    Since.Extensions.emplace_back(T.Strings + Name);
}

/// The records decide, on a module that only declares it and what it implies.
bool Chooser::isAllowed(uint32_t Capability) const {
  const auto [Known, IsNew] = Allowed.emplace(Capability, false);
  const AvailabilityRow &Row = availabilityOf(Capability);
  const InstructionRow *Declaration = rowFor(T, Hook::Capability);
  if (!IsNew || !Declaration ||
      (Row.Version != Never && Row.Version > Env.detail().SpirvVersion &&
       !Row.Extensions.Count))
    return Known->second;
  const Dialect &Code = *Declared.index().Code;
  Encoder Out({0x10000}, Code);
  for (uint32_t Implied : T.Lists[Row.Capabilities])
    (void)Out.add({Declaration->Opcode, 0, 0, {Operand::literal(Implied)}});
  const size_t At = Out.words().size();
  (void)Out.add({Declaration->Opcode, 0, 0, {Operand::literal(Capability)}});
  VerifyOptions Checks;
  Checks.Env = Env;
  Checks.Strict = true;
  Checks.Availability = false;
  const auto Alone = Module::read(Out.words().data(),
                                  Out.words().size() * sizeof(uint32_t), Code);
  const std::string Prefix = std::string(T.Strings + Declaration->Name) + ".";
  Known->second =
      Alone &&
      !anyWay(verify(*Alone, Checks).Diagnostics, [&](const Diagnostic &D) {
        return D.Word == At && D.Rule.compare(0, Prefix.size(), Prefix) == 0;
      });
  return Known->second;
}

bool Chooser::isWithinTarget(const Want &W) const {
  return !W.Extensions.empty() || W.Version <= Env.detail().SpirvVersion ||
         anyWay(W.Capabilities, [&](uint32_t Way) { return isAllowed(Way); });
}

uint32_t Chooser::best(const Want &W, const CapabilitySet &Have) const {
  auto RankOf = [&](uint32_t Capability) {
    const AvailabilityRow &Row = availabilityOf(Capability);
    CapabilitySet Brought;
    include(Capability, Brought);
    size_t New = 0;
    size_t NewStages = 0;
    for (uint32_t Own : Brought) {
      New += Have.count(Own) ? 0 : 1;
      NewStages += Have.count(Own) ? 0 : StageCapabilities.count(Own);
    }
    Backing Behind = Row.Version <= Comfortable ? ByCore : ByOneVendor;
    for (uint32_t Name : T.Lists[Row.Extensions])
      Behind = std::min(Behind, backingOf(T.Strings + Name));
    const bool RaisesVersion =
        Row.Version > Comfortable && !Row.Extensions.Count;
    const bool StandsApart = New == Brought.size();
    // A shader is not given Kernel, nor a vertex shader Geometry.
    return std::make_tuple(
        !isAllowed(Capability), !Declared.declares(Capability), RaisesVersion,
        NewStages,
        W.IsRanked ? std::make_tuple(ByCore, false, size_t{})
                   : std::make_tuple(Behind, StandsApart, New));
  };
  if (W.Capabilities.size() == 1)
    return W.Capabilities[0];
  return *std::min_element(
      W.Capabilities.begin(), W.Capabilities.end(),
      [&](uint32_t L, uint32_t R) { return RankOf(L) < RankOf(R); });
}

/// Leaves in \p Wants those that a version or an extension must meet.
void Chooser::chooseCapabilities(std::vector<Want> &Wants, Needs &Found) const {
  std::list<Want> Own;
  std::copy_if(Wants.begin(), Wants.end(), std::back_inserter(Own),
               [](const Want &W) {
                 return !W.Capabilities.empty() && W.Extensions.empty() &&
                        W.Version == Never;
               });
  // Those that leave the least choice come first, and may settle the others.
  Own.sort([](const Want &L, const Want &R) {
    return L.Capabilities.size() < R.Capabilities.size();
  });
  CapabilitySet Have;
  for (const Want &W : Own) {
    if (isMet(W, Found.Capabilities, Have))
      continue;
    Need &Chosen = Found.Capabilities.emplace_back(W.Cause);
    Chosen.Value = best(W, Have);
    Chosen.Name = T.Strings + rowOf(Chosen.Value).Name;
    include(Chosen.Value, Have);
  }
  dropSpare(Found.Capabilities, [&](const std::vector<Need> &Rest) {
    const CapabilitySet Left = closureOf(Rest);
    return !anyWay(Own, [&](const Want &W) { return !isMet(W, Rest, Left); });
  });
  sortByCause(Found.Capabilities);
  for (const Want &W : Own)
    if (W.IsPrerequisite)
      moveToFront(Found.Capabilities, W);

  Have = closureOf(Found.Capabilities);
  Wants.erase(std::remove_if(Wants.begin(), Wants.end(),
                             [&](const Want &W) {
                               return hasAnyOf(Have, W.Capabilities);
                             }),
              Wants.end());
  for (const Need &Chosen : Found.Capabilities) {
    Need Cause = Chosen;
    Cause.Reason = "Capability " + Chosen.Name;
    addVersionWant(availabilityOf(Chosen.Value), Cause, Wants);
  }
}

/// An extension stands in for a later version, unless only one vendor has it.
void Chooser::chooseVersion(const std::vector<Want> &Wants,
                            Needs &Found) const {
  for (const Want &W : Wants) {
    const bool HasStandIn = anyWay(W.Extensions, [&](const std::string &Name) {
      return W.Version > Comfortable || backingOf(Name) != ByOneVendor ||
             Declared.hasExtension(Name);
    });
    if (HasStandIn || W.Version == Never || W.Version <= Found.Version.Value)
      continue;
    Found.Version = W.Cause;
    Found.Version.Value = W.Version;
    Found.Version.Name = spellVersion(W.Version);
  }
}

void Chooser::chooseExtensions(const std::vector<Want> &Wants,
                               Needs &Found) const {
  std::list<const Want *> Open;
  for (const Want &W : Wants)
    if (!W.Extensions.empty() && W.Version > Found.Version.Value)
      Open.push_back(&W);
  Open.sort([](const Want *L, const Want *R) {
    return L->Extensions.size() < R->Extensions.size();
  });
  auto RankOf = [&](const std::string &Name) {
    return std::make_pair(!Declared.hasExtension(Name), backingOf(Name));
  };
  for (const Want *W : Open) {
    if (hasAnyOf(Found.Extensions, W->Extensions))
      continue;
    Need &Chosen = Found.Extensions.emplace_back(W->Cause);
    Chosen.Value = 0;
    Chosen.Name = *std::min_element(
        W->Extensions.begin(), W->Extensions.end(),
        [&](const auto &L, const auto &R) { return RankOf(L) < RankOf(R); });
  }
  dropSpare(Found.Extensions, [&](const std::vector<Need> &Rest) {
    return !anyWay(
        Open, [&](const Want *W) { return !hasAnyOf(Rest, W->Extensions); });
  });
  sortByCause(Found.Extensions);
}

Needs Chooser::choose(std::vector<Want> Wants, const Need &Floor) const {
  Needs Found;
  Found.Version = Floor;
  chooseCapabilities(Wants, Found);
  chooseVersion(Wants, Found);
  chooseExtensions(Wants, Found);
  return Found;
}

bool Chooser::meets(const Needs &Given, const std::vector<Want> &Wants) const {
  const CapabilitySet Have = closureOf(Given.Capabilities);
  return !anyWay(Wants, [&](const Want &W) {
    const bool HasWay =
        W.Version != Never || !W.Capabilities.empty() || !W.Extensions.empty();
    return HasWay && W.Version > Given.Version.Value &&
           !hasAnyOf(Have, W.Capabilities) &&
           !hasAnyOf(Given.Extensions, W.Extensions);
  });
}

} // namespace opsmith::spirv::detail
