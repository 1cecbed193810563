"""scaling.py BIN-FOLDER: the time and memory of each command, at ten times the input."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "safety"))
import shapes  # noqa: E402

OPSMITH = Path(sys.argv[1]) / "opsmith"
SHAPES = ["functions", "blocks", "calls", "entries", "types", "errors"]
COMMANDS = ["verify", "as", "dis", "needs", "reorder", "lower"]


def cost(folder, shape, count, command):
    """The seconds and kilobytes of one run."""
    text, binary = folder / f"{shape}{count}.spvasm", folder / f"{shape}{count}.spv"
    if not text.exists():
        text.write_text(getattr(shapes, shape)(count))
        subprocess.run([OPSMITH, "as", text, "-o", binary], check=True)
    words = [command, text if command == "as" else binary]
    words += [] if command in ("verify", "needs") else ["-o", "-"]
    words += shapes.NO_LIMITS * (command == "verify")
    words += ["--target-env", "vulkan1.3"] * (getattr(shapes, shape) in shapes.VULKAN_SHADERS)
    words += ["--kernel", "main"] * (command == "lower")
    start = time.perf_counter()
    done = subprocess.run(["time", "-f", "%M", OPSMITH, *words], stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE)
    assert done.returncode in (0, 1), done
    return time.perf_counter() - start, int(done.stderr.split()[-1])


def growth(folder, shape, command):
    """The median factors of time and of memory, over seven pairs of runs."""
    # An instruction has at most 65,535 words, which a switch of 50,000 cases would pass.
    small = 500 if command == "lower" else 5000 if shape in SHAPES else 3000
    factors = []
    for _ in range(7):
        costs = (cost(folder, shape, count, command) for count in (small, 10 * small))
        factors.append([more / less for less, more in zip(*costs)])
    return ", ".join(f"{statistics.median(each):.1f}" for each in zip(*factors))


with tempfile.TemporaryDirectory() as scratch:
    print("| Many | " + " | ".join(COMMANDS) + " |\n" + "|---" * 7 + "|")
    for shape in SHAPES:
        cells = [growth(Path(scratch), shape, command) for command in COMMANDS]
        print(f"| {shape} | {' | '.join(cells)} |", flush=True)
    print("\n| Many | verify |\n|---|---|")
    for shape in (shader.__name__ for shader in shapes.SHADERS + shapes.VULKAN_SHADERS):
        print(f"| {shape} | {growth(Path(scratch), shape, 'verify')} |", flush=True)
