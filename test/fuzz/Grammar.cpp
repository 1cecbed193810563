//===- Grammar.cpp - The importer of Khronos's grammars -------------------===//

#include "import/Grammar.h"
#include "Fuzz.h"

using namespace opsmith::tblgen;

void tryInput(std::string_view Bytes) {
  if (const auto Read = llvm::expectedToOptional(grammar::parse(Bytes))) {
    llvm::consumeError(grammar::toRecords(*Read, {}).takeError());
    llvm::consumeError(
        grammar::toRecords(*Read, {"Some.set", "Some"}).takeError());
  }
}
