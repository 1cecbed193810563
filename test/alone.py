"""alone.py BUILD-FOLDER: parses by itself each source that the build joins with others.

A unity build hides a missing #include. The sources of opsmith::spirv and of the generator are
left to the FetchContent consumers, which compile them one by one.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

COMPILED_BY_CONSUMERS = re.compile(r"/opsmith-(spirv|tblgen|import)\.dir/")


def commands(build):
    for entry in json.loads((build / "compile_commands.json").read_text()):
        if "/Unity/" not in entry["file"] or COMPILED_BY_CONSUMERS.search(entry["file"]):
            continue
        words = shlex.split(entry["command"])
        flags = [word for before, word in zip(words, words[1:])
                 if word.startswith(("-I", "-D", "-std", "-isystem")) or before == "-isystem"]
        for source in re.findall(r'^#include "(.+)"', Path(entry["file"]).read_text(), re.M):
            yield ["clang++-22", "-fsyntax-only", *flags, source]


def parse(command):
    done = subprocess.run(command, capture_output=True, text=True)
    print(done.stderr, end="", flush=True)
    return done.returncode


with ThreadPoolExecutor(os.cpu_count()) as pool:
    statuses = [*pool.map(parse, commands(Path(sys.argv[1])))]
print(f"{len(statuses)} sources parsed by themselves")
sys.exit(any(statuses) or not statuses)
