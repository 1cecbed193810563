"""Runs the `console` blocks of pages of the manual.

A page's commands run in order, in a new folder that holds examples/, with the build's
programs on PATH. $OPSMITH is the checkout, $BUILD the build folder and $CXX a compiler.
Each command must print the lines below it, where `...` stands for anything. Any other
block that follows a line ending in "`NAME`:" is first saved under that name.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from pages import BLOCK, ROOT

COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)


def matches(wanted, found):
    return re.fullmatch(".*".join(map(re.escape, wanted.split("..."))), found, re.S)


def run_page(text, folder, env):
    """Gives the page with the true output of each command, and what differed."""
    faults = []

    def run_command(step):
        command, wanted = step.groups()
        found = subprocess.run(command, shell=True, cwd=folder, env=env, text=True,
                               stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout
        if matches(wanted, found):
            return step[0]
        faults.append(f"$ {command}\nfound:\n{found}wanted:\n{wanted}")
        return f"$ {command}\n{found}"

    def run_block(block):
        if block["language"] == "console":
            return COMMAND.sub(run_command, block[0].removesuffix("```")) + "```"
        if block["name"]:
            (folder / block["name"]).write_text(block["text"])
        return block[0]

    return BLOCK.sub(run_block, text), faults


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bin", type=Path, help="the folder of the built programs")
    parser.add_argument("pages", nargs="+", help="paths within the checkout")
    parser.add_argument("--update", action="store_true", help="write true outputs into the pages")
    args = parser.parse_args()
    programs = args.bin.resolve()
    env = {"CXX": "c++", "BUILD": str(programs.parent), **os.environ,
           "OPSMITH": str(ROOT), "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    failed = False
    for page in args.pages:
        text = (ROOT / page).read_text()
        if "```console\n$ " not in text:
            sys.exit(f"{page} has no command")
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree(ROOT / "examples", Path(folder, "examples"))
            true_text, faults = run_page(text, Path(folder), env)
        for fault in faults:
            print(f"{page}: {fault}")
        if args.update:
            (ROOT / page).write_text(true_text)
        failed |= bool(faults) and not args.update
    return failed


sys.exit(main())
