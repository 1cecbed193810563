//===- Render.cpp - A fault, as a person reads it -------------------------===//

#include "driver/Render.h"

#include "spirv/text/Printable.h"

namespace opsmith::driver {

using spirv::detail::printable;

namespace {

/// Lays messages out as clang does.
class Page {
public:
  Page(std::string_view Path, bool Color) : Path(Path), Color(Color) {}

  void error(const Place &At, std::string_view Message) {
    line(nameOf(At), "\x1b[1;31m", "error: ", Message);
    show(At);
  }
  void note(std::string_view Where, std::string_view Message) {
    if (!Message.empty())
      line(Where, "\x1b[1;36m", "note: ", Message);
  }
  void note(const Place &At, std::string_view Message) {
    note(nameOf(At), Message);
    show(At);
  }

  std::string Text;

private:
  std::string nameOf(const Place &At) const {
    return std::string(Path) + (At.Line ? ":" + std::to_string(At.Line) + ":" +
                                              std::to_string(At.Column)
                                        : ": word " + std::to_string(At.Word));
  }
  void paint(const char *Escape, const std::string &Words) {
    Text += Color ? Escape + Words + "\x1b[0m" : Words;
  }
  void line(std::string_view Where, const char *Escape, const char *Label,
            std::string_view Message) {
    if (!Where.empty())
      paint("\x1b[1m", printable(Where) + ": ");
    paint(Escape, Label);
    Text += printable(Message) + '\n';
  }
  void show(const Place &At);

  std::string_view Path;
  bool Color;
};

} // namespace

void Page::show(const Place &At) {
  if (At.Text.empty())
    return;
  Text += At.Text + '\n';
  if (!At.Marked.Size)
    return;
  std::string Caret;
  const size_t End =
      std::min(At.Text.size(), At.Marked.Offset + At.Marked.Size);
  for (size_t Byte = 0; Byte < End; ++Byte) {
    const char C = At.Text[Byte];
    // The later bytes of a UTF-8 character take no column.
    if ((C & 0xC0) == 0x80)
      continue;
    if (Byte < At.Marked.Offset)
      Caret += C == '\t' ? C : ' ';
    else
      Caret += Byte == At.Marked.Offset ? '^' : '~';
  }
  paint("\x1b[1;32m", Caret);
  Text += '\n';
}

std::string headlineOf(const spirv::Diagnostic &D) {
  return (D.Op.empty() ? "" : D.Op + ": ") + D.Message + " [" + D.Rule +
         (D.Vuid.empty() ? "" : ", " + D.Vuid) + "]";
}

std::string render(std::string_view Path, const Source &From, const Fault &F,
                   bool Color) {
  Page Out(Path, Color);
  Out.error(From.find(F), headlineOf(F.What));
  Out.note("", F.What.Found);
  for (size_t Word : F.What.Related) {
    Place Other = From.find(Word);
    Other.Marked = {};
    Out.note(Other, "see also");
  }
  if (const std::optional<SourcePlace> Origin = From.originOf(F)) {
    Out.note(Origin->File + ":" + std::to_string(Origin->Line) +
                 (Origin->Column ? ":" + std::to_string(Origin->Column) : ""),
             "compiled from here");
    if (!Origin->Text.empty())
      Out.Text += printable(Origin->Text) + '\n';
  }
  Out.note("", F.What.Remedy);
  return std::move(Out.Text);
}

std::string render(std::string_view Path, const Source &From,
                   const spirv::Report &Found, bool Color) {
  Page Out(Path, Color);
  for (const spirv::Diagnostic &D : Found.Diagnostics)
    Out.Text += render(Path, From, From.locate(D), Color);
  if (Found.Omitted)
    Out.note(Path,
             std::to_string(Found.Omitted) + " more faults are not shown");
  return std::move(Out.Text);
}

} // namespace opsmith::driver
