//===- CustomDialect.h - Plugging generated code into the runtime ---------===//

#ifndef OPSMITH_SPIRV_CUSTOMDIALECT_H
#define OPSMITH_SPIRV_CUSTOMDIALECT_H

#include "opsmith/detail/Bridge.h"
#include "opsmith/spirv/detail/Reporter.h"

namespace opsmith::spirv {

namespace detail {

/// The first instruction from \p Inst up to \p End that \p Compiled does not
/// pass.
template <typename Checker>
Ref firstSuspect(const ModuleQuery &Q, Checker &Compiled, Ref Inst, Ref End) {
  const std::vector<Entry> &Entries = Q.index().Entries;
  const size_t Mark = Compiled.Mem.mark();
  auto Passes = [&](uint32_t Set, uint32_t Opcode) {
    return Compiled.rules(Inst, Set, Opcode) &&
           Compiled.needs(Inst, Set, Opcode);
  };
  for (; Inst < End; ++Inst) {
    const Entry &E = Entries[Inst];
    if (!Passes(0, E.Opcode))
      break;
    if (E.Role == Hook::Extended) {
      const IdFact Set = Q.index().Facts[Q.word(Inst, 0)];
      if (Set.Is == IdFact::KnownSet && !Passes(Set.Number, Q.word(Inst, 1)))
        break;
    }
    Compiled.Mem.release(Mark);
  }
  return Inst;
}

} // namespace detail

template <typename Generated> const Dialect &Dialect::of() {
  using namespace spirv::detail;
  using Set = typename Generated::Set;
  using Program = rule::Program;
  constexpr const Program *Rules = &Generated::program();
  static constexpr Dialect Instance(DialectCode{
      Generated::tables(),
      {[](const Program &, const ModuleQuery &Q, Reporter &Out, uint32_t Inst,
          const InstructionRow &Row) {
         return Generated::checkRules(Q, Out, Inst, Row.Opcode, Set(Row.Set));
       },
       Rules},
      {[](const Program &, const ModuleQuery &Q, Reporter &Out, uint32_t Inst,
          const InstructionRow &Row) {
         Generated::checkNeeds(Q, Out, Inst, Row.Opcode, Set(Row.Set));
       },
       Rules},
      {[](const Program &, const ModuleQuery &Q, TypeRequest &Out,
          uint32_t Inst, const InstructionRow &Row) {
         return Generated::resultType(Q, Out, Inst, Row.Opcode, Set(Row.Set));
       },
       Rules},
      {[](const Program &, const ModuleQuery &Q, Reporter &Out) {
         Generated::checkModule(Q, Out);
       },
       Rules},
      {[](const Program &, const ModuleQuery &Q, Reporter &Out) {
         Generated::checkModuleNeeds(Q, Out);
       },
       Rules},
      {[](const Program &, const ModuleQuery &Q, Reporter &Out, uint32_t From,
          uint32_t End) {
         return Generated::withCompiled(Q, Out, [&](auto &Compiled) {
           return firstSuspect(Q, Compiled, From, End);
         });
       },
       Rules},
      {[](const Program &P, const ModuleQuery &Q, Reporter &Out, uint32_t Inst,
          const InstructionRow &Row, rule::Watcher &To) {
         Generated::withCompiled(Q, Out, [&](auto &Compiled) {
           rule::Bridge(P, Compiled.Q, Out)
               .watch(To, Inst, Row.Set, Row.Opcode);
         });
       },
       Rules}});
  return Instance;
}

} // namespace opsmith::spirv

#endif
