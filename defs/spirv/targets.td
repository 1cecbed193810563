// The values of --target-env, spelled as in Khronos's tools.

foreach minor = 0...6 in
  def : TargetEnv<"spv1." # minor, Api_Universal, "1." # minor, "1." # minor>;

def : TargetEnv<"vulkan1.0", Api_Vulkan, "1.0", "1.0">;
def : TargetEnv<"vulkan1.1", Api_Vulkan, "1.1", "1.3">;
def : TargetEnv<"vulkan1.1spv1.4", Api_Vulkan, "1.1", "1.4">;
def : TargetEnv<"vulkan1.2", Api_Vulkan, "1.2", "1.5">;
def : TargetEnv<"vulkan1.3", Api_Vulkan, "1.3", "1.6">;
def : TargetEnv<"vulkan1.4", Api_Vulkan, "1.4", "1.6">;

foreach profile = ["", "embedded"] in {
  foreach version = ["1.2", "2.0", "2.1"] in
    def : TargetEnv<"opencl" # version # profile, Api_OpenCL, version, "1.0">;
  def : TargetEnv<"opencl2.2" # profile, Api_OpenCL, "2.2", "1.2">;
}

foreach version = ["4.0", "4.1", "4.2", "4.3", "4.5"] in
  def : TargetEnv<"opengl" # version, Api_OpenGL, version, "1.0">;

def InVulkan : Define<Bool, (ins), (Is (TargetApi), Api_Vulkan)>;
def InOpenCL : Define<Bool, (ins), (Is (TargetApi), Api_OpenCL)>;

class VulkanRule<string id, dag holds, string text, string vuid = "">
    : Rule<id, (Implies (InVulkan), holds), "in Vulkan, " # text,
           !if(!empty(vuid), "", "VUID-" # vuid)>;
class StrictVulkanRule<string id, dag holds, string text, string vuid = "">
    : VulkanRule<id, holds, text, vuid> {
  let strict = true;
}
class OpenCLRule<string id, dag holds, string text>
    : Rule<id, (Implies (InOpenCL), holds), "in OpenCL, " # text>;
// A need that Vulkan gives a VUID.
class CitedNeeds<string id, list<Case> anyOf, dag when, string text, string cited>
    : Needs<id, anyOf, when, text> {
  let vuid = cited;
}
