//===- QueryTest.cpp - The generated verifiers, over another IR -----------===//

#include "opsmith/spirv/Rules.h"

#include "gmock/gmock.h"

namespace opsmith::spirv {
namespace {

/// An IR of pointers, with no ids and no module.
struct Node {
  Op Opcode;
  const Node *Type;
  std::vector<const Node *> Inputs;
  std::vector<uint32_t> Words;
};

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

struct Collector {
  std::vector<std::string> Broken;
  std::vector<uint32_t> Needed;

  void fail(const RuleInfo &Rule) { Broken.emplace_back(Rule.Id); }
  bool need(const RuleInfo & /*Rule*/, const NeedInfo &Need) {
    Needed.insert(Needed.end(), Need.Capabilities);
    return false;
  }
  void noteNumber(const char * /*Label*/, int64_t /*Value*/) {}
  void noteEnum(const char * /*Label*/, const char * /*Kind*/,
                uint32_t /*Value*/) {}
  void noteOpcode(const char * /*Label*/, uint32_t /*Opcode*/) {}
  void noteId(const char * /*Label*/, const Node * /*N*/) {}
};

TEST(Query, RulesAndNeedsRunOverPointers) {
  const Node Float{Op::OpTypeFloat, nullptr, {}, {32}};
  const Node Int{Op::OpTypeInt, nullptr, {}, {32, 1}};
  const Node Pair{Op::OpTypeVector, nullptr, {&Int}, {2}};
  const Node ImageType{Op::OpTypeImage, nullptr, {&Float}, {1, 0, 0, 0, 2, 0}};
  const Node Image{Op::OpUndef, &ImageType, {}, {}};
  const Node Place{Op::OpUndef, &Pair, {}, {}};
  const Node Colour{Op::OpUndef, &Float, {}, {}};
  const Node Good{Op::OpImageWrite, nullptr, {&Image, &Place, &Colour}, {}};
  const Node Bad{Op::OpImageWrite, nullptr, {&Image, &Colour, &Place}, {}};

  Collector Out;
  Generated::checkRules(NodeQuery(), Out, &Good, uint32_t(Good.Opcode));
  EXPECT_THAT(Out.Broken, testing::IsEmpty());
  Generated::checkRules(NodeQuery(), Out, &Bad, uint32_t(Bad.Opcode));
  EXPECT_THAT(Out.Broken, testing::ElementsAre("OpImageWrite.texel-type",
                                               "OpImageWrite.coordinate-size"));
  Generated::checkNeeds(NodeQuery(), Out, &Good, uint32_t(Good.Opcode));
  EXPECT_THAT(Out.Needed, testing::ElementsAre(uint32_t(
                              Capability::StorageImageWriteWithoutFormat)));
}

} // namespace
} // namespace opsmith::spirv
