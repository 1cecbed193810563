//===- WriteFiles.h - Writing files whole or not at all -------------------===//

#ifndef OPSMITH_SUPPORT_WRITEFILES_H
#define OPSMITH_SUPPORT_WRITEFILES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"

#include <filesystem>
#include <map>

namespace opsmith {

/// A path, and the bytes for it. "-" is standard output.
using OutputFile = std::pair<llvm::StringRef, llvm::StringRef>;

namespace detail {

/// The plain file that \p Path names or will name, past any symbolic links.
/// Empty if it is a pipe, a device or an open descriptor: those are written
/// through, since to replace one would be to remove it.
inline llvm::Expected<std::string> fileBehind(llvm::StringRef Path) {
  namespace fs = std::filesystem;
  if (Path == "-")
    return "";
  std::error_code Fault;
  fs::path At = fs::absolute(fs::u8path(Path.str()), Fault);
  const fs::file_status Found = fs::status(At, Fault);
  if (fs::is_directory(Found) || !At.has_filename())
    Fault = make_error_code(std::errc::is_a_directory);
  if (Fault && Fault != std::errc::no_such_file_or_directory)
    return llvm::createFileError(Path, Fault);
  if (fs::is_other(Found))
    return "";
  // `status` has refused a loop of links.
  for (;;) {
    const fs::path Folder = fs::weakly_canonical(At.parent_path(), Fault);
    if (Fault)
      return llvm::createFileError(Path, Fault);
    if (Folder == "/dev/fd" || Folder.u8string().rfind("/proc/", 0) == 0)
      return "";
    const fs::path Link = fs::read_symlink(At, Fault);
    if (Fault)
      return (Folder / At.filename()).u8string();
    At = Folder / Link;
  }
}

/// `fileBehind` each of \p Files, unless to write them would lose something.
inline llvm::Expected<std::vector<std::string>>
filesBehind(llvm::ArrayRef<OutputFile> Files,
            llvm::ArrayRef<llvm::StringRef> Inputs) {
  std::map<llvm::sys::fs::UniqueID, llvm::StringRef> Read;
  llvm::sys::fs::UniqueID Id;
  for (llvm::StringRef Input : Inputs)
    if (Input != "-" && !llvm::sys::fs::getUniqueID(Input, Id))
      Read.emplace(Id, Input);

  std::vector<std::string> Targets;
  std::map<std::string, llvm::StringRef> Written;
  for (llvm::StringRef Path : llvm::make_first_range(Files)) {
    llvm::Expected<std::string> Target = fileBehind(Path);
    if (!Target)
      return Target.takeError();
    Targets.push_back(*Target);
    if (Target->empty())
      continue;
    if (!llvm::sys::fs::getUniqueID(*Target, Id) && Read.count(Id))
      return llvm::createStringError("the output '" + Path +
                                     "' would overwrite the input '" +
                                     Read[Id] + "'");
    if (auto [Other, IsFirst] = Written.emplace(*Target, Path); !IsFirst)
      return llvm::createStringError("the outputs '" + Other->second +
                                     "' and '" + Path + "' are one file");
  }
  return Targets;
}

inline std::error_code writeBytes(llvm::StringRef Path, llvm::StringRef Bytes,
                                  llvm::sys::fs::CreationDisposition How) {
  std::error_code Fault;
  llvm::raw_fd_ostream OS(Path, Fault, How);
  if (Fault)
    return Fault;
  OS << Bytes;
  if (Path == "-")
    OS.flush();
  else
    OS.close();
  Fault = OS.error();
  OS.clear_error();
  return Fault;
}

/// A name for a new file beside \p Target. LLVM's own temporary files would
/// replace each % in the folder's name too.
inline std::string temporaryBeside(const std::string &Target) {
  const std::string Name =
      ".opsmith-" + llvm::utostr(llvm::sys::Process::getProcessId()) + "-" +
      llvm::utohexstr(llvm::sys::Process::GetRandomNumber()) + ".tmp";
  return std::filesystem::u8path(Target).replace_filename(Name).u8string();
}

/// Makes the file \p Path, with the mode of \p Target if that exists.
inline std::error_code writeTemporary(const std::string &Path,
                                      const std::string &Target,
                                      llvm::StringRef Bytes) {
  llvm::sys::RemoveFileOnSignal(Path);
  if (auto Fault = writeBytes(Path, Bytes, llvm::sys::fs::CD_CreateNew))
    return Fault;
  const auto Mode = llvm::sys::fs::getPermissions(Target);
  return Mode ? llvm::sys::fs::setPermissions(Path, *Mode) : std::error_code();
}

} // namespace detail

/// Fails if one of \p Files is a folder, is one of \p Inputs, or is the same
/// file as another.
inline llvm::Error checkOutputs(llvm::ArrayRef<OutputFile> Files,
                                llvm::ArrayRef<llvm::StringRef> Inputs) {
  return detail::filesBehind(Files, Inputs).takeError();
}

/// Writes \p Files, if `checkOutputs` allows it. No file takes its place until
/// the last is written. A file that is replaced keeps its mode, and any
/// symbolic link to it stays a link.
inline llvm::Error writeFiles(llvm::ArrayRef<OutputFile> Files,
                              llvm::ArrayRef<llvm::StringRef> Inputs = {}) {
  namespace fs = llvm::sys::fs;
  auto Targets = detail::filesBehind(Files, Inputs);
  if (!Targets)
    return Targets.takeError();

  std::vector<std::string> Temporaries(Files.size());
  const llvm::scope_exit Tidy([&] {
    for (const std::string &Path : Temporaries)
      if (!Path.empty() && !fs::remove(Path))
        llvm::sys::DontRemoveFileOnSignal(Path);
  });
  for (auto [File, Target, Temporary] : zip(Files, *Targets, Temporaries)) {
    if (Target.empty())
      continue;
    Temporary = detail::temporaryBeside(Target);
    if (auto Fault = detail::writeTemporary(Temporary, Target, File.second))
      return llvm::createFileError(File.first, Fault);
  }
  // What goes to a stream cannot be taken back, so it waits for the rest.
  for (auto [File, Target] : zip(Files, *Targets))
    if (Target.empty())
      if (auto Fault =
              detail::writeBytes(File.first, File.second, fs::CD_CreateAlways))
        return llvm::createFileError(File.first, Fault);
  for (auto [File, Target, Temporary] : zip(Files, *Targets, Temporaries))
    if (!Target.empty())
      if (std::error_code Fault = fs::rename(Temporary, Target))
        return llvm::createFileError(File.first, Fault);
  return llvm::Error::success();
}

} // namespace opsmith

#endif
