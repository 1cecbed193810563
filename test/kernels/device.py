"""Runs a container as a D3D12 device would, bound from its metadata alone."""

import ctypes
import itertools
import math
import struct
import threading

from native import Program

CLASSES = ["SRV", "UAV", "CBV", "Sampler"]
# A pointer into the middle of its buffer shows that the offset is used.
START = 64
LIBM = ctypes.CDLL("libm.so.6")


def single(x):
    return ctypes.c_float(x).value


def signed(x):
    return ctypes.c_int32(x).value


def libm(name, arity=1):
    function = getattr(LIBM, name)
    function.restype, function.argtypes = ctypes.c_double, [ctypes.c_double] * arity
    return function


PURE = {
    op: libm(name)
    for op, name in (
        pair.split(":")
        for pair in """FAbs:fabs Sin:sin Cos:cos Tan:tan Asin:asin Acos:acos Atan:atan Hsin:sinh
        Hcos:cosh Htan:tanh Exp:exp2 Log:log2 Sqrt:sqrt Round_ne:rint Round_ni:floor
        Round_pi:ceil Round_z:trunc""".split()
    )
}
PURE |= {"FMin": libm("fmin", 2), "FMax": libm("fmax", 2), "Fma": libm("fma", 3)}
PURE |= {
    "Rsqrt": lambda x: libm("pow", 2)(x, -0.5) if x > -math.inf else math.nan,
    "Saturate": lambda x: PURE["FMin"](PURE["FMax"](x, 0), 1),
    "FMad": lambda a, b, c: a * b + c,
    "IMin": lambda a, b: min(a, b, key=signed),
    "IMax": lambda a, b: max(a, b, key=signed),
    "Countbits": int.bit_count,
    "FirstbitLo": lambda x: ((x & -x).bit_length() - 1) % 2**32,
    "LegacyF16ToF32": lambda x: struct.unpack("e", struct.pack("H", x & 0xFFFF))[0],
}
ATOMICS = [
    lambda a, b: (a + b) % 2**32, int.__and__, int.__or__, int.__xor__,
    PURE["IMin"], PURE["IMax"], min, max, lambda a, b: b,
]


def address(index, size, mode):
    """None for the border."""
    if mode == "repeat":
        return index % size
    if mode == "mirrored_repeat":
        return min(index % (2 * size), 2 * size - 1 - index % (2 * size))
    return None if mode == "clamp" and not 0 <= index < size else min(max(index, 0), size - 1)


def sample(image, sampler, at):
    taps = []
    for axis, size in enumerate(image.sizes):
        if image.arrayed and axis == len(image.sizes) - 1:
            taps.append([(min(max(round(at[axis]), 0), size - 1), 1)])
            continue
        u = single(at[axis] * size)
        weights = [(math.floor(u), 1)]
        if sampler["filter"] == "linear":
            low = math.floor(u - 0.5)
            weights = [(low, low + 1.5 - u), (low + 1, u - 0.5 - low)]
        taps.append([(address(i, size, sampler["addressing"]), w) for i, w in weights])
    total = [0.0] * 4
    for tap in itertools.product(*taps):
        place, weights = zip(*tap)
        texel = image.border() if None in place else image.read(place, "f")
        total = [t + math.prod(weights) * c for t, c in zip(total, texel)]
    return total


class Device:
    def __init__(self, opsmith, container, metadata, values):
        self.metadata, self.bound = metadata, {}
        self.program = Program(opsmith, container, self.answer)
        self.item, self.lock = threading.local(), threading.Lock()
        constants = bytearray(metadata["argument_buffer"]["size"])
        self.bind(metadata["argument_buffer"], constants)
        for argument, value in zip(metadata["arguments"], values, strict=True):
            for binding in argument["bindings"]:
                self.bind(binding, argument if argument["kind"] == "sampler" else value)
            if argument["kind"] == "image":
                struct.pack_into("I", constants, argument["channel_order_offset"], value.order)
                struct.pack_into("I", constants, argument["channel_type_offset"], value.type)
            elif argument["kind"] in ("global_buffer", "constant_buffer"):
                pointer = START, argument["bindings"][0]["register"]
                struct.pack_into("II", constants, argument["offset"], *pointer)
            elif "offset" in argument:
                struct.pack_into(f"{argument['size']}s", constants, argument["offset"], value)
        for sampler in metadata["inline_samplers"]:
            self.bind(sampler["bindings"][0], sampler)

    def bind(self, binding, value):
        key = CLASSES.index(binding["class"]) << 32 | binding["register"]
        assert key not in self.bound, f"two things are bound at {binding}"
        self.bound[key] = value, binding

    def run(self, size, offset):
        """Each row of groups is a dispatch of its own."""
        group, work = self.metadata["work_group_size"], self.metadata["work_buffer"]
        counts = [s // g for s, g in zip(size, group)]
        constants = bytearray(work["size"])
        self.bind(work, constants)
        struct.pack_into("3I", constants, work["offsets"]["global_offset"], *offset)
        struct.pack_into("I", constants, work["offsets"]["work_dim"], 3)
        struct.pack_into("3I", constants, work["offsets"]["group_count"], *counts)
        for x, y, z in itertools.product(*map(range, counts)):
            struct.pack_into("3I", constants, work["offsets"]["first_group"], 0, y, z)
            self.run_group(group, (x, 0, 0))
        if self.program.faults:
            raise self.program.faults[0]

    def run_group(self, sizes, group):
        def run_item(local):
            self.item.group, self.item.local = group, local
            self.program.run()

        items = list(itertools.product(*map(range, sizes)))
        self.barrier = threading.Barrier(len(items), timeout=60)
        threads = [threading.Thread(target=run_item, args=[item]) for item in items]
        for thread in threads:
            thread.start()
            if "Barrier" not in self.program.names.values():
                thread.join()
        for thread in threads:
            thread.join()

    def answer(self, op, args, gives):
        if op in PURE:
            result = PURE[op](*args)
            return [single(result) if gives == "f" else result]
        if op.startswith("FirstbitHi"):
            return [(int(op[-2:]) - args[0].bit_length()) if args[0] else 2**32 - 1]
        if op in ("CreateHandle", "CreateHandleFromBinding"):
            return [args[0] << 32 | args[2] if op == "CreateHandle" else args[3] << 32 | args[4]]
        if op == "AnnotateHandle":
            return args[:1]
        if op == "Barrier":
            if args[0] & 1:
                self.barrier.wait()
            return []
        if "Id" in op:
            return [self.thread_id(op, *args)]
        value, binding = self.bound[args[0]]
        access = self.access_image if "type" in binding else self.access_buffer
        with self.lock:
            members = access(op, value, binding, args[1:], gives)
        return [*members, *[0] * len(gives)][: len(gives)]

    def thread_id(self, op, axis=0):
        (x, y, z), sizes = self.item.local, self.metadata["work_group_size"]
        return {
            "ThreadId": self.item.group[axis] * sizes[axis] + self.item.local[axis],
            "GroupId": self.item.group[axis],
            "ThreadIdInGroup": self.item.local[axis],
            "FlattenedThreadIdInGroup": x + sizes[0] * (y + sizes[1] * z),
        }[op]

    def access_buffer(self, op, data, _, args, gives):
        if op == "CBufferLoadLegacy":
            return struct.unpack_from("4I", data, 16 * args[0])
        at = args[op == "AtomicBinOp"] - START
        assert at >= 0 and at % 4 == 0, f"{op} at byte {at}"
        (old,) = struct.unpack_from("I", data, at)
        if op == "AtomicBinOp":
            struct.pack_into("I", data, at, ATOMICS[args[0]](old, args[4]))
        elif op == "AtomicCompareExchange":
            struct.pack_into("I", data, at, args[4] if old == args[3] else old)
        elif op.endswith("Store"):
            struct.pack_into("I", data, at, args[2])
        return [old]

    def access_image(self, op, image, binding, args, gives):
        code = "f" if binding["type"] == "float" else "I"
        if op == "GetDimensions":
            return image.sizes
        assert gives[:1] in ("", code), f"{op} gives another type than its binding has"
        if op == "SampleLevel":
            return [single(c) for c in sample(image, self.bound[args[0]][0], args[1:])]
        if op.endswith("Load"):
            return image.read(args[op == "TextureLoad":], code)
        assert binding["class"] == "UAV"
        image.write(args, code, args[-5:-1])
        return []
