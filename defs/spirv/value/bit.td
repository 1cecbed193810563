// Shifts, bitwise logic and bit fields.

foreach op = [OpBitwiseOr, OpBitwiseXor, OpBitwiseAnd, OpNot] in
  def : Signless<op, Integers>;

foreach op = [OpShiftRightLogical, OpShiftRightArithmetic, OpShiftLeftLogical] in
  def : Spec<(op $base, Integers:$shift), Integers> {
    let resultType = (TypeOf $base);
    let rules = [
      Rule<"base", (SameButForSign (TypeOf $base), (TypeOf $result)),
           "Base must be integers with the component count and the width of the result">,
      SizeRule<"shift-size", (ins $shift), "Shift">,
    ];
  }

defvar Base32Rule =
  VulkanRule<"vulkan-width", (Any (Is (CellWidth $base), 32), (AllowVulkan32BitBitwise)),
             "Base must have 32 bits, unless the device has maintenance9 (--allow-vulkan-32-bit-bitwise)",
             "RuntimeSpirv-None-10824">;

class BitField<dag signature, list<Rule> more = []> : Spec<signature> {
  let resultType = (TypeOf $base);
  let rules = [
    Rule<"base-type", (Is (TypeOf $base), (TypeOf $result)),
         "Base must have the type of the result">,
    Base32Rule,
  ] # more;
}

def : BitField<(OpBitFieldInsert Integers:$base, $insert, Integer:$offset, Integer:$count), [
  Rule<"insert", (Is (TypeOf $insert), (TypeOf $result)),
       "Insert must have the type of the result">,
]>;
foreach op = [OpBitFieldSExtract, OpBitFieldUExtract] in
  def : BitField<(op Integers:$base, Integer:$offset, Integer:$count)>;
def : BitField<(OpBitReverse Integers:$base)>;

def : Spec<(OpBitCount Integers:$base), Integers> {
  let resultType = (TypeOf $base);
  let rules = [SizeRule<"base-size", (ins $base), "Base">, Base32Rule];
}
