//===- EnumerantProse.cpp - What the records say of each enumerant --------===//

#include "emit/EnumerantProse.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

#include <map>

using namespace llvm;

namespace opsmith::tblgen {
namespace {

using CaseSet = SmallSetVector<const Case *, 4>;

/// Finds the rules, and the other things, that have to do with each enumerant.
class Mentions {
public:
  explicit Mentions(const Model &M);

  std::map<const Case *, SetVector<StringRef>> Rules;
  std::map<const Case *, std::vector<std::string>> Enables;

private:
  void collect(const Expr &E, CaseSet &Found);
  const CaseSet &keysOf(const Function &F);
  void collectKeys(const Expr &E, CaseSet &Found);

  std::map<const Function *, CaseSet> Keys;
};

} // namespace

/// Adds the keys of the tables that \p E reads, however deep in its functions.
void Mentions::collectKeys(const Expr &E, CaseSet &Found) {
  if (E.Is == Expr::Call)
    Found.insert_range(keysOf(*E.Callee));
  for (const Expr &Arg : E.Args)
    collectKeys(Arg, Found);
}

const CaseSet &Mentions::keysOf(const Function &F) {
  // A function that calls itself finds its own entry empty.
  const auto [Entry, IsNew] = Keys.try_emplace(&F);
  if (!IsNew)
    return Entry->second;
  CaseSet Found;
  for (const TableRow &Row : F.Rows)
    Found.insert_range(Row.Keys);
  collectKeys(F.Body, Found);
  return Entry->second = std::move(Found);
}

void Mentions::collect(const Expr &E, CaseSet &Found) {
  if (E.Is == Expr::CaseName)
    Found.insert(E.Enumerant);
  for (const Expr &Arg : E.Args)
    collect(Arg, Found);
}

Mentions::Mentions(const Model &M) {
  forEachRule(M, [&](const Rule &R, bool /*IsStrict*/) {
    CaseSet Found(R.AnyOf.begin(), R.AnyOf.end());
    collect(R.Condition, Found);
    collectKeys(R.Condition, Found);
    for (const Case *C : Found)
      Rules[C].insert(R.Id);
  });
  for (const SubjectChecks &Subject : M.Subjects) {
    CaseSet Found;
    for (const Derived &Step : Subject.Over)
      collect(Step.Value, Found);
    forEachRule(Subject.Body, [&](const Rule &R, bool /*IsStrict*/) {
      for (const Case *C : Found)
        Rules[C].insert(R.Id);
    });
  }
  for (const Instruction *Inst : M.Spirv.Instructions)
    for (const Case *Capability : Inst->Needs.Capabilities)
      Enables[Capability].push_back(fullName(*Inst));
  for (const Case &C : M.Cases)
    for (const Case *Capability : C.Needs.Capabilities)
      if (C.Of != Capability->Of)
        Enables[Capability].push_back(C.Of->Name + "." + C.Name);
}

static std::vector<std::string> linesOf(const Model &M, const Case &C) {
  // Its parameters and its availability read as an instruction's do.
  Instruction Like;
  Like.Operands = C.Params;
  Like.Needs = C.Needs;
  std::vector<std::string> Implied;
  if (C.Of->Name == "Capability")
    for (const Case *Other : std::exchange(Like.Needs.Capabilities, {}))
      Implied.push_back(Other->Name);
  std::vector<std::string> Lines = describe(M, Like);
  Lines[0] = "value " + utostr(C.Value);
  if (!C.Aliases.empty())
    Lines.push_back("is also called " + join(C.Aliases, ", "));
  if (!Implied.empty())
    Lines.push_back("implies " + join(Implied, ", "));
  return Lines;
}

std::vector<EnumerantProse> describeEnumerants(const Model &M) {
  Mentions Found(M);
  std::vector<EnumerantProse> All;
  for (const Case &C : M.Cases) {
    if (C.Of->IsDxil)
      continue;
    EnumerantProse &Prose = All.emplace_back(
        EnumerantProse{C.Of->Name + "." + C.Name, linesOf(M, C), {}});
    if (!Found.Enables[&C].empty())
      Prose.Lines.push_back("enables " + join(Found.Enables[&C], ", "));
    // Hundreds of rules name a stage or a storage class, and all of them
    // together explain nothing.
    constexpr size_t Most = 60;
    const ArrayRef<StringRef> Rules = Found.Rules[&C].getArrayRef();
    if (Rules.size() > Most)
      Prose.Lines.push_back("is read by " + utostr(Rules.size()) + " rules");
    else
      Prose.Rules.assign(Rules.begin(), Rules.end());
  }
  return All;
}

} // namespace opsmith::tblgen
