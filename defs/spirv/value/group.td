// Non-uniform group instructions.

def Shareable : Slot<"a scalar or vector of integers, IEEE 754 floats or Booleans",
  (Any (Integers $type), (Reals $type), (Booleans $type))>;
def Ballot : VectorSlot<4, IsUnsigned, "unsigned integers">;

defvar SubgroupVuid = "VUID-StandaloneSpirv-None-04642";
defvar SubgroupRule =
  Rule<"execution-scope",
       (Implies (IsKnownInt $execution), (Is (ScopeOf $execution), Scope_Subgroup)),
       "Execution must be Subgroup", SubgroupVuid>;

class Group<Inst op, dag operands, Slot result, list<Rule> more = [],
            Rule scope = SubgroupRule>
    : Spec<!con((op Int32:$execution), !setdagop(operands, op)), result> {
  let rules = !tail(ExecutionScopeRules) # [scope] # more;
  let needs = ExecutionScopeNeeds;
}

def : Group<OpGroupNonUniformElect, (ins), Boolean>;
def : Group<OpGroupNonUniformAll, (ins Boolean:$predicate), Boolean>;
def : Group<OpGroupNonUniformAny, (ins Boolean:$predicate), Boolean>;
def : Group<OpGroupNonUniformAllEqual, (ins Shareable:$value), Boolean>;

class BallotWidthRule<dag ballot>
    : StrictRule<"ballot-width", (Is !setdagop(ballot, CellWidth), 32),
                 "a ballot's components must have 32 bits">;
defvar BallotValueRule = BallotWidthRule<(ins $value)>;

def : Group<OpGroupNonUniformBallot, (ins Boolean:$predicate), Ballot,
            [BallotWidthRule<(ins $result)>]>;
def : Group<OpGroupNonUniformInverseBallot, (ins Ballot:$value), Boolean, [BallotValueRule]>;
def : Group<OpGroupNonUniformBallotBitExtract, (ins Ballot:$value, Unsigned:$index), Boolean,
            [BallotValueRule]>;
foreach op = [OpGroupNonUniformBallotFindLSB, OpGroupNonUniformBallotFindMSB] in
  def : Group<op, (ins Ballot:$value), Unsigned, [BallotValueRule]>;
def : Group<OpGroupNonUniformBallotBitCount, (ins $operation, Ballot:$value), Unsigned, [
  BallotValueRule,
  VulkanRule<"operation",
             (Is $operation, GroupOperation_Reduce, GroupOperation_InclusiveScan,
                 GroupOperation_ExclusiveScan),
             "Operation must be Reduce, InclusiveScan or ExclusiveScan",
             "StandaloneSpirv-OpGroupNonUniformBallotBitCount-04685">,
]>;

// Gives each invocation a value of the type that it passed.
class Exchange<Inst op, dag operands, Slot result = Shareable, list<Rule> more = [],
               Rule scope = SubgroupRule>
    : Group<op, operands, result,
            [Rule<"value-type", (Is (TypeOf $value), (TypeOf $result)),
                  "Value must have the type of the result">] # more, scope> {
  let resultType = (TypeOf $value);
}

def : Exchange<OpGroupNonUniformBroadcastFirst, (ins $value)>;
foreach op = [OpGroupNonUniformShuffle, OpGroupNonUniformShuffleXor,
              OpGroupNonUniformShuffleUp, OpGroupNonUniformShuffleDown] in
  def : Exchange<op, (ins $value, Unsigned:$lane)>;
foreach op = [OpGroupNonUniformBroadcast, OpGroupNonUniformQuadBroadcast] in
  def : Exchange<op, (ins $value, Unsigned:$lane)> {
    let needs = ExecutionScopeNeeds # [
      NeedsVersion<"dynamic", "1.5", (Not (IsConstant $lane)),
                   "a broadcast from an invocation chosen at run time">,
    ];
  }
def : Exchange<OpGroupNonUniformQuadSwap, (ins $value, Unsigned:$lane), Shareable, [
  Rule<"constant", (IsConstant $lane), "Direction must come from a constant instruction">,
  StrictRule<"direction", (AtMost (IntValue $lane), 2), "Direction must be 0, 1 or 2">,
]>;

def IsClusterSize : Define<Bool, (ins Value:$size),
  (All (IsUnsigned (TypeOf $size)), (IsConstant $size))>;

def : Exchange<OpGroupNonUniformRotateKHR, (ins $value, Unsigned:$lane, $size), Shareable, [
  Rule<"cluster-size",
       (Implies (Present $size),
                (All (IsClusterSize $size),
                     (Implies (IsKnownInt $size),
                              (IsPowerOfTwo (IntValue $size))))),
       "ClusterSize must be a constant unsigned power of two">,
], Rule<"execution-scope",
        (Implies (IsKnownInt $execution),
                 (Any (Is (ScopeOf $execution), Scope_Subgroup),
                      (All (Is (ScopeOf $execution), Scope_Workgroup), (Not (InVulkan))))),
        "Execution must be Subgroup or, outside Vulkan, Workgroup", SubgroupVuid>>;

def IsPartitioned : Define<Bool, (ins GroupOperation:$operation),
  (Is $operation, GroupOperation_PartitionedReduceNV,
      GroupOperation_PartitionedInclusiveScanNV, GroupOperation_PartitionedExclusiveScanNV)>;

class Reduction<Inst op, Slot result> : Exchange<op, (ins $operation, $value, $size), result, [
  Rule<"cluster-size",
       (Any (IsPartitioned $operation),
            (If (Present $size), (IsClusterSize $size),
                (IsNot $operation, GroupOperation_ClusteredReduce))),
       "ClusterSize must be a constant unsigned integer, and ClusteredReduce must have one">,
  Rule<"partition",
       (Implies (IsPartitioned $operation),
                (All (Integers (TypeOf $size)), (Is (Components $size), 4))),
       "a partitioned operation must have a ballot of 4 integers last">,
  StrictRule<"cluster-power",
             (Implies (IsKnownInt $size), (IsPowerOfTwo (IntValue $size))),
             "ClusterSize must be a power of two">,
]> {
  // The grammar lets a capability for clusters and one for ballots stand in for this.
  let needs = ExecutionScopeNeeds # [
    StrictNeeds<"arithmetic", [Capability_GroupNonUniformArithmetic],
                (Is $operation, GroupOperation_Reduce, GroupOperation_InclusiveScan,
                    GroupOperation_ExclusiveScan),
                "a reduction or a scan of the whole subgroup">,
  ];
}

foreach op = [OpGroupNonUniformFAdd, OpGroupNonUniformFMul, OpGroupNonUniformFMin] in
  def : Reduction<op, Reals>;
def : Reduction<OpGroupNonUniformFMax, Floats>;
foreach op = [OpGroupNonUniformIAdd, OpGroupNonUniformIMul, OpGroupNonUniformSMin,
              OpGroupNonUniformSMax, OpGroupNonUniformBitwiseAnd,
              OpGroupNonUniformBitwiseOr, OpGroupNonUniformBitwiseXor] in
  def : Reduction<op, Integers>;
foreach op = [OpGroupNonUniformUMin, OpGroupNonUniformUMax] in
  def : Reduction<op, Unsigneds>;
foreach op = [OpGroupNonUniformLogicalAnd, OpGroupNonUniformLogicalOr,
              OpGroupNonUniformLogicalXor] in
  def : Reduction<op, Booleans>;

// spirv-val does not look at these.
foreach op = [OpGroupNonUniformQuadAllKHR, OpGroupNonUniformQuadAnyKHR] in
  def : Spec<(op Boolean:$predicate), Boolean> { let strict = true; }
