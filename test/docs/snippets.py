"""snippets.py TBLGEN CXX LLVM-INCLUDE...: compiles the manual's C, C++ and TableGen blocks.

A block that is saved as a file is compiled by its page's commands, and one that quotes a
source file is compiled with that file; `// ...` stands for lines that it leaves out. The other
blocks are compiled here, all those of one language together. A C++ block becomes the body of a
function, and may use the names that context.h declares for its page.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from pages import BLOCK, PAGES, ROOT

QUOTABLE = {"c": ["examples/*.c"], "cpp": ["examples/*.cpp", "test/consumer/*/*.cpp"],
            "tablegen": ["defs/**/*.td"]}
INCLUDE = re.compile(r"^#?include .*$", re.M)


def squeezed(text):
    """The code of a text, without its comments or its layout."""
    return " ".join(re.sub(r"//.*", "", text).split())


def quotes(block, source):
    at = 0
    for part in map(squeezed, block.split("// ...")):
        at = source.find(part, at)
        if at < 0:
            return False
        at += len(part)
    return True


def is_quotation(block, sources):
    """Each record of a block may come from a file of its own."""
    return all(any(quotes(record, source) for source in sources)
               for record in re.split(r"\n(?=def )", block))


def loose_blocks(language):
    """Each block that nothing else compiles, with its page and its first line."""
    sources = [squeezed(path.read_text())
               for pattern in QUOTABLE[language] for path in ROOT.glob(pattern)]
    for page in PAGES:
        text = page.read_text()
        for block in BLOCK.finditer(text):
            if (block["language"] == language and not block["name"]
                    and not is_quotation(block["text"], sources)):
                yield page, text.count("\n", 0, block.start("text")) + 1, block["text"]


def cpp_source():
    includes, functions = [], []
    for page, line, text in loose_blocks("cpp"):
        # The standard headers stand for those that a reader would generate.
        includes += [name.replace('"acme/', '"opsmith/') for name in INCLUDE.findall(text)]
        # In a template that is never used, the compiler instantiates no verifier.
        functions.append(f"namespace {page.stem.replace('-', '_')} {{\n"
                         f"template <typename> void atLine{line}() {{\n"
                         f'#line {line} "{page}"\n{INCLUDE.sub("", text)}}}\n}}')
    return "\n".join([*includes, '#include "context.h"', *functions])


def tablegen_source():
    blocks = [f"// {page.name}:{line}\n{INCLUDE.sub('', text)}"
              for page, line, text in loose_blocks("tablegen")]
    return "\n".join(['include "opsmith.td"', *blocks])


def main():
    tblgen, compiler, *llvm = sys.argv[1:]
    for page, line, _ in loose_blocks("c"):
        sys.exit(f"{page}:{line}: a block of C must quote a file of examples/")
    folders = [ROOT / "runtime/include", ROOT / "generated", Path(__file__).parent]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "snippets.td").write_text(tablegen_source())
        Path(folder, "snippets.cpp").write_text(cpp_source())
        commands = [
            [Path(tblgen).resolve(), "snippets.td", "-I", ROOT / "defs", "--emit", "rule-ids"],
            [compiler, "-std=c++17", "-fsyntax-only", "snippets.cpp",
             *(f"-I{path}" for path in folders), *(f"-isystem{path}" for path in llvm)]]
        return any([subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL).returncode
                    for command in commands])


sys.exit(main())
