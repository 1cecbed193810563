//===- ModuleQuery.h - What the generated rules ask of a whole module -----===//

#ifndef OPSMITH_DXIL_DETAIL_MODULEQUERY_H
#define OPSMITH_DXIL_DETAIL_MODULEQUERY_H

#include "opsmith/dxil/detail/Ref.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace opsmith::dxil::detail {

class Facts;

/// The facts of defs/dxil/facts.td, which describes each of them. Each answers
/// for any Ref.
class ModuleQuery {
public:
  explicit ModuleQuery(Facts &Known) : Known(Known) {}

  uint32_t irKindOf(Ref Of) const;
  std::string_view irName(Ref Of) const;
  int64_t addressSpaceOf(Ref Pointer) const;
  Ref irPointee(Ref Pointer) const;
  std::string inCapitals(const char *Text) const;
  std::string afterPrefix(const char *Text, const char *Prefix) const;
  bool hasSuffix(const char *Text, const char *Suffix) const;

  int64_t irWidth(Ref Type) const;
  Ref irElement(Ref Type) const;
  int64_t allocSizeOf(Ref Type) const;
  int64_t storeSizeOf(Ref Type) const;

  uint32_t profileStage() const;
  int64_t newestModel() const;
  int64_t validatorMinor() const;
  std::string_view targetTriple() const;
  bool isInContainer() const;
  std::string llvmComplaint() const;
  int64_t flagsUsed() const;

  Ref operandAfter(Ref Node, Ref Key) const;
  Ref pointeeInNode(Ref Node, int64_t Position) const;
  Ref attachmentOf(Ref Of, const char *Kind) const;
  std::string_view attachmentKind(Ref Of, int64_t Position) const;
  int64_t attachmentCount(Ref Of) const;

  bool isDeclaration(Ref Function) const;
  bool isInternal(Ref Global) const;
  bool hasLocalLinkage(Ref Global) const;
  bool isConstantVariable(Ref Of) const;
  Ref returnedData(Ref Function) const;
  bool returnsVoid(Ref Function) const;
  bool neverReturns(Ref Function) const;
  int64_t attributeCount(Ref Function) const;
  std::string_view attributeName(Ref Function, int64_t Position) const;
  std::string_view attributeValue(Ref Function, int64_t Position) const;
  bool callsItself(Ref Function) const;
  bool isReducible(Ref Function) const;
  int64_t flagsSetIn(Ref Function) const;

  uint32_t llvmOpcodeOf(Ref Of) const;
  uint32_t involvedIn(Ref Of) const;
  Ref blockHolding(Ref Of) const;
  Ref instructionBefore(Ref Of) const;
  Ref calledFunction(Ref Call) const;
  Ref indexedFrom(Ref Step) const;
  int64_t byteOffsetOf(Ref Step) const;
  int64_t stageMaskOf(Ref Of) const;

  /// The lists. Each says whether \p Holds is true of every element.
  /// @{
  template <typename Test> bool irOperands(Ref Of, Test Holds) const {
    for (unsigned I = 0, Count = operandCount(Of); I < Count; ++I)
      if (!Holds(operandAt(Of, I)))
        return false;
    return true;
  }
  template <typename Test> bool irFunctions(Test Holds) const {
    return every(functions(), Holds);
  }
  template <typename Test> bool irVariables(Test Holds) const {
    return every(variables(), Holds);
  }
  template <typename Test> bool namedNodes(Test Holds) const {
    return every(namedMetadata(), Holds);
  }
  template <typename Test>
  bool nodesWith(Ref List, int64_t Position, Ref Key, Test Holds) const {
    return every(nodesMatching(List, Position, Key), Holds);
  }
  template <typename Test> bool irParameters(Ref Function, Test Holds) const {
    return every(parameters(Function), Holds);
  }
  template <typename Test> bool codeOf(Ref Function, Test Holds) const {
    return every(code(Function), Holds);
  }
  template <typename Test>
  bool codeInvolving(Ref Function, uint32_t Mask, Test Holds) const {
    for (auto [Each, Involved] : involvements(Function))
      if ((Involved & Mask) && !Holds(Each))
        return false;
    return true;
  }
  template <typename Test>
  bool callsIn(Ref Function, uint32_t Opcode, Test Holds) const {
    return every(calls(Function, Opcode), Holds);
  }
  template <typename Test> bool directCallees(Ref Function, Test Holds) const {
    return every(callees(Function), Holds);
  }
  template <typename Test>
  bool variablesNamedIn(Ref Function, Test Holds) const {
    return every(variablesOf(Function), Holds);
  }
  template <typename Test> bool endlessLoopsIn(Ref Function, Test Holds) const {
    return every(endlessLoops(Function), Holds);
  }
  template <typename Test>
  bool llvmInstructions(uint32_t Kind, Test Holds) const {
    return every(instructionsOf(Kind), Holds);
  }
  /// @}

protected:
  using Refs = std::vector<Ref>;

  template <typename Test>
  static bool every(const Refs &List, const Test &Holds) {
    return std::all_of(List.begin(), List.end(), Holds);
  }

  Facts &Known;

private:
  unsigned operandCount(Ref Of) const;
  Ref operandAt(Ref Of, unsigned Position) const;
  Refs functions() const;
  Refs variables() const;
  Refs namedMetadata() const;
  const Refs &nodesMatching(Ref List, int64_t Position, Ref Key) const;
  Refs parameters(Ref Function) const;
  Refs code(Ref Function) const;
  const std::vector<std::pair<Ref, uint32_t>> &involvements(Ref Function) const;
  const Refs &calls(Ref Function, uint32_t Opcode) const;
  Refs callees(Ref Function) const;
  const Refs &variablesOf(Ref Function) const;
  Refs endlessLoops(Ref Function) const;
  const Refs &instructionsOf(uint32_t Kind) const;
};

} // namespace opsmith::dxil::detail

#endif
