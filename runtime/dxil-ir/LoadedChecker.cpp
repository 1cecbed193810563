//===- LoadedChecker.cpp - The checker of records that were not compiled --===//

#include "opsmith/detail/Bridge.h"
#include "opsmith/dxil/Checker.h"
#include "opsmith/dxil/Facts.h"
#include "records/Loaded.h"

namespace opsmith::dxil {

using detail::rule::EntryRow;

template <typename Result, typename Sink, uint32_t EntryRow::*Pass>
static Result interpretCall(const detail::rule::Program &P,
                            const detail::Query &Q, Sink &Out, detail::Ref Call,
                            uint32_t Opcode) {
  const detail::QueryFacts<detail::Query> Known(Q, Out.memory());
  detail::rule::Bridge(P, Known, Out).runOn(Pass, Call, 0, Opcode);
  return Result(detail::rule::entryOf(P, 0, Opcode).*Pass != 0);
}

template <typename Sink, uint32_t EntryRow::*Pass>
static void interpretModule(const detail::rule::Program &P,
                            const detail::Query &Q, Sink &Out) {
  const detail::QueryFacts<detail::Query> Known(Q, Out.memory());
  detail::rule::Bridge(P, Known, Out).run(P.Whole.*Pass, 0);
}

static detail::CheckerCode interpreted(const Records &Loaded) {
  using detail::FlagSink;
  using detail::RuleSink;
  const detail::rule::Program *Rules = &Loaded.detail().DxilRules;
  return {nullptr,
          {interpretCall<bool, RuleSink, &EntryRow::Rules>, Rules},
          {interpretCall<void, FlagSink, &EntryRow::Needs>, Rules},
          {interpretModule<RuleSink, &EntryRow::Rules>, Rules},
          {interpretModule<FlagSink, &EntryRow::Needs>, Rules},
          &Loaded.detail().Dxil};
}

Checker::Checker(const Records &Loaded) : Code(interpreted(Loaded)) {}

} // namespace opsmith::dxil
