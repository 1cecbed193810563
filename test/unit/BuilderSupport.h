//===- BuilderSupport.h - What the builder's tests share ------------------===//

#ifndef OPSMITH_TEST_UNIT_BUILDERSUPPORT_H
#define OPSMITH_TEST_UNIT_BUILDERSUPPORT_H

#include "Support.h"
#include "opsmith/spirv/Builder.h"

namespace opsmith::spirv::test {

/// \p Options, for a builder that is given less than a whole module.
inline BuilderOptions forFragments(BuilderOptions Options = {}) {
  Options.Checks.WholeModule = false;
  return Options;
}

/// A builder of a fragment with a function open, and its first block.
struct InFunction : testing::Test {
  Builder B{forFragments()};
  TypeId Void = B.typeVoid();                                              // %1
  TypeId Float = B.typeFloat(32);                                          // %2
  TypeId Int = B.typeInt(32, 0);                                           // %3
  Id Main = B.function(Void, FunctionControl::None, B.typeFunction(Void)); // %5
  Id Entry = B.label();                                                    // %6

  /// The finished module's text, or the first rule that it breaks.
  std::string finished() const {
    const auto Words = B.finish();
    return Words ? textOf(*Words) : Words.error()[0].Rule;
  }
};

/// "%7".
inline std::string ref(Id Value) { return "%" + std::to_string(Value.Number); }

template <typename T> std::string ruleOf(const Made<T> &Outcome) {
  return Outcome.Fault.value_or(Diagnostic()).Rule;
}

} // namespace opsmith::spirv::test

#endif
