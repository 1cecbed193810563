"""writes.py BIN-FOLDER: both programs write through links, and never lose a file."""

import os
import resource
import signal
import stat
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


def run(tool, *words):
    return subprocess.run([TOOLS / tool, *words], capture_output=True)


def refused(reason, tool, *words):
    before = files(), sorted(Path().rglob("*"))
    done = run(tool, *words)
    assert done.returncode == 2 and reason in done.stderr.decode(), (words, done)
    assert (files(), sorted(Path().rglob("*"))) == before, words


def writes_through(*command):
    """`command` ends in -o. Whatever the path is, it stays that, and gets the bytes."""
    wanted = run(*command, "-").stdout
    assert wanted

    def write(path):
        done = run(*command, path)
        assert done.returncode == 0, done

    with tempfile.TemporaryDirectory(prefix="100%% ", dir=".") as name:
        real, link, chain, pipe = (Path(name, each) for each in ("real", "link", "chain", "pipe"))
        link.symlink_to("real")
        chain.symlink_to("link")
        write(chain)
        assert real.read_bytes() == wanted
        real.write_text("what was here")
        real.chmod(0o751)
        write(chain)
        assert chain.is_symlink() and link.is_symlink() and real.read_bytes() == wanted
        assert stat.S_IMODE(real.stat().st_mode) == 0o751

        os.mkfifo(pipe)
        with subprocess.Popen([TOOLS / command[0], *command[1:], pipe]) as writer:
            assert pipe.read_bytes() == wanted
        assert writer.returncode == 0 and pipe.is_fifo()

        with open(real, "w+b") as opened:
            subprocess.run([TOOLS / command[0], *command[1:], "/dev/fd/1"],
                           stdout=opened, check=True)
            assert opened.read() == wanted

        Path(name, "loop").symlink_to("loop")
        refused("loop': Too many levels", *command, f"{name}/loop")
        refused(f"{name}': Is a directory", *command, name)


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    Path("k.spvasm").write_text(shapes.functions(100))
    Path("old").write_text("what was here")
    for command in ("as", "dis", "reorder", "lower"):
        full_disk("opsmith", command, "k.spvasm", "-o", "old")
    Path("mine.td").write_text('include "spirv/base.td"\ninclude "inner.td"\n')
    Path("inner.td").write_text("def OpNew : Inst<1, NoResult>;\n")
    tblgen = ("opsmith-tblgen", "mine.td", "-I", DEFS)
    Path("out/opsmith/spirv").mkdir(parents=True)
    Path("out/opsmith/spirv/Enums.h").write_text("what was here")
    full_disk(*tblgen, "-o", "out")
    with open("/dev/full", "w") as full:
        done = subprocess.run([TOOLS / "opsmith", "dis", "k.spvasm"], stdout=full, stderr=-1)
    assert done.returncode == 2 and b"No space left" in done.stderr, done
    stopped(lambda running, reader: running.send_signal(signal.SIGINT))
    stopped(lambda running, reader: os.close(reader))

    writes_through("opsmith", "as", "k.spvasm", "-o")
    writes_through(*tblgen, "--emit", "spirv-enums", "-o")

    Path("alias").symlink_to("k.spvasm")
    os.link("k.spvasm", "twin")
    for command in ("as", "dis", "lower"):
        for same in ("./k.spvasm", "alias", "twin"):
            refused("would overwrite the input", "opsmith", command, "k.spvasm", "-o", same)
    refused("are one file", "opsmith", "lower", "k.spvasm", "-o", "x", "--metadata", "./x")
    refused("would overwrite the input", *tblgen, "--emit", "json", "-o", "inner.td")
    refused("are one file", *tblgen, "--emit", "json", "-o", "x", "-d", "./x")
    assert run("opsmith", "as", "k.spvasm", "-o", "k.spv").returncode == 0
    assert run("opsmith", "reorder", "k.spv", "-o", "k.spv").returncode == 0

    Path("blocked/opsmith/operations.json").mkdir(parents=True)
    refused("operations.json': Is a directory", *tblgen, "-o", "blocked")
