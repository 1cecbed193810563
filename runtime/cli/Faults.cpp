//===- Faults.cpp - Showing a file's diagnostics --------------------------===//

#include "Faults.h"

#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace opsmith::cli {

Fault Fault::of(const spirv::TextError &Error) {
  return {{"text.syntax", Error.Op, Error.Message, "", ""}, Error.Where};
}

json::Value jsonText(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

FaultPrinter::FaultPrinter(StringRef Path, StringRef Contents)
    : Path(Path), Contents(Contents) {
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Contents, Path, false),
                             SMLoc());
}

SMRange FaultPrinter::rangeOf(spirv::TextRange Where) const {
  const char *Start = Contents.data() + Where.Offset;
  return {SMLoc::getFromPointer(Start),
          SMLoc::getFromPointer(Start + Where.Size)};
}

void FaultPrinter::print(const Fault &F) const {
  const spirv::Diagnostic &D = F.What;
  std::string Text = (D.Op.empty() ? "" : D.Op + ": ") + D.Message + " [" +
                     D.Rule + (D.Vuid.empty() ? "" : ", " + D.Vuid) + "]";
  if (F.Where) {
    SMRange Range = rangeOf(*F.Where);
    Sources.PrintMessage(errs(), Range.Start, SourceMgr::DK_Error, Text, Range);
  } else {
    WithColor::error(errs(), (Path + ": " + placeOf(F)).str()) << Text << '\n';
  }
  if (!D.Found.empty())
    WithColor::note(errs()) << D.Found << '\n';
}

std::string FaultPrinter::placeOf(const Fault &F) const {
  return F.Where ? "line " + std::to_string(Sources.FindLineNumber(
                                 rangeOf(*F.Where).Start))
                 : "word " + std::to_string(F.What.OperandWord);
}

json::Value FaultPrinter::toJson(const Fault &F) const {
  const spirv::Diagnostic &D = F.What;
  json::Object Object{
      {"rule", D.Rule}, {"op", D.Op}, {"message", jsonText(D.Message)}};
  if (!D.Found.empty())
    Object["found"] = jsonText(D.Found);
  if (!D.Vuid.empty())
    Object["vuid"] = D.Vuid;
  if (F.Where) {
    auto [Line, Column] = Sources.getLineAndColumn(rangeOf(*F.Where).Start);
    Object["line"] = Line;
    Object["column"] = Column;
  } else {
    Object["word"] = D.Word;
    Object["operand_word"] = D.OperandWord;
  }
  return Object;
}

} // namespace opsmith::cli
