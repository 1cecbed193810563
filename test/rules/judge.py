"""judge.py OPSMITH FILE-OR-FOLDER...: holds spirv-val and dxv to the verdicts of case files.

A case's verdict is what it lists, without --strict; what opsmith finds plays no part.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SKIPPED = 77
# The reference validators have nothing like these.
UNMATCHED = ("--only", "--instructions-only", "--disable", "--device")
OURS = ("--strict", "--preserve-numeric-ids")


def run(*words):
    return subprocess.run(list(map(str, words)), capture_output=True, text=True, errors="replace")


def case_files(paths):
    return [file for path in map(Path, paths)
            for file in (sorted(path.rglob("*.cases")) if path.is_dir() else [path])]


def keep(opsmith, files, folder, *flags):
    """Runs the cases. Gives the run, and the entries of its index."""
    done = run(opsmith, "test", *files, "--keep", folder, *flags)
    if done.returncode not in (0, 1):
        sys.exit(done.stdout + done.stderr)
    return done, [json.loads(line) for line in Path(folder, "index.jsonl").open()]


def has_judge(is_dxil=False):
    if is_dxil and shutil.which("dxv"):
        return True
    # Other releases of spirv-val draw some lines elsewhere.
    if not is_dxil and shutil.which("spirv-val"):
        if "2026.4" in run("spirv-val", "--version").stdout:
            return True
    print(f"skipped: {'dxv' if is_dxil else 'spirv-val 2026.4'} is not on PATH")
    return False


def is_dxil(case):
    return case["file"].endswith(".ll")


def is_judged(case):
    return (not case["unjudged"] and case["ids"] != ["text.syntax"]
            and not any(flag.startswith(UNMATCHED) for flag in case["flags"]))


def disagreement(folder, case):
    place = f"{case['place']} {case['each']}".strip()
    if is_dxil(case):
        done = run("dxv", Path(folder, case["file"]))
    elif "binary" in case:
        flags = [part for flag in case["flags"] if flag not in OURS for part in flag.split("=")]
        done = run("spirv-val", *flags, Path(folder, case["binary"]))
    else:
        return f"{place}: it does not assemble: {case['diagnostics'][0]['message']}"
    if done.returncode < 0:
        return f"{place}: the judge crashes; mark the case unjudged"
    if bool(done.returncode) == bool(case["default_ids"]):
        return None
    said = (done.stderr + done.stdout).strip()[:400] if done.returncode else "valid"
    return f"{place}: expects {' '.join(case['default_ids']) or 'valid'}; the judge says {said}"


def main():
    with tempfile.TemporaryDirectory() as folder:
        _, cases = keep(sys.argv[1], case_files(sys.argv[2:]), folder)
        present = {kind for kind in set(map(is_dxil, cases)) if has_judge(kind)}
        judged = [case for case in cases if is_dxil(case) in present and is_judged(case)]
        with ThreadPoolExecutor(2) as pool:
            faults = list(filter(None, pool.map(lambda case: disagreement(folder, case), judged)))
    print(*faults, f"{len(judged)} of {len(cases)} cases judged, {len(faults)} differ", sep="\n")
    return bool(faults) if present else SKIPPED


if __name__ == "__main__":
    sys.exit(main())
