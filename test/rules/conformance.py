"""conformance.py BIN-FOLDER [--judge]: prints the conformance suite of the image rules.

Each rule takes the shortest case that breaks it and the fewest others, and as its twin the
valid case that differs from that in the fewest lines. Both lose each capability and extension
that makes no difference. With --judge, spirv-val must agree with the suite that is checked in.
"""

import json
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import modules
import run

GENERATED = run.HERE.parents[1] / "generated"


def rules_in(node):
    if isinstance(node, dict) and "id" in node:
        yield node
    elif isinstance(node, (dict, list)):
        for part in node.values() if isinstance(node, dict) else node:
            yield from rules_in(part)


def image_rules():
    everything = json.loads((GENERATED / "opsmith/operations.json").read_text())
    found = rules_in([everything["spirv"], everything["masks"]])
    return [rule for rule in found if rule["source"].startswith("spirv/image/")]


def verdicts(tools, folder, jobs):
    """The ids that each (env, strict, lines) gives."""
    batches, ids = defaultdict(list), {}
    for number, (env, strict, lines) in enumerate(jobs):
        (folder / f"{number}.spvasm").write_text("\n".join(lines))
        batches[env, strict].append(folder / f"{number}.spvasm")
    for (env, strict), files in batches.items():
        flags = ["--json", "--target-env", env] + ["--strict"] * strict
        for line in run.run(tools / "opsmith", "verify", *flags, *files).stdout.splitlines():
            report = json.loads(line)
            ids[int(Path(report["file"]).stem)] = [d["rule"] for d in report["diagnostics"]]
    return [ids[number] for number in range(len(jobs))]


def shrink(tools, folder, jobs):
    wanted = verdicts(tools, folder, jobs)
    declared = ("OpCapability", "OpExtension")
    spare = [[x for x in lines if x.startswith(declared)] for _, _, lines in jobs]
    while live := [number for number, lines in enumerate(spare) if lines]:
        gone = [spare[number].pop() for number in live]
        tried = [
            (*jobs[number][:2], [x for x in jobs[number][2] if x != line])
            for number, line in zip(live, gone)
        ]
        for number, line, job, ids in zip(live, gone, tried, verdicts(tools, folder, tried)):
            # The memory model needs these in ways that no instruction shows.
            if ids == wanted[number] and line.split()[1] not in ("Shader", "Kernel", "Linkage"):
                jobs[number] = job


def breaker(rule, cases):
    return min(
        ((case, lines) for case, lines in cases if rule in case.ids),
        key=lambda each: (len(each[0].ids), "unjudged" in each[0].flags, len(each[1])),
    )


def twins(tools, folder, cases, keys):
    """The valid modules for each (operation, env)."""
    valid = [(c, lines) for c, lines in cases if not c.ids and not c.flags & {"lax", "unjudged"}]
    tried = [(key, lines) for key in keys for c, lines in valid if c.settings["op"] == key[0]]
    ids = verdicts(tools, folder, [(env, True, lines) for (_, env), lines in tried])
    found = defaultdict(list)
    for (key, lines), broken in zip(tried, ids):
        found[key] += [] if broken else [lines]
    # An instruction that is reserved, or that the target lacks, has another in its twin.
    return {key: found[key] or [lines for c, lines in valid if c.env == key[1]] for key in keys}


def make(tools, folder):
    cases = [(c, modules.build(c.settings).splitlines()) for c in run.read_cases()]
    rules, jobs = image_rules(), []
    chosen = [breaker(rule["id"], cases) for rule in rules]
    valid = twins(tools, folder, cases, {(case.settings["op"], case.env) for case, _ in chosen})
    for rule, (case, lines) in zip(rules, chosen):
        strict = rule.get("strict") or "strict" in case.flags
        twin = min(valid[case.settings["op"], case.env], key=lambda t: len({*t} ^ {*lines}))
        jobs += [(case.env, strict, each) for each in (lines, twin)]
    shrink(tools, folder, jobs)
    ids = verdicts(tools, folder, jobs)
    for number, rule in enumerate(rules):
        (env, strict, breaks), (_, _, passes) = jobs[2 * number: 2 * number + 2]
        assert rule["id"] in ids[2 * number] and not ids[2 * number + 1], (rule["id"], env)
        texts = {"breaks": "\n".join(breaks) + "\n", "passes": "\n".join(passes) + "\n"}
        also = sorted({*ids[2 * number]} - {rule["id"]})
        also += ["unchecked"] * ("unjudged" in chosen[number][0].flags)
        print(json.dumps({"rule": rule["id"], "also": also, "env": env, "strict": strict} | texts))


def judge(tools, folder):
    faults = []
    for entry in map(json.loads, (GENERATED / "conformance/image.jsonl").open()):
        for which in ("breaks", "passes"):
            text, binary, env = folder / "m.spvasm", folder / "m.spv", entry["env"]
            text.write_text(entry[which])
            run.run(tools / "opsmith", "as", "--target-env", env, text, "-o", binary)
            done = run.run("spirv-val", "--target-env", env, binary)
            is_seen = not entry["strict"] or "unchecked" in entry["also"]
            if bool(done.returncode) != (which == "breaks" and is_seen):
                faults.append(f"{entry['rule']}, {which}: {done.stderr[:200] or 'valid'}")
    return "\n".join(faults) or None


def main():
    if "--judge" in sys.argv and not run.has_judge():
        return run.SKIPPED
    with tempfile.TemporaryDirectory() as folder:
        return (judge if "--judge" in sys.argv else make)(Path(sys.argv[1]), Path(folder))


if __name__ == "__main__":
    sys.exit(main())
