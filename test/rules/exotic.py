"""Gives a module's values a rarer type, with what the module must declare for it.

Few rules are written with these types in mind, and a random change seldom makes one.
"""

from mutations import CAPABILITY, FUNCTION, RESULT, result_of, type_of

INT, FLOAT, VECTOR, POINTER = 21, 22, 23, 32
UNDEF, NULL, VARIABLE, UNTYPED_VARIABLE = 1, 46, 59, 4418
CONSTANT, COMPOSITE, SPEC_CONSTANT, SPEC_COMPOSITE = 43, 44, 50, 51
MICROSCALING = "SPV_EXT_ocp_microscaling_types"
MATRIX = "CooperativeMatrixKHR VulkanMemoryModel SPV_KHR_cooperative_matrix"
LONG = "LongVectorEXT SPV_EXT_long_vector"

# The type to replace, the capabilities and extensions, and the new type. In that, %2 is the
# old type's first operand, %3 is a 32-bit integer type, and {0} is the old type's last word.
KINDS = [
    (FLOAT, "BFloat16TypeKHR SPV_KHR_bfloat16", "%1 = OpTypeFloat 16 BFloat16KHR"),
    (FLOAT, "Float8EXT SPV_EXT_float8", "%1 = OpTypeFloat 8 Float8E4M3EXT"),
    (FLOAT, f"Float6EXT {MICROSCALING}", "%1 = OpTypeFloat 6 Float6E2M3EXT"),
    (FLOAT, f"Float4EXT {MICROSCALING}", "%1 = OpTypeFloat 4 Float4E2M1EXT"),
    (FLOAT, f"MXInt8EXT {MICROSCALING}", "%1 = OpTypeFloat 8 MXInt8EXT"),
    (FLOAT, "StorageBuffer16BitAccess", "%1 = OpTypeFloat 16"),
    (FLOAT, "Float16", "%1 = OpTypeFloat 16"),
    (FLOAT, "Float64", "%1 = OpTypeFloat 64"),
    (INT, "StorageBuffer16BitAccess", "%1 = OpTypeInt 16 {0}"),
    (INT, "StorageBuffer8BitAccess", "%1 = OpTypeInt 8 {0}"),
    (INT, "Int16", "%1 = OpTypeInt 16 {0}"),
    (INT, "Int64", "%1 = OpTypeInt 64 {0}"),
    (INT, "Int4TypeINTEL SPV_INTEL_int4", "%1 = OpTypeInt 4 {0}"),
    (VECTOR, LONG, "%1 = OpTypeVector %2 5"),
    (VECTOR, LONG, "%4 = OpConstant %3 {0}\n%1 = OpTypeVectorIdEXT %2 %4"),
    (VECTOR, LONG, "%4 = OpConstant %3 1\n%1 = OpTypeVectorIdEXT %2 %4"),
    (VECTOR, LONG, "%4 = OpSpecConstant %3 {0}\n%1 = OpTypeVectorIdEXT %2 %4"),
    (VECTOR, "CooperativeVectorNV SPV_NV_cooperative_vector",
     "%4 = OpConstant %3 {0}\n%1 = OpTypeVectorIdEXT %2 %4"),
    (VECTOR, "CooperativeMatrixNV SPV_NV_cooperative_matrix",
     "%4 = OpConstant %3 3\n%5 = OpConstant %3 {0}\n%1 = OpTypeCooperativeMatrixNV %2 %4 %5 %5"),
    (VECTOR, MATRIX, "%4 = OpConstant %3 3\n%5 = OpConstant %3 {0}\n%6 = OpConstant %3 2\n"
                     "%1 = OpTypeCooperativeMatrixKHR %2 %4 %5 %5 %6"),
    (POINTER, "UntypedPointersKHR SPV_KHR_untyped_pointers", "%1 = OpTypeUntypedPointerKHR !{0}"),
]


def pruned(module):
    """Without the types and constants that nothing uses, which a new type might not suit."""
    kept = []
    first = next((at for at, inst in enumerate(module) if inst[0] == FUNCTION), 0)
    used = {words[0] for _, operands in module if not result_of(operands)
            for kind, words in operands if kind < RESULT}
    for at, (opcode, operands) in reversed([*enumerate(module)]):
        if at >= first or not result_of(operands) or result_of(operands) in used:
            kept.append((opcode, operands))
            used.update(words[0] for kind, words in operands if kind < RESULT)
    return kept[::-1]


class Retyper:
    def __init__(self, rng, reference):
        self.rng, self.reference, self.known = rng, reference, {}

    def instructions(self, text):
        if text not in self.known:
            self.known[text] = self.reference.parse(self.reference.assemble(text))
        return self.known[text]

    def declare(self, module, names):
        at = sum(opcode == CAPABILITY for opcode, _ in module)
        module[at:at] = self.instructions("\n".join(
            f'OpExtension "{name}"' if name.startswith("SPV_") else f"OpCapability {name}"
            for name in names.split()))

    def retype(self, module):
        module[:] = pruned(module)
        types = [(opcode, at) for at, (opcode, operands) in enumerate(module)
                 if len(operands) > 1 and operands[0][0] == RESULT]
        choices = [kind for kind in KINDS if kind[0] in dict(types)]
        if not choices:
            return
        wanted, names, text = self.rng.choice(choices)
        at = self.rng.choice([at for opcode, at in types if opcode == wanted])
        old = module[at][1]
        fresh = max(result_of(operands) for _, operands in module) + 1
        ids = {1: result_of(old), 2: old[1][1][0]} | {n: fresh + n for n in range(3, 7)}
        last = old[1 if wanted == POINTER else -1][1][0]
        new = self.instructions("%3 = OpTypeInt 32 0\n" + text.format(last))
        if not new:  # An earlier change left the old type with no storage class.
            return
        del module[at]
        same = [inst for inst in module if inst[0] == INT and inst[1][1:] == new[0][1][1:]]
        ids[3] = result_of(same[0][1]) if same else ids[3]
        if same and module.index(same[0]) >= at:
            module.remove(same[0])
        elif same or "%3" not in text:
            new = new[1:]
        module[at:at] = [(opcode, tuple((kind, (ids[words[0]],) if kind <= RESULT else words)
                                        for kind, words in operands)) for opcode, operands in new]
        self.mend_values(module, old, wanted)
        self.declare(module, names)

    def mend_values(self, module, old, wanted):
        blank = self.rng.choice([UNDEF, NULL])
        for at, (opcode, operands) in enumerate(module):
            if type_of(operands) != result_of(old):
                continue
            if opcode in (CONSTANT, COMPOSITE, SPEC_CONSTANT, SPEC_COMPOSITE):
                module[at] = blank, operands[:2]
            elif opcode == VARIABLE and wanted == POINTER:
                module[at] = UNTYPED_VARIABLE, (*operands[:3], *old[2:3], *operands[3:])
