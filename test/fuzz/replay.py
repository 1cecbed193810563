"""replay.py BIN-FOLDER: runs each fuzzer on its seeds, and on what it once found."""

import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
tools = Path(sys.argv[1])
with tempfile.TemporaryDirectory() as seeds:
    subprocess.run([sys.executable, HERE / "seeds.py", tools, seeds], check=True)
    for folder in Path(seeds).iterdir():
        inputs = [*folder.iterdir(), *HERE.glob(f"found/{folder.name}/*")]
        subprocess.run([tools / f"opsmith-fuzz-{folder.name}", *inputs], check=True)
