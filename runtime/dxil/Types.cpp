//===- Types.cpp - DXIL types, once the overloads are known ---------------===//

#include "Types.h"

#include <algorithm>
#include <charconv>

namespace opsmith::dxil::detail {
namespace {

/// Reads a type from left to right, ignoring spaces between its parts.
class TypeParser {
public:
  TypeParser(const Tables &T, std::string_view Text) : T(T), Rest(Text) {}

  std::optional<Type> parse() {
    Type Read;
    bool Fits = false;
    if (take("%"))
      Fits = name(Read);
    else if (take("<"))
      Fits = number(Read.Size) && Read.Size && take("x") && scalar(Read) &&
             take(">");
    else
      Fits = (!take("v") || (number(Read.Size) && Read.Size)) && scalar(Read);
    uint32_t Space = 0;
    if (take("addrspace(")) {
      Fits &= number(Space) && take(")") && take("*");
      Read.AddressSpace = Space;
    } else if (take("*")) {
      Read.AddressSpace = 0;
    }
    skipSpaces();
    return Fits && Rest.empty() ? std::optional(Read) : std::nullopt;
  }

private:
  void skipSpaces() {
    Rest.remove_prefix(std::min(Rest.find_first_not_of(' '), Rest.size()));
  }

  bool take(std::string_view Word) {
    skipSpaces();
    bool Found = Rest.substr(0, Word.size()) == Word;
    Rest.remove_prefix(Found ? Word.size() : 0);
    return Found;
  }

  bool number(uint32_t &Value) {
    skipSpaces();
    const char *Start = Rest.data();
    auto [Stop, Fault] = std::from_chars(Start, Start + Rest.size(), Value);
    Rest.remove_prefix(Stop - Start);
    return Fault == std::errc();
  }

  bool scalar(Type &Read) {
    skipSpaces();
    std::string_view Word = Rest.substr(0, Rest.find_first_of(" >*"));
    Rest.remove_prefix(Word.size());
    for (const TypeRow &Row : T.Types)
      if (Row.Is == Shape::Scalar &&
          (Word == T.Strings + Row.Name || Word == T.Strings + Row.Suffix))
        Read.Scalar = &Row;
    return Read.Scalar != nullptr;
  }

  bool name(Type &Read) {
    const bool IsQuoted = take("\"");
    Read.Name = Rest.substr(0, Rest.find_first_of(IsQuoted ? "\"" : " *"));
    Rest.remove_prefix(Read.Name.size());
    return !Read.Name.empty() && (!IsQuoted || take("\""));
  }

  const Tables &T;
  std::string_view Rest;
};

} // namespace

std::optional<Type> parseType(const Tables &T, std::string_view Text) {
  return TypeParser(T, Text).parse();
}

std::string join(const std::vector<std::string> &Parts,
                 std::string_view Between) {
  std::string Text;
  for (const std::string &Part : Parts)
    Text.append(&Part == Parts.data() ? "" : Between).append(Part);
  return Text;
}

std::string spellName(char Sigil, std::string_view Name) {
  constexpr std::string_view Plain =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-._";
  if (Name.find_first_not_of(Plain) == std::string_view::npos &&
      Name.find_first_of(Plain.substr(0, 10)) != 0)
    return Sigil + std::string(Name);
  std::string Text = {Sigil, '"'};
  for (char C : Name) {
    const auto Byte = static_cast<unsigned char>(C);
    constexpr std::string_view Hex = "0123456789ABCDEF";
    if (Byte < ' ' || Byte > '~' || C == '"' || C == '\\')
      Text += {'\\', Hex[Byte >> 4], Hex[Byte & 15]};
    else
      Text += C;
  }
  return Text + '"';
}

std::string spell(const Tables &T, const Type &Of) {
  std::string Text = "void";
  if (Of.Scalar)
    Text = T.Strings + Of.Scalar->Name;
  else if (!Of.Name.empty())
    Text = spellName('%', Of.Name);
  if (Of.Size)
    Text = "<" + std::to_string(Of.Size) + " x " + Text + ">";
  if (Of.AddressSpace.value_or(0))
    Text += " addrspace(" + std::to_string(Of.AddressSpace.value_or(0)) + ")";
  return Of.AddressSpace ? Text + "*" : Text;
}

std::string suffixOf(const Tables &T, const Type &Of) {
  if (Of.Scalar)
    return (Of.Size ? "v" + std::to_string(Of.Size) : "") +
           (T.Strings + Of.Scalar->Suffix);
  for (const ObjectSuffixRow &Row : T.ObjectSuffixes) {
    std::string_view Prefix = T.Strings + Row.Prefix;
    if (!Of.AddressSpace && Of.Name.rfind(Prefix, 0) == 0)
      return T.Strings + Row.Suffix + Of.Name.substr(Prefix.size());
  }
  return Of.Name;
}

std::optional<Type> TypeResolver::resolveStruct(const TypeRow &Row,
                                                const Type &Argument) {
  const uint32_t Bit = Argument.Scalar ? 1U << Argument.Scalar->Number : 0;
  Span<FormRow> Forms = T.Forms[Row.Forms];
  const FormRow *Form =
      std::find_if(Forms.begin(), Forms.end(), [&](const FormRow &F) {
        return F.ForVectors == (Argument.Size != 0) &&
               (Native16 || !F.ForNative16) &&
               (!F.Scalars || (F.Scalars & Bit));
      });
  if (Form == Forms.end())
    return std::nullopt;

  Struct Made{std::string("dx.types.") + (T.Strings + Form->Name), {}};
  if (size_t Hole = Made.Name.find("{}"); Hole != std::string::npos)
    Made.Name.replace(Hole, 2, suffixOf(T, Argument));
  for (uint16_t Member : T.Members[Form->Members]) {
    std::optional<Type> Resolved = resolve(Member, {Argument});
    if (!Resolved)
      return std::nullopt;
    Made.Members.push_back(*Resolved);
  }
  if (std::none_of(Structs.begin(), Structs.end(),
                   [&](const Struct &Old) { return Old.Name == Made.Name; }))
    Structs.push_back(Made);
  return Type{nullptr, 0, Made.Name, std::nullopt};
}

std::optional<Type> TypeResolver::resolve(uint16_t Row,
                                          const std::vector<Type> &Overloads) {
  const TypeRow &Own = T.Types[Row];
  if (Own.Is == Shape::Void)
    return Type();
  if (Own.Is == Shape::Scalar)
    return Type{&Own, 0, "", std::nullopt};
  if (Own.Is == Shape::Variable)
    return Overloads[Own.Number];

  std::optional<Type> Inner = resolve(Own.Inner, Overloads);
  if (!Inner || Own.Is == Shape::Struct)
    return Inner ? resolveStruct(Own, *Inner) : Inner;
  if (Own.Is == Shape::Pointer)
    Inner->AddressSpace = Own.Number;
  else if (Own.Is == Shape::SameShape)
    Inner->Scalar = &T.Types[Own.Scalar];
  else
    Inner->Size = Own.Is == Shape::Vector ? Own.Number : 0;
  return Inner;
}

} // namespace opsmith::dxil::detail
