//===- Printer.h - One instruction, in Khronos's text form ----------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_PRINTER_H
#define OPSMITH_RUNTIME_SPIRV_PRINTER_H

#include "opsmith/spirv/Disassemble.h"
#include "spirv/binary/Decoder.h"
#include "spirv/text/FriendlyNames.h"

#include <charconv>

namespace opsmith::spirv::detail {

/// A string that is quick to append a few characters to.
class TextBuffer {
public:
  /// Makes room for \p Count more characters, which `advanceTo` then takes.
  char *room(size_t Count) {
    if (Count > Bytes.size() - Size)
      Bytes.resize(Size + Count + Stride);
    return &Bytes[Size];
  }
  void advanceTo(const char *End) { Size = End - Bytes.data(); }

  TextBuffer &operator+=(char C) {
    *room(1) = C;
    ++Size;
    return *this;
  }
  TextBuffer &operator+=(std::string_view More) {
    Size += More.copy(room(More.size()), More.size());
    return *this;
  }
  void blanks(size_t Count) { advanceTo(std::fill_n(room(Count), Count, ' ')); }
  void decimal(uint32_t Value) {
    char *Digits = room(10);
    advanceTo(std::to_chars(Digits, Digits + 10, Value).ptr);
  }

  size_t size() const { return Size; }
  std::string_view from(size_t Start) const {
    return {Bytes.data() + Start, Size - Start};
  }
  void truncate(size_t Count) { Size = Count; }
  void reserve(size_t Count) { Bytes.reserve(Count); }
  std::string take() {
    Bytes.resize(Size);
    return std::move(Bytes);
  }

private:
  static constexpr size_t Stride = 4096;
  std::string Bytes;
  size_t Size = 0;
};

/// The escapes that spirv-dis colours its text with.
namespace hue {
inline constexpr std::string_view Plain = "\x1b[0m";
inline constexpr std::string_view Offset = "\x1b[1;30m";
inline constexpr std::string_view Literal = "\x1b[31m";
inline constexpr std::string_view String = "\x1b[32m";
inline constexpr std::string_view Id = "\x1b[33m";
inline constexpr std::string_view Result = "\x1b[34m";
} // namespace hue

/// Where opcodes line up in an indented listing.
inline constexpr size_t OpcodeColumn = 15;

/// Appends instructions to `Text`, with no comment and no line ending.
class Printer : public OperandVisitor {
public:
  Printer(const Index &M, const DisassembleOptions &Options)
      : M(M), T(M.tables()), Options(Options),
        Names(Options.RawIds ? FriendlyNames() : FriendlyNames(M)) {}

  /// Prints all that comes before the operands, with \p Nesting more blanks
  /// before the opcode. \p Inst must be known.
  void opening(Ref Inst, size_t Nesting);
  /// Prints the rest, or as much of it as fits its encoding.
  std::optional<Diagnostic> operands(Ref Inst);
  /// Prints \p Inst as OpUnknown, and its words.
  void raw(Ref Inst);
  /// Prints the name of \p Id, with no %.
  void name(uint32_t Id) {
    if (const std::string_view Name = Names[Id]; !Name.empty())
      Text += Name;
    else
      Text.decimal(Id);
  }
  void paint(std::string_view Hue) {
    if (Options.Color)
      Text += Hue;
  }
  const FriendlyNames &names() const { return Names; }

  // What the decoder calls.
  void id(uint32_t Id, size_t /*At*/) {
    LastId = Id;
    if (Options.Color) {
      ((Text += ' ') += hue::Id) += '%';
      name(Id);
      Text += hue::Plain;
      return;
    }
    char *Next = Text.room(2);
    *Next++ = ' ';
    *Next++ = '%';
    Text.advanceTo(Next);
    name(Id);
  }
  void word(const KindRow *Kind, uint32_t Value);
  void string(Words Value);
  void number(IdFact Type, Words Value);

  TextBuffer Text;
  /// Whether the last instruction is of a set that gives it a meaning, which
  /// the tables lack.
  bool SawUnknownExtended = false;

private:
  void literal(std::string_view Spelled);
  void operation(Category Is, uint32_t Value);

  const Index &M;
  const Tables &T;
  DisassembleOptions Options;
  FriendlyNames Names;
  Ref Current = 0;
  uint32_t LastId = 0;
};

} // namespace opsmith::spirv::detail

#endif
