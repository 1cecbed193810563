//===- Functions.cpp - The functions that rules may call ------------------===//

#include "model/Operands.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

static bool isForBuiltins(ExprType S) {
  return S.Is == ExprType::Same || S == ExprType{ExprType::List};
}

std::vector<Parameter> readParameters(Builder &B, const Record *R,
                                      StringRef Field) {
  std::vector<Parameter> Params;
  const DagInit *List = B.In.namedList(R, Field);
  for (unsigned I = 0; List && I < List->getNumArgs(); ++I) {
    Place At = Reader::at(R, Field);
    Parameter P{List->getArgNameStr(I).str(),
                readExprType(B, At, List->getArg(I))};
    if (!R->isSubClassOf("Builtin") &&
        ((P.Name.empty() && !R->isSubClassOf("Fact")) ||
         isForBuiltins(P.Takes))) {
      B.In.error(At,
                 "parameter " + Twine(I + 1) + " needs a name and a plain type",
                 "write (ins Value:$x); Same and List are for builtins");
      P = {"parameter" + std::to_string(I), {}};
    }
    Params.push_back(P);
  }
  return Params;
}

static bool readBuiltin(Builder &B, const Record *R, Function &F) {
  static const std::vector<std::string> Names = {
#define OPSMITH_BUILTIN(Name) #Name,
#include "model/Builtins.def"
  };
  auto Found = find(Names, F.Name);
  if (Found == Names.end()) {
    B.In.error(Reader::at(R), "the generator has no builtin '" + F.Name + "'",
               "compose it from other functions with Define");
    return false;
  }
  F.Is = Function::Native;
  F.Which = static_cast<Builtin>(Found - Names.begin());
  F.Variadic = B.In.bit(R, "variadic") && !F.Params.empty();
  B.Natives[F.Name] = &F;
  return true;
}

static bool takesList(const Function &F) {
  return any_of(F.Params, [](const Parameter &P) {
    return P.Takes.Is == ExprType::List;
  });
}

static void readFact(Builder &B, const Record *R, Function &F) {
  F.Is = Function::Fact;
  F.Member = B.In.text(R, "member");
  if (F.Member.empty())
    F.Member = toLower(F.Name[0]) + F.Name.substr(1);
  B.In.checkIdentifier(Reader::at(R), F.Member);
  F.IsOptional = B.In.bit(R, "optional");
  if (!R->isValueUnset("fallback"))
    F.Fallback = B.In.integer(R, "fallback", INT32_MIN, INT32_MAX);
  if (B.In.isOurs(R)) {
    const StringRef Path = Reader::pathOf(R);
    F.Of = Path.rfind("spirv/") + 1 > Path.rfind("dxil/") + 1 ? Ir::Spirv
                                                              : Ir::Dxil;
  }
  F.ReadsCapability = F.Name == "Declares";
  if (F.Params.size() > rule::MostKeys || takesList(F))
    B.In.error(Reader::at(R), F.Name + " cannot take these arguments",
               "a fact takes up to four, and no list");
  B.Natives[F.Name] = &F;
}

static void readDefine(Builder &B, const Record *R, Function &F) {
  Place At = Reader::at(R, "body");
  ExprChecker Checker(B);
  for (const Parameter &P : F.Params)
    Checker.declare(At, {P.Name, P.Takes, P.Name});
  F.Body =
      Checker.check(At, B.In.dag(R, "body"), F.Result, "the body of " + F.Name);
  F.ReadsCapability = Checker.readCapability();
  if (F.IsCached && !R->isValueUnset("onCycle"))
    F.OnCycle = Checker.check(Reader::at(R, "onCycle"), B.In.dag(R, "onCycle"),
                              F.Result, "the value on a cycle");
  F.Of = Checker.ir();
  if (F.IsCached && (F.Params.size() > rule::MostKeys || takesList(F)))
    B.In.error(Reader::at(R), F.Name + " cannot be cached",
               "a cached function takes up to four arguments, and no list");
}

static void readTable(Builder &B, const Record *R, Function &F) {
  F.Is = Function::Table;
  Place At = Reader::at(R, "rows");
  ExprChecker Checker(B);
  std::set<const Case *> Seen;
  ExprType KeyType = F.Params.size() == 1 ? F.Params[0].Takes : ExprType();
  for (const DagInit *Dag : B.In.dags(R, "rows")) {
    if (Dag->getOperator()->getAsString() != "Row" || Dag->arg_empty()) {
      B.In.error(At, Dag->getAsString() + " is not a row",
                 "write (Row value, cases...)");
      continue;
    }
    TableRow Row{Checker.check(At, Dag->getArg(0), F.Result, "a row's value"),
                 {}};
    F.ReadsCapability |= Checker.readCapability();
    for (const Init *Key : Dag->getArgs().drop_front()) {
      Expr Checked = Checker.check(At, Key, KeyType, "a row's key");
      if (!Checked.Enumerant || !Seen.insert(Checked.Enumerant).second)
        B.In.error(At, F.Name + " cannot have the key " + Key->getAsString(),
                   "each key is a case, and stands in one row");
      Row.Keys.push_back(Checked.Enumerant);
    }
    F.Rows.push_back(std::move(Row));
  }
  if (KeyType.Of)
    Checker.declare(At, {"key", KeyType, ""});
  F.Of = Checker.ir();
  if (KeyType.Is != ExprType::Enum ||
      count_if(F.Rows, [](auto &Row) { return Row.Keys.empty(); }) != 1)
    B.In.error(At, F.Name + " must have one key, and one row without cases",
               "end it with (Row value), for the cases not listed");
}

static void readField(Builder &B, const Record *R, Function &F) {
  F.Is = Function::Field;
  F.Of = Ir::Spirv;
  const Instruction *Inst = B.Instructions.lookup(B.In.def(R, "inst"));
  if (!Inst)
    return;
  F.Members = {Inst};
  F.Position = B.In.integer(R, "position", 0, 0xFFFF);
  ArrayRef<Operand> Operands = Inst->Operands;
  if (Inst->Set || F.Params.size() != 1 || F.Position >= Operands.size() ||
      !all_of(Operands.take_front(F.Position), isOneWord)) {
    B.In.error(Reader::at(R),
               Inst->Name + " has no field at position " + Twine(F.Position),
               "a field is an operand of a core instruction, counted from 0, "
               "with only one-word operands before it");
    return;
  }
  ExprType Holds = sortOfKind(*Operands[F.Position].Of);
  if (!(Holds == F.Result) && !(Holds.isId() && F.Result.isId()))
    B.In.error(Reader::at(R),
               "operand " + Twine(F.Position) + " of " + Inst->Name +
                   " is not of type " + nameOf(F.Result),
               "its kind is " + Operands[F.Position].Of->Name);
}

static void joinTrait(Builder &B, Function &Trait, const Record *Member,
                      Place At) {
  const Instruction *Inst = B.Instructions.lookup(Member);
  if (!Inst)
    B.In.error(At, "'" + Member->getName() + "' cannot have a trait",
               "a trait is a set of instructions");
  else if (!is_contained(Trait.Members, Inst))
    Trait.Members.push_back(Inst);
}

/// Whether \p R, an Inst or a Spec, gives an operand a TypeSlot.
static bool hasTypeOperand(Builder &B, const Record *R) {
  const DagInit *List =
      B.In.dag(R, R->isSubClassOf("Spec") ? "signature" : "operands");
  return List && any_of(List->getArgs(), [&](const Init *Arg) {
           const Record *Def = asDef(unwrapOperand(B.In, Arg).Value);
           return Def && Def->isSubClassOf("TypeSlot");
         });
}

static void readTraits(Builder &B) {
  for (const Record *R : B.In.all("Trait"))
    for (const Record *Member : B.In.defs(R, "members"))
      joinTrait(B, *B.Functions[R], Member, Reader::at(R));
  const auto TakesTypes = find_if(B.Out->Functions, [](const Function &F) {
    return StringRef(F.Name).split("_opsmith").first == "TakesTypes" &&
           F.Is == Function::Trait;
  });
  for (const Record *R : B.In.all("InstChecks")) {
    const Record *Member = R;
    if (R->isSubClassOf("Spec")) {
      const DagInit *Signature = B.In.dag(R, "signature");
      Member = Signature ? asDef(Signature->getOperator()) : nullptr;
    }
    if (Member && B.Instructions.contains(Member) &&
        TakesTypes != B.Out->Functions.end() && hasTypeOperand(B, R))
      joinTrait(B, *TakesTypes, Member, Reader::at(R));
    for (const Record *Trait : B.In.defs(R, "traits"))
      if (Member)
        joinTrait(B, *B.Functions[Trait], Member, Reader::at(R, "traits"));
  }
}

/// Reads \p R, after the functions that it calls.
static void readFunction(Builder &B, const Record *R,
                         std::set<const Record *> &Started);

static void readCallees(Builder &B, const Init *Value,
                        std::set<const Record *> &Started) {
  if (const auto *List = dyn_cast<ListInit>(Value))
    for (const Init *Item : *List)
      readCallees(B, Item, Started);
  const auto *Dag = dyn_cast<DagInit>(Value);
  if (!Dag)
    return;
  const Record *Head = asDef(Dag->getOperator());
  if (Head && Head->isSubClassOf("Fn"))
    readFunction(B, Head, Started);
  for (const Init *Arg : Dag->getArgs())
    readCallees(B, Arg, Started);
}

static void readFunction(Builder &B, const Record *R,
                         std::set<const Record *> &Started) {
  // A function is callable once it has been read, so only a Cached recurses.
  if (!Started.insert(R).second)
    return;
  for (const RecordVal &Field : R->getValues())
    readCallees(B, Field.getValue(), Started);

  Function &F = B.Out->Functions.emplace_back();
  F.Name = R->isAnonymous()
               ? "Anonymous" + std::to_string(B.Out->Functions.size())
               : B.In.name(R);
  if (R->isSubClassOf("Builtin") || R->isSubClassOf("Fact"))
    F.Name = originalName(R);
  F.Source = Reader::sourceOf(Reader::at(R));
  F.Comment = R->isAnonymous() ? "" : Reader::commentOf(R);
  F.IsSlot = R->isSubClassOf("Slot");
  if (F.IsSlot && F.Comment.empty())
    F.Comment = B.In.text(R, "text");
  F.Phrase = B.In.text(R, "phrase");
  F.Params = readParameters(B, R, "params");
  if (const Record *Result = B.In.def(R, "result"))
    F.Result = readExprType(B, Reader::at(R), Result->getDefInit());

  F.IsCached = R->getValue("onCycle") != nullptr;
  if (F.IsCached)
    B.Functions[R] = &F;
  if (R->isSubClassOf("Builtin")) {
    if (!readBuiltin(B, R, F))
      return;
  } else if (isForBuiltins(F.Result)) {
    B.In.error(Reader::at(R), F.Name + " cannot give a " + nameOf(F.Result),
               "Same and List are for builtins");
    F.Result = {};
  } else if (R->isSubClassOf("Fact")) {
    readFact(B, R, F);
  } else if (R->isSubClassOf("Define")) {
    readDefine(B, R, F);
  } else if (R->isSubClassOf("Table")) {
    readTable(B, R, F);
  } else if (R->isSubClassOf("Field")) {
    readField(B, R, F);
  } else if (R->isSubClassOf("Trait") && F.Params.size() == 1) {
    F.Is = Function::Trait;
    F.Of = Ir::Spirv;
  } else {
    B.In.error(Reader::at(R), F.Name + " has no body",
               "derive it from Define, Table, Field, Slot or Trait");
  }
  B.Functions[R] = &F;
}

void readFunctions(Builder &B) {
  std::set<const Record *> Started;
  // The model writes calls of the first two kinds itself.
  for (const StringRef Class : {"Builtin", "Fact", "Fn"})
    for (const Record *R : B.In.all(Class))
      readFunction(B, R, Started);
  readTraits(B);
}

} // namespace opsmith::tblgen
