//===- CustomDialect.h - Plugging generated code into the runtime ---------===//

#ifndef OPSMITH_SPIRV_CUSTOMDIALECT_H
#define OPSMITH_SPIRV_CUSTOMDIALECT_H

#include "opsmith/detail/Bridge.h"
#include "opsmith/spirv/detail/Reporter.h"

namespace opsmith::spirv {

namespace detail {

/// Lists those of \p Candidates that \p Compiled does not pass.
template <typename Checker>
void listSuspects(const ModuleQuery &Q, Checker &Compiled, Span<Ref> Candidates,
                  ScratchList &Suspects) {
  const size_t Mark = Compiled.Mem.mark();
  for (const Ref Inst : Candidates) {
    const Entry &E = Q.index().Entries[Inst];
    bool Passes = Compiled.passes(Inst, 0, E.Opcode);
    if (Passes && E.Role == Hook::Extended) {
      const IdFact Set = Q.index().Facts[Q.word(Inst, 0)];
      Passes = Set.Is != IdFact::KnownSet ||
               Compiled.passes(Inst, Set.Number, Q.word(Inst, 1));
    }
    if (!Passes)
      Suspects.push_back(Inst);
    Compiled.Mem.release(Mark);
  }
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
      {[](const Program &, const ModuleQuery &Q, Reporter &Out,
          Span<Ref> Candidates, ScratchList &Suspects) {
         Generated::withCompiled(Q, Out, [&](auto &Compiled) {
           listSuspects(Q, Compiled, Candidates, Suspects);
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
