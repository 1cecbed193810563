"""peers.py BIN-FOLDER [INPUT...]: times opsmith in turns with its peers.

An INPUT is a module, which may be .xz, or a folder of .spv files. Modules that spirv-val
refuses are left out. A folder of .dxil files is timed against the library of
the dxv on PATH, if there is one.
"""

import json
import lzma
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import dxv

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "safety"))
import shapes  # noqa: E402

ROOT = Path(__file__).resolve().parents[2]
TOOLS = Path(sys.argv[1])
OPSMITH, LLVM = TOOLS / "opsmith", Path("/usr/lib/llvm-22")
PATIENCE = 30  # seconds


def run(*command, check=True):
    return subprocess.run(command, check=check, capture_output=True)


def seconds(commands, timeout=None):
    start = time.perf_counter()
    for command in commands:
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                       timeout=timeout)
    return time.perf_counter() - start


def row(work, peer, ours, theirs):
    print(f"| {work} | {peer} | {ours * 1e3:.1f} | {theirs * 1e3:.1f} | {theirs / ours:.3g} |",
          flush=True)


def race(work, peer, ours, theirs, rounds=5):
    times = [(seconds(ours), seconds(theirs)) for _ in range(rounds)]
    row(work, peer, *map(statistics.median, zip(*times)))


def in_process(name, modules):
    report = json.loads(run(TOOLS / "opsmith-bench", "--benchmark_format=json",
                            "--benchmark_filter=walk|decode|verify|spv",
                            "--benchmark_repetitions=9", "--benchmark_min_time=0.2",
                            "--benchmark_enable_random_interleaving", *modules).stdout)
    assert not any(case.get("error_occurred") for case in report["benchmarks"]), report
    took = {case["run_name"]: case["real_time"] / 1e9 for case in report["benchmarks"]
            if case.get("aggregate_name") == "median"}
    row(f"`verify()`, {name}", "`spvValidateBinary`", took["verify"], took["spvValidateBinary"])
    row(f"Decoding, {name}", "`spvBinaryParse`", took["decode"], took["spvBinaryParse"])
    row(f"Decoding, {name}", "a bare walk", took["decode"], took["walk"])


def on_folder(name, modules, folder):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for number, module in enumerate(modules):
        shutil.copy(module, folder / f"{number}.spv")
    race(f"`opsmith-val`, a folder of {name}", "spirv-val", [[TOOLS / "opsmith-val", folder]],
         [["spirv-val", folder]])
    race(f"`verify -j {os.cpu_count()}`, that folder", "one thread",
         [[OPSMITH, "verify", f"-j{os.cpu_count()}", folder]], [[OPSMITH, "verify", "-j1", folder]])


def on_blocks(folder):
    """Ten nests, one after another, as spirv-val limits the depth."""
    text, binary = folder / "nests.spvasm", folder / "nests.spv"
    text.write_text(shapes.nests(20_000, depth=250))
    run(OPSMITH, "as", text, "-o", binary)
    ours = statistics.median(seconds([[OPSMITH, "verify", binary]]) for _ in range(5))
    try:
        peer, theirs = "spirv-val", seconds([["spirv-val", binary]], timeout=PATIENCE)
    except subprocess.TimeoutExpired:
        peer, theirs = "spirv-val, stopped before it finished", PATIENCE
    row("`verify`, a function of 20,000 blocks", peer, ours, theirs)


def on_containers(folder):
    valid = [path for path in sorted(folder.glob("*.dxil"))
             if not run(OPSMITH, "verify", path, check=False).returncode]
    if valid and dxv.folder():
        times = [(seconds([[OPSMITH, "verify", "-j1", *valid]]), dxv.seconds(valid))
                 for _ in range(9)]
        row(f"`verify`, {len(valid)} containers, in one process", "dxv's library",
            *map(statistics.median, zip(*times)))


def on_modules(name, modules, folder):
    out, texts = folder / "out", [folder / f"{n}.spvasm" for n in range(len(modules))]
    for module, text in zip(modules, texts):
        run("spirv-dis", "--raw-id", module, "-o", text)
    for ours, peer, arguments in [
        ("verify", "spirv-val", [[module] for module in modules]),
        ("dis", "spirv-dis", [["--raw-id", module, "-o", out] for module in modules]),
        ("as", "spirv-as", [[text, "-o", out] for text in texts]),
    ]:
        race(f"`{ours}`, {name}", peer, [[OPSMITH, ours, *words] for words in arguments],
             [[peer, *words] for words in arguments])
    in_process(name, modules)
    if len(modules) > 1:
        on_folder(name, modules, folder / "shaders")
    records = ["--records", ROOT / "generated/opsmith/operations.json"]
    race(f"`verify --records`, {name}, in one process", "the compiled rules",
         [[OPSMITH, "verify", *records, *modules]], [[OPSMITH, "verify", *modules]])
    translate = [LLVM / "bin/mlir-translate", "--no-implicit-module", "-o", out]
    read = [m for m in modules
            if not run(*translate, "--deserialize-spirv", m, check=False).returncode]
    if read:
        race(f"`reorder`, the {len(read)} of {name} that MLIR reads", "mlir-translate",
             [[OPSMITH, "reorder", m, "-o", out] for m in read],
             [[*translate, "--deserialize-spirv", m] for m in read])
    largest = max(modules, key=lambda module: module.stat().st_size)
    peak = int(run("time", "-f", "%M", OPSMITH, "verify", largest).stderr)
    return f"verify peaks at {peak / 1000:.1f} MB on {largest.stat().st_size / 1e6:.2f} MB ({name})"


def on_generated_code(folder):
    ops = LLVM / "include/mlir/Dialect/SPIRV/IR/SPIRVOps"
    race("Generating everything", "mlir-tblgen",
         [[TOOLS / "opsmith-tblgen", ROOT / "defs/opsmith.td", "-o", folder / "generated"]],
         [[LLVM / "bin/mlir-tblgen", f"--gen-{what}", "-I", LLVM / "include", f"{ops}.td"]
          for what in ("op-decls", "op-defs", "spirv-serialization")])
    compile_ = ["g++", "-std=c++17", "-c", "-o", folder / "out", "-x", "c++", "/dev/null", "-I"]
    largest = max(ROOT.glob("generated/opsmith/*/[A-Z]*.h"), key=lambda path: path.stat().st_size)
    for header in dict.fromkeys([largest, ROOT / "generated/opsmith/spirv/Rules.h"]):
        race(f"Including `{header.parent.name}/{header.name}`", "`SPIRVOps.h`",
             [[*compile_, ROOT / "generated", "-include", header]],
             [[*compile_, LLVM / "include", "-include", f"{ops}.h"]], rounds=3)
    source = ROOT / "runtime/spirv/verify/StandardDialect.cpp"
    for level in ("-O0", "-O2"):
        took = seconds([["g++", "-std=c++17", level, "-c", source, "-o", folder / "out", "-I",
                         ROOT / "generated", "-I", ROOT / "runtime/include"]])
        size = int(run("size", folder / "out").stdout.split()[6])
        print(f"Instantiating the verifier with {level}: {took:.0f} s, {size / 1e6:.1f} MB")


def modules_of(path, folder):
    if path.suffix == ".xz":
        (folder / path.stem).write_bytes(lzma.decompress(path.read_bytes()))
        path = folder / path.stem
    found = sorted(path.rglob("*.spv")) if path.is_dir() else [path]
    return [module for module in found if not run("spirv-val", module, check=False).returncode]


def main(folder):
    print("| Work | Peer | opsmith, ms | Peer, ms | Times the speed |\n|---|---|---|---|---|")
    peaks = []
    for path in map(Path, sys.argv[2:]):
        if any(path.glob("*.dxil")):
            on_containers(path)
            continue
        modules = modules_of(path, folder)
        name = f"{len(modules)} shaders" if path.is_dir() else path.name.split(".")[0].rstrip("-")
        peaks.append(on_modules(name, modules, folder) if modules else f"{path} is not valid")
    on_blocks(folder)
    tiny = folder / "tiny.spv"
    run(OPSMITH, "as", ROOT / "examples/invert.spvasm", "-o", tiny)
    race("Start-up", "spirv-val", [[OPSMITH, "verify", tiny]], [["spirv-val", tiny]], rounds=201)
    on_generated_code(folder)
    print("", *peaks, sep="\n")


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
