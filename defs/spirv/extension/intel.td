// Intel's instructions. spirv-val looks at none of those here.

// The bits of bfloat16 numbers.
def BFloat16Bits : Slot<"a 16-bit integer scalar or vector",
                        (All (Integers $type), (Is (Width $type), 16))>;
// A 32-bit unsigned integer scalar or vector.
def UnsignedInt32s : Bits32<Unsigneds, "a 32-bit unsigned integer scalar or vector">;
// A column and a row.
def BlockCoordinate : VectorSlot<2, IsInt, "integers">;

// Memory on the stack.
def StackPointer : StoragePointerSlot<StorageClass_Function, "Function">;
// An address for each component.
def PointerVector : Slot<"a vector of pointers",
                         (All (IsVector $type), (IsPointer (ScalarOf $type)))>;

// Each component of `data` is at the address in the same component of $pointers.
class MaskedAccessSpec<dag signature, dag data, string label, Operand result = IdResultType>
    : Spec<signature, result> {
  let rules = [
    Rule<"size", (Every (Items $pointers, $mask):$each,
                        (Is (Components $each), !setdagop(data, Components))),
         "PtrVector and Mask must have as many components as " # label>,
    Rule<"pointee",
         (Let (ScalarOf (TypeOf $pointers)):$pointer,
              (Any (IsUntypedPointer $pointer),
                   (Is (Pointee $pointer), (ScalarOf !setdagop(data, TypeOf))))),
         "the pointers must point to the component type of " # label>,
    Rule<"alignment-value", (Any (Is $alignment, 0), (IsPowerOfTwo $alignment)),
         "Alignment must be 0 or a power of two">,
  ];
}

class ShuffleSpec<Inst op, dag data, list<Rule> more>
    : ModuleSpec<Joined<op, [data, (ins Int32:$lane)]>.signature, Numbers> {
  let rules = more;
}

class BlockPointeeRule<dag data, string label>
    : Rule<"pointee", (PointsTo $pointer, (ScalarOf !setdagop(data, TypeOf))),
           "Ptr must point to the component type of " # label>;

// `from` and `to` are the pointers, which stand before and after the region.
class Block2DSpec<Inst op, dag from, dag to = (ins)>
    : Spec<Joined<op, [(ins Int32:$size, Int32:$width, Int32:$height, Int32:$count), from,
                       (ins Integer:$memoryWidth, Integer:$memoryHeight, Integer:$pitch,
                            BlockCoordinate:$coordinate), to]>.signature> {
  let rules = [
    Rule<"constants",
         (All (IsConstant $size), (IsConstant $width), (IsConstant $height), (IsConstant $count)),
         "Element Size, Block Width, Block Height and Block Count must come from constant instructions">,
    Rule<"size-value", (Is (IntValue $size), -1, 1, 2, 4, 8), "Element Size must be 1, 2, 4 or 8">,
  ];
}

let strict = true in {
  //===- SPV_INTEL_subgroups, and block transfers -------------------------===//

  foreach op = [OpSubgroupShuffleINTEL, OpSubgroupShuffleXorINTEL] in
    def : ShuffleSpec<op, (ins $data), [ResultTypeRule<"data-type", (ins $data), "Data">]>;
  foreach op = [OpSubgroupShuffleDownINTEL, OpSubgroupShuffleUpINTEL] in
    def : ShuffleSpec<op, (ins $low, $high), [
      ResultTypeRule<"low-type", (ins $low), Nth<op, 0>.label>,
      ResultTypeRule<"high-type", (ins $high), Nth<op, 1>.label>,
    ]>;

  def : Spec<(OpSubgroupBlockReadINTEL Pointer:$pointer), Numbers> {
    let rules = [BlockPointeeRule<(ins $result), "the result">];
  }
  def : Spec<(OpSubgroupBlockWriteINTEL Pointer:$pointer, Numbers:$data)> {
    let rules = [BlockPointeeRule<(ins $data), "Data">];
  }
  def : Spec<(OpSubgroupImageBlockReadINTEL Image:$image, Integers:$coordinate), Numbers>;
  def : Spec<(OpSubgroupImageBlockWriteINTEL Image:$image, Integers:$coordinate, Numbers:$data)>;
  def : Spec<(OpSubgroupImageMediaBlockReadINTEL Image:$image, Integers:$coordinate, $width,
                                                 $height), Numbers>;
  def : Spec<(OpSubgroupImageMediaBlockWriteINTEL Image:$image, Integers:$coordinate, $width,
                                                  $height, Numbers:$data)>;
  def : Spec<(OpSubgroupBlockPrefetchINTEL CrossWorkgroupPointer:$pointer, UnsignedInt32:$bytes, $access)> {
    let rules = [ConstantOperandRule<"bytes-constant", (ins $bytes), "NumBytes">];
  }

  foreach op = [OpSubgroup2DBlockLoadINTEL, OpSubgroup2DBlockLoadTransformINTEL,
                OpSubgroup2DBlockLoadTransposeINTEL] in
    def : Block2DSpec<op, (ins CrossWorkgroupPointer:$source), (ins StackPointer:$target)>;
  def : Block2DSpec<OpSubgroup2DBlockPrefetchINTEL, (ins CrossWorkgroupPointer:$source)>;
  def : Block2DSpec<OpSubgroup2DBlockStoreINTEL,
                    (ins StackPointer:$source, CrossWorkgroupPointer:$target)>;

  //===- SPV_INTEL_masked_gather_scatter ----------------------------------===//

  def : MaskedAccessSpec<(OpMaskedGatherINTEL PointerVector:$pointers, $alignment, Booleans:$mask, $fill),
                         (ins $result), "the result", Vector>;
  def : MaskedAccessSpec<(OpMaskedScatterINTEL Vector:$input, PointerVector:$pointers, $alignment,
                                               Booleans:$mask), (ins $input), "InputVector">;

  //===- Arithmetic -------------------------------------------------------===//

  foreach op = [OpUCountLeadingZerosINTEL, OpUCountTrailingZerosINTEL, OpUMul32x16INTEL] in
    def : Uniform<op, UnsignedInt32s>;
  def : Uniform<OpIMul32x16INTEL, Int32s>;
  def : Signless<OpAbsISubINTEL, Unsigneds>;
  foreach op = [OpAbsUSubINTEL, OpUAddSatINTEL, OpUSubSatINTEL, OpUAverageINTEL,
                OpUAverageRoundedINTEL] in
    def : Uniform<op, Unsigneds>;
  foreach op = [OpIAddSatINTEL, OpISubSatINTEL, OpIAverageINTEL, OpIAverageRoundedINTEL] in
    def : Signless<op, Integers>;

  def : Uniform<OpRoundFToTF32INTEL, Float32s>;
  def : Uniform<OpArithmeticFenceEXT, Floats>;
  def : Spec<(OpConvertFToBF16INTEL Float32s:$value), BFloat16Bits> {
    let rules = [SizeRule<"size", (ins $value), "Float Value">];
  }
  def : Spec<(OpConvertBF16ToFINTEL BFloat16Bits:$value), Float32s> {
    let rules = [SizeRule<"size", (ins $value), "BFloat16 Value">];
  }

  def : Spec<(OpBitwiseFunctionINTEL $a, $b, $c, Int32:$table), Integers> {
    let resultType = (TypeOf $a);
    let rules = [
      Rule<"operand-types", (Every (Items $a, $b, $c):$operand, (Is (TypeOf $operand), (TypeOf $result))),
           "A, B and C must have the type of the result">,
      ConstantOperandRule<"table-constant", (ins $table), "LUTIndex">,
    ];
  }

  //===- SPV_INTEL_variable_length_array ----------------------------------===//

  def : Spec<(OpVariableLengthArrayINTEL Integer:$length), StackPointer>;
  def : Spec<(OpSaveMemoryINTEL), StackPointer>;
  def : Spec<(OpRestoreMemoryINTEL StackPointer:$pointer)>;
}
