"""replay.py BIN-FOLDER: runs each fuzzer on a sample of its seeds, and on what it once found."""

import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
tools = Path(sys.argv[1])
with tempfile.TemporaryDirectory() as seeds:
    subprocess.run([sys.executable, HERE / "seeds.py", tools, seeds, "8"], check=True)
    for source in sorted(HERE.glob("*.cpp")):
        if '#include "Fuzz.h"' not in source.read_text():
            continue
        name = source.stem.lower()
        own = sorted(Path(seeds, name).iterdir())
        inputs = [*own[::len(own) // 40 + 1], *sorted(HERE.glob(f"found/{name}/*"))]
        print(f"{name}: {len(inputs)} inputs", flush=True)
        if subprocess.run([tools / f"opsmith-fuzz-{name}", *inputs]).returncode:
            sys.exit(f"opsmith-fuzz-{name} fails")
