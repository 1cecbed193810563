"""chain.py COUNT STEP: a grammar in which each capability implies the one STEP after it."""

import json
import sys

count, step = map(int, sys.argv[1:])
capabilities = [
    {"enumerant": f"C{n}", "value": n, "capabilities": [f"C{n + step}"] * (0 <= n + step < count)}
    for n in range(count)
]
kind = {"kind": "Capability", "category": "ValueEnum", "enumerants": capabilities}
grammar = {"magic_number": "0", "copyright": ["Mine\rdef Sneaked;"], "instructions": []}
json.dump({**grammar, "operand_kinds": [kind]}, sys.stdout)
