//===- RunFilter.cpp - Runs an image filter on a Vulkan device ------------===//
//
// Reads a compute shader from standard input, binds a 4 by 2 image of floats
// at 0 and an empty one at 1, runs it once for each texel, and prints the
// second.
//
//===----------------------------------------------------------------------===//

#include <vulkan/vulkan.h>

#include <cstdlib>
#include <cstring>
#include <iostream>
#include <iterator>
#include <vector>

static constexpr uint32_t Width = 4;
static constexpr uint32_t Height = 2;
static constexpr float Picture[Height][Width] = {{3, 6, 12, 24}, {0, 0, 9, 0}};
static constexpr VkImageSubresourceRange Whole{VK_IMAGE_ASPECT_COLOR_BIT, 0, 1,
                                               0, 1};

static void check(VkResult Status) {
  if (Status == VK_SUCCESS)
    return;
  std::cerr << "Vulkan error " << Status << '\n';
  std::exit(1);
}

template <typename T> static T info(VkStructureType Type) {
  T Value{};
  Value.sType = Type;
  return Value;
}

/// Calls one of Vulkan's vkCreate functions.
template <typename Parent, typename Info, typename Handle>
static Handle create(VkResult (*Make)(Parent, const Info *,
                                      const VkAllocationCallbacks *, Handle *),
                     Parent Of, const Info &How) {
  Handle Made{};
  check(Make(Of, &How, nullptr, &Made));
  return Made;
}

namespace {

/// A linear image that the host can see.
struct MappedImage {
  VkImage Image;
  VkImageView View;
  char *Bytes;
  VkDeviceSize RowPitch;
};

} // namespace

static VkDevice openDevice() {
  auto App = info<VkApplicationInfo>(VK_STRUCTURE_TYPE_APPLICATION_INFO);
  App.apiVersion = VK_API_VERSION_1_1;
  auto About =
      info<VkInstanceCreateInfo>(VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO);
  About.pApplicationInfo = &App;
  VkInstance Instance{};
  check(vkCreateInstance(&About, nullptr, &Instance));
  uint32_t Count = 1;
  VkPhysicalDevice Physical{};
  check(vkEnumeratePhysicalDevices(Instance, &Count, &Physical));
  const float Priority = 1;
  const VkDeviceQueueCreateInfo Queue{
      VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, nullptr, 0, 0, 1, &Priority};
  auto Wanted = info<VkDeviceCreateInfo>(VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO);
  Wanted.queueCreateInfoCount = 1;
  Wanted.pQueueCreateInfos = &Queue;
  return create(vkCreateDevice, Physical, Wanted);
}

static MappedImage makeImage(VkDevice Device) {
  VkImage Image = create(vkCreateImage, Device,
                         VkImageCreateInfo{VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                           nullptr,
                                           0,
                                           VK_IMAGE_TYPE_2D,
                                           VK_FORMAT_R32_SFLOAT,
                                           {Width, Height, 1},
                                           1,
                                           1,
                                           VK_SAMPLE_COUNT_1_BIT,
                                           VK_IMAGE_TILING_LINEAR,
                                           VK_IMAGE_USAGE_STORAGE_BIT,
                                           VK_SHARING_MODE_EXCLUSIVE,
                                           0,
                                           nullptr,
                                           VK_IMAGE_LAYOUT_PREINITIALIZED});
  VkMemoryRequirements Room;
  vkGetImageMemoryRequirements(Device, Image, &Room);
  // lavapipe's first memory type is visible to the host, and coherent.
  VkDeviceMemory Memory =
      create(vkAllocateMemory, Device,
             VkMemoryAllocateInfo{VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                  nullptr, Room.size, 0});
  check(vkBindImageMemory(Device, Image, Memory, 0));
  void *Bytes = nullptr;
  check(vkMapMemory(Device, Memory, 0, VK_WHOLE_SIZE, 0, &Bytes));
  const VkImageSubresource Level{VK_IMAGE_ASPECT_COLOR_BIT, 0, 0};
  VkSubresourceLayout Layout;
  vkGetImageSubresourceLayout(Device, Image, &Level, &Layout);
  VkImageView View =
      create(vkCreateImageView, Device,
             VkImageViewCreateInfo{VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                   nullptr,
                                   0,
                                   Image,
                                   VK_IMAGE_VIEW_TYPE_2D,
                                   VK_FORMAT_R32_SFLOAT,
                                   {},
                                   Whole});
  return {Image, View, static_cast<char *>(Bytes) + Layout.offset,
          Layout.rowPitch};
}

static VkPipeline makePipeline(VkDevice Device, VkPipelineLayout Layout) {
  const std::vector<char> Bytes(std::istreambuf_iterator<char>(std::cin), {});
  VkShaderModule Shader = create(
      vkCreateShaderModule, Device,
      VkShaderModuleCreateInfo{
          VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, nullptr, 0, Bytes.size(),
          reinterpret_cast<const uint32_t *>(Bytes.data())});
  const VkComputePipelineCreateInfo How{
      VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
      nullptr,
      0,
      {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, nullptr, 0,
       VK_SHADER_STAGE_COMPUTE_BIT, Shader, "main", nullptr},
      Layout,
      {},
      0};
  VkPipeline Pipeline{};
  check(vkCreateComputePipelines(Device, {}, 1, &How, nullptr, &Pipeline));
  return Pipeline;
}

static VkDescriptorSet bind(VkDevice Device, VkDescriptorSetLayout Layout,
                            const MappedImage (&Images)[2]) {
  const VkDescriptorPoolSize Size{VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, 2};
  const VkDescriptorSetAllocateInfo From{
      VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr,
      create(vkCreateDescriptorPool, Device,
             VkDescriptorPoolCreateInfo{
                 VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, nullptr, 0, 1,
                 1, &Size}),
      1, &Layout};
  VkDescriptorSet Set{};
  check(vkAllocateDescriptorSets(Device, &From, &Set));
  for (uint32_t Binding : {0, 1}) {
    const VkDescriptorImageInfo View{
        {}, Images[Binding].View, VK_IMAGE_LAYOUT_GENERAL};
    const VkWriteDescriptorSet Write{
        VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, nullptr, Set,     Binding, 0, 1,
        VK_DESCRIPTOR_TYPE_STORAGE_IMAGE,       &View,   nullptr, nullptr};
    vkUpdateDescriptorSets(Device, 1, &Write, 0, nullptr);
  }
  return Set;
}

static void run(VkDevice Device, const MappedImage (&Images)[2]) {
  const VkDescriptorSetLayoutBinding Bindings[] = {
      {0, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, 1, VK_SHADER_STAGE_COMPUTE_BIT,
       nullptr},
      {1, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, 1, VK_SHADER_STAGE_COMPUTE_BIT,
       nullptr}};
  VkDescriptorSetLayout SetLayout =
      create(vkCreateDescriptorSetLayout, Device,
             VkDescriptorSetLayoutCreateInfo{
                 VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, nullptr,
                 0, 2, Bindings});
  VkPipelineLayout Layout = create(
      vkCreatePipelineLayout, Device,
      VkPipelineLayoutCreateInfo{VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                 nullptr, 0, 1, &SetLayout, 0, nullptr});
  VkDescriptorSet Set = bind(Device, SetLayout, Images);

  const VkCommandBufferAllocateInfo From{
      VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, nullptr,
      create(vkCreateCommandPool, Device,
             info<VkCommandPoolCreateInfo>(
                 VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO)),
      VK_COMMAND_BUFFER_LEVEL_PRIMARY, 1};
  VkCommandBuffer Commands{};
  check(vkAllocateCommandBuffers(Device, &From, &Commands));
  const auto Begin = info<VkCommandBufferBeginInfo>(
      VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO);
  check(vkBeginCommandBuffer(Commands, &Begin));
  for (const MappedImage &Own : Images) {
    const VkImageMemoryBarrier Ready{VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                     nullptr,
                                     VK_ACCESS_HOST_WRITE_BIT,
                                     VK_ACCESS_SHADER_READ_BIT |
                                         VK_ACCESS_SHADER_WRITE_BIT,
                                     VK_IMAGE_LAYOUT_PREINITIALIZED,
                                     VK_IMAGE_LAYOUT_GENERAL,
                                     0,
                                     0,
                                     Own.Image,
                                     Whole};
    vkCmdPipelineBarrier(Commands, VK_PIPELINE_STAGE_HOST_BIT,
                         VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, 0, 0, nullptr, 0,
                         nullptr, 1, &Ready);
  }
  vkCmdBindPipeline(Commands, VK_PIPELINE_BIND_POINT_COMPUTE,
                    makePipeline(Device, Layout));
  vkCmdBindDescriptorSets(Commands, VK_PIPELINE_BIND_POINT_COMPUTE, Layout, 0,
                          1, &Set, 0, nullptr);
  vkCmdDispatch(Commands, Width, Height, 1);
  check(vkEndCommandBuffer(Commands));

  VkQueue Queue{};
  vkGetDeviceQueue(Device, 0, 0, &Queue);
  auto Submit = info<VkSubmitInfo>(VK_STRUCTURE_TYPE_SUBMIT_INFO);
  Submit.commandBufferCount = 1;
  Submit.pCommandBuffers = &Commands;
  check(vkQueueSubmit(Queue, 1, &Submit, {}));
  check(vkQueueWaitIdle(Queue));
}

int main() {
  VkDevice Device = openDevice();
  const MappedImage Images[2] = {makeImage(Device), makeImage(Device)};
  for (uint32_t Row = 0; Row < Height; ++Row)
    std::memcpy(Images[0].Bytes + Row * Images[0].RowPitch, Picture[Row],
                sizeof Picture[Row]);
  run(Device, Images);
  for (uint32_t Row = 0; Row < Height; ++Row) {
    float Texels[Width];
    std::memcpy(Texels, Images[1].Bytes + Row * Images[1].RowPitch,
                sizeof Texels);
    for (float Texel : Texels)
      std::cout << Texel << ' ';
    std::cout << '\n';
  }
}
