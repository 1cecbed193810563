//===- small-ir.cpp - Runs the rules of skipped.td over two queries -------===//

#include "toy/spirv/Rules.h"

#include <iostream>

namespace {

struct Node {
  const Node *Type;
  const Node *Inputs[2];
  const Node *Next;
};

/// Has just what the rule on types asks for.
struct FirstQuery {
  using Ref = const Node *;

  static Ref type(Ref N) { return N ? N->Type : nullptr; }
  static Ref ref(Ref N, unsigned At) {
    return N && At < 2 ? N->Inputs[At] : nullptr;
  }
  static bool strict() { return false; }
};

struct LaterQuery : FirstQuery {
  static Ref next(Ref N) { return N ? N->Next : nullptr; }
};

struct Printer {
  static void fail(const opsmith::RuleInfo &Rule) {
    std::cout << "breaks " << Rule.Id << '\n';
  }
  static void skipped(const opsmith::RuleInfo &Rule) {
    std::cout << "skips " << Rule.Id << '\n';
  }
};

} // namespace

template <typename Query> static void check() {
  const Node Box{};
  const Node OtherBox{};
  const Node Thing{&Box, {}, nullptr};
  const Node OtherThing{&OtherBox, {}, nullptr};
  const Node Mixed{&Box, {&Thing, &OtherThing}, nullptr};
  const Node Alike{&Box, {&Thing, &Thing}, &Mixed};
  Printer Out;
  for (const Node *Join : {&Alike, &Mixed})
    toy::spirv::Generated::checkRules(Query(), Out, Join,
                                      uint32_t(toy::spirv::Op::OpJoin));
}

int main() {
  std::cout << "without the member:\n";
  check<FirstQuery>();
  std::cout << "with it:\n";
  check<LaterQuery>();
}
