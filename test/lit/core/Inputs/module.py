"""module.py CLAIMS: prints the module of builtins.td, which tries each claim listed."""

import sys
from pathlib import Path

DEPTH = 5000

print("%box0 = OpTypeBox")
for level in range(DEPTH):
    print(f"%box{level + 1} = OpTypeBox %box{level}")
print(f"%thing = OpThing %box0\n%joined = OpJoin %box{DEPTH} %thing %thing")
for claim in ["OpTry.none", *Path(sys.argv[1]).read_text().split()]:
    print(f'OpTry "{claim.partition(".")[2]}" 7 2 Blue Round|Sharp %joined "word" 3 1 4 1 5')
print("""OpShow 2 1
OpShow 9
%other = OpThing %box0
OpTable "valid" 5 %other 6 %other
OpTable "a longer name" 5 %other 6 %other 6 %other
%unused = OpThing %box0""")
