//===- Declare.cpp - The function that a DXIL operation is called through -===//

#include "Request.h"

#include <algorithm>

namespace opsmith::dxil {

using namespace detail;

std::string StructType::str() const {
  return spellName('%', Name) + " = type { " + join(Members, ", ") + " }";
}

std::string Declaration::str() const {
  return "declare " + Result + " " + spellName('@', Name) + "(" +
         join(Params, ", ") + ")" + (Attributes.empty() ? "" : " ") +
         join(Attributes, " ");
}

static Result<std::vector<Type>, Refusal>
readOverloads(const Tables &T, const Request &Asked,
              const std::vector<std::string> &Texts) {
  std::vector<Type> Types;
  // DXC says that an operation with no overloads has the overload void.
  if (Asked.variables().size() == 0 && Texts.size() == 1 && Texts[0] == "void")
    return Types;
  if (std::optional<Refusal> Refused = Asked.checkOverloadCount(Texts.size()))
    return *Refused;
  for (const std::string &Text : Texts) {
    std::optional<Type> Given = parseType(T, Text);
    if (!Given)
      return Asked.refuse("dxil.overload",
                          "'" + Text + "' is not a type; it takes " +
                              Asked.describe(Asked.variables()[Types.size()]));
    Types.push_back(*Given);
  }
  return Types;
}

static std::vector<std::string> spellAll(const Tables &T,
                                         const std::vector<Type> &Types) {
  std::vector<std::string> Texts;
  for (const Type &Each : Types)
    Texts.push_back(spell(T, Each));
  return Texts;
}

static Refusal unknownOperation(const Tables &T, std::string_view Name) {
  auto Fold = [](std::string_view Text) {
    std::string Folded;
    for (char C : Text)
      if (C != '_')
        Folded += static_cast<char>(C | 0x20);
    return Folded;
  };
  std::string Message =
      "no DXIL operation is named '" + std::string(Name) + "'";
  for (const OpRow &Op : T.Ops)
    if (Fold(T.Strings + Op.Name) == Fold(Name))
      Message += std::string("; did you mean '") + (T.Strings + Op.Name) + "'?";
  return {"dxil.operation", Message};
}

Result<Declaration, Refusal> declare(std::string_view Op,
                                     const std::vector<std::string> &Overloads,
                                     const Target &For, const Dialect &Code) {
  const Tables &T = Code.detail().Ops;
  const OpRow *Row =
      std::find_if(T.Ops.begin(), T.Ops.end(),
                   [&](const OpRow &R) { return Op == T.Strings + R.Name; });
  if (Row == T.Ops.end())
    return unknownOperation(T, Op);
  const Request Asked(Code.detail(), *Row, For);
  std::optional<Refusal> Refused = Asked.checkModel();
  if (!Refused && !For.Stage.empty())
    Refused = Asked.checkStage(For.Stage);
  if (Refused)
    return *Refused;
  Result<std::vector<Type>, Refusal> Types = readOverloads(T, Asked, Overloads);
  if (!Types)
    return Types.error();
  Result<Signature, Refusal> Resolved = Asked.resolve(*Types);
  if (!Resolved)
    return Resolved.error();

  Declaration Out;
  Out.Opcode = Row->Opcode;
  Out.Name = Resolved->Name;
  Out.Params = spellAll(T, Resolved->Types);
  Out.Result = std::exchange(Out.Params[0], "i32");
  Out.Attributes = Resolved->Attributes;
  for (const Struct &Named : Resolved->Structs)
    Out.Structs.push_back({Named.Name, spellAll(T, Named.Members)});
  return Out;
}

} // namespace opsmith::dxil
