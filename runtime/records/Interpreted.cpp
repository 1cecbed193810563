//===- Interpreted.cpp - The dialects of records that were not compiled ---===//

#include "opsmith/detail/Bridge.h"
#include "opsmith/spirv/Facts.h"
#include "opsmith/spirv/detail/Reporter.h"
#include "records/Loaded.h"

namespace opsmith {

using spirv::detail::InstructionRow;
using spirv::detail::ModuleQuery;
using spirv::detail::Reporter;
using spirv::detail::TypeRequest;
using Known = spirv::detail::QueryFacts<ModuleQuery>;
using namespace detail::rule;

template <typename Result, uint32_t EntryRow::*Pass>
static Result onInstruction(const Program &P, const ModuleQuery &Q,
                            Reporter &Out, uint32_t Inst,
                            const InstructionRow &Row) {
  const Known Facts(Q, Out.memory());
  return Result(Bridge(P, Facts, Out).runOn(Pass, Inst, Row.Set, Row.Opcode));
}

template <uint32_t EntryRow::*Pass>
static void onModule(const Program &P, const ModuleQuery &Q, Reporter &Out) {
  const Known Facts(Q, Out.memory());
  Bridge(P, Facts, Out).run(P.Whole.*Pass, 0);
}

static uint32_t impliedType(const Program &P, const ModuleQuery &Q,
                            TypeRequest &Out, uint32_t Inst,
                            const InstructionRow &Row) {
  Memory Mem;
  const Known Facts(Q, Mem);
  return Bridge(P, Facts, Out).impliedType(Inst, Row.Set, Row.Opcode);
}

static void suspectsAll(const Program & /*P*/, const ModuleQuery & /*Q*/,
                        Reporter & /*Out*/, detail::Span<uint32_t> Candidates,
                        spirv::detail::ScratchList &Suspects) {
  Suspects.append(Candidates);
}

static void watch(const Program &P, const ModuleQuery &Q, Reporter &Out,
                  uint32_t Inst, const InstructionRow &Row, Watcher &To) {
  const Known Facts(Q, Out.memory());
  Bridge(P, Facts, Out).watch(To, Inst, Row.Set, Row.Opcode);
}

void detail::LoadedRecords::setTables(const spirv::detail::Tables &ForSpirv,
                                      const dxil::detail::Tables &ForDxil) {
  Spirv.Code = {ForSpirv,
                {onInstruction<bool, &EntryRow::Rules>, &SpirvRules},
                {onInstruction<void, &EntryRow::Needs>, &SpirvRules},
                {impliedType, &SpirvRules},
                {onModule<&EntryRow::Rules>, &SpirvRules},
                {onModule<&EntryRow::Needs>, &SpirvRules},
                {suspectsAll, &SpirvRules},
                {watch, &SpirvRules}};
  Dxil.Code = {ForDxil};
}

const spirv::Dialect &Records::spirv() const { return Contents->Spirv; }
const dxil::Dialect &Records::dxil() const { return Contents->Dxil; }

} // namespace opsmith
