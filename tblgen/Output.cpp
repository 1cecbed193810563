//===- Output.cpp - Writing what was generated ----------------------------===//

#include "Output.h"
#include "support/WriteFiles.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace opsmith::tblgen {

Error writeChanged(ArrayRef<std::pair<std::string, std::string>> All) {
  std::vector<OutputFile> Changed;
  for (const auto &[Path, Text] : All) {
    if (sys::fs::is_regular_file(Path))
      if (auto Old = MemoryBuffer::getFile(Path);
          Old && (*Old)->getBuffer() == Text)
        continue;
    if (const StringRef Folder = sys::path::parent_path(Path); !Folder.empty())
      if (std::error_code Fault = sys::fs::create_directories(Folder))
        return createFileError(Folder, Fault);
    Changed.emplace_back(Path, Text);
  }
  return writeFiles(Changed);
}

static std::string escapedForMake(StringRef Path) {
  std::string Text;
  for (char C : Path) {
    if (C == ' ' || C == '#')
      Text += '\\';
    else if (C == '$')
      Text += '$';
    Text += C;
  }
  return Text;
}

std::string depfileText(StringRef Output, const std::set<std::string> &Inputs) {
  return escapedForMake(Output) + ": \\\n  " +
         join(map_range(Inputs, escapedForMake), " \\\n  ") + '\n';
}

} // namespace opsmith::tblgen
