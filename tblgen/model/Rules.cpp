//===- Rules.cpp - Rules and derived values, of either world --------------===//

#include "model/Rules.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

std::string splitWords(StringRef Name, char Between) {
  std::string Text = convertToSnakeFromCamelCase(Name);
  std::replace(Text.begin(), Text.end(), '_', Between);
  return Text;
}

void claimRuleId(Builder &B, Place At, const std::string &Id) {
  B.RuleIds.claim(
      B.In, Id, At, "rule id '" + Id + "'",
      "each rule, need and slot of an operation has an id of its own; "
      "a slot's is its operand's name");
}

Rule readRule(Builder &B, ExprChecker &Checker, const Record *Owner,
              StringRef Field, const Record *Item, StringRef Prefix,
              Place &At) {
  std::string Id = B.In.text(Item, "id");
  At = Reader::at(Owner, Field, Item, Id);
  if (Id.empty() ||
      !all_of(Id, [](char C) { return isLower(C) || isDigit(C) || C == '-'; }))
    B.In.error(At, "'" + Id + "' is not a rule id",
               "use lower-case letters, digits and hyphens");
  Rule Checked;
  Checked.Id = Prefix.str() + Id;
  Checked.Source = Reader::sourceOf(At);
  claimRuleId(B, At, Checked.Id);
  Checked.Text = B.In.text(Item, "text");
  Checked.Strict = B.In.bit(Item, "strict");
  const bool IsRule = Item->isSubClassOf("Rule");
  if (IsRule)
    Checked.Vuid = B.In.text(Item, "vuid");
  Checked.Condition =
      Checker.check(At, B.In.dag(Item, IsRule ? "holds" : "when"), {Sort::Bool},
                    "the condition of '" + Id + "'");
  if (IsRule && Checker.readCapability())
    B.In.error(At, "the rule '" + Id + "' reads a capability",
               "whether an instruction is well formed cannot depend on "
               "capabilities; write a Needs in 'needs'");
  return Checked;
}

std::vector<Derived> readDerived(Builder &B, ExprChecker &Checker,
                                 const Record *R) {
  std::vector<Derived> Values;
  Place At = Reader::at(R, "derived");
  const DagInit *List = B.In.namedList(R, "derived");
  for (unsigned I = 0; List && I < List->getNumArgs(); ++I) {
    std::string Name = List->getArgNameStr(I).str();
    Expr Value =
        Checker.check(At, List->getArg(I), {Sort::Same}, "a derived value");
    Checker.declare(At, {Name, Value.Result, Value.Phrase, Quantifier::One,
                         true, Checker.readCapability()});
    Values.push_back({Name, std::move(Value)});
  }
  return Values;
}

} // namespace opsmith::tblgen
