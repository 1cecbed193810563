"""tutorial.py PAGE: writes a page's code blocks to the current folder.

A block whose first line is `// NAME` is that file. `sh` blocks make up
commands.sh, and `text` blocks the output expected of it, expected.txt.
"""

import re
import sys
from pathlib import Path

files = {"commands.sh": "", "expected.txt": ""}
page = Path(sys.argv[1]).read_text()
for language, text in re.findall(r"^```(\w+)\n(.*?)^```$", page, re.M | re.S):
    if named := re.match(r"// (\S+\.\w+)\n", text):
        files[named[1]] = text
    else:
        files[{"sh": "commands.sh", "text": "expected.txt"}[language]] += text
for name, text in files.items():
    Path(name).write_text(text)
