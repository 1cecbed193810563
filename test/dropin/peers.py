"""peers.py BIN-FOLDER [MODULE-OR-FOLDER...]: compares dis, as and opsmith-val with SPIRV-Tools.

With no module, it takes those that the tests hold as text.
"""

import re
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "test/rules"))
import judge  # noqa: E402

TOOLS = Path(sys.argv[1]).resolve()
LISTINGS = [
    [],
    ["--raw-id", "--no-indent", "--offsets", "--reorder-blocks"],
    ["--comment", "--nested-indent", "--no-header"],
    ["--color", "--comment", "--offsets", "--nested-indent", "--reorder-blocks"],
    ["--handle-unknown-opcodes"],
]


def run(*words, given=b""):
    return subprocess.run(list(map(str, words)), input=given, capture_output=True)


def first_difference(ours, theirs):
    pairs = zip(ours.splitlines() + [b""], theirs.splitlines() + [b""])
    return next((pair for pair in pairs if pair[0] != pair[1]), "line endings")


def compare_text(path):
    for flags in LISTINGS:
        theirs = run("spirv-dis", *flags, path)
        if theirs.returncode:
            continue
        ours = run(TOOLS / "opsmith", "dis", *flags, path)
        texts = [re.sub(rb"; Generator.*", b"", done.stdout, count=1) for done in (ours, theirs)]
        if texts[0] != texts[1]:
            yield f"{path}: dis {' '.join(flags)}: {first_difference(*texts)} {ours.stderr}"
        if "--color" in flags or "--comment" in flags:
            continue
        keep = ["--preserve-numeric-ids"] * ("--raw-id" in flags)
        wanted = run("spirv-as", *keep, "-", "-o", "-", given=theirs.stdout)
        made = run(TOOLS / "opsmith", "as", *keep, "-", "-o", "-", given=theirs.stdout)
        # The third word names the generator.
        words = [done.stdout[:8] + done.stdout[12:] for done in (made, wanted)]
        if not wanted.returncode and words[0] != words[1]:
            yield f"{path}: as, of dis {' '.join(flags)}: other words {made.stderr}"


def compare_statuses(folder):
    text = (ROOT / "examples/invert.spvasm").read_bytes()
    good, bad = (run("spirv-as", "-", "-o", "-", given=module).stdout
                 for module in (text, text.replace(b"OpFSub", b"OpIAdd")))
    words = struct.unpack(f"<{len(good) // 4}I", good)
    files = {"good/a.spv": good, "good/b.txt": bad, "mixed/a.spv": good, "mixed/in/b.spv": bad,
             "none/a.spvasm": text, "empty": b"", "odd": good + b"x"}
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)
    inputs = [good, bad, b"", struct.pack(f">{len(words)}I", *words), good.hex().encode(),
              good.hex(" ").encode()[:-3], ", ".join(map(hex, words)).encode(),
              ",".join(map(hex, good)).encode(), b"0x07230203 0xZ", b"0"]
    flags = ["-", "- -", "-h", "--version", "--no-such", "--target-env", "--target-env vulkan9",
             "--target-env vulkan1.0", "--target-env vulkan1.0 --target-env vulkan1.3",
             "--max-id-bound", "--max-id-bound x", "--max-id-bound 3", "--max-id-bound 99",
             "--scalar-block-layout", "--image-descriptor-layout 0:4",
             "--image-descriptor-layout 32:16"]
    trials = [([], given) for given in inputs] + [(line.split(), good) for line in flags]
    trials += [([folder / name], b"") for name in [*files, "good", "mixed", "none", "missing"]]
    for arguments, given in trials:
        ours, theirs = (run(program, *arguments, given=given)
                        for program in (TOOLS / "opsmith-val", "spirv-val"))
        said = [bool(done.stdout + done.stderr) for done in (ours, theirs)]
        if ours.returncode != theirs.returncode or said[0] != said[1]:
            yield f"opsmith-val {arguments} < {given[:20]}: {ours.returncode}, {ours.stderr}"


def own_modules(folder):
    texts = [*ROOT.glob("examples/*.spvasm"), *ROOT.glob("test/lit/cli/*.spvasm")]
    for text in texts:
        if not run(TOOLS / "opsmith", "as", text, "-o", folder / f"{text.stem}.spv").returncode:
            yield folder / f"{text.stem}.spv"


def main():
    if not judge.has_judge():
        return judge.SKIPPED
    modules = [module for path in map(Path, sys.argv[2:])
               for module in (sorted(path.rglob("*.spv")) if path.is_dir() else [path])]
    with tempfile.TemporaryDirectory() as scratch:
        faults = [] if modules else list(compare_statuses(Path(scratch)))
        modules = modules or list(own_modules(Path(scratch)))
        faults += [fault for module in modules for fault in compare_text(module)]
    print(*faults, f"{len(modules)} modules, {len(faults)} differences", sep="\n")
    return bool(faults) or not modules


sys.exit(main())
