"""Runs the rule cases: run.py BIN-FOLDER [--judge].

Each case must give exactly the rule ids that it lists, and every id that the
records define must be given by some case. With --judge, spirv-val must reach
the same verdict on each instead.

A line of a .cases file is one of:

    tag NAME | SETTINGS         settings that a tag brings
    op NAME,... TAG... | ...    instructions, valid with these settings
    for TAG... -TAG...          the instructions that the next cases run on
    FLAG... ID... | SETTINGS    a case; .name is short for <instruction>.name

SETTINGS are name=value pairs between semicolons, for modules.py; +TAG brings a
tag's. The flags are `ok` (no id), `strict` (gives its ids with --strict, and
none without), `lax` (is not run with --strict), and `unjudged` (spirv-val
refuses it for a cause that opsmith does not check).
"""

import json
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import modules

HERE = Path(__file__).resolve().parent
FLAGS = {"ok", "strict", "lax", "unjudged"}
SKIPPED = 77


@dataclass
class Case:
    place: str
    flags: set
    ids: set
    settings: dict
    file: Path = Path()

    @property
    def env(self):
        return self.settings["env"]

    def expected(self, strict):
        return set() if "strict" in self.flags and not strict else self.ids


def read_settings(text, tags):
    settings = {}
    for item in filter(None, map(str.strip, text.split(";"))):
        name, _, value = item.partition("=")
        settings |= tags[item[1:]] if item[0] == "+" else {name: value}
    return settings


def read_cases():
    tags, ops, chosen = {}, {}, []
    for file in sorted(HERE.glob("*.cases")):
        for number, line in enumerate(file.read_text().splitlines(), 1):
            head, _, tail = line.partition("#")[0].partition(" |")
            words, settings = head.split(), read_settings(tail, tags)
            if not words:
                continue
            place = f"{file.name}:{number}"
            if words[0] == "tag":
                tags[words[1]] = settings
            elif words[0] == "op":
                for op in words[1].split(","):
                    base = {"op": op, "name": op.split(".")[-1]}
                    for tag in words[2:]:
                        base |= tags.get(tag, {})
                    ops[op] = {op, *words[2:]}, base | settings
                    yield make_case(place, ["ok"], base | settings)
            elif words[0] == "for":
                chosen = [
                    base
                    for own, base in ops.values()
                    if all((w.lstrip("-") in own) != (w[0] == "-") for w in words[1:])
                ]
                assert chosen, f"{place}: no instruction has these tags"
            else:
                yield from (make_case(place, words, b | settings) for b in chosen)


def make_case(place, words, settings):
    op = settings["op"]
    ids = {op + w if w[0] == "." else w for w in words if w not in FLAGS}
    return Case(f"{place} ({op})", FLAGS & set(words), ids, modules.DEFAULTS | settings)


def run(*words):
    return subprocess.run(list(map(str, words)), capture_output=True, text=True)


def check_ids(tools, cases):
    fired, batches = set(), defaultdict(list)
    for case in cases:
        for strict in (False,) if "lax" in case.flags else (False, True):
            batches[case.env, strict].append(case)
    for (env, strict), batch in batches.items():
        flags = ["--json", "--target-env", env] + ["--strict"] * strict
        done = run(tools / "opsmith", "verify", *flags, *(c.file for c in batch))
        for case, line in zip(batch, done.stdout.splitlines(), strict=True):
            found = json.loads(line)["diagnostics"]
            fired |= (ids := {d["rule"] for d in found})
            if ids != case.expected(strict):
                said = [f"{d['rule']}: {d['message']}" for d in found]
                yield f"{case.place}{' with --strict' * strict}: gave {said}"
    records = HERE.parents[1] / "defs/opsmith.td"
    defined = run(tools / "opsmith-tblgen", records, "--emit", "rule-ids").stdout.split()
    assert defined, "opsmith-tblgen listed no rule"
    yield from (f"{rule} fires in no case" for rule in defined if rule not in fired)
    print(f"{len(fired & set(defined))} of {len(defined)} rule ids fire")


def check_verdicts(tools, cases):
    def judge(case):
        binary = case.file.with_suffix(".spv")
        run(tools / "opsmith", "as", "--target-env", case.env, case.file, "-o", binary)
        done = run("spirv-val", "--target-env", case.env, binary)
        if bool(done.returncode) != bool(case.expected(False)):
            return f"{case.place}: spirv-val says {done.stderr[:300] or 'valid'}"
        return None

    with ThreadPoolExecutor() as pool:
        judged = [case for case in cases if "unjudged" not in case.flags]
        yield from filter(None, pool.map(judge, judged))


def has_judge():
    """Other releases of spirv-val draw some lines elsewhere."""
    if shutil.which("spirv-val") and "2026.4" in run("spirv-val", "--version").stdout:
        return True
    print("skipped: spirv-val 2026.4 is not on PATH")
    return False


def main():
    tools, judged = Path(sys.argv[1]), "--judge" in sys.argv
    if judged and not has_judge():
        return SKIPPED
    cases = list(read_cases())
    with tempfile.TemporaryDirectory() as folder:
        for number, case in enumerate(cases):
            case.file = Path(folder) / f"{number}.spvasm"
            case.file.write_text(modules.build(case.settings))
        faults = list((check_verdicts if judged else check_ids)(tools, cases))
    print(*faults, f"{len(cases)} cases, {len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
