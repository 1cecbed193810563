//===- Device.h - What a module asks of a Vulkan device -------------------===//

#ifndef OPSMITH_SPIRV_DEVICE_H
#define OPSMITH_SPIRV_DEVICE_H

#include "opsmith/spirv/Needs.h"
#include "opsmith/spirv/Verify.h"

namespace opsmith::spirv {

/// Makes \p Options check modules against the device that \p Text describes:
/// what `vulkaninfo --json` writes, or a Vulkan Profiles file. Of a file with
/// several profiles, \p Profile names one.
///
/// The options that the device's features stand for are switched on. A target
/// or a descriptor layout that is not set yet becomes the device's.
///
/// Returns why it cannot, and then changes nothing.
std::optional<std::string> setDevice(VerifyOptions &Options,
                                     std::string_view Text,
                                     std::string_view Profile = "",
                                     const Dialect &Code = Dialect::standard());

/// One thing that a device must offer.
struct DeviceNeed {
  enum Kind : uint8_t {
    Enable,  ///< What enables a capability or an extension.
    Feature, ///< A feature that the module's code or layout needs.
    Limit,   ///< A limit, and how much of it the module uses.
  };
  Kind Is = Enable;
  /// In Vulkan's names: "shaderFloat64", "VK_VERSION_1_1 or VK_KHR_multiview",
  /// or "maxComputeWorkGroupSize[0] >= 64".
  std::string Requirement;
  /// The capability or extension, or else the id of the rule that asks.
  std::string For;
  std::string Op;  ///< The instruction that causes it; may be empty.
  size_t Word = 0; ///< Where that instruction starts.
};

/// What a device must offer to run \p M, whose needs are \p Needed, under the
/// target \p Env. It is empty unless that is a Vulkan target.
std::vector<DeviceNeed> deviceNeedsOf(const Module &M, const Needs &Needed,
                                      const Target &Env);

} // namespace opsmith::spirv

#endif
