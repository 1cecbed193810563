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
import struct
import sys
import tempfile
from pathlib import Path

import judge

CASES = Path(__file__).resolve().parents[1] / "cases/dxil"
NUMBERS = [*range(-1, 14), 0, 1, 15, 16, 17, 25, 28, 31, 32, 33, 64, 128, 1025]
PROGRAM_HEADER = 24  # bytes
PRIMITIVES = 40
PROFILES = "ps vs gs hs ds cs lib ms as".split()
STAGES = dict(zip(PROFILES, "0 1 2 3 4 5 6 13 14".split()))
GROUPED = {STAGES["cs"], STAGES["ms"], STAGES["as"], "15"}
# Tags of an entry point's properties.
LAUNCH, GROUP_SIZES = "13", {"4", "9", "10"}
STATES = {STAGES[profile]: str(tag) for profile, tag in
          {"gs": 1, "ds": 2, "hs": 3, "ms": 9, "as": 10}.items()}
ADDED = ["fence seq_cst"] + [f"%added = {code}" for code in [
    "alloca [2 x [2 x i32]]", "alloca <3 x float>", "alloca { i32, [2 x half] }",
    "fadd double 1.0, 2.0", "fdiv double 1.0, 2.0", "add i64 1, 2", "add i16 1, 2", "add i8 1, 2",
    "udiv i32 1, 0", "srem i32 1, 0", "bitcast half 1.0 to i16", "bitcast float 1.0 to i32",
    "extractelement <2 x double> zeroinitializer, i32 0", "select i1 true, i32 undef, i32 0",
]]
FLOATS = ["undef", "0.0", "-1.0", "17.0", "0x7FF0000000000000", "0x7FF8000000000000"]
ATTACHED = "dx.precise dx.nonuniform dx.controlflow.hints range tbaa llvm.loop noalias own".split()
# Words that may stand for each other.
KIN = [words.split() for words in [
    "add sub mul udiv sdiv urem srem shl lshr ashr and or xor", "fadd fsub fmul fdiv frem",
    "half float double", "f16 f32 f64", "i1 i8 i16 i32 i64", "constant global",
    "internal private external linkonce_odr",
    "addrspace(1) addrspace(2) addrspace(3) addrspace(4) addrspace(6)",
    "nounwind noinline alwaysinline readnone readonly noreturn noduplicate",
]]


def replace_one(rng, lines, where, pattern, make):
    """Rewrites one match of `pattern` in one of the lines that start as `where` says."""
    places = [(at, found) for at, line in enumerate(lines) if re.match(where, line)
              for found in re.finditer(pattern, line)]
    if places:
        at, found = rng.choice(places)
        lines[at] = lines[at][:found.start()] + make(found[0]) + lines[at][found.end():]


def change(rng, lines):
    def number(old):
        was = int(old)
        return str(rng.choice([rng.choice(NUMBERS), was + 1, was - 1, was ^ 1 << rng.randrange(6)]))

    nodes = re.findall(r"^!\d+", "\n".join(lines), re.M) or ["null"]
    values = re.findall(r"^\s+(%\w+) =", "\n".join(lines), re.M)
    names = re.findall(r'!"([^"]*)"', "\n".join(lines))
    labels = re.findall(r"label (%\w+)", "\n".join(lines))
    node, code = r"!\d+ =", r"\s+\S"
    edits = [
        (12, node, r"(?:(?<=i32 )|(?<=i8 ))-?\d+", number),
        (2, node, r"(?<=i64 )\d+", lambda old: str(int(old) ^ 1 << rng.randrange(41))),
        (1, node, r"true|false", lambda old: "true" if old == "false" else "false"),
        (2, node, r"(?<=[{ ])(!\d+|null)", lambda _: rng.choice([*nodes, "null"])),
        (1, node, r", [^,{}]*(?=[,}])", lambda old: rng.choice(["", old + old])),
        (1, node, r'(?<=!")(ps|vs|gs|hs|ds|cs|lib|ms|as)(?=")', lambda _: rng.choice(PROFILES)),
        (5, code, r"(?:(?<=i32 )|(?<=i8 ))-?\d+(?=[,)]|$)", number),
        (2, code, r"(?<=\w )%\w+(?=[,)]|$)", lambda _: "undef"),
        (2, code, r"(?:(?<=i32 )|(?<=i8 )|(?<=i1 ))(-?\d+|true|false)(?=[,)])",
         lambda _: rng.choice(["undef", *values[-1:], *rng.sample(values, min(len(values), 1))])),
        (1, code, r"(?<=[ft] )(undef|[-\d.]+e[-+]\d+)", lambda _: rng.choice(FLOATS)),
        (1, code, r"true|false", lambda old: "true" if old == "false" else "false"),
        (1, code, r"(?<=align )\d+", lambda _: str(1 << rng.randrange(7))),
        (1, code, r"$", lambda _: f", !{rng.choice(ATTACHED)} {rng.choice(nodes)}"),
        (1, node, r'(?<=!")[^"]*(?=")', lambda old: rng.choice([*names, "", old.lower()])),
        (1, r"!\D", r"^.*|!\d+", lambda old: rng.choice(["", *nodes[:1], *nodes[-2:]])),
        (1, code, r"\bundef\b", lambda _: "zeroinitializer"),
        (2, code, r"^\s+(call void|store) .*", lambda old: rng.choice(["", old + "\n" + old])),
        (2, code, r"\bret\b", lambda old: rng.choice(ADDED) + "\n  " + old),
        (1, code, r"(?<=label )%\w+", lambda _: rng.choice(labels)),
        (3, code, r"(?<=\w )%\w+(?=[,)]|$)", lambda old: rng.choice(values or [old])),
        (3, r".*@dx\.op", r"(?<=\(i32 )-?\d+", lambda old: str(int(old) + rng.randint(-3, 3))),
    ]
    _, *edit = rng.choices(edits, [weight for weight, *_ in edits])[0]
    replace_one(rng, lines, *edit)


def change_throughout(rng, text):
    """Swaps a word for one of its kin, or moves the module to another shader model or validator."""
    minor = rng.randrange(11)
    if rng.random() < 0.5:
        old, new = rng.sample(rng.choice(KIN), 2)
        # A hyphen comes before each type in the data layout, which stays as it is.
        return re.sub(rf"(?<![-\w%]){re.escape(old)}(?!\w)", new, text)
    name = rng.choice(["version", "valver"])
    if name == "version":
        text = re.sub(r'(!"\w+", i32 6, i32 )\d+', rf"\g<1>{minor}", text)
    text = re.sub(rf"(!dx.{name} = !{{)!\d+", r"\1!99999", text)
    return text + f"\n!99999 = !{{i32 1, i32 {minor}}}\n"


def graft(rng, text, donor):
    """Adds a call from another module, on this one's handles and on constants."""
    calls = re.findall(r"^\s+(?:%\w+ = )?(call .*?(@dx\.op\.[\w.]+)\(.*?\))(?:,| |$)", donor, re.M)
    end = re.search(r"^\s+ret ", text, re.M)
    if not calls or not end:
        return text
    call, callee = rng.choice(calls)
    handles = re.findall(r"(%\w+) = call %dx.types.Handle ", text[:end.start()]) or ["undef"]
    call = re.sub(r"(?<=Handle )%\w+", lambda _: rng.choice(handles), call)
    call = re.sub(r"(?<!Handle)(?<!call)(?<!,) %\w+(?=[,)])", " zeroinitializer", call)
    declared = re.search(rf"^declare .*{re.escape(callee)}\(.*\)", donor, re.M)
    types = [line + "\n" for line, name in re.findall(r"^((%dx\.\S+) = type .*)", donor, re.M)
             if name in call and name + " = type" not in text]
    return "".join([*types, text[:end.start()], "\n  ", "" if "call void" in call else "%graft = ",
                    call, "\n", text[end.start():],
                    "" if callee + "(" in text or not declared else f"\n{declared[0]} nounwind\n"])


def changed(rng, text, donor):
    if rng.random() < 0.15:
        return graft(rng, text, donor.read_text(errors="replace"))
    if rng.random() < 0.3:
        before, text = text, change_throughout(rng, text)
        if text != before and rng.random() < 0.7:
            return text
    lines = [re.sub(r'\s*;[^"]*$', "", line) for line in text.splitlines()]
    before = list(lines)
    for _ in range(20):
        change(rng, lines)
        if lines != before and rng.random() < 0.8:
            break
    return "\n".join(lines) + "\n"


def mend_flags(path):
    if flags := re.search(r"declared=(\d+), actual=(\d+)", judge.run("dxv", path).stdout):
        wrong = int(flags[1]) ^ int(flags[2])
        path.write_text(re.sub(r"(?<=!{i32 0, i64 )\d+", lambda old: str(int(old[0]) ^ wrong),
                               path.read_text()))


def change_part(rng, path):
    """Changes a word of a part, other than of bitcode."""
    data = bytearray(path.read_bytes())
    count, = struct.unpack_from("<I", data, 28)
    start = rng.choice(struct.unpack_from(f"<{count}I", data, 32))
    name, size = struct.unpack_from("<4sI", data, start)
    if name in (b"DXIL", b"ILDB", b"STAT"):
        size = PROGRAM_HEADER
    at = start + 8 + 4 * rng.randrange(size // 4)
    was, = struct.unpack_from("<I", data, at)
    word = rng.choice([rng.choice(NUMBERS), was + 1, was - 1, was ^ 1 << rng.randrange(32)])
    # If bitcode lacks its last word, dxv reads past the end, and finds the zeros that it wants.
    if name in (b"DXIL", b"ILDB") and at == start + 4 + PROGRAM_HEADER and word == was - 4:
        word -= 4
    struct.pack_into("<I", data, at, word % 2**32)
    path.write_bytes(data)


def entry_points(text):
    """The stage and the properties, by tag, of each entry point that has a function."""
    nodes = dict(re.findall(r"^(!\d+) = (?:distinct )?!{(.*)}", text, re.M))
    profile = re.search(rf'= !{{!"({"|".join(PROFILES)})", i32', text)
    for node in re.findall(r'^!\d+ = !{.*@.*, !".*", .*, (\S+)}', text, re.M):
        words = [operand.split()[-1] for operand in nodes.get(node, "").split(", ") if operand]
        tags = dict(zip(words[::2], words[1::2]))
        yield tags.get("8", STAGES[profile[1]] if profile else ""), tags


def view_scalars(text):
    """How many inputs dx.viewIdState counts, and how many words of outputs for each."""
    state = re.search(r"= !{\[\d+ x i32\] \[i32 (-?\d+), i32 (-?\d+)", text)
    inputs, outputs = (int(n) % 2**32 for n in state.groups()) if state else (0, 0)
    return inputs, -(-outputs // 32)


def is_undefined(text, before):
    """Whether dxv's verdict on the changed text would rest on undefined behaviour of its own."""
    for stage, tags in entry_points(text):
        # It shifts by the stage's number.
        if re.fullmatch(r"-?\d+", stage) and not 0 <= int(stage) < 32:
            return True
        # It reads a group size that nothing has set.
        is_grouped = stage in GROUPED or tags.get(LAUNCH, "0") != "0"
        if is_grouped and not GROUP_SIZES & tags.keys():
            return True
        # It keeps the states of all stages in one union, and reads another than it wrote.
        if stage in STATES and (set(STATES.values()) - {STATES[stage]}) & tags.keys():
            return True
        # It looks up a geometry shader's input primitive past the end of a table.
        node = re.escape(tags.get(STATES[STAGES["gs"]], "none"))
        state = re.search(rf"^{node} = !{{i32 (-?\d+)", text, re.M)
        if state and not 0 <= int(state[1]) < PRIMITIVES:
            return True
    # It copies dx.viewIdState past the end of that, or of PSV0's table.
    return any(now > was for now, was in zip(view_scalars(text), view_scalars(before)))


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
