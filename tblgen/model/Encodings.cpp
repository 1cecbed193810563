//===- Encodings.cpp - How SPIR-V instructions are laid out ---------------===//

#include "model/Builder.h"

using namespace llvm;

namespace opsmith::tblgen {

WrittenOperand unwrapOperand(Reader &In, const Init *Value) {
  const Record *R = asDef(Value);
  if (!R || !(R->isSubClassOf("Optional") || R->isSubClassOf("Repeated")))
    return {Value};
  const Record *Inner = In.def(R, "inner");
  return {Inner ? Inner->getDefInit() : Value, R->isSubClassOf("Optional")
                                                   ? Quantifier::Optional
                                                   : Quantifier::Repeated};
}

static const Kind *kindNamed(Builder &B, const Record *Any, StringRef Name) {
  return B.Kinds.lookup(Any->getRecords().getDef(Name));
}

/// The kind that encodes \p Value: itself, or that of a slot or a mask's rules.
static const Kind *encodingOf(Builder &B, const Init *Value) {
  if (const auto *Applied = dyn_cast<DagInit>(Value)) {
    const Record *Mask = asDef(Applied->getOperator());
    return Mask && Mask->isSubClassOf("MaskSpec")
               ? B.Kinds.lookup(B.In.def(Mask, "kind"))
               : nullptr;
  }
  const Record *R = asDef(Value);
  if (R && R->isSubClassOf("Slot"))
    return kindNamed(B, R, "IdRef");
  return R && R->isSubClassOf("OperandKind") ? B.Kinds.lookup(R) : nullptr;
}

static std::vector<Operand> readOperands(Builder &B, const Record *R,
                                         StringRef Field) {
  std::vector<Operand> Operands;
  const DagInit *List = B.In.namedList(R, Field);
  for (unsigned I = 0; List && I < List->getNumArgs(); ++I) {
    Place At = Reader::at(R, Field);
    auto [Value, Count] = unwrapOperand(B.In, List->getArg(I));
    const Kind *K = encodingOf(B, Value);
    if (!K || StringRef(K->Category).starts_with("Result")) {
      B.In.error(At, "'" + Value->getAsString() + "' cannot be an operand",
                 "use an operand kind such as IdRef, or a slot such as Floats");
      K = kindNamed(B, R, "IdRef");
    }
    if (!Operands.empty() && (Operands.back().Count == Quantifier::Repeated ||
                              (Operands.back().Count == Quantifier::Optional &&
                               Count == Quantifier::One)))
      B.In.error(At,
                 "operand " + Twine(I + 1) +
                     " could not be told from the one before it",
                 "optional operands come after the others, and a repeated one "
                 "comes last");
    std::string Name = List->getArgNameStr(I).str();
    std::replace(Name.begin(), Name.end(), '_', ' ');
    Operands.push_back({Name, K, Count});
  }
  return Operands;
}

static void readResult(Builder &B, const Record *R, Instruction &Inst) {
  const Record *Result = B.In.def(R, "result");
  if (!Result)
    return;
  Inst.HasType =
      Result->getName() == "IdResultType" || Result->isSubClassOf("Slot");
  Inst.HasResult = Inst.HasType || Result->getName() == "IdResult";
  if (Inst.Set ? !Inst.HasType
               : !Inst.HasResult && Result->getName() != "NoResult")
    B.In.error(Reader::at(R, "result"),
               "'" + Result->getName() + "' cannot be the result of " +
                   Inst.Name,
               Inst.Set ? "use IdResultType or a slot"
                        : "use NoResult, IdResult, IdResultType or a slot");
}

static void readInstructions(Builder &B) {
  SpirvModel &Spirv = B.Out->Spirv;
  DenseMap<const Record *, const InstructionSet *> Sets;
  Claims<std::string> Imports;
  for (const Record *R : B.In.all("ExtInstSet")) {
    Spirv.Sets.push_back({B.In.name(R), B.In.text(R, "importName"),
                          uint32_t(Spirv.Sets.size() + 1)});
    Sets[R] = &Spirv.Sets.back();
    Imports.claim(B.In, Sets[R]->ImportName, Reader::at(R),
                  "instruction set '" + Sets[R]->ImportName + "'",
                  "add instructions to the first one");
  }

  Claims<std::pair<const InstructionSet *, uint32_t>> Opcodes;
  Claims<std::pair<const InstructionSet *, std::string>> Names;
  for (const Record *R : B.In.all("Inst")) {
    Place At = Reader::at(R);
    Instruction &Inst = Spirv.Storage.emplace_back();
    B.Instructions[R] = &Inst;
    if (R->isSubClassOf("ExtInst"))
      Inst.Set = Sets.lookup(B.In.def(R, "set"));
    Inst.Name = B.In.name(R, Inst.Set ? Inst.Set->Name + "_" : "");
    Inst.Aliases = B.In.texts(R, "aliases");
    Inst.Opcode = B.In.integer(R, "opcode", 0, Inst.Set ? UINT32_MAX : 0xFFFF);
    Inst.IsInterned = Inst.DeclaresType = B.In.bit(R, "declaresType");
    Inst.Source = Reader::sourceOf(At);
    Inst.Section = Inst.DeclaresType ? "Globals" : Inst.Section;
    Inst.Operands = readOperands(B, R, "operands");
    readResult(B, R, Inst);
    Opcodes.claim(B.In, {Inst.Set, Inst.Opcode}, At,
                  "opcode " + Twine(Inst.Opcode),
                  "choose a free opcode, or attach rules to the first with a "
                  "Spec");
    for (const std::string &Name : concat<const std::string>(
             ArrayRef(Inst.Name), ArrayRef(Inst.Aliases))) {
      B.In.checkIdentifier(At, Name);
      Names.claim(B.In, {Inst.Set, Name}, At, "name '" + Name + "'",
                  "rename one of them");
    }
    Spirv.Instructions.push_back(&Inst);
    // The runtime keeps an instruction's row in 16 bits.
    if (Spirv.Instructions.size() == size_t{INT16_MAX} + 1)
      B.In.error(Reader::at(R), "there are more than 32,767 instructions",
                 "leave out the sets that you do not use");
  }

  auto Key = [&](const Instruction *Inst) {
    auto Set = find_if(Spirv.Sets, [&](auto &S) { return &S == Inst->Set; });
    return std::pair(Inst->Set ? Set - Spirv.Sets.begin() : -1, Inst->Opcode);
  };
  sort(Spirv.Instructions, [&](auto *L, auto *R) { return Key(L) < Key(R); });
}

/// Gives each member of a record of \p Class that record's name, in \p Field.
static void readGroups(Builder &B, StringRef Class, ArrayRef<std::string> Names,
                       std::string Instruction::*Field) {
  Claims<const Record *> Grouped;
  for (const Record *R : B.In.all(Class)) {
    std::string Name = B.In.text(R, "name");
    if (!is_contained(Names, Name))
      B.In.error(Reader::at(R),
                 "the runtime has no " + Class.lower() + " '" + Name + "'",
                 suggest(Name, Names));
    for (const Record *Member : B.In.defs(R, "members"))
      if (Grouped.claim(B.In, Member, Reader::at(R),
                        Class.lower() + " for " + Member->getName(),
                        "an instruction has one at most"))
        B.Instructions[Member]->*Field = Name;
  }
}

static void readStructure(Builder &B) {
  readGroups(B, "Hook", {"Capability",  "Extension",      "ExtInstImport",
                         "MemoryModel", "EntryPoint",     "ExecutionMode",
                         "Name",        "Decorate",       "GroupDecorate",
                         "IntType",     "FloatType",      "Variable",
                         "Function",    "Parameter",      "FunctionEnd",
                         "Call",        "Label",          "Merge",
                         "Branch",      "Switch",         "Extended",
                         "Graph",       "DecorateString", "Line",
                         "NoLine",      "Source",         "SourceContinued",
                         "AnyLane",     "AllLanes",       "Undef",
                         "GraphStart"},
             &Instruction::Hook);
  readGroups(B, "Section",
             {"Capabilities", "Extensions", "Imports", "MemoryModel",
              "Addressing", "EntryPoints", "Modes", "Sources", "Names",
              "Processes", "Annotations", "Globals"},
             &Instruction::Section);
  for (const Record *R : B.In.all("FriendlyName"))
    if (Instruction *Inst = B.Instructions.lookup(B.In.def(R, "inst")))
      Inst->FriendlyName = B.In.text(R, "pattern");
  for (const Record *R : B.In.all("Interned"))
    for (const Record *Member : B.In.defs(R, "members"))
      B.Instructions[Member]->IsInterned = B.In.bit(R, "interned");
}

void readEncodings(Builder &B) {
  for (const Record *R : B.In.all("PairKind"))
    for (const Record *Base : B.In.defs(R, "bases"))
      B.Kinds[R]->Bases.push_back({"", B.Kinds[Base]});
  for (const Record *R : B.In.all("OperandKind")) {
    const Kind &K = *B.Kinds[R];
    if (K.Category == "Pair" &&
        (K.Bases.size() != 2 || any_of(K.Bases, [](const Operand &Half) {
           return Half.Of->Category == "Pair";
         })))
      B.In.error(Reader::at(R), "a pair must be two operands, neither a pair",
                 "write PairKind<IdRef, LiteralInteger>");
  }
  for (const Record *R : B.In.all("Enumerant")) {
    Case *C = B.Cases.lookup(R);
    if (!C)
      continue;
    C->Params = readOperands(B, R, "params");
    if (C->Of->IsMask && !C->Params.empty() && !has_single_bit(C->Value))
      B.In.error(Reader::at(R),
                 "a case of " + C->Of->Name +
                     " that has operands must be one bit",
                 "give each bit a case of its own");
  }
  readInstructions(B);
  readStructure(B);
}

} // namespace opsmith::tblgen
