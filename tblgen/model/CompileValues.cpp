//===- CompileValues.cpp - Expressions, as nodes --------------------------===//
//
// The user of a list runs while the list's own names are still bound. So a slot
// is free again only after an expression that gives no list.
//
//===----------------------------------------------------------------------===//

#include "model/Compiler.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace opsmith::tblgen {

RoutineCompiler::RoutineCompiler(ProgramCompiler &Whole,
                                 ArrayRef<Parameter> Params)
    : Whole(Whole) {
  for (const Parameter &P : Params)
    bind(P.Name, P.Takes);
}

const RoutineCompiler::Local *RoutineCompiler::find(StringRef Name) const {
  for (const Local &Known : reverse(Scope))
    if (Known.Name == Name)
      return &Known;
  return nullptr;
}

Node RoutineCompiler::bind(const std::string &Name, ExprType Is,
                           const Expr *Definition) {
  if (NextSlot == rule::MostLocals)
    Whole.B.In.error({}, "$" + Name + " is one of more than 128 names in scope",
                     "move some of them into a function");
  Node Read = nodeOf(Action::Local, Is, {}, NextSlot++);
  Read.Name = Name + (find(Name) ? "_" + utostr(Read.Immediate) : "");
  Scope.push_back({Name, Read, Definition});
  return Read;
}

void RoutineCompiler::define(const std::string &Name, const Expr &Definition) {
  Scope.push_back({Name, {}, &Definition, true});
}

void RoutineCompiler::alias(const std::string &Name, const std::string &Other) {
  Scope.push_back({Name, find(Other)->Value});
}

static bool readsSlot(const Node &N, int64_t Slot) {
  return (N.Does == Action::Local && N.Immediate == Slot) ||
         any_of(N.Args, [&](const Node &Arg) { return readsSlot(Arg, Slot); });
}

Node RoutineCompiler::binding(Action Does, const std::string &Name, Node First,
                              function_ref<Node()> Rest,
                              const Expr *Definition) {
  const size_t Outer = Scope.size();
  const unsigned Free = NextSlot;
  const Node Read =
      bind(Name, Does == Action::Let ? First.Result : First.Result.element(),
           Definition);
  Node Body = Rest();
  Scope.resize(Outer);
  if (Does == Action::Let && !readsSlot(Body, Read.Immediate))
    return Body;
  Node Made = nodeOf(Does, Body.Result, {}, Read.Immediate);
  if (Does == Action::Map)
    Made.Result = Body.Result.list();
  else if (Does == Action::Filter)
    Made.Result = First.Result;
  if (Made.Result.Is != ExprType::List)
    NextSlot = Free;
  Made.Name = Read.Name;
  Made.Args.push_back(std::move(First));
  Made.Args.push_back(std::move(Body));
  return Made;
}

Node RoutineCompiler::fact(StringRef Name, std::vector<Node> Args) {
  const Function &F = *Whole.B.Natives.lookup(Name);
  return nodeOf(F.Result.Is == ExprType::List ? Action::FactList : Action::Fact,
                F.Result, std::move(Args), Whole.factRowOf(F));
}

std::vector<Node> RoutineCompiler::values(ArrayRef<Expr> All) {
  std::vector<Node> Nodes;
  for (const Expr &E : All)
    Nodes.push_back(value(E));
  return Nodes;
}

Node RoutineCompiler::value(const Expr &E) {
  const unsigned Free = NextSlot;
  Node Made = compile(E);
  if (E.Result.Is != ExprType::List)
    NextSlot = Free;
  // An empty list takes its type from its neighbours.
  if (Made.Result == ExprType{ExprType::List})
    Made.Result = E.Result;
  return Made;
}

Node RoutineCompiler::compile(const Expr &E) {
  switch (E.Is) {
  case Expr::Number:
    return numberOf(E.Value, E.Result);
  case Expr::String:
    return {Action::String, E.Result, 0, {}, E.Name};
  case Expr::CaseName:
  case Expr::OpcodeName:
    return numberOf(E, Whole.B.Out->Dxil);
  case Expr::Variable: {
    const Local &Known = *find(E.Name);
    Node Read = Known.IsInline ? value(*Known.Definition) : Known.Value;
    Read.Result = E.Result;
    return Read;
  }
  case Expr::Convert:
    return conversion(E);
  default:
    return call(E);
  }
}

Node RoutineCompiler::conversion(const Expr &E) {
  if (E.Args.empty())
    return noneOf(E.Result);
  Node From = value(E.Args[0]);
  if (E.Result == From.Result || E.Result.isId() ||
      E.Result.Is == ExprType::List)
    return From;
  if (E.Result.Is == ExprType::Bool)
    return negated(testOf(Action::Is, {std::move(From), numberOf(0)}));
  return nodeOf(E.Result.Is == ExprType::Int ? Action::Cast : Action::Narrow,
                E.Result, {std::move(From)});
}

Node RoutineCompiler::call(const Expr &E) {
  const Function &F = *E.Callee;
  if (F.Is == Function::Native)
    return builtin(E);
  if (F.Is == Function::Fact)
    return fact(F.Name, values(E.Args));
  return nodeOf(F.IsCached ? Action::Recall : Action::Call, F.Result,
                values(E.Args), Whole.rowOf(F));
}

/// The action of a builtin whose arguments are those of its node.
static std::optional<Action> actionOf(Builtin Which) {
  switch (Which) {
#define OPSMITH_SAME(Name)                                                     \
  case Builtin::Name:                                                          \
    return Action::Name
    OPSMITH_SAME(Is);
    OPSMITH_SAME(Has);
    OPSMITH_SAME(If);
    OPSMITH_SAME(Min);
    OPSMITH_SAME(Max);
    OPSMITH_SAME(Difference);
    OPSMITH_SAME(Quotient);
    OPSMITH_SAME(Remainder);
    OPSMITH_SAME(BitAnd);
    OPSMITH_SAME(BitOr);
    OPSMITH_SAME(ShiftLeft);
    OPSMITH_SAME(ShiftRight);
    OPSMITH_SAME(AtMost);
    OPSMITH_SAME(Below);
    OPSMITH_SAME(Range);
    OPSMITH_SAME(Items);
    OPSMITH_SAME(Concat);
    OPSMITH_SAME(Distinct);
    OPSMITH_SAME(Without);
    OPSMITH_SAME(StartsWith);
    OPSMITH_SAME(Characters);
    OPSMITH_SAME(Declared);
#undef OPSMITH_SAME
  default:
    return std::nullopt;
  }
}

/// \p Does on \p Args, which with none is \p Unit.
static Node folded(Action Does, ExprType Is, std::vector<Node> Args,
                   int64_t Unit) {
  if (Args.empty())
    return numberOf(Unit, Is);
  return Args.size() == 1 && Args[0].Result == Is
             ? std::move(Args[0])
             : nodeOf(Does, Is, std::move(Args));
}

static Node joined(std::vector<Node> Parts) {
  const ExprType Text{ExprType::Text};
  Node SoFar = noneOf(Text);
  for (Node &Part : Parts) {
    if (Part.Result.Is == ExprType::Int)
      Part = nodeOf(Action::Decimal, Text, {Part});
    SoFar = &Part == Parts.data() ? Part
                                  : nodeOf(Action::Join, Text, {SoFar, Part});
  }
  return SoFar;
}

Node RoutineCompiler::builtin(const Expr &E) {
  const Builtin Which = E.Callee->Which;
  if (const std::optional<Action> Does = actionOf(Which))
    return nodeOf(*Does, E.Result, values(E.Args));
  auto Arg = [&](size_t Index) { return value(E.Args[Index]); };
  switch (Which) {
  case Builtin::All:
    return folded(Action::All, E.Result, values(E.Args), 1);
  case Builtin::Any:
    return folded(Action::Any, E.Result, values(E.Args), 0);
  case Builtin::Count:
  case Builtin::Sum:
    return folded(Action::Sum, E.Result, values(E.Args), 0);
  case Builtin::Product:
    return folded(Action::Product, E.Result, values(E.Args), 1);
  case Builtin::Not:
    return negated(Arg(0));
  case Builtin::IsNot:
    return negated(testOf(Action::Is, values(E.Args)));
  case Builtin::Implies:
    return testOf(Action::Any, {negated(Arg(0)), Arg(1)});
  case Builtin::AtLeast:
    return negated(testOf(Action::Below, values(E.Args)));
  case Builtin::Above:
    return negated(testOf(Action::AtMost, values(E.Args)));
  case Builtin::IsCase:
    return isCase(E.Args[0]);
  case Builtin::Exists:
    return negated(testOf(Action::Is, {Arg(0), noneOf({ExprType::Id})}));
  case Builtin::Present: {
    const Binding &Operand = *find_if(
        Operands, [&](const Binding &O) { return O.Name == E.Args[0].Name; });
    return testOf(Action::Below, {value(Operand.At),
                                  fact("OperandCount", {find("self")->Value})});
  }
  case Builtin::Let:
    return binding(
        Action::Let, E.Name, Arg(0), [&] { return Arg(1); }, E.Args.data());
  case Builtin::Each:
  case Builtin::Showing:
    return Arg(0);
  case Builtin::Called:
    return Arg(1);
  case Builtin::Join:
    return joined(values(E.Args));
  default:
    return E.Name.empty() ? listBuiltin(E) : quantifier(E);
  }
}

/// The length of \p List, without making it if that can be helped.
static Node lengthOf(Node List) {
  const ExprType Int{ExprType::Int};
  if (List.Does == Action::Map)
    return lengthOf(std::move(List.Args[0]));
  if (List.Does != Action::Range)
    return nodeOf(Action::Length, Int, {std::move(List)});
  return nodeOf(Action::Max, Int,
                {nodeOf(Action::Difference, Int, {List.Args[1], List.Args[0]}),
                 numberOf(0)});
}

static bool bindsName(const Node &N) {
  return (N.Does != Action::Local && N.Does != Action::String &&
          N.Does != Action::Number && !N.Name.empty()) ||
         any_of(N.Args, bindsName);
}

Node RoutineCompiler::element(const Expr &List, const Expr &Index,
                              ExprType Is) {
  const Node All = value(List);
  // A repeated operand is a Map of a Range, and its element takes no search.
  // Bounds that bind names would do so in the element's slot.
  if (All.Does != Action::Map || All.Args[0].Does != Action::Range ||
      bindsName(All.Args[0]))
    return nodeOf(Action::At, Is, {All, value(Index)});
  const Node &From = All.Args[0].Args[0];
  Node Read = nodeOf(Action::Local, {ExprType::Int}, {}, All.Immediate);
  Read.Name = All.Name;
  const Node IsWithin =
      testOf(Action::All, {testOf(Action::AtMost, {From, Read}),
                           testOf(Action::Below, {Read, All.Args[0].Args[1]})});
  Node Found =
      nodeOf(Action::Let, Is,
             {nodeOf(Action::Sum, {ExprType::Int}, {From, value(Index)}),
              ifNode(IsWithin, All.Args[1], numberOf(0, Is))},
             All.Immediate);
  Found.Name = All.Name;
  return Found;
}

Node RoutineCompiler::listBuiltin(const Expr &E) {
  auto Every = [&](function_ref<Node()> Test) {
    return binding(Action::Every, "_element", value(E.Args[0]), Test);
  };
  switch (E.Callee->Which) {
  case Builtin::Length:
    return lengthOf(value(E.Args[0]));
  case Builtin::At:
    return element(E.Args[0], E.Args[1], E.Result);
  case Builtin::IsEmpty:
    return Every([] { return numberOf(0, {ExprType::Bool}); });
  default:
    return negated(binding(Action::Let, "_wanted", value(E.Args[1]), [&] {
      const Node Wanted = Scope.back().Value;
      return Every([&] {
        return negated(testOf(Action::Is, {Scope.back().Value, Wanted}));
      });
    }));
  }
}

Node RoutineCompiler::keyed(Action Does, const Expr &E) {
  const ExprType Int{ExprType::Int};
  Node Rows = binding(Action::FlatMap, E.Name, value(E.Args[0]), [&] {
    Node Row = nodeOf(Action::Items, Int.list(), {Scope.back().Value});
    append_range(Row.Args, values(ArrayRef(E.Args).drop_front()));
    for (Node &Cell : Row.Args)
      Cell = nodeOf(Action::Cast, Int, {Cell});
    return Row;
  });
  return nodeOf(Does, E.Result, {std::move(Rows)}, E.Args.size() - 1);
}

Node RoutineCompiler::fold(const Expr &E) {
  Node List = value(E.Args[0]);
  Node Start = value(E.Args[1]);
  std::string SoFar;
  Node Made = binding(Action::Fold, E.Name, std::move(List), [&] {
    SoFar = bind(E.SoFar, E.Result).Name;
    return value(E.Args[2]);
  });
  Made.Args.insert(Made.Args.begin() + 1, std::move(Start));
  Made.SoFar = SoFar;
  Made.Result = E.Result;
  return Made;
}

static bool readsOnly(const Expr &E, StringRef Name) {
  return (E.Is != Expr::Variable || E.Name == Name) &&
         all_of(E.Args, [&](const Expr &Arg) { return readsOnly(Arg, Name); });
}

static std::string spell(const Node &N) {
  return formatv("({0} {1} {2}{3})", unsigned(N.Does), N.Immediate, N.Name,
                 join(map_range(N.Args, spell), ""));
}

/// A test of nothing but the entry points that reach an instruction, as a
/// cached function. Many entry points may reach many instructions.
Node RoutineCompiler::onEntryPoints(const Expr &E) {
  const ExprType Value{ExprType::Value};
  const Parameter Reached{"reached", Value};
  const bool IsSome = calls(E, Builtin::Some);
  RoutineCompiler Inner(Whole, Reached);
  Node Body = Inner.binding(Action::Every, E.Name,
                            fact("EntryPoints", {Inner.Scope[0].Value}), [&] {
                              Node Test = Inner.value(E.Args[1]);
                              return IsSome ? negated(std::move(Test)) : Test;
                            });
  const auto [Row, IsNew] = Whole.EntryPointTests.try_emplace(
      spell(Body), Whole.Out.Functions.size());
  if (IsNew)
    Whole.Out.Functions.push_back({Routine::Cached,
                                   "EntryPointsPass",
                                   {Reached},
                                   {ExprType::Bool},
                                   std::move(Body)});
  const size_t Function = Row->second;
  const Node Inst = value(E.Args[0].Args[0]);
  Node Holds =
      binding(Action::Let, "_alike", fact("ReachedAlike", {Inst}), [&] {
        const Node Alike = Scope.back().Value;
        const Node IsNone = testOf(Action::Is, {Alike, noneOf(Value)});
        return testOf(Action::Recall, {ifNode(IsNone, Inst, Alike)}, Function);
      });
  return IsSome ? negated(std::move(Holds)) : Holds;
}

Node RoutineCompiler::quantifier(const Expr &E) {
  if ((calls(E, Builtin::Every) || calls(E, Builtin::Some)) &&
      asks(E.Args[0], "EntryPoints") &&
      E.Args[0].Args[0].Is == Expr::Variable && readsOnly(E.Args[1], E.Name))
    return onEntryPoints(E);
  auto Over = [&](Action Does, bool Negates = false) {
    Node Made = binding(Does, E.Name, value(E.Args[0]), [&] {
      return Negates ? negated(value(E.Args[1])) : value(E.Args[1]);
    });
    Made.Result = E.Result;
    return Made;
  };
  switch (E.Callee->Which) {
  case Builtin::Every:
    return Over(Action::Every);
  case Builtin::Some:
    return negated(Over(Action::Every, true));
  case Builtin::Filter:
    return Over(Action::Filter);
  case Builtin::Map:
    return Over(Action::Map);
  case Builtin::FlatMap:
    return Over(Action::FlatMap);
  case Builtin::Closure:
    return Over(Action::Closure);
  case Builtin::Find: {
    Node Made = Over(Action::Find);
    Made.Args.push_back(E.Result.Is == ExprType::Int ? numberOf(-1)
                                                     : noneOf(E.Result));
    return Made;
  }
  case Builtin::SortBy:
    return keyed(Action::SortBy, E);
  case Builtin::Overlapping:
    return keyed(Action::Overlapping, E);
  case Builtin::Repeats:
    return keyed(Action::Repeats, E);
  default:
    return fold(E);
  }
}

} // namespace opsmith::tblgen
