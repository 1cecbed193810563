"""run.py BUILD-FOLDER WAY: uses opsmith as another project does, outside the checkout."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = Path(sys.argv[1]).resolve()
C_FLAGS = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror"]


def run(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert not done.returncode, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout


def expect(found, wanted):
    assert found == wanted, f"found:\n{found}\nwanted:\n{wanted}"


def expected(name):
    return (HERE / name / "expected.txt").read_text()


def install():
    run("cmake", "--install", BUILD, "--prefix", "first")
    return Path("first").rename("moved here").resolve()


def build_and_run(folder):
    run("cmake", "--build", folder)
    return run(f"{folder}/demo")


def project(name, *settings):
    shutil.copytree(HERE / name, name)
    run("cmake", "-G", "Ninja", "-S", name, "-B", "out", *settings)
    return build_and_run("out")


def installed(name):
    expect(project(name, f"-DCMAKE_PREFIX_PATH={install()}"), expected(name))


def main_job(prefix):
    """Generates from the installed records, and verifies with the installed command."""
    Path("all.td").write_text('include "opsmith.td"\n')
    run(prefix / "bin/opsmith-tblgen", "all.td", "-o", "again")
    rules = "opsmith/spirv/Rules.h"
    assert Path("again", rules).read_bytes() == (prefix / "include" / rules).read_bytes()
    shutil.copy(ROOT / "examples/invert.spvasm", ".")
    assert "no faults" in run(prefix / "bin/opsmith", "verify", "invert.spvasm")


def package():
    installed("package")
    main_job(Path("moved here").resolve())


def archives():
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", ".")
    run("dpkg-deb", "--extract", *Path().glob("*.deb"), "deb")
    main_job(Path("deb/usr"))
    shutil.unpack_archive(*Path().glob("*.tar.gz"), "tar")
    main_job(*Path("tar").iterdir())


def compile_c(*flags):
    for compiler in filter(shutil.which, ["gcc", "clang-22"]):
        run(compiler, *C_FLAGS, *flags, shutil.copy(HERE / "c/tables.c", "."), "-o", "demo")
        expect(run("./demo"), expected("c"))
    assert Path("demo").exists()


def pkg_config():
    env = os.environ | {"PKG_CONFIG_PATH": f"{install()}/share/pkgconfig"}
    compile_c(*shlex.split(run("pkg-config", "--cflags", "opsmith", env=env)))


def copied():
    shutil.copytree(ROOT / "generated/opsmith/c", "opsmith/c")
    compile_c()


def fetch(*settings):
    shutil.copytree(ROOT, "origin", ignore=shutil.ignore_patterns(".git", "build", "build-*"))
    git = ["git", "-C", "origin", "-c", "user.name=test", "-c", "user.email=test@invalid"]
    for words in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "All"]):
        run(*git, *words)
    url = f"-DOPSMITH_URL={Path('origin').resolve().as_uri()}"
    return project("fetch", url, *settings)


def fetch_without_llvm():
    found = fetch("-DCMAKE_DISABLE_FIND_PACKAGE_LLVM=ON")
    assert found.startswith("OpTypeFloat: ") and "Float64" in found, found


def fetch_with_llvm():
    # The other way takes the system's compiler.
    compiler = ["-DCMAKE_CXX_COMPILER=clang++-22"] * bool(shutil.which("clang++-22"))
    expect(fetch(*compiler), "65001\n")
    assert "mine.td" in Path("out/tablegen_compile_commands.yml").read_text()


def operations():
    installed("operations")
    assert "no work to do" in run("cmake", "--build", "out")
    records = Path("operations/acme.td")
    records.write_text(records.read_text().replace("may not divide", "never divides"))
    expect(build_and_run("out"), expected("operations").replace("may not divide", "never divides"))


def ir():
    installed("ir")


def records():
    """The installed programs find the installed records by themselves."""
    prefix = install()
    source = shutil.copy(HERE / "records/acme.td", ".")
    run(prefix / "bin/opsmith-tblgen", source, "--emit", "json", "-o", "acme.json")
    settings = [f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_DISABLE_FIND_PACKAGE_LLVM=ON"]
    expect(project("records", *settings), expected("records"))
    for file in (source, "acme.json"):
        done = subprocess.run([prefix / "bin/opsmith", "verify", "--records", file,
                               "records/wide.spvasm"], capture_output=True, text=True)
        assert done.returncode == 1 and "[OpIAdd.acme-narrow]" in done.stdout + done.stderr, done


WAYS = [package, archives, pkg_config, copied, fetch_without_llvm, fetch_with_llvm, operations, ir,
        records]
with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    {way.__name__: way for way in WAYS}[sys.argv[2]]()
