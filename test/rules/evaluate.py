"""evaluate.py BIN-FOLDER: verifies the image cases from operations.json alone.

It shows that the JSON is enough to run the rules in another language: it must give the
ids that `opsmith verify --only rules --strict` gives.
"""

import json
import math
import struct
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import modules
import run

ALL = json.loads((run.HERE.parents[1] / "generated/opsmith/operations.json").read_text())
CORE = {i["opcode"]: (name, i) for name, i in ALL["spirv"].items() if "set" not in i}
NO_ENUMERANT = 0x7FFFFFFF


@dataclass(eq=False)
class Inst:
    place: int = 0
    opcode: int = 0
    name: str = ""
    type: int = 0
    words: list = field(default_factory=list)
    block: object = None
    users: list = field(default_factory=list)

    def word(self, at):
        return self.words[at] if 0 <= at < len(self.words) else 0


NONE = Inst()


def id_positions(operands, words, at=0):
    """Yields the position of each id, and returns the position after the operands."""
    for operand in operands:
        kind = ALL["kinds"][operand["kind"]]
        while at < len(words):
            word, at = words[at], at + 1
            if kind["category"] == "Id":
                yield at - 1
            elif kind["category"] == "String":
                while words[at - 1] >> 24:
                    at += 1
            elif "bases" in kind:
                at = yield from id_positions(kind["bases"], words, at - 1)
            for case in kind.get("cases", {}).values():
                if word & case["value"] if kind.get("mask") else word == case["value"]:
                    at = yield from id_positions(case.get("operands", []), words, at)
            if operand.get("count") != "repeated":
                break
    return at


def version(text):
    return tuple(map(int, text.split(".")))


class Module:
    def __init__(self, data, env):
        words = struct.unpack(f"{len(data) // 4}I", data)
        self.version, self.target = (1, words[1] >> 8 & 255), ALL["targets"][env]
        self.all, self.ids, at, block = [], {}, 5, NONE
        while at < len(words):
            name, row = CORE[words[at] & 0xFFFF]
            lead = {"none": 1, "typed": 3}.get(row["result"], 2)
            own = words[at: at + (words[at] >> 16)]
            inst = Inst(at, row["opcode"], name, own[1] if lead == 3 else 0, own[lead:])
            inst.block = block = inst if name == "OpLabel" else block
            self.ids |= {own[lead - 1]: inst} if lead > 1 else {}
            self.all.append(inst)
            at += len(own)
        for inst in self.all:
            for position in id_positions(CORE[inst.opcode][1]["operands"], inst.words):
                self.ref(inst, position).users.append(inst)
        self.builtins = self.make_builtins()

    def ref(self, inst, at):
        return self.ids.get(inst.word(at), NONE)

    def named(self, *prefixes):
        return [inst for inst in self.all if inst.name.startswith(prefixes)]

    def marks(self, prefix, target, number):
        return any(self.ref(i, 0) is target and i.word(1) == number for i in self.named(prefix))

    def decorated(self, target, number):
        uses = [i for i in target.users if i.name == "OpGroupDecorate"]
        return any(self.marks("OpDecorate", t, number)
                   for t in [target, *(self.ref(i, 0) for i in uses)])

    def make_builtins(self):
        api = ALL["kinds"]["Api"]["cases"][self.target["api"]]["value"]
        return {
            "Not": lambda a: not a, "Count": lambda *a: sum(a), "Sum": lambda *a: sum(a),
            "Is": lambda a, *rest: a in rest, "IsNot": lambda a, *rest: a not in rest,
            "Has": lambda a, *bits: any(a & bit for bit in bits), "BitAnd": int.__and__,
            "Product": lambda *a: math.prod(a), "Range": range,
            "Quotient": lambda a, b: int(a / b) if b > 0 else 0,
            "AtLeast": lambda a, b: a >= b, "AtMost": lambda a, b: a <= b,
            "TypeOf": lambda i: self.ids.get(i.type, NONE), "Exists": lambda i: i is not NONE,
            "OpcodeOf": lambda i: i.opcode, "OperandCount": lambda i: len(i.words),
            "WordAt": Inst.word, "TypeAt": self.ref, "ValueAt": self.ref,
            "Users": lambda i: i.users, "BlockOf": lambda i: i.block or NONE,
            "Precedes": lambda a, b: a.place < b.place,
            "HasDecoration": self.decorated,
            "HasMode": lambda e, which: self.marks("OpExecutionMode", self.ref(e, 1), which),
            # Each case has one function.
            "EntryPoints": lambda i: self.named("OpEntryPoint") * (i.block is not NONE),
            "ModuleModel": lambda: self.named("OpMemoryModel")[0], "TargetApi": lambda: api,
            "TargetAtLeast": lambda *v: version(self.target["api_version"]) >= v,
            "VersionAtLeast": lambda *v: self.version >= v,
            "HasExtension": lambda name: any(
                struct.pack(f"{len(i.words)}I", *i.words).rstrip(b"\0").decode() == name
                for i in self.named("OpExtension")
            ),
        }

    def operand(self, inst, at, sort):
        if sort in ("Value", "Type", "Id"):
            return self.ref(inst, at)
        is_choice = sort in ALL["kinds"] and not ALL["kinds"][sort].get("mask")
        return NO_ENUMERANT if is_choice and at >= len(inst.words) else inst.word(at)

    def value(self, e, names):
        if not isinstance(e, dict):
            return e
        if "var" in e or "case" in e:
            return names[e["var"]] if "var" in e else e["value"]
        call, args = e.get("call"), e["args"]
        values = (self.value(arg, names) for arg in args)
        if call in ("Present", "Each"):
            return names[call, args[0]["var"]]
        if call in ("Every", "Some"):
            holds = (self.value(args[1], names | {e["each"]: x}) for x in next(values))
            return all(holds) if call == "Every" else any(holds)
        if call == "Fold":
            items, so_far = next(values), next(values)
            for x in items:
                so_far = self.value(args[2], names | {e["each"]: x, e["so_far"]: so_far})
            return so_far
        if call in ("All", "Any"):
            return all(values) if call == "All" else any(values)
        if call == "Implies":
            return not next(values) or next(values)
        if call == "If":
            return self.value(args[1 if next(values) else 2], names)
        return self.apply(call, list(values)) if call else next(values) % 2**32

    def apply(self, name, args):
        f = ALL["functions"][name]
        if f["form"] == "builtin":
            return self.builtins[name](*args)
        names = {p["name"]: arg for p, arg in zip(f["parameters"], args)}
        if f["form"] == "define":
            return self.value(f["body"], names)
        if f["form"] == "table":
            rows = [r for r in f["rows"] if args[0] in r["keys"]]
            return self.value((rows or [r for r in f["rows"] if not r["keys"]])[0]["value"], names)
        is_member = args[0].opcode in f["opcodes"]
        if f["form"] == "trait":
            return is_member
        return self.operand(args[0] if is_member else NONE, f["position"], f["result"])

    def check(self, checks, inst, names, base=0):
        """Yields the broken ids, and returns whether the slots fit."""
        names, fits = names | {"self": inst, "result": inst}, True
        for bound in checks.get("names", []):
            name, at = bound["name"], base + bound["position"]
            names[name] = self.operand(inst, at, bound["sort"])
            names["Present", name] = at < len(inst.words)
            last = len(inst.words) if bound.get("count") == "repeated" else at + 1
            stop = min(last, len(inst.words))
            names["Each", name] = [self.ref(inst, i) for i in range(at, stop)]
        for slot in checks.get("slots", []):
            name = slot.get("operand", "result")
            for one in names.get(("Each", name), [inst]):
                if not self.value(slot["holds"], names | {name: one}):
                    fits = False
                    yield slot["id"]
        if not fits:
            return False
        for derived in checks.get("derived", []):
            names[derived["name"]] = self.value(derived["value"], names)
        yield from (r["id"] for r in checks.get("rules", []) if not self.value(r["holds"], names))
        for use in checks.get("masks", []):
            args = [self.value(arg, names) for arg in use["args"]]
            yield from self.check_mask(ALL["masks"][use["mask"]], inst, use["position"], args)
        return True

    def check_mask(self, mask, inst, at, args):
        names = {p["name"]: arg for p, arg in zip(mask["parameters"], args)}
        names["mask"], at = inst.word(at), at + 1
        yield from self.check(mask["whole"], inst, names)
        for name, case in ALL["kinds"][mask["kind"]]["cases"].items():
            if names["mask"] & case["value"]:
                for checks in (bit for bit in mask["bits"] if bit["bit"] == name):
                    yield from self.check(checks, inst, names, at)
                at += len(case.get("operands", []))

    def faults(self):
        for inst in self.all:
            for checks in CORE[inst.opcode][1].get("checks", []):
                if not (yield from self.check(checks, inst, {})):
                    break


def main():
    opsmith, differences, broken = Path(sys.argv[1]) / "opsmith", [], set()
    chosen = [case for case in run.read_cases() if case.place < "70"]
    with tempfile.TemporaryDirectory() as folder:
        text, binary = Path(folder) / "m.spvasm", Path(folder) / "m.spv"
        for case in chosen:
            text.write_text(modules.build(case.settings))
            run.run(opsmith, "as", "--target-env", case.env, text, "-o", binary)
            flags = ["--json", "--strict", "--only", "rules", "--target-env", case.env]
            report = json.loads(run.run(opsmith, "verify", *flags, binary).stdout)
            theirs = {d["rule"] for d in report["diagnostics"]}
            broken |= (ours := set(Module(binary.read_bytes(), case.env).faults()))
            if ours != theirs:
                differences.append(f"{case.place}: {ours} here, and {theirs} from opsmith")
    print(*differences, f"{len(chosen)} cases break {len(broken)} rules", sep="\n")
    return bool(differences) or not broken


if __name__ == "__main__":
    sys.exit(main())
