"""Changes valid DXIL modules at random, and holds opsmith to dxv's verdict on each.

The modules are the valid cases of test/cases/dxil, and any .ll files that are named.
A trial changes a listing and has dxa make a container of it, or changes a word of a container's
parts. Both verifiers get those bytes. With --text they get the changed listing instead.
"""

import argparse
import json
import random
import re
import shutil
import sys
import tempfile
from pathlib import Path

import judge
from dxil_changes import change_part, changed
from dxil_undefined import is_undefined

CASES = Path(__file__).resolve().parents[1] / "cases/dxil"


def mend_flags(path):
    if flags := re.search(r"declared=(\d+), actual=(\d+)", judge.run("dxv", path).stdout):
        wrong = int(flags[1]) ^ int(flags[2])
        path.write_text(re.sub(r"(?<=!{i32 0, i64 )\d+", lambda old: str(int(old[0]) ^ wrong),
                               path.read_text()))


def judged_trial(rng, seeds, path, is_text):
    """Writes a changed module. Gives its file and what dxv says, if dxv has a verdict."""
    text = rng.choice(seeds).read_text(errors="replace")
    in_parts = not is_text and rng.random() < 0.15
    path.write_text(text if in_parts else changed(rng, text, rng.choice(seeds)))
    if is_undefined(path.read_text(), text):
        return None
    # Wrong shader flags would hide the other rules, so at times take dxv's word for them.
    if not in_parts and rng.random() < 0.5:
        mend_flags(path)
    return judged(path, is_text, rng if in_parts else None)


def judged(path, is_text, part_changer=None):
    """The listing, or else its container, with what dxv says, if dxv has a verdict."""
    if not is_text:
        listing, path = path, path.with_suffix(".dxil")
        path.unlink(missing_ok=True)
        if judge.run("dxa", listing, "-o", path).returncode or not path.exists():
            return None
    if part_changer:
        change_part(part_changer, path)
    done = judge.run("dxv", path)
    said = done.stdout + done.stderr
    if done.returncode < 0 or said.startswith("shader:"):
        return None
    return path, bool(done.returncode), said


def disagreements(opsmith, trials):
    files = [path for path, _, _ in trials]
    reports = judge.run(opsmith, "verify", "--json", *files).stdout.splitlines()
    for (path, is_refused, said), report in zip(trials, map(json.loads, reports), strict=True):
        if report["valid"] == is_refused:
            ours = " ".join(fault["rule"] for fault in report["diagnostics"][:3]) or "valid"
            yield f"{path}: opsmith: {ours}; dxv: {' '.join(said.split())[:200]}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opsmith")
    parser.add_argument("modules", nargs="*", type=Path)
    parser.add_argument("--trials", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", help="a folder for the changed modules")
    parser.add_argument("--text", action="store_true", help="check listings, not containers")
    options = parser.parse_args()
    if not judge.has_judge(is_dxil=True):
        return judge.SKIPPED
    is_text = options.text or not shutil.which("dxa")
    rng = random.Random(options.seed)
    with tempfile.TemporaryDirectory() as scratch:
        _, cases = judge.keep(options.opsmith, judge.case_files([CASES]), scratch)
        seeds = options.modules + [Path(scratch, case["file"]) for case in cases if not case["ids"]]
        folder = Path(options.keep or scratch)
        folder.mkdir(exist_ok=True)
        trials = []
        while len(trials) < options.trials:
            trial = judged_trial(rng, seeds, folder / f"trial{len(trials)}.ll", is_text)
            trials += [trial] if trial else []
        # Containers have a reader of their own, so the cases are checked as those too.
        listings = [Path(scratch, case["file"]) for case in cases if not case["unjudged"]]
        both = trials + [found for path in listings if (found := judged(path, is_text))]
        faults = [fault for start in range(0, len(both), 500)
                  for fault in disagreements(options.opsmith, both[start:start + 500])]
    refused = sum(is_refused for _, is_refused, _ in trials)
    summary = f"{len(trials)} trials judged, {refused} refused by dxv, {len(faults)} differ"
    print(*faults, summary, sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
