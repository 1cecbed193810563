"""edges.py BIN-FOLDER: checks the results of maths functions that OpenCL defines exactly.

They are those of the specification's "Edge Case Behavior", and of C99's annex F, to which
that refers. PoCL cannot judge them, for it gives some zeros the wrong sign.
"""

import json
import math
import shutil
import struct
import sys
import tempfile
from pathlib import Path

from device import Device
from run import SKIPPED, run

# A call, then for each case its arguments and its result. A case with a ± stands for two.
EDGES = """
acos(x): 1 0, 2 nan, -2 nan
acosh(x): 1 0, 0.5 nan, -2 nan, -1e30 nan, inf inf, -inf nan
acospi(x): 1 0, ±2 nan
asin(x): ±0 ±0, ±2 nan
asinh(x): ±0 ±0, ±inf ±inf
asinpi(x): ±0 ±0, ±2 nan
atan(x): ±0 ±0
atanh(x): ±0 ±0, ±1 ±inf, ±2 nan, ±inf nan, ±1e30 nan
atanpi(x): ±0 ±0, ±inf ±0.5
atan2(x, y): ±0 0 ±0, ±0 3 ±0, ±3 inf ±0, nan 1 nan, 1 nan nan
atan2pi(x, y): ±0 -0 ±1, ±0 0 ±0, ±0 -3 ±1, ±0 3 ±0, ±3 0 ±0.5, ±3 -0 ±0.5, ±3 -inf ±1
atan2pi(x, y): ±3 inf ±0, ±inf 3 ±0.5, ±inf -inf ±0.75, ±inf inf ±0.25
cbrt(x): ±0 ±0, ±inf ±inf
ceil(x): -0.5 -0, ±0 ±0, ±inf ±inf
copysign(x, y): 3 ±0 ±3, -inf ±1 ±inf
cos(x): ±0 1, ±inf nan
cosh(x): ±0 1, ±inf inf
cospi(x): ±0 1, ±0.5 0, ±1.5 0, 2.5 0, ±inf nan
erf(x): ±0 ±0, ±inf ±1
erfc(x): inf 0, -inf 2
exp(x): ±0 1, -inf 0, inf inf
exp2(x): ±0 1, -inf 0, inf inf
exp10(x): ±0 1, -inf 0, inf inf
expm1(x): ±0 ±0, -inf -1, inf inf
fabs(x): ±0 0, ±inf inf
fdim(x, y): nan 1 nan, 1 nan nan, 1 1 0, inf inf 0
floor(x): ±0 ±0, 0.5 0, ±inf ±inf
fmax(x, y): nan 1 1, 1 nan 1, nan nan nan
fmin(x, y): nan 1 1, 1 nan 1
fmod(x, y): ±0 3 ±0, ±inf 3 nan, 3 ±0 nan, ±3 inf ±3, ±0 nan nan, ±6 3 ±0
fract(x, &part): ±0 ±0, ±inf ±0, nan nan, -1e-30 0x1.fffffep-1
(fract(x, &part), part): ±0 ±0, ±inf ±inf, nan nan
frexp(x, &n): ±0 ±0, ±inf ±inf, nan nan
(frexp(x, &n), n): ±0 0, ±inf 0, nan 0
hypot(x, y): ±3 0 3, ±inf nan inf, nan ±inf inf, 0 -0 0, nan 1 nan
ldexp(x, (int)y): ±0 999 ±0, ±inf -999 ±inf, 3 0 3
log(x): ±0 -inf, 1 0, -1 nan, inf inf
log2(x): ±0 -inf, 1 0, -1 nan, inf inf
log10(x): ±0 -inf, 1 0, -1 nan, inf inf
log1p(x): ±0 ±0, -1 -inf, -2 nan, inf inf
logb(x): ±0 -inf, ±inf inf, nan nan
maxmag(x, y): nan 1 1, -3 2 -3, -2 2 2
minmag(x, y): 1 nan 1, -3 2 2, -2 2 -2
modf(x, &part): ±inf ±0, ±3 ±0, nan nan
(modf(x, &part), part): ±inf ±inf, ±0.5 ±0
nextafter(x, y): 0 -0 -0, nan 1 nan, ±0 ±1 ±0x1p-149
pow(x, y): ±0 -3 ±inf, ±0 -2 inf, ±0 -0.5 inf, ±0 -inf inf, ±0 3 ±0, ±0 2 0, -1 ±inf 1
pow(x, y): 1 nan 1, nan ±0 1, -2 0.5 nan, -1 0.5 nan, -1 nan nan, ±0.5 -inf inf, ±2 -inf 0
pow(x, y): ±0.5 inf 0, ±2 inf inf, ±inf -3 ±0, ±inf -2 0, ±inf 3 ±inf, ±inf 0.5 inf, nan 1 nan
pown(x, (int)y): nan 0 1, ±0 0 1, ±inf 0 1, ±0 -3 ±inf, ±0 -2 inf, ±0 2 0, ±0 3 ±0
powr(x, y): 3 ±0 1, ±0 -3 inf, ±0 -inf inf, ±0 3 0, 1 3 1, -1 3 nan, ±0 0 nan, inf ±0 nan
powr(x, y): 1 ±inf nan, 3 nan nan, nan 0 nan
remainder(x, y): ±0 3 ±0, ±inf 3 nan, 3 ±0 nan, ±3 inf ±3, ±6 3 ±0, 3 2 -1, 5 2 1
rint(x): ±0.5 ±0, ±inf ±inf
rootn(x, (int)y): ±0 -3 ±inf, ±0 -2 inf, ±0 2 0, ±0 3 ±0, -2 2 nan, 2 0 nan, -inf 2 nan
rootn(x, (int)y): ±inf 3 ±inf
round(x): ±0.25 ±0, ±0.5 ±1, ±inf ±inf, 0x1.fffffep-2 0
rsqrt(x): inf 0, -1 nan
sign(x): ±0 ±0, nan 0, ±inf ±1
sin(x): ±0 ±0, ±inf nan
sinh(x): ±0 ±0, ±inf ±inf
sinpi(x): ±0 ±0, ±1 ±0, ±2 ±0, ±3 ±0, ±1e30 ±0, ±inf nan
sqrt(x): ±0 ±0, -1 nan, inf inf
tan(x): ±0 ±0, ±inf nan
tanh(x): ±0 ±0, ±inf ±1
tanpi(x): ±0 ±0, ±2 ±0, 1 -0, -1 0, 3 -0, ±0.5 ±inf, 1.5 -inf, -1.5 inf, ±2.5 ±inf, ±inf nan
trunc(x): ±0.5 ±0, ±inf ±inf
normalize((float2)(x, y)).x: ±0 0 ±0, ±inf 3 ±1, ±3 inf ±0, 1 nan nan
"""


def number(word):
    return float.fromhex(word) if "x" in word else float(word)


def cases():
    for line in EDGES.strip().splitlines():
        call, listed = line.split(": ")
        for case in listed.split(", "):
            for signed in sorted({case.replace("±", sign) for sign in "+-"}):
                *arguments, result = map(number, signed.split())
                yield call, [*arguments, 0.0][:2], result


def is_same(ours, right):
    return math.isnan(ours) if math.isnan(right) else ours.hex() == right.hex()


def main():
    if not shutil.which("clang-22"):
        print("skipped: clang 22 is missing")
        return SKIPPED
    opsmith, listed = Path(sys.argv[1], "opsmith"), list(cases())
    calls = list(dict.fromkeys(call for call, _, _ in listed))
    arms = "".join(f"case {n}: out[at] = {call}; break;\n" for n, call in enumerate(calls))
    source = f"""kernel void edges(global const float4 *in, global float *out) {{
      int at = get_global_id(0), n;
      float x = in[at].x, y = in[at].y, part;
      switch ((int)in[at].z) {{ {arms} }}
    }}"""
    given = b"".join(struct.pack("4f", *xy, calls.index(call), 0) for call, xy, _ in listed)
    results = bytearray(4 * len(listed))
    with tempfile.TemporaryDirectory() as folder:
        text, module, container, described = (
            Path(folder, "edges" + suffix) for suffix in (".cl", ".spv", ".dxil", ".json")
        )
        text.write_text(source)
        run("clang-22", "--target=spirv32", "-cl-std=CL1.2", "-O0", "-c", text, "-o", module)
        run(opsmith, "lower", module, "-o", container, "--metadata", described)
        device = Device(opsmith, container, json.loads(described.read_text()), [given, results])
        device.run((len(listed), 1, 1), (0, 0, 0))
    faults = [
        f"{call} of {arguments} is {ours}, not {right}"
        for (call, arguments, right), ours in zip(listed, memoryview(results).cast("f"))
        if not is_same(ours, right)
    ]
    print(*faults, f"{len(listed) - len(faults)} results are right, {len(faults)} not", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
