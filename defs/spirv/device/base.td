// Rules that a module and a device decide between them.
//
// They read the device as options: each feature, limit and extension under its Vulkan
// name, each core version as VK_VERSION_1_n, an array's element as `name[0]`, and a flag
// or an enumerant as `name.VK_...`. Each rule shows "the requirement" first. `opsmith needs`
// collects those by checking against a device of version 0, which has nothing.

// Whether the device is the one that has nothing.
def IsEmptyDevice : Cached<Bool, (ins), (Is (OptionValue "apiVersion"), 0)>;
// Whether there is a device to check against.
def HasDevice : Cached<Bool, (ins),
  (Any (Above (OptionValue "apiVersion"), 0), (All (IsEmptyDevice), (InVulkan)))>;

// Whether the device has a feature, an extension, a version or a flag.
def DeviceHas : Define<Bool, (ins Text:$name), (Above (OptionValue $name), 0)>;

// One of the device's limits. A profile may leave out what Vulkan guarantees: `least`.
def DeviceLimit : Define<Int, (ins Text:$name, Int:$least),
  (If (IsEmptyDevice), 0, (If (Is (OptionValue $name), -1), $least, (OptionValue $name)))>;

// Whether the device has a feature whose name is computed.
def HasFeature : Define<Bool, (ins Text:$name),
  (Showing (DeviceHas $name), "the requirement", $name)>;
// Whether a number is within one of the device's limits.
def IsWithinLimit : Define<Bool, (ins Int:$used, Text:$name, Int:$least),
  (Showing (AtMost $used, (DeviceLimit $name, $least)),
           "the requirement", (Join $name, " >= ", $used),
           "the device's value", (DeviceLimit $name, $least))>;

// Rules on features and on limits, for each choice of the names in `over`.
class FeatureRules<dag over> : ForEach<"Device.feature", !con((ins (HasDevice)), over)>;
class LimitRules<dag over> : ForEach<"Device.limit", !con((ins (HasDevice)), over)>;

// Names without a prefix of their own are RuntimeSpirv's.
class RuntimeVuid<string name> {
  string vuid = !cond(!empty(name) : "", !eq(!find(name, "VUID-"), 0) : name,
                      true : "VUID-RuntimeSpirv-" # name);
}

// When `when` holds, the device must have one of the features. `what` names the cause.
class FeatureTest<string id, list<string> anyOf, dag when, string what, string vuid = "">
    : Rule<id, (Implies when, (Showing !dag(Any, !foreach(name, anyOf, (DeviceHas name)), ?),
                                       "the requirement", Alternatives<anyOf>.text)),
           what # " needs a device with " # Alternatives<anyOf>.text, RuntimeVuid<vuid>.vuid>;

// The number `used`, which `what` names, must be at most the limit `name`.
class LimitRule<string id, string name, int least, dag used, string what, string vuid = "">
    : Rule<id, (IsWithinLimit used, name, least),
           what # " must be at most the device's " # name, RuntimeVuid<vuid>.vuid>;

// Each entry point $self of these models.
class EachEntryOf<list<Case> models> {
  dag over = (ins (AllEntryPoints):$self, (HasModelIn $self, ModelSet<models>.mask));
}
// Each instruction $self of these opcodes.
class EachOfOpcodes<list<Inst> ops> {
  dag all = !if(!eq(!size(ops), 1), (InstructionsOf ops[0]),
                !dag(Concat, !foreach(op, ops, (InstructionsOf op)), ?));
  dag over = (ins all:$self);
}

//===- Enables ------------------------------------------------------------===//

// One way to enable a capability or an extension: a version, an extension, a feature or a
// flag. A feature comes with the versions and extensions that define it.
class Enable<string name, list<string> definedBy = []> {
  // Vendors' extensions reuse each other's names for features, so those count only with
  // their extension.
  defvar isCore = !not(!empty(!filter(by, definedBy, !eq(!find(by, "VK_VERSION_"), 0))));
  dag test = !if(!or(isCore, !empty(definedBy)), (DeviceHas name),
                 (All (DeviceHas name), !dag(Any, !foreach(by, definedBy, (DeviceHas by)), ?)));
  // vk.xml names some extensions twice.
  defvar sources = !foldl([]<string>, definedBy, sofar, by, !listremove(sofar, [by]) # [by]);
  string text = name # !if(!empty(!listremove(sources, ["VK_VERSION_1_0"])), "",
                           " (" # !interleave(sources, ", ") # ")");
}

// The ways to enable the capability or the extension of this name. Any one is enough.
class Enables<string name_, list<Enable> ways_> {
  string name = name_;
  list<Enable> ways = ways_;
}
