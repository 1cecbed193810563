//===- Disassemble.cpp - Words, to Khronos's text form --------------------===//
//
// The lines of a listing and their comments, laid out as spirv-dis does.
//
//===----------------------------------------------------------------------===//

#include "opsmith/spirv/Disassemble.h"

#include "spirv/text/Nesting.h"
#include "spirv/text/Printer.h"

#include <cstdio>
#include <unordered_map>
#include <utility>

namespace opsmith::spirv {

using namespace detail;

namespace {

class Disassembler {
public:
  Disassembler(const Index &M, const DisassembleOptions &Options)
      : M(M), Options(Options), Out(M, Options), Text(Out.Text) {
    Text.reserve(M.All.Size * 12);
  }
  Result<std::string, Diagnostic> run();

private:
  void header();
  Ref blocks(Ref First);
  void line(Ref Inst, size_t Nesting);
  void heading(Ref Inst);
  void comment(Ref Inst, size_t LineStart);
  void noteDecoration(Ref Inst, std::string_view Operands);

  const Index &M;
  const DisassembleOptions &Options;
  Printer Out;
  TextBuffer &Text;
  std::optional<Diagnostic> Fault;
  /// For the comment beside each id's definition.
  std::unordered_map<uint32_t, std::string> Decorations;
  /// That of the line before; 0 if it had no comment.
  size_t CommentColumn = 0;
  bool SawAnnotation = false;
  bool SawDebug = false;
  bool SawType = false;
};

} // namespace

void Disassembler::header() {
  Text += "; SPIR-V\n; Version: " + spellVersion(M.All[1]) +
          "\n; Generator: " + std::to_string(M.All[2] >> 16) + "; " +
          std::to_string(M.All[2] & 0xFFFF) +
          "\n; Bound: " + std::to_string(M.All[3]) +
          "\n; Schema: " + std::to_string(M.All[4]) + "\n";
}

void Disassembler::heading(Ref Inst) {
  const InstructionRow *Row = M.row(Inst);
  if (!Row || !Options.Comments)
    return;
  const bool IsFunction = Row->Role == Hook::Function;
  const bool IsDebug =
      (Row->Home >= Section::Sources && Row->Home <= Section::Processes) ||
      Row->Role == Hook::Line || Row->Role == Hook::NoLine;
  const bool IsNamed = Row->Flags & HasResult;
  const char *Title = nullptr;
  if (IsFunction)
    Title = "; Function ";
  else if (IsDebug && !std::exchange(SawDebug, true))
    Title = "; Debug Information";
  else if (Row->Home == Section::Annotations && !IsNamed &&
           !std::exchange(SawAnnotation, true))
    Title = "; Annotations";
  else if (Row->Flags & DeclaresType && IsNamed &&
           !std::exchange(SawType, true))
    Title = "; Types, variables and constants";
  if (!Title)
    return;
  Text += IsFunction && Options.NestedIndent ? "\n\n" : "\n";
  Text.blanks(Options.Indent ? OpcodeColumn : 0);
  Text += Title;
  if (IsFunction)
    Out.name(M.resultId(Inst));
  Text += '\n';
}

static size_t widthWithoutColor(std::string_view Line) {
  size_t Width = 0;
  bool InEscape = false;
  for (char C : Line) {
    InEscape |= C == '\x1b';
    Width += !InEscape;
    InEscape &= C != 'm';
  }
  return Width;
}

void Disassembler::comment(Ref Inst, size_t LineStart) {
  std::string Remarks;
  auto Add = [&](const std::string &Remark) {
    Remarks += (Remarks.empty() ? "; " : ", ") + Remark;
  };
  if (Options.Offsets) {
    char Offset[24];
    (void)std::snprintf(Offset, sizeof Offset, "0x%08zx",
                        size_t{M.Entries[Inst].offset()} * 4);
    Add(Options.Color
            ? std::string(hue::Offset).append(Offset).append(hue::Plain)
            : Offset);
  }
  if (Options.Comments && M.Entries[Inst].Role == Hook::Name)
    Add("id %" + std::to_string(M.words(Inst)[1]));
  if (auto Found = Decorations.find(M.resultId(Inst));
      Found != Decorations.end() && Found->first)
    Add(Found->second);
  if (Remarks.empty()) {
    CommentColumn = 0;
    return;
  }
  constexpr size_t LeastColumn = 50;
  constexpr size_t LastColumnKept = 256;
  const size_t Width = widthWithoutColor(Text.from(LineStart));
  const size_t Column =
      (std::max({Width + 2, CommentColumn, LeastColumn}) + 3) / 4 * 4;
  CommentColumn = std::min(Column, LastColumnKept);
  Text.blanks(Column - Width);
  Text += Remarks;
}

void Disassembler::noteDecoration(Ref Inst, std::string_view Operands) {
  std::string &Remark = Decorations[M.words(Inst)[1]];
  Remark += Remark.empty() ? "" : ", ";
  // The first operand is the target.
  Remark += Operands.substr(Operands.find(' ', 1) + 1);
}

void Disassembler::line(Ref Inst, size_t Nesting) {
  const size_t Start = Text.size();
  const bool IsKnown = M.Entries[Inst].Row >= 0;
  size_t OperandsStart = 0;
  if (IsKnown) {
    Out.opening(Inst, Nesting);
    OperandsStart = Text.size();
    if (std::optional<Diagnostic> Found = Out.operands(Inst))
      Fault = std::move(Found);
  }
  if (!IsKnown ||
      (Options.RawUnknowns &&
       (Fault ? Fault->Rule == "operand.enumerant" : Out.SawUnknownExtended))) {
    Fault.reset();
    Text.truncate(Start);
    Out.raw(Inst);
    if (Options.RawUnknowns) {
      Text += "  ; note: ID bound may be incorrect after reassembly\n";
      CommentColumn = 0;
      return;
    }
  }
  if ((Options.Comments || Options.Offsets) && !Fault) {
    // spirv-dis comments on one instruction, and not on those that are like it.
    if (Options.Comments && M.Entries[Inst].Role == Hook::Decorate &&
        M.row(Inst) == rowFor(M.tables(), Hook::Decorate))
      noteDecoration(Inst, Text.from(OperandsStart));
    comment(Inst, Start);
  }
  Text += '\n';
}

/// Prints the blocks from the label \p First on. Returns what follows them.
Ref Disassembler::blocks(Ref First) {
  std::vector<NestedBlock> Blocks = nestBlocks(M, First);
  if (!Options.ReorderBlocks)
    std::sort(Blocks.begin(), Blocks.end(),
              [](auto &A, auto &B) { return A.First < B.First; });
  Ref End = First;
  for (const NestedBlock &Block : Blocks)
    End = std::max(End, Block.End);
  for (Ref Inst = First; Inst < End; ++Inst)
    heading(Inst);
  // Twice the deepest nest that SPIR-V allows. Without a limit, the text of a
  // deeper one would grow with its square.
  constexpr uint32_t Deepest = 2048;
  for (const NestedBlock &Block : Blocks) {
    if (Options.NestedIndent)
      Text += '\n';
    for (Ref Inst = Block.First; Inst < Block.End && !Fault; ++Inst) {
      const size_t Depth =
          std::min(Block.Depth, Deepest) + (Inst != Block.First);
      line(Inst, Options.NestedIndent ? 2 * Depth : 0);
    }
  }
  return End;
}

Result<std::string, Diagnostic> Disassembler::run() {
  if (Options.Header)
    header();
  const bool ByBlocks = Options.NestedIndent || Options.ReorderBlocks;
  for (Ref Inst = 1; Inst < M.Entries.size() && !Fault;) {
    if (ByBlocks && M.Entries[Inst].Role == Hook::Label) {
      Inst = blocks(Inst);
      continue;
    }
    if (Options.Comments)
      heading(Inst);
    line(Inst++, 0);
  }
  if (Fault)
    return *Fault;
  return Text.take();
}

Result<std::string, Diagnostic> disassemble(const Module &M,
                                            const DisassembleOptions &Options) {
  return Disassembler(M.detail(), Options).run();
}

} // namespace opsmith::spirv
