//===- Decoder.h - An instruction's words, as operands --------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_DECODER_H
#define OPSMITH_RUNTIME_SPIRV_DECODER_H

#include "opsmith/spirv/Module.h"
#include "spirv/binary/Walker.h"

namespace opsmith::spirv::detail {

/// A visitor that ignores everything. Others hide the members that they want.
/// Each `At` counts words from the start of the module.
struct OperandVisitor {
  void id(uint32_t /*Id*/, size_t /*At*/) {}
  void word(const KindRow * /*Kind, or null if unread*/, uint32_t /*Value*/) {}
  void string(Words /*Text*/) {}
  void number(IdFact /*Type*/, Words /*Value*/) {}
  void enumerant(const KindRow & /*Kind*/, const EnumerantRow & /*Row*/,
                 size_t /*At*/) {}
};

/// Shows one instruction's operands to a visitor, and allocates nothing unless
/// they are malformed.
template <typename Visitor> class Decoder {
public:
  Decoder(const Index &M, Ref Inst, Visitor &To)
      : M(M), Inst(Inst), To(To), Operation(M.row(Inst)),
        At(M.Entries[Inst].offset() + M.Entries[Inst].Leading),
        End(At + M.Entries[Inst].Count) {}

  /// Returns whether the words fit the encoding; if not, see `fault`.
  bool decode() {
    const InstructionRow *Row = Operation;
    if (!Row)
      return rest(false);
    // Most instructions have only ids, and need no walker.
    if (const Entry &E = M.Entries[Inst];
        E.Form == OperandForm::Integers && E.LeadingIds == E.Count)
      return rest(true);
    if (M.Entries[Inst].Leading != leadingWords(*Row))
      return fail("operand.missing", "it ends before its result", false);
    Walker<Decoder> Operands(M.tables(), M.Facts, *this, *Row, M.typeId(Inst));
    bool Fits = Operands.walk();
    Operation = Operands.operation();
    return Fits;
  }

  /// The core or extended instruction; null if the tables lack it.
  const InstructionRow *operation() const { return Operation; }

  Diagnostic fault() const {
    const InstructionRow *Row = Operation ? Operation : M.row(Inst);
    return {FaultRule, M.tables().Strings + Row->Name, FaultMessage, "",
            "",        M.Entries[Inst].offset(),       FaultWord};
  }

private:
  friend class Walker<Decoder>;

  bool more() const { return At < End; }

  bool id(const OperandRow & /*Operand*/, uint32_t &Value) {
    Value = M.All[At];
    To.id(Value, At++);
    return true;
  }

  bool word(const OperandRow &Operand, uint32_t /*Set*/, uint32_t &Value) {
    Value = M.All[At++];
    To.word(&M.tables().Kinds[Operand.Kind], Value);
    return true;
  }

  bool string(const OperandRow &Operand) {
    for (size_t Last = At; Last < End; ++Last) {
      if (!hasNul(M.All[Last]))
        continue;
      To.string(M.All.slice(At, Last + 1 - At));
      At = Last + 1;
      return true;
    }
    return fail("operand.string",
                "its string " + nameOf(M.tables(), Operand) + " has no end",
                false);
  }

  bool number(const OperandRow & /*Operand*/, IdFact Type) {
    if (Type.words() > End - At)
      return fail("operand.missing",
                  "it ends within a literal of " + std::to_string(Type.Number) +
                      " bits",
                  false);
    To.number(Type, M.All.slice(At, Type.words()));
    At += Type.words();
    return true;
  }

  bool rest(bool AreIds) {
    for (; At < End; ++At) {
      if (AreIds)
        To.id(M.All[At], At);
      else
        To.word(nullptr, M.All[At]);
    }
    return true;
  }

  void enumerant(const KindRow &Kind, const EnumerantRow &Row) {
    To.enumerant(Kind, Row, At - 1);
  }

  bool fail(const char *Rule, std::string Message, bool IsTaken) {
    FaultRule = Rule;
    FaultMessage = std::move(Message);
    FaultWord = IsTaken ? At - 1 : At;
    if (FaultWord >= End)
      FaultWord = M.Entries[Inst].offset();
    return false;
  }

  const Index &M;
  Ref Inst;
  Visitor &To;
  const InstructionRow *Operation;
  size_t At;
  size_t End;
  const char *FaultRule = "";
  std::string FaultMessage;
  size_t FaultWord = 0;
};

/// Calls \p Visit with each id among the operands of \p Inst, and its word.
/// Returns the core or extended instruction, or null if the tables lack it.
template <typename Callback>
const InstructionRow *forEachId(const Index &M, Ref Inst, Callback Visit) {
  if (const Entry &E = M.Entries[Inst];
      E.Form != OperandForm::Unknown && E.Role != Hook::Extended) {
    Index::everyIdAt(E, [&](size_t At) {
      Visit(M.All[At], At);
      return true;
    });
    return M.row(Inst);
  }
  struct Ids : OperandVisitor {
    Callback &Visit;
    void id(uint32_t Id, size_t At) { Visit(Id, At); }
  } Visitor{{}, Visit};
  Decoder<Ids> Reading(M, Inst, Visitor);
  Reading.decode();
  return Reading.operation();
}

/// The entry for the instruction at word \p Offset, in no block or function.
Entry entryAt(const Index &M, size_t Offset);

Result<Instruction, Diagnostic> decodeInstruction(const Index &M, Ref Inst);

} // namespace opsmith::spirv::detail

#endif
