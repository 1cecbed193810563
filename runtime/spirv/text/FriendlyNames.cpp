//===- FriendlyNames.cpp - Names for ids, in a disassembly ----------------===//

#include "spirv/text/FriendlyNames.h"

#include "spirv/binary/Decoder.h"
#include "spirv/text/Numbers.h"

namespace opsmith::spirv::detail {
namespace {

/// Spells each operand of one instruction, for a pattern to pick from.
struct NameParts : OperandVisitor {
  const Tables &T;
  const std::unordered_map<uint32_t, std::string> &Names;
  std::vector<std::string> Parts;

  std::string nameOf(uint32_t Id) const {
    auto Found = Names.find(Id);
    return Found == Names.end() ? std::to_string(Id) : Found->second;
  }
  void id(uint32_t Id, size_t /*At*/) { Parts.push_back(nameOf(Id)); }
  void word(const KindRow *Kind, uint32_t Value) {
    Parts.push_back(Kind ? spellEnum(T, *Kind, Value) : std::to_string(Value));
  }
  void string(Words Text) { Parts.push_back(Text.string(0)); }
  void number(IdFact Type, Words Value) {
    Parts.push_back(spellNumber(Type, Value));
    std::replace(Parts.back().begin(), Parts.back().end(), '-', 'n');
  }
};

} // namespace

/// Fills in a pattern: {0} to {9} are operands, {t} the type and {r} the
/// result.
static std::string fill(const Index &M, Ref Inst, NameParts Own) {
  Decoder<NameParts>(M, Inst, Own).decode();
  std::string Name;
  for (std::string_view Rest = M.tables().Strings + M.row(Inst)->Pattern;
       !Rest.empty();) {
    const bool IsHole = Rest.size() > 2 && Rest[0] == '{';
    const size_t Part = IsHole ? Rest[1] - '0' : 0;
    if (!IsHole)
      Name += Rest[0];
    else if (Rest[1] == 't' || Rest[1] == 'r')
      Name += Own.nameOf(Rest[1] == 't' ? M.typeId(Inst) : M.resultId(Inst));
    else if (Part < Own.Parts.size())
      Name += Own.Parts[Part];
    Rest.remove_prefix(IsHole ? 3 : 1);
  }
  return Name;
}

static std::string scalarName(IdFact Type) {
  const bool IsFloat = Type.Is == IdFact::Float;
  std::string Name = IsFloat ? "fp" : "int";
  const char *const Known[][2] = {
      {"char", "fp8"}, {"short", "half"}, {"int", "float"}, {"long", "double"}};
  Name += std::to_string(Type.Number);
  for (unsigned I = 0; I < 4; ++I)
    if (Type.Number == 8U << I)
      Name = Known[I][IsFloat ? 1 : 0];
  return Type.Is == IdFact::Unsigned ? "u" + Name : Name;
}

std::unordered_map<uint32_t, std::string> friendlyNames(const Index &M) {
  std::unordered_map<uint32_t, std::string> Names;
  std::unordered_map<std::string, unsigned> Uses;
  const size_t Expected =
      std::count_if(M.Entries.begin(), M.Entries.end(),
                    [](const Entry &E) { return E.Leading > 1 && !E.Block; });
  Names.reserve(Expected);
  Uses.reserve(Expected);
  auto Offer = [&](uint32_t Id, std::string Name) {
    // Patterns nest, so without a limit names could double at each step.
    constexpr size_t Longest = 200;
    Name.resize(std::min(Name.size(), Longest));
    std::replace_if(
        Name.begin(), Name.end(),
        [](char C) {
          return (C < '0' || C > '9') && ((C | 0x20) < 'a' || (C | 0x20) > 'z');
        },
        '_');
    if (Name.empty() || Name[0] <= '9')
      Name.insert(0, "_");
    if (Names.count(Id))
      return;
    std::string Free = Name;
    while (!Uses.emplace(Free, 0).second)
      Free = Name + "_" + std::to_string(Uses[Name]++);
    Names.emplace(Id, std::move(Free));
  };
  for (Ref Inst = 1; Inst < M.Entries.size(); ++Inst) {
    const InstructionRow *Row = M.row(Inst);
    if (!Row)
      continue;
    const IdFact Fact = M.Facts[M.resultId(Inst)];
    if (Row->Role == Hook::Name && M.words(Inst).Size > 2)
      Offer(M.words(Inst)[1], M.words(Inst).string(2));
    else if ((Row->Flags & DeclaresType) && Fact.isNumber() &&
             Fact.Is != IdFact::EncodedFloat)
      Offer(M.resultId(Inst), scalarName(Fact));
    else if (Row->Pattern)
      Offer(M.resultId(Inst), fill(M, Inst, {{}, M.tables(), Names, {}}));
  }
  return Names;
}

} // namespace opsmith::spirv::detail
