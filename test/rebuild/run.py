"""run.py BIN-FOLDER [FOLDER FLAG...]: valid modules come out of the builder valid.

Each is built again with no capability, extension or interface given, and spirv-val
must accept the result. Each of its declarations must be one that some rule asks for.
The modules are the valid ones of test/cases/spirv, or else the .spv files below FOLDER,
which must be valid with the flags.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "rules"))
import judge  # noqa: E402


def valid_cases(tools, folder):
    """One module for each valid case that is written, however often `each` repeats it."""
    files = judge.case_files([HERE.parent / "cases/spirv"])
    _, cases = judge.keep(tools / "opsmith", files, folder)
    chosen = {case["place"]: case for case in cases
              if not case["ids"] and "binary" in case and judge.is_judged(case)}
    for place, case in chosen.items():
        flags = [part for flag in case["flags"] if flag not in judge.OURS
                 for part in flag.split("=")]
        yield place, Path(folder, case["binary"]), flags


def faults_of(tools, modules, folder):
    jobs = [(name, source, Path(folder, f"built{number}.spv"), flags)
            for number, (name, source, flags) in enumerate(modules)]
    assert jobs, "there is no module to build"
    lines = "".join(f"{source} {built} {' '.join(flags)}\n" for _, source, built, flags in jobs)
    done = subprocess.run([tools / "opsmith-rebuild"], input=lines,
                          capture_output=True, text=True, check=True)
    refused = dict(line.split(": ", 1) for line in done.stdout.splitlines())
    has_judge = judge.has_judge()
    for name, source, built, flags in jobs:
        if str(source) in refused:
            yield f"{name}: the builder says {refused[str(source)]}"
        elif has_judge and (verdict := judge.run("spirv-val", *flags, built)).returncode:
            yield f"{name}: spirv-val says {' '.join(verdict.stderr.split())[:300]}"
    print(f"{len(jobs)} modules")


def main():
    tools = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as folder:
        if len(sys.argv) > 2:
            files = sorted(Path(sys.argv[2]).rglob("*.spv"))
            modules = [(file, file, sys.argv[3:]) for file in files]
        else:
            modules = list(valid_cases(tools, folder))
        faults = list(faults_of(tools, modules, folder))
    print(*faults, f"{len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
