//===- Source.cpp - The module being lowered, and why it was refused ------===//

#include "Source.h"
#include "opsmith/spirv/Disassemble.h"
#include "opsmith/spirv/Target.h"
#include "spirv/binary/Lookup.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace opsmith::lower::detail {

using spirv::detail::Hook;

Source::Source(const spirv::Module &Read, const LoweringCode &Code)
    : Read(Read), M(Read.detail()), Code(Code),
      Q(M, spirv::Target(*M.Code).detail(), false) {
  for (Ref Inst = 1; Inst < M.Entries.size(); ++Inst)
    note(Inst);
}

void Source::note(Ref Inst) {
  if (const auto Decoded = Read.decode(Inst - 1))
    for (const spirv::Operand &O : Decoded->Operands)
      if (O.Is == spirv::Operand::Id)
        Q.addUser(M.Definitions.get(O.Value), Inst);
  const Hook Plays = hookOf(Inst);
  if (Plays == Hook::Name)
    Names[Q.ref(Inst, 0)] = stringAt(Inst, 1);
  if (Plays == Hook::Decorate)
    Decorators[Q.ref(Inst, 0)].push_back(Inst);
  if (Plays != Hook::GroupDecorate)
    return;
  // One of each decoration is enough, and keeps groups of groups from doubling.
  for (Ref Decorator : Decorators.lookup(Q.ref(Inst, 0)))
    for (unsigned At = 1; At < Q.size(Inst); ++At)
      if (auto &Own = Decorators[Q.ref(Inst, At)];
          Own.size() < MaxNesting && !is_contained(Own, Decorator)) {
        Own.push_back(Decorator);
        Q.addUser(Q.ref(Inst, At), Decorator);
      }
}

Hook Source::hookOf(Ref Inst) const {
  return M.row(Inst) ? M.row(Inst)->Role : Hook::None;
}

const spirv::detail::InstructionRow *Source::operation(Ref Inst) const {
  if (hookOf(Inst) != Hook::Extended)
    return M.row(Inst);
  const spirv::detail::IdFact Set = M.Facts[Q.word(Inst, 0)];
  return Set.Is == spirv::detail::IdFact::KnownSet
             ? findInstruction(M.tables(), Set.Number, Q.word(Inst, 1))
             : nullptr;
}

Role Source::roleOf(Ref Inst) const {
  if (hookOf(Inst) == Hook::Extended && M.Facts[Q.word(Inst, 0)].IsNonSemantic)
    return Role::Ignored;
  const auto *Row = operation(Inst);
  return Row ? Code.Rows.RoleOf(Row->Set, Row->Opcode) : Role::None;
}

SmallVector<Ref, 1> Source::decorations(Ref Target,
                                        spirv::Decoration Which) const {
  SmallVector<Ref, 1> Found;
  copy_if(Decorators.lookup(Target), std::back_inserter(Found),
          [&](Ref Inst) { return Q.word(Inst, 1) == uint32_t(Which); });
  return Found;
}

std::string Source::stringAt(Ref Inst, unsigned At) const {
  return M.words(Inst).string(M.Entries[Inst].Leading + At);
}

std::string Source::textOf(Ref Inst) const {
  const auto Text =
      spirv::disassemble(Read, {/*RawIds=*/false, /*Header=*/false,
                                /*Indent=*/false, /*Offsets=*/true});
  if (!Text)
    return "";
  const std::string Offset =
      formatv("; {0:x8}\n", M.Entries[Inst].offset() * 4);
  const StringRef Before = StringRef(*Text).split(Offset).first;
  return Before.substr(Before.rfind('\n') + 1).trim().str();
}

dxil::Diagnostic Source::describe(const char *Rule, Ref Inst,
                                  const Twine &Reason) const {
  const auto *Row = operation(Inst) ? operation(Inst) : M.row(Inst);
  return {Rule,         Row ? M.tables().Strings + Row->Name : "",
          Reason.str(), "",
          KernelName,   Inst ? textOf(Inst) : ""};
}

bool Source::refuse(const char *Rule, Ref Inst, const Twine &Reason) {
  if (!Refusal)
    Refusal = describe(Rule, Inst, Reason);
  return false;
}

void Source::warn(StringRef Rule, Ref Inst, const Twine &Reason) {
  if (none_of(Warnings, [&](const auto &Given) { return Given.Rule == Rule; }))
    Warnings.push_back(describe(Rule.str().c_str(), Inst, Reason));
}

bool Source::refuse(Ref Inst, Error Reason) {
  handleAllErrors(std::move(Reason), [&](const dxil::DiagnosticError &Fault) {
    const dxil::Diagnostic &D = Fault.diagnostic();
    if (Inst) {
      refuse(D.Rule.c_str(), Inst,
             "it lowers to " + D.Op + ", where " + D.Message);
    } else if (!Refusal) {
      Refusal = D;
      Refusal->Function = KernelName;
    }
  });
  return false;
}

Error Source::takeRefusal() {
  return Refusal ? make_error<dxil::DiagnosticError>(std::move(*Refusal))
                 : Error::success();
}

} // namespace opsmith::lower::detail
