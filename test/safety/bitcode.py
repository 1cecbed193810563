"""bitcode.py BIN-FOLDER [COUNT]: corrupt bitcode gets a verdict, and never ends the command."""

import json
import random
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

tools, count = Path(sys.argv[1]), int((sys.argv[2:] or [1000])[0])
sound = subprocess.run([tools / "opsmith-example-tint", "6"], capture_output=True).stdout
start, chance, verdicts = sound.index(b"BC\xc0\xde") + 4, random.Random(1), Counter()
resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))

with tempfile.TemporaryDirectory() as folder:
    for first in range(0, count, 100):
        files = [Path(folder, f"{first + number}.dxil") for number in range(100)]
        for file in files:
            spoilt = bytearray(sound)
            for _ in range(chance.randint(1, 3)):
                spoilt[chance.randrange(start, len(sound))] ^= 1 << chance.randrange(8)
            file.write_bytes(spoilt)
        command = [tools / "opsmith", "verify", "--json", *files]
        done = subprocess.run(command, capture_output=True, timeout=120)
        reports = [json.loads(line) for line in done.stdout.splitlines()]
        assert (done.returncode, len(reports)) == (1, 100), (first, done.returncode, done.stderr)
        for report in reports:
            faults = report["diagnostics"]
            verdicts[faults[0]["message"].split(":")[0] if faults else "no faults"] += 1
print(*verdicts.most_common(4), sep="\n")
assert verdicts["LLVM cannot read the bitcode"] and verdicts["the module is corrupt"]
