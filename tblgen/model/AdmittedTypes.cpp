//===- AdmittedTypes.cpp - A pattern's types against its instruction's ----===//
//
// Each slot is evaluated on samples of each type that a pattern admits. What
// the samples cannot answer is unknown, so only a certain misfit is reported.
//
//===----------------------------------------------------------------------===//

#include "model/BodyChecker.h"

#include <variant>

using namespace llvm;

namespace opsmith::tblgen {
namespace {

/// A type: its instruction, one of its words, and its first operand.
struct Sample {
  StringRef Opcode;
  unsigned WordPosition = UINT_MAX;
  int64_t Word = 0;
  const Sample *Inner = nullptr;
};

/// Unknown, a number, an opcode or a type.
using Answer = std::variant<std::monostate, int64_t, StringRef, const Sample *>;
using Bindings = std::map<std::string, Answer>;

} // namespace

static bool isUnknown(const Answer &A) {
  return std::holds_alternative<std::monostate>(A);
}
static Answer truth(bool Holds) { return int64_t(Holds); }

static Answer askType(const Expr &E, ArrayRef<Answer> Args) {
  const auto *Type =
      Args.empty() ? nullptr : std::get_if<const Sample *>(Args.data());
  if (!Type)
    return {};
  if (asks(E, "OpcodeOf"))
    return (*Type)->Opcode;
  if (asks(E, "WordAt") && Args[1] == Answer(int64_t((*Type)->WordPosition)))
    return (*Type)->Word;
  if (asks(E, "TypeAt") && Args[1] == Answer(int64_t(0)) && (*Type)->Inner)
    return (*Type)->Inner;
  return {};
}

static Answer askBuiltin(const Expr &E, ArrayRef<Answer> Args) {
  const bool IsOpen = any_of(Args, isUnknown);
  switch (E.Callee->Which) {
  case Builtin::All:
  case Builtin::Any: {
    const bool Decisive = calls(E, Builtin::Any);
    if (is_contained(Args, truth(Decisive)))
      return truth(Decisive);
    return IsOpen ? Answer() : truth(!Decisive);
  }
  case Builtin::If:
    return isUnknown(Args[0]) ? Answer() : Args[Args[0] == truth(true) ? 1 : 2];
  case Builtin::Not:
    return IsOpen ? Answer() : truth(Args[0] == truth(false));
  case Builtin::Count:
    return IsOpen ? Answer() : Answer(int64_t(count(Args, truth(true))));
  case Builtin::Is:
  case Builtin::IsNot:
    return IsOpen ? Answer()
                  : truth(is_contained(Args.drop_front(), Args[0]) ==
                          calls(E, Builtin::Is));
  default:
    return {};
  }
}

static Answer evaluate(const Expr &E, const Bindings &Names) {
  if (E.Is == Expr::Number)
    return E.Value;
  if (E.Is == Expr::OpcodeName && E.Inst)
    return StringRef(E.Inst->Name);
  if (E.Is == Expr::Variable && Names.count(E.Name))
    return Names.at(E.Name);
  if (E.Is != Expr::Call || E.Callee->IsCached)
    return {};
  std::vector<Answer> Args;
  for (const Expr &Arg : E.Args)
    Args.push_back(evaluate(Arg, Names));
  if (E.Callee->Is == Function::Fact)
    return askType(E, Args);
  if (E.Callee->Is == Function::Native)
    return askBuiltin(E, Args);
  if (E.Callee->Is != Function::Define)
    return {};
  Bindings Own;
  for (auto [Param, Arg] : zip(E.Callee->Params, Args))
    Own[Param.Name] = Arg;
  return evaluate(E.Callee->Body, Own);
}

/// Whether \p Slot may hold for lanes of \p Type.
static bool mayFit(const Function &Slot, Lane Type) {
  static constexpr Sample Scalars[] = {
      {"OpTypeBool"},         {"OpTypeInt", 0, 8},    {"OpTypeInt", 0, 16},
      {"OpTypeInt", 0, 32},   {"OpTypeInt", 0, 64},   {"OpTypeFloat", 0, 16},
      {"OpTypeFloat", 0, 32}, {"OpTypeFloat", 0, 64}, {"OpTypePointer"}};
  std::vector<Sample> Samples = {
      {"OpTypeImage"}, {"OpTypeSampler"}, {"OpTypeSampledImage"}};
  if (Type > Lane::Opaque)
    Samples = {{"OpTypeVoid"}};
  if (Type < Lane::Opaque) {
    const Sample &Scalar = Scalars[unsigned(Type)];
    Samples = {Scalar,
               {"OpTypeVector", UINT_MAX, 0, &Scalar},
               {"OpTypeStruct", UINT_MAX, 0, &Scalar}};
  }
  return any_of(Samples, [&](const Sample &S) {
    return evaluate(Slot.Body, {{Slot.Params[0].Name, &S}}) != truth(false);
  });
}

static void checkSlot(Builder &B, Place At, const Pattern &P,
                      const SlotCheck &Slot) {
  const auto Input = find_if(P.Inputs, [&](const PatternInput &I) {
    return Slot.Subject && I.Position == Slot.Subject->Position;
  });
  if (Slot.Subject && Input == P.Inputs.end())
    return;
  const uint32_t Admits =
      P.Variables[Slot.Subject ? Input->Variable : P.ResultVariable].Admits;
  uint32_t Misfits = 0;
  for (unsigned Index = 0; Index < LaneNames.size(); ++Index)
    if ((Admits >> Index & 1) &&
        !mayFit(*Slot.Check.Condition.Callee, Lane(Index)))
      Misfits |= 1U << Index;
  if (Misfits)
    B.In.error(At,
               "the pattern admits " + spellLanes(Misfits) + " where " +
                   P.Inst->Name + " does not",
               Slot.Check.Text + " [" + Slot.Check.Id + "]");
}

void checkAdmittedTypes(Builder &B, ArrayRef<Place> Places) {
  for (auto [At, P] : zip(Places, B.Out->Lowering.Patterns))
    for (const Checks &C : P.Inst->Specs)
      for (const SlotCheck &Slot : C.Slots)
        // A user may narrow an instruction that opsmith lowers.
        if (!C.WholeModule && (C.IsOurs || !B.In.isOurs(At.Owner)))
          checkSlot(B, At, P, Slot);
}

} // namespace opsmith::tblgen
