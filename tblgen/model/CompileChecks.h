//===- CompileChecks.h - A record's checks, as one routine ----------------===//

#ifndef OPSMITH_TBLGEN_MODEL_COMPILECHECKS_H
#define OPSMITH_TBLGEN_MODEL_COMPILECHECKS_H

#include "model/Compiler.h"

#include <functional>

namespace opsmith::tblgen {

/// Puts steps in a row. Each operand and derived value is worked out just
/// before the first step that reads it.
class ChecksCompiler {
public:
  /// With \p BlamesMask, a rule that reads no operand is about the mask.
  ChecksCompiler(ProgramCompiler &Whole, RoutineCompiler &Own, const Checks &C,
                 bool BlamesMask = false);

  /// The slots, the gates and the rules.
  void addRules();
  void addNeeds(bool AfterGates = false);
  void addFlags();
  /// The steps after it run only if \p Test holds.
  void addTest(const Expr &Test);
  /// A step that \p Make compiles from \p Roots.
  void add(llvm::ArrayRef<const Expr *> Roots, std::function<Node()> Make) {
    Steps.push_back(stepOf(Roots, std::move(Make)));
  }

  /// Unless \p HasEveryFact, a step is skipped if the query lacks its facts.
  Node finish(bool HasEveryFact = false);

  /// After `finish`: the optional facts that the steps ask for.
  uint64_t Facts = 0;

private:
  using NameSet = std::set<std::string>;
  struct Step {
    NameSet Uses;
    uint64_t Facts = 0;
    std::function<Node()> Make;
    std::vector<const Rule *> Rules{};
    bool IsStrict = false;
    bool IsTest = false;
  };

  void collectNames(const Expr &E, NameSet &Names) const;
  Step stepOf(llvm::ArrayRef<const Expr *> Roots,
              std::function<Node()> Make) const;
  size_t rowOf(const Rule &R);
  Node check(Action Does, const Rule &R, std::optional<Node> Operand = {});
  Node slot(const SlotCheck &Slot);
  void addRule(Action Does, const Rule &R);
  Node guarded(uint64_t Facts, llvm::ArrayRef<const Rule *> Rules, Node Body);
  Node withNames(size_t Index, const NameSet &Wanted, bool IsShared,
                 llvm::function_ref<Node()> Rest);
  NameSet firstShared(size_t Index) const;
  Node compile(const Step &Now);
  Node from(size_t Index);

  ProgramCompiler &Whole;
  RoutineCompiler &Own;
  const Checks &C;
  bool BlamesMask;
  std::vector<std::pair<std::string, const Expr *>> Named;
  std::vector<Step> Steps;
  llvm::StringMap<size_t> LastUse; ///< The last step that uses each name.
  uint64_t Provided = 0;
};

} // namespace opsmith::tblgen

#endif
