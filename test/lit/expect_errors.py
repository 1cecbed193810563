"""expect_errors.py FILE: checks the generator's diagnostics for a .td file.

`// error: TEXT` and `// hint: TEXT` say what is reported at the next line that
is not a comment. Every error must be expected, and every error must have a hint.
"""

import re
import subprocess
import sys
from pathlib import Path

file = Path(sys.argv[1])
defs = Path(__file__).resolve().parents[2] / "defs"
done = subprocess.run(
    ["opsmith-tblgen", "-I", defs, file, "--emit", "rule-ids"],
    capture_output=True,
    text=True,
)

expected, waiting = [], []
for number, line in enumerate(map(str.strip, file.read_text().splitlines()), 1):
    if line.startswith("// error: "):
        waiting.append([line[10:], ""])
    elif line.startswith("// hint: "):
        waiting[-1][1] = line[9:]
    elif not line.startswith("//"):
        expected += [(number, *wanted) for wanted in waiting]
        waiting = []

faults = []
for name, number, message, hint in re.findall(
    r"^(.*?):(\d+):\d+: error: (.*)\n.*\n.*\n(?:hint: (.+))?", done.stderr, re.M
):
    matches = [
        e
        for e in expected
        if Path(name) == file and e[0] == int(number) and e[1] in message and e[2] in hint
    ]
    if matches and hint:
        expected.remove(matches[0])
    else:
        faults.append(f"unexpected at {name}:{number}: {message} (hint: {hint})")
faults += [f"not reported at line {number}: {text}" for number, text, _ in expected]
if done.returncode != 1 or done.stdout:
    faults.append(f"exit status {done.returncode}, and output {done.stdout!r}")
sys.exit("\n".join(faults) or 0)
