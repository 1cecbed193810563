"""generated.py BIN-FOLDER [SEED [COUNT]]: lowers random small kernels, and compares with PoCL.

The kernels have no undefined behaviour. They are made of what LLVM's passes like to
rewrite: switches, chains of tests, loops with early exits, narrow integers and arrays.
"""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

TYPES = {"a": "uint", "b": "uint", "c": "uchar", "d": "ushort", "e": "ulong"}
START = """kernel void generated_{number}(global const uint *in, global uint *out) {{
  uint at = get_global_id(1) * 16 + get_global_id(0), own[8];
  uint a = in[at], b = at; uchar c = at * 4; ushort d = a >> 7; ulong e = (ulong)a * a;
  for (int i = 0; i < 8; ++i) own[i] = a + i;
  {body}
  out[2 * at] = a ^ b * 3 ^ c * 5 ^ d * 7 ^ own[at & 7];
  out[2 * at + 1] = e ^ e >> 32;
}}
"""


class Writer(random.Random):
    def variable(self):
        return self.choice(list(TYPES))

    def value(self, depth=2):
        if not depth:
            return self.choice([f"(uint){self.variable()}", f"{self.randrange(70)}u", "at"])
        x, y = self.value(depth - 1), self.value(self.randrange(depth))
        return self.choice([
            f"({x} {self.choice('+-*&|^')} {y})",
            f"({x} {self.choice(['<<', '>>'])} ({y} & 31))",
            f"({x} {self.choice('/%')} ({y} | 1))",
            f"(uint)({self.choice(['char', 'short', 'uchar'])}){x}",
            f"({self.test(depth - 1)} ? {x} : {y})",
            f"own[{x} & 7]",
        ])

    def labels(self):
        """Sparse ones with a common step, powers of two, or neighbours."""
        step, first = self.choice([1, 2, 4, 16]), self.randrange(3)
        every = self.choice([[first + step * n for n in range(7)], [1 << n for n in range(7)]])
        return sorted(self.sample(every, self.randrange(2, 7)))

    def test(self, depth=1):
        name = self.variable()
        return self.choice([
            "(" + " || ".join(f"{name} == {label}" for label in self.labels()) + ")",
            f"({self.value(depth)} {self.choice(['<', '>=', '==', '!='])} {self.value(0)})",
            f"((char){name} < (short){self.variable()})",
        ])

    def switch(self, depth, in_loop):
        name = self.variable()
        # Cases that only choose a constant become selects and arithmetic.
        plain = self.random() < 0.4
        cases = [
            f"{label}: "
            + (f"{name} = {self.randrange(-1, 3)};" if plain else self.statement(depth, in_loop))
            + self.choice([" break;"] * 3 + [""])
            for label in [*(f"case {n}" for n in self.labels()), "default"]
        ]
        on = self.choice(["c", "b", "at", "d & 127", "e & 127"])
        return f"switch ({on}) {{ {' '.join(cases)} }}"

    def block(self, depth, in_loop):
        return " ".join(self.statement(depth, in_loop) for _ in range(self.randrange(1, 4)))

    def statement(self, depth, in_loop=False):
        kind = self.randrange(7) if depth else self.randrange(4, 7)
        i = f"i{depth}"
        if kind == 0:
            return self.switch(depth - 1, in_loop)
        if kind == 1:
            arms = self.block(depth - 1, in_loop), self.block(depth - 1, in_loop)
            return f"if {self.test()} {{ {arms[0]} }} else {{ {arms[1]} }}"
        if kind == 2:
            head = f"for (uint {i} = {self.value(1)} & 3; {i} < 5; ++{i})"
            return f"{head} {{ b += {i}; {self.block(depth - 1, True)} }}"
        if kind == 3:
            head = f"for (uint *{i} = own + ({self.value(1)} & 7); {i} >= own; --{i})"
            return f"{head} {{ a += *{i}; {self.block(depth - 1, True)} }}"
        if kind == 4 and in_loop:
            return f"if {self.test()} {self.choice(['break', 'continue'])};"
        if kind == 5:
            return f"own[{self.value(1)} & 7] = {self.value()};"
        return f"{self.variable()} {self.choice(['=', '+=', '^='])} {self.value()};"

    def kernel(self, number):
        return START.format(number=number, body="\n  ".join(self.statement(2) for _ in range(5)))


def main():
    tools, *numbers = sys.argv[1:]
    seed, count = [*map(int, numbers), *(1, 4)[len(numbers):]]
    source = "".join(Writer(seed + n).kernel(seed + n) for n in range(count))
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "generated.cl")
        file.write_text(source)
        status = subprocess.call([sys.executable, Path(__file__).with_name("run.py"), tools, file])
    if status == 1:
        print(source)
    return status


if __name__ == "__main__":
    sys.exit(main())
