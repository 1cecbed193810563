//===- Absent.cpp - What an older grammar lacks ---------------------------===//

#include "Absent.h"

#include "llvm/TableGen/Record.h"

#include <set>

using namespace llvm;

namespace opsmith::tblgen {

static std::vector<const Record *> absentRecords(const RecordKeeper &Records) {
  std::vector<const Record *> Found =
      Records.getAllDerivedDefinitionsIfDefined("Available");
  erase_if(Found, [](const Record *R) {
    const auto *Bit = dyn_cast<BitInit>(R->getValue("absent")->getValue());
    return !Bit || !Bit->getValue();
  });
  return Found;
}

GrammarSummary summariseGrammar(const RecordKeeper &Records) {
  GrammarSummary Summary;
  if (const auto *Revision =
          dyn_cast_or_null<StringInit>(Records.getGlobal("GrammarRevision")))
    Summary.Revision = Revision->getValue();
  for (const Record *R : absentRecords(Records))
    Summary.LeftOut.push_back(R->getName().str());
  return Summary;
}

/// Shows \p Visit each set of checks that may have a need.
static void forEachChecks(Model &M, function_ref<void(Checks &)> Visit) {
  for (Instruction &Inst : M.Spirv.Storage)
    for_each(Inst.Specs, Visit);
  for (MaskChecks &Mask : M.Spirv.Masks) {
    Visit(Mask.Body);
    for (BitChecks &Bit : Mask.Bits)
      Visit(Bit.Body);
  }
  for (SubjectChecks &Subject : M.Subjects)
    Visit(Subject.Body);
}

void leaveOutAbsent(const RecordKeeper &Records, Model &M) {
  // Each is known by its set or its kind, and its number there.
  std::set<std::pair<StringRef, int64_t>> Absent;
  for (const Record *R : absentRecords(Records)) {
    if (R->isSubClassOf("Case"))
      Absent.emplace(R->getValueAsDef("kind")->getName(),
                     R->getValueAsInt("value"));
    else if (R->isSubClassOf("Inst"))
      Absent.emplace(R->getValue("set") ? R->getValueAsDef("set")->getName()
                                        : "",
                     R->getValueAsInt("opcode"));
  }
  auto IsAbsent = [&](const Case *C) {
    return !C->Of->IsDxil && Absent.count({C->Of->Name, C->Value});
  };
  // What only absent capabilities allow, no module can use either.
  auto IsUnusable = [&](const Availability &A) {
    return !A.Capabilities.empty() && all_of(A.Capabilities, IsAbsent);
  };

  erase_if(M.Spirv.Instructions, [&](const Instruction *Inst) {
    const StringRef Set = Inst->Set ? StringRef(Inst->Set->Name) : "";
    return Absent.count({Set, Inst->Opcode}) || IsUnusable(Inst->Needs);
  });
  for (Kind &K : M.Kinds)
    erase_if(K.Cases, [&](const Case *C) {
      return IsAbsent(C) || (K.Name != "Capability" && IsUnusable(C->Needs));
    });
  for (Instruction &Inst : M.Spirv.Storage)
    erase_if(Inst.Needs.Capabilities, IsAbsent);
  for (Case &C : M.Cases)
    erase_if(C.Needs.Capabilities, IsAbsent);
  forEachChecks(M, [&](Checks &Own) {
    for (Rule &Need : Own.Needs) {
      if (!Need.AnyOf.empty() && all_of(Need.AnyOf, IsAbsent) &&
          Need.Extension.empty() && Need.Version == Availability::Never)
        Need.Text += " needs a capability that the imported grammar lacks";
      erase_if(Need.AnyOf, IsAbsent);
    }
  });
}

} // namespace opsmith::tblgen
