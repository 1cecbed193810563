"""twins.py BIN-FOLDER: a fault is found after thousands of valid instructions that look like it.

In a large module, the verifier checks like instructions once. Each case here differs from the
valid ones in one thing that a rule looks at.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

OPSMITH = Path(sys.argv[1]) / "opsmith"
MODULE = """OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint Fragment %main "main"
OpEntryPoint Vertex %other "other"
OpExecutionMode %main OriginUpperLeft
OpDecorate %Read Block
OpDecorate %Write BufferBlock
OpMemberDecorate %Read 0 Offset 0
OpMemberDecorate %Write 0 Offset 0
OpDecorate %read DescriptorSet 0
OpDecorate %read Binding 0
OpDecorate %write DescriptorSet 0
OpDecorate %write Binding 1
OpDecorate %marked RelaxedPrecision
%void = OpTypeVoid
%fn = OpTypeFunction %void
%int = OpTypeInt 32 0
%float = OpTypeFloat 32
%pair = OpTypeVector %float 2
%Read = OpTypeStruct %float
%Write = OpTypeStruct %float
%toRead = OpTypePointer Uniform %Read
%toWrite = OpTypePointer Uniform %Write
%toFloat = OpTypePointer Uniform %float
%read = OpVariable %toRead Uniform
%write = OpVariable %toWrite Uniform
%zero = OpConstant %int 0
%one = OpConstant %int 1
%half = OpConstant %float 0.5
%main = OpFunction %void None %fn
%start = OpLabel
%x = OpCopyObject %float %half
%y = OpCopyObject %float %half
%marked = OpCopyObject %float %half
%copied = OpCopyObject %float %x
%n = OpCopyObject %int %zero
%v = OpCompositeConstruct %pair %x %y
%r = OpAccessChain %toFloat %read %zero
%w = OpAccessChain %toFloat %write %zero
{valid}
{here}
OpReturn
OpFunctionEnd
%other = OpFunction %void None %fn
%begin = OpLabel
{there}
OpReturn
OpFunctionEnd
"""
RECORDS = """include "opsmith.td"
class Mine<Inst op, dag holds> : Spec<(op $a, $b)> { let rules = [Rule<"mine", holds, "no">]; }
def Remembered : Cached<Bool, (ins Value:$it), (IsConstant (ValueAt $it, 0))>;
def : Mine<OpFSub, (IsNot $a, $b)>;
def : Mine<OpFMul, (Not (HasDecoration $a, Decoration_RelaxedPrecision))>;
def : Mine<OpFDiv, (Remembered $a)>;
def : Mine<OpFRem, (Is (Length (Distinct (Items $a, $b))), 2)>;
def : Mine<OpFMod, (IsNot (WordAt $self, 0), (WordAt $self, 1))>;
"""
# The valid instruction, and its look-alike.
OURS = [
    ("%t{} = OpFAdd %float %x %y", "%bad0 = OpFAdd %float %x %n"),
    ("%t{} = OpCompositeExtract %float %v 1", "%bad1 = OpCompositeExtract %float %v 2"),
    ("%t{} = OpAccessChain %toFloat %read %zero", "%bad2 = OpAccessChain %toFloat %read %one"),
    ("OpStore %w %x", "OpStore %r %x"),
]
THEIRS = [
    ("%t{} = OpFSub %float %x %y", "%bad0 = OpFSub %float %x %x"),
    ("%t{} = OpFMul %float %x %y", "%bad1 = OpFMul %float %marked %y"),
    ("%t{} = OpFDiv %float %x %y", "%bad2 = OpFDiv %float %copied %y"),
    ("%t{} = OpFRem %float %x %y", "%bad3 = OpFRem %float %x %x"),
    ("%t{} = OpFMod %float %x %y", "%bad4 = OpFMod %float %x %x"),
]


def check(folder, valid, here, there, *flags):
    """The faults must be those of the last instructions of the two functions, one each."""
    many = [valid[i % len(valid)].format(i) for i in range(5000)]
    path = folder / "twins.spvasm"
    path.write_text(MODULE.format(valid="\n".join(many), here="\n".join(here),
                                  there="\n".join(there)))
    done = subprocess.run([OPSMITH, "verify", "--json", "--target-env", "vulkan1.0", *flags, path],
                          stdout=subprocess.PIPE, text=True)
    lines = path.read_text().splitlines()
    found = [lines[fault["line"] - 1] for fault in json.loads(done.stdout)["diagnostics"]]
    assert found == [*here, *there], done.stdout


with tempfile.TemporaryDirectory() as scratch:
    alike, faulty = zip(*OURS)
    check(Path(scratch), [*alike, "%t{} = OpDPdx %float %half"], faulty,
          ["%bad = OpDPdx %float %half"])
    Path(scratch, "mine.td").write_text(RECORDS)
    check(Path(scratch), *zip(*THEIRS), [], "--records", Path(scratch, "mine.td"))
