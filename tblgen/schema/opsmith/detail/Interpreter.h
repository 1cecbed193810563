//===- Interpreter.h - Running a rule program from its tables -------------===//
//
// Compiled rules only say whether there is anything to report. Each diagnostic
// comes from here, whether the records were compiled or not.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_DETAIL_INTERPRETER_H
#define OPSMITH_DETAIL_INTERPRETER_H

#include "opsmith/Rule.h"
#include "opsmith/detail/Arithmetic.h"
#include "opsmith/detail/Memory.h"

namespace opsmith::detail::rule {

/// A test of a list's elements, which someone else owns.
class Visitor {
public:
  template <typename Test>
  explicit Visitor(const Test *Holds)
      : Context(Holds), Run([](const void *Own, Cell Element) -> bool {
          return (*static_cast<const Test *>(Own))(Element);
        }) {}
  bool operator()(Cell Element) const { return Run(Context, Element); }

private:
  const void *Context;
  bool (*Run)(const void *, Cell);
};

/// The entry of an operation; if it has none, one that does nothing.
inline EntryRow entryOf(const Program &P, uint32_t Set, uint32_t Opcode) {
  const EntryRow *Found = std::partition_point(
      P.Entries.begin(), P.Entries.end(), [&](const EntryRow &Row) {
        return Row.Set != Set ? Row.Set < Set : Row.Opcode < Opcode;
      });
  return Found != P.Entries.end() && Found->Set == Set &&
                 Found->Opcode == Opcode
             ? *Found
             : EntryRow();
}

/// Hears of all that a run does with ids, and takes the place of its sink.
class Watcher {
public:
  /// The query's \p Member is asked about \p Args.
  virtual void asks(const char *Member, Span<Cell> Args) = 0;
  /// \p Value may be told from others: it is compared, stored or remembered.
  virtual void identifies(Cell Value) = 0;
  /// There is something to report.
  virtual void reports() = 0;

protected:
  ~Watcher() = default;
};

/// Runs a program. A derived class joins it to a query and a sink.
class Interpreter {
public:
  /// Gives a fact that is no list, of the query behind its first argument.
  using Asker = Cell (*)(const void *, const Cell *Args);

  /// \p Askers are by the facts' numbers, and each takes \p Asked.
  Interpreter(const Program &P, Memory &Mem, const Asker *Askers,
              const void *Asked)
      : P(P), Mem(Mem), Code(P.Code.begin()), Askers(Askers), Asked(Asked) {}

  /// The value of \p Node for the subject \p Self.
  Cell run(uint32_t Node, Cell Self) {
    Cell Locals[MostLocals];
    Locals[0] = Self;
    const ListScope Lists(Mem);
    return value(Node, Locals);
  }

  Watcher *Watch = nullptr;

protected:
  ~Interpreter() = default;

  virtual const char *memberOf(uint32_t Fact) const = 0;
  virtual bool askEach(uint32_t Fact, const Cell *Args, Visitor Holds) = 0;
  /// Does what needs the query or the sink, for any other action.
  virtual Cell tell(Action What, const char *Label, Cell A, Cell B) = 0;
  /// Whether the sink knows that the module has what a need asks for.
  virtual bool isMet(const RuleRow &Need) = 0;
  /// Tells of a rule or a need. Returns whether the sink wants notes.
  virtual bool report(Action What, const RuleRow &Row, int Operand) = 0;

  const Program &P;
  Memory &Mem;

private:
  struct Node {
    const uint32_t *At;
    Action action() const { return Action(At[0]); }
    unsigned size() const { return At[0] >> 8; }
    uint32_t immediate() const { return At[1]; }
    uint32_t operator[](unsigned Index) const { return At[2 + Index]; }
    const uint32_t *begin() const { return At + 2; }
    const uint32_t *end() const { return begin() + size(); }
  };

  [[gnu::always_inline]] Cell value(uint32_t Offset, Cell *Locals) {
    const Node N{&Code[Offset]};
    if (N.action() == Action::Local)
      return Locals[N.immediate()];
    if (N.At[0] == uint32_t(Action::Number))
      return int32_t(N.immediate());
    return stepOf(N.action(), std::make_index_sequence<ActionCount>())(*this, N,
                                                                       Locals);
  }

  /// Each action has a small function, so that none pays for another.
  using Step = Cell (*)(Interpreter &, Node, Cell *Locals);
  static constexpr size_t ActionCount = size_t(Action::Declared) + 1;
  template <size_t... Each>
  [[gnu::always_inline]] static Step
  stepOf(Action What, std::index_sequence<Each...> /*All*/) {
    static constexpr Step Steps[] = {step<Action(Each)>...};
    return Steps[size_t(What)];
  }

  template <Action What>
  static Cell step(Interpreter &Self, Node N, Cell *Locals) {
    if constexpr (What == Action::Let)
      return Self.let(N, Locals);
    else if constexpr (What == Action::Call)
      return Self.call(N, Locals);
    else if constexpr (What == Action::Recall)
      return Self.recall(N, Locals);
    else if constexpr (What == Action::Fact)
      return Self.fact(N, Locals);
    else if constexpr (What == Action::All || What == Action::Any)
      return Self.until<What == Action::Any>(N, Locals);
    else if constexpr (What == Action::Is)
      return Self.among(N, Locals);
    else if constexpr (isAmong(What, Action::Check, Action::Require,
                               Action::Need))
      return Self.check(N, Locals);
    else if constexpr (What <= Action::Below)
      return Self.simple<What>(N, Locals);
    else
      return What < Action::Both ? Self.stored(N, Locals)
                                 : Self.statement(N, Locals);
  }

  Cell let(Node N, Cell *Locals) {
    Locals[N.immediate()] = value(N[0], Locals);
    return value(N[1], Locals);
  }

  Cell fact(Node N, Cell *Locals) {
    if (Watch || N.size() - 1 > 1)
      return anyFact(N, Locals);
    Cell Args[2] = {value(N[0], Locals)};
    if (N.size() == 2)
      Args[1] = value(N[1], Locals);
    return Askers[P.Facts[N.immediate()]](Asked, Args);
  }

  [[gnu::noinline]] Cell anyFact(Node N, Cell *Locals) {
    Cell Args[MostKeys];
    return Askers[question(N, Locals, Args)](Asked, Args);
  }

  /// Gives the number of the fact that \p N asks, and fills in its \p Args.
  [[gnu::always_inline]] uint32_t question(Node N, Cell *Locals, Cell *Args) {
    arguments(N, Locals, Args);
    if (Watch)
      Watch->asks(memberOf(P.Facts[N.immediate()]), {Args, N.size()});
    return P.Facts[N.immediate()];
  }

  /// \p Decides if an argument is that, and else its opposite.
  template <bool Decides> Cell until(Node N, Cell *Locals) {
    for (const uint32_t Arg : N)
      if ((value(Arg, Locals) != 0) == Decides)
        return Decides;
    return !Decides;
  }

  Cell among(Node N, Cell *Locals) {
    const Cell Wanted = value(N[0], Locals);
    for (const uint32_t *Arg = N.begin() + 1; Arg != N.end(); ++Arg) {
      if (Code[*Arg] != uint32_t(Action::Number))
        return amongComputed(Wanted, {Arg, size_t(N.end() - Arg)}, Locals);
      // A constant is no id, and so tells the watcher nothing.
      if (int32_t(Code[*Arg + 1]) == Wanted)
        return true;
    }
    return false;
  }

  [[gnu::noinline]] Cell amongComputed(Cell Wanted, Span<uint32_t> Choices,
                                       Cell *Locals) {
    for (const uint32_t Arg : Choices) {
      const Cell Choice = value(Arg, Locals);
      if (Watch && Wanted && Choice) {
        Watch->identifies(Wanted);
        Watch->identifies(Choice);
      }
      if (Choice == Wanted)
        return true;
    }
    return false;
  }

  uint32_t chosen(Node N, Cell *Locals) {
    const auto Wanted = uint32_t(value(N[0], Locals));
    auto IsBelow = [&](uint32_t Key) { return Code[Key + 1] < Wanted; };
    for (unsigned I = 2; I < N.size(); ++I) {
      const Node Row{&Code[N[I]]};
      const uint32_t *Key =
          std::partition_point(Row.begin() + 1, Row.end(), IsBelow);
      if (Key != Row.end() && Code[*Key + 1] == Wanted)
        return Row[0];
    }
    return N[1];
  }

  [[gnu::always_inline]] void arguments(Node N, Cell *Locals, Cell *Into) {
    for (const uint32_t Arg : N)
      *Into++ = value(Arg, Locals);
  }

  [[gnu::noinline]] Cell call(Node N, Cell *Locals) {
    Cell Own[MostLocals];
    arguments(N, Locals, Own);
    return value(P.Functions[N.immediate()].Body, Own);
  }

  /// The immediate is twice the function's row, plus 1 if it gives a list.
  [[gnu::noinline]] Cell recall(Node N, Cell *Locals) {
    Key Call{N.immediate() / 2 + 1, N.immediate() % 2 != 0, {}};
    arguments(N, Locals, Call.Args);
    for (unsigned I = 0; Watch && I < N.size(); ++I)
      Watch->identifies(Call.Args[I]);
    if (const Cell *Known = Mem.peek<MostKeys>(Call))
      return *Known;
    return Mem.recall(
        Call, this, [](void *Context, const Key &Wanted, bool IsCycle) {
          auto &Self = *static_cast<Interpreter *>(Context);
          const FunctionRow &Row = Self.P.Functions[Wanted.Function - 1];
          Cell Own[MostLocals];
          std::copy_n(Wanted.Args, MostKeys, Own);
          return Self.value(IsCycle ? Row.OnCycle : Row.Body, Own);
        });
  }

  [[gnu::always_inline]] static Cell combine(Action What, Cell A, Cell B) {
    switch (What) {
    case Action::Sum:
      return sum(A, B);
    case Action::Product:
      return product(A, B);
    case Action::Min:
      return least(A, B);
    case Action::Max:
      return greatest(A, B);
    case Action::Difference:
      return difference(A, B);
    case Action::Quotient:
      return quotient(A, B);
    case Action::Remainder:
      return remainderOf(A, B);
    case Action::BitAnd:
      return bitAnd(A, B);
    case Action::ShiftLeft:
      return shiftLeft(A, B);
    case Action::ShiftRight:
      return shiftRight(A, B);
    case Action::AtMost:
      return atMost(A, B);
    case Action::Below:
      return below(A, B);
    default:
      return bitOr(A, B);
    }
  }

  /// An action that neither binds a name nor calls out.
  template <Action What> Cell simple(Node N, Cell *Locals) {
    if (What == Action::String)
      return Cell(Mem.text(P.Strings + N.immediate()));
    if (What == Action::Switch)
      return value(chosen(N, Locals), Locals);
    const Cell First = value(N[0], Locals);
    if (What == Action::If)
      return value(N[First ? 1 : 2], Locals);
    if (What == Action::Not)
      return !First;
    if (What == Action::Number)
      return Cell(uint64_t(First) << 32 | N.immediate());
    if (What == Action::Narrow || What == Action::Cast)
      return What == Action::Cast ? First : uint32_t(First);
    Cell SoFar = What == Action::Has ? 0 : First;
    for (unsigned I = 1; I < N.size(); ++I)
      SoFar = combine(What, SoFar, value(N[I], Locals));
    return What == Action::Has ? has(First, SoFar) : SoFar;
  }

  /// Whether \p Holds is true of each element of the list \p Offset.
  template <typename Test>
  bool every(uint32_t Offset, Cell *Locals, const Test &Holds) {
    return visit(Offset, Locals, Visitor(&Holds));
  }

  /// The same, with each element in \p N's slot. The slots of a list's own
  /// names are never those of its user's.
  template <typename Test>
  bool everyBound(Node N, Cell *Locals, const Test &Holds) {
    return every(N[0], Locals, [&](Cell Element) {
      Locals[N.immediate()] = Element;
      return Holds(Element);
    });
  }

  bool visit(uint32_t Offset, Cell *Locals, Visitor Holds) {
    const Node N{&Code[Offset]};
    auto Arg = [&](unsigned Index) { return value(N[Index], Locals); };
    Cell Args[MostKeys];
    switch (N.action()) {
    case Action::FactList:
      return askEach(question(N, Locals, Args), Args, Holds);
    case Action::Range:
      arguments(N, Locals, Args);
      return everyNumber(Args[0], Args[1], Holds);
    case Action::Items:
      return everyNumber(0, N.size(), [&](Cell I) { return Holds(Arg(I)); });
    case Action::Concat:
      return everyNumber(0, N.size(),
                         [&](Cell I) { return visit(N[I], Locals, Holds); });
    case Action::Filter:
      return everyBound(
          N, Locals, [&](Cell Element) { return !Arg(1) || Holds(Element); });
    case Action::Map:
      return everyBound(N, Locals, [&](Cell) { return Holds(Arg(1)); });
    case Action::FlatMap:
      return everyBound(N, Locals,
                        [&](Cell) { return visit(N[1], Locals, Holds); });
    case Action::Cast:
      return visit(N[0], Locals, Holds);
    case Action::If:
      return visit(N[Arg(0) ? 1 : 2], Locals, Holds);
    case Action::Let:
      Locals[N.immediate()] = Arg(0);
      return visit(N[1], Locals, Holds);
    case Action::Switch:
      return visit(chosen(N, Locals), Locals, Holds);
    case Action::Call:
      return visitCall(N, Locals, Holds);
    default:
      break;
    }
    const List Whole = List(value(Offset, Locals));
    return everyNumber(0, Store::length(Whole),
                       [&](Cell I) { return Holds(Mem.at(Whole, I)); });
  }

  [[gnu::noinline]] bool visitCall(Node N, Cell *Locals, Visitor Holds) {
    Cell Own[MostLocals];
    arguments(N, Locals, Own);
    return visit(P.Functions[N.immediate()].Body, Own, Holds);
  }

  bool addAll(uint32_t Offset, Cell *Locals) {
    return every(Offset, Locals, [&](Cell One) {
      if (Watch)
        Watch->identifies(One);
      return Mem.add(One);
    });
  }

  Cell quantified(Node N, Cell *Locals) {
    auto Arg = [&](unsigned Index) { return value(N[Index], Locals); };
    if (N.action() == Action::Every)
      return everyBound(N, Locals, [&](Cell) { return Arg(1) != 0; });
    if (N.action() == Action::Closure)
      return Cell(Mem.closure(List(Arg(0)), [&](Cell Element) {
        Locals[N.immediate()] = Element;
        addAll(N[1], Locals);
      }));
    const bool IsFold = N.action() == Action::Fold;
    Cell SoFar = Arg(IsFold ? 1 : 2);
    everyBound(N, Locals, [&](Cell Element) {
      if (IsFold) {
        Locals[N.immediate() + 1] = SoFar;
        SoFar = Arg(2);
        return true;
      }
      const bool IsFound = Arg(1) != 0;
      SoFar = IsFound ? Element : SoFar;
      return !IsFound;
    });
    return SoFar;
  }

  [[gnu::noinline]] Cell stored(Node N, Cell *Locals) {
    if (N.action() < Action::Every) {
      const size_t Opened = Mem.open();
      addAll(uint32_t(N.At - Code), Locals);
      return Cell(Mem.close(Opened));
    }
    if (isAmong(N.action(), Action::Every, Action::Fold, Action::Find,
                Action::Closure))
      return quantified(N, Locals);
    const Cell A = value(N[0], Locals);
    const Cell B = N.size() > 1 ? value(N[1], Locals) : 0;
    switch (N.action()) {
    case Action::Length:
      return Store::length(List(A));
    case Action::At:
      return Mem.at(List(A), B);
    case Action::Distinct:
      return Cell(Mem.distinct(List(A)));
    case Action::Without:
      return Cell(Mem.without(List(A), List(B)));
    case Action::SortBy:
      return Cell(Mem.sortBy(List(A), N.immediate()));
    case Action::Overlapping:
      return Cell(Mem.overlapping(List(A), N.immediate()));
    case Action::Repeats:
      return Cell(Mem.repeats(List(A), N.immediate()));
    case Action::StartsWith:
      return Mem.startsWith(Text(A), Text(B));
    case Action::Characters:
      return Cell(Mem.characters(Text(A)));
    case Action::Join:
      return Cell(Mem.join(Text(A), Text(B)));
    default:
      return Cell(Mem.decimal(A));
    }
  }

  Cell check(Node N, Cell *Locals) {
    if (N.action() == Action::Need && isMet(P.Rules[N.immediate()]))
      return true;
    if ((value(N[0], Locals) != 0) != (N.action() == Action::Need))
      return true;
    Noted.clear();
    if (Watch)
      Watch->reports();
    else if (report(N.action(), P.Rules[N.immediate()],
                    int(value(N[1], Locals))))
      value(N[2], Locals);
    return N.action() != Action::Require;
  }

  void note(Node N, Cell *Locals) {
    constexpr size_t MostNotes = 16;
    const std::pair<uint32_t, Cell> Note{N.immediate(), value(N[0], Locals)};
    if (Noted.size() >= MostNotes ||
        std::find(Noted.begin(), Noted.end(), Note) != Noted.end())
      return;
    Noted.push_back(Note);
    // A sink may keep an enum's name, so it comes straight from the program.
    const Cell More = N.action() == Action::NoteEnum ? Code[N[1] + 1]
                      : N.size() > 1                 ? value(N[1], Locals)
                                                     : 0;
    tell(N.action(), P.Strings + N.immediate(), Note.second, More);
  }

  [[gnu::noinline]] Cell statement(Node N, Cell *Locals) {
    constexpr unsigned MostExplaining = 32;
    auto Arg = [&](unsigned Index) { return value(N[Index], Locals); };
    bool GoesOn = true;
    switch (N.action()) {
    case Action::Both:
    case Action::Run:
      for (unsigned I = 0; I < N.size(); ++I)
        GoesOn &= Arg(I) != 0;
      return GoesOn || N.action() == Action::Run;
    case Action::Loop:
      everyBound(N, Locals, [&](Cell) {
        const ListScope Lists(Mem);
        GoesOn &= Arg(1) != 0;
        return true;
      });
      return GoesOn;
    case Action::Skip:
      if (Watch)
        Watch->reports();
      else
        report(Action::Skip, P.Rules[N.immediate()], -1);
      return true;
    case Action::Subject:
      Subject = Arg(0);
      HasSubject = true;
      return Arg(1);
    case Action::Explain:
      if (++Explaining <= MostExplaining && ++Explained <= 1U << 20)
        call(N, Locals);
      Explained = --Explaining ? Explained : 0;
      return true;
    case Action::Strict:
      return tell(N.action(), "", 0, 0);
    case Action::Provides:
      return tell(N.action(), "", Arg(0), 0);
    case Action::Flag:
    case Action::Declared:
      return tell(N.action(), "", Arg(0), Arg(1));
    default:
      note(N, Locals);
      return true;
    }
  }

  const uint32_t *Code;
  const Asker *Askers;
  const void *Asked;
  std::vector<std::pair<uint32_t, Cell>> Noted;
  unsigned Explaining = 0;
  unsigned Explained = 0;

protected:
  /// Where the rules of a whole module report.
  Cell Subject = 0;
  bool HasSubject = false;
};

} // namespace opsmith::detail::rule

#endif
