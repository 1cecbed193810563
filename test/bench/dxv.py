"""dxv's library, so that it can be timed without starting a process for each container."""

import shutil
import time
from ctypes import CDLL, CFUNCTYPE, POINTER, byref, c_int, c_uint32, c_void_p, cast
from pathlib import Path
from uuid import UUID

# Each class, and then its interface.
VALIDATOR = "8ca3e215-f728-4cf3-8cdd-88af917587a1", "a6e82bd2-1fd7-4826-9811-2857e797f49a"
UTILS = "6245d6af-66e0-48fd-80b4-4d271796748c", "4605c4cb-2019-492a-ada4-65f20bb7d67f"
# The places of methods in their interfaces' tables.
RELEASE, VALIDATE, GET_STATUS, CREATE_BLOB = 2, 3, 3, 6


def folder():
    """Where the libraries of the dxv on PATH are, or None."""
    found = shutil.which("dxv")
    libraries = found and Path(found).resolve().parents[1] / "lib"
    return libraries if libraries and (libraries / "libdxil.so").exists() else None


def instance(library, ids):
    made = c_void_p()
    failed = CDLL(str(folder() / library)).DxcCreateInstance(
        *(UUID(each).bytes_le for each in ids), byref(made))
    assert not failed, library
    return made


def call(this, place, *arguments):
    table = cast(this, POINTER(POINTER(c_void_p))).contents
    return CFUNCTYPE(c_int)(table[place])(this, *arguments)


def seconds(paths):
    """How long it takes to read and validate these containers, which must be valid."""
    utils, validator = instance("libdxcompiler.so", UTILS), instance("libdxil.so", VALIDATOR)
    start = time.perf_counter()
    for path in paths:
        data, blob, result, status = path.read_bytes(), c_void_p(), c_void_p(), c_int(1)
        call(utils, CREATE_BLOB, data, c_uint32(len(data)), c_uint32(0), byref(blob))
        call(validator, VALIDATE, blob, c_uint32(0), byref(result))
        call(result, GET_STATUS, byref(status))
        assert not status.value, path
        call(result, RELEASE)
        call(blob, RELEASE)
    return time.perf_counter() - start
