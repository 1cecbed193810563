// A type is declared once. Aggregates and pointers are exempt, since two that are
// alike may be decorated differently.

defvar UniqueTypes = [
  OpTypeVoid, OpTypeBool, OpTypeInt, OpTypeFloat, OpTypeVector, OpTypeVectorIdEXT,
  OpTypeMatrix, OpTypeImage, OpTypeSampler, OpTypeSampledImage, OpTypeOpaque,
  OpTypeFunction, OpTypeForwardPointer, OpTypeEvent, OpTypeDeviceEvent, OpTypeReserveId,
  OpTypeQueue, OpTypePipe, OpTypePipeStorage, OpTypeNamedBarrier,
  OpTypeAccelerationStructureKHR, OpTypeRayQueryKHR, OpTypeHitObjectNV, OpTypeHitObjectEXT,
  OpTypeCooperativeMatrixKHR, OpTypeCooperativeMatrixNV, OpTypeTensorLayoutNV,
  OpTypeTensorViewNV, OpTypeTensorARM, OpTypeGraphARM, OpTypeBufferEXT,
  OpTypeTaskSequenceALTERA];

// A hash of an instruction's opcode and operand words.
def OperandHash : Define<Int, (ins Id:$it),
  (Fold (Range 0, (OperandCount $it)):$i, (Int (OpcodeOf $it)):$hash,
        (Sum (Product (Sum $hash, (ShiftRight $hash, 29)), 0x5851F42D4C957F2D),
             (WordAt $it, $i), 1))>;

// Whether two instructions have the same opcode and operand words.
def SameOperands : Define<Bool, (ins Id:$a, Id:$b),
  (All (Is (OpcodeOf $a), (OpcodeOf $b)), (Is (OperandCount $a), (OperandCount $b)),
       (Every (Range 0, (OperandCount $a)):$i, (Is (WordAt $a, $i), (WordAt $b, $i))))>;

// Those declarations, in an order that puts equal ones side by side.
def SortedUniqueTypes : Cached<ListOf<Id>, (ins),
  (SortBy (FlatMap !dag(Items, UniqueTypes, ?):$opcode, (InstructionsOf $opcode)):$type,
          (OperandHash $type))>;

def : ForEach<"type", (ins (Range 1, (Length (SortedUniqueTypes))):$i,
                           (At (SortedUniqueTypes), $i):$self,
                           (At (SortedUniqueTypes), (Difference $i, 1)):$earlier)> {
  let rules = [
    Rule<"duplicate",
         (Showing (Implies (SameOperands $self, $earlier),
                           (HasExtension "SPV_VALIDATOR_ignore_type_decl_unique")),
                  "the earlier declaration", (NameOf $earlier)),
         "a type other than an aggregate or a pointer can be declared only once">,
  ];
}
