"""differential.py BIN-FOLDER [COUNT [SEED]]: compares verdicts with spirv-val.

Each trial takes a rule case and changes one to three things in it: a type, a
constant, the target, the stage or a capability. Where spirv-val refuses the
module without its instruction too, the trial says nothing and is drawn again.
"""

import random
import re
import sys
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path

import modules
import run
from reference import Reference
from whole_modules import disagreement, is_known, our_faults

SCALARS = "f16 f32 f32 f32 f64 u8 u16 u32 u32 u32 u64 i32 i32 bool".split()
CHOICES = {
    "env": "spv1.0 spv1.3 spv1.4 spv1.6 vulkan1.0 vulkan1.1 vulkan1.3".split(),
    "model": "Fragment GLCompute Vertex".split(),
    "dim": "1D 2D 3D Cube Rect Buffer SubpassData".split(),
    "depth": "012",
    "arrayed": "01",
    "ms": "01",
    "sampled": "012",
    "format": "Unknown Rgba32f R32f Rgba8 R32i Rgba16i R32ui Rg8ui".split(),
}
NUMBERS = [0, 1, 2, 3, 4, 5, 6, 8, 16, 64, 66, 258, 260, 264, 272, 2050, 4096, 32768]
TYPE = re.compile(r"(?<![a-z\d])(m\d)?(v\d+)?([fiu]\d+|bool)(?![a-z\d])")
CONSTANT = re.compile(r"%u32_\d+|%(any|null|spec)_u32\b")


def other_type(rng, match):
    matrix, vector, scalar = match[1] or "", match[2] or "", match[3]
    if rng.random() < 0.5:
        return matrix + vector + rng.choice(SCALARS)
    vector = rng.choice(["", "v2", "v3", "v4"])
    return (rng.choice(["m2", "m3"]) if matrix and vector else "") + vector + scalar


def other_constant(rng, _):
    return rng.choice([f"%u32_{rng.choice(NUMBERS)}"] * 8 + ["%any_u32", "%spec_u32"])


@cache
def matches(pattern, text):
    return list(pattern.finditer(text))


def mutate(rng, settings):
    settings, kind = dict(settings), rng.random()
    if kind < 0.3:
        uses_image = re.search("%(img|si|var|image)", str(settings))
        key = rng.choice(list(CHOICES) if uses_image else ["env", "model"])
        if settings["model"] != "Kernel" or key not in ("env", "model"):
            settings[key] = rng.choice(CHOICES[key])
    elif kind < 0.35:
        caps = modules.expand("{caps} {more} {also}", settings).split()
        settings["without"] += " " + rng.choice(caps[1:])
    else:
        pattern, other = (TYPE, other_type) if kind < 0.85 else (CONSTANT, other_constant)
        places = [(k, m) for k, v in settings.items() for m in matches(pattern, v)]
        if places:
            key, match = rng.choice(places)
            text = settings[key]
            settings[key] = text[: match.start()] + other(rng, match) + text[match.end():]
    return settings


def trials(judge, rng, cases):
    """Yields (operation, target, text, spirv-val's complaint) without end."""
    by_op = {}
    for case in cases:
        by_op.setdefault(case.settings["op"], []).append(case)
    ops = sorted(by_op)
    while True:
        own = by_op[rng.choice(ops)]
        settings = (own[0] if rng.random() < 0.5 else rng.choice(own)).settings
        for _ in range(rng.choice([1, 1, 2, 3])):
            settings = mutate(rng, settings)
        text, env = modules.build(settings), settings["env"]
        complaint = judge.text_complaint(text, env)
        if complaint:
            frame = modules.build(settings, with_instruction=False)
            if judge.text_complaint(frame, env) != "":
                continue
        if complaint is not None:
            yield settings["op"], env, text, complaint


def compare(tools, batch, folder):
    """Yields a kind and an example for each disagreement."""
    for env in {trial[1] for trial in batch}:
        own = [trial for trial in batch if trial[1] == env]
        texts = [text.encode() for _, _, text, _ in own]
        faults = our_faults(tools / "opsmith", ["--target-env", env], texts, folder, ".spvasm")
        for (op, _, text, complaint), ours in zip(own, faults):
            if (kind := disagreement(ours, complaint)) and not is_known(kind):
                yield f"{op}: {kind}", f"; {env}\n{text}"


def main():
    if not run.has_judge():
        return run.SKIPPED
    tools, numbers = Path(sys.argv[1]), list(map(int, sys.argv[2:]))
    count, seed = numbers + [5000, 1][len(numbers):]
    stream = trials(Reference(), random.Random(seed), list(run.read_cases()))
    kinds, examples, valid = Counter(), {}, 0
    with tempfile.TemporaryDirectory() as folder:
        for start in range(0, count, 5000):
            batch = [next(stream) for _ in range(min(5000, count - start))]
            valid += sum(not trial[3] for trial in batch)
            for kind, example in compare(tools, batch, Path(folder)):
                kinds[kind] += 1
                examples.setdefault(kind, example)
    for kind, times in sorted(kinds.items()):
        print(f"{times} times, {kind}\n{examples[kind]}")
    print(f"{count} trials, {valid} valid, {kinds.total()} disagreements")
    return bool(kinds)


if __name__ == "__main__":
    sys.exit(main())
