"""Runs a kernel's source on PoCL."""

import ctypes
import ctypes.util
from ctypes import byref, c_int, c_size_t, c_uint, c_ulong, c_void_p

IMAGE_TYPES = {"2D": 0x10F1, "3D": 0x10F2, "2Darray": 0x10F3, "1D": 0x10F4}
IMAGE_TYPES |= {"1Darray": 0x10F5, "Buffer": 0x10F6}
ADDRESSING = ["none", "clamp_to_edge", "clamp", "repeat", "mirrored_repeat"]
COPY_HOST_POINTER = c_ulong(0x20)


class Refused(Exception):
    """PoCL is not there, or cannot do this."""


def pointer(data):
    return (ctypes.c_char * len(data)).from_buffer(data)


def triple(numbers, fill):
    return (c_size_t * 3)(*[*numbers, fill, fill][:3])


class OpenCL:
    def __init__(self):
        if not (library := ctypes.util.find_library("OpenCL")):
            raise Refused("there is no OpenCL library")
        self.cl = ctypes.CDLL(library)
        platforms, count, self.device = (c_void_p * 16)(), c_uint(), c_void_p()
        self.call("GetPlatformIDs", 16, platforms, byref(count))
        for platform in map(c_void_p, platforms[: count.value]):
            if "Portable" in self.text("GetPlatformInfo", platform, 0x902):
                self.call("GetDeviceIDs", platform, c_ulong(2), 1, byref(self.device), None)
        self.context = self.create("Context", None, 1, byref(self.device), None, None)
        self.queue = self.create("CommandQueue", self.context, self.device, c_ulong(0))

    def call(self, name, *args):
        if status := getattr(self.cl, "cl" + name)(*args):
            raise Refused(f"cl{name} gave {status}")

    def create(self, name, *args):
        function, status = getattr(self.cl, "clCreate" + name), c_int()
        function.restype = c_void_p
        made = function(*args, byref(status))
        if status.value:
            raise Refused(f"clCreate{name} gave {status.value}")
        return c_void_p(made)

    def text(self, name, *args):
        text = ctypes.create_string_buffer(256)
        self.call(name, *args, c_size_t(256), text, None)
        return text.value.decode()

    def build(self, source):
        code = ctypes.c_char_p(source.encode())
        program = self.create("ProgramWithSource", self.context, 1, byref(code), None)
        self.call("BuildProgram", program, 0, None, b"-w -cl-kernel-arg-info", None, None)
        return program

    def kernel(self, program, name):
        """The kernel, and the name and the type of each argument."""
        kernel, count = self.create("Kernel", program, name.encode()), c_uint()
        self.call("GetKernelInfo", kernel, 0x1191, c_size_t(4), byref(count), None)
        return kernel, [
            [self.text("GetKernelArgInfo", kernel, i, what) for what in (0x119A, 0x1198)]
            for i in range(count.value)
        ]

    def buffer(self, data):
        size = c_size_t(len(data))
        return self.create("Buffer", self.context, COPY_HOST_POINTER, size, pointer(data))

    def image(self, image):
        plane = image.sizes[: len(image.sizes) - image.arrayed]
        kind = IMAGE_TYPES[image.dim + "array" * image.arrayed]
        shape = (c_size_t * 9)(kind, *triple(plane, 0), image.sizes[-1] * image.arrayed)
        flags, data = COPY_HOST_POINTER, pointer(image.data)
        if image.dim == "Buffer":
            shape[8], flags, data = self.buffer(image.data).value, c_ulong(0), None
        texel = (c_uint * 2)(image.order, image.type)
        return self.create("Image", self.context, flags, texel, shape, data)

    def sampler(self, state):
        mode = 0x1130 + ADDRESSING.index(state["addressing"])
        filter_ = 0x1140 + (state["filter"] == "linear")
        return self.create("Sampler", self.context, state["normalized"], mode, filter_)

    def run(self, kernel, metadata, values, size, offset):
        """Changes `values` in place."""
        objects = []
        for position, (argument, value) in enumerate(zip(metadata["arguments"], values)):
            kind, made = argument["kind"], None
            if kind == "sampler":
                made = self.sampler(argument)
            elif kind in ("image", "global_buffer", "constant_buffer"):
                made = self.image(value) if kind == "image" else self.buffer(value)
                objects.append((kind, made, value))
            given = byref(made) if made else value and pointer(value)
            bytes_ = c_size_t(8 if made else argument["size"])
            self.call("SetKernelArg", kernel, position, bytes_, given)
        ranges = triple(offset, 0), triple(size, 1), triple(metadata["work_group_size"], 1)
        self.call("EnqueueNDRangeKernel", self.queue, kernel, 3, *ranges, 0, None, None)
        for kind, made, value in objects:
            if kind == "image":
                where = triple([0], 0), triple(value.sizes, 1), c_size_t(0), c_size_t(0)
                read, data = "EnqueueReadImage", value.data
            else:
                read, where, data = "EnqueueReadBuffer", (c_size_t(0), c_size_t(len(value))), value
            self.call(read, self.queue, made, 1, *where, pointer(data), 0, None, None)
