"""Kernels and shaders, as text, that are large in one way."""

import re

HEAD = """OpCapability Addresses
OpCapability Kernel
OpMemoryModel Physical32 OpenCL
OpEntryPoint Kernel %main "main"
{entries}
%void = OpTypeVoid
%int = OpTypeInt 32 0
%bool = OpTypeBool
%one = OpConstant %int 1
%ptr = OpTypePointer CrossWorkgroup %int
%fn = OpTypeFunction %void %ptr
{types}
"""
BUMP = "%v{0} = OpLoad %int %{1}p\n%w{0} = OpIMul %int %v{0} %v{0}\nOpStore %{1}p %w{0}\n"


def each(count, pattern):
    return "".join(pattern.format(i, i + 1) for i in range(count))


def function(name, body=""):
    return (
        f"%{name} = OpFunction %void None %fn\n%{name}p = OpFunctionParameter %ptr\n"
        f"%{name}l = OpLabel\n{body}OpReturn\nOpFunctionEnd\n"
    )


def kernel(body="", types="", others="", entries=""):
    return HEAD.format(entries=entries, types=types) + function("main", body) + others


def call(result, caller, callee):
    return f"%{result} = OpFunctionCall %void %{callee} %{caller}p\n"


def functions(count):
    others = "".join(function(f"f{i}", BUMP.format(i, f"f{i}")) for i in range(count))
    return kernel(each(count, call("c{0}", "main", "f{0}")), others=others)


def blocks(count):
    step = (
        "%v{0} = OpLoad %int %mainp\n%c{0} = OpIEqual %bool %v{0} %one\n"
        "OpBranchConditional %c{0} %t{0} %e{0}\n%t{0} = OpLabel\nOpStore %mainp %v{0}\n"
        "OpBranch %e{0}\n%e{0} = OpLabel\n"
    )
    return kernel(each(count, step))


def calls(count, times=1):
    body = "".join(call(f"c{n}_{{0}}", "f{0}", "f{1}") for n in range(times))
    others = each(count, function("f{0}", body)) + function(f"f{count}")
    return kernel(call("c", "main", "f0"), others=others)


def entries(count):
    shared = function("shared", "%v = OpAtomicIIncrement %int %sharedp %one %none\n")
    others = each(count, function("f{0}", call("c{0}", "f{0}", "shared"))) + shared
    listed = each(count, 'OpEntryPoint Kernel %f{0} "f{0}"\n')
    return kernel(types="%none = OpConstant %int 0", others=others, entries=listed)


def types(count):
    one = "%n{0} = OpConstant %int {1}\n%t{0} = OpTypeArray %int %n{0}\n"
    return kernel(types=each(count, one))


def errors(count):
    return kernel(each(count, "%e{0} = OpFAdd %int %one %one\n"))


def variable(declarations):
    """With a variable of the type %held."""
    types = declarations + "\n%own = OpTypePointer Function %held"
    body = """%v = OpVariable %own Function
        %i = OpLoad %int %mainp
        %ints = OpBitcast %to %v
        %at = OpPtrAccessChain %to %ints %i
        OpStore %at %i
        %x = OpLoad %int %ints
        OpStore %mainp %x
        """
    return kernel(body, types + "\n%to = OpTypePointer Function %int")


def nested(depth):
    inner = "%s0 = OpTypeStruct %int\n" + each(depth, "%s{1} = OpTypeStruct %s{0}\n")
    return variable(inner + f"%held = OpTypeStruct %s{depth}")


def array(length):
    return variable(f"%n = OpConstant %int {length}\n%held = OpTypeArray %int %n")


SHADER = """OpCapability Shader
OpCapability Linkage
{capabilities}
OpMemoryModel Logical GLSL450
{entries}
%void = OpTypeVoid
%fn = OpTypeFunction %void
%int = OpTypeInt 32 0
%float = OpTypeFloat 32
%bool = OpTypeBool
%private = OpTypePointer Private %int
%one = OpConstant %int 1
%half = OpConstant %float 0.5
%yes = OpConstantTrue %bool
{types}
"""
NO_LIMITS = [f"--max-{name}=1000000" for name in [
    "control-flow-nesting-depth", "switch-branches", "struct-members", "struct-depth"]]


def procedure(name, body):
    return function(name, body).replace(f"%{name}p = OpFunctionParameter %ptr\n", "")


def shader(body="", types="", others="", entries="", capabilities=""):
    head = SHADER.format(capabilities=capabilities, entries=entries, types=types)
    return head + procedure("main", body) + others


def each_back(count, pattern):
    return "".join(pattern.format(i, i + 1) for i in reversed(range(count)))


def nests(count, depth=None):
    """About that many blocks, of loops and switches within each other."""
    down = (
        "OpBranch %h{0}\n%h{0} = OpLabel\nOpLoopMerge %m{0} %c{0} None\nOpBranch %b{0}\n"
        "%b{0} = OpLabel\nOpSelectionMerge %s{0} None\nOpSwitch %one %s{0} 0 %x{0} 1 %y{0}\n"
        "%x{0} = OpLabel\nOpBranchConditional %yes %m{0} %y{0}\n%y{0} = OpLabel\n"
    )
    up = (
        "OpBranch %s{0}\n%s{0} = OpLabel\nOpBranch %c{0}\n%c{0} = OpLabel\nOpBranch %d{0}\n"
        "%d{0} = OpLabel\nOpBranchConditional %yes %h{0} %m{0}\n%m{0} = OpLabel\n"
    )
    depth = depth or count // 8
    nest = each(depth, down) + each_back(depth, up)
    return shader("".join(re.sub(r"%\w\d+", rf"\g<0>_{i}", nest)
                          for i in range(count // 8 // depth)))


def breaks(count):
    """Selections within each other, which all leave one loop."""
    down = (
        "OpSelectionMerge %m{0} None\nOpBranchConditional %yes %t{0} %m{0}\n%t{0} = OpLabel\n"
        "OpBranchConditional %yes %end %u{0}\n%u{0} = OpLabel\n"
    )
    return shader(
        "OpBranch %loop\n%loop = OpLabel\nOpLoopMerge %end %again None\nOpBranch %body\n"
        "%body = OpLabel\n" + each(count // 3, down)
        + each_back(count // 3, "OpBranch %m{0}\n%m{0} = OpLabel\n")
        + "OpBranch %again\n%again = OpLabel\nOpBranch %loop\n%end = OpLabel\n")


def switch(count, case, after=""):
    return shader(
        f"OpSelectionMerge %k{count} None\nOpSwitch %one %k{count} {each(count, '{0} %k{0} ')}\n"
        + each(count, "%k{0} = OpLabel\n" + case) + f"%k{count} = OpLabel\n" + after)


def cases(count):
    """One switch, whose cases all fall through."""
    return switch(count, "OpBranch %k{1}\n")


def parents(count):
    """One OpPhi, after a switch."""
    phi = f"%phi = OpPhi %int %one %mainl {each(count, '%v{0} %k{0} ')}\n"
    return switch(count, f"%v{{0}} = OpIAdd %int %one %one\nOpBranch %k{count}\n", phi)


def phis(count):
    many = each(count, "%p{0} = OpPhi %int %one %mainl\n")
    return shader("OpBranch %next\n%next = OpLabel\n" + many)


def chain(count, step):
    call = "%c{0} = OpFunctionCall %void %f{1}\n"
    return each(count, procedure("f{0}", step + call)) + procedure(f"f{count}", "")


def modes(count):
    """Entry points with different sets of modes, over one deep call graph."""
    choices = [f"{mode} {width}" for mode, width in [
        ("DenormPreserve", 16), ("DenormFlushToZero", 32), ("SignedZeroInfNanPreserve", 32),
        ("RoundingModeRTE", 16), ("RoundingModeRTZ", 32)]] + """EarlyFragmentTests DepthReplacing
        PixelCenterInteger DepthGreater PostDepthCoverage StencilRefReplacingEXT
        SubgroupUniformControlFlowKHR MaximallyReconvergesKHR""".split()
    count //= 4
    entries = each(count, 'OpEntryPoint Fragment %e{0} "e{0}"\n') + "".join(
        f"OpExecutionMode %e{i} {mode}\n" for i in range(count)
        for bit, mode in enumerate(["OriginUpperLeft"] + choices) if (2 * i + 1) >> bit & 1)
    capabilities = "".join(f"OpCapability {name}\n" for name in [
        *(choice.split()[0] for choice in choices[:5]), "SampleMaskPostDepthCoverage",
        "StencilExportEXT"]) + "".join(f'OpExtension "SPV_{name}"\n' for name in """
        KHR_post_depth_coverage EXT_shader_stencil_export KHR_subgroup_uniform_control_flow
        KHR_maximal_reconvergence""".split())
    others = each(count, procedure("e{0}", "%r{0} = OpFunctionCall %void %f0\n"))
    return shader(others=others + chain(count, "%d{0} = OpDPdx %float %half\n"),
                  entries=entries, capabilities=capabilities)


def interfaces(count):
    """Entry points that use one variable, over one deep call graph."""
    count //= 4
    entries = each(count, 'OpEntryPoint Vertex %e{0} "e{0}" %shared\n')
    others = each(count, procedure("e{0}", "%r{0} = OpFunctionCall %void %f0\n"))
    return shader(types="%shared = OpVariable %private Private", entries=entries,
                  others=others + chain(count, "OpStore %shared %one\n"))


def vulkan(annotations, types, interface="", body=""):
    """A vertex shader that Vulkan takes."""
    entries = f'OpEntryPoint Vertex %main "main" {interface}\n{annotations}'
    return shader(body, types, entries=entries).replace("OpCapability Linkage\n", "")


def buffers(count, annotations, types):
    """So many kinds of storage buffer, each of which holds a %held."""
    return vulkan(
        annotations + each(count, "OpDecorate %B{0} Block\nOpMemberDecorate %B{0} 0 Offset 0\n"
                           "OpDecorate %b{0} DescriptorSet 0\nOpDecorate %b{0} Binding {0}\n"),
        types + each(count, "%B{0} = OpTypeStruct %held\n"
                     "%P{0} = OpTypePointer StorageBuffer %B{0}\n"
                     "%b{0} = OpVariable %P{0} StorageBuffer\n"),
        each(count, "%b{0} "), each(count, "%x{0} = OpLoad %B{0} %b{0}\n"))


def wide_blocks(count):
    """Many buffers that hold one wide struct."""
    offsets = "".join(f"OpMemberDecorate %held {i} Offset {4 * (count - i)}\n"
                      for i in range(count))
    return buffers(count // 4, offsets, f"%held = OpTypeStruct {'%int ' * count}\n")


def deep_blocks(count):
    """Many buffers that hold one deep nest of structs and arrays."""
    count //= 4
    layout = "OpMemberDecorate %s{0} 0 Offset 0\nOpDecorate %a{1} ArrayStride 4\n"
    nest = "%s{0} = OpTypeStruct %a{0}\n%a{1} = OpTypeArray %s{0} %one\n"
    return buffers(
        count, each(count, layout) + "OpMemberDecorate %held 0 Offset 0\n",
        "%a0 = OpTypeInt 32 1\n" + each(count, nest) + f"%held = OpTypeStruct %a{count}\n")


def copies(count):
    """Many copies of a wide struct."""
    members = "%int " * (count // 2)
    types = f"%A = OpTypeStruct {members}\n%B = OpTypeStruct {members}\n%a = OpUndef %A\n"
    types += "%P = OpTypePointer Private %B\n%p = OpVariable %P Private\n"
    return vulkan("", types, "%p",
                  each(count // 2, "%c{0} = OpCopyLogical %B %a\nOpStore %p %c{0}\n"))


def locations(count):
    """A long interface."""
    return vulkan(each(count, "OpDecorate %v{0} Location {0}\n"),
                  "%P = OpTypePointer Input %float\n"
                  + each(count, "%v{0} = OpVariable %P Input\n"),
                  each(count, "%v{0} "), each(count, "%x{0} = OpLoad %float %v{0}\n"))


def decorations(count):
    """Many decorations of one variable, which is used as often."""
    return vulkan(each(count, 'OpDecorateString %v UserSemantic "s{0}"\n')
                  + "OpDecorate %v Location 0",
                  "%P = OpTypePointer Output %float\n%v = OpVariable %P Output\n",
                  "%v", "OpStore %v %half\n" * count)


SHADERS = [nests, breaks, cases, parents, phis, modes, interfaces]
VULKAN_SHADERS = [wide_blocks, deep_blocks, copies, locations, decorations]
