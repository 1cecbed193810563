//===- Model.cpp - From records to a checked model ------------------------===//

#include "model/Builder.h"

namespace opsmith::tblgen {

std::unique_ptr<Model> buildModel(const llvm::RecordKeeper &Records) {
  Builder B(Records);
  B.In.checkFields();
  readEnums(B);
  readEncodings(B);
  readAvailability(B);
  readFunctions(B);
  readSpecs(B);
  readDxil(B);
  readDxilTables(B);
  readDxilRules(B);
  readLowering(B);
  B.Out->UncitedVuids = readUncitedVuids(B.In);
  if (!B.In.failed())
    compileRules(B);
  return B.In.failed() ? nullptr : std::move(B.Out);
}

} // namespace opsmith::tblgen
