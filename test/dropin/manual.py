"""manual.py BIN-FOLDER PAGE...: runs the `console` blocks of pages of the manual.

A page's commands run in order, in a folder that holds examples/. Each must print the lines
below it, where `...` stands for anything. A block that follows a line ending in "`NAME`:"
and is not a console block is saved under that name first.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"(?:`([\w.]+\.\w+)`:\n\n)?^```(\w*)\n(.*?)^```$", re.M | re.S)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)


def check(page, folder, env):
    count = 0
    for name, language, text in BLOCK.findall(page.read_text()):
        if name and language != "console":
            (folder / name).write_text(text)
        for command, wanted in COMMAND.findall(text) if language == "console" else []:
            count += 1
            found = subprocess.run(command, shell=True, cwd=folder, env=env, text=True,
                                   stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout
            if not re.fullmatch(".*".join(map(re.escape, wanted.split("..."))), found, re.S):
                yield f"{page.name}: $ {command}\nfound:\n{found}wanted:\n{wanted}"
    if not count:
        yield f"{page.name} has no command"


def main():
    env = os.environ | {"PATH": f"{Path(sys.argv[1]).resolve()}{os.pathsep}{os.environ['PATH']}"}
    faults = []
    for page in sys.argv[2:]:
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree(ROOT / "examples", Path(folder, "examples"))
            faults += check(ROOT / page, Path(folder), env)
    print(*faults, sep="\n")
    return bool(faults)


sys.exit(main())
