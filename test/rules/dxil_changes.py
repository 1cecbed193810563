"""Random changes to the listing of a DXIL module, and to a container's parts."""

import re
import struct

NUMBERS = [*range(-1, 14), 0, 1, 15, 16, 17, 25, 28, 31, 32, 33, 64, 128, 1025]
PROGRAM_HEADER = 24  # bytes
PROFILES = "ps vs gs hs ds cs lib ms as".split()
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
