//===- Compiler.cpp - A toy compiler that verifies as it emits ------------===//

#include "opsmith/spirv/Rules.h"

#include <deque>
#include <iostream>
#include <vector>

using namespace opsmith;
using namespace opsmith::spirv;

namespace {

/// An IR of pointers, with no ids and no module.
struct Node {
  Op Opcode;
  const Node *Type;
  std::vector<const Node *> Inputs;
  std::vector<uint32_t> Words;
};

/// Shows nodes to the rules. This IR has no blocks, decorations or entry
/// points.
struct NodeQuery {
  using Ref = const Node *;

  static uint32_t opcode(Ref N) { return N ? uint32_t(N->Opcode) : 0; }
  static Ref type(Ref N) { return N ? N->Type : nullptr; }
  static unsigned size(Ref N) {
    return N ? N->Inputs.size() + N->Words.size() : 0;
  }
  static Ref ref(Ref N, unsigned At) {
    return N && At < N->Inputs.size() ? N->Inputs[At] : nullptr;
  }
  static uint32_t word(Ref N, unsigned At) {
    return At < size(N) && !ref(N, At) ? N->Words[At - N->Inputs.size()] : 0;
  }
  static Ref block(Ref /*N*/) { return nullptr; }
  static bool precedes(Ref /*First*/, Ref /*Second*/) { return true; }
  static bool hasDecoration(Ref /*N*/, uint32_t /*Which*/) { return false; }
  static bool hasMode(Ref /*N*/, uint32_t /*Which*/) { return false; }
  template <typename Test> static bool everyUser(Ref /*N*/, Test /*Holds*/) {
    return true;
  }
  template <typename Test>
  static bool everyEntryPoint(Ref /*N*/, Test /*Holds*/) {
    return true;
  }
  static Ref memoryModel() { return nullptr; }
  static bool hasExtension(const char * /*Name*/) { return false; }
  static uint32_t api() { return uint32_t(Api::Vulkan); }
  static uint32_t apiVersion() { return 0x10300; }
  static uint32_t version() { return 0x10600; }
  static bool strict() { return false; }
  static bool declares(uint32_t /*Capability*/) { return false; }
};

struct Printer {
  static void fail(const RuleInfo &Rule) {
    std::cout << "breaks " << Rule.Id << '\n';
  }
  static bool need(const RuleInfo & /*Rule*/, const NeedInfo &Need) {
    for (uint32_t Capability : Need.Capabilities)
      std::cout << "needs capability " << Capability << '\n';
    return false;
  }
  void noteNumber(const char * /*Label*/, int64_t /*Value*/) {}
  void noteEnum(const char * /*Label*/, const char * /*Kind*/,
                uint32_t /*Value*/) {}
  void noteOpcode(const char * /*Label*/, uint32_t /*Opcode*/) {}
  void noteId(const char * /*Label*/, const Node * /*N*/) {}
};

class Compiler {
public:
  const Node *emit(Node New) {
    const Node *Made = &Nodes.emplace_back(std::move(New));
    Printer Out;
    Generated::checkRules(NodeQuery(), Out, Made, uint32_t(Made->Opcode));
    Generated::checkNeeds(NodeQuery(), Out, Made, uint32_t(Made->Opcode));
    return Made;
  }

private:
  std::deque<Node> Nodes;
};

} // namespace

int main() {
  Compiler C;
  const Node *Float = C.emit({Op::OpTypeFloat, nullptr, {}, {32}});
  const Node *Int = C.emit({Op::OpTypeInt, nullptr, {}, {32, 1}});
  const Node *Pair = C.emit({Op::OpTypeVector, nullptr, {Int}, {2}});
  const Node *Flat =
      C.emit({Op::OpTypeImage, nullptr, {Float}, {1, 0, 0, 0, 2, 0}});
  const Node *Image = C.emit({Op::OpUndef, Flat, {}, {}});
  const Node *Place = C.emit({Op::OpUndef, Pair, {}, {}});
  const Node *Colour = C.emit({Op::OpUndef, Float, {}, {}});
  std::cout << "a write:\n";
  C.emit({Op::OpImageWrite, nullptr, {Image, Place, Colour}, {}});
  std::cout << "with two operands swapped:\n";
  C.emit({Op::OpImageWrite, nullptr, {Image, Colour, Place}, {}});
}
