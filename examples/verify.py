"""verify.py LIBRARY MODULE.spv: checks a SPIR-V binary for Vulkan 1.3, through ctypes."""

import ctypes
import sys
from ctypes import POINTER, Structure, byref, c_char_p, c_size_t
from pathlib import Path


class Options(Structure):
    _fields_ = [("target_env", c_char_p), ("flags", POINTER(c_char_p)), ("flag_count", c_size_t),
                ("name", c_char_p), ("max_diagnostics", c_size_t)]


class Place(Structure):
    _fields_ = [("word", c_size_t), ("line", c_size_t), ("column", c_size_t),
                ("instruction", c_char_p)]


class Diagnostic(Structure):
    _fields_ = [("rule", c_char_p), ("op", c_char_p), ("message", c_char_p), ("found", c_char_p),
                ("vuid", c_char_p), ("remedy", c_char_p), ("place", Place),
                ("related", POINTER(Place)), ("related_count", c_size_t),
                ("source_file", c_char_p), ("source_line", c_size_t), ("source_text", c_char_p)]


class Result(Structure):
    """The library allocates it, so the members that are not needed can be left off its end."""

    _fields_ = [("messages", c_char_p), ("diagnostics", POINTER(Diagnostic)),
                ("diagnostic_count", c_size_t)]


def main(library_path: str, module_path: str) -> int:
    library = ctypes.CDLL(library_path)
    module = Path(module_path).read_bytes()
    options, result = Options(b"vulkan1.3"), POINTER(Result)()
    size = c_size_t(len(module))
    status: int = library.opsmith_verify(module, size, byref(options), byref(result))
    if result:
        for fault in result[0].diagnostics[:result[0].diagnostic_count]:
            print(f"{fault.rule.decode()}: {fault.place.instruction.decode()}")
    library.opsmith_result_free(result)
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
