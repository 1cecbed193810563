//===- CompileNotes.cpp - What a broken rule shows beside what it allows --===//
//
// A rule's notes are the values that its tests were given, along the path that
// decided it: the part of an All that failed, the element that broke an Every.
// A value that no phrase names gives way to those that it is made of, so that a
// note never speaks in the rule language.
//
//===----------------------------------------------------------------------===//

#include "model/Compiler.h"
#include "model/ExprChecker.h"

using namespace llvm;

namespace opsmith::tblgen {

static Outcome opposite(Outcome Known) {
  if (Known == Outcome::Unknown)
    return Known;
  return Known == Outcome::True ? Outcome::False : Outcome::True;
}

static Node textOf(const std::string &Text) {
  return {Action::String, {ExprType::Text}, 0, {}, Text};
}

/// The name of \p Value, which is of the enum \p K.
static Node caseName(const Kind &K, const Node &Value) {
  Node Choice = nodeOf(Action::Switch, {ExprType::Text}, {Value, textOf("")});
  for (const Case *C : K.Cases)
    Choice.Args.push_back(nodeOf(Action::Row, {ExprType::Text},
                                 {textOf(C->Name), numberOf(C->Value)}));
  return Choice;
}

Node RoutineCompiler::note(const std::string &Label, Node Value) {
  const ExprType Is = Value.Result;
  if (Is.Is == ExprType::List)
    return binding(Action::Loop, "_shown", std::move(Value),
                   [&] { return note(Label, Scope.back().Value); });
  Node Made = testOf(Action::NoteNumber, {Value});
  Made.Name = Label;
  if (Is.isId()) {
    Made.Does = Action::NoteId;
  } else if (Is.Is == ExprType::Opcode) {
    Made.Does = Action::NoteOpcode;
  } else if (Is.Is == ExprType::Text) {
    Made.Does = Action::NoteText;
  } else if (Is.Is == ExprType::Bool) {
    Made.Does = Action::NoteText;
    Made.Args[0] = ifNode(Value, textOf("true"), textOf("false"));
  } else if (Is.Of && !Is.Of->IsDxil) {
    Made.Does = Action::NoteEnum;
    Made.Args.push_back(textOf(Is.Of->Name));
  } else if (Is.Of && !Is.Of->IsMask) {
    Made.Does = Action::NoteCase;
    Made.Args.push_back(caseName(*Is.Of, Value));
  }
  return Made;
}

static bool isLiteral(const Expr &E) {
  return E.Is != Expr::Variable && E.Is != Expr::Call &&
         all_of(E.Args, isLiteral);
}

Node RoutineCompiler::valueNotes(const Expr &E) {
  if (E.Result.Is == ExprType::Bool)
    return notes(E, Outcome::Unknown);
  if (isLiteral(E) || (E.Is == Expr::Variable && E.Name == "self"))
    return {};
  if (!E.Phrase.empty() && E.Result.Is != ExprType::List)
    return note(E.Phrase, value(E));
  return argumentNotes(E, false);
}

Node RoutineCompiler::argumentNotes(const Expr &Test, bool OnlyShown) {
  // What follows the first argument of a binder may read its name.
  const bool Binds = Test.Is == Expr::Call && !Test.Name.empty();
  std::vector<Node> Notes;
  for (const Expr &Arg : ArrayRef(Test.Args).take_front(Binds ? 1 : SIZE_MAX))
    if (Arg.Result.Is == ExprType::Bool)
      Notes.push_back(notes(Arg, Outcome::Unknown, OnlyShown));
    else if (!OnlyShown)
      Notes.push_back(valueNotes(Arg));
  return sequence(Action::All, std::move(Notes));
}

/// Notes the first element that decides an Every, a Some or an IsEmpty.
Node RoutineCompiler::witness(const Expr &Test, bool OnlyShown) {
  const Expr &List = Test.Args[0];
  const bool IsBare = calls(Test, Builtin::IsEmpty);
  const Outcome Decisive =
      calls(Test, Builtin::Some) ? Outcome::True : Outcome::False;
  auto Visit = [&] {
    // A pair is known by its place, which means nothing to a reader.
    const bool IsNamed = !OnlyShown && !StringRef(Test.Name).ends_with("_at") &&
                         (IsBare || !Whole.shows(Test.Args[1]));
    const std::string Label = !List.Phrase.empty() ? List.Phrase
                              : IsBare ? "the one at fault"
                                       : "the " + splitWords(Test.Name, ' ');
    Node Found =
        sequence(Action::All,
                 {IsNamed ? note(Label, Scope.back().Value) : Node(),
                  IsBare ? Node() : notes(Test.Args[1], Decisive, OnlyShown),
                  numberOf(0, {ExprType::Bool})});
    if (IsBare)
      return Found;
    Node Holds = value(Test.Args[1]);
    return testOf(Action::Any,
                  {Decisive == Outcome::True ? negated(Holds) : Holds, Found});
  };
  return testOf(Action::Run,
                {binding(Action::Every, IsBare ? "_element" : Test.Name,
                         value(List), Visit)});
}

/// The notes of an All, an Any or an Implies.
Node RoutineCompiler::logicNotes(const Expr &Test, Outcome Known,
                                 bool OnlyShown) {
  const bool IsAll = calls(Test, Builtin::All);
  const bool OneDecides = Known == (IsAll ? Outcome::False : Outcome::True);
  std::vector<Node> Notes;
  Node Chain;
  for (const Expr &Arg : reverse(Test.Args)) {
    const bool IsPremise =
        calls(Test, Builtin::Implies) && &Arg == Test.Args.data();
    Node Own = notes(Arg, IsPremise ? opposite(Known) : Known, OnlyShown);
    if (!OneDecides)
      Notes.insert(Notes.begin(), std::move(Own));
    else if (&Arg == &Test.Args.back())
      Chain = std::move(Own);
    else if (IsAll || IsPremise)
      Chain = ifNode(value(Arg), std::move(Chain), std::move(Own));
    else
      Chain = ifNode(value(Arg), std::move(Own), std::move(Chain));
  }
  return OneDecides ? Chain : sequence(Action::All, std::move(Notes));
}

Node RoutineCompiler::builtinNotes(const Expr &Test, Outcome Known,
                                   bool OnlyShown) {
  auto Of = [&](size_t Index, Outcome Is) {
    return notes(Test.Args[Index], Is, OnlyShown);
  };
  switch (Test.Callee->Which) {
  case Builtin::All:
  case Builtin::Any:
  case Builtin::Implies:
    return logicNotes(Test, Known, OnlyShown);
  case Builtin::Not:
    return Of(0, opposite(Known));
  case Builtin::If:
    return ifNode(value(Test.Args[0]),
                  sequence(Action::All, {Of(0, Outcome::True), Of(1, Known)}),
                  sequence(Action::All, {Of(0, Outcome::False), Of(2, Known)}));
  case Builtin::Let:
    return binding(
        Action::Let, Test.Name, value(Test.Args[0]),
        [&] { return Of(1, Known); }, Test.Args.data());
  case Builtin::Every:
  case Builtin::IsEmpty:
    return Known == Outcome::True ? argumentNotes(Test, OnlyShown)
                                  : witness(Test, OnlyShown);
  case Builtin::Some:
    return Known == Outcome::False ? argumentNotes(Test, OnlyShown)
                                   : witness(Test, OnlyShown);
  case Builtin::Showing: {
    std::vector<Node> Notes;
    for (size_t I = 1; I + 1 < Test.Args.size(); I += 2)
      Notes.push_back(note(Test.Args[I].Name, value(Test.Args[I + 1])));
    Notes.push_back(notes(Test.Args[0], Known, true));
    return sequence(Action::All, std::move(Notes));
  }
  case Builtin::Present:
    return {};
  default:
    return argumentNotes(Test, OnlyShown);
  }
}

Node RoutineCompiler::notes(const Expr &Test, Outcome Known, bool OnlyShown) {
  if (Test.Is == Expr::Variable) {
    const Expr *Definition = find(Test.Name)->Definition;
    return Definition ? notes(*Definition, Known, OnlyShown) : Node();
  }
  if (Test.Is != Expr::Call)
    return {};
  const unsigned Free = NextSlot;
  const Function &F = *Test.Callee;
  Node Made;
  if (F.Is == Function::Native)
    Made = builtinNotes(Test, Known, OnlyShown);
  else if (F.Is == Function::Define && Whole.shows(F.Body))
    Made =
        testOf(Action::Explain, values(Test.Args), Whole.notesRowOf(F, Known));
  else
    Made = argumentNotes(Test, OnlyShown);
  NextSlot = Free;
  return Made;
}

} // namespace opsmith::tblgen
