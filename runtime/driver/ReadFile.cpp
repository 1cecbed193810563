//===- ReadFile.cpp - The bytes of a file ---------------------------------===//

#include "driver/ReadFile.h"

#include "opsmith/spirv/detail/Words.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace opsmith::driver {

Result<std::string, std::error_code> readFile(const std::string &Path) {
  std::FILE *File = Path == "-" ? stdin : std::fopen(Path.c_str(), "rb");
  if (!File)
    return std::error_code(errno, std::generic_category());
  constexpr size_t Most = spirv::detail::MaxModuleBytes + sizeof(uint32_t);
  std::error_code Unsized;
  const uintmax_t Stated = std::filesystem::file_size(Path, Unsized);
  // With a byte to spare, the first read finds the end.
  size_t Room = Unsized ? 1 << 16 : std::min<uintmax_t>(Stated + 1, Most);
  std::string Bytes;
  size_t Size = 0;
  for (; Size == Bytes.size() && Size < Most; Room = std::min(Room * 2, Most)) {
    Bytes.resize(Room);
    Size += std::fread(&Bytes[Size], 1, Room - Size, File);
  }
  const std::error_code Fault(std::ferror(File) ? errno : 0,
                              std::generic_category());
  if (File != stdin)
    (void)std::fclose(File);
  if (Fault)
    return Fault;
  Bytes.resize(Size);
  return Bytes;
}

} // namespace opsmith::driver
