// The operation inside OpSpecConstantOp.

// The opcode that an OpSpecConstantOp computes.
def SpecializedOpcode : Define<Opcode, (ins Id:$it), (Opcode (WordAt $it, 0)), "Opcode">;

class Computes<list<Inst> ops> {
  dag test = !con((Is (SpecializedOpcode $self)), !dag(Is, ops, ?));
}

defvar IntegerArithmetic = [OpIAdd, OpISub, OpSDiv];
defvar IntegerBitwise = [OpBitwiseOr, OpBitwiseXor, OpBitwiseAnd];
defvar IntegerShifts = [OpShiftRightLogical, OpShiftRightArithmetic, OpShiftLeftLogical];
defvar IntegerComparisons = [OpIEqual, OpINotEqual, OpULessThan, OpSLessThan, OpUGreaterThan,
                             OpSGreaterThan, OpULessThanEqual, OpSLessThanEqual,
                             OpUGreaterThanEqual, OpSGreaterThanEqual];
defvar BooleanLogic = [OpLogicalOr, OpLogicalAnd, OpLogicalEqual, OpLogicalNotEqual];
defvar MatrixLengths = [OpCooperativeMatrixLengthKHR, OpCooperativeMatrixLengthNV];
defvar ConstantChains = [
  OpAccessChain, OpInBoundsAccessChain, OpPtrAccessChain, OpInBoundsPtrAccessChain,
  OpUntypedAccessChainKHR, OpUntypedInBoundsAccessChainKHR, OpUntypedPtrAccessChainKHR,
  OpUntypedInBoundsPtrAccessChainKHR];

defvar CommonOperations = !listconcat(
  IntegerArithmetic, IntegerBitwise, IntegerShifts, IntegerComparisons, BooleanLogic,
  MatrixLengths,
  [OpSConvert, OpUConvert, OpFConvert, OpQuantizeToF16, OpSNegate, OpNot, OpIMul, OpUDiv,
   OpUMod, OpSRem, OpSMod, OpLogicalNot, OpSelect, OpVectorShuffle, OpCompositeExtract,
   OpCompositeInsert]);
defvar KernelOperations = ConstantChains # [
  OpConvertFToS, OpConvertSToF, OpConvertFToU, OpConvertUToF, OpConvertPtrToU,
  OpConvertUToPtr, OpGenericCastToPtr, OpPtrCastToGeneric, OpBitcast, OpFNegate, OpFAdd,
  OpFSub, OpFMul, OpFDiv, OpFRem, OpFMod];

def UConvertNeed : NeedsVersion<"uconvert", "1.4", Computes<[OpUConvert]>.test,
                                "OpUConvert as its Opcode", "SPV_AMD_gpu_shader_int16"> {
  let anyOf = [Capability_Kernel];
}

def : ForEachOf<"OpSpecConstantOp", OpSpecConstantOp> {
  let gates = [
    Rule<"opcode", Computes<!listconcat(CommonOperations, KernelOperations)>.test,
         "Opcode must be one of the operations that can compute a constant">,
  ];
  let rules = [
    StrictRule<"constant",
               (IsEmpty (Filter (IdOperands $self):$operand,
                  (Not (Any (IsConstantOrUndef $operand), (IsType $operand),
                            (All (IsPointer (TypeOf $operand)), (IsKernel)))))),
               "each operand must be a constant, an undefined value or a kernel's address">,
  ];
  let needs = [
    Needs<"kernel", [Capability_Kernel], Computes<KernelOperations>.test, "this Opcode">,
    Needs<"shader", [Capability_Shader], Computes<[OpQuantizeToF16]>.test,
          "OpQuantizeToF16 as its Opcode">,
    UConvertNeed,
  ];
}

//===- Each operation keeps the rules that it has as an instruction -------===//

// The checks of `op` as an instruction.
class FirstSpecOf<Inst op> {
  Spec spec = !head(!filter(s, !instances<Spec>(),
                            !and(!eq(!getdagop<Inst>(s.signature), op), !not(s.wholeModule))));
}

class SlotRule<string id, string label, Slot slot, dag value>
    : Rule<id, (slot !setdagop(value, TypeOf)), label # " must be " # slot.text>;

// The slots of the first `count` operands of a Spec, and of its result, as rules.
class SlotRulesOf<Spec spec, int count> {
  defvar op = !getdagop<Inst>(spec.signature);
  defvar slotted = !filter(i, !range(count), !initialized(!getdagarg<Slot>(spec.signature, i)));
  list<Rule> rules = !listconcat(
    !if(!isa<Slot>(spec.result),
        [SlotRule<"result", "the result", !cast<Slot>(spec.result), (ins $result)>], []<Rule>),
    !foreach(i, slotted,
             SlotRule<!getdagname(spec.signature, i), Nth<op, i>.label,
                      !getdagarg<Slot>(spec.signature, i),
                      !dag(ins, ?, [!getdagname(spec.signature, i)])>));
}

// The rules of the first of `ops`, on each OpSpecConstantOp that computes one of them.
// Its first `count` operands are ids, and stand one place later, after Opcode.
class Specialized<string name, list<Inst> ops, int count = !size(!head(ops).operands),
                  Spec spec = FirstSpecOf<!head(ops)>.spec>
    : ForEachOf<"OpSpecConstantOp." # name, OpSpecConstantOp,
                !con((ins Computes<ops>.test, (Value $self):$result),
                     !dag(ins, !foreach(i, !range(count), (ValueAt $self, !add(i, 1))),
                          !foreach(i, !range(count), !getdagname(spec.signature, i))))> {
  let derived = spec.derived;
  let gates = SlotRulesOf<spec, count>.rules # spec.gates;
  let rules = !filter(rule, spec.rules, !not(!isa<CooperativeRule>(rule)));
  // A constant of a narrow type has a need of its own.
  let needs = !filter(need, spec.needs,
                      !not(!or(!isa<NarrowNeed>(need), !isa<UseChangeNeed>(need))));
}

def : Specialized<"integer-arithmetic", IntegerArithmetic # [OpIMul]>;
def : Specialized<"bitwise", IntegerBitwise # [OpSRem, OpSMod]>;
def : Specialized<"shift", IntegerShifts>;
def : Specialized<"comparison", IntegerComparisons>;
def : Specialized<"logic", BooleanLogic>;
def : Specialized<"float-arithmetic", [OpFAdd, OpFSub, OpFMul, OpFDiv]>;
def : Specialized<"float-remainder", [OpFRem, OpFMod]>;
def : Specialized<"to-float", [OpConvertSToF, OpConvertUToF]>;
foreach op = [OpSNegate, OpNot, OpUDiv, OpUMod, OpFNegate, OpLogicalNot, OpSelect, OpSConvert,
              OpUConvert, OpFConvert, OpConvertFToS, OpConvertFToU, OpQuantizeToF16,
              OpConvertPtrToU, OpConvertUToPtr, OpGenericCastToPtr, OpPtrCastToGeneric,
              OpBitcast] in
  def : Specialized<!substr(!cast<string>(op), 2), [op]>;

// These count their literals from a later word too.
def : Specialized<"VectorShuffle", [OpVectorShuffle], 2> {
  let rules = ShuffleRules<3>.rules;
}
def : Specialized<"CompositeExtract", [OpCompositeExtract], 1> {
  let derived = (ins (IndexedType $composite, $self, 2):$part);
  let rules = ExtractRules<2>.rules;
}
def : Specialized<"CompositeInsert", [OpCompositeInsert], 2> {
  let derived = (ins (IndexedType $composite, $self, 3):$part);
  let rules = InsertRules<3>.rules;
}

def : ForEachOf<"OpSpecConstantOp.matrix-length", OpSpecConstantOp,
                (ins Computes<MatrixLengths>.test)> {
  let rules = [
    Rule<"result", (All (IsUnsigned (TypeOf $self)), (Is (Width (TypeOf $self)), 32)),
         "the result must be a 32-bit unsigned integer scalar">,
    Rule<"type",
         (Is (OpcodeOf (TypeAt $self, 1)),
             (If Computes<[OpCooperativeMatrixLengthKHR]>.test, OpTypeCooperativeMatrixKHR,
                 OpTypeCooperativeMatrixNV)),
         "Type must be a cooperative matrix type of the same extension as Opcode">,
  ];
}
