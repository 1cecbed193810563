"""Seeded values for a kernel's arguments, and how to compare them afterwards."""

import math
import random
import re
import struct

RED, RGBA = 0x10B0, 0x10B5
CHANNEL_TYPES = {"float": 0x10DE, "sint": 0x10D9, "uint": 0x10DC}
BUFFER_BYTES = 1 << 16
SPECIAL = [0.0, -0.0, 1.0, -1.0, 0.5, -2.5, 3.0, 65519.0, 1e-6, -3e9, 5e9]
SPECIAL += [math.inf, -math.inf, math.nan]
EDGES = [0, 1, 0x7F, 0x80, 0xFF, 0x7FFF, 0x8000, 0xFFFF, 2**31 - 1, 2**31, 2**32 - 1]


class Image:
    def __init__(self, argument, name, kind, chance):
        self.dim, self.arrayed = argument["dim"], argument["arrayed"]
        self.sizes = [20, 12, 3][: {"2D": 2, "3D": 3}.get(self.dim, 1)] + [9] * self.arrayed
        self.channels = 1 if name.endswith("_r") or argument["depth"] else 4
        self.order, self.type = RED if self.channels == 1 else RGBA, CHANNEL_TYPES[kind]
        self.code = "f" if kind == "float" else "i"
        count = math.prod(self.sizes) * self.channels
        low = -100 if kind == "sint" else 0
        values = [
            chance.random() if kind == "float" else chance.randrange(low, 256)
            for _ in range(count)
        ]
        self.data = bytearray(struct.pack(f"{count}{self.code}", *values))

    def offset(self, place):
        index = 0
        for at, size in reversed(list(zip(place, self.sizes))):
            assert at < size, f"the texel {place[:len(self.sizes)]} is outside its image"
            index = index * size + at
        return 4 * self.channels * index

    def border(self):
        return [0, 0, 0, int(self.channels == 1)]

    def read(self, place, code):
        texel = struct.unpack_from(f"{self.channels}{code}", self.data, self.offset(place))
        return [*texel, *self.border()[self.channels:]]

    def write(self, place, code, texel):
        where = self.offset(place)
        struct.pack_into(f"{self.channels}{code}", self.data, where, *texel[: self.channels])


def code_of(type_name):
    return {"float": "f", "double": "d"}.get(re.sub(r"[\d*]+$", "", type_name), "I")


def numbers(type_name, name, size, chance):
    """Floats are in eighths, and so land on the edges of texels, but for `smooth` ones.
    Those named `special` have infinities and the like among them."""
    code = code_of(type_name)
    count = -(-size // struct.calcsize(code))
    if code == "I":
        draw = [lambda: chance.getrandbits(32), lambda: chance.choice(EDGES)]
    elif name == "smooth":
        draw = [lambda: chance.uniform(-4, 4)]
    else:
        draw = [lambda: chance.randrange(-12, 21) / 8]
        draw += [lambda: chance.choice(SPECIAL)] * (name == "special")
    values = [chance.choice(draw)() for _ in range(count)]
    return bytearray(struct.pack(f"{count}{code}", *values)[:size])


def make(metadata, declared, kinds):
    """`declared` has each argument's name and type, and `kinds` each image's texel."""
    values = []
    for position, (argument, (name, type_name)) in enumerate(zip(metadata["arguments"], declared)):
        chance, kind = random.Random(position), argument["kind"]
        if kind == "image":
            values.append(Image(argument, name, kinds[position], chance))
        elif kind in ("global_buffer", "constant_buffer"):
            values.append(numbers(type_name, name, BUFFER_BYTES, chance))
        elif kind in ("sampler", "local_buffer"):
            values.append(None)
        elif re.fullmatch(r"u?int\d*", type_name):  # A count, or a place in an image.
            values.append(bytearray(struct.pack("I", 3) * (argument["size"] // 4)))
        else:
            values.append(numbers(type_name, name, argument["size"], chance))
    return values


def is_close(ours, theirs):
    if math.isnan(ours) or math.isnan(theirs):
        return math.isnan(ours) and math.isnan(theirs)
    return math.isclose(ours, theirs, rel_tol=1e-4, abs_tol=1e-5)


def bytes_of(value):
    return value.data if isinstance(value, Image) else value


def differences(name, type_name, ours, theirs):
    code = ours.code if isinstance(ours, Image) else code_of(type_name)
    if bytes_of(ours) == bytes_of(theirs):
        return
    pairs = zip(*(memoryview(bytes_of(value)).cast(code) for value in (ours, theirs)))
    for index, (a, b) in enumerate(pairs):
        if a != b and not (code in "fd" and is_close(a, b)):
            yield f"{name}[{index}] is {a}, not {b}"
