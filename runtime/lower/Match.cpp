//===- Match.cpp - Choosing an instruction's pattern ----------------------===//

#include "Expander.h"

namespace opsmith::lower::detail {
namespace {

class Matcher final : public MatchSink {
public:
  Matcher(KernelState &D, Shapes &Types, Ref Inst)
      : D(D), Types(Types), Inst(Inst) {}

  bool fits(unsigned Pattern) override {
    const Tables &T = D.S.Code.Rows;
    const PatternRow &Row = T.Patterns[Pattern];
    Found = {Pattern};
    Found.Types.assign(Row.Variables.Count, Lane::Variable);
    auto Bind = [&](unsigned Variable, Ref Value) {
      const Shape &Has = Types.ofValue(Value);
      Lane &Bound = Found.Types[Variable];
      Bound = Bound == Lane::Variable ? Has.Lanes : Bound;
      return Bound == Has.Lanes &&
             (T.Variables[Row.Variables][Variable].Admits >> unsigned(Bound) &
              1) &&
             (Bound == Lane::Void) == (Has.Leaves == 0);
    };
    return Row.Since <= D.With.Minor && Bind(Row.ResultVariable, Inst) &&
           llvm::all_of(T.Inputs[Row.Inputs], [&](const InputRow &Input) {
             return Bind(Input.Variable, D.S.Q.ref(Inst, Input.Position));
           });
  }
  void fact(int64_t Value) override { Found.Facts.push_back(Value); }

  Match Found;

private:
  KernelState &D;
  Shapes &Types;
  Ref Inst;
};

} // namespace

std::optional<Match> match(KernelState &D, Shapes &Types, Ref Inst) {
  const auto *Row = D.S.operation(Inst);
  Matcher Sink(D, Types, Inst);
  if (!Row || D.S.Code.Match(D.S.Q, Sink, Inst, Row->Set, Row->Opcode) < 0)
    return std::nullopt;
  return std::move(Sink.Found);
}

} // namespace opsmith::lower::detail
