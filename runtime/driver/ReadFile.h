//===- ReadFile.h - The bytes of a file -----------------------------------===//

#ifndef OPSMITH_RUNTIME_DRIVER_READFILE_H
#define OPSMITH_RUNTIME_DRIVER_READFILE_H

#include "opsmith/Result.h"

#include <string>
#include <system_error>

namespace opsmith::driver {

/// `-` is standard input. It stops a little past the size of the largest
/// module.
Result<std::string, std::error_code> readFile(const std::string &Path);

} // namespace opsmith::driver

#endif
