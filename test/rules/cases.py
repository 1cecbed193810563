"""Reads .cases files. A line is one of:

    tag NAME | SETTINGS         settings that a tag brings
    op NAME,... TAG... | ...    operations, valid with these settings
    for TAG... -TAG...          the operations that the next cases run on
    on OPERAND... TAG...        the same, but once for each such operand of theirs
    FLAG... ID... | SETTINGS    a case; .name is short for <operation>.name

SETTINGS are name=value pairs between semicolons, for modules.py or calls.py;
+TAG brings a tag's. The flags are `ok` (no id), `strict` (gives its ids with
--strict, and none without), `lax` (is not run with --strict), `whole` (is
checked as a whole module, and not with --instructions-only), and `unjudged`
(the judge refuses it for a cause that the case is not about).

A DXIL operation has the tag $name for each operand. An OPERAND is $name,
TAG$name or %Type; in a case it is $it, and {it} in an id.
"""

import re
from dataclasses import dataclass
from pathlib import Path

FLAGS = {"ok", "strict", "lax", "whole", "unjudged"}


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


class Reader:
    """`operands` gives an operation's operands, each with its type."""

    def __init__(self, defaults, prefix="", operands=lambda op: []):
        self.defaults, self.prefix, self.operands = defaults, prefix, operands
        self.tags, self.ops, self.chosen = {}, {}, []

    def read(self, folder):
        for file in sorted(folder.glob("*.cases")):
            for number, line in enumerate(file.read_text().splitlines(), 1):
                head, _, tail = line.partition("#")[0].partition(" |")
                if words := head.split():
                    place = f"{file.name}:{number}"
                    yield from self.line(place, words, self.settings(tail))

    def settings(self, text):
        settings = {}
        for item in filter(None, map(str.strip, text.split(";"))):
            name, _, value = item.partition("=")
            settings |= self.tags[item[1:]] if item[0] == "+" else {name: value}
        return settings

    def line(self, place, words, settings):
        if words[0] == "tag":
            self.tags[words[1]] = settings
        elif words[0] == "op":
            for op in words[1].split(","):
                base = {"op": self.prefix + op, "name": op.split(".")[-1]}
                for tag in words[2:]:
                    base |= self.tags.get(tag, {})
                names = [f"${name}" for name, _ in self.operands(op)]
                self.ops[op] = {op, *words[2:], *names}, base | settings
                yield self.case(place, ["ok"], base | settings)
        elif words[0] in ("for", "on"):
            choose = self.choose if words[0] == "for" else self.choose_operands
            self.chosen = list(choose(words[1:]))
            assert self.chosen, f"{place}: no operation has these tags"
        else:
            yield from (self.case(place, words, b | settings) for b in self.chosen)

    def choose(self, words):
        return (base for own, base in self.ops.values() if has_tags(own, words))

    def choose_operands(self, words):
        wanted = {w for w in words if w[0] != "-" and ("$" in w or "%" in w)}
        for op, (own, base) in self.ops.items():
            tags = {tag for tag in own if tag[0] != "$"}
            for name, type_ in self.operands(op):
                spellings = {f"%{type_}", *(f"{tag}${name}" for tag in ["", *tags])}
                if wanted & spellings and has_tags(tags | spellings, set(words) - wanted):
                    yield base | {"it": name}

    def case(self, place, words, settings):
        op, it = settings["op"], settings.get("it", "")
        if it:
            settings[f"${it}"] = settings.pop("$it")
        word = re.sub(r"(?<=[a-z])(?=[A-Z])", "-", it).lower()
        ids = {op + w if w[0] == "." else w for w in words if w not in FLAGS}
        ids = {rule.replace("{it}", word) for rule in ids}
        return Case(f"{place} ({op})", FLAGS & set(words), ids, self.defaults | settings)


def has_tags(own, words):
    return all((w.lstrip("-") in own) != (w[0] == "-") for w in words)
