"""dxil_text.py OPSMITH: a fault in a .ll file has its line, however the file was saved."""

import json
import sys
import tempfile
from pathlib import Path

import judge

MODULE = """target triple = "dxil-ms-dx"
define void @main() {
  %a = add i32 1, 2
  %b = add i32 %a, 1
  ret void
}
!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}
!0 = !{i32 1, i32 0}
!1 = !{!"cs", i32 6, i32 0}
!2 = !{void ()* @main, !"main", null, null, !3}
!3 = !{i32 4, !{i32 4, i32 1, i32 1}}
"""
# What to replace, with what, and the one fault that follows.
FAULTS = [
    ("add i32 %a, 1", "udiv i32 %a, 0", ("DXIL.Instruction.divisor", 4)),
    ("add i32 1, 2", "add i32 %b, 2", ("DXIL.Instruction.dominance", 3)),
    ("@main() {", '@main() "fast" {', ("DXIL.Function.attribute", 2)),
    ("!{i32 1, i32 0}", "!{i32 1, i32 1}", ("DXIL.Module.dxil-version", 10)),
    ('"cs"', '"xs"', ("dxil.metadata", 11)),
]
SAVED = {
    "plain": str.encode,
    "with CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "with a mark": lambda text: text.encode("utf-8-sig"),
    "without the last newline": lambda text: text.rstrip().encode(),
}


def faults_in(path, data):
    path.write_bytes(data)
    return json.loads(judge.run(sys.argv[1], "verify", "--json", path).stdout)["diagnostics"]


def main():
    with tempfile.TemporaryDirectory() as folder:
        for how, save in SAVED.items():
            path = Path(folder, f"saved {how}.ll")
            assert faults_in(path, save(MODULE)) == [], how
            for old, new, expected in FAULTS:
                found = faults_in(path, save(MODULE.replace(old, new)))
                assert [(x["rule"], x.get("line")) for x in found] == [expected], (how, found)
        for order in "le", "be":
            [fault] = faults_in(path, ("\ufeff" + MODULE).encode(f"utf-16-{order}"))
            assert "UTF-16" in fault["message"], fault


if __name__ == "__main__":
    main()
