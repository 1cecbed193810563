"""lit's configuration. lit itself defines `config` and `lit_config`."""

import glob
import os
import shlex
import shutil

import lit.formats

config = globals()["config"]
lit_config = globals()["lit_config"]
source, build = config.opsmith_source, config.opsmith_build

config.name = "opsmith"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".td", ".test", ".spvasm", ".ll", ".cl"]
config.excludes = ["Inputs"]
config.test_source_root = f"{source}/test/lit"
config.test_exec_root = f"{build}/test/lit"
config.environment["PATH"] = os.pathsep.join(
    [f"{build}/bin", config.llvm_tools, os.environ["PATH"]]
)

DEBIAN_GRAMMARS = "/usr/include/spirv/unified1"
if os.path.exists(f"{DEBIAN_GRAMMARS}/spirv.core.grammar.json"):
    config.available_features.add("spirv-headers")

for feature, tool in {"spirv-tools": "spirv-val", "dxv": "dxv", "clang": "clang-22"}.items():
    if shutil.which(tool):
        config.available_features.add(feature)
if "-fsanitize" in config.cxx_flags:
    config.available_features.add("sanitizer")
LAVAPIPE = glob.glob("/usr/share/vulkan/icd.d/lvp_icd*.json")
if LAVAPIPE and os.path.exists(f"{build}/bin/opsmith-run-filter"):
    config.available_features.add("lavapipe")
    config.environment["VK_ICD_FILENAMES"] = os.pathsep.join(LAVAPIPE)

LIBRARIES = ["records", "spirv", "dxil"]
q = shlex.quote
python = q(config.python)
config.substitutions += [
    ("%tblgen", f"opsmith-tblgen -I {q(source)}/defs"),
    ("%golden", "tee" if lit_config.params.get("update") else "diff -u -"),
    ("%expect-errors", f"{python} {q(source)}/test/lit/expect_errors.py"),
    ("%python", python),
    ("%root", q(source)),
    ("%build", q(build)),
    ("%grammars", DEBIAN_GRAMMARS),
    # `%exits 2 command` passes if the command's status is 2.
    ("%exits", """sh -c 'want=$1; shift; "$@"; test $? = "$want"' --"""),
    ("%cc", f"{q(config.cc)} -std=c99 -pedantic -Wall -Wextra -Werror"),
    ("%llvm-headers", q(config.llvm_headers)),
    (
        "%cxx",
        f"{q(config.cxx)} {config.cxx_flags} -std=c++17 -Wall -Wextra -Wpedantic"
        f" -Werror -I {q(source)}/runtime/include",
    ),
    (
        "%libs",
        " ".join(q(f"{build}/runtime/libopsmith-{name}.a") for name in LIBRARIES),
    ),
]
