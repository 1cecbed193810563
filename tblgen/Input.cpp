//===- Input.cpp - Reading .td files --------------------------------------===//

#include "Input.h"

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

namespace {

class PlainFile : public vfs::File {
public:
  explicit PlainFile(std::unique_ptr<vfs::File> Real) : Real(std::move(Real)) {}
  ErrorOr<vfs::Status> status() override { return Real->status(); }
  std::error_code close() override { return Real->close(); }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &Name,
                                                   int64_t Size, bool NeedsNull,
                                                   bool IsVolatile) override {
    auto Buffer = Real->getBuffer(Name, Size, NeedsNull, IsVolatile);
    if (!Buffer)
      return Buffer;
    return withPlainLines(**Buffer);
  }

private:
  std::unique_ptr<vfs::File> Real;
};

/// Sees every file that TableGen includes.
class IncludeWatcher : public vfs::ProxyFileSystem {
public:
  explicit IncludeWatcher(std::set<std::string> &Included)
      : ProxyFileSystem(vfs::getRealFileSystem()), Included(Included) {}

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    auto File = ProxyFileSystem::openFileForRead(Path);
    if (!File)
      return File;
    if (isCycling())
      return std::make_error_code(std::errc::too_many_symbolic_link_levels);
    Included.insert(Path.str());
    return std::make_unique<PlainFile>(std::move(*File));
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
  bool Reported = false;
};

} // namespace

bool parseRecords(const MemoryBuffer &Root,
                  const std::vector<std::string> &IncludeDirs,
                  RecordKeeper &Records, std::set<std::string> &Included) {
  SourceMgr Sources(makeIntrusiveRefCnt<IncludeWatcher>(Included));
  Sources.setIncludeDirs(IncludeDirs);
  Sources.AddNewSourceBuffer(withPlainLines(Root), SMLoc());
  if (TableGenParseFile(Sources, Records))
    return false;
  // The parser hands the buffers back, but TableGen's diagnostics look here.
  SrcMgr = std::move(Sources);
  // A failed `assert` is printed and counted, but does not fail the parse.
  return ErrorsPrinted == 0;
}

} // namespace opsmith::tblgen
