//===- CustomDialect.h - Plugging generated code into the runtime ---------===//

#ifndef OPSMITH_SPIRV_CUSTOMDIALECT_H
#define OPSMITH_SPIRV_CUSTOMDIALECT_H

#include "opsmith/spirv/detail/Reporter.h"

namespace opsmith::spirv {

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
       Rules}});
  return Instance;
}

} // namespace opsmith::spirv

#endif
