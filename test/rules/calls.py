"""Builds the smallest DXIL module around one call, in LLVM 3.7's text form.

`$name=value` gives an operand, and `T` the overloads, between ampersands. An
operand that is not given is zero, or the usual handle of its kind. A value may
be `any`, which is not a constant; a name that `DEFINITIONS` has is defined on
first use. A matrix type is short: `M9.4.8.0.1` has component type 9, 4 rows, 8
columns, use 0 and scope 1, and `T` may name other settings in braces. With
`judged=` dxv is not asked, and with `stages=any` a wrong stage is no fault.
"""

import re
import subprocess
from functools import cache
from pathlib import Path

OPSMITH = Path("opsmith")

DEFAULTS = {
    "env": "",
    "sm": "8",
    "stage": "compute",
    "T": "",
    "kind": "Texture2D",
    "class": "SRV",
    "component": "9",
    "bits": "0",
    "mode": "0",
    "count": "1",
    "interpolation": "2",
    "semantic": "0",
    "launch": "1",
    "place": "entry",
    "before": "",
    "after": "",
    "twice": "",
    "untyped": "",
}

KINDS = """Invalid Texture1D Texture2D Texture2DMS Texture3D TextureCube Texture1DArray
Texture2DArray Texture2DMSArray TextureCubeArray TypedBuffer RawBuffer StructuredBuffer
CBuffer Sampler TBuffer RTAccelerationStructure FeedbackTexture2D
FeedbackTexture2DArray""".split()
CLASSES = ["SRV", "UAV", "CBuffer", "Sampler"]
PROFILES = {"compute": "cs", "pixel": "ps", "vertex": "vs", "geometry": "gs"}
PROFILES |= {"hull": "hs", "domain": "ds", "mesh": "ms", "amplification": "as"}

# Each is an operation and its settings, or else a line of IR.
DEFINITIONS = {
    "word": ("WaveGetLaneIndex", {}),
    "any_i32": "add i32 %word, 1",
    "any_i8": "trunc i32 %word to i8",
    "any_i1": "icmp eq i32 %word, 1",
    "any_float": "uitofp i32 %word to float",
    "hit": ("HitObject_MakeNop", {}),
    "query": ("AllocateRayQuery", {}),
    "payload": "alloca %struct.P",
    "heap": ("CreateHandleFromHeap", {}),
    "bare_node": ("CreateNodeOutputHandle", {}),
    "node": ("AnnotateNodeHandle", {"$node": "%bare_node", "$props": "{i32 6, i32 4}"}),
    "bare_record": ("CreateNodeInputRecordHandle", {}),
    "record": (
        "AnnotateNodeRecordHandle",
        {"$noderecord": "%bare_record", "$props": "{i32 97, i32 4}"},
    ),
    "counts": ("SetMeshOutputCounts", {}),
    "coverage": ("Coverage", {"T": "i32"}),
    "down": ("BufferUpdateCounter", {"$inc": "-1"}),
    "texel": ("TextureLoad", {"T": "float", "$coord2": "undef", "$offset2": "undef"}),
    "status": "extractvalue %dx.types.ResRet.f32 %texel, 4",
    "symbol": "load %class.R, %class.R* @resource",
}
USUAL = {
    "%dx.types.Handle": "%resource",
    "%dx.types.HitObject": "%hit",
    "%dx.types.NodeHandle": "%node",
    "%dx.types.NodeRecordHandle": "%record",
    "%struct.P*": "%payload",
    "float addrspace(3)*": "getelementptr ([4 x float], [4 x float] addrspace(3)*"
    " @shared, i32 0, i32 0)",
    "sampler": "%sampler",
    "feedbackTex": "%feedback",
    "rayQueryHandle": "%query",
}
MATRIX = re.compile(r"M(\d+)\.(\d+)\.(\d+)\.(\d+)\.(\d+)")


def ask(*words):
    return subprocess.run([OPSMITH, *words], capture_output=True, text=True, check=True)


@cache
def operands(op):
    """The name and the type's label of each."""
    text = ask("explain", f"DXIL.{op}").stdout
    return re.findall(r"^  operand (\w+) \((?:constant )?(?:%dx.types.)?(\w*)", text, re.M)


@cache
def declaration(op, overloads):
    spelled = MATRIX.sub(r"%dx.types.LinAlgMatrixC\1M\2N\3U\4S\5", overloads)
    lines = ask("declare", "--types", op, *filter(None, spelled.split("&"))).stdout
    opcode = re.search(r"DXIL opcode (\d+)", ask("explain", f"DXIL.{op}").stdout)[1]
    *structs, function = filter(None, lines.splitlines())
    result, name, types = re.match(r"declare (.*) (@\S+?)\((.*)\)", function).groups()
    return opcode, result, name, types.split(", ")[1:], [*structs, function]


class Shader:
    def __init__(self, settings):
        self.s = settings
        self.is_library = settings["stage"] not in PROFILES
        self.head, self.body, self.defined = {}, [], set()
        self.records = [[], [], [], []]
        self.nodes = []

    def node(self, *fields):
        self.nodes.append("!{" + ", ".join(fields) + "}")
        return f"!{len(self.nodes) - 1}"

    def add(self, line):
        for name in re.findall(r"%([a-z]\w*)(?![\w.])", line):
            self.define(name)
        self.body.append(line)

    def define(self, name):
        if name in self.defined:
            return
        self.defined.add(name)
        s, how = self.s, DEFINITIONS.get(name)
        if name == "resource":
            self.handle(name, s["class"], s["kind"], int(s["bits"], 0))
        elif name == "sampler":
            self.handle(name, "Sampler", "Sampler", 0x8000 * int(s["mode"]))
        elif name == "feedback":
            self.handle(name, "UAV", "FeedbackTexture2D", 0)
        elif name == "reordered":
            self.handle(name, s["class"], s["kind"], int(s["bits"], 0) | 0x10000)
        elif name == "reordered_sampler":
            self.handle(name, "Sampler", "Sampler", 0x8000 * int(s["mode"]) | 0x10000)
        elif name == "reordered_feedback":
            self.handle(name, "UAV", "FeedbackTexture2D", 0x10000)
        elif isinstance(how, str):
            self.add(f"%{name} = {how}")
        elif how:
            self.call(name, *how)

    def call(self, name, op, given):
        opcode, result, callee, types, lines = declaration(op, given.get("T", ""))
        self.head |= dict.fromkeys(lines)
        arguments = [f"i32 {opcode}"]
        for (operand, _), type_ in zip(operands(op), types, strict=True):
            usual = USUAL.get(operand) or USUAL.get(type_, "zeroinitializer")
            value = given.get("$" + operand, usual)
            arguments.append(f"{type_} {f'%any_{type_}' if value == 'any' else value}")
        target = "" if result == "void" else f"%{name} = "
        self.defined.add(name)
        self.add(f"{target}call {result} {callee}({', '.join(arguments)})")

    def record(self, class_, kind, bits, symbol="undef"):
        count, number = int(self.s["count"]), KINDS.index(kind)
        type_ = "%class.R" if count == 1 else f"[{count} x %class.R]"
        own = [f"i32 {number}", "i32 0"]
        if class_ == "UAV":
            own[1:] = ["i1 0", f"i1 {bits >> 15 & 1}", "i1 0"]
        elif class_ != "SRV":
            own = ["i32 64" if class_ == "CBuffer" else f"i32 {bits >> 15 & 1}"]
        tags = {12: "i32 1, i32 16"}.get(number, f"i32 0, i32 {self.s['component']}")
        own.append(self.node(tags) if number <= 10 or number == 12 else "null")
        common = f'i32 0, {type_}* {symbol}, !"r", i32 0, i32 0, i32 {count}'
        self.records[CLASSES.index(class_)] = [self.node(common, *own)]

    def handle(self, name, class_, kind, bits):
        if int(self.s["sm"]) < 6:
            self.record(class_, kind, bits)
            self.call(name, "CreateHandle", {"$resourceClass": CLASSES.index(class_)})
            return
        number = KINDS.index(kind)
        own = int(self.s["component"]) | 0x100 if number <= 10 else 0
        own = {"CBuffer": 64, "StructuredBuffer": 16}.get(kind, own)
        basic = number | bits | (0x1000 if class_ == "UAV" else 0)
        heap = {"$samplerHeap": int(class_ == "Sampler")}
        self.call(f"{name}_heap", "CreateHandleFromHeap", heap)
        given = {"$res": f"%{name}_heap", "$props": f"{{i32 {basic}, i32 {own}}}"}
        self.call(name, "AnnotateHandle", given)

    def element(self, name, semantic, interpolation, number=0, rows=1, row=0):
        indices = self.node(*(f"i32 {i}" for i in range(rows)))
        return self.node(
            f'i32 {number}, !"{name}", i8 9, i8 {semantic}', indices,
            f"i8 {interpolation}, i32 {rows}, i8 1, i32 {row}, i8 0, null",
        )

    def signatures(self):
        s, stage = self.s, self.s["stage"]
        if self.is_library or stage in ("compute", "amplification"):
            return "null"
        name = "SV_Position" if s["semantic"] == "3" else "A"
        mode = s["interpolation"] if stage != "vertex" else "0"
        inputs = self.node(self.element(name, s["semantic"], mode))
        outputs = self.node(self.element("B", 0, 2))
        if stage == "pixel":
            outputs = self.node(self.element("SV_Target", 16, 0))
        third = "null"
        if stage in ("hull", "domain"):
            third = self.node(self.element("C", 0, 0))
        elif stage == "mesh":
            inputs, third = "null", self.node(self.element("C", 0, 1))
        return self.node(inputs, outputs, third)

    def properties(self):
        threads = self.node("i32 4, i32 4, i32 1")
        stage = self.s["stage"]
        state = {
            "geometry": (1, "i32 3, i32 3, i32 1, i32 1, i32 1"),
            "domain": (2, "i32 1, i32 3"),
            "hull": (3, "void ()* @other, i32 3, i32 3, i32 1, i32 1, i32 1, float 1.0"),
            "mesh": (9, threads + ", i32 3, i32 1, i32 2, i32 4"),
            "amplification": (10, threads + ", i32 4"),
        }
        if stage in state:
            return [f"i32 {state[stage][0]}", self.node(state[stage][1])]
        if stage == "node":
            return [f"i32 8, i32 15, i32 13, i32 {self.s['launch']}, i32 4", threads]
        if stage == "raygeneration":
            return ["i32 8, i32 7"]
        return ["i32 4", threads] if stage == "compute" else []

    def metadata(self, flags):
        s = self.s
        resources = "null"
        if any(self.records):
            resources = self.node(*(self.node(*r) if r else "null" for r in self.records))
        own, flags = self.properties(), [f"i32 0, i64 {flags}"] * bool(flags)
        entries = []
        if self.is_library:
            whole = self.node(*flags) if flags else "null"
            entries = [self.node('null, !"", null', resources, whole)]
        else:
            own = flags + own
        if own or not self.is_library:
            shared = "null" if self.is_library else resources
            properties = self.node(*own) if own else "null"
            main = 'void ()* @main, !"main"'
            entries.append(self.node(main, self.signatures(), shared, properties))
        profile = PROFILES.get(s["stage"], "lib")
        named = {
            "dx.version": [self.node(f"i32 1, i32 {s['sm']}")],
            "dx.valver": [self.node("i32 1, i32 10")],
            "dx.shaderModel": [self.node(f'!"{profile}", i32 6, i32 {s["sm"]}')],
            "dx.resources": [resources] * (resources != "null"),
            "dx.entryPoints": entries,
            "dx.targetTypes": [] if s["untyped"] else self.matrices(),
        }
        lines = [f"!{k} = !{{{', '.join(v)}}}" for k, v in named.items() if v]
        return lines + [f"!{i} = {node}" for i, node in enumerate(self.nodes)]

    def matrices(self):
        return [
            self.node(f"{matrix_type(fields)} undef", *(f"i32 {f}" for f in fields))
            for fields in sorted(set(MATRIX.findall(self.s["T"])))
        ]


def matrix_type(fields):
    return "%dx.types.LinAlgMatrixC{}M{}N{}U{}S{}".format(*fields)


def build(settings, flags=0):
    s = dict(settings)
    while "{" in s["T"]:
        s["T"] = s["T"].format_map(s)
    shader = Shader(s)
    op = s["op"].removeprefix("DXIL.")
    if op == "CreateHandle":
        shader.record(s["class"], s["kind"], 0)
    elif op == "CreateHandleForLib":
        shader.record(s["class"], s["kind"], 0, "@resource")
    for line in filter(None, s["before"].split("&")):
        shader.define(line[1:]) if re.fullmatch(r"%\w+", line) else shader.add(line)
    for name in ["r", "again"][: 1 + bool(s["twice"])]:
        shader.call(name, op, s)
    for line in filter(None, s["after"].split("&")):
        shader.add(line)

    body = "\n  ".join(shader.body)
    bodies = {"main": body} if s["place"] == "entry" else {"main": "", "other": body}
    if s["stage"] == "hull":
        bodies.setdefault("other", "")
    types = ["%struct.P = type { float }", "%class.R = type { <4 x float> }"]
    types += [matrix_type(f) + " = type { i8* }" for f in set(MATRIX.findall(s["T"]))]
    variables = {
        "@resource": "external constant %class.R",
        "@shared": "external addrspace(3) global [4 x float]",
    }
    return "\n".join(
        [
            'target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64'
            '-f16:32-f32:32-f64:64-n8:16:32:64"',
            'target triple = "dxil-ms-dx"',
            *types,
            *sorted(shader.head),
            *(f"{name} = {what}" for name, what in variables.items() if name in body),
            *(f"define void @{f}() {{\n  {b}\n  ret void\n}}" for f, b in bodies.items()),
            *shader.metadata(flags),
            "",
        ]
    )
