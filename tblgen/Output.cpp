//===- Output.cpp - Writing what was generated ----------------------------===//

#include "Output.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace opsmith::tblgen {

Error writeIfChanged(StringRef Path, StringRef Text) {
  if (sys::fs::is_regular_file(Path))
    if (auto Old = MemoryBuffer::getFile(Path);
        Old && (*Old)->getBuffer() == Text)
      return Error::success();
  StringRef Folder = sys::path::parent_path(Path);
  if (!Folder.empty())
    if (std::error_code Fault = sys::fs::create_directories(Folder))
      return createFileError(Folder, Fault);
  return writeToOutput(Path, [&](raw_ostream &OS) {
    OS << Text;
    return Error::success();
  });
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

std::string depfileText(const std::vector<std::string> &Outputs,
                        const std::set<std::string> &Inputs) {
  return join(map_range(Outputs, escapedForMake), " ") + ": \\\n  " +
         join(map_range(Inputs, escapedForMake), " \\\n  ") + '\n';
}

} // namespace opsmith::tblgen
