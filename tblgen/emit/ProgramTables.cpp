//===- ProgramTables.cpp - spirv/Program.h and dxil/Program.h -------------===//
//
// The rule program, encoded for the interpreter. Equal nodes are stored once.
//
//===----------------------------------------------------------------------===//

#include "emit/TableSet.h"

#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

#include <unordered_map>

using namespace llvm;

namespace opsmith::tblgen {
namespace {

class ProgramEncoder {
public:
  ProgramEncoder(const RuleProgram &P, TableSet &Out) : P(P), Out(Out) {}
  void encode();

private:
  struct Hash {
    size_t operator()(const std::vector<uint32_t> &Words) const {
      return hash_combine_range(Words);
    }
  };

  uint32_t add(const std::vector<uint32_t> &Words);
  uint32_t add(Action Does, uint32_t Immediate, ArrayRef<uint32_t> Args);
  /// Within a function that is inlined, \p Given are its arguments' nodes.
  uint32_t node(const Node &N, ArrayRef<uint32_t> Given = {});
  bool isInlined(size_t Row, ArrayRef<uint32_t> Args) const;
  std::string entry(const Entry &Own);

  const RuleProgram &P;
  TableSet &Out;
  std::unordered_map<std::vector<uint32_t>, uint32_t, Hash> Offsets;
  std::vector<uint32_t> Bodies;
};

} // namespace

uint32_t ProgramEncoder::add(const std::vector<uint32_t> &Words) {
  const auto [Entry, IsNew] = Offsets.try_emplace(Words, Out.Code.size());
  if (IsNew)
    append_range(Out.Code, Words);
  return Entry->second;
}

uint32_t ProgramEncoder::add(Action Does, uint32_t Immediate,
                             ArrayRef<uint32_t> Args) {
  std::vector<uint32_t> Words = {uint32_t(Args.size() << 8) | uint32_t(Does),
                                 Immediate};
  append_range(Words, Args);
  return add(Words);
}

/// Counts the reads of each slot in \p N, and takes its nodes from \p Room.
/// Returns whether they fit, and none binds a name or makes a list.
static bool isSmall(const Node &N, unsigned &Room,
                    MutableArrayRef<unsigned> Reads) {
  if (N.Does == Action::Let || N.Does > Action::Below ||
      N.Does == Action::Switch || N.Result.Is == ExprType::List || Room-- == 0)
    return false;
  if (N.Does == Action::Local)
    ++Reads[N.Immediate];
  return all_of(N.Args,
                [&](const Node &Arg) { return isSmall(Arg, Room, Reads); });
}

/// A call costs the interpreter as much as a small body. No argument may be
/// worked out twice for it, though.
bool ProgramEncoder::isInlined(size_t Row, ArrayRef<uint32_t> Args) const {
  const Routine &F = P.Functions[Row];
  SmallVector<unsigned> Reads(Args.size());
  unsigned Room = 12;
  return F.Is == Routine::Plain && isSmall(F.Body, Room, Reads) &&
         all_of(seq(Args.size()), [&](size_t I) {
           return Reads[I] <= 1 || is_contained({Action::Local, Action::Number},
                                                Action(Out.Code[Args[I]]));
         });
}

uint32_t ProgramEncoder::node(const Node &N, ArrayRef<uint32_t> Given) {
  if (N.Does == Action::Local && !Given.empty())
    return Given[N.Immediate];
  SmallVector<uint32_t> Args;
  for (const Node &Arg : N.Args)
    Args.push_back(node(Arg, Given));
  if (N.Does == Action::Call && isInlined(N.Immediate, Args))
    return node(P.Functions[N.Immediate].Body, Args);
  if (N.Does == Action::Row)
    sort(drop_begin(Args), [&](uint32_t L, uint32_t R) {
      return Out.Code[L + 1] < Out.Code[R + 1];
    });
  uint32_t Immediate = N.Immediate;
  if (N.Does == Action::Number && N.Immediate != int32_t(N.Immediate))
    Args.push_back(add(Action::Number, uint64_t(N.Immediate) >> 32, {}));
  else if (N.Does == Action::String ||
           (N.Does >= Action::NoteNumber && N.Does <= Action::NoteText))
    Immediate = Out.Strings.add(N.Name);
  else if (N.Does == Action::Recall)
    Immediate = 2 * Immediate + (N.Result.Is == ExprType::List);
  return add(N.Does, Immediate, Args);
}

/// A routine's parameters are its first slots, as an entry's subject is. So an
/// entry runs the bodies themselves, and makes no call.
std::string ProgramEncoder::entry(const Entry &Own) {
  auto Sequence = [&](ArrayRef<size_t> Rows) -> uint32_t {
    SmallVector<uint32_t> Steps;
    for (const size_t Row : Rows)
      Steps.push_back(Bodies[Row]);
    if (Steps.size() <= 1)
      return Steps.empty() ? 0 : Steps[0];
    return add(&Own == &P.Whole ? Action::Run : Action::All, 0, Steps);
  };
  const uint32_t Rules = Sequence(Own.Rules);
  return formatv("{{{0}, {1}u, {2}, {3}, {4}}",
                 Own.Inst && Own.Inst->Set ? Own.Inst->Set->Index : 0,
                 Own.Opcode, Rules, Sequence(Own.Needs),
                 Own.Implied ? Bodies[*Own.Implied] : 0);
}

void ProgramEncoder::encode() {
  node(Node());
  RowTable &Functions = Out.table("FunctionRow", "Functions");
  RowTable &Rules = Out.table("RuleRow", "RuleRows");
  RowTable &Requirements = Out.table("RequirementRow", "Requirements");
  RowTable &Entries = Out.table("EntryRow", "Entries");
  RowTable &Facts = Out.table("uint32_t", "FactNumbers");
  for (const Routine &F : P.Functions) {
    Bodies.push_back(node(F.Body));
    Functions.add(formatv("{{{0}, {1}}", Bodies.back(), node(F.OnCycle)));
  }
  for (const auto &[R, Requirement] : P.Rules) {
    std::string Row = "{";
    for (const std::string *Text : {&R->Id, &R->Text, &R->Vuid, &R->Alias})
      Row += utostr(Out.Strings.add(*Text)) + ", ";
    Rules.add(Row + utostr(Requirement) + "}");
  }
  for (const Rule *Need : P.Requirements) {
    std::vector<uint32_t> AnyOf;
    for (const Case *C : Need->AnyOf)
      AnyOf.push_back(C->Value);
    Requirements.add(formatv("{{{{{0}, {1}}, {2}, {3:x}}", add(AnyOf),
                             AnyOf.size(), Out.Strings.add(Need->Extension),
                             Need->Version));
  }
  for (const Entry &Own : P.Entries)
    Entries.add(entry(Own));
  for (size_t Row = 0; Row < P.Facts.size(); ++Row)
    Facts.add(utostr(Row));
  Out.Values = entry(P.Whole);
}

TableSet programTables(const RuleProgram &P) {
  TableSet Out;
  ProgramEncoder(P, Out).encode();
  return Out;
}

static void emitProgram(const Emission &E, const RuleProgram &P, StringRef Of) {
  openHeader(E, Of, "Program", "The rules, as the interpreter reads them.",
             {"opsmith/detail/Program.h"});
  E.OS << "namespace detail::program {\n\n"
          "using namespace ::opsmith::detail::rule;\n\n";
  const TableSet Tables = programTables(P);
  Tables.print(E.OS, true);
  E.OS << formatv(
      "inline constexpr Program Rules = {{Strings, Code, Functions, "
      "RuleRows, Requirements,\n    Entries, FactNumbers, {0}};\n\n"
      "} // namespace detail::program\n",
      Tables.Values);
  closeHeader(E, Of);
}

void emitSpirvProgram(const Emission &E) {
  emitProgram(E, E.M.SpirvRules, "spirv");
}
void emitDxilProgram(const Emission &E) {
  emitProgram(E, E.M.DxilRules, "dxil");
}

} // namespace opsmith::tblgen
