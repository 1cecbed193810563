//===- Patterns.cpp - Lowering patterns, bound to instructions ------------===//

#include "model/BodyChecker.h"
#include "model/Operands.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

static bool isNumber(ExprType S) {
  return is_contained({ExprType::Bool, ExprType::Int, ExprType::Enum}, S.Is);
}

static void bindOperands(Builder &B, Place At, const DagInit &Source,
                         Pattern &P, ExprChecker &Guards, BodyChecker &Body) {
  bool IsFixed = true;
  const OperandReader Reading(B, variableNamed("self", {ExprType::Value}));
  for (auto [I, O] : enumerate(P.Inst->Operands)) {
    const std::string Name = Source.getArgNameStr(I).str();
    const ExprType Is = sortOfKind(*O.Of);
    const bool IsReadable = IsFixed && Is.Is != ExprType::Error;
    // An extended instruction's operands follow its set and its number.
    const unsigned Position = I + (P.Inst->Set ? 2 : 0);
    IsFixed &= isOneWord(O);
    if (!Name.empty())
      Guards.declare(At,
                     {Name, O.Count == Quantifier::Repeated ? Is.list() : Is,
                      Name, O.Count, IsReadable});
    if (!Name.empty() && IsReadable)
      P.Scope.Operands.push_back({Name, Is, Position, O.Count, number(Position),
                                  Reading.value(O, Is, number(Position))});
    const bool IsSingle = IsReadable && O.Count == Quantifier::One;
    if (isa<UnsetInit>(Source.getArg(I))) {
      if (IsSingle && isNumber(Is))
        Body.bindFact(Name, variableNamed(Name, Is));
    } else if (IsSingle && Is.isId()) {
      Body.bindInput(Name, Position, Body.variableFor(asDef(Source.getArg(I))));
    } else {
      B.In.error(At,
                 "operand " + Twine(I + 1) + " of " + P.Inst->Name +
                     " cannot have a type",
                 "only an id that is always there can; write a plain $name");
    }
  }
}

static void readFacts(Builder &B, const Record *R, Pattern &P,
                      ExprChecker &Guards, BodyChecker &Body) {
  const Place At = Reader::at(R, "facts");
  const DagInit *List = B.In.namedList(R, "facts");
  for (unsigned I = 0; List && I < List->getNumArgs(); ++I) {
    const std::string Name = List->getArgNameStr(I).str();
    Expr Value = Guards.check(At, List->getArg(I), {ExprType::Same}, "a fact");
    Guards.declare(At, {Name, Value.Result, Value.Phrase});
    if (isNumber(Value.Result) || Value.Result.Is == ExprType::Error)
      Body.bindFact(Name, variableNamed(Name, Value.Result));
    P.Scope.Values.push_back({Name, std::move(Value)});
  }
  for (const DagInit *Test : B.In.dags(R, "when"))
    P.Guards.push_back(
        Guards.check(Reader::at(R, "when"), Test, {ExprType::Bool}, "a guard"));
}

static std::optional<Pattern> readPattern(Builder &B, const Record *R) {
  const Place At = Reader::at(R);
  const DagInit *Source = B.In.dag(R, "source");
  Pattern P;
  P.Inst =
      Source ? B.Instructions.lookup(asDef(Source->getOperator())) : nullptr;
  if (!P.Inst) {
    B.In.error(At, "this pattern is of no instruction",
               "write Pattern<(OpName I32:$a, ...), ...>");
    return std::nullopt;
  }
  if (Source->getNumArgs() != P.Inst->Operands.size()) {
    B.In.error(At,
               P.Inst->Name + " has " + Twine(P.Inst->Operands.size()) +
                   " operands, but the pattern binds " +
                   Twine(Source->getNumArgs()),
               "`opsmith explain " + P.Inst->Name + "` lists them");
    return std::nullopt;
  }
  P.Source = Reader::sourceOf(At);
  P.Priority = B.In.integer(R, "priority", -1000, 1000);
  if (const Record *Since = B.In.def(R, "since"))
    P.Since = B.In.integer(Since, "minor", 0, 255);

  ExprChecker Guards(B, Ir::Spirv);
  BodyChecker Body(B, P, At);
  Guards.declare(At, {"self", {ExprType::Value}, "the instruction"});
  bindOperands(B, At, *Source, P, Guards, Body);
  P.ResultVariable = Body.variableFor(B.In.def(R, "result"));
  const uint32_t Gives = P.Variables[P.ResultVariable].Admits;
  if ((Gives != bitOf(Lane::Void)) != P.Inst->HasType && P.Inst->Set == nullptr)
    B.In.error(At,
               P.Inst->Name +
                   (P.Inst->HasType ? " has a result" : " has no result"),
               "the pattern's result is Void just if it has none");
  readFacts(B, R, P, Guards, Body);
  Body.finish(R, Body.typeOf(P.ResultVariable));
  return P;
}

/// Adds the body \p R, which gives \p To and, with a \p From, takes one
/// argument.
static unsigned readBody(Builder &B, const Record *R, StringRef To,
                         StringRef From = "") {
  std::vector<Pattern> &All = B.Out->Lowering.Patterns;
  Pattern &P = All.emplace_back();
  P.Source = Reader::sourceOf(Reader::at(R));
  BodyChecker Body(B, P, Reader::at(R));
  const DagInit *Params = From.empty() ? nullptr : B.In.namedList(R, "params");
  if (Params && Params->getNumArgs())
    Body.bindInput(Params->getArgNameStr(0), 0,
                   Body.variableFor(R->getRecords().getDef(From)));
  P.ResultVariable = Body.variableFor(R->getRecords().getDef(To));
  Body.finish(R, Body.typeOf(P.ResultVariable));
  return All.size() - 1;
}

static void readRoles(Builder &B, Claims<const Instruction *> &Taken) {
  const std::vector<std::string> Known = {
      "Ignored",     "VoidType",     "BoolType",    "IntType",
      "FloatType",   "VectorType",   "ArrayType",   "StructType",
      "PointerType", "ImageType",    "SamplerType", "SampledImageType",
      "Constant",    "True",         "Zero",        "ConstantOp",
      "Construct",   "Extract",      "Insert",      "Shuffle",
      "Select",      "Copy",         "Bitcast",     "Variable",
      "Load",        "Store",        "CopyMemory",  "CopySized",
      "Chain",       "ElementChain", "Call",        "Phi",
      "Branch",      "BranchIf",     "Switch",      "Return",
      "ReturnValue", "Unreachable"};
  for (const Record *R : B.In.all("Structural")) {
    const std::string Name = B.In.text(R, "name");
    if (!is_contained(Known, Name))
      B.In.error(Reader::at(R), "the runtime has no role named '" + Name + "'",
                 suggest(Name, Known));
    std::vector<const Record *> Members = B.In.defs(R, "members");
    if (const std::vector<const Record *> Sets = B.In.defs(R, "sets");
        !Sets.empty())
      copy_if(B.In.all("ExtInst"), std::back_inserter(Members),
              [&](const Record *Inst) {
                return is_contained(Sets, B.In.def(Inst, "set"));
              });
    for (const Record *Member : Members)
      if (const Instruction *Inst = B.Instructions.lookup(Member);
          Inst && Taken.claim(B.In, Inst, Reader::at(R),
                              "role for " + Inst->Name, "list it once"))
        B.Out->Lowering.Roles[Inst] = Name;
  }
}

void readLowering(Builder &B) {
  // A body is checked against operations, which a fault may have left
  // unfinished.
  if (B.In.failed())
    return;
  LoweringModel &Out = B.Out->Lowering;
  Claims<const Instruction *> Roles;
  readRoles(B, Roles);
  std::vector<Place> Places;
  for (const Record *R : B.In.all("Pattern")) {
    std::optional<Pattern> P = readPattern(B, R);
    if (!P)
      continue;
    if (Out.Roles.count(P->Inst))
      B.In.error(Reader::at(R), "this pattern is unreachable",
                 P->Inst->Name +
                     " is Structural, so the runtime translates it");
    Out.PatternsOf[P->Inst].push_back(Out.Patterns.size());
    Out.Patterns.push_back(std::move(*P));
    Places.push_back(Reader::at(R));
  }
  for (auto &[Inst, Order] : Out.PatternsOf)
    sort(Order, [&](unsigned L, unsigned R) {
      return std::pair(-Out.Patterns[L].Priority, L) <
             std::pair(-Out.Patterns[R].Priority, R);
    });
  checkAdmittedTypes(B, Places);
  checkOverlap(B, Places);

  Claims<const Case *> BuiltIns;
  for (const Record *R : B.In.all("BuiltInValue"))
    if (const Case *Which = B.Cases.lookup(B.In.def(R, "builtIn"));
        Which && BuiltIns.claim(B.In, Which, Reader::at(R),
                                "value of " + Which->Name, "remove one"))
      Out.BuiltIns.emplace_back(Which, readBody(B, R, "I32"));
  for (const Record *R : B.In.all("HalfConversions")) {
    if (const Record *Widen = B.In.def(R, "widen"))
      Out.WidenHalf = readBody(B, Widen, "F32", "I16");
    if (const Record *Narrow = B.In.def(R, "narrow"))
      Out.NarrowHalf = readBody(B, Narrow, "I16", "F32");
  }
}

} // namespace opsmith::tblgen
