// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: the next
// import overwrites it. Attach meaning with Spec and Amend.

def Vksp : ExtInstSet<"NonSemantic.VkspReflection.4">;

def Vksp_Configuration : ExtInst<Vksp, 1, (ins IdRef:$enabledExtensionNames, IdRef:$specializationInfoDataSize, IdRef:$specializationInfoData, IdRef:$shaderName, IdRef:$EntryPoint, IdRef:$groupCountX, IdRef:$groupCountY, IdRef:$groupCountZ, IdRef:$dispatchId)>;
def Vksp_StartCounter : ExtInst<Vksp, 2, (ins IdRef:$name)>;
def Vksp_StopCounter : ExtInst<Vksp, 3, (ins IdRef:$counter)>;
def Vksp_PushConstants : ExtInst<Vksp, 4, (ins IdRef:$offset, IdRef:$size, IdRef:$pValues, IdRef:$stageFlags)>;
def Vksp_SpecializationMapEntry : ExtInst<Vksp, 5, (ins IdRef:$constantID, IdRef:$offset, IdRef:$size)>;
def Vksp_DescriptorSetBuffer : ExtInst<Vksp, 6, (ins IdRef:$ds, IdRef:$binding, IdRef:$type, IdRef:$flags, IdRef:$queueFamilyIndexCount, IdRef:$sharingMode, IdRef:$size, IdRef:$usage, IdRef:$range, IdRef:$offset, IdRef:$memorySize, IdRef:$memoryType, IdRef:$bindOffset, IdRef:$viewFlags, IdRef:$viewFormat)>;
def Vksp_DescriptorSetImage : ExtInst<Vksp, 7, (ins IdRef:$ds, IdRef:$binding, IdRef:$type, IdRef:$imageLayout, IdRef:$imageFlags, IdRef:$imageType, IdRef:$imageformat, IdRef:$width, IdRef:$height, IdRef:$depth, IdRef:$mipLevels, IdRef:$arrayLayers, IdRef:$samples, IdRef:$tiling, IdRef:$usage, IdRef:$sharingMode, IdRef:$queueFamilyIndexCount, IdRef:$initialLayout, IdRef:$aspectMask, IdRef:$baseMipLevel, IdRef:$levelCount, IdRef:$baseArrayLayer, IdRef:$layerCount, IdRef:$viewFlags, IdRef:$viewType, IdRef:$viewFormat, IdRef:$component_a, IdRef:$component_b, IdRef:$component_g, IdRef:$component_r, IdRef:$memorySize, IdRef:$memoryType, IdRef:$bindOffset)>;
def Vksp_DescriptorSetSampler : ExtInst<Vksp, 8, (ins IdRef:$ds, IdRef:$binding, IdRef:$type, IdRef:$flags, IdRef:$magFilter, IdRef:$minFilter, IdRef:$mipmapMode, IdRef:$addressModeU, IdRef:$addressModeV, IdRef:$addressModeW, IdRef:$mipLodBias, IdRef:$anisotropyEnable, IdRef:$maxAnisotropy, IdRef:$compareEnable, IdRef:$compareOp, IdRef:$minLod, IdRef:$maxLod, IdRef:$borderColor, IdRef:$unnormalizedCoordinates)>;
