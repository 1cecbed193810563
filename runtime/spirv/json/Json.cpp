//===- Json.cpp - Reading JSON, for the libraries that link no LLVM -------===//

#include "opsmith/detail/Json.h"

#include <algorithm>
#include <charconv>

namespace opsmith::detail {
namespace {

class JsonReader {
public:
  JsonReader(std::string_view Source, std::string_view Only)
      : Source(Source), Only(Only) {}

  Result<Json, std::string> read();

private:
  bool value(Json &Into, unsigned Depth);
  bool items(Json &Into, char Closer, unsigned Depth);
  bool string(std::string &Into);
  bool escape(std::string &Into);
  bool codeUnit(uint32_t &Into);
  bool number(Json &Into);
  bool packed(Json &Array);

  char peek() {
    while (At < Source.size() && (Source[At] == ' ' || Source[At] == '\n' ||
                                  Source[At] == '\r' || Source[At] == '\t'))
      ++At;
    return At < Source.size() ? Source[At] : '\0';
  }
  bool take(std::string_view Word) {
    const bool IsThere = Source.substr(At, Word.size()) == Word;
    At += IsThere ? Word.size() : 0;
    return IsThere;
  }
  bool take(char Mark) { return peek() == Mark && ++At; }
  bool fail(const char *Why) {
    Fault = At < Source.size() ? Why : "the text ends too soon";
    return false;
  }

  std::string_view Source;
  std::string_view Only;
  size_t At = 0;
  bool Keeps = true;
  const char *Fault = "";
};

} // namespace

bool JsonReader::codeUnit(uint32_t &Into) {
  const char *First = Source.data() + At;
  const size_t Size = std::min<size_t>(4, Source.size() - At);
  if (std::from_chars(First, First + Size, Into, 16).ptr != First + 4)
    return fail("\\u takes four hexadecimal digits");
  At += 4;
  return true;
}

bool JsonReader::escape(std::string &Into) {
  if (!take("u")) {
    const size_t Which = At < Source.size()
                             ? std::string_view("\"\\/bfnrt").find(Source[At])
                             : std::string_view::npos;
    if (Which == std::string_view::npos)
      return fail("a string has an unknown escape");
    Into += "\"\\/\b\f\n\r\t"[Which];
    ++At;
    return true;
  }
  uint32_t Code = 0;
  if (!codeUnit(Code))
    return false;
  if (uint32_t Low = 0; Code >> 10 == 0x36 && take("\\u")) {
    if (!codeUnit(Low))
      return false;
    Code = 0x10000 + ((Code & 0x3FF) << 10) + (Low & 0x3FF);
  }
  const int More = (Code >= 0x80) + (Code >= 0x800) + (Code >= 0x10000);
  Into += static_cast<char>((More ? 0xFF80 >> More : 0) | Code >> 6 * More);
  for (int Left = More; Left > 0; --Left)
    Into += static_cast<char>(0x80 | (Code >> 6 * (Left - 1) & 0x3F));
  return true;
}

bool JsonReader::string(std::string &Into) {
  if (!take('"'))
    return fail("a string must stand here");
  while (At < Source.size() && Source[At] != '\n') {
    const auto *const End =
        std::find_if(Source.begin() + At, Source.end(),
                     [](char C) { return C == '"' || C == '\\' || C == '\n'; });
    const std::string_view Plain = Source.substr(At, End - Source.begin() - At);
    At += Plain.size();
    if (Keeps)
      Into += Plain;
    if (take("\""))
      return true;
    if (take("\\") && !escape(Into))
      return false;
  }
  return fail("a string has no end");
}

static bool continuesNumber(const char *Next, const char *Last) {
  return Next != Last && (*Next == '.' || *Next == 'e' || *Next == 'E');
}

bool JsonReader::number(Json &Into) {
  const char *First = Source.data() + At;
  const char *Last = Source.data() + Source.size();
  auto [End, Error] = std::from_chars(First, Last, Into.Integer);
  if (End == First)
    return fail("a value must stand here");
  if (Error != std::errc() || continuesNumber(End, Last)) {
    double Real = 0;
    End = std::from_chars(First, Last, Real).ptr;
    Into.Integer = Real >= 0x1p63
                       ? INT64_MAX
                       : static_cast<int64_t>(std::max(Real, -0x1p63));
  }
  Into.Is = Json::Number;
  Into.Text.assign(First, End);
  At += End - First;
  return true;
}

/// Takes a plain integer, if one is next, into the `Integers` of \p Array.
bool JsonReader::packed(Json &Array) {
  peek();
  const char *Last = Source.data() + Source.size();
  int64_t Value = 0;
  const auto [End, Error] = std::from_chars(Source.data() + At, Last, Value);
  if (Error != std::errc() || continuesNumber(End, Last))
    return false;
  At = End - Source.data();
  if (Keeps)
    Array.Integers.push_back(Value);
  return true;
}

bool JsonReader::items(Json &Into, char Closer, unsigned Depth) {
  constexpr unsigned Deepest = 512;
  if (Depth > Deepest)
    return fail("values are nested more than 512 deep");
  Into.Is = Closer == '}' ? Json::Object : Json::Array;
  if (take(Closer))
    return true;
  do {
    if (Closer == ']' && !Only.empty() && packed(Into))
      continue;
    Json Item;
    if (Depth == 0)
      Keeps = true;
    if (Closer == '}' &&
        !(string(Item.Key) && (take(':') || fail("a colon must stand here"))))
      return false;
    if (Depth == 0)
      Keeps = Only.empty() || Only == Item.Key;
    if (!value(Item, Depth + 1))
      return false;
    if (Keeps || Depth == 0)
      Into.Items.push_back(std::move(Item));
  } while (take(','));
  return take(Closer) || fail("a comma or a closing bracket must stand here");
}

bool JsonReader::value(Json &Into, unsigned Depth) {
  if (take('{'))
    return items(Into, '}', Depth);
  if (take('['))
    return items(Into, ']', Depth);
  if (peek() == '"') {
    Into.Is = Json::String;
    return string(Into.Text);
  }
  Into.Integer = take("true");
  if (Into.Integer || take("false")) {
    Into.Is = Json::Bool;
    return true;
  }
  return take("null") || number(Into);
}

Result<Json, std::string> JsonReader::read() {
  if (take("\xFF\xFE") || take("\xFE\xFF"))
    return std::string("the text is UTF-16; save it as UTF-8");
  take("\xEF\xBB\xBF");
  Json Whole;
  if (value(Whole, 0) && ((!peek() && At == Source.size()) ||
                          fail("there is more after the value")))
    return Whole;
  const auto Lines = std::count(Source.begin(), Source.begin() + At, '\n');
  return "not JSON, at line " + std::to_string(Lines + 1) + ": " + Fault;
}

const Json &Json::operator[](std::string_view Name) const {
  static const Json None;
  for (const Json &Item : Items)
    if (Is == Object && Item.Key == Name)
      return Item;
  return None;
}

Result<Json, std::string> Json::parse(std::string_view Source,
                                      std::string_view Only) {
  return JsonReader(Source, Only).read();
}

} // namespace opsmith::detail
