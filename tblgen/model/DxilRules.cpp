//===- DxilRules.cpp - The checks on a DXIL call, bound to its operands ---===//

#include "model/Rules.h"

using namespace llvm;

namespace opsmith::tblgen {

/// Reads \p R's checks. \p Operands holds the names under which they see the
/// operands of \p Op; an empty name hides one.
static Checks readChecks(Builder &B, const Record *R, const DxilOp &Op,
                         ArrayRef<std::string> Operands,
                         const std::string &Prefix) {
  Checks Out;
  Place At = Reader::at(R);
  ExprChecker Checker(B, Ir::Dxil);
  Checker.declare(At, {"self", {ExprType::Value}, "the call"});
  for (auto [Position, Name] : enumerate(Operands)) {
    // A name that is taken twice has been reported at its class.
    if (Name.empty() || (R->isSubClassOf("DxilOp") &&
                         is_contained(Operands.take_front(Position), Name)))
      continue;
    Checker.declare(
        At, {Name, {ExprType::Value}, Op.Class->Operands[Position].Name});
    const Expr Word = number(Position);
    Out.Operands.push_back(
        {Name,
         {ExprType::Value},
         unsigned(Position),
         Quantifier::One,
         Word,
         callOf(B, "ValueAt",
                {variableNamed("self", {ExprType::Value}), Word})});
  }
  Out.Values = readDerived(B, Checker, R);
  readRules(B, Checker, R, Prefix, Out);
  return Out;
}

static void add(DxilOp &Op, Checks Read) {
  if (!Read.Gates.empty() || !Read.Rules.empty() || !Read.Flags.empty())
    Op.Specs.push_back(std::move(Read));
}

/// Adds \p R's checks of `$it`, for the operand at \p Position.
static void readOperandChecks(Builder &B, const Record *R, DxilOp &Op,
                              size_t Position) {
  const std::string &Name = Op.Class->Operands[Position].Name;
  std::vector<std::string> Names(Position);
  Names.emplace_back("it");
  Checks Read = readChecks(
      B, R, Op, Names, "DXIL." + Op.Name + "." + splitWords(Name, '-') + "-");
  for (Rule &Each : concat<Rule>(Read.Gates, Read.Rules))
    Each.Text = Name + " " + Each.Text;
  add(Op, std::move(Read));
}

static void readSpec(Builder &B, const Record *R, DxilOp &Op) {
  std::vector<std::string> Names;
  for (const DxilOperand &Operand : Op.Class->Operands)
    Names.push_back(Operand.Name);
  const DagInit *Own =
      R->isSubClassOf("DxilSpec") ? B.In.namedList(R, "names") : nullptr;
  if (Own && Own->getNumArgs() > Names.size())
    B.In.error(Reader::at(R),
               Op.Name + " has " + Twine(Names.size()) +
                   " operands, but the spec names " + Twine(Own->getNumArgs()),
               "name the first few, in order");
  else
    for (unsigned I = 0; Own && I < Own->getNumArgs(); ++I)
      Names[I] = Own->getArgNameStr(I);
  add(Op, readChecks(B, R, Op, Names, "DXIL." + Op.Name + "."));
}

static void readOperands(Builder &B, const Record *R, DxilOp &Op,
                         ArrayRef<const Record *> OperandSpecs) {
  const DagInit *List = B.In.namedList(B.In.def(R, "opClass"), "operands");
  for (unsigned I = 0; List && I < List->getNumArgs(); ++I) {
    const Record *Operand = asDef(List->getArg(I));
    if (Operand && Operand->isSubClassOf("Ranged"))
      readOperandChecks(B, Operand, Op, I);
    for (const Record *Spec : OperandSpecs)
      if (is_contained(B.In.defs(Spec, "types"), Operand) &&
          !is_contained(B.In.defs(Spec, "except"), R))
        readOperandChecks(B, Spec, Op, I);
  }
}

void readDxilRules(Builder &B) {
  const std::vector<const Record *> OperandSpecs = B.In.all("OperandSpec");
  DenseMap<const Record *, std::vector<const Record *>> Specs;
  for (const Record *Spec : B.In.all("DxilSpec"))
    for (const Record *Op : B.In.defs(Spec, "ops"))
      Specs[Op].push_back(Spec);
  for (const Record *R : B.In.all("DxilOp")) {
    DxilOp &Op = *B.DxilOps.lookup(R);
    if (!Op.Class)
      continue;
    readOperands(B, R, Op, OperandSpecs);
    for (const Record *Property : B.In.defs(R, "properties"))
      readSpec(B, Property, Op);
    readSpec(B, R, Op);
    for (const Record *Spec : Specs.lookup(R))
      readSpec(B, Spec, Op);
  }
  for (const Record *R : B.In.all("DxilForEach")) {
    ExprChecker Checker(B, Ir::Dxil);
    SubjectChecks Read = readSubject(B, Checker, R);
    Read.Body.Values = readDerived(B, Checker, R);
    readRules(B, Checker, R, Read.Subject + ".", Read.Body);
    B.Out->Subjects.push_back(std::move(Read));
  }
}

} // namespace opsmith::tblgen
