"""dxil_sizes.py OPSMITH: DXIL that is large in one way is verified within caps."""

import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

HEAD = """target triple = "dxil-ms-dx"
%dx.types.Handle = type {{ i8* }}
%Row = type {{ i32 }}
!dx.version = !{{!0}}
!dx.shaderModel = !{{!1}}
!0 = !{{i32 1, i32 5}}
!1 = !{{!"{profile}", i32 6, i32 5}}
"""
COUNT = "  %n{0} = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %h{0}, i8 1)\n"
COUNTER = "declare i32 @dx.op.bufferUpdateCounter(i32, %dx.types.Handle, i8)\n"
GROUP = "i32 4, !{i32 4, i32 1, i32 1}"


def each(count, pattern):
    return "".join(pattern.format(i, i + 1) for i in range(count))


def listed(count, pattern):
    return "!{" + each(count, pattern + ", ")[:-2] + "}"


def module(profile, body, entries, rest=""):
    main = f"define void @main() {{\n{body}  ret void\n}}\n"
    listing = f"!dx.entryPoints = !{{!2}}\n!2 = !{{{entries}}}\n"
    return HEAD.format(profile=profile) + main + rest + listing


def uavs(count, symbol, register="{0}"):
    fields = (f'i32 {{0}}, %Row* {symbol}, !"", i32 0, i32 {register}, i32 1, '
              "i32 12, i1 0, i1 1, i1 0, null")
    return "!{null, " + listed(count, "!{{" + fields + "}}") + ", null, null}"


def library(count):
    body = each(count, "  %r{0} = load %Row, %Row* @u{0}\n  %h{0} = call %dx.types.Handle "
                "@dx.op.createHandleForLib.Row(i32 160, %Row %r{0})\n" + COUNT)
    rest = each(count, "@u{0} = external constant %Row\n") + COUNTER
    rest += "declare %dx.types.Handle @dx.op.createHandleForLib.Row(i32, %Row)\n"
    entry = f'null, !"", null, {uavs(count, "@u{0}")}, !{{i32 0, i64 32784}}'
    return module("lib", body, entry, rest)


def counters(count, register="{0}"):
    body = each(count, "  %h{0} = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 {0}, "
                f"i32 {register}, i1 false)\n" + COUNT)
    rest = COUNTER + "declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1)\n"
    records = uavs(count, "undef", register)
    entry = f'void ()* @main, !"main", null, {records}, !{{i32 0, i64 32784, {GROUP}}}'
    return module("cs", body, entry, rest)


def overlaps(count):
    return counters(count, register="0")


def elements(count):
    inputs = listed(
        count, '!{{i32 {0}, !"A", i8 9, i8 0, !{{i32 {0}}}, i8 2, i32 1, i8 1, i32 0, i8 0, null}}')
    return module("ps", "", f'void ()* @main, !"main", !{{{inputs}, null, null}}, null, null')


def entries(count):
    """Each calls the head of one long chain, which ends in group-shared memory."""
    rest = each(count, "define void @e{0}() {{\n  call void @f0()\n  ret void\n}}\n"
                "define void @f{0}() {{\n  call void @f{1}()\n  ret void\n}}\n")
    rest += f"define void @f{count}() {{\n  store i32 0, i32 addrspace(3)* @tile\n  ret void\n}}\n"
    rest += f"@tile = addrspace(3) global i32 undef\n!3 = !{{i32 8, i32 5, {GROUP}}}\n"
    rest += each(count, '!1{0} = !{{void ()* @e{0}, !"e{0}", null, null, !3}}\n')
    text = module("lib", "", 'null, !"", null, null, null', rest)
    return text.replace("!{!2}", "!{!2" + each(count, ", !1{0}") + "}")


def compute(body, rest=""):
    return module("cs", body, f'void ()* @main, !"main", null, null, !{{{GROUP}}}', rest)


def loops(count):
    heads = each(count, "h{0}:\n  br label %h{1}\n")
    tails = "".join(f"t{i + 1}:\n  br i1 true, label %h{i}, label %t{i}\n"
                    for i in reversed(range(count)))
    return compute(f"  br label %h0\n{heads}h{count}:\n  br label %t{count}\n{tails}t0:\n")


def pointers(count):
    steps = each(count, "  %p{1} = getelementptr i32, i32 addrspace(3)* %p{0}, i32 0\n")
    return compute("  %p0 = getelementptr i32, i32 addrspace(3)* @tile, i32 0\n" + steps,
                   "@tile = addrspace(3) global i32 undef\n")


def nested_nodes(count):
    nodes = each(count, "!1{0} = !{{!1{1}}}\n")
    return compute("", nodes + f"!1{count} = !{{}}\n!llvm.ident = !{{!10}}\n")


def nested_types(count):
    types = each(count, "%T{0} = type {{ %T{1} }}\n")
    return compute("  %x = alloca %T0\n", types + f"%T{count} = type {{ i32 }}\n")


SHAPES = {
    library: set(), counters: set(), entries: set(), loops: set(), pointers: set(),
    overlaps: {"DXIL.Resource.overlap"}, elements: {"DXIL.Packing.overlap"},
    nested_nodes: {"text.nesting"}, nested_types: {"text.nesting"},
}


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))


def main():
    """At this size, a cost that grew with the square would pass the cap."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "large.ll")
        for shape, expected in SHAPES.items():
            path.write_text(shape(30_000))
            done = subprocess.run([sys.argv[1], "verify", "--json", path], preexec_fn=cap,
                                  capture_output=True)
            assert done.returncode == bool(expected), (shape, done.returncode, done.stdout[:500])
            found = {fault["rule"] for fault in json.loads(done.stdout)["diagnostics"]}
            assert found == expected, (shape.__name__, found)


if __name__ == "__main__":
    main()
