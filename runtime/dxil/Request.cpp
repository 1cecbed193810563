//===- Request.cpp - One operation, asked for by one target ---------------===//

#include "Request.h"

#include <algorithm>

namespace opsmith::dxil::detail {

const OpRow *findOp(const Tables &T, uint32_t Opcode) {
  const OpRow *Row =
      std::partition_point(T.Ops.begin(), T.Ops.end(),
                           [&](const OpRow &R) { return R.Opcode < Opcode; });
  return Row != T.Ops.end() && Row->Opcode == Opcode ? Row : nullptr;
}

const FlagRow *findStage(const Tables &T, std::string_view Name) {
  for (const FlagRow &Row : T.Stages)
    if (Name == T.Strings + Row.Name)
      return &Row;
  return nullptr;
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
  const FlagRow *Stage = findStage(T, Name);
  if (!Stage)
    return refuse("dxil.stage", "no stage is named '" + Name + "'; they are " +
                                    stagesIn(~0U));
  if (Minor < Stage->Since)
    return refuse("dxil.stage",
                  "the " + Name + " stage needs " + model(Stage->Since));
  return checkUseIn(*Stage);
}

std::optional<Refusal> Request::checkUseIn(const FlagRow &Stage) const {
  Span<StagesRow> History = T.StageSets[Op.Stages];
  const uint32_t Allowed = inForce(History, Minor).Stages;
  if (Allowed >> Stage.Bit & 1)
    return std::nullopt;
  const std::string Name = T.Strings + Stage.Name;
  for (const StagesRow &Later : History)
    if (Later.Since > Minor && (Later.Stages >> Stage.Bit & 1))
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
    Parts.push_back("a vector of 1 to " + std::to_string(T.MaxVectorSize) +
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
  if (Given.AddressSpace || Given.Size > T.MaxVectorSize)
    return false;
  return ((Given.Size ? Set.Vectors : Set.Scalars) >> Given.Scalar->Number &
          1) != 0;
}

bool Request::isEarlyVector(size_t Variable, Type Given) const {
  const OverloadsRow &Newest =
      inForce(T.Overloads[Op.Overloads], T.NewestVersion);
  if (!Given.Size || !admits(T.TypeSets[Newest.Variables][Variable], Given))
    return false;
  Given.Size = 0;
  return admits(variables()[Variable], Given);
}

Refusal Request::refuseOverload(size_t Variable, const Type &Given) const {
  Span<OverloadsRow> History = T.Overloads[Op.Overloads];
  Span<TypeSetRow> Sets = variables();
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

Span<TypeSetRow> Request::variables() const {
  return T.TypeSets[inForce(T.Overloads[Op.Overloads], Minor).Variables];
}

std::optional<Refusal> Request::checkOverloadCount(size_t Count) const {
  Span<TypeSetRow> Sets = variables();
  if (Count == Sets.size())
    return std::nullopt;
  std::string Reason = "it takes " + std::to_string(Sets.size()) +
                       (Sets.size() == 1 ? " overload" : " overloads") +
                       ", not " + std::to_string(Count);
  for (const TypeSetRow &Set : Sets)
    Reason += " (" + describe(Set) + ")";
  return refuse("dxil.overload", Reason);
}

Result<Signature, Refusal> Request::resolve(std::vector<Type> Overloads) const {
  Signature Out;
  Out.Name = std::string("dx.op.") + (T.Strings + Op.Symbol);
  for (size_t I = 0; I < Overloads.size(); ++I) {
    const TypeSetRow &Set = variables()[I];
    Type &Given = Overloads[I];
    if (!admits(Set, Given) && !(TakesEarlyVectors && isEarlyVector(I, Given)))
      return refuseOverload(I, Given);
    if (!Given.Scalar && !Given.AddressSpace && !Set.Object)
      Given.AddressSpace = Set.AddressSpace;
    Out.Name += "." + suffixOf(T, Given);
  }
  TypeResolver Resolver(T, Native16);
  for (uint16_t TypeIndex : Code.signature(Op.Opcode)) {
    std::optional<Type> Resolved = Resolver.resolve(TypeIndex, Overloads);
    if (!Resolved)
      return refuse("dxil.overload",
                    "a struct in its signature has no form for this overload");
    Out.Types.push_back(*Resolved);
  }
  Out.Structs = Resolver.structs();
  const uint32_t Attributes = Code.attributes(Op.Opcode, Minor);
  for (const FlagRow &Attribute : T.Attributes)
    if (Attributes >> Attribute.Bit & 1)
      Out.Attributes.emplace_back(T.Strings + Attribute.Name);
  return Out;
}

} // namespace opsmith::dxil::detail
