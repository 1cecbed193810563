"""libraries.py BUILD-FOLDER WAY: uses the installed C interface as another project does."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CONSUMERS = ROOT / "test/consumer"
BUILD = Path(sys.argv[1]).resolve()
CC = ["cc", "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror"]
FAULT = "OpIAdd.result: %21 = OpIAdd %v4float %15 %20\n"


def run(*command, status=0, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == status, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout


def expect(found, wanted):
    assert found == wanted, f"found:\n{found}\nwanted:\n{wanted}"


def expected(name):
    return (CONSUMERS / name / "expected.txt").read_text()


def install():
    """Gives the prefix and its folder of libraries."""
    run("cmake", "--install", BUILD, "--prefix", "first")
    prefix = Path("first").rename("moved here").resolve()
    return prefix, next(prefix.rglob("libopsmith.so")).parent


def write_modules(prefix):
    text = (ROOT / "examples/invert.spvasm").read_text()
    for name, module in {"good": text, "bad": text.replace("OpFSub", "OpIAdd")}.items():
        run(prefix / "bin/opsmith", "as", "-", "-o", f"{name}.spv", input=module)


def build(source, libraries, package, *more, static=False):
    env = os.environ | {"PKG_CONFIG_PATH": f"{libraries}/pkgconfig"}
    flags = run("pkg-config", "--cflags", "--libs", package, *["--static"] * static, env=env)
    link = "-static" if static else f"-Wl,-rpath,{libraries}"
    run(*CC, source, *more, *shlex.split(flags), link, "-o", "demo")


def c_interface():
    prefix, libraries = install()
    for static in (False, True):
        build(CONSUMERS / "c-interface/calls.c", libraries, "opsmith-c", static=static)
        expect(run("./demo"), expected("c-interface"))
    run("cmake", "-G", "Ninja", "-S", CONSUMERS / "c-interface", "-B", "out",
        f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", "out")
    for program in ("out/demo", "out/demo-shared"):
        expect(run(program), expected("c-interface"))
    write_modules(prefix)
    run("c++", "-std=c++17", CONSUMERS / "c-interface/NoMemory.cpp", f"-I{prefix}/include",
        libraries / "libopsmith.a", "-o", "starved")
    expect(run("./starved", stdin=open("bad.spv")),
           "verify 1\nneeds 0\ndisassemble 0\nassemble 0\n")
    exported = run("nm", "-D", "--defined-only", libraries / "libopsmith.so").split()[2::3]
    assert exported and all(name.startswith("opsmith_") for name in exported), exported


def examples():
    prefix, libraries = install()
    write_modules(prefix)
    build(ROOT / "examples/verify.c", libraries, "opsmith-c")
    python = [sys.executable, ROOT / "examples/verify.py", libraries / "libopsmith.so"]
    for name, status, output in (("good.spv", 0, ""), ("bad.spv", 1, FAULT)):
        expect(run("./demo", stdin=open(name), status=status), output)
        expect(run(*python, name, status=status), output)
        run(prefix / "bin/opsmith-val", "--target-env", "vulkan1.3", name, status=status)
    manual = (ROOT / "docs/c-interface.md").read_text()
    assert (ROOT / "examples/verify.c").read_text().partition("\n\n")[2] in manual
    assert FAULT in manual


def spirv_tools():
    prefix, libraries = install()
    write_modules(prefix)
    source = CONSUMERS / "spirv-tools/validate.c"

    def check():
        expect(run("./demo", stdin=open("good.spv")), expected("spirv-tools"))

    for static in (False, True):
        build(source, libraries, "opsmith-spirv-tools", static=static)
        check()
    theirs = Path(shutil.which("spirv-val") or "/").resolve().parent.parent
    header = theirs / "include/spirv-tools/libspirv.h"
    if not header.exists() or "ImageDescriptorLayout" not in header.read_text():
        print("SPIRV-Tools 2026.4 is not on PATH, so only our header was tried")
        return
    # One object, compiled against their header, and linked with each library.
    run(*CC, "-DKHRONOS_HEADER", f"-isystem{theirs}/include", "-c", source, "-o", "same.o")
    build("same.o", libraries, "opsmith-spirv-tools")
    check()
    run("cc", "same.o", f"{theirs}/lib/libSPIRV-Tools-shared.so", f"-Wl,-rpath,{theirs}/lib",
        "-o", "demo")
    check()


def amalgamation():
    prefix, _ = install()
    shutil.copytree(prefix / "share/opsmith/amalgamation", "opsmith")
    shutil.rmtree(prefix)
    expect(sorted(os.listdir("opsmith")), ["opsmith.cpp", "opsmith.h"])
    run("c++", "-std=c++17", "-c", "opsmith/opsmith.cpp")
    run(*CC, "-I.", "-c", CONSUMERS / "c-interface/calls.c")
    run("c++", "calls.o", "opsmith.o", "-s", "-o", "demo")
    expect(run("./demo"), expected("c-interface"))
    size = os.path.getsize("demo")
    print(f"{size} bytes")
    # That is the size of libSPIRV-Tools. Only g++ optimises when no flag asks it to.
    assert size < 2_400_000 or "clang" in run("c++", "--version")


WAYS = [c_interface, examples, spirv_tools, amalgamation]
with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    {way.__name__: way for way in WAYS}[sys.argv[2]]()
