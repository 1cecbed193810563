//===- SchemaFiles.cpp - The headers that the records do not change -------===//

#include "emit/Emitters.h"

namespace opsmith::tblgen {

llvm::ArrayRef<SchemaFile> schemaFiles() {
  static constexpr SchemaFile Files[] = {
#include "SchemaFiles.inc"
  };
  return Files;
}

} // namespace opsmith::tblgen
