"""Runs the rule cases: run.py BIN-FOLDER spirv|dxil [--judge].

Each case must give exactly the rule ids that it lists, and every id that the
records define must be given by some case. With --judge, spirv-val or dxv must
reach the same verdict on each instead. cases.py has the format.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import calls
import cases
import modules

HERE = Path(__file__).resolve().parent
SKIPPED = 77


def read_cases():
    return cases.Reader(modules.DEFAULTS).read(HERE)


def read_dxil_cases():
    return cases.Reader(calls.DEFAULTS, "DXIL.", calls.operands).read(HERE / "dxil")


def run(*words):
    return subprocess.run(list(map(str, words)), capture_output=True, text=True)


def check_ids(tools, chosen, is_dxil):
    fired, batches = set(), defaultdict(list)
    for case in chosen:
        for strict in (False,) if "lax" in case.flags else (False, True):
            batches[case.env, strict].append(case)
    for (env, strict), batch in batches.items():
        flags = ["--json", f"--target-env={env}"] + ["--strict"] * strict
        done = run(tools / "opsmith", "verify", *flags, *(c.file for c in batch))
        for case, line in zip(batch, done.stdout.splitlines(), strict=True):
            found = json.loads(line)["diagnostics"]
            fired |= (ids := {d["rule"] for d in found})
            if "stages" in case.settings:
                ids.discard("dxil.stage")
            if ids != case.expected(strict):
                said = [f"{d['rule']}: {d['message']}" for d in found]
                yield f"{case.place}{' with --strict' * strict}: gave {said}"
    records = HERE.parents[1] / "defs/opsmith.td"
    listed = run(tools / "opsmith-tblgen", records, "--emit", "rule-ids").stdout.split()
    defined = [rule for rule in listed if rule.startswith("DXIL.") == is_dxil]
    assert defined, "opsmith-tblgen listed no rule"
    yield from (f"{rule} fires in no case" for rule in defined if rule not in fired)
    print(f"{len(fired & set(defined))} of {len(defined)} rule ids fire")


def ask_spirv_val(tools, case):
    binary = case.file.with_suffix(".spv")
    run(tools / "opsmith", "as", "--target-env", case.env, case.file, "-o", binary)
    return run("spirv-val", "--target-env", case.env, binary)


def ask_dxv(_, case):
    done = run("dxv", case.file)
    # A shader's flags are no concern of the cases, so take dxv's word for them.
    if flags := re.search(r"actual=(\d+)", done.stdout):
        case.file.write_text(calls.build(case.settings, int(flags[1])))
        done = run("dxv", case.file)
    return done


def check_verdicts(tools, chosen, is_dxil):
    def judge(case):
        done = (ask_dxv if is_dxil else ask_spirv_val)(tools, case)
        if bool(done.returncode) != bool(case.expected(False)):
            return f"{case.place}: the judge says {(done.stderr + done.stdout)[:400] or 'valid'}"
        return None

    judged = [
        case
        for case in chosen
        if "unjudged" not in case.flags and case.settings.get("judged", True)
    ]
    print(f"{len(judged)} are judged")
    with ThreadPoolExecutor() as pool:
        yield from filter(None, pool.map(judge, judged))


def has_judge(is_dxil=False):
    if is_dxil and shutil.which("dxv"):
        return True
    # Other releases of spirv-val draw some lines elsewhere.
    if not is_dxil and shutil.which("spirv-val"):
        if "2026.4" in run("spirv-val", "--version").stdout:
            return True
    print(f"skipped: {'dxv' if is_dxil else 'spirv-val 2026.4'} is not on PATH")
    return False


def main():
    tools, is_dxil, judged = Path(sys.argv[1]), "dxil" in sys.argv, "--judge" in sys.argv
    if judged and not has_judge(is_dxil):
        return SKIPPED
    calls.OPSMITH = tools / "opsmith"
    chosen = list(read_dxil_cases() if is_dxil else read_cases())
    with tempfile.TemporaryDirectory() as folder:
        for number, case in enumerate(chosen):
            case.file = Path(folder) / f"{number}.{'ll' if is_dxil else 'spvasm'}"
            case.file.write_text((calls if is_dxil else modules).build(case.settings))
        faults = list((check_verdicts if judged else check_ids)(tools, chosen, is_dxil))
    print(*faults, f"{len(chosen)} cases, {len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
