//===- Bridge.h - The interpreter, on a query and a sink ------------------===//

#ifndef OPSMITH_DETAIL_BRIDGE_H
#define OPSMITH_DETAIL_BRIDGE_H

#include "opsmith/detail/Host.h"
#include "opsmith/detail/Interpreter.h"

#include <utility>

namespace opsmith::detail::rule {

/// What a sink may have. It is told only what it has a member for.
template <typename Ref> struct SinkCalls {
#define OPSMITH_SINK_CALL(Name, ...)                                           \
  template <typename T> using Name = decltype(std::declval<T &>().__VA_ARGS__)
  OPSMITH_SINK_CALL(Fail, fail(RuleInfo()));
  OPSMITH_SINK_CALL(Need, need(RuleInfo(), NeedInfo()));
  OPSMITH_SINK_CALL(Skipped, skipped(RuleInfo()));
  OPSMITH_SINK_CALL(MoveTo, moveTo(Ref()));
  OPSMITH_SINK_CALL(NoteNumber, noteNumber("", int64_t()));
  OPSMITH_SINK_CALL(NoteEnum, noteEnum("", "", uint32_t()));
  OPSMITH_SINK_CALL(NoteCase, noteCase("", "", uint32_t()));
  OPSMITH_SINK_CALL(NoteOpcode, noteOpcode("", uint32_t()));
  OPSMITH_SINK_CALL(NoteId, noteId("", Ref()));
  OPSMITH_SINK_CALL(NoteText, noteText("", ""));
  OPSMITH_SINK_CALL(Flag, flag(uint32_t(), Ref()));
  OPSMITH_SINK_CALL(Declared, declared(uint32_t(), Ref()));
  OPSMITH_SINK_CALL(Meets, meets(std::declval<const Program &>(), uint32_t()));
  OPSMITH_SINK_CALL(Remembers, memory());
#undef OPSMITH_SINK_CALL
};

/// Gives \p Use the sink's memory, or else one for this call alone.
template <typename Sink, typename User> auto withMemory(Sink &Out, User Use) {
  if constexpr (Detects<SinkCalls<int>::Remembers, Sink>) {
    return Use(Out.memory());
  } else {
    Memory Own;
    return Use(Own);
  }
}

/// Whether the sink knows that the module has what a need asks for.
template <typename Sink>
bool meets([[maybe_unused]] Sink &Out, [[maybe_unused]] const Program &P,
           [[maybe_unused]] uint32_t Requirement) {
  if constexpr (Detects<SinkCalls<int>::Meets, Sink>)
    return Out.meets(P, Requirement);
  else
    return false;
}

/// Whether the sink wants to hear of the rules that are skipped.
template <typename Sink>
inline constexpr bool HearsSkips = Detects<SinkCalls<int>::Skipped, Sink>;

/// Runs a program on the query of \p Facts, which is a generated class.
template <typename Facts, typename Sink>
class Bridge final : public Interpreter {
public:
  using Ref = typename Facts::Ref;

  Bridge(const Program &P, const Facts &Known, Sink &Out)
      : Interpreter(P, Known.Mem,
                    askers(std::make_index_sequence<Facts::Members.size()>()),
                    &Known),
        Known(Known), Out(Out) {}

  /// Runs the node \p Pass of an operation's entry on \p Self.
  Cell runOn(uint32_t EntryRow::*Pass, Ref Self, uint32_t Set,
             uint32_t Opcode) {
    return run(entryOf(P, Set, Opcode).*Pass, Known.pack(Self));
  }

  /// Runs both passes of an operation's entry on \p Self, for \p To alone.
  void watch(Watcher &To, Ref Self, uint32_t Set, uint32_t Opcode) {
    Watch = &To;
    runOn(&EntryRow::Rules, Self, Set, Opcode);
    runOn(&EntryRow::Needs, Self, Set, Opcode);
  }

  /// The result type that the operands of \p Self imply, or none.
  Ref impliedType(Ref Self, uint32_t Set, uint32_t Opcode) {
    const uint32_t Node = entryOf(P, Set, Opcode).Implied;
    return ref(Node ? run(Node, Known.pack(Self)) : 0);
  }

private:
  using Calls = SinkCalls<Ref>;

  Ref ref(Cell Packed) const { return Known.template unpack<Ref>(Packed); }

  const char *memberOf(uint32_t Fact) const override {
    return Facts::Members[Fact];
  }
  template <size_t... Fact>
  static const Asker *askers(std::index_sequence<Fact...> /*All*/) {
    static constexpr Asker Each[] = {Facts::template ask<Fact>..., nullptr};
    return Each;
  }
  bool askEach(uint32_t Fact, const Cell *Args, Visitor Holds) override {
    return Known.askEach(Fact, Args, Holds);
  }

  bool isMet(const RuleRow &Need) override {
    return meets(Out, P, Need.Requirement);
  }

  Cell tell(Action What, const char *Label, Cell A, Cell B) override {
    if (What == Action::Strict)
      return Known.isStrict();
    if (What == Action::Provides)
      return Known.provides(A);
#define OPSMITH_TELL(Name, ...)                                                \
  if constexpr (Detects<Calls::template Name, Sink>)                           \
    if (What == Action::Name)                                                  \
  __VA_ARGS__
    OPSMITH_TELL(NoteNumber, Out.noteNumber(Label, A));
    OPSMITH_TELL(NoteEnum, Out.noteEnum(Label, P.Strings + B, uint32_t(A)));
    OPSMITH_TELL(NoteCase,
                 Out.noteCase(Label, Mem.chars(Text(B)), uint32_t(A)));
    OPSMITH_TELL(NoteOpcode, Out.noteOpcode(Label, uint32_t(A)));
    OPSMITH_TELL(NoteId, Out.noteId(Label, ref(A)));
    OPSMITH_TELL(NoteText, Out.noteText(Label, Mem.chars(Text(A))));
    OPSMITH_TELL(Flag, Out.flag(uint32_t(A), ref(B)));
    OPSMITH_TELL(Declared,
                 return Known.pack(Ref(Out.declared(uint32_t(A), ref(B)))));
#undef OPSMITH_TELL
    (void)Label;
    (void)B;
    return What != Action::Declared;
  }

  /// An initializer_list has a size that is fixed when it is compiled.
  template <size_t... Index>
  bool need(const RuleInfo &Rule, const RequirementRow &Row,
            std::index_sequence<Index...> /*SoFar*/) {
    if constexpr (sizeof...(Index) < MostChoices)
      if (sizeof...(Index) < Row.Capabilities.Count)
        return need(Rule, Row,
                    std::make_index_sequence<sizeof...(Index) + 1>());
    return Out.need(Rule, {{P.Code[Row.Capabilities.First + Index]...},
                           P.Strings + Row.Extension,
                           Row.Version});
  }

  bool report(Action What, const RuleRow &Row, int Operand) override {
    [[maybe_unused]] const RuleInfo Rule{
        P.Strings + Row.Id, P.Strings + Row.Text, P.Strings + Row.Vuid, Operand,
        P.Strings + Row.Alias};
    if constexpr (Detects<Calls::template MoveTo, Sink>)
      if (HasSubject)
        Out.moveTo(ref(Subject));
    if (What == Action::Skip) {
      if constexpr (HearsSkips<Sink>)
        Out.skipped(Rule);
    } else if (What == Action::Need) {
      if constexpr (Detects<Calls::template Need, Sink>)
        return need(Rule, P.Requirements[Row.Requirement],
                    std::index_sequence<>());
    } else if constexpr (Detects<Calls::template Fail, Sink>) {
      Out.fail(Rule);
    }
    return true;
  }

  const Facts &Known;
  Sink &Out;
};

} // namespace opsmith::detail::rule

#endif
