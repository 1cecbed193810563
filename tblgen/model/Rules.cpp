//===- Rules.cpp - A set of rules, for SPIR-V and for DXIL alike ----------===//

#include "model/Rules.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

static constexpr StringRef IdHint =
    "each rule, need and slot of an operation has an id of its own; a slot's "
    "is its operand's name";

bool claimOwnId(Builder &B, const Record *Owner, Place At,
                const std::string &Id) {
  return B.OwnIds.claim(B.In, {Owner, Id}, At, "rule id '" + Id + "'", IdHint);
}

static Rule readRule(Builder &B, ExprChecker &Checker, const Record *Owner,
                     StringRef Field, const Record *Item, StringRef Prefix,
                     Place &At) {
  std::string Id = B.In.text(Item, "id");
  At = B.In.ofItem(Owner, Field, Item, Id);
  if (Id.empty() ||
      !all_of(Id, [](char C) { return isLower(C) || isDigit(C) || C == '-'; }))
    B.In.error(At, "'" + Id + "' is not a rule id",
               "use lower-case letters, digits and hyphens");
  Rule Checked;
  Checked.Id = Prefix.str() + Id;
  Checked.Source = Reader::sourceOf(At);
  // A later release may give an id that a user has, and must not break theirs.
  if (claimOwnId(B, Owner, At, Checked.Id))
    B.RuleIds.claim(B.In, {B.In.isOurs(Owner), Checked.Id}, At,
                    "rule id '" + Checked.Id + "'", IdHint);
  Checked.Text = B.In.text(Item, "text");
  Checked.Strict = B.In.bit(Item, "strict");
  Checked.Vuid = B.In.text(Item, "vuid");
  const bool IsRule = Item->isSubClassOf("Rule");
  if (IsRule)
    Checked.Alias = B.In.text(Item, "alias");
  Checked.Condition =
      Checker.check(At, B.In.dag(Item, IsRule ? "holds" : "when"),
                    {ExprType::Bool}, "the condition of '" + Id + "'");
  if (IsRule && Checker.readCapability())
    B.In.error(At, "the rule '" + Id + "' reads a capability",
               "whether an instruction is well formed cannot depend on "
               "capabilities; write a Needs in 'needs'");
  return Checked;
}

static Rule readNeed(Builder &B, ExprChecker &Checker, const Record *Owner,
                     const Record *Item, StringRef Prefix) {
  Place At;
  Rule Need = readRule(B, Checker, Owner, "needs", Item, Prefix, At);
  Need.IsNeed = true;
  Need.AnyOf = readCapabilities(B, Item, "anyOf", At);
  Need.Extension = B.In.text(Item, "extension");
  Need.Version = readVersion(B.In, Item, "version");
  const std::string Name = "the need '" + B.In.text(Item, "id") + "' names ";
  if (B.In.defs(Item, "anyOf").empty() && Need.Extension.empty() &&
      Need.Version == Availability::Never)
    B.In.error(At, Name + "no capability, extension or version",
               "what nothing allows is a Rule");
  if (Need.AnyOf.size() > rule::MostChoices)
    B.In.error(At, Name + "more than 32 capabilities",
               "leave out those that imply another");
  return Need;
}

std::vector<Derived> readDerived(Builder &B, ExprChecker &Checker,
                                 const Record *R) {
  std::vector<Derived> Values;
  Place At = Reader::at(R, "derived");
  const DagInit *List = B.In.namedList(R, "derived");
  for (unsigned I = 0; List && I < List->getNumArgs(); ++I) {
    std::string Name = List->getArgNameStr(I).str();
    Expr Value =
        Checker.check(At, List->getArg(I), {ExprType::Same}, "a derived value");
    Checker.declare(At, Name, Value);
    Values.push_back({Name, std::move(Value)});
  }
  return Values;
}

void readRules(Builder &B, ExprChecker &Checker, const Record *R,
               StringRef Prefix, Checks &Into) {
  Into.Source = Reader::sourceOf(Reader::at(R));
  Into.IsOurs = B.In.isOurs(R);
  Into.Strict = R->getValue("strict") && B.In.bit(R, "strict");
  Into.WholeModule = R->getValue("wholeModule") && B.In.bit(R, "wholeModule");
  auto Listed = [&](StringRef Field) {
    return R->getValue(Field) ? B.In.defs(R, Field)
                              : std::vector<const Record *>();
  };
  Place At;
  for (const Record *Item : Listed("gates"))
    Into.Gates.push_back(readRule(B, Checker, R, "gates", Item, Prefix, At));
  for (const Record *Item : Listed("rules"))
    Into.Rules.push_back(readRule(B, Checker, R, "rules", Item, Prefix, At));
  for (const Record *Item : Listed("needs"))
    Into.Needs.push_back(readNeed(B, Checker, R, Item, Prefix));
  for (const Record *Item : Listed("flags")) {
    At = Reader::at(R, "flags");
    Into.Flags.push_back(
        {B.Cases.lookup(B.In.def(Item, "flag")),
         Checker.check(At, B.In.dag(Item, "when"), {ExprType::Bool},
                       "the condition of a flag"),
         Checker.check(At, B.In.dag(Item, "subject"), {ExprType::Value},
                       "the subject of a flag")});
  }
}

SubjectChecks readSubject(Builder &B, ExprChecker &Checker, const Record *R) {
  SubjectChecks Out;
  Out.Subject = B.In.text(R, "subject");
  Out.Of = Checker.ir();
  const Place At = Reader::at(R, "over");
  if (Out.Subject.empty() || !all_of(Out.Subject, [](char C) {
        return isAlnum(C) || StringRef("._-").contains(C);
      }))
    B.In.error(At, "'" + Out.Subject + "' cannot start a rule id",
               "use letters, digits, dots, hyphens and underscores");
  const DagInit *Over = B.In.namedList(R, "over");
  for (unsigned I = 0; Over && I < Over->getNumArgs(); ++I) {
    // A plain $name is a test, and binds nothing.
    const bool IsPlain = isa<UnsetInit>(Over->getArg(I));
    const std::string Name = IsPlain ? "" : Over->getArgNameStr(I).str();
    Expr Value = Checker.check(
        At, Over->getArg(I), {Name.empty() ? ExprType::Bool : ExprType::Same},
        "entry " + Twine(I + 1) + " of 'over', which has no name,",
        IsPlain ? Over->getArgNameStr(I) : "");
    if (Value.Result.Is == ExprType::List)
      Checker.declare(At, {Name, Value.Result.element(),
                           Name == "self" && !Value.Phrase.empty()
                               ? Value.Phrase
                               : "the " + splitWords(Name, ' ')});
    else if (!Name.empty())
      Checker.declare(At, Name, Value);
    Out.Over.push_back({Name, std::move(Value)});
  }
  return Out;
}

} // namespace opsmith::tblgen
