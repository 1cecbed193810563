//===- Options.cpp - The options, by the names of their flags -------------===//

#include "spirv/verify/Options.h"

#include <charconv>

namespace opsmith::spirv {
namespace {

/// A flag, and the one of these members that it sets.
struct FlagMember {
  OptionFlag Flag;
  bool VerifyOptions::*Switch = nullptr;
  std::optional<uint32_t> VerifyOptions::*Limit = nullptr;
  std::optional<DescriptorLayout> VerifyOptions::*Descriptor = nullptr;
  std::string_view Name = Flag.Name;
};

} // namespace

static constexpr FlagMember switchFlag(const char *Name,
                                       bool VerifyOptions::*Member,
                                       const char *Help,
                                       const char *Feature = "") {
  return {{Name, "", Help, Feature}, Member};
}

static constexpr FlagMember
limitFlag(const char *Name, std::optional<uint32_t> VerifyOptions::*Member,
          const char *Help) {
  return {{Name, "N", Help, ""}, nullptr, Member};
}

static constexpr FlagMember
descriptorFlag(const char *Name,
               std::optional<DescriptorLayout> VerifyOptions::*Member,
               const char *Help) {
  return {{Name, "SIZE:ALIGN", Help, ""}, nullptr, nullptr, Member};
}

// Of two switches that allow the same, the one that allows less comes first.
static constexpr FlagMember FlagMembers[] = {
    switchFlag("relax-block-layout", &VerifyOptions::RelaxBlockLayout,
               "Let a vector in a block be aligned as its components are",
               "VK_KHR_relaxed_block_layout"),
    switchFlag("uniform-buffer-standard-layout",
               &VerifyOptions::UniformBufferStandardLayout,
               "Lay uniform buffers out as storage buffers are",
               "uniformBufferStandardLayout"),
    switchFlag("scalar-block-layout", &VerifyOptions::ScalarBlockLayout,
               "Let any member of a block be aligned as its scalars are",
               "scalarBlockLayout"),
    switchFlag("workgroup-scalar-block-layout",
               &VerifyOptions::WorkgroupScalarBlockLayout,
               "The same, for blocks in Workgroup storage",
               "workgroupMemoryExplicitLayoutScalarBlockLayout"),
    switchFlag("allow-localsizeid", &VerifyOptions::AllowLocalSizeId,
               "Allow the mode LocalSizeId in any target", "maintenance4"),
    switchFlag("allow-offset-texture-operand",
               &VerifyOptions::AllowOffsetTextureOperand,
               "Allow the image operand Offset on more than gathers",
               "maintenance8"),
    switchFlag("allow-vulkan-32-bit-bitwise",
               &VerifyOptions::AllowVulkan32BitBitwise,
               "Allow bit operations on integers of any width", "maintenance9"),
    switchFlag(
        "relax-logical-pointer", &VerifyOptions::RelaxLogicalPointer,
        "Let variables hold logical pointers, and functions return them"),
    switchFlag("relax-struct-store", &VerifyOptions::RelaxStructStore,
               "Allow a store between struct types that are laid out alike"),
    switchFlag("skip-block-layout", &VerifyOptions::SkipBlockLayout,
               "Do not check the offsets and strides of blocks"),
    switchFlag("before-hlsl-legalization",
               &VerifyOptions::BeforeHlslLegalization,
               "Allow what an HLSL front end leaves for legalization to mend"),
    limitFlag("max-struct-members", &VerifyOptions::MaxStructMembers,
              "The most members of a struct"),
    limitFlag("max-struct-depth", &VerifyOptions::MaxStructDepth,
              "The deepest nest of structs"),
    limitFlag("max-local-variables", &VerifyOptions::MaxLocalVariables,
              "The most variables in Function storage"),
    limitFlag("max-global-variables", &VerifyOptions::MaxGlobalVariables,
              "The most variables in other storage"),
    limitFlag("max-switch-branches", &VerifyOptions::MaxSwitchBranches,
              "The most cases of a switch"),
    limitFlag("max-function-args", &VerifyOptions::MaxFunctionArgs,
              "The most parameters of a function"),
    limitFlag("max-control-flow-nesting-depth",
              &VerifyOptions::MaxControlFlowNestingDepth,
              "The deepest nest of selections and loops"),
    limitFlag("max-access-chain-indexes", &VerifyOptions::MaxAccessChainIndexes,
              "The most indexes of an access chain"),
    limitFlag("max-id-bound", &VerifyOptions::MaxIdBound,
              "The greatest id bound"),
    descriptorFlag("buffer-descriptor-layout",
                   &VerifyOptions::BufferDescriptorLayout,
                   "Of buffers and acceleration structures in a heap"),
    descriptorFlag("image-descriptor-layout",
                   &VerifyOptions::ImageDescriptorLayout,
                   "Of images in a heap"),
    descriptorFlag("sampler-descriptor-layout",
                   &VerifyOptions::SamplerDescriptorLayout,
                   "Of samplers in a heap"),
    descriptorFlag("tensor-descriptor-layout",
                   &VerifyOptions::TensorDescriptorLayout,
                   "Of tensors in a heap"),
};

static const FlagMember *findFlag(std::string_view Name) {
  for (const FlagMember &Row : FlagMembers)
    if (Name == Row.Name)
      return &Row;
  return nullptr;
}

static std::optional<uint32_t> wholeNumber(std::string_view Text) {
  uint32_t Number = 0;
  const char *First = Text.empty() ? "" : &Text.front();
  const char *Last = First + Text.size();
  const auto [End, Fault] = std::from_chars(First, Last, Number);
  return Fault == std::errc() && End == Last ? std::optional(Number)
                                             : std::nullopt;
}

std::vector<OptionFlag> optionFlags() {
  std::vector<OptionFlag> Flags;
  for (const FlagMember &Row : FlagMembers)
    Flags.push_back(Row.Flag);
  return Flags;
}

std::optional<std::string> setOption(VerifyOptions &Options,
                                     std::string_view Name,
                                     std::string_view Value) {
  const FlagMember *Row = findFlag(Name);
  const std::string Flag = "--" + std::string(Name);
  if (!Row)
    return "no flag is named " + Flag;
  auto Refuse = [&](const char *Wanted) {
    return Flag + " takes " + Wanted + ", not '" + std::string(Value) + "'";
  };
  if (Row->Switch) {
    if (!Value.empty())
      return Refuse("no value");
    Options.*Row->Switch = true;
  } else if (Row->Limit) {
    if (!wholeNumber(Value))
      return Refuse("a number of up to 32 bits");
    Options.*Row->Limit = wholeNumber(Value);
  } else {
    const size_t Colon = Value.find(':');
    const uint32_t Size = wholeNumber(Value.substr(0, Colon)).value_or(0);
    const uint32_t Alignment = wholeNumber(Value.substr(Colon + 1)).value_or(0);
    if (Colon == std::string_view::npos || !Size || !Alignment ||
        (Alignment & (Alignment - 1)))
      return Refuse("SIZE:ALIGN, a positive size and a power of two");
    Options.*Row->Descriptor = DescriptorLayout{Size, Alignment};
  }
  return std::nullopt;
}

int64_t detail::optionValue(const VerifyOptions &Options,
                            std::string_view Name) {
  const size_t Colon = Name.find(':');
  const FlagMember *Row = findFlag(Name.substr(0, Colon));
  if (!Row) {
    const auto Found = Options.Device.find(Name);
    return Found == Options.Device.end() ? -1 : Found->second;
  }
  if (Row->Switch)
    return Options.*Row->Switch ? 1 : -1;
  if (Row->Limit) {
    const std::optional<uint32_t> &Limit = Options.*Row->Limit;
    return Limit ? int64_t{*Limit} : -1;
  }
  const std::optional<DescriptorLayout> &Layout = Options.*Row->Descriptor;
  if (!Layout)
    return -1;
  return Name.substr(Colon + 1) == "size" ? Layout->Size : Layout->Alignment;
}

static bool matchesGlob(std::string_view Glob, std::string_view Text) {
  size_t InGlob = 0;
  size_t InText = 0;
  // After a mismatch, the last star takes one more character.
  size_t AfterStar = 0;
  size_t Taken = 0;
  while (InText < Text.size()) {
    const char Next = InGlob < Glob.size() ? Glob[InGlob] : '\0';
    if (Next == '*') {
      AfterStar = ++InGlob;
      Taken = InText;
    } else if (Next && (Next == '?' || Next == Text[InText])) {
      ++InGlob;
      ++InText;
    } else if (AfterStar) {
      InGlob = AfterStar;
      InText = ++Taken;
    } else {
      return false;
    }
  }
  return Glob.find_first_not_of('*', InGlob) == std::string_view::npos;
}

bool namesRule(std::string_view Name, std::string_view Id,
               std::string_view Vuid) {
  return matchesGlob(Name, Id) || (!Vuid.empty() && matchesGlob(Name, Vuid));
}

} // namespace opsmith::spirv
