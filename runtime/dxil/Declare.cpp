//===- Declare.cpp - The function that a DXIL operation is called through -===//

#include "Types.h"

#include <algorithm>

namespace opsmith::dxil {

using namespace detail;

std::string StructType::str() const {
  return spellName('%', Name) + " = type { " + join(Members, ", ") + " }";
}

std::string Declaration::str() const {
  return "declare " + Result + " " + spellName('@', Name) + "(" +
         join(Params, ", ") + ")" + (Attributes.empty() ? "" : " ") +
         join(Attributes, " ");
}

static std::string model(uint32_t Minor) {
  return "shader model 6." + std::to_string(Minor);
}

/// The newest of \p Rows that is not after \p Minor; the first always counts.
template <typename Row>
static const Row &inForce(Span<Row> Rows, unsigned Minor) {
  return *(std::find_if(Rows.begin() + 1, Rows.end(),
                        [&](const Row &R) { return R.Since > Minor; }) -
           1);
}

namespace {

/// Checks a request against one operation's row.
class Request {
public:
  Request(const Tables &T, const OpRow &Op, unsigned Minor)
      : T(T), Op(Op), Minor(Minor) {}

  Refusal refuse(const char *Rule, const std::string &Reason) const {
    return {Rule, std::string(T.Strings + Op.Name) + ": " + Reason};
  }
  std::optional<Refusal> checkModel() const;
  std::optional<Refusal> checkStage(const std::string &Name) const;
  Result<std::vector<Type>, Refusal>
  readOverloads(const std::vector<std::string> &Texts) const;

private:
  std::string stagesIn(uint32_t Mask) const;
  std::string describe(const TypeSetRow &Set) const;
  bool admits(const TypeSetRow &Set, const Type &Given) const;
  Refusal refuseOverload(size_t Variable, const Type &Given) const;

  const Tables &T;
  const OpRow &Op;
  unsigned Minor;
};

} // namespace

std::optional<Refusal> Request::checkModel() const {
  if (Minor > T.NewestVersion)
    return refuse("dxil.shader-model", "there is no " + model(Minor) +
                                           "; the newest is " +
                                           model(T.NewestVersion));
  if (Minor < Op.Since)
    return refuse("dxil.shader-model", "it needs " + model(Op.Since) +
                                           ", and the target is " +
                                           model(Minor));
  return std::nullopt;
}

std::string Request::stagesIn(uint32_t Mask) const {
  std::vector<std::string> Names;
  for (const FlagRow &Stage : T.Stages)
    if (Mask >> Stage.Bit & 1)
      Names.emplace_back(T.Strings + Stage.Name);
  return join(Names, ", ");
}

std::optional<Refusal> Request::checkStage(const std::string &Name) const {
  const FlagRow *Stage =
      std::find_if(T.Stages.begin(), T.Stages.end(), [&](const FlagRow &Row) {
        return Name == T.Strings + Row.Name;
      });
  if (Stage == T.Stages.end())
    return refuse("dxil.stage", "no stage is named '" + Name + "'; they are " +
                                    stagesIn(~0U));
  if (Minor < Stage->Since)
    return refuse("dxil.stage",
                  "the " + Name + " stage needs " + model(Stage->Since));
  Span<StagesRow> History = T.StageSets[Op.Stages];
  const uint32_t Allowed = inForce(History, Minor).Stages;
  if (Allowed >> Stage->Bit & 1)
    return std::nullopt;
  for (const StagesRow &Later : History)
    if (Later.Since > Minor && (Later.Stages >> Stage->Bit & 1))
      return refuse("dxil.stage",
                    "in the " + Name + " stage it needs " + model(Later.Since));
  return refuse("dxil.stage", "it is not for the " + Name +
                                  " stage, only for " + stagesIn(Allowed));
}

std::string Request::describe(const TypeSetRow &Set) const {
  auto Scalars = [&](uint32_t Mask) {
    std::vector<std::string> Names;
    for (const TypeRow &Row : T.Types)
      if (Row.Is == Shape::Scalar && (Mask >> Row.Number & 1))
        Names.emplace_back(T.Strings + Row.Name);
    return join(Names, ", ");
  };
  std::vector<std::string> Parts;
  if (Set.Scalars)
    Parts.push_back(Scalars(Set.Scalars));
  if (Set.Vectors)
    Parts.push_back("a vector of 2 to " + std::to_string(T.MaxVectorSize) +
                    " " + Scalars(Set.Vectors));
  if (Set.UserStruct)
    Parts.emplace_back("a struct, as %struct.Name");
  if (Set.Object)
    Parts.emplace_back("an object type, as %name");
  return join(Parts, "; or ");
}

bool Request::admits(const TypeSetRow &Set, const Type &Given) const {
  if (!Given.Scalar)
    return Set.UserStruct || (Set.Object && !Given.AddressSpace);
  if (Given.AddressSpace || Given.Size == 1 || Given.Size > T.MaxVectorSize)
    return false;
  return ((Given.Size ? Set.Vectors : Set.Scalars) >> Given.Scalar->Number &
          1) != 0;
}

Refusal Request::refuseOverload(size_t Variable, const Type &Given) const {
  Span<OverloadsRow> History = T.Overloads[Op.Overloads];
  Span<TypeSetRow> Sets = T.TypeSets[inForce(History, Minor).Variables];
  for (const OverloadsRow &Later : History)
    if (Later.Since > Minor &&
        admits(T.TypeSets[Later.Variables][Variable], Given))
      return refuse("dxil.overload", "the overload " + spell(T, Given) +
                                         " needs " + model(Later.Since));
  return refuse("dxil.overload",
                (Sets.size() > 1 ? "overload " + std::to_string(Variable + 1)
                                 : "its overload") +
                    " cannot be " + spell(T, Given) + "; it takes " +
                    describe(Sets[Variable]));
}

Result<std::vector<Type>, Refusal>
Request::readOverloads(const std::vector<std::string> &Texts) const {
  Span<TypeSetRow> Sets =
      T.TypeSets[inForce(T.Overloads[Op.Overloads], Minor).Variables];
  std::vector<Type> Types;
  // DXC says that an operation with no overloads has the overload void.
  if (Sets.size() == 0 && Texts.size() == 1 && Texts[0] == "void")
    return Types;
  if (Texts.size() != Sets.size()) {
    std::string Reason = "it takes " + std::to_string(Sets.size()) +
                         (Sets.size() == 1 ? " overload" : " overloads") +
                         ", not " + std::to_string(Texts.size());
    for (const TypeSetRow &Set : Sets)
      Reason += " (" + describe(Set) + ")";
    return refuse("dxil.overload", Reason);
  }
  for (size_t I = 0; I < Sets.size(); ++I) {
    std::optional<Type> Given = parseType(T, Texts[I]);
    if (!Given)
      return refuse("dxil.overload", "'" + Texts[I] +
                                         "' is not a type; it takes " +
                                         describe(Sets[I]));
    if (!admits(Sets[I], *Given))
      return refuseOverload(I, *Given);
    if (!Given->Scalar && !Given->AddressSpace && !Sets[I].Object)
      Given->AddressSpace = Sets[I].AddressSpace;
    Types.push_back(*Given);
  }
  return Types;
}

static Refusal unknownOperation(const Tables &T, std::string_view Name) {
  auto Fold = [](std::string_view Text) {
    std::string Folded;
    for (char C : Text)
      if (C != '_')
        Folded += static_cast<char>(C | 0x20);
    return Folded;
  };
  std::string Message =
      "no DXIL operation is named '" + std::string(Name) + "'";
  for (const OpRow &Op : T.Ops)
    if (Fold(T.Strings + Op.Name) == Fold(Name))
      Message += std::string("; did you mean '") + (T.Strings + Op.Name) + "'?";
  return {"dxil.operation", Message};
}

Result<Declaration, Refusal> declare(std::string_view Op,
                                     const std::vector<std::string> &Overloads,
                                     const Target &For, const Dialect &Code) {
  const Tables &T = Code.detail().Ops;
  const OpRow *Row =
      std::find_if(T.Ops.begin(), T.Ops.end(),
                   [&](const OpRow &R) { return Op == T.Strings + R.Name; });
  if (Row == T.Ops.end())
    return unknownOperation(T, Op);
  const unsigned Minor = For.Minor.value_or(T.NewestVersion);
  const Request Asked(T, *Row, Minor);
  std::optional<Refusal> Refused = Asked.checkModel();
  if (!Refused && !For.Stage.empty())
    Refused = Asked.checkStage(For.Stage);
  if (Refused)
    return *Refused;
  Result<std::vector<Type>, Refusal> Types = Asked.readOverloads(Overloads);
  if (!Types)
    return Types.error();

  Declaration Out;
  Out.Opcode = Row->Opcode;
  Out.Name = std::string("dx.op.") + (T.Strings + Row->Symbol);
  for (const Type &Overload : *Types)
    Out.Name += "." + suffixOf(T, Overload);
  TypeResolver Resolver(T, !For.MinPrecision && Minor >= T.Native16Since);
  for (uint16_t TypeIndex : Code.detail().Signature(Row->Opcode)) {
    std::optional<Type> Resolved = Resolver.resolve(TypeIndex, *Types);
    if (!Resolved)
      return Asked.refuse(
          "dxil.overload",
          "a struct in its signature has no form for this overload");
    Out.Params.push_back(spell(T, *Resolved));
  }
  Out.Result = std::exchange(Out.Params[0], "i32");
  Out.Structs = Resolver.structs();
  const uint32_t Attributes = Code.detail().Attributes(Row->Opcode, Minor);
  for (const FlagRow &Attribute : T.Attributes)
    if (Attributes >> Attribute.Bit & 1)
      Out.Attributes.emplace_back(T.Strings + Attribute.Name);
  return Out;
}

} // namespace opsmith::dxil
