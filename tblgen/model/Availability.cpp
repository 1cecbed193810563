//===- Availability.cpp - Versions, capabilities and targets --------------===//

#include "model/Builder.h"

using namespace llvm;

namespace opsmith::tblgen {

uint32_t readVersion(Reader &In, const Record *R, StringRef Field) {
  std::string Text = In.text(R, Field);
  if (Text.empty() || Text == "None")
    return Availability::Never;
  auto [MajorText, MinorText] = StringRef(Text).split('.');
  uint8_t Major = 0;
  uint8_t Minor = 0;
  if (MajorText.getAsInteger(10, Major) || MinorText.getAsInteger(10, Minor))
    In.error(Reader::at(R, Field), "'" + Text + "' is not a version",
             R"(write a major and a minor number, such as "1.4", or "None")");
  return Major << 16 | Minor << 8;
}

std::vector<const Case *> readCapabilities(Builder &B, const Record *R,
                                           StringRef Field, Place At) {
  std::vector<const Case *> Capabilities;
  for (const Record *Item : B.In.defs(R, Field)) {
    const Case *C = B.Cases.lookup(Item);
    if (C && C->Of->Name == "Capability")
      Capabilities.push_back(C);
    else
      B.In.error(At, "'" + Item->getName() + "' is not a capability",
                 "name a case of Capability, such as Capability_Shader");
  }
  return Capabilities;
}

static Availability *availabilityOf(Builder &B, const Record *R) {
  if (Instruction *Inst = B.Instructions.lookup(R))
    return &Inst->Needs;
  Case *C = B.Cases.lookup(R);
  return C ? &C->Needs : nullptr;
}

static void readTargets(Builder &B) {
  Claims<std::string> Names;
  for (const Record *R : B.In.all("TargetEnv")) {
    TargetEnv Env{B.In.text(R, "name"), B.Cases.lookup(B.In.def(R, "api")),
                  readVersion(B.In, R, "apiVersion"),
                  readVersion(B.In, R, "spirv")};
    if (Env.Api && Env.Api->Of->Name != "Api")
      B.In.error(Reader::at(R), "'" + Env.Api->Name + "' is not an API",
                 "name a case of Api, such as Api_Vulkan");
    Names.claim(B.In, Env.Name, Reader::at(R), "target '" + Env.Name + "'",
                "rename one of them");
    B.Out->Spirv.Targets.push_back(Env);
  }
}

void readAvailability(Builder &B) {
  for (const Record *R : B.In.all("Available")) {
    Availability *A = availabilityOf(B, R);
    if (!A)
      continue;
    A->Capabilities =
        readCapabilities(B, R, "capabilities", Reader::at(R, "capabilities"));
    A->Extensions = B.In.texts(R, "extensions");
    A->Version = readVersion(B.In, R, "version");
    A->LastVersion = readVersion(B.In, R, "lastVersion");
    A->CapabilityVouchesForVersion =
        B.Instructions.contains(R) && !A->Capabilities.empty();
    if (A->Version != Availability::Never && A->LastVersion < A->Version)
      B.In.error(Reader::at(R, "lastVersion"),
                 "versions out of order: lastVersion is before version",
                 "'version' is the first that has it, 'lastVersion' the last");
  }
  for (const Record *R : B.In.all("Amend")) {
    for (const Record *Target : B.In.defs(R, "targets")) {
      Availability *A = availabilityOf(B, Target);
      if (!A)
        continue;
      if (B.In.bit(R, "needsNoCapability"))
        A->Capabilities.clear();
      if (B.In.bit(R, "checksVersion"))
        A->CapabilityVouchesForVersion = false;
      if (std::string By = B.In.text(R, "capabilityWaivedBy"); !By.empty())
        A->CapabilityWaivedBy = By;
    }
  }
  readTargets(B);
}

} // namespace opsmith::tblgen
