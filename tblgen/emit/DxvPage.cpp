//===- DxvPage.cpp - reference/dxv.md -------------------------------------===//

#include "emit/Markdown.h"
#include "emit/Pages.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {
namespace {

/// What stands for one of dxv's rules.
struct Counterparts {
  SetVector<StringRef> Rules;
  bool AreAllStrict = true;
};

} // namespace

std::string dxvPage(const Model &M) {
  std::map<StringRef, Counterparts> ByName;
  forEachRule(M, [&](const Rule &R, bool IsStrict) {
    for (const auto Name : split(R.Alias, ' ')) {
      if (Name.empty())
        continue;
      ByName[Name].Rules.insert(R.Id);
      ByName[Name].AreAllStrict &= IsStrict;
    }
  });

  std::string Page = formatv(
      "# dxv's rules\n\nThe records cite {0} rules of DXC's validator. "
      "`opsmith explain` takes any of these names, and prints every rule that "
      "stands for it.\n\n| dxv's rule | Checked | Ours |\n|---|---|---|\n",
      ByName.size());
  for (const auto &[Name, Ours] : ByName)
    Page += formatv("| {0} | {1} | {2} |\n", markdown::escaped(Name),
                    Ours.AreAllStrict ? "With `--strict`" : "By default",
                    markdown::someOf(Ours.Rules.getArrayRef(), 4));
  return Page;
}

} // namespace opsmith::tblgen
