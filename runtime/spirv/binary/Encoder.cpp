//===- Encoder.cpp - Instructions to words --------------------------------===//

#include "opsmith/spirv/Encoder.h"

#include "spirv/binary/Append.h"
#include "spirv/binary/Walker.h"

namespace opsmith::spirv {

using namespace detail;

namespace {

/// A walker's source that writes each operand as it is taken.
class OperandWriter {
public:
  OperandWriter(const Tables &T, const Instruction &Inst,
                std::vector<uint32_t> &Out)
      : T(T), Operands(Inst.Operands), Out(Out) {}

  bool more() const { return Next < Operands.size(); }

  bool id(const OperandRow &Row, uint32_t &Value) {
    return takeWord(Row, Operand::Id, Value);
  }

  bool word(const OperandRow &Row, uint32_t /*Set*/, uint32_t &Value) {
    return takeWord(Row, Operand::Literal, Value);
  }

  bool string(const OperandRow &Row) {
    return expect(Row, Operand::String) &&
           (appendString(Out, Operands[Next++].Text) ||
            fail("operand.string", "its string has a nul inside", true));
  }

  bool number(const OperandRow &Row, IdFact Type) {
    for (uint32_t Left = Type.words(); Left; Left -= std::min(Left, 2U)) {
      if (!expect(Row, Operand::Literal))
        return false;
      uint64_t Bits = Operands[Next++].Value;
      if (Left == 1)
        return push(Bits, Type.Is == IdFact::Signed);
      push(Bits & UINT32_MAX);
      push(Bits >> 32);
    }
    return true;
  }

  bool rest(bool /*AreIds*/) {
    while (more()) {
      const Operand &O = Operands[Next++];
      if (O.Is == Operand::String && !appendString(Out, O.Text))
        return fail("operand.string", "its string has a nul inside", true);
      if (O.Is != Operand::String && !push(O.Value))
        return false;
    }
    return true;
  }

  void enumerant(const KindRow & /*Kind*/, const EnumerantRow & /*Row*/) {}

  bool fail(const char *Rule, std::string Message, bool /*IsTaken*/) {
    Fault.Rule = Rule;
    Fault.Message = std::move(Message);
    return false;
  }

  Diagnostic Fault;

private:
  bool expect(const OperandRow &Row, Operand::Form Form) {
    static constexpr const char *Forms[] = {"an id", "a literal", "a string"};
    return (more() && Operands[Next].Is == Form) ||
           fail("operand.form",
                "its operand " + nameOf(T, Row) + " must be " + Forms[Form],
                false);
  }

  bool push(uint64_t Value, bool MayBeNegative = false) {
    Out.push_back(static_cast<uint32_t>(Value));
    return Value <= UINT32_MAX ||
           (MayBeNegative && Value >= static_cast<uint64_t>(INT32_MIN)) ||
           fail("operand.form",
                std::to_string(Value) + " does not fit in one word", true);
  }

  bool takeWord(const OperandRow &Row, Operand::Form Form, uint32_t &Value) {
    if (!expect(Row, Form) || !push(Operands[Next++].Value))
      return false;
    Value = Out.back();
    return true;
  }

  const Tables &T;
  const std::vector<Operand> &Operands;
  std::vector<uint32_t> &Out;
  size_t Next = 0;
};

} // namespace

Encoder::Encoder(const Header &Start, const Dialect &Code)
    : Code(&Code),
      Out{Magic, Start.Version, Start.Generator, Start.Bound, Start.Schema} {}

std::optional<Diagnostic> Encoder::add(const Instruction &Inst) {
  const Tables &T = Code->detail().Encodings;
  const InstructionRow *Row = findInstruction(T, 0, Inst.Opcode);
  const size_t Start = Out.size();
  Out.push_back(Inst.Opcode);
  for (uint32_t Id : {Inst.Type, Inst.Result})
    if (Id)
      Out.push_back(Id);

  OperandWriter Writer(T, Inst, Out);
  auto Write = [&] {
    if (Inst.Opcode > UINT16_MAX)
      return Writer.fail("operand.form", "an opcode has 16 bits", false);
    if (!Row)
      return Writer.rest(false);
    if (!(Row->Flags & HasType) != !Inst.Type ||
        !(Row->Flags & HasResult) != !Inst.Result) {
      static constexpr const char *Takes[] = {
          "no result", "a result but no type", "a result and its type"};
      return Writer.fail("operand.form",
                         std::string("it has ") + Takes[leadingWords(*Row) - 1],
                         false);
    }
    return Walker<OperandWriter>(T, Facts, Writer, *Row, Inst.Type).walk();
  };
  if (Write() && (finishInstruction(Out, Start, T, Row, Facts) ||
                  Writer.fail("operand.extra", TooLong, false))) {
    Out[3] = std::max(Out[3], Inst.Result + 1);
    return std::nullopt;
  }
  Out.resize(Start);
  Writer.Fault.Op = T.Strings + (Row ? Row->Name : 0);
  Writer.Fault.Word = Writer.Fault.OperandWord = Start;
  return Writer.Fault;
}

} // namespace opsmith::spirv
