//===- Query.h - An LLVM module, as the generated rules see it ------------===//
//
// Nothing here needs LLVM's headers, so that the rules compile quickly.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_DXIL_DETAIL_QUERY_H
#define OPSMITH_DXIL_DETAIL_QUERY_H

#include "opsmith/Rule.h"
#include "opsmith/detail/Memory.h"
#include "opsmith/dxil/detail/ModuleQuery.h"
#include "opsmith/dxil/detail/PartQuery.h"

namespace opsmith::dxil::detail {

/// The facts of defs/dxil/queries.td, beside those of its bases. Each answers
/// for any Ref.
// NOLINTNEXTLINE(misc-multiple-inheritance): each base has its own facts.
class Query : public ModuleQuery, public PartQuery {
public:
  using Ref = detail::Ref;
  Query(Facts &Known, bool IsStrict);

  Ref ref(Ref Of, unsigned Position) const;
  unsigned size(Ref Of) const;
  Ref type(Ref Of) const;
  bool strict() const { return IsStrict; }

  uint32_t formOf(Ref Of) const;
  uint32_t shapeOf(Ref Of) const;
  bool isNamed(Ref Of, const char *Prefix) const;
  int64_t immediate(Ref Of) const;
  int64_t signedImmediate(Ref Of) const;
  int64_t singleBits(Ref Of) const;
  uint32_t operation(Ref Of) const;
  int64_t extractIndex(Ref Of) const;
  Ref rootOf(Ref Of) const;
  Ref metadata(const char *Name) const;

  Ref functionOf(Ref Of) const;
  Ref entryRecord(Ref Of) const;
  uint32_t stageOf(Ref Of) const;
  unsigned shaderModel() const;
  bool isLibrary() const;
  bool isWhole() const;
  bool dominates(Ref First, Ref Second) const;
  bool alwaysRuns(Ref Of) const;

  template <typename Test> bool everyUser(Ref Of, Test Holds) const {
    return every(usersOf(Of), Holds);
  }
  template <typename Test> bool everyCall(uint32_t Opcode, Test Holds) const {
    return every(callsTo(Opcode), Holds);
  }

private:
  std::vector<Ref> usersOf(Ref Of) const;
  std::vector<Ref> callsTo(uint32_t Opcode) const;

  bool IsStrict;
};

/// Hears of each broken rule, and then of the values that were found.
class RuleSink {
public:
  virtual void fail(const RuleInfo &Rule) = 0;
  virtual void noteNumber(const char *Label, int64_t Value) = 0;
  virtual void noteCase(const char *Label, const char *Name,
                        uint32_t Value) = 0;
  virtual void noteOpcode(const char *Label, uint32_t Opcode) = 0;
  virtual void noteId(const char *Label, Ref Value) = 0;
  virtual void noteText(const char * /*Label*/, const char * /*Text*/) {}
  /// The next fault, which is not about a call, is at \p Subject.
  virtual void moveTo(Ref /*Subject*/) {}

  /// What cached functions gave. It holds while the module does not change.
  opsmith::detail::rule::Memory &memory() { return Mem; }

protected:
  ~RuleSink() = default;

private:
  opsmith::detail::rule::Memory Mem;
};

/// Collects shader flags, each with the resource that it is about, if any.
struct FlagSink {
  std::vector<std::pair<uint32_t, Ref>> Flags;
  void flag(uint32_t Bit, Ref Subject) { Flags.emplace_back(Bit, Subject); }

  opsmith::detail::rule::Memory Mem;
  opsmith::detail::rule::Memory &memory() { return Mem; }
};

} // namespace opsmith::dxil::detail

#endif
