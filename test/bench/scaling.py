"""scaling.py BIN-FOLDER: the time and memory of each command, at ten times the input."""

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
    """The least seconds and kilobytes of five runs."""
    text, binary = folder / f"{shape}{count}.spvasm", folder / f"{shape}{count}.spv"
    if not text.exists():
        text.write_text(getattr(shapes, shape)(count))
        subprocess.run([OPSMITH, "as", text, "-o", binary], check=True)
    words = [command, text if command == "as" else binary]
    words += [] if command in ("verify", "needs") else ["-o", "-"]
    words += ["--kernel", "main"] * (command == "lower")
    runs = []
    for _ in range(5):
        start = time.perf_counter()
        done = subprocess.run(["time", "-f", "%M", OPSMITH, *words], stdout=subprocess.DEVNULL,
                              stderr=subprocess.PIPE)
        runs.append((time.perf_counter() - start, int(done.stderr.split()[-1])))
        assert done.returncode in (0, 1), done
    return map(min, zip(*runs))


with tempfile.TemporaryDirectory() as scratch:
    print("| Many | " + " | ".join(COMMANDS) + " |\n" + "|---" * 7 + "|")
    for shape in SHAPES:
        cells = []
        for command in COMMANDS:
            small = 500 if command == "lower" else 5000
            costs = (cost(Path(scratch), shape, count, command) for count in (small, 10 * small))
            cells.append(", ".join(f"{more / less:.1f}" for less, more in zip(*costs)))
        print(f"| {shape} | {' | '.join(cells)} |", flush=True)
