//===- Input.cpp - Reading .td files --------------------------------------===//

#include "Input.h"
#include "Shadowing.h"
#include "model/Reader.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Parser.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;

namespace opsmith::tblgen {

std::unique_ptr<MemoryBuffer> withPlainLines(const MemoryBuffer &File) {
  StringRef Text = File.getBuffer();
  Text.consume_front("\xEF\xBB\xBF");
  return MemoryBuffer::getMemBufferCopy(join(split(Text, "\r\n"), "\n"),
                                        File.getBufferIdentifier());
}

bool isUtf16(const MemoryBuffer &File) {
  const StringRef Start = File.getBuffer().take_front(2);
  return Start == "\xFF\xFE" || Start == "\xFE\xFF" ||
         (Start.size() == 2 && Start.count('\0') == 1);
}

/// \p File as TableGen is to read it.
static std::unique_ptr<MemoryBuffer> prepared(const MemoryBuffer &File,
                                              const Shadowing &Names) {
  return MemoryBuffer::getMemBufferCopy(Names.rewrite(*withPlainLines(File)),
                                        File.getBufferIdentifier());
}

namespace {

class PreparedFile : public vfs::File {
public:
  PreparedFile(std::unique_ptr<vfs::File> Real, const Shadowing &Names)
      : Real(std::move(Real)), Names(Names) {}
  ErrorOr<vfs::Status> status() override { return Real->status(); }
  std::error_code close() override { return Real->close(); }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &Name,
                                                   int64_t Size, bool NeedsNull,
                                                   bool IsVolatile) override {
    auto Buffer = Real->getBuffer(Name, Size, NeedsNull, IsVolatile);
    if (!Buffer)
      return Buffer;
    if (!isUtf16(**Buffer))
      return prepared(**Buffer, Names);
    PrintError(Name + ": " + Utf16Fault);
    ++ErrorsPrinted; // TableGen counts only those that have a place.
    return MemoryBuffer::getMemBufferCopy("", Name);
  }

private:
  std::unique_ptr<vfs::File> Real;
  const Shadowing &Names;
};

/// Sees every file that TableGen includes.
class IncludeWatcher : public vfs::ProxyFileSystem {
public:
  IncludeWatcher(std::set<std::string> &Included, Shadowing Names)
      : ProxyFileSystem(vfs::getRealFileSystem()), Included(Included),
        Names(std::move(Names)) {}

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    auto File = ProxyFileSystem::openFileForRead(Path);
    if (!File)
      return File;
    if (isCycling())
      return std::make_error_code(std::errc::too_many_symbolic_link_levels);
    Included.insert(Path.str());
    return std::make_unique<PreparedFile>(std::move(*File), Names);
  }

private:
  /// Whether the newest file is in a cycle, on which TableGen would crash. An
  /// include guard ends a cycle at its second visit, so this takes three.
  bool isCycling() {
    unsigned Buffer = SrcMgr.getNumBuffers();
    std::vector<StringRef> Chain;
    while (Buffer && !Reported) {
      Chain.push_back(SrcMgr.getMemoryBuffer(Buffer)->getBufferIdentifier());
      if (count(Chain, Chain.front()) == 3) {
        Chain.resize(Chain.size() / 2 + 1);
        PrintError("include cycle: " + join(reverse(Chain), " includes "));
        Reported = true;
      }
      SMLoc Parent = SrcMgr.getParentIncludeLoc(Buffer);
      Buffer = Parent.isValid() ? SrcMgr.FindBufferContainingLoc(Parent) : 0;
    }
    return Reported;
  }

  std::set<std::string> &Included;
  Shadowing Names;
  bool Reported = false;
};

} // namespace

/// The names that could stand where the parser met an unknown one.
static std::vector<std::string> namesFor(StringRef Message,
                                         const RecordKeeper &Records) {
  std::vector<std::string> Names;
  // `Name<...>` in a value is a class, too.
  if (Message.starts_with("Couldn't find class") ||
      Message.starts_with("Expected a class name"))
    append_range(Names, make_first_range(Records.getClasses()));
  if (Message.starts_with("Variable not defined")) {
    append_range(Names, make_first_range(Records.getDefs()));
    append_range(Names, make_first_range(Records.getGlobals()));
  }
  return Names;
}

/// Prints a fault of the parser's, with the name that was probably meant.
static void printWithHint(const SMDiagnostic &Fault, void *Records) {
  const StringRef Message = Fault.getMessage();
  const std::string Hint =
      suggest(Message.rsplit('\'').first.rsplit('\'').second,
              namesFor(Message, *static_cast<RecordKeeper *>(Records)));
  SrcMgr.setDiagHandler(nullptr);
  SrcMgr.PrintMessage(errs(), Fault);
  if (StringRef(Hint).ends_with("?"))
    PrintNote(Hint);
  SrcMgr.setDiagHandler(printWithHint, Records);
}

bool parseRecords(const MemoryBuffer &Root,
                  const std::vector<std::string> &IncludeDirs,
                  StringRef Installed, RecordKeeper &Records,
                  std::set<std::string> &Included) {
  const Shadowing Names(Root, IncludeDirs, Installed);
  SourceMgr Sources(makeIntrusiveRefCnt<IncludeWatcher>(Included, Names));
  Sources.setIncludeDirs(IncludeDirs);
  Sources.setDiagHandler(printWithHint, &Records);
  Sources.AddNewSourceBuffer(prepared(Root, Names), SMLoc());
  if (TableGenParseFile(Sources, Records))
    return false;
  Names.restoreNames(Records);
  Sources.setDiagHandler(nullptr);
  // The parser hands the buffers back, but TableGen's diagnostics look here.
  SrcMgr = std::move(Sources);
  // A failed `assert` is printed and counted, but does not fail the parse.
  return ErrorsPrinted == 0;
}

} // namespace opsmith::tblgen
