//===- Specs.cpp - Slots, rules and needs, bound to operands --------------===//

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
      : S(S), B(S.B), R(R), Prefix(std::move(Prefix)),
        Checker(S.B, World::Spirv) {
    Out.Source = Reader::sourceOf(Reader::at(R));
    Out.Strict = R->getValue("strict") && B.In.bit(R, "strict");
    Checker.declare(Reader::at(R), {"self", {Sort::Value}, "the instruction"});
  }

  /// Declares what the rules of a mask and of its bits see.
  void bindContext(const MaskChecks &Mask) {
    Checker.declare(Reader::at(R),
                    {"mask", {Sort::Enum, Mask.Of}, "the " + Mask.Of->Name});
    for (const Parameter &P : Mask.Context)
      Checker.declare(Reader::at(R),
                      {P.Name, P.Takes, "the " + splitWords(P.Name, ' ')});
  }

  void bindResult(const Instruction &Inst);
  void bindOperands(StringRef Field, ArrayRef<Operand> Encoding,
                    StringRef Subject, unsigned First);
  Checks finish();

private:
  void bindOperand(Place At, const Init *Written, Variable V, const Operand &O,
                   unsigned Position);
  void addSlot(Place At, const Record *Slot, const Variable &V,
               std::optional<Binding> Subject);
  void applyMask(Place At, const DagInit &Use, const Operand &O,
                 unsigned Position);
  Rule readNeed(const Record *Item);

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
  claimRuleId(B, At, Check.Check.Id);

  // Spell the check as a user would, so that it is checked as theirs are.
  RecordKeeper &Records = R->getRecords();
  auto Apply = [&](const Record *F, const Init *Arg, const StringInit *Name) {
    return DagInit::get(F->getDefInit(), {{Arg, Name}});
  };
  const Init *Unset = UnsetInit::get(Records);
  const StringInit *Name = StringInit::get(Records, V.Name);
  ExprChecker Alone(B);
  Alone.declare(At, {V.Name, V.Is, V.Phrase});
  Check.Check.Condition = Alone.check(
      At,
      V.Is.Is == Sort::Type
          ? Apply(Slot, Unset, Name)
          : Apply(Slot, Apply(Records.getDef("TypeOf"), Unset, Name), nullptr),
      {Sort::Bool}, "a slot");
  if (Shape->ReadsCapability)
    B.In.error(At, "the slot " + Shape->Name + " reads a capability",
               "move the condition to 'needs'");
  Out.Slots.push_back(std::move(Check));
}

void ChecksReader::bindResult(const Instruction &Inst) {
  Place At = Reader::at(R, "result");
  Variable V{
      "result", {Inst.DeclaresType ? Sort::Type : Sort::Value}, "the result"};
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
                             unsigned Position) {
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
  MaskUse Applied{Mask, Position, {}};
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

void ChecksReader::bindOperand(Place At, const Init *Written, Variable V,
                               const Operand &O, unsigned Position) {
  const Record *Def = asDef(Written);
  const Record *Slot = Def && Def->isSubClassOf("Slot") ? Def : nullptr;
  const auto *Use = dyn_cast<DagInit>(Written);
  if (Slot && B.In.bit(Slot, "isType"))
    V.Is = {Sort::Type};

  bool Suits =
      Slot ? O.Of->Category == "Id"
           : Use || isa<UnsetInit>(Written) || B.Kinds.lookup(Def) == O.Of;
  // An Inst's operands are its encoding, whose faults are reported already.
  if (!Suits && !R->isSubClassOf("Inst")) {
    B.In.error(At,
               "'" + Written->getAsString() +
                   "' does not suit an operand of kind " + O.Of->Name,
               "slots are for ids; bind any other operand as a plain $name");
    Slot = nullptr;
  } else if ((Slot || Use) && (V.Name.empty() || !V.Readable)) {
    B.In.error(At, "'" + Written->getAsString() + "' cannot be checked here",
               "its operand needs a $name, and must come before any operand "
               "of varying length");
    return;
  }
  if (V.Name.empty())
    return;
  Checker.declare(At, V);
  Binding Bound{V.Name, V.Is, Position, O.Count};
  if (V.Readable)
    Out.Operands.push_back(Bound);
  if (Slot)
    addSlot(At, Slot, V, Bound);
  if (Use)
    AfterDerived.emplace_back([=] { applyMask(At, *Use, O, Position); });
}

void ChecksReader::bindOperands(StringRef Field, ArrayRef<Operand> Encoding,
                                StringRef Subject, unsigned First) {
  Place At = Reader::at(R, Field);
  const DagInit *Signature = B.In.dag(R, Field);
  if (!Signature)
    return;
  if (Signature->getNumArgs() != Encoding.size()) {
    std::vector<std::string> Kinds;
    for (const Operand &O : Encoding)
      Kinds.push_back(O.Name.empty() ? O.Of->Name : O.Name);
    B.In.error(At,
               Subject + " has " + Twine(Encoding.size()) +
                   " operands, but the signature binds " +
                   Twine(Signature->getNumArgs()),
               "bind each in order: " + join(Kinds, ", "));
    // Keep the names, so that the rules are still checked.
    for (const StringInit *Name : Signature->getArgNames())
      if (Name)
        Checker.declare(At, {Name->getValue().str(), {}, ""});
    return;
  }
  bool Fixed = true;
  for (auto [I, O] : enumerate(Encoding)) {
    std::string Name = Signature->getArgNameStr(I).str();
    Sort Is = sortOfKind(*O.Of);
    Variable V{Name, Is, O.Name.empty() ? splitWords(Name, ' ') : O.Name,
               O.Count, Fixed && Is.Is != Sort::Error};
    if (O.Name.empty() && O.Of->IsEnum)
      V.Phrase = O.Of->Name;
    bindOperand(At, unwrapOperand(B.In, Signature->getArg(I)).Value, V, O,
                First + I);
    Fixed &= isOneWord(O);
  }
}

Rule ChecksReader::readNeed(const Record *Item) {
  Place At;
  Rule Need = readRule(B, Checker, R, "needs", Item, Prefix, At);
  Need.IsNeed = true;
  Need.AnyOf = readCapabilities(B, Item, "anyOf", At);
  Need.Extension = B.In.text(Item, "extension");
  Need.Version = readVersion(B.In, Item, "version");
  if (B.In.defs(Item, "anyOf").empty() && Need.Extension.empty() &&
      Need.Version == Availability::Never)
    B.In.error(At,
               "the need '" + B.In.text(Item, "id") +
                   "' names no capability, extension or version",
               "what nothing allows is a Rule");
  return Need;
}

Checks ChecksReader::finish() {
  Out.Values = readDerived(B, Checker, R);
  for (const auto &Step : AfterDerived)
    Step();
  Place At;
  for (const Record *Item : B.In.defs(R, "rules"))
    Out.Rules.push_back(readRule(B, Checker, R, "rules", Item, Prefix, At));
  for (const Record *Item : B.In.defs(R, "needs"))
    Out.Needs.push_back(readNeed(Item));
  if (R->getValue("resultType") && !R->isValueUnset("resultType")) {
    Checker.allowDeclaring();
    Out.ResultType =
        Checker.check(Reader::at(R, "resultType"), B.In.dag(R, "resultType"),
                      {Sort::Type}, "the result type");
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
  for (const Case *Before : Mask->Of->Cases)
    if (Before->Value < Bit->Value && !Bit->Params.empty() &&
        !all_of(
            Before->Params,
            [](const Operand &O) {
              return isOneWord(O) && O.Count == Quantifier::One;
            }))
      B.In.error(
          Reader::at(R), "rules cannot find the operands of " + Bit->Name,
          "those of " + Before->Name + " come first, and vary in length");
  ChecksReader Checks(S, R, Mask->Of->Name + "." + Bit->Name + ".");
  Checks.bindContext(*Mask);
  Checks.bindOperands("signature", Bit->Params, Bit->Name, 0);
  Mask->Bits.push_back({Bit, Checks.finish()});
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
                       Inst->Name, Inst->Set ? 2 : 0);
  Checks Read = Reading.finish();
  if (!Read.Slots.empty() || !Read.Rules.empty() || !Read.Needs.empty() ||
      !Read.Masks.empty() || Read.ResultType)
    Inst->Specs.push_back(std::move(Read));
}

void readSpecs(Builder &B) {
  Shared S(B);
  for (const Record *R : B.In.all("MaskSpec"))
    readMask(S, R);
  for (const Record *R : B.In.all("BitSpec"))
    readBit(S, R);
  for (const Record *R : B.In.all("InstChecks"))
    readInstChecks(S, R);
}

} // namespace opsmith::tblgen
