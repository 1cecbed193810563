// The versions, capabilities and extensions that a device accepts.

class OneOfWays<list<Enable> ways, string label, dag subject> {
  dag holds = (Showing !dag(Any, !foreach(way, ways, way.test), ?),
                       "the requirement", !interleave(!foreach(way, ways, way.text), " or "),
                       label, subject);
}

// A capability's ways, under any of its names. One that the grammar lacks is left out.
class WaysOf<Enumerant capability> {
  defvar names = [CaseNames<[capability]>.text] # capability.aliases;
  list<Enable> ways = !listflatten(!foreach(row, !filter(row, CapabilityEnables,
      !not(!empty(!filter(name, names, !eq(name, row.name))))), row.ways));
}
defvar EnabledCapabilities =
  !filter(capability, !instances<Enumerant>("^Capability_"), !not(!empty(WaysOf<capability>.ways)));

// The device with nothing is asked about them all, since `needs` may name what is not declared.
def : ForEach<"Device",
    (ins (HasDevice),
         (If (IsEmptyDevice), !dag(Items, EnabledCapabilities, ?),
             (Distinct (Map (InstructionsOf OpCapability):$declaration,
                            (OperandOf $declaration, OpCapability, "Capability")))):$capability,
         (At (DeclarationsOf $capability), 0):$self)> {
  let rules = [
    Rule<"capability",
         !dag(All, !foreach(row, EnabledCapabilities,
                            (Implies (Is $capability, row),
                                     OneOfWays<WaysOf<row>.ways, "the capability",
                                               (Capability $capability)>.holds)), ?),
         "the device must have what enables each capability of the module",
         "VUID-VkShaderModuleCreateInfo-pCode-08740">,
  ];
}

// The extension that an OpExtension names.
def ExtensionNamedBy : Named<Text, OpExtension, "Name">;
defvar EnabledExtensions = !dag(Items, !foreach(row, ExtensionEnables, row.name), ?);

def : ForEach<"Device",
    (ins (HasDevice),
         (If (IsEmptyDevice), EnabledExtensions,
             (Map (InstructionsOf OpExtension):$declaration,
                  (ExtensionNamedBy $declaration))):$extension,
         (Find (InstructionsOf OpExtension):$declaration,
               (Is (ExtensionNamedBy $declaration), $extension)):$self)> {
  let rules = [
    Rule<"extension",
         !dag(All, !foreach(row, ExtensionEnables,
                            (Implies (Is $extension, row.name),
                                     OneOfWays<row.ways, "the extension", (Text $extension)>.holds)), ?),
         "the device must have what enables each extension of the module",
         "VUID-VkShaderModuleCreateInfo-pCode-08742">,
    Rule<"unknown-extension",
         (Showing (Contains EnabledExtensions, $extension), "the extension", $extension),
         "no Vulkan device takes this extension", "VUID-VkShaderModuleCreateInfo-pCode-08741">,
  ];
}

// A row: from this version of SPIR-V until the next row, a device needs one of these.
class SpirvVersionRule<int minor, int last, list<string> anyOf>
    : FeatureTest<"spirv-1-" # last, anyOf,
                  (All (Not (IsEmptyDevice)), (VersionAtLeast 1, minor),
                       (Not (VersionAtLeast 1, !add(last, 1)))),
                  "SPIR-V 1." # minor # !if(!eq(minor, last), "", " to 1." # last)>;

def : FeatureRules<(ins)> {
  let rules = [
    SpirvVersionRule<1, 3, ["VK_VERSION_1_1"]>,
    SpirvVersionRule<4, 4, ["VK_VERSION_1_2", "VK_KHR_spirv_1_4"]>,
    SpirvVersionRule<5, 5, ["VK_VERSION_1_2"]>,
    SpirvVersionRule<6, 6, ["VK_VERSION_1_3"]>,
  ];
}
