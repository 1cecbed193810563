"""Builds the smallest module around one instruction.

A case names what it needs, and each name is declared on first use:

    %f32 %i32 %u32 %bool %void    scalar types (i is signed)
    %v4f32  %a4_T  %s_T_U         vector, array (%a4xT in a struct) and struct types
    %p_Image_T  %p_Image          typed and untyped pointer types
    %m2v3f32  %bf16  %km_f32      matrix, bfloat and cooperative matrix types
    %kmA_f32  %lv3f32  %f4 %f6    a matrix of Use A, B or X (none), a vector sized by an id,
                                  microscaling floats
    %g_Input_T  %l_T              a global and a local variable
    %u32_3                        a constant
    %null_T  %spec_T  %any_T      a null, a specializable and a run-time value
    %var %img %si                 an image: variable, loaded, with a sampler
    %var2 %img2 %si2              a second one
    %svar %smp                    the sampler's variable, and loaded
"""

import re
from functools import cache

DEFAULTS = {
    "env": "spv1.5",
    "model": "Fragment",
    "memory": "Logical GLSL450",
    "caps": "Shader Int8 Int64 Int16 Float16 Float64 ImageQuery SparseResidency"
    " MinLod ImageGatherExtended Image1D ImageBuffer ImageCubeArray ImageMSArray"
    " InputAttachment StorageImageMultisample StorageImageExtendedFormats"
    " StorageImageReadWithoutFormat StorageImageWriteWithoutFormat",
    "more": "",
    "also": "",
    "without": "",
    "extension": "",
    "mode": "",
    "annotate": "",
    "declare": "",
    "before": "",
    "after": "",
    "type": "f32",
    "dim": "2D",
    "depth": "0",
    "arrayed": "0",
    "ms": "0",
    "ms2": "0",
    "sampled": "1",
    "format": "Unknown",
    "access": "",
    "storage": "UniformConstant",
    "inst": "%r = {op} {result} {operands}",
}

EXTENSIONS = {
    "TileImage": "SPV_EXT_shader_tile_image",
    "TextureBlockMatch2": "SPV_QCOM_image_processing2",
    "Texture": "SPV_QCOM_image_processing",
    "ImageGatherLinearQCOM": "SPV_QCOM_image_processing3",
    "ImageGatherExtendedModesQCOM": "SPV_QCOM_image_processing3",
    "ImageGatherBiasLodAMD": "SPV_AMD_texture_gather_bias_lod",
    "ImageReadWriteLodAMD": "SPV_AMD_shader_image_load_store_lod",
    "ImageFootprintNV": "SPV_NV_shader_image_footprint",
    "Int64ImageEXT": "SPV_EXT_shader_image_int64",
    "BindlessImagesINTEL": "SPV_INTEL_bindless_images",
    "ComputeDerivativeGroup": "SPV_KHR_compute_shader_derivatives",
    "AtomicFloat16VectorNV": "SPV_NV_shader_atomic_fp16_vector",
    "DescriptorHeapEXT": "SPV_EXT_descriptor_heap",
    "UntypedPointersKHR": "SPV_KHR_untyped_pointers",
    "VulkanMemoryModel": "SPV_KHR_vulkan_memory_model",
    "CooperativeMatrixNV": "SPV_NV_cooperative_matrix",
    "CooperativeMatrixKHR": "SPV_KHR_cooperative_matrix",
    "BFloat16": "SPV_KHR_bfloat16",
    "Float4EXT": "SPV_EXT_ocp_microscaling_types",
    "Float6EXT": "SPV_EXT_ocp_microscaling_types",
    "BitcastExtractEXT": "SPV_EXT_ocp_microscaling_types",
    "CooperativeMatrixConversionsEXT": "SPV_EXT_cooperative_matrix_maintenance1",
    "CooperativeVectorNV": "SPV_NV_cooperative_vector",
    "LongVectorEXT": "SPV_EXT_long_vector",
    "RayTracingKHR": "SPV_KHR_ray_tracing",
    "FMAKHR": "SPV_KHR_fma",
    "StorageBuffer16BitAccess": "SPV_KHR_16bit_storage",
    "AtomicFloat16AddEXT": "SPV_EXT_shader_atomic_float16_add",
    "AtomicFloat32AddEXT": "SPV_EXT_shader_atomic_float_add",
    "AtomicFloat64AddEXT": "SPV_EXT_shader_atomic_float_add",
    "AtomicFloat": "SPV_EXT_shader_atomic_float_min_max",
    "ReplicatedCompositesEXT": "SPV_EXT_replicated_composites",
    "GroupNonUniformRotateKHR": "SPV_KHR_subgroup_rotate",
    "GroupNonUniformPartitioned": "SPV_NV_shader_subgroup_partitioned",
    "QuadControlKHR": "SPV_KHR_quad_control",
    "MaskedGatherScatterINTEL": "SPV_INTEL_masked_gather_scatter",
    "SplitBarrier": "SPV_INTEL_split_barrier",
}

MODES = {"Fragment": "OriginUpperLeft", "GLCompute": "LocalSize 2 2 1"}

IMAGE = "OpTypeImage %{type} {dim} {depth} {arrayed} {ms} {sampled} {format} {access}"

GLOBALS = [
    (r"void", "OpTypeVoid"),
    (r"bool", "OpTypeBool"),
    (r"f4", "OpTypeFloat 4 Float4E2M1EXT"),
    (r"f6", "OpTypeFloat 6 Float6E2M3EXT"),
    (r"f(\d+)", r"OpTypeFloat \1"),
    (r"i(\d+)", r"OpTypeInt \1 1"),
    (r"u(\d+)", r"OpTypeInt \1 0"),
    (r"v(\d+)([a-z0-9]+)", r"OpTypeVector %\2 \1"),
    (r"bf16", "OpTypeFloat 16 BFloat16KHR"),
    (r"m(\d)(v\w+)", r"OpTypeMatrix %\2 \1"),
    (r"km_(\w+)", r"OpTypeCooperativeMatrixKHR %\1 %u32_3 %u32_8 %u32_8 %u32_2"),
    (r"km([ABX])_(\w+)",
     lambda m: f"OpTypeCooperativeMatrixKHR %{m[2]} %u32_3 %u32_8 %u32_8 "
               f"%u32_{'ABX'.index(m[1])}"),
    (r"lv(\d)(\w+)", r"OpTypeVectorIdEXT %\2 %u32_\1"),
    (r"barrier", "OpTypeNamedBarrier"),
    (r"g_([A-Za-z]+)_(\w+)", r"OpVariable %p_\1_\2 \1"),
    (r"a(\d)[_x](\w+)", r"OpTypeArray %\2 %u32_\1"),
    (r"s_(\w+)", lambda m: "OpTypeStruct %" + m[1].replace("_", " %")),
    (r"p_([A-Za-z]+)", r"OpTypeUntypedPointerKHR \1"),
    (r"p_([A-Za-z]+)_(\w+)", r"OpTypePointer \1 %\2"),
    (r"([fiu]\d+)_(\d+)", r"OpConstant %\1 \2"),
    (r"null_(\w+)", r"OpConstantNull %\1"),
    (r"spec_(\w+)", r"OpSpecConstant %\1 1"),
    (r"any_(\w+)", r"OpUndef %\1"),
    (r"function", "OpTypeFunction %void"),
    (r"sampler", "OpTypeSampler"),
    (r"image", IMAGE),
    (r"image2", "OpTypeImage %f32 2D 0 1 {ms2} 1 Unknown"),
    (r"combined(2?)", r"OpTypeSampledImage %image\1"),
    (r"var", "OpVariable %p_{storage}_image {storage}"),
    (r"var2", "OpVariable %p_UniformConstant_image2 UniformConstant"),
    (r"svar(2?)", "OpVariable %p_UniformConstant_sampler UniformConstant"),
    (r"heap", "OpUntypedVariableKHR %p_UniformConstant UniformConstant %image"),
    (r"glsl", 'OpExtInstImport "GLSL.std.450"'),
    (r"opencl", 'OpExtInstImport "OpenCL.std"'),
]

LOCALS = [
    (r"l_(\w+)", r"OpVariable %p_Function_\1 Function"),
    (r"img(2?)", r"OpLoad %image\1 %var\1"),
    (r"smp(2?)", r"OpLoad %sampler %svar\1"),
    (r"si(2?)", r"OpSampledImage %combined\1 %img\1 %smp\1"),
]


def expand(text, settings):
    """Replaces each {name}, and any that those bring."""
    while "{" in text:
        text = text.format_map(settings)
    return text


@cache
def recipe(name):
    """Whether a name is local, and its instruction; None if a case defines it."""
    for is_local, patterns in enumerate((GLOBALS, LOCALS)):
        for pattern, form in patterns:
            if match := re.fullmatch(pattern, name):
                return is_local, form(match) if callable(form) else match.expand(form)
    return None


def declarations(text, settings):
    """The global and the local lines that declare every name in the text."""
    seen, sections = set(), ([], [])

    def visit(line):
        for name in re.findall(r"%(\w+)", line):
            if name in seen:
                continue
            seen.add(name)
            if found := recipe(name):
                body = expand(found[1], settings)
                visit(body)
                sections[found[0]].append(f"%{name} = {body}")

    visit(text)
    return sections


def lines_of(settings, key):
    return [s for s in map(str.strip, expand(settings[key], settings).split("/")) if s]


def build(changes, with_instruction=True):
    """The text of the module that the settings describe."""
    settings = DEFAULTS | changes
    declared, annotations, before, inst, after = (
        lines_of(settings, key)
        for key in ("declare", "annotate", "before", "inst", "after")
    )
    body = before + inst + after
    global_lines, local_lines = declarations(
        "\n".join(["%function"] + declared + annotations + body), settings
    )
    imports = [line for line in global_lines if "OpExtInstImport" in line]
    variables = [line.split() for line in global_lines if "Variable" in line]
    lacking = settings["without"].split()
    wanted = expand("{caps} {more} {also}", settings).split()
    caps = [cap for cap in dict.fromkeys(wanted) if cap not in lacking]
    extensions = {
        next(name for start, name in EXTENSIONS.items() if cap.startswith(start))
        for cap in caps
        if cap.startswith(tuple(EXTENSIONS))
    }
    lists_all = re.search(r"spv1\.[4-6]|vulkan1\.[2-4]", settings["env"])
    modes = [MODES.get(settings["model"], ""), settings["mode"]]
    for index, (name, _, _, _, storage, *_) in enumerate(variables):
        if storage in ("TileImageEXT", "Input"):
            annotations.append(f"OpDecorate {name} Location {index * 8}")
        elif storage == "UniformConstant" and "Shader" in caps:
            annotations.append(f"OpDecorate {name} DescriptorSet 0")
            annotations.append(f"OpDecorate {name} Binding {index}")
    interface = " ".join(v[0] for v in variables if lists_all or v[4] == "Input")
    extensions |= set(settings["extension"].split())
    local_lines.sort(key=lambda line: "OpVariable" not in line)
    lines = [f"OpCapability {cap}" for cap in caps]
    lines += [f'OpExtension "{name}"' for name in sorted(extensions)] + imports
    lines += [f"OpMemoryModel {settings['memory']}"]
    lines += [f'OpEntryPoint {settings["model"]} %main "main" {interface}']
    lines += [f"OpExecutionMode %main {mode}" for mode in modes if mode]
    lines += annotations + [line for line in global_lines if line not in imports]
    lines += declared
    lines += ["%main = OpFunction %void None %function", "%entry = OpLabel"]
    lines += local_lines + (body if with_instruction else before)
    lines += ["OpReturn", "OpFunctionEnd", ""]
    return "\n".join(lines)
