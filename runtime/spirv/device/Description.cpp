//===- Description.cpp - Reading a device or a profile --------------------===//
//
// vulkaninfo writes a Vulkan Profiles file with one profile, so there is one
// format. defs/spirv/device/base.td gives the names under which rules find
// what is read here.
//
//===----------------------------------------------------------------------===//

#include "opsmith/detail/Json.h"
#include "opsmith/spirv/Device.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <set>

namespace opsmith::spirv {
namespace {

using opsmith::detail::Json;
using DeviceValues = decltype(VerifyOptions::Device);

/// Collects what a profile guarantees.
class ProfileReader {
public:
  explicit ProfileReader(const Json &Root) : Root(Root) {}

  /// Reads the profile \p Name and those that it requires, or says why not.
  std::optional<std::string> read(const std::string &Name);

  DeviceValues Values;

private:
  std::optional<std::string> addChoice(const Json &Names);

  const Json &Root;
};

} // namespace

/// Whether \p Value promises more for \p Name than \p Other does.
static bool promisesMore(std::string_view Name, int64_t Value, int64_t Other) {
  return Name.substr(0, 3) == "min" ? Value < Other : Value > Other;
}

static void promise(DeviceValues &Values, const std::string &Name,
                    int64_t Value) {
  const auto Entry = Values.emplace(Name, Value).first;
  if (promisesMore(Name, Value, Entry->second))
    Entry->second = Value;
}

/// The number that is all of \p Text. Some tools quote 64-bit limits.
static std::optional<int64_t> quotedNumber(const std::string &Text) {
  uint64_t Number = 0;
  const char *End = Text.data() + Text.size();
  const auto Read = std::from_chars(Text.data(), End, Number);
  if (Read.ec != std::errc() || Read.ptr != End)
    return std::nullopt;
  return static_cast<int64_t>(
      std::min<uint64_t>(Number, std::numeric_limits<int64_t>::max()));
}

/// Adds a member that is a number, a Boolean, an enumerant, a set of flags, an
/// array of numbers or a struct of them.
static void addMember(DeviceValues &Values, const std::string &Name,
                      const Json &Member) {
  if (Member.Is == Json::Number || Member.Is == Json::Bool)
    promise(Values, Name, Member.Integer);
  else if (const auto Number = quotedNumber(Member.Text))
    promise(Values, Name, *Number);
  else if (Member.Is == Json::String)
    promise(Values, Name + "." + Member.Text, 1);
  for (size_t Index = 0; Index < Member.Items.size(); ++Index) {
    const Json &Item = Member.Items[Index];
    if (Item.Is == Json::String)
      promise(Values, Name + "." + Item.Text, 1);
    else if (Member.Is == Json::Object)
      promise(Values, Name + "." + Item.Key, Item.Integer);
    else
      promise(Values, Name + "[" + std::to_string(Index) + "]", Item.Integer);
  }
}

static bool endsInNV(std::string_view Name) {
  return Name.size() >= 2 && Name.substr(Name.size() - 2) == "NV";
}

/// Vulkan gives a member one name in every struct that has it, but for these.
static std::string propertyName(const Json &Struct, std::string Member) {
  if (endsInNV(Struct.Key) && !endsInNV(Member))
    return Member + "NV";
  // Descriptor heaps have sizes of the same names, and rules mean those.
  if (Struct.Key.rfind("VkPhysicalDeviceDescriptorBuffer", 0) == 0)
    return "descriptorBuffer." + Member;
  if (Struct.Key != "VkPhysicalDeviceSubgroupProperties" || Member.empty() ||
      Member == "subgroupSize")
    return Member;
  Member[0] = static_cast<char>(Member[0] - 'a' + 'A');
  return "subgroup" + Member;
}

static void addProperties(DeviceValues &Values, const Json &Struct) {
  for (const Json &Member : Struct.Items)
    if (Member.Key != "limits" && Member.Key != "apiVersion")
      addMember(Values, propertyName(Struct, Member.Key), Member);
  for (const Json &Limit : Struct["limits"].Items)
    addMember(Values, Limit.Key, Limit);
}

static void addFormat(DeviceValues &Values, const Json &Format) {
  static constexpr std::string_view Newer = "VK_FORMAT_FEATURE_2_";
  for (const Json &Struct : Format.Items)
    for (const Json &Flags : Struct.Items)
      for (const Json &Flag : Flags.Items) {
        const bool IsNewer = Flag.Text.rfind(Newer, 0) == 0;
        promise(Values,
                Format.Key + "." +
                    (IsNewer
                         ? "VK_FORMAT_FEATURE_" + Flag.Text.substr(Newer.size())
                         : Flag.Text),
                1);
      }
}

static DeviceValues valuesOfBlock(const Json &Block) {
  DeviceValues Values;
  for (const Json &Extension : Block["extensions"].Items)
    Values[Extension.Key] = 1;
  for (const Json &Struct : Block["features"].Items)
    for (const Json &Feature : Struct.Items)
      promise(Values, Feature.Key, Feature.Integer);
  for (const Json &Struct : Block["properties"].Items)
    addProperties(Values, Struct);
  for (const Json &Format : Block["formats"].Items)
    addFormat(Values, Format);
  return Values;
}

/// Leaves in \p Values only what \p Other promises too.
static void keepCommon(DeviceValues &Values, const DeviceValues &Other) {
  for (auto Entry = Values.begin(); Entry != Values.end();) {
    const auto Found = Other.find(Entry->first);
    if (Found == Other.end()) {
      Entry = Values.erase(Entry);
      continue;
    }
    if (promisesMore(Entry->first, Entry->second, Found->second))
      Entry->second = Found->second;
    ++Entry;
  }
}

/// Adds a block, or what all of a list of blocks have, of which a device has
/// any one.
std::optional<std::string> ProfileReader::addChoice(const Json &Names) {
  std::optional<DeviceValues> Common;
  for (const Json &Name :
       Names.Is == Json::Array ? Names.Items : std::vector{Names}) {
    const Json &Block = Root["capabilities"][Name.Text];
    if (Block.Is != Json::Object)
      return "a profile lists the capabilities '" + Name.Text +
             "', which the file lacks";
    if (Common)
      keepCommon(*Common, valuesOfBlock(Block));
    else
      Common = valuesOfBlock(Block);
  }
  for (const auto &[Name, Value] : Common.value_or(DeviceValues()))
    promise(Values, Name, Value);
  return std::nullopt;
}

/// The minor version in "1.3.204"; none if that is no version of Vulkan 1.
static std::optional<uint32_t> minorVersionOf(const std::string &Text) {
  uint32_t Minor = 0;
  if (Text.rfind("1.", 0) != 0 ||
      std::from_chars(Text.data() + 2, Text.data() + Text.size(), Minor).ec !=
          std::errc() ||
      Minor >= 1024)
    return std::nullopt;
  return Minor;
}

std::optional<std::string> ProfileReader::read(const std::string &Name) {
  std::vector<std::string> Pending = {Name};
  std::set<std::string> Seen = {Name};
  while (!Pending.empty()) {
    const std::string Next = Pending.back();
    Pending.pop_back();
    const Json &Profile = Root["profiles"][Next];
    if (Profile.Is != Json::Object)
      return ("the profile " + Name)
          .append(" requires the profile '" + Next + "', which the file lacks");
    const auto Minor = minorVersionOf(Profile["api-version"].Text);
    if (!Minor)
      return "the profile " + Next + " has no api-version such as \"1.3.204\"";
    if (Profile["capabilities"].Is != Json::Array)
      return "the profile " + Next + " has no list of capabilities";
    promise(Values, "apiVersion", (1 << 22) | (*Minor << 12));
    for (uint32_t Version = 0; Version <= *Minor; ++Version)
      Values["VK_VERSION_1_" + std::to_string(Version)] = 1;
    for (const Json &Names : Profile["capabilities"].Items)
      if (auto Refused = addChoice(Names))
        return Refused;
    for (const Json &Required : Profile["profiles"].Items)
      if (Seen.insert(Required.Text).second)
        Pending.push_back(Required.Text);
  }
  return std::nullopt;
}

static bool deviceHas(const DeviceValues &Values, std::string_view Name) {
  const auto Found = Values.find(Name);
  return Found != Values.end() && Found->second > 0;
}

/// The newest Vulkan target that the device takes.
static std::optional<Target> targetOfDevice(const DeviceValues &Values,
                                            const Dialect &Code) {
  std::optional<Target> Newest;
  for (int Minor = 0;
       deviceHas(Values, "VK_VERSION_1_" + std::to_string(Minor)); ++Minor) {
    const bool HasSpirv14 = Minor == 1 && deviceHas(Values, "VK_KHR_spirv_1_4");
    if (auto Env = Target::named("vulkan1." + std::to_string(Minor) +
                                     (HasSpirv14 ? "spv1.4" : ""),
                                 Code))
      Newest = Env;
  }
  return Newest;
}

/// Gives \p Layout the device's size and alignment for descriptors of one
/// \p Kind, unless it has a value already.
static void takeDescriptorLayout(std::optional<DescriptorLayout> &Layout,
                                 const DeviceValues &Values,
                                 const std::string &Kind) {
  const std::string Size = Kind + "DescriptorSize";
  const std::string Alignment = Kind + "DescriptorAlignment";
  if (!Layout && deviceHas(Values, Size) && deviceHas(Values, Alignment))
    Layout = {static_cast<uint32_t>(Values.at(Size)),
              static_cast<uint32_t>(Values.at(Alignment))};
}

std::optional<std::string> setDevice(VerifyOptions &Options,
                                     std::string_view Text,
                                     std::string_view Profile,
                                     const Dialect &Code) {
  static constexpr const char *NoDevice =
      "this is no device description (from `vulkaninfo --json`) or Vulkan "
      "Profiles file: ";
  const auto Root = Json::parse(Text);
  if (!Root)
    return NoDevice + Root.error();
  const auto &Profiles = (*Root)["profiles"];
  if (Profiles.Is != Json::Object || Profiles.Items.empty())
    return NoDevice + std::string("it has no \"profiles\"");

  if (Profile.empty() && Profiles.Items.size() == 1)
    Profile = Profiles.Items[0].Key;
  if (Profiles[Profile].Is != Json::Object) {
    std::string Names;
    for (const auto &Other : Profiles.Items)
      Names += (Names.empty() ? "" : ", ") + Other.Key;
    return (Profile.empty()
                ? "the file has several profiles, so name one"
                : "the file has no profile '" + std::string(Profile) + "'") +
           "; they are " + Names;
  }
  ProfileReader Reader(*Root);
  if (auto Refused = Reader.read(std::string(Profile)))
    return Refused;

  Options.Device = std::move(Reader.Values);
  if (!Options.Env)
    Options.Env = targetOfDevice(Options.Device, Code);
  for (const OptionFlag &Flag : optionFlags())
    if (*Flag.Feature && deviceHas(Options.Device, Flag.Feature))
      setOption(Options, Flag.Name);
  const DeviceValues &Values = Options.Device;
  takeDescriptorLayout(Options.BufferDescriptorLayout, Values, "buffer");
  takeDescriptorLayout(Options.ImageDescriptorLayout, Values, "image");
  takeDescriptorLayout(Options.SamplerDescriptorLayout, Values, "sampler");
  takeDescriptorLayout(Options.TensorDescriptorLayout, Values, "tensor");
  return std::nullopt;
}

} // namespace opsmith::spirv
