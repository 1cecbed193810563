"""spirv-val's library, which is far quicker than a process for each module."""

import ctypes
import json
import os
import shutil
import signal
from ctypes import POINTER, byref, c_char_p, c_int, c_size_t, c_uint16, c_uint32, c_void_p
from pathlib import Path

SWITCHES = {
    "--relax-struct-store": "RelaxStoreStruct",
    "--relax-logical-pointer": "RelaxLogicalPointer",
    "--before-hlsl-legalization": "BeforeHlslLegalization",
    "--relax-block-layout": "RelaxBlockLayout",
    "--uniform-buffer-standard-layout": "UniformBufferStandardLayout",
    "--scalar-block-layout": "ScalarBlockLayout",
    "--workgroup-scalar-block-layout": "WorkgroupScalarBlockLayout",
    "--skip-block-layout": "SkipBlockLayout",
    "--allow-localsizeid": "AllowLocalSizeId",
    "--allow-offset-texture-operand": "AllowOffsetTextureOperand",
    "--allow-vulkan-32-bit-bitwise": "AllowVulkan32BitBitwise",
}
LIMITS = ["--max-" + name for name in """struct-members struct-depth local-variables
    global-variables switch-branches function-args control-flow-nesting-depth
    access-chain-indexes id-bound""".split()]


class Operand(ctypes.Structure):
    _fields_ = [("offset", c_uint16), ("size", c_uint16), ("kind", c_int), ("number", c_int * 3)]


class Instruction(ctypes.Structure):
    _fields_ = [("words", POINTER(c_uint32)), ("size", c_uint16), ("opcode", c_uint16),
                ("set", c_int), ("type", c_uint32), ("result", c_uint32),
                ("operands", POINTER(Operand)), ("count", c_uint16)]


class Reference:
    def __init__(self):
        folder = Path(shutil.which("spirv-val")).resolve().parents[1] / "lib"
        self.lib = ctypes.CDLL(str(folder / "libSPIRV-Tools-shared.so"))
        self.lib.spvContextCreate.restype = c_void_p
        self.lib.spvValidatorOptionsCreate.restype = c_void_p
        self.contexts = {}

    def context(self, env):
        if env not in self.contexts:
            number = c_int()
            self.lib.spvParseTargetEnv(env.encode(), byref(number))
            self.contexts[env] = c_void_p(self.lib.spvContextCreate(number))
        return self.contexts[env]

    def parse(self, data):
        """Each instruction as (opcode, [(kind of operand, words)...]); None if it cannot."""
        found = []

        @ctypes.CFUNCTYPE(c_int, c_void_p, POINTER(Instruction))
        def note(_, pointer):
            inst = pointer.contents
            found.append((inst.opcode, tuple(
                (each.kind, tuple(inst.words[each.offset:each.offset + each.size]))
                for each in inst.operands[:inst.count])))
            return 0

        failed = self.lib.spvBinaryParse(self.context("spv1.6"), None, data,
                                         c_size_t(len(data) // 4), None, note, None)
        return None if failed else found

    def settings(self, flags):
        """The context and the options that spirv-val's flags stand for."""
        env, options = "spv1.6", c_void_p(self.lib.spvValidatorOptionsCreate())
        self.lib.spvValidatorOptionsSetFriendlyNames(options, False)
        words = iter(flags)
        for flag in words:
            if flag == "--target-env":
                env = next(words)
            elif flag in LIMITS:
                self.lib.spvValidatorOptionsSetUniversalLimit(
                    options, LIMITS.index(flag), int(next(words)))
            elif flag in SWITCHES:
                getattr(self.lib, "spvValidatorOptionsSet" + SWITCHES[flag])(options, True)
            else:
                kind = flag.removesuffix("-descriptor-layout")[2:].title()
                getattr(self.lib, f"spvValidatorOptionsSet{kind}DescriptorLayout")(
                    options, *map(int, next(words).split(":")))
        return self.context(env), options

    def complaint(self, settings, data):
        """Empty for a valid module."""
        binary = (c_size_t * 2)(ctypes.cast(data, c_void_p).value, len(data) // 4)
        said = POINTER(c_char_p * 4)()
        failed = self.lib.spvValidateWithOptions(*settings, binary, byref(said))
        text = said.contents[3].decode(errors="replace") if failed and said else ""
        self.lib.spvDiagnosticDestroy(said)
        return (text or "refused") if failed else ""

    def binary_of(self, context, text, options):
        """None if the text does not assemble."""
        source, binary = text.encode(), POINTER(c_size_t * 2)()
        if self.lib.spvTextToBinaryWithOptions(context, source, c_size_t(len(source)), options,
                                               byref(binary), None):
            return None
        address, count = binary.contents
        data = ctypes.string_at(address, 4 * count)
        self.lib.spvBinaryDestroy(binary)
        return data

    def assemble(self, text):
        """The binary of some text, with its ids as they are written."""
        keeps_numbers = 2
        data = self.binary_of(self.context("spv1.6"), text, keeps_numbers)
        assert data, text
        return data

    def text_complaint(self, text, env):
        """The same for a module's text, with no flags; None if it does not assemble."""
        settings = self.settings(["--target-env", env])
        data = self.binary_of(settings[0], text, 0)
        found = self.complaint(settings, data) if data else None
        self.lib.spvValidatorOptionsDestroy(settings[1])
        return found

    def complaints(self, flags, modules):
        """One for each module, or None where the library crashes or hangs."""
        found = []
        while len(found) < len(modules):
            reading, writing = os.pipe()
            child = os.fork()
            if not child:
                try:
                    self.work(flags, modules[len(found):], writing)
                except BaseException:
                    os._exit(1)
                os._exit(0)
            os.close(writing)
            with os.fdopen(reading) as lines:
                found += map(json.loads, lines)
            status = os.waitpid(child, 0)[1]
            if os.WIFSIGNALED(status):
                found.append(None)
            elif status:
                raise RuntimeError(f"cannot run the reference validator with {flags}")
        return found

    def work(self, flags, modules, pipe):
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        settings = self.settings(flags)
        for data in modules:
            signal.alarm(20)
            os.write(pipe, json.dumps(self.complaint(settings, data)).encode() + b"\n")
