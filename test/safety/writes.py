"""writes.py BIN-FOLDER: a write that fails leaves no partial file, and keeps the old one."""

import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import shapes

TOOLS = Path(sys.argv[1]).resolve()
DEFS = Path(__file__).resolve().parents[2] / "defs"


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def with_little_room():
    """To a writer, this limit is a full disk: some bytes go out, and then there is an error."""
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGXFSZ])
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))


def full_disk(tool, *words):
    before = files()
    done = subprocess.run([TOOLS / tool, *words], preexec_fn=with_little_room, capture_output=True)
    assert done.returncode == 2 and b"File too large" in done.stderr, (words, done)
    assert files() == before, words


def lower_to_a_pipe():
    """The container is written but not in place, while the metadata waits for a full pipe."""
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    os.write(writer, bytes(1 << 20))
    os.set_blocking(writer, True)
    count = len(files())
    words = ["lower", "k.spvasm", "-o", "old", "--metadata", "-"]
    running = subprocess.Popen([TOOLS / "opsmith", *words], stdout=writer)
    while len(files()) == count or not all(files().values()):
        assert running.poll() is None
        time.sleep(0.01)
    return running, reader


def stopped(stop):
    before = files()
    running, reader = lower_to_a_pipe()
    stop(running, reader)
    assert running.wait(60) != 0 and files() == before


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    Path("k.spvasm").write_text(shapes.functions(100))
    Path("old").write_text("what was here")
    for command in ("as", "dis", "reorder", "lower"):
        full_disk("opsmith", command, "k.spvasm", "-o", "old")
    Path("out/opsmith/spirv").mkdir(parents=True)
    Path("out/opsmith/spirv/Enums.h").write_text("what was here")
    full_disk("opsmith-tblgen", DEFS / "spirv/base.td", "-I", DEFS, "-o", "out")
    with open("/dev/full", "w") as full:
        done = subprocess.run([TOOLS / "opsmith", "dis", "k.spvasm"], stdout=full, stderr=-1)
    assert done.returncode == 2 and b"No space left" in done.stderr, done
    stopped(lambda running, reader: running.send_signal(signal.SIGINT))
    stopped(lambda running, reader: os.close(reader))
