//===- Assemble.cpp - Khronos's text form, to words -----------------------===//

#include "opsmith/spirv/Assemble.h"

#include "spirv/binary/Append.h"
#include "spirv/binary/Walker.h"
#include "spirv/text/Lexer.h"
#include "spirv/text/NameTable.h"
#include "spirv/text/Numbers.h"

#include <unordered_map>
#include <unordered_set>

namespace opsmith::spirv {

using namespace detail;

namespace {

/// Reads instructions, and is the walker's source for their operands.
class Assembler {
public:
  Assembler(std::string_view Text, const AssembleOptions &Options,
            const Dialect &Code);
  Result<Assembly, TextError> run();

  bool more() const { return !Tokens.atBoundary(); }
  bool id(const OperandRow & /*Operand*/, uint32_t &Value) {
    return takeId(Tokens.take(), Value);
  }
  bool word(const OperandRow &Operand, uint32_t Set, uint32_t &Value);
  bool string(const OperandRow &Operand);
  bool number(const OperandRow & /*Operand*/, IdFact Type);
  bool rest(bool /*AreIds*/);
  void enumerant(const KindRow & /*Kind*/, const EnumerantRow & /*Row*/) {}
  bool fail(const char * /*Rule*/, std::string Message, bool IsTaken) {
    // Raw words are how a text says what no encoding allows.
    if (SawRaw || (more() && Tokens.peek()[0] == '!')) {
      TakesRest = true;
      return false;
    }
    return refuse(IsTaken || !more() ? LastToken : Tokens.peek(),
                  std::move(Message));
  }

private:
  bool instruction();
  bool unknown(std::string_view Name);
  bool operands(const InstructionRow &Row, uint32_t Type);
  bool hasCrlfLines();

  bool takeId(std::string_view Token, uint32_t &Value);
  bool takeNumber(std::string_view Token, IdFact Type);
  bool takeName(std::string_view Token, std::string_view Name, uint32_t Scope,
                const char *What, uint32_t &Value);
  bool takeEnum(std::string_view Token, uint32_t Kind, uint32_t &Value);
  bool refuse(std::string_view Token, std::string Message);
  /// Marks the words added since the last call as coming from \p Token.
  void attribute(std::string_view Token);
  TextRange rangeOf(std::string_view Token) const {
    return {static_cast<size_t>(Token.data() - Text.data()), Token.size()};
  }

  std::string_view Text;
  const Tables &T;
  Lexer Tokens;
  Context Facts;
  Assembly Out;
  TextError Fault;
  const InstructionRow *Current = nullptr;
  std::string_view LastToken;
  bool MapsToText;
  /// Each name's id, plus 1.
  NameTable Ids{Text.size() / 4};
  std::unordered_map<std::string_view, const InstructionRow *> Rows;
  std::unordered_set<uint32_t> Preserved;
  /// The FPEncoding of each float type that has one.
  std::unordered_map<uint32_t, uint32_t> Encodings;
  std::optional<bool> CrlfLines;
  uint32_t NextId = 1;
  // Of the instruction being read.
  uint32_t ResultType = 0;
  bool SawRaw = false;
  bool TakesRest = false;
};

} // namespace

static constexpr IdFact WordType{IdFact::Unsigned, 32};

static constexpr std::string_view Unknown = "OpUnknown(";

static bool isDigit(char C) { return C >= '0' && C <= '9'; }

static std::string quoted(std::string_view Token) {
  constexpr size_t Room = 60;
  return "'" + std::string(Token.substr(0, Room)) +
         (Token.size() > Room ? "...'" : "'");
}

/// The version that a disassembler put in the opening comment, or \p Otherwise.
static uint32_t statedVersion(std::string_view Text, uint32_t Otherwise) {
  constexpr std::string_view Label = "; Version: 1.";
  const std::string_view Opening =
      Text.substr(0, Lexer(Text).peek().data() - Text.data());
  const size_t At = Opening.find(Label);
  if (At == std::string_view::npos || At + Label.size() == Opening.size() ||
      !isDigit(Opening[At + Label.size()]))
    return Otherwise;
  return 0x10000 | (Opening[At + Label.size()] - '0') << 8;
}

Assembler::Assembler(std::string_view Text, const AssembleOptions &Options,
                     const Dialect &Code)
    : Text(Text), T(Code.detail().Encodings), Tokens(Text),
      MapsToText(Options.MapsToText) {
  Out.Words = {Magic,
               Options.Env
                   ? Options.Env->detail().SpirvVersion
                   : statedVersion(Text, Target(Code).detail().SpirvVersion),
               0, 1, 0};
  Out.Words.reserve(Text.size() / 4);
  Out.Sources.resize(MapsToText ? HeaderWords : 0);
  for (Lexer Scan(Text); Options.PreserveNumericIds && !Scan.peek().empty();) {
    std::string_view Token = Scan.take();
    if (Token.size() < 2 || Token[0] != '%' || !isDigit(Token[1]))
      continue;
    if (auto Id = parseNumber(Token.substr(1), WordType);
        Id && *Id < UINT32_MAX) {
      Ids[Token] = static_cast<uint32_t>(*Id + 1);
      Preserved.insert(static_cast<uint32_t>(*Id));
    }
  }
}

bool Assembler::refuse(std::string_view Token, std::string Message) {
  Fault.Op = T.Strings + (Current ? Current->Name : 0);
  Fault.Message = std::move(Message);
  Fault.Where = rangeOf(Token);
  return false;
}

void Assembler::attribute(std::string_view Token) {
  LastToken = Token;
  if (MapsToText)
    Out.Sources.resize(Out.Words.size(), rangeOf(Token));
}

bool Assembler::takeId(std::string_view Token, uint32_t &Value) {
  if (Token[0] == '!' && takeNumber(Token, WordType)) {
    Value = Out.Words.back();
    return true;
  }
  if (Token.size() < 2 || Token[0] != '%')
    return refuse(Token,
                  "expected an id, such as %name, but found " + quoted(Token));
  uint32_t &Known = Ids[Token];
  if (!Known) {
    while (!Preserved.empty() && Preserved.count(NextId))
      ++NextId;
    Known = ++NextId;
    if (MapsToText) {
      Out.IdNames.resize(NextId);
      Out.IdNames.back() = Token.substr(1);
    }
  }
  Value = Known - 1;
  Out.Words[3] = std::max(Out.Words[3], Value + 1);
  Out.Words.push_back(Value);
  attribute(Token);
  return true;
}

bool Assembler::takeNumber(std::string_view Token, IdFact Type) {
  // !number is one word, whatever was expected.
  const bool IsRaw = Token[0] == '!';
  SawRaw |= IsRaw;
  uint32_t Encoding = IeeeEncoding;
  if (Type.Is == IdFact::EncodedFloat && Encodings.count(ResultType))
    Encoding = Encodings[ResultType];
  Result<uint64_t, std::string> Bits = parseNumber(
      Token.substr(IsRaw ? 1 : 0), IsRaw ? WordType : Type, Encoding);
  if (!Bits)
    return refuse(Token, quoted(Token) + " " + Bits.error());
  Out.Words.push_back(static_cast<uint32_t>(*Bits));
  if (!IsRaw && Type.words() > 1)
    Out.Words.push_back(static_cast<uint32_t>(*Bits >> 32));
  attribute(Token);
  return true;
}

bool Assembler::number(const OperandRow & /*Operand*/, IdFact Type) {
  const size_t End = Out.Words.size() + Type.words();
  while (Out.Words.size() < End) {
    if (!more())
      return fail("", "it ends within a literal", false);
    if (!takeNumber(Tokens.take(), Type))
      return false;
  }
  return true;
}

bool Assembler::takeName(std::string_view Token, std::string_view Name,
                         uint32_t Scope, const char *What, uint32_t &Value) {
  if (std::optional<uint32_t> Found = findSpelling(T, Scope, Name)) {
    Value |= *Found;
    return true;
  }
  std::string_view Near = nearestSpelling(T, Scope, Name);
  return refuse(
      Token,
      std::string("no ") + What +
          (Scope && Scope < T.Sets.size() ? T.Strings + T.Sets[Scope] : "") +
          " is named " + quoted(Name) +
          (Near.empty() ? "" : "; did you mean " + quoted(Near) + "?"));
}

bool Assembler::takeEnum(std::string_view Token, uint32_t Kind,
                         uint32_t &Value) {
  const bool IsMask = T.Kinds[Kind].Is == Category::BitEnum;
  for (size_t At = 0; At <= Token.size();) {
    std::string_view Name =
        IsMask ? Token.substr(At, Token.find('|', At) - At) : Token;
    if (!takeName(Name, Name, scopeOf(T, Kind), T.Strings + T.Kinds[Kind].Name,
                  Value))
      return false;
    At += Name.size() + 1;
  }
  return true;
}

bool Assembler::word(const OperandRow &Operand, uint32_t Set, uint32_t &Value) {
  const std::string_view Token = Tokens.take();
  const Category Is = T.Kinds[Operand.Kind].Is;
  if (Token[0] == '!' || Is == Category::Integer || Is == Category::Float ||
      (Is == Category::ExtInstNumber && isDigit(Token[0]))) {
    if (!takeNumber(Token, Is == Category::Float ? IdFact{IdFact::Float, 32}
                                                 : WordType))
      return false;
    Value = Out.Words.back();
    return true;
  }
  if (Is == Category::ExtInstNumber && !Set)
    return refuse(Token, "no records describe its set, so " + quoted(Token) +
                             " must be given by number");
  Value = 0;
  bool Found = false;
  if (Is == Category::ExtInstNumber)
    Found = takeName(Token, Token, Set, "instruction of ", Value);
  else if (Is == Category::OpcodeNumber)
    Found = takeName(Token, "Op" + std::string(Token), 0, "instruction", Value);
  else
    Found = takeEnum(Token, Operand.Kind, Value);
  Out.Words.push_back(Value);
  attribute(Token);
  return Found;
}

/// Whether the text's own lines end in CRLF. If they do, whatever saved it put
/// a carriage return before each newline in its strings too.
bool Assembler::hasCrlfLines() {
  size_t Gap = 0;
  for (Lexer Scan(Text); !CrlfLines;) {
    const TextRange Token = rangeOf(Scan.take());
    const size_t End = Text.substr(0, Token.Offset).find('\n', Gap);
    if (End != std::string_view::npos || !Token.Size)
      CrlfLines = End != std::string_view::npos && End && Text[End - 1] == '\r';
    Gap = Token.Offset + Token.Size;
  }
  return *CrlfLines;
}

bool Assembler::string(const OperandRow & /*Operand*/) {
  const std::string_view Token = Tokens.peek();
  if (Token[0] != '"')
    return fail("", "expected a quoted string, but found " + quoted(Token),
                false);
  Tokens.take();
  std::string Value;
  size_t At = 1;
  for (; At < Token.size() && Token[At] != '"'; ++At) {
    if (Token[At] == '\\' || (Token.substr(At, 2) == "\r\n" && hasCrlfLines()))
      ++At;
    Value += Token.substr(At, 1);
  }
  if (At + 1 != Token.size())
    return refuse(Token.substr(0, 1),
                  "this string has no closing quote at its end");
  if (Value.find('\0') != std::string::npos)
    return refuse(Token, "a string cannot hold a nul");
  appendString(Out.Words, Value);
  attribute(Token);
  return true;
}

bool Assembler::rest(bool /*AreIds*/) {
  for (uint32_t Ignored = 0; more();) {
    const char First = Tokens.peek()[0];
    if (First == '"' && !string({}))
      return false;
    if (First != '"' && !(First == '%' ? takeId(Tokens.take(), Ignored)
                                       : takeNumber(Tokens.take(), WordType)))
      return false;
  }
  return true;
}

/// Reads OpUnknown(opcode, word count), and then words.
bool Assembler::unknown(std::string_view Name) {
  const std::string_view Count = Tokens.take();
  const size_t Start = Out.Words.size();
  auto Opcode =
      parseNumber(Name.substr(Unknown.size(), Name.size() - Unknown.size() - 1),
                  {IdFact::Unsigned, 16});
  auto Size =
      parseNumber(Count.substr(0, Count.size() - 1), {IdFact::Unsigned, 16});
  if (!Opcode || !Size || Name.back() != ',' || Count.back() != ')')
    return refuse(Name, "expected OpUnknown(opcode, word count)");
  Out.Words.push_back(static_cast<uint32_t>(*Opcode));
  attribute(Name);
  if (!rest(false))
    return false;
  if (Out.Words.size() - Start != *Size)
    return refuse(Count, "it has " + std::to_string(Out.Words.size() - Start) +
                             " words");
  return finishInstruction(Out.Words, Start, T,
                           findInstruction(T, 0, Out.Words[Start]), Facts);
}

bool Assembler::operands(const InstructionRow &Row, uint32_t Type) {
  ResultType = Type;
  return Walker<Assembler>(T, Facts, *this, Row, Type).walk() ||
         (TakesRest && rest(false));
}

bool Assembler::instruction() {
  const std::string_view First = Tokens.peek();
  std::string_view ResultName;
  Current = nullptr;
  SawRaw = TakesRest = false;
  if (First[0] == '!' && !Tokens.atResult())
    return rest(false);
  if (Tokens.atResult()) {
    ResultName = Tokens.take();
    Tokens.take();
  }
  const std::string_view Name = Tokens.take();
  if (Name.empty())
    return refuse(First, "the text ends before this result's instruction");
  if (Name.rfind(Unknown, 0) == 0 && ResultName.empty())
    return unknown(Name);
  const InstructionRow *&Known = Rows[Name];
  if (uint32_t Opcode = 0;
      !Known && takeName(Name, Name, 0, "instruction", Opcode))
    Known = findInstruction(T, 0, Opcode);
  if (!Known)
    return false;
  const InstructionRow &Row = *Known;
  Current = Known;
  if (ResultName.empty() != !(Row.Flags & HasResult))
    return refuse(First, ResultName.empty()
                             ? "it has a result: write %name = before it"
                             : "it has no result to name");

  const size_t Start = Out.Words.size();
  Out.Words.push_back(Row.Opcode);
  attribute(First);
  LastToken = Name;
  uint32_t Type = 0;
  uint32_t Result = 0;
  if ((Row.Flags & HasType) && !more())
    return refuse(Name, "it ends before its result type");
  if (((Row.Flags & HasType) && !takeId(Tokens.take(), Type)) ||
      (!ResultName.empty() && !takeId(ResultName, Result)))
    return false;
  if (!operands(Row, Type))
    return false;
  if (Row.Role == Hook::FloatType && Out.Words.size() > Start + 3)
    Encodings[Result] = Out.Words[Start + 3];
  return finishInstruction(Out.Words, Start, T, &Row, Facts) ||
         refuse(First, TooLong);
}

Result<Assembly, TextError> Assembler::run() {
  while (!Tokens.peek().empty())
    if (!instruction())
      return Fault;
  return std::move(Out);
}

Result<Assembly, TextError> assemble(std::string_view Text,
                                     const AssembleOptions &Options,
                                     const Dialect &Code) {
  if (Text.substr(0, 2) == "\xFF\xFE" || Text.substr(0, 2) == "\xFE\xFF")
    return TextError{"", "this text is UTF-16; save it as UTF-8", {}};
  if (Text.size() > MaxModuleBytes)
    return TextError{"", "the text is larger than 1 GiB", {}};
  return Assembler(Text, Options, Code).run();
}

} // namespace opsmith::spirv
