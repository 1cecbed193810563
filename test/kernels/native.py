"""Compiles a container's program for this machine, with each dx.op call sent to Python."""

import ctypes
import re
import struct
import subprocess

SLOT = 16
CODES = {"i1": "?", "i8": "B", "i32": "I", "i64": "Q", "float": "f", "double": "d", "ptr": "Q"}
HOST = ctypes.CFUNCTYPE(None, ctypes.c_uint32, ctypes.c_void_p, ctypes.c_void_p)


def shim(number, result, name, params):
    """Each argument goes into a slot of its own, and the result comes from one."""
    lines = [f"%in = alloca [{len(params) * SLOT} x i8], align 16", "%out = alloca [8 x i64]"]
    for i, param in enumerate(params):
        lines += [f"%s{i} = getelementptr i8, ptr %in, i32 {i * SLOT}"]
        lines += [f"store {param} %a{i}, ptr %s{i}"]
    lines += ["%host = load ptr, ptr @host", f"call void %host(i32 {number}, ptr %in, ptr %out)"]
    if result == "void":
        lines += ["ret void"]
    else:
        lines += [f"%r = load {result}, ptr %out", f"ret {result} %r"]
    heading = ", ".join(f"{param} %a{i}" for i, param in enumerate(params))
    return f"define internal {result} {name}({heading}) {{\n" + "\n".join(lines) + "\n}"


class Program:
    """`answer(operation, arguments, format)` gives the members of a result of that format."""

    def __init__(self, opsmith, container, answer):
        text = subprocess.check_output([opsmith, "dis", container], text=True)
        self.names = {int(n): op for n, op in re.findall(r"\(i32 (\d+)[,)].*; (\w+)", text)}
        self.structs = dict(re.findall(r"^(%dx\.types\S+) = type \{ (.*) \}", text, re.M))
        self.formats, self.answer, self.faults = [], answer, []
        text = re.sub(r"^target .*", "", text, flags=re.M)
        text = re.sub(r"external (addrspace\(3\) global \[.*?\])", r"internal \1 undef", text)
        text = re.sub(r"^declare (.*?) (@\S+)\((.*)\).*", self.define, text, flags=re.M)
        text = text.replace("@main", "@shader") + "\n@host = global ptr null\n"
        code, library = container.with_suffix(".o"), container.with_suffix(".so")
        llc = ["llc-22", "-O0", "-relocation-model=pic", "-filetype=obj", "-o", code]
        subprocess.run(llc, input=text, text=True, check=True)
        subprocess.run(["cc", "-shared", code, "-o", library, "-lm"], check=True)
        self.library, self.host = ctypes.CDLL(library), HOST(self.call)
        address = ctypes.cast(self.host, ctypes.c_void_p).value
        ctypes.c_void_p.in_dll(self.library, "host").value = address

    def code(self, type_):
        return "".join(CODES.get(t, "") for t in self.structs.get(type_, type_).split(", "))

    def define(self, match):
        result, name, params = match[1], match[2], match[3].split(", ")
        codes = map(self.code, params)
        taken = "".join(f"{c}{SLOT - struct.calcsize(c)}x" for c in codes)
        self.formats.append((struct.Struct(taken), self.code(result)))
        return shim(len(self.formats) - 1, result, name, params)

    def call(self, number, arguments, result):
        try:
            taken, given = self.formats[number]
            opcode, *values = taken.unpack(ctypes.string_at(arguments, taken.size))
            name = self.names[opcode]
            if name == "FirstbitHi":  # Its answer depends on its overload.
                name += "64" if "Q" in taken.format else "32"
            members = self.answer(name, values, given)
            data = struct.pack(given, *members)
            ctypes.memmove(result, data, len(data))
        except Exception as fault:  # It cannot unwind through the shader.
            self.faults.append(fault)

    def run(self):
        self.library.shader()
