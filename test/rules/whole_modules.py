"""Compares verdicts with spirv-val on whole modules, changed at random from a seed.

The modules are those of the valid cases in test/cases/spirv, any that are given, and
functions with random control flow. differences.txt lists the disagreements that are known.
"""

import argparse
import json
import random
import re
import struct
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import exotic
import graphs
import judge
import mutations
from reference import LIMITS, SWITCHES, Reference

HERE = Path(__file__).resolve().parent
KNOWN = [line for line in (HERE / "differences.txt").read_text().splitlines()
         if line and not line.startswith("#")]
RARE_TYPES = r"Float[46]E\w+|Float8UnsignedE8M0EXT|MXInt8EXT|OpTypeNodePayloadArrayAMDX"
TARGETS = """spv1.0 spv1.3 spv1.4 spv1.5 spv1.6 spv1.6 vulkan1.0 vulkan1.1 vulkan1.1spv1.4 vulkan1.2
    vulkan1.3 vulkan1.3 vulkan1.4 vulkan1.4 opencl1.2 opencl2.2 opengl4.5""".split()


def read_seeds(options, reference, folder):
    """Modules, as (version, instructions), by their flags."""
    _, cases = judge.keep(options.opsmith, judge.case_files(options.cases), folder)
    found = [(Path(folder, case["binary"]),
              [part for flag in case["flags"] if flag not in judge.OURS
               for part in flag.split("=")])
             for case in cases if "binary" in case and judge.is_judged(case)]
    found += [(file, ["--target-env", options.target_env])
              for given in options.modules for file in sorted(given.rglob("*.spv"))]
    by_flags, seeds, parsed = defaultdict(dict), {}, []
    for file, flags in found:
        by_flags[tuple(flags)][file.read_bytes()] = None
    for flags, binaries in by_flags.items():
        for data, complaint in zip(binaries, reference.complaints(flags, list(binaries))):
            if complaint is not None and (module := reference.parse(data)):
                parsed.append(module)
                if not complaint:
                    version = struct.unpack_from("I", data, 4)[0]
                    seeds.setdefault(flags, []).append((version, module))
    return seeds, mutations.Pool(parsed)


def other_flags(rng, flags):
    chance = rng.random()
    if chance < 0.25:
        at = max((at for at, flag in enumerate(flags) if flag == "--target-env"),
                 default=len(flags))
        return (*flags[:at], "--target-env", rng.choice(TARGETS), *flags[at + 2:])
    if chance < 0.4:
        return (*flags, *set(rng.sample(sorted(SWITCHES), 1)) - set(flags))
    if chance < 0.45:
        limit = rng.choice(LIMITS[:-1])
        return flags if limit in flags else (*flags, limit, str(rng.randint(1, 4)))
    return flags


def batches(options, reference, seeds, pool):
    """Yields flags and binaries."""
    rng = random.Random(options.seed)
    mutator = mutations.Mutator(rng, pool, [exotic.Retyper(rng, reference).retype] * options.exotic)
    for start in range(0, options.count, options.batch):
        size = min(options.batch, options.count - start)
        if rng.random() < options.graphs:
            flags = ("--target-env", rng.choice(["spv1.0", "spv1.6"]))
            if rng.random() < 0.2:
                flags += ("--max-control-flow-nesting-depth", str(rng.randint(1, 3)))
            version = 0x10000 | int(flags[1][-1]) << 8
            yield flags, [mutations.encode(version, graphs.module(rng)) for _ in range(size)]
            continue
        flags = rng.choices(list(seeds), [len(own) for own in seeds.values()])[0]
        yield other_flags(rng, flags), [mutations.encode(version, mutator.mutate(module))
                                        for version, module in rng.choices(seeds[flags], k=size)]


def our_faults(opsmith, flags, binaries, folder, suffix=".spv"):
    files = [Path(folder, f"trial{number}{suffix}") for number in range(len(binaries))]
    for file, data in zip(files, binaries):
        file.write_bytes(data)
    done = judge.run(opsmith, "verify", "--json", *flags, *files)
    # A message may quote a string that holds one of Unicode's other line breaks.
    lines = done.stdout.split("\n")[:-1]
    if done.returncode not in (0, 1) or len(lines) != len(files):
        raise RuntimeError(f"opsmith {flags} ended with {done.returncode}: {done.stderr[:2000]}")
    return [json.loads(line)["diagnostics"] for line in lines]


def disagreement(ours, complaint):
    if complaint is None or bool(ours) == bool(complaint):
        return None
    if ours:
        rules = " ".join(sorted({fault["rule"] for fault in ours}))
        rare = re.search(RARE_TYPES, ours[0].get("found", ""))
        return f"only opsmith refuses: {rules}" + (f" ({rare[0]})" if rare else "")
    said = re.sub(r"'[^']*'|(?<!aligned to )\b\d+\b", "#", complaint.splitlines()[0])[:150]
    opcode = re.search(r"\n +(?:%\d+ = )?(Op\w+)", complaint)
    return f"only spirv-val refuses: {said}" + (f" ({opcode[1]})" if opcode else "")


def is_known(kind):
    return any(re.search(pattern, kind) for pattern in KNOWN)


def read_options():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("opsmith")
    add("--count", type=int, default=10000, help="how many modules to try")
    add("--seed", type=int, default=1)
    add("--batch", type=int, default=250, help="how many of them share their flags")
    add("--graphs", type=float, default=0.1, help="the share that has random control flow")
    add("--exotic", type=int, default=2, help="the weight of rare types, beside 24 for the rest")
    add("--cases", nargs="*", default=[HERE.parent / "cases/spirv"], help="files or folders")
    add("--modules", nargs="*", type=Path, default=[], help="folders of more .spv files")
    add("--target-env", default="spv1.6", help="the target of those")
    add("--keep", type=Path, help="a folder for the smallest module of each disagreement")
    return parser.parse_args()


def main():
    options = read_options()
    if not judge.has_judge():
        return judge.SKIPPED
    reference, kinds, examples, totals = Reference(), Counter(), {}, Counter()
    with tempfile.TemporaryDirectory() as folder:
        seeds = read_seeds(options, reference, folder)
        for flags, binaries in batches(options, reference, *seeds):
            faults = our_faults(options.opsmith, flags, binaries, folder)
            complaints = reference.complaints(flags, binaries)
            for data, ours, complaint in zip(binaries, faults, complaints):
                totals[{None: "crash", "": "valid"}.get(complaint, "invalid")] += 1
                kind = disagreement(ours, complaint)
                if kind and is_known(kind):
                    totals["known"] += 1
                elif kind:
                    kinds[kind] += 1
                    example = (len(data), data, flags)
                    examples[kind] = min(examples.get(kind, example), example)
    for number, (kind, times) in enumerate(kinds.most_common()):
        _, data, flags = examples[kind]
        print(f"{number}: {times} times, {kind} [{' '.join(flags)}]")
        if options.keep:
            options.keep.mkdir(parents=True, exist_ok=True)
            (options.keep / f"{number}.spv").write_bytes(data)
            (options.keep / f"{number}.flags").write_text(" ".join(flags))
    print(f"{options.count} trials: {totals['valid']} valid, {totals['crash']} crash spirv-val, "
          f"{totals['known']} known disagreements, {kinds.total()} others")
    return bool(kinds)


if __name__ == "__main__":
    sys.exit(main())
