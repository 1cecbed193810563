"""limits.py BIN-FOLDER: past a limit, the refusal is clear, and within a cap on memory and time."""

import json
import resource
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

import shapes

OPSMITH = Path(sys.argv[1]) / "opsmith"
MIB = 1 << 20


def capped(path, *words, memory=512 * MIB, seconds=20):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))

    command = [OPSMITH, *words, path]
    return subprocess.run(command, preexec_fn=cap, capture_output=True, text=True)


def expect(done, status, words):
    said = done.stdout + done.stderr
    assert done.returncode == status and words in said, (done.args, done.returncode, said[:500])


def check_lowering(text, output):
    for module, status, words in [
        (shapes.calls(200), 0, ""),
        (shapes.nested(200), 0, ""),
        (shapes.array(1000), 0, ""),
        (shapes.calls(50_000), 1, "calls may nest 256 deep [lower.limit]"),
        (shapes.calls(60, times=2), 1, "more than 1048576 instructions [lower.limit]"),
        (shapes.nested(50_000), 1, "a type may nest 256 deep"),
        (shapes.array(0xFFFFFFFF), 1, "and take 1 GiB [lower.limit]"),
        (shapes.array(1 << 26), 1, "may take 16 MiB [lower.limit]"),
    ]:
        text.write_text(module)
        expect(capped(text, "verify", "--max-struct-depth", "60000"), 0, "no faults")
        expect(capped(text, "lower", "-o", output), status, words)


def check_sizes(text, binary):
    binary.write_bytes(struct.pack("5I", 0x07230203, 0x10000, 0, 0xFFFFFFFF, 0))
    for words in (["dis"], ["needs"], ["reorder", "-o", "/dev/null"]):
        expect(capped(binary, *words, memory=16 * MIB), 0, "")
    expect(capped(binary, "verify", memory=16 * MIB), 1, "[module.id-bound]")
    for path in (text, binary):
        with path.open("ab") as sparse:
            sparse.truncate(1025 * MIB)
        expect(capped(path, "verify", memory=16 * MIB), 1, "larger than 1 GiB")


def check_diagnostics(text):
    text.write_text(shapes.errors(1000))
    first = json.loads(capped(text, "verify", "--json").stdout)
    each = (len(first["diagnostics"]) + first.get("omitted", 0)) // 1000
    text.write_text(shapes.errors(100_000))
    report = json.loads(capped(text, "verify", "--json").stdout)
    assert (len(report["diagnostics"]), report["omitted"]) == (1000, each * 100_000 - 1000)
    expect(capped(text, "verify"), 1, f"{report['omitted']} more faults are not shown")


def check_growth(text):
    """At these sizes, a cost that grew with the square would pass the cap."""
    for target, shaders in {"spv1.6": shapes.SHADERS, "vulkan1.3": shapes.VULKAN_SHADERS}.items():
        for shape in shaders:
            print(shape.__name__, flush=True)
            text.write_text(shape(30_000))
            done = capped(text, "verify", "--target-env", target, *shapes.NO_LIMITS, seconds=5)
            expect(done, 0, "no faults")


with tempfile.TemporaryDirectory() as folder:
    check_lowering(Path(folder, "k.spvasm"), Path(folder, "k.dxil"))
    check_diagnostics(Path(folder, "k.spvasm"))
    check_growth(Path(folder, "k.spvasm"))
    check_sizes(Path(folder, "k.spvasm"), Path(folder, "k.spv"))
