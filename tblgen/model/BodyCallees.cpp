//===- BodyCallees.cpp - The signatures of what a body may call -----------===//

#include "model/BodyChecker.h"

using namespace llvm;

namespace opsmith::tblgen {

namespace {
/// An action of the runtime, and how many arguments it takes.
struct KnownAction {
  StringRef Name;
  unsigned Arity;
};
} // namespace

static constexpr KnownAction Actions[] = {
    {"Binary", 2},      {"Compare", 2},
    {"Select", 3},      {"Cast", 1},
    {"Load", 2},        {"Store", 3},
    {"Atomic", 2},      {"CompareExchange", 3},
    {"Lanes", 1},       {"Pick", 2},
    {"Iota", 1},        {"Count", 1},
    {"Width", 1},       {"Reduce", 1},
    {"ImageHandle", 4}, {"SamplerHandle", 1},
    {"ImageData", 1},   {"WorkData", 0},
    {"GroupSize", 0},   {"Coherent", 0},
    {"Warn", 1}};

std::optional<BodyChecker::Callee> BodyChecker::primitive(const Record *R) {
  Callee F{R->getName().str(),
           {B.In.text(R, "action"), 0, {}, 0, B.In.text(R, "spelling")}};
  bool IsKnown = true;
  auto Read = [&](const Record *Type) {
    const uint32_t Lanes = lanesOf(B.In, Type);
    IsKnown &= Lanes != 0;
    return Slot{Lanes, Lanes && Type->isSubClassOf("TypeSet") ? Type : nullptr};
  };
  F.Result = Read(B.In.def(R, "result"));
  for (const Record *Param : B.In.defs(R, "params"))
    F.Params.push_back(Read(Param));
  F.IsVariadic = B.In.bit(R, "variadic") && !F.Params.empty();
  if (IsKnown && any_of(Actions, [&](const KnownAction &A) {
        return A.Name == F.Made.Action && A.Arity == F.Params.size();
      }))
    return F;
  fail("the runtime has no primitive like " + F.Name,
       "use one of lowering/primitives.td, or write a Recipe");
  return std::nullopt;
}

/// No lanes for a type that a body cannot hold. A struct stands for the lanes
/// that it starts with.
BodyChecker::Slot BodyChecker::slotOf(const DxilType &T,
                                      ArrayRef<DxilTypeSet> Overloads) const {
  auto Named = [](StringRef Suffix) {
    const auto *Found = find(LaneNames, Suffix.upper());
    return Found == LaneNames.end() ? 0 : 1U << (Found - LaneNames.begin());
  };
  if (T.Shape == "Void" || T.Label == "HandleTy")
    return {bitOf(T.Shape == "Void" ? Lane::Void : Lane::Handle)};
  if (T.Shape == "Scalar" || T.Shape == "SameShape")
    return {Named((T.Scalar ? *T.Scalar : T).Suffix)};
  if (T.Shape == "Struct") {
    const DxilType &First = *T.Family->Forms.back().Members.front();
    return slotOf(First.Shape == "Variable" ? *T.Inner : First, Overloads);
  }
  if (T.Shape != "Variable")
    return {};
  Slot Variable{0, &Overloads[T.Number]};
  for (const DxilType &Scalar : B.Out->Dxil.Types)
    if (Scalar.Shape == "Scalar" &&
        (Overloads[T.Number].Scalars >> Scalar.Number & 1))
      Variable.Lanes |= Named(Scalar.Suffix);
  // The runtime widens these, which it cannot do to an overload.
  Variable.Lanes &= ~(bitOf(Lane::I8) | bitOf(Lane::I16) | bitOf(Lane::F16));
  return Variable;
}

template <typename T>
static const T *newestBy(const ByVersion<T> &Entries, unsigned Minor) {
  const T *Found = nullptr;
  for (const auto &[Since, Value] : Entries)
    Found = Since <= Minor ? &Value : Found;
  return Found;
}

std::optional<BodyChecker::Callee> BodyChecker::operation(const DxilOp &Op) {
  const auto *Overloads = newestBy(Op.Overloads, Out.Since);
  const uint32_t *Stages = newestBy(Op.Stages, Out.Since);
  const bool IsForCompute =
      !Stages || any_of(B.Out->Dxil.Stages, [&](const DxilFlag &Stage) {
        return Stage.Name == "compute" && (*Stages >> Stage.Bit & 1);
      });
  if (!Overloads || Op.Since > Out.Since || !IsForCompute) {
    fail(Op.Name + " is not in compute shaders of model 6." + Twine(Out.Since),
         "if a later model has it there, set the pattern's 'since'");
    return std::nullopt;
  }
  Callee F{Op.Name,
           {"Call", 0, {}, Op.Opcode, Op.Name},
           slotOf(*Op.Class->Result, *Overloads)};
  bool CanHold = F.Result.Lanes;
  for (const DxilOperand &O : Op.Class->Operands) {
    F.Params.push_back(slotOf(*O.Type, *Overloads));
    CanHold &= F.Params.back().Lanes &&
               (O.Type->Shape != "Struct" || O.Type->Label == "HandleTy");
  }
  if (CanHold)
    return F;
  fail("a body cannot hold the types of " + Op.Name,
       "it holds scalars and handles");
  return std::nullopt;
}

} // namespace opsmith::tblgen
