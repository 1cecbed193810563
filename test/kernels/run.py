"""run.py BIN-FOLDER [FILE.cl [MODULE.spv...]]: compares lowered kernels with PoCL.

Each kernel of each file is compiled, lowered, and run on device.py, while PoCL runs
its source on the same arguments. With dxv on PATH, each container must pass it too.
Without a FILE, the files are those of this folder. Given MODULEs, they stand in for
the compiler's.

Above a kernel, each `// lower: FLAGS` is one more run, and `// offset: X Y` gives the
global offset. `// producers: NAME` keeps a file to one producer.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

import arguments
from device import Device
from opencl import OpenCL, Refused

SKIPPED = 77
SIZE = (16, 8, 1)
# The producer, the bits of an address, the optimisation, and the shader model. llvm-spirv 15
# cannot translate all that -O2 makes of these kernels.
BUILDS = [
    ("clang", "64", "-O0", "6.0"),
    ("clang", "32", "-O2", "6.2"),
    ("llvm-spirv", "32", "-O0", "6.6"),
]
KERNEL = re.compile(r"((?:^//.*\n)*)^kernel ((?s:.*?))void (\w+)\((?s:.*?)^\}", re.M)


def run(*words):
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


class Runner:
    def __init__(self, opsmith, folder):
        self.opsmith, self.folder, self.numbers = opsmith, folder, count()
        self.opencl, self.passed = OpenCL(), 0

    def compile(self, file):
        only = re.search("// producers: (.*)", file.read_text())
        for producer, bits, level, model in BUILDS:
            module = self.folder / f"{file.stem}.{producer}.{bits}{level}.spv"
            common = ["-cl-std=CL1.2", level, "-c", file, "-o"]
            if only and producer not in only[1]:
                continue
            if producer == "clang":
                run("clang-22", f"--target=spirv{bits}", *common, module)
            else:
                target, bitcode = "--target=spir" + bits.replace("32", ""), self.folder / "k.bc"
                typed = ["-Xclang", "-no-opaque-pointers"]
                run("clang-15", target, *typed, "-emit-llvm", *common, bitcode)
                run("llvm-spirv-15", bitcode, "-o", module)
            yield module, model

    def check_file(self, file, modules):
        source = file.read_text()
        program = self.opencl.build(source)
        builds = [(module, "6.0") for module in modules] or list(self.compile(file))
        for found in KERNEL.finditer(source):
            for module, model in builds:
                for flags in re.findall("// lower: (.*)", found[1]) or [""]:
                    flags = ["--shader-model", model, *flags.split()]
                    try:
                        faults = self.check(program, found, module, flags)
                    except AssertionError as fault:
                        faults = [str(fault)]
                    self.passed += not faults
                    if faults:
                        yield f"{found[3]} of {module.name} {flags}: {'; '.join(faults[:4])}"

    def check(self, program, found, module, flags):
        kernel, declared = self.opencl.kernel(program, found[3])
        kinds = {}
        for position, (name, _) in enumerate(declared):
            if used := re.search(rf"_image(f|i|ui)\({name},", found[0]):
                kinds[position] = {"f": "float", "i": "sint", "ui": "uint"}[used[1]]
        flags += [f"--image-type={at}=sint" for at, kind in kinds.items() if kind == "sint"]
        if "reqd_work_group_size" not in found[2]:
            flags += ["--work-group-size=4,4"]
        container = self.folder / f"{next(self.numbers)}.dxil"
        described = container.with_suffix(".json")
        outputs = ["-o", container, "--metadata", described]
        run(self.opsmith, "lower", module, "--kernel", found[3], *flags, *outputs)
        if shutil.which("dxv"):
            run("dxv", container)

        metadata = json.loads(described.read_text())
        for position, argument in enumerate(metadata["arguments"]):
            kinds.setdefault(position, [*argument["bindings"], {}][0].get("type", "float"))
        offset = re.search(r"// offset: (\d+) (\d+)", found[1])
        offset = [*map(int, offset.groups()), 0] if offset else [0, 0, 0]
        given, ours, theirs = (arguments.make(metadata, declared, kinds) for _ in range(3))
        Device(self.opsmith, container, metadata, ours).run(SIZE, offset)
        self.opencl.run(kernel, metadata, theirs, SIZE, offset)
        assert [*map(arguments.bytes_of, given)] != [*map(arguments.bytes_of, ours)], "no effect"
        return [
            fault
            for (name, type_name), a, b in zip(declared, ours, theirs)
            for fault in arguments.differences(name, type_name, a, b)
        ]


def main():
    tools, *files = map(Path, sys.argv[1:])
    faults = []
    with tempfile.TemporaryDirectory() as folder:
        try:
            if not all(map(shutil.which, ["clang-22", "clang-15", "llvm-spirv-15"])):
                raise Refused("clang 22, clang 15 or llvm-spirv 15 is missing")
            runner = Runner(tools / "opsmith", Path(folder))
        except Refused as reason:
            print(f"skipped: {reason}")
            return SKIPPED
        for file in files[:1] or sorted(Path(__file__).parent.glob("*.cl")):
            faults += runner.check_file(file, files[1:])
    print(*faults, f"{runner.passed} runs agree, {len(faults)} do not", sep="\n")
    return bool(faults) or not runner.passed


if __name__ == "__main__":
    sys.exit(main())
