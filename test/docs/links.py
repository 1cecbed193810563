"""Checks that each link of the manual leads to a file and a heading that exist, and that the
index links every page."""

import re
import sys

from pages import BLOCK, PAGES, ROOT


def prose_of(page):
    return BLOCK.sub("", page.read_text())


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    prose = re.sub(r"`[^`\n]*`", "", prose_of(page))
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose):
        path, _, anchor = link.partition("#")
        yield link, (page.parent / path).resolve() if path else page, anchor


def faults():
    for page in PAGES:
        for link, target, anchor in links_of(page):
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                yield f"{page.relative_to(ROOT)}: the link to {link} leads nowhere"
    index = ROOT / "docs/README.md"
    listed = {target for _, target, _ in links_of(index)}
    for page in set(PAGES) - listed - {index, ROOT / "README.md"}:
        yield f"docs/README.md does not link {page.name}"


sys.exit("\n".join(faults()) or None)
