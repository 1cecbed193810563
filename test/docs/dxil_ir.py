"""dxil_ir.py BIN-FOLDER: runs the commands of docs/dxil-ir.md, and compares their output.

If dxv is on PATH, it must accept the signed containers and leave them as they are.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs/dxil-ir.md"
path = os.pathsep.join([str(Path(sys.argv[1]).resolve()), os.environ["PATH"]])
steps = [step.split("\n", 1)
         for block in re.findall(r"```console\n(.*?)```", PAGE.read_text(), re.S)
         for step in re.split(r"^\$ ", block, flags=re.M)[1:]]
assert steps

with tempfile.TemporaryDirectory() as folder:
    for command, expected in steps:
        printed = subprocess.run(command, shell=True, cwd=folder, env={**os.environ, "PATH": path},
                                 stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout
        assert printed == expected, f"$ {command}\n{printed}"
    assert not Path(folder, "refused.dxil").exists()
    if shutil.which("dxv"):
        for ours, source in [("vertex", "vertex"), ("pixel", "pixel"), ("signed", "unsigned")]:
            subprocess.run(["dxv", f"{source}.dxil", "-o", "judged.dxil"], cwd=folder, check=True)
            assert Path(folder, "judged.dxil").read_bytes() == Path(folder, f"{ours}.dxil").read_bytes()
