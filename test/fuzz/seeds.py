"""seeds.py BIN-FOLDER OUT: makes a folder of inputs for each fuzzer, from the tests."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(TESTS / "rules"))
import calls  # noqa: E402
import modules  # noqa: E402
import run  # noqa: E402

tools, out = map(Path, sys.argv[1:])
calls.OPSMITH = tools / "opsmith"
for name in ["binary", "text", "calls", "dxil", "kernel", "grammar"]:
    (out / name).mkdir(parents=True, exist_ok=True)


def assemble(text, to):
    run.run(calls.OPSMITH, "as", text, "-o", to)


for number, case in enumerate(c for c in run.read_cases() if not c.ids):
    (out / f"text/{number}").write_text(modules.build(case.settings))
    assemble(out / f"text/{number}", out / f"binary/{number}")
for number, case in enumerate(c for c in run.read_dxil_cases() if not c.ids):
    (out / f"dxil/{number}").write_text(calls.build(case.settings))
for text in [*TESTS.glob("**/*.spvasm"), *TESTS.parent.glob("examples/*.spvasm")]:
    shutil.copy(text, out / "text")
    for name in ["binary", "kernel"]:
        assemble(text, out / name / text.stem)
FLAGS = ["--comment --nested-indent --reorder-blocks", "--target-env vulkan1.3 --strict", "--text"]
for number, seed in enumerate(sorted([*out.glob("binary/*"), *out.glob("text/*")])[::8]):
    (out / f"calls/{number}").write_bytes(f"{FLAGS[number % 3]}\n".encode() + seed.read_bytes())
for grammar in TESTS.glob("lit/import/Inputs/*.json"):
    shutil.copy(grammar, out / "grammar")

# A module for each kernel.
for source in [*TESTS.glob("kernels/*.cl"), *TESTS.glob("lit/lower/*.cl")]:
    for name in re.findall(r"^kernel void (\w+)", source.read_text(), re.M):
        alone = re.sub(rf"^kernel void (?!{name}\()\w+\(.*?(^\}}|\}}\n\n)", "",
                       source.read_text(), flags=re.M | re.S)
        for level in ["-O0", "-O2"]:
            module = out / f"kernel/{name}{level}"
            clang = ["clang-22", "--target=spirv64", level, "-x", "cl", "-c", "-", "-o", module]
            subprocess.run(clang, input=alone, text=True, capture_output=True)
        run.run(calls.OPSMITH, "lower", module, "-o", out / f"dxil/{name}")
        run.run(calls.OPSMITH, "dis", out / f"dxil/{name}", "-o", out / f"dxil/{name}.ll")
