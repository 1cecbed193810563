//===- Model.h - What the records mean, once checked ----------------------===//
//
// Emitters read this and never a Record. A Model exists only if the records
// had no fault, so an emitter has nothing to diagnose.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_TBLGEN_MODEL_MODEL_H
#define OPSMITH_TBLGEN_MODEL_MODEL_H

#include "model/Lowering.h"
#include "model/Program.h"
#include "model/Vuids.h"

#include <memory>

namespace llvm {
class RecordKeeper;
} // namespace llvm

namespace opsmith::tblgen {

/// The checked content of a set of records.
struct Model {
  std::deque<Kind> Kinds;
  std::deque<Case> Cases;
  std::deque<Function> Functions;
  SpirvModel Spirv;
  DxilModel Dxil;
  std::vector<SubjectChecks> Subjects;
  std::vector<UncitedVuid> UncitedVuids;
  LoweringModel Lowering;
  RuleProgram SpirvRules;
  RuleProgram DxilRules;
  RuleProgram Guards; ///< Those of the lowering's patterns.
};

/// Checks \p Records. Prints every fault, and returns null if there was one.
std::unique_ptr<Model> buildModel(const llvm::RecordKeeper &Records);

} // namespace opsmith::tblgen

#endif
