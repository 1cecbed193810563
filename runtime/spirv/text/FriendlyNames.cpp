//===- FriendlyNames.cpp - Names for ids, in a disassembly ----------------===//

#include "spirv/text/FriendlyNames.h"

#include "spirv/binary/Decoder.h"
#include "spirv/text/Numbers.h"

#include <charconv>
#include <unordered_map>

namespace opsmith::spirv::detail {

/// Gives the names, in the order of the module. As a visitor, it spells each
/// operand of one instruction for a pattern to pick from.
class Namer : public OperandVisitor {
public:
  Namer(const Index &M, FriendlyNames &Out) : M(M), Out(Out) {}
  void visit(Ref Inst);

  void id(uint32_t Id, size_t /*At*/) { Parts.push_back(nameOf(Id)); }
  void word(const KindRow *Kind, uint32_t Value) {
    Parts.push_back(Kind ? spellEnum(M.tables(), *Kind, Value)
                         : std::to_string(Value));
  }
  void string(Words Text) {
    Parts.push_back(Text.string(0));
    if (Parts.back().empty())
      Parts.back() = "_";
  }
  void number(IdFact Type, Words Value) {
    Parts.push_back(spellNumber(Type, Value, encodingOf(M, Current)));
    std::replace(Parts.back().begin(), Parts.back().end(), '-', 'n');
  }

private:
  std::string nameOf(uint32_t Id) const {
    const std::string_view Name = Out[Id];
    return Name.empty() ? std::to_string(Id) : std::string(Name);
  }
  bool hasName(uint32_t Id) const;
  bool isTaken(const std::string &Name) const;
  void offer(uint32_t Id, std::string Name);
  bool applies(std::string_view Condition) const;
  std::string fill(std::string_view Pattern) const;

  const Index &M;
  FriendlyNames &Out;
  Ref Current = 0;
  std::vector<std::string> Parts;
  /// Each name, and the suffix to try first when it is asked for again.
  std::unordered_map<std::string_view, unsigned> Uses;
  /// Whether a name such as "5" may have taken another id's number.
  bool SawNumber = false;
};

/// An id that was defined with no name has its number for one.
bool Namer::hasName(uint32_t Id) const {
  const Ref Definition = M.Definitions.get(Id);
  return !Out[Id].empty() || (Definition && Definition < Current);
}

bool Namer::isTaken(const std::string &Name) const {
  uint32_t Id = 0;
  std::from_chars(Name.data(), Name.data() + Name.size(), Id);
  return Uses.count(Name) ||
         (Id && Name == std::to_string(Id) && hasName(Id) && Out[Id].empty());
}

void Namer::offer(uint32_t Id, std::string Name) {
  // Patterns nest, so without a limit names could double at each step.
  constexpr size_t Longest = 256;
  if (Name.empty() || Name.size() > Longest)
    Name = std::to_string(Id);
  for (char &C : Name)
    if ((C < '0' || C > '9') && ((C | 0x20) < 'a' || (C | 0x20) > 'z'))
      C = '_';
  SawNumber |= Name[0] <= '9';
  const auto Earlier = Uses.find(Name);
  unsigned Unrecorded = 0;
  unsigned &Suffix = Earlier == Uses.end() ? Unrecorded : Earlier->second;
  std::string Free = Name;
  while (isTaken(Free))
    Free = Name + "_" + std::to_string(Suffix++);
  Uses.emplace(Out.Names.emplace_back(std::move(Free)), 0);
  Out.Numbers.set(Id, static_cast<uint32_t>(Out.Names.size()));
}

/// Removes from \p Text all up to the first \p Mark, and returns it.
static std::string_view takeUntil(std::string_view &Text, char Mark) {
  const std::string_view Taken = Text.substr(0, Text.find(Mark));
  Text.remove_prefix(std::min(Text.size(), Taken.size() + 1));
  return Taken;
}

bool Namer::applies(std::string_view Condition) const {
  for (size_t Part = 0; !Condition.empty(); ++Part)
    if (const std::string_view Wanted = takeUntil(Condition, ' ');
        Part == Parts.size() || (Wanted != "*" && Wanted != Parts[Part]))
      return false;
  return true;
}

/// {0} to {9} are operands, {t} the type and {r} the result's number.
std::string Namer::fill(std::string_view Pattern) const {
  std::string Name;
  while (!Pattern.empty()) {
    const bool IsHole = Pattern.size() > 2 && Pattern[0] == '{';
    const size_t Part = IsHole ? Pattern[1] - '0' : 0;
    if (!IsHole)
      Name += Pattern[0];
    else if (Pattern[1] == 't' || Pattern[1] == 'r')
      Name +=
          nameOf(Pattern[1] == 't' ? M.typeId(Current) : M.resultId(Current));
    else if (Part < Parts.size())
      Name += Parts[Part];
    Pattern.remove_prefix(IsHole ? 3 : 1);
  }
  return Name;
}

void Namer::visit(Ref Inst) {
  const InstructionRow *Row = M.row(Inst);
  if (!Row || (!Row->Pattern && !SawNumber) || M.words(Inst).Size < 2)
    return;
  Current = Inst;
  const uint32_t Id =
      Row->Flags & HasResult ? M.resultId(Inst) : M.words(Inst)[1];
  if (hasName(Id))
    return;
  if (!Row->Pattern) {
    if (Row->Flags & HasResult && Uses.count(std::to_string(Id)))
      offer(Id, "");
    return;
  }
  Parts.clear();
  if (!Decoder<Namer>(M, Inst, *this).decode())
    return;
  for (std::string_view Rest = M.tables().Strings + Row->Pattern;
       !Rest.empty();) {
    std::string_view Choice = takeUntil(Rest, ';');
    if (Choice.find('=') == std::string_view::npos ||
        applies(takeUntil(Choice, '=')))
      return offer(Id, fill(Choice));
  }
}

FriendlyNames::FriendlyNames(const Index &M) : Numbers(M.All.Size) {
  Namer Naming(M, *this);
  for (Ref Inst = 1; Inst < M.Entries.size(); ++Inst)
    Naming.visit(Inst);
}

} // namespace opsmith::spirv::detail
