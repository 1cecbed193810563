"""tidy.py BUILD-FOLDER: runs clang-tidy on all hand-written C and C++.

It reads the build's unity files, so that LLVM's headers are parsed a few times and not a hundred.
"""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = Path(sys.argv[1]).resolve()
OUT = BUILD / "lint"

# Tests compile these themselves, some against headers that they generate.
RECORDS = {
    "lit/golden/Inputs/toy.cpp": ("lit/golden/spirv.td", "toy"),
    "lit/golden/Inputs/switches.cpp": ("lit/golden/dxil.td", "opsmith"),
    "lit/core/Inputs/both-ways.cpp": ("lit/core/Inputs/toy.td", "toy"),
    "lit/core/Inputs/small-ir.cpp": ("lit/core/skipped.td", "toy"),
    "consumer/fetch/Opcode.cpp": ("consumer/fetch/mine.td", "mine"),
    "consumer/operations/Acme.cpp": ("consumer/operations/acme.td", "acme"),
}


def flags_of(source):
    generated = [ROOT / "generated", ROOT / "generated/opsmith/llvm"]
    if records := RECORDS.get(os.path.relpath(source, ROOT / "test")):
        generated.insert(0, OUT / source.stem)
        words = [ROOT / "test" / records[0], "--namespace", records[1], "-o", generated[0]]
        subprocess.run([BUILD / "bin/opsmith-tblgen", "-I", ROOT / "defs", *words], check=True)
    standard = "-std=c99" if source.suffix == ".c" else "-std=c++17"
    return [standard, f"-I{ROOT}/runtime/include", "-isystem/usr/lib/llvm-22/include",
            *(f"-isystem{folder}" for folder in generated)]


def tidy(words):
    command = ["clang-tidy-22", "--quiet", f"--config-file={ROOT}/.clang-tidy", *words]
    done = subprocess.run(command, capture_output=True, text=True)
    print(done.stdout + done.stderr * bool(done.returncode), end="", flush=True)
    return done.returncode


def main():
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    for entry in entries:
        # The checks do not walk a system header, and the generated rules are long.
        words = entry["command"].replace(f"-I{ROOT}/generated", f"-isystem{ROOT}/generated").split()
        entry["command"] = " ".join(w for w in words if not w.startswith("--param"))
    OUT.mkdir(exist_ok=True)
    (OUT / "compile_commands.json").write_text(json.dumps(entries))
    jobs = [["-p", OUT, entry["file"]] for entry in entries]
    for pattern in ("test/consumer/*/*.c*", "test/lit/*/Inputs/*.cpp", "examples/*.c"):
        jobs += [[source, "--", *flags_of(source)] for source in ROOT.glob(pattern)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return any([*pool.map(tidy, jobs)])


sys.exit(main())
