"""The pages of the manual, and their blocks of code."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# A block has a name if the line before it ends in "`NAME`:".
BLOCK = re.compile(r"(?:`(?P<name>[\w.-]+\.\w+)`:\n\n)?"
                   r"^```(?P<language>\w*)\n(?P<text>.*?)^```$", re.M | re.S)
