//===- Specs.cpp - Slots, rules and needs, bound to operands --------------===//

#include "model/Operands.h"
#include "model/Rules.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {
namespace {

/// What all the checks of a model share.
struct Shared {
  explicit Shared(Builder &B) : B(B) {}

  Builder &B;

  DenseMap<const Record *, MaskChecks *> Masks;
};

/// Reads the checks of one record.
class ChecksReader {
public:
  ChecksReader(Shared &S, const Record *R, std::string Prefix)
      : S(S), B(S.B), R(R), Prefix(std::move(Prefix)), Checker(S.B, Ir::Spirv) {
  }

  void bindSelf() {
    Checker.declare(Reader::at(R),
                    {"self", {ExprType::Value}, "the instruction"});
  }
  SubjectChecks bindSubject() {
    SubjectChecks Read = readSubject(B, Checker, R);
    Prefix = Read.Subject + ".";
    return Read;
  }

  /// Declares what the rules of a mask and of its bits see.
  void bindContext(const MaskChecks &Mask) {
    bindSelf();
    Checker.declare(
        Reader::at(R),
        {"mask", {ExprType::Enum, Mask.Of}, "the " + Mask.Of->Name});
    for (const Parameter &P : Mask.Context)
      Checker.declare(Reader::at(R),
                      {P.Name, P.Takes, "the " + splitWords(P.Name, ' ')});
  }

  void bindResult(const Instruction &Inst);
  void bindOperands(StringRef Field, ArrayRef<Operand> Encoding,
                    StringRef Subject, const Expr &First,
                    const Instruction *Inst = nullptr);
  Checks finish();

private:
  void bindOperand(Place At, const Init *Written, Variable V, const Operand &O,
                   Binding Bound, const OperandReader &Reading);
  bool bindPairs(const DagInit &Use, Variable &V, const Operand &O,
                 const OperandReader &Reading);
  void addSlot(Place At, const Record *Slot, const Variable &V,
               std::optional<Binding> Subject);
  void applyMask(Place At, const DagInit &Use, const Operand &O,
                 const Binding &Bound);

  Shared &S;
  Builder &B;
  const Record *R;
  std::string Prefix;
  ExprChecker Checker;
  Checks Out;
  /// A mask's arguments may use derived values, which come after operands.
  std::vector<std::function<void()>> AfterDerived;
};

} // namespace

void ChecksReader::addSlot(Place At, const Record *Slot, const Variable &V,
                           std::optional<Binding> Subject) {
  const Function *Shape = B.Functions.lookup(Slot);
  if (!Shape)
    return;
  SlotCheck Check{{}, std::move(Subject)};
  Check.Check.Id = Prefix + splitWords(V.Name, '-');
  Check.Check.Source = Reader::sourceOf(At);
  Check.Check.Text = V.Phrase + " must be " + B.In.text(Slot, "text");
  claimOwnId(B, R, At, Check.Check.Id);

  Expr Type = variableNamed(V.Name, V.Is);
  Type.Phrase = V.Phrase;
  if (V.Is.Is != ExprType::Type) {
    Type = callOf(B, "TypeOf", {Type});
    Type.Phrase = "the type of " + V.Phrase;
  }
  Expr &Test = Check.Check.Condition;
  Test.Is = Expr::Call;
  Test.Callee = Shape;
  Test.Result = {ExprType::Bool};
  Test.Args = {Type};
  if (Shape->ReadsCapability)
    B.In.error(At, "the slot " + Shape->Name + " reads a capability",
               "move the condition to 'needs'");
  Out.Slots.push_back(std::move(Check));
}

void ChecksReader::bindResult(const Instruction &Inst) {
  Place At = Reader::at(R, "result");
  Variable V{"result",
             {Inst.DeclaresType ? ExprType::Type : ExprType::Value},
             "the result"};
  V.IsCertain = Inst.HasType;
  bindSelf();
  if (Inst.HasResult)
    Checker.declare(At, V);
  const Record *Slot = B.In.def(R, "result");
  if (!Slot || !Slot->isSubClassOf("Slot"))
    return;
  if (Inst.HasType)
    addSlot(At, Slot, V, std::nullopt);
  else
    B.In.error(At, Inst.Name + " has no result type",
               "leave the result's slot out");
}

void ChecksReader::applyMask(Place At, const DagInit &Use, const Operand &O,
                             const Binding &Bound) {
  const MaskChecks *Mask = S.Masks.lookup(asDef(Use.getOperator()));
  if (!Mask || Mask->Of != O.Of || O.Count == Quantifier::Repeated ||
      Use.getNumArgs() != Mask->Context.size()) {
    B.In.error(At,
               Use.getAsString() + " does not suit an operand of kind " +
                   O.Of->Name,
               "apply a MaskSpec of that kind to a single operand, with one "
               "argument for each in its context");
    return;
  }
  MaskUse Applied{Mask, Bound.Position, {}, Bound.At};
  for (auto [I, P] : enumerate(Mask->Context)) {
    Applied.Args.push_back(
        Checker.check(At, Use.getArg(I), P.Takes,
                      "argument " + Twine(I + 1) + " of " + Mask->Name,
                      Use.getArgNameStr(I)));
    if (Checker.readCapability())
      B.In.error(At, "an argument of " + Mask->Name + " reads a capability",
                 "move the condition to 'needs'");
  }
  Out.Masks.push_back(std::move(Applied));
}

/// Returns whether \p Use is a `Pairs`.
bool ChecksReader::bindPairs(const DagInit &Use, Variable &V, const Operand &O,
                             const OperandReader &Reading) {
  const Record *Head = asDef(Use.getOperator());
  if (!Head || originalName(Head) != "Pairs" || Use.getNumArgs() != 2 ||
      O.Of->Bases.size() != 2 || O.Count != Quantifier::Repeated)
    return false;
  for (const unsigned Index : {0, 1})
    V.Halves.push_back(
        {Use.getArgNameStr(Index).str(),
         Reading.half(*O.Of, Index,
                      variableNamed(V.Name + "_at", {ExprType::Int}))});
  return true;
}

void ChecksReader::bindOperand(Place At, const Init *Written, Variable V,
                               const Operand &O, Binding Bound,
                               const OperandReader &Reading) {
  const Record *Def = asDef(Written);
  const Record *Slot = Def && Def->isSubClassOf("Slot") ? Def : nullptr;
  const auto *Use = dyn_cast<DagInit>(Written);
  const bool IsId = O.Of->Category == "Id";
  // Value, Type or Id says what an id names, and checks nothing.
  const bool IsMarked = IsId && Def && Def->isSubClassOf("Sort") &&
                        readExprType(B, At, Written).isId();
  if (IsMarked)
    V.Is = readExprType(B, At, Written);
  if (Slot && B.In.bit(Slot, "isType"))
    V.Is = {ExprType::Type};
  V.IsCertain = Slot && V.Is.Is == ExprType::Value;

  const bool Suits = Slot ? IsId
                          : Use || IsMarked || isa<UnsetInit>(Written) ||
                                B.Kinds.lookup(Def) == O.Of;
  // An Inst's operands are its encoding, whose faults are reported already.
  if (!Suits && !R->isSubClassOf("Inst")) {
    B.In.error(At,
               "'" + Written->getAsString() +
                   "' does not suit an operand of kind " + O.Of->Name,
               "slots are for ids; bind any other operand as a plain $name");
    Slot = nullptr;
  } else if ((Slot || Use) && (V.Name.empty() || !V.Readable)) {
    B.In.error(At, "'" + Written->getAsString() + "' cannot be checked here",
               "its operand needs a $name, and must not follow a repeated one");
    return;
  }
  if (V.Name.empty())
    return;
  Bound.Is = V.Is;
  Bound.Value = Reading.value(O, V.Is, Bound.At);
  if (V.Readable)
    Out.Operands.push_back(Bound);
  if (Slot)
    addSlot(At, Slot, V, Bound);
  if (Use && !bindPairs(*Use, V, O, Reading))
    AfterDerived.emplace_back([=] { applyMask(At, *Use, O, Bound); });
  V.Is = Bound.Value.Result;
  Checker.declare(At, V);
}

void ChecksReader::bindOperands(StringRef Field, ArrayRef<Operand> Encoding,
                                StringRef Subject, const Expr &First,
                                const Instruction *Inst) {
  Place At = Reader::at(R, Field);
  const DagInit *Signature = B.In.dag(R, Field);
  if (!Signature)
    return;
  // A later grammar may add operands that can be left out.
  const size_t Count = Signature->getNumArgs();
  if (Count > Encoding.size() ||
      any_of(Encoding.drop_front(Count),
             [](const Operand &O) { return O.Count == Quantifier::One; })) {
    std::vector<std::string> Kinds;
    for (const Operand &O : Encoding)
      Kinds.push_back(O.Name.empty() ? O.Of->Name : O.Name);
    B.In.error(At,
               Subject + " has " + Twine(Encoding.size()) +
                   " operands, but the signature binds " + Twine(Count),
               "bind each in order: " + join(Kinds, ", "));
    // Keep the names, so that the rules are still checked.
    for (const StringInit *Name : Signature->getArgNames())
      if (Name)
        Checker.declare(At, {Name->getValue().str(), {}, ""});
    return;
  }
  const OperandReader Reading(B, variableNamed("self", {ExprType::Value}),
                              Inst);
  std::optional<Expr> Word = First;
  for (auto [I, O] : enumerate(Encoding.take_front(Count))) {
    std::string Name = Signature->getArgNameStr(I).str();
    Variable V{Name, sortOfKind(*O.Of),
               O.Name.empty() ? splitWords(Name, ' ') : O.Name, O.Count,
               Word.has_value()};
    if (O.Name.empty() && O.Of->IsEnum)
      V.Phrase = O.Of->Name;
    bindOperand(
        At, unwrapOperand(B.In, Signature->getArg(I)).Value, V, O,
        {Name, {}, unsigned(First.Value + I), O.Count, Word.value_or(First)},
        Reading);
    if (Word)
      Word = Reading.after(O, *Word);
  }
}

Checks ChecksReader::finish() {
  Out.Values = readDerived(B, Checker, R);
  for (const auto &Step : AfterDerived)
    Step();
  readRules(B, Checker, R, Prefix, Out);
  if (R->getValue("resultType") && !R->isValueUnset("resultType")) {
    Checker.allowDeclaring();
    Out.ResultType =
        Checker.check(Reader::at(R, "resultType"), B.In.dag(R, "resultType"),
                      {ExprType::Type}, "the result type");
  }
  return std::move(Out);
}

static void readMask(Shared &S, const Record *R) {
  Builder &B = S.B;
  const Kind *K = B.Kinds.lookup(B.In.def(R, "kind"));
  if (!K)
    return;
  MaskChecks &Mask = B.Out->Spirv.Masks.emplace_back();
  Mask.Name = B.In.name(R);
  Mask.Of = K;
  Mask.Context = readParameters(B, R, "context");
  ChecksReader Checks(S, R, K->Name + ".");
  Checks.bindContext(Mask);
  Mask.Body = Checks.finish();
  S.Masks[R] = &Mask;
}

static void readBit(Shared &S, const Record *R) {
  Builder &B = S.B;
  MaskChecks *Mask = S.Masks.lookup(B.In.def(R, "mask"));
  const DagInit *Signature = B.In.dag(R, "signature");
  if (!Mask || !Signature)
    return;
  const Case *Bit = B.Cases.lookup(asDef(Signature->getOperator()));
  if (!Bit || Bit->Of != Mask->Of || !has_single_bit(Bit->Value)) {
    B.In.error(Reader::at(R),
               "'" + Signature->getOperator()->getAsString() +
                   "' is not a bit of " + Mask->Of->Name,
               "head the signature with one of its cases");
    return;
  }
  const std::optional<Expr> At =
      OperandReader(B, variableNamed("self", {ExprType::Value}))
          .afterParameters(*Mask->Of, variableNamed("mask_at", {ExprType::Int}),
                           Bit->Params.empty() ? 0 : Bit->Value);
  if (!At)
    B.In.error(Reader::at(R), "rules cannot find the operands of " + Bit->Name,
               "those of an earlier bit vary in length");
  ChecksReader Checks(S, R, Mask->Of->Name + "." + Bit->Name + ".");
  Checks.bindContext(*Mask);
  Checks.bindOperands("signature", Bit->Params, Bit->Name,
                      variableNamed("bit_at", {ExprType::Int}));
  Mask->Bits.push_back({Bit, Checks.finish(), At.value_or(Expr())});
}

static void readInstChecks(Shared &S, const Record *R) {
  Builder &B = S.B;
  bool IsSpec = R->isSubClassOf("Spec");
  const DagInit *Signature = IsSpec ? B.In.dag(R, "signature") : nullptr;
  Instruction *Inst =
      B.Instructions.lookup(Signature ? asDef(Signature->getOperator()) : R);
  if (!Inst) {
    B.In.error(Reader::at(R), "these checks belong to no instruction",
               "write Spec<(OpName Slot:$a, ...)>");
    return;
  }
  ChecksReader Reading(
      S, R, (Inst->Set ? Inst->Set->Name + "." : "") + Inst->Name + ".");
  Reading.bindResult(*Inst);
  // An extended instruction's operands follow its set and its number.
  Reading.bindOperands(IsSpec ? "signature" : "operands", Inst->Operands,
                       Inst->Name, number(Inst->Set ? 2 : 0), Inst);
  Checks Read = Reading.finish();
  if (!Read.Slots.empty() || !Read.Gates.empty() || !Read.Rules.empty() ||
      !Read.Needs.empty() || !Read.Masks.empty() || Read.ResultType)
    Inst->Specs.push_back(std::move(Read));
}

static void readForEach(Shared &S, const Record *R) {
  Builder &B = S.B;
  ChecksReader Reading(S, R, "");
  SubjectChecks Read = Reading.bindSubject();
  if (const DagInit *Signature =
          R->getValue("signature") ? B.In.dag(R, "signature") : nullptr) {
    const Case *Which = B.Cases.lookup(asDef(Signature->getOperator()));
    if (Which && any_of(Read.Over, [](auto &D) { return D.Name == "self"; }))
      Reading.bindOperands("signature", Which->Params, Which->Name,
                           callOf(B, "ParametersAt",
                                  {variableNamed("self", {ExprType::Value})}));
    else
      B.In.error(Reader::at(R), "these checks belong to no decoration or mode",
                 "write DecorationSpec<(Decoration_Name $a, ...)>");
  }
  Read.Body = Reading.finish();
  B.Out->Subjects.push_back(std::move(Read));
}

void readSpecs(Builder &B) {
  Shared S(B);
  for (const Record *R : B.In.all("MaskSpec"))
    readMask(S, R);
  for (const Record *R : B.In.all("BitSpec"))
    readBit(S, R);
  for (const Record *R : B.In.all("InstChecks"))
    readInstChecks(S, R);
  for (const Record *R : B.In.all("ForEach"))
    readForEach(S, R);
  for (const Record *R : B.In.all("Covered"))
    for (const Record *Member : B.In.defs(R, "members"))
      if (Instruction *Inst = B.Instructions.lookup(Member))
        Inst->IsCovered = true;
}

} // namespace opsmith::tblgen
