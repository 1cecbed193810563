//===- Rule.h - What a verifier tells its sink of a rule ------------------===//

#ifndef OPSMITH_RULE_H
#define OPSMITH_RULE_H

#include <cstdint>
#include <initializer_list>

namespace opsmith {

/// A rule, as a generated verifier hands it to its sink.
struct RuleInfo {
  const char *Id;
  const char *Text;
  const char *Vuid; ///< Empty if Vulkan has no name for the rule.
  /// The position of the operand that the rule is most about, or -1.
  int Operand;
  const char *Alias = ""; ///< DXC's name for the rule, or empty.
};

/// What meets a need: any one of these.
struct NeedInfo {
  std::initializer_list<uint32_t> Capabilities;
  const char *Extension; ///< Empty for none.
  uint32_t Version;      ///< 0xFFFFFFFF for none.
};

} // namespace opsmith

#endif
