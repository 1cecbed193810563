"""seeds.py BIN-FOLDER OUT [STEP]: makes a folder of inputs for each fuzzer, from the tests.

With STEP, it takes only one in so many of the case files and of the kernels.
"""

import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
EXAMPLES = TESTS.parent / "examples"
sys.path.insert(0, str(TESTS / "rules"))
import judge  # noqa: E402

TOOLS, OUT, STEP = Path(sys.argv[1]), Path(sys.argv[2]), int((sys.argv[3:] or [1])[0])
CALL_FLAGS = [b"--comment --nested-indent --reorder-blocks", b"--target-env vulkan1.3 --strict",
              b"--disable OpT*,VUID-* --max-id-bound 9"]
TOY_MODULE = b"""%math = OpImport "Toy.math"  %n = OpTypeNumber 32  %x = OpAny %n
    OpDraw %x Cube Range|Pad 0 0 4  %y = OpExtended %n %math and %x  OpJoin %x %y"""


def output(*words, given=b""):
    return subprocess.run(list(map(str, words)), input=given, capture_output=True).stdout


def opsmith(*words, given=b""):
    return output(TOOLS / "opsmith", *words, "-o", "-", given=given)


def case_seeds():
    """The valid modules of the case files."""
    files = [file for kind in ("spirv", "dxil")
             for file in judge.case_files([TESTS / "cases" / kind])[::STEP]]
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        _, cases = judge.keep(TOOLS / "opsmith", files, folder)
        for number, case in enumerate(case for case in cases if not case["ids"]):
            text = Path(folder, case["file"]).read_bytes()
            if judge.is_dxil(case):
                yield "dxil", text
                yield "parts", text + b"\0" + chance.randbytes(5)
                continue
            binary = Path(folder, case["binary"]).read_bytes()
            yield "module", binary
            if number % 4 == 0:
                yield "text", text
                yield "binary", binary
            if number % 8 == 0:
                yield "calls", chance.choice(CALL_FLAGS) + b"\n" + binary
                yield "calls", b"--text\n" + text


def listing_seeds():
    for file in sorted([*TESTS.glob("**/*.spvasm"), *EXAMPLES.glob("*.spvasm")]):
        yield "text", file.read_bytes()
        binary = opsmith("as", file)
        yield from ((name, binary) for name in ("binary", "module", "kernel"))


def kernel_seeds():
    """A module for each kernel, and the DXIL that it becomes."""
    sources = sorted([*TESTS.glob("kernels/*.cl"), *TESTS.glob("lit/lower/*.cl")])
    kernels = [(name, text) for text in map(Path.read_text, sources)
               for name in re.findall(r"^kernel void (\w+)", text, re.M)]
    for name, text in kernels[::STEP]:
        alone = re.sub(rf"^kernel void (?!{name}\()\w+\(.*?(^\}}|\}}\n\n)", "", text,
                       flags=re.M | re.S)
        for level in ["-O0", "-O2"]:
            module = output("clang-22", "--target=spirv64", level, "-x", "cl", "-c", "-", "-o", "-",
                            given=alone.encode())
            yield "kernel", module
        container = opsmith("lower", "-", given=module)
        yield "dxil", container
        yield "dxil", opsmith("dis", given=container)


def json_seeds():
    for grammar in sorted(TESTS.glob("lit/import/Inputs/*.json")):
        yield "grammar", grammar.read_bytes()
    for device in sorted([*EXAMPLES.glob("*.json"), *TESTS.glob("cases/**/*.json")]):
        yield "device", device.read_bytes()
    yield "device", (EXAMPLES / "phone.json").read_bytes() + b"\0VP_EXAMPLE_phone"
    records = output(TOOLS / "opsmith-tblgen", TESTS / "lit/golden/spirv.td", "--emit", "compiled")
    assert records
    yield "records", records + b"\0" + TOY_MODULE


SEEDS = [*case_seeds(), *listing_seeds(), *kernel_seeds(), *json_seeds()]
for number, (fuzzer, seed) in enumerate(SEEDS):
    (OUT / fuzzer).mkdir(parents=True, exist_ok=True)
    if seed:
        (OUT / fuzzer / str(number)).write_bytes(seed)
