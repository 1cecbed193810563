// In a shader, the 8-bit and 16-bit storage capabilities allow loads, stores, copies
// and changes of width. Any other use needs Int8, Int16 or Float16.

// The instructions that may take a value which is only for storage.
def TakesStoredValue : Trait<[OpStore, OpCopyObject, OpFConvert, OpUConvert, OpSConvert,
                              OpDecorate, OpDecorateId]>;
// Those that have a need of their own for a narrow operand, or for a narrow result.
def ChecksNarrowOperand : Trait<[OpConvertFToU, OpConvertFToS, OpConvertSToF, OpConvertUToF,
                                 OpBitcast]>;
def ChecksNarrowResult : Trait<[
  OpCompositeExtract, OpCompositeInsert, OpCompositeConstruct, OpCopyLogical, OpTranspose,
  OpCompositeConstructReplicateEXT, OpVectorExtractDynamic, OpVectorInsertDynamic,
  OpVectorShuffle]>;

// Whether a value is no pointer, and has such a scalar in it.
def IsNarrowValue : Define<Bool, (ins Value:$value, Opcode:$kind, Int:$width),
  (All (AtMost (Width (TypeOf $value)), 16), (Not (IsPointer (TypeOf $value))),
       (HoldsScalar (TypeOf $value), $kind, $width))>;

// Whether an instruction makes up such a value, or does more with one than store it.
def ComputesWith : Define<Bool, (ins Value:$inst, Opcode:$kind, Int:$width),
  (If (IsConstantOrUndef $inst), (IsNarrowValue $inst, $kind, $width),
      (All (Not (TakesStoredValue $inst)), (Not (ChecksNarrowOperand $inst)),
           (Some (IdOperands $inst):$operand, (IsNarrowValue $operand, $kind, $width)),
           (Not (All (ChecksNarrowResult $inst), (IsNarrowValue $inst, $kind, $width)))))>;

// One capability is missing however many the uses, so the first stands for them all.
class NarrowUse<string name, Case capability, Inst kind, int width>
    : ForEach<"narrow", (ins (IsShader),
                             (Some (InstructionsOf kind):$type, (Is (Width $type), width)),
                             (Find (AllInstructions):$inst,
                                   (ComputesWith $inst, kind, width)):$self,
                             (Exists $self))> {
  let needs = [
    Needs<name, [capability], (All),
          "in a shader, a constant of " # name #
              ", or any use of one but to load, store, copy or convert its width,">,
  ];
}
def : NarrowUse<"int8", Capability_Int8, OpTypeInt, 8>;
def : NarrowUse<"int16", Capability_Int16, OpTypeInt, 16>;
def : NarrowUse<"float16", Capability_Float16, OpTypeFloat, 16>;

// Float16Buffer allows a kernel no more than pointers to halves.
def : ForEach<"narrow", (ins (IsKernel), (Not (IsShader)),
                             (Some (InstructionsOf OpTypeFloat):$type, (Is (Width $type), 16)),
                             (Find (AllInstructions):$inst,
                                   (All (Reals (TypeOf $inst)),
                                        (Is (Width (TypeOf $inst)), 16))):$self,
                             (Exists $self))> {
  let strict = true;
  let needs = [
    Needs<"kernel-float16", [Capability_Float16], (All),
          "in a kernel, a value of float16 (libclc does not declare this)">,
  ];
}
