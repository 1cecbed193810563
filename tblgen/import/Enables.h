//===- Enables.h - What enables SPIR-V in Vulkan, as records --------------===//

#ifndef OPSMITH_TBLGEN_IMPORT_ENABLES_H
#define OPSMITH_TBLGEN_IMPORT_ENABLES_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <string>

namespace opsmith::tblgen {

/// Whether \p Text is JSON with the two tables that `enablesToRecords` takes.
bool holdsEnables(llvm::StringRef Text);

/// The `spirvcapabilities` and `spirvextensions` of vk.xml as the text of a .td
/// file. \p Text is a JSON object whose `capabilities` and `extensions` map
/// each name to its `enable` elements, as objects of their attributes.
llvm::Expected<std::string> enablesToRecords(llvm::StringRef Text);

} // namespace opsmith::tblgen

#endif
