// The options that change a verdict, named as their flags are.

// A switch.
class Switch<string name> : Cached<Bool, (ins), (Above (OptionValue name), 0)>;
// A number, and what it is when it is not given.
class Limit<string name, int otherwise>
    : Cached<Int, (ins), (If (Below (OptionValue name), 0), otherwise, (OptionValue name)),
             "the limit (--" # name # ")">;

def MaxStructMembers : Limit<"max-struct-members", 16383>;
def MaxStructDepth : Limit<"max-struct-depth", 255>;
def MaxLocalVariables : Limit<"max-local-variables", 524287>;
def MaxGlobalVariables : Limit<"max-global-variables", 65535>;
def MaxSwitchBranches : Limit<"max-switch-branches", 16383>;
def MaxFunctionArgs : Limit<"max-function-args", 255>;
def MaxNestingDepth : Limit<"max-control-flow-nesting-depth", 1023>;
def MaxAccessChainIndexes : Limit<"max-access-chain-indexes", 255>;
def MaxIdBound : Limit<"max-id-bound", 0x3FFFFF>;

def BeforeHlslLegalization : Switch<"before-hlsl-legalization">;
def RelaxLogicalPointer : Cached<Bool, (ins),
  (Any (Above (OptionValue "relax-logical-pointer"), 0), (BeforeHlslLegalization))>;
def RelaxStructStore : Switch<"relax-struct-store">;
def RelaxBlockLayout : Switch<"relax-block-layout">;
def UniformBufferStandardLayout : Switch<"uniform-buffer-standard-layout">;
def ScalarBlockLayout : Switch<"scalar-block-layout">;
def WorkgroupScalarBlockLayout : Switch<"workgroup-scalar-block-layout">;
def SkipBlockLayout : Switch<"skip-block-layout">;
def AllowLocalSizeId : Switch<"allow-localsizeid">;
def AllowOffsetTextureOperand : Switch<"allow-offset-texture-operand">;
def AllowVulkan32BitBitwise : Switch<"allow-vulkan-32-bit-bitwise">;

// The halves of --buffer-descriptor-layout and its like; 0 if it is not given.
foreach kind = ["Buffer", "Image", "Sampler", "Tensor"] in {
  def kind#DescriptorSize : Limit<!tolower(kind) # "-descriptor-layout:size", 0>;
  def kind#DescriptorAlignment : Limit<!tolower(kind) # "-descriptor-layout:align", 0>;
}
