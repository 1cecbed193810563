//===- Listing.cpp - LLVM 3.7's text, in a form that LLVM still reads -----===//
//
// DXC prints one entity on each line. Positions are found in the line's code,
// where strings and comments hold no punctuation, and types copied from its
// text.
//
//===----------------------------------------------------------------------===//

#include "Read.h"
#include "dxil-ir/Pointees.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace opsmith::dxil::detail {

std::string codeOf(StringRef Text) {
  std::string Code = Text.str();
  char Closer = 0;
  for (char &Letter : Code) {
    if (Closer && Letter == Closer) {
      Closer = 0;
    } else if (Closer || Letter == ';') {
      Closer = Closer ? Closer : '\n';
      if (Letter != '\n')
        Letter = Closer == '"' ? 'x' : ' ';
    } else if (Letter == '"') {
      Closer = '"';
    }
  }
  return Code;
}

namespace {

/// All pieces of code that it handles are slices of `Code`.
class Listing {
public:
  explicit Listing(StringRef Text) : Text(Text), Code(codeOf(Text)) {}
  std::string modernise();

private:
  struct Edit {
    size_t At;
    size_t Length;
    std::string With;
  };

  size_t offsetOf(StringRef Piece) const { return Piece.data() - Code.data(); }
  StringRef spelling(StringRef Piece) const {
    return Text.substr(offsetOf(Piece), Piece.size());
  }
  void replace(StringRef Piece, const Twine &With) {
    Edits.push_back({offsetOf(Piece), Piece.size(), With.str()});
  }
  void append(StringRef Piece, const Twine &With) {
    replace(Piece.drop_front(Piece.size()), With);
  }
  std::string undefOf(StringRef Pointee) const;
  void attach(StringRef After, StringRef Separator, const Twine &Undefs) {
    append(After, Separator + "!" + PointeesKind + " !{" + Undefs + "}");
  }

  std::vector<std::string> typeArguments(StringRef Call);
  void editFunction(StringRef Line);
  void keepUndefIndex(StringRef Line);
  void editInstruction(StringRef Line);
  void editNode(StringRef Line);
  void editLine(StringRef Line);

  StringRef Text;
  const std::string Code;
  std::vector<Edit> Edits;
  bool HasEntities = false;
  StringSet<> Structs;
  StringMap<StringRef> Globals;
};

} // namespace

static int nestingChange(char Letter) {
  return int(StringRef("([{<").contains(Letter)) -
         int(StringRef(")]}>").contains(Letter));
}

/// The pieces of \p Code between the \p Separator s that no bracket holds, up
/// to a bracket that closes one outside it.
static SmallVector<StringRef> piecesOf(StringRef Code, char Separator) {
  SmallVector<StringRef> Pieces;
  size_t Start = 0;
  size_t At = 0;
  for (int Depth = 0; At < Code.size(); ++At) {
    Depth += nestingChange(Code[At]);
    if (Depth < 0)
      break;
    if (Depth == 0 && Code[At] == Separator)
      Pieces.push_back(Code.slice(std::exchange(Start, At + 1), At).trim());
  }
  Pieces.push_back(Code.slice(Start, At).trim());
  return Pieces;
}

/// The `T` of the first `T*` or `T addrspace(N)*` among the words of \p Code.
static StringRef pointeeIn(StringRef Code) {
  StringRef Previous;
  for (const StringRef Word : piecesOf(Code, ' ')) {
    if (Word.ends_with("*"))
      return Word.starts_with("addrspace(") ? Previous
             : Word.starts_with("(")        ? StringRef()
                                            : Word.drop_back();
    Previous = Word;
  }
  return {};
}

/// An entry of a list of pointees.
std::string Listing::undefOf(StringRef Pointee) const {
  const bool IsSized =
      !Pointee.empty() && !Pointee.ends_with(")") && Pointee != "void" &&
      (!Pointee.starts_with("%") || Structs.contains(spelling(Pointee)));
  return IsSized ? (spelling(Pointee) + " undef").str() : "null";
}

/// The pointees of the arguments of \p Call, which starts at the function's
/// name. It gives the attributes that now need a type theirs.
std::vector<std::string> Listing::typeArguments(StringRef Call) {
  std::vector<std::string> Undefs;
  for (const StringRef Argument : piecesOf(Call.split('(').second, ',')) {
    const StringRef Pointee = pointeeIn(Argument);
    Undefs.push_back(undefOf(Pointee));
    for (const StringRef Word : piecesOf(Argument, ' '))
      if (!Pointee.empty() && (Word == "sret" || Word == "byval"))
        append(Word, "(" + spelling(Pointee) + ")");
  }
  return Undefs;
}

void Listing::editFunction(StringRef Line) {
  auto [Before, Call] = Line.split('@');
  if (!Line.contains('*'))
    return;
  const std::string Undefs =
      undefOf(pointeeIn(Before)) + ", " + llvm::join(typeArguments(Call), ", ");
  if (Line.starts_with("declare"))
    attach(Line.take_until(isSpace), " ", Undefs);
  else if (Line.ends_with("{"))
    attach(Line.drop_back(), " ", Undefs);
}

/// LLVM would fold a constant pointer with an undefined index; see
/// FoldedUndefs.h. So an instruction before \p Line computes it too.
void Listing::keepUndefIndex(StringRef Line) {
  StringRef Rest = Line.split(" getelementptr ").second;
  Rest.consume_front("inbounds ");
  if (!Rest.consume_front("(") || Line.contains("call ") ||
      Line.contains("= phi "))
    return;
  const SmallVector<StringRef> Operands = piecesOf(Rest, ',');
  if (none_of(Operands,
              [](StringRef Each) { return Each.ends_with(" undef"); }))
    return;
  const StringRef All = Rest.take_front(Operands.back().end() - Rest.begin());
  replace(Line.take_front(0), "%undefined.pointer." + Twine(offsetOf(Line)) +
                                  " = getelementptr " + spelling(All) + " ");
}

void Listing::editInstruction(StringRef Line) {
  keepUndefIndex(Line);
  if (Line.contains(" sret") || Line.contains(" byval"))
    typeArguments(Line.split('@').second);
  const size_t Cast = Line.find("= bitcast ");
  if (Cast == StringRef::npos)
    return;
  const StringRef Operands = piecesOf(Line.substr(Cast), ',').front();
  if (Operands.ends_with("*"))
    attach(Operands, ", ", undefOf(pointeeIn(Operands.rsplit(" to ").second)));
}

/// Keeps the types of resources' symbols, as the reader of bitcode does.
void Listing::editNode(StringRef Line) {
  for (const StringRef Operand : piecesOf(Line.split('{').second, ',')) {
    const StringRef Pointee = pointeeIn(Operand);
    if ((!Pointee.starts_with("%") && !Pointee.starts_with("[")) ||
        undefOf(Pointee) == "null")
      continue;
    if (Operand.ends_with("* undef")) {
      replace(Operand, undefOf(Pointee));
    } else if (Operand.contains("* bitcast (") && Operand.contains('@')) {
      auto Global = Globals.find(
          spelling(Operand.substr(Operand.find('@')).take_until(isSpace)));
      if (Global == Globals.end())
        continue;
      attach(Global->second, ", ", undefOf(Pointee));
      Globals.erase(Global);
    }
  }
}

void Listing::editLine(StringRef Line) {
  auto [Name, Definition] = Line.split(" = ");
  // Today's LLVM wants the target before all else.
  if (Name == "target triple" || Name == "target datalayout") {
    if (HasEntities) {
      replace(StringRef(Code).take_front(0), spelling(Line) + " ");
      replace(Line, "");
    }
    return;
  }
  HasEntities = HasEntities || !Line.empty();
  if (Line.contains("void @llvm.dbg.") || Line.starts_with("#dbg_") ||
      Name == "!llvm.dbg.cu") {
    replace(Line, "");
    return;
  }
  if (const size_t At = Line.find("!dbg !"); At != StringRef::npos) {
    const StringRef Before = Line.take_front(At).rtrim(", ");
    const size_t End = Line.find_first_not_of("0123456789", At + 6);
    replace(Line.slice(Before.size(), End), "");
  }
  if (Line.starts_with("!")) {
    if (Definition.starts_with("!DI") || Definition.starts_with("distinct !DI"))
      replace(Definition, "!{}");
    else if (Line.contains('*'))
      editNode(Line);
  } else if (Line.starts_with("@")) {
    Globals[spelling(Name)] = Line;
  } else if (Line.starts_with("define ") || Line.starts_with("declare ")) {
    editFunction(Line);
  } else if (Definition.starts_with("type ") && Definition != "type opaque") {
    Structs.insert(spelling(Name));
  } else if (Line.contains('*')) {
    editInstruction(Line);
  }
}

std::string Listing::modernise() {
  for (const StringRef Line : split(Code, '\n'))
    editLine(Line.trim());
  sort(Edits, [](const Edit &A, const Edit &B) {
    return std::pair(A.At, A.Length) < std::pair(B.At, B.Length);
  });
  std::string Modern;
  size_t Done = 0;
  for (const Edit &Next : Edits) {
    if (Next.At < Done)
      continue;
    Modern.append(Text.slice(Done, Next.At)).append(Next.With);
    Done = Next.At + Next.Length;
  }
  return Modern.append(Text.substr(Done));
}

std::optional<std::pair<unsigned, StringRef>>
faultThatLlvmMends(StringRef Text) {
  const std::string Code = codeOf(Text);
  unsigned Number = 0;
  for (const StringRef Line : split(Code, '\n')) {
    ++Number;
    const SmallVector<StringRef> Marker =
        piecesOf(Line.split("@llvm.lifetime.").second.split('(').second, ',');
    if (Marker.size() == 2 && !Marker.front().starts_with("i64"))
      return {{Number, NarrowLifetime}};
    if (!Line.contains("readnone"))
      continue;
    const bool IsGroup = Line.ltrim().starts_with("attributes ");
    const SmallVector<StringRef> Words =
        piecesOf(IsGroup ? Line.split('{').second : Line, ' ');
    if (is_contained(Words, "readnone") && is_contained(Words, "readonly"))
      return {{Number, "a function may be readnone or readonly, but not both"}};
  }
  return std::nullopt;
}

std::string modernText(StringRef Text) { return Listing(Text).modernise(); }

} // namespace opsmith::dxil::detail
