//===- BuilderCore.cpp - The part of the builder that knows no instruction ===//

#include "spirv/binary/Decoder.h"
#include "spirv/build/OpenModule.h"
#include "spirv/text/Numbers.h"

#include <cmath>

namespace opsmith::spirv {

using namespace detail;

/// The multiple of the last place of a float near \p Value that is nearest to
/// it, with ties to even. A float has \p Digits significant bits, and its least
/// place is 2 to the power of \p LeastPlace.
static double roundToFloat(double Value, int Digits, int LeastPlace) {
  int Exponent = 0;
  std::frexp(Value, &Exponent);
  const double Place = std::ldexp(1, std::max(Exponent - Digits, LeastPlace));
  return std::copysign(Value - std::remainder(Value, Place), Value);
}

/// Like `bitsOf`, which follows the text form in rounding a half toward zero.
static Result<uint64_t, std::string> nearestBits(Number Given, IdFact Type) {
  const bool IsHalf = Type.Number == 16;
  const bool IsReal = std::holds_alternative<double>(Given.Value);
  if (Type.Is != IdFact::Float || !(IsHalf || (Type.Number == 32 && IsReal)))
    return bitsOf(Given, Type);
  const double Value = std::visit(
      [](auto Exact) { return static_cast<double>(Exact); }, Given.Value);
  const double Nearest =
      IsHalf ? roundToFloat(Value, 11, -24) : roundToFloat(Value, 24, -149);
  if (std::isfinite(Nearest))
    Given.Value = Nearest;
  return bitsOf(Given, Type);
}

BuilderCore::BuilderCore(const BuilderOptions &Options, const Dialect &Code)
    : Contents(std::make_unique<OpenModule>(Options, Code)) {}
BuilderCore::BuilderCore(BuilderCore &&) noexcept = default;
BuilderCore &BuilderCore::operator=(BuilderCore &&) noexcept = default;
BuilderCore::~BuilderCore() = default;

Id BuilderCore::reserve() { return {Contents->reserve()}; }

Made<Id> BuilderCore::record(Result<uint32_t, Diagnostic> Outcome) {
  if (Outcome)
    return {{*Outcome}, std::nullopt};
  Faults.push_back(Outcome.error());
  return {{}, Outcome.error()};
}

Made<Id> BuilderCore::add(const Instruction &Inst) {
  return record(Contents->add(Inst));
}

Made<Id> BuilderCore::makeAny(uint32_t Set, uint32_t Opcode,
                              std::optional<Id> Type, const Arguments &Given,
                              Id Reserved) {
  const Tables &T = Contents->M.tables();
  const InstructionRow *Row = findInstruction(T, Set, Opcode);
  Instruction Inst{Opcode, Type.value_or(Id()).Number, Reserved.Number,
                   Given.Operands};
  auto Refuse = [&](const char *Rule, std::string Message) {
    return record(Diagnostic{Rule, T.Strings + (Row ? Row->Name : 0),
                             std::move(Message), "", ""});
  };
  if (!Row)
    return Refuse(
        "builder.dialect",
        "the builder was not given the dialect that its functions are from");
  if (Type && !Type->Number)
    return Refuse("id.undefined", "its result type is from a call that failed");
  if (Given.HasGap)
    return Refuse("operand.missing",
                  "an optional operand is given after one that is not");
  if (Given.Typed) {
    Result<uint64_t, std::string> Bits =
        nearestBits(*Given.Typed, Contents->M.Facts[Inst.Type]);
    if (!Bits)
      return Refuse("operand.literal-type", "its value " + Bits.error());
    Inst.Operands.push_back(Operand::literal(*Bits));
  }
  if (Set) {
    Made<Id> Import =
        record(Contents->add({Contents->opcodeFor(Hook::ExtInstImport),
                              0,
                              0,
                              {Operand::string(T.Strings + T.Sets[Set])}}));
    Inst.Opcode = Contents->opcodeFor(Hook::Extended);
    Inst.Operands.insert(Inst.Operands.begin(), {Operand::id(Import.Number),
                                                 Operand::literal(Opcode)});
  }
  return record(
      Contents->add(std::move(Inst), !Type && (Row->Flags & HasType)));
}

bool BuilderCore::resume(Id Label) {
  return Contents->Where.resume(Contents->M,
                                Contents->M.Definitions.get(Label.Number));
}

bool BuilderCore::setEntry(Id Label) {
  return Contents->Where.setEntry(Contents->M,
                                  Contents->M.Definitions.get(Label.Number));
}

Result<std::vector<uint32_t>, std::vector<Diagnostic>>
BuilderCore::finish() const {
  if (!Faults.empty())
    return Faults;
  return complete(*Contents);
}

void BuilderCore::dismissFaults() { Faults.clear(); }

std::vector<uint32_t> BuilderCore::serialize() const {
  return Contents->serialize();
}

std::optional<Diagnostic> BuilderCore::reset(const Module &M) {
  auto Fresh =
      std::make_unique<OpenModule>(Contents->Options, *Contents->M.Code);
  if (std::optional<Diagnostic> Fault = Fresh->load(M))
    return Fault;
  Contents = std::move(Fresh);
  Faults.clear();

  return std::nullopt;
}

std::vector<Place> BuilderCore::places() const {
  std::vector<Place> All;
  for (Ref Inst : Contents->Where.order(Contents->M))
    if (Inst)
      All.push_back(static_cast<Place>(Inst));
  return All;
}

Instruction BuilderCore::at(Place Where) const {
  // Only what fits its encoding is ever added.
  return *decodeInstruction(Contents->M, static_cast<Ref>(Where));
}

bool BuilderCore::insertBefore(Place Where) {
  return Contents->Where.insertBefore(Contents->M, static_cast<Ref>(Where));
}

void BuilderCore::erase(Place Where) {
  Contents->erase(static_cast<Ref>(Where));
}

} // namespace opsmith::spirv
