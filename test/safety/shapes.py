"""Kernels, as text, that are large in one way."""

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
