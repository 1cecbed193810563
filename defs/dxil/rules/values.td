// Arithmetic, and operations across lanes.

def IsInfinity : Define<Bool, (ins Value:$value),
                        (Is (BitAnd (SingleBits $value), 0x7FFFFFFF), 0x7F800000)>;
defvar Derivatives = [DX_DerivCoarseX, DX_DerivCoarseY, DX_DerivFineX, DX_DerivFineY];
class FiniteSpec<list<DxilOp> ops, string alias> : DxilSpec<ops> {
  let rules = [DxvRule<"finite", alias, (Not (IsInfinity $value)), "value must not be a constant infinity">];
}
def : FiniteSpec<[DX_Asin], "Instr.NoIndefiniteAsin">;
def : FiniteSpec<[DX_Acos], "Instr.NoIndefiniteAcos">;
def : FiniteSpec<[DX_Log], "Instr.NoIndefiniteLog">;
def : FiniteSpec<Derivatives, "Instr.NoIndefiniteDsxy">;

def : DxilSpec<[DX_WavePrefixOp]> {
  let rules = [
    StrictRule<"op-prefix", (IsNot (DX_WaveOpKind (Immediate $op)), DX_WaveOpKind_Min,
                                   DX_WaveOpKind_Max),
               "op must be Sum or Product">,
  ];
}
def : DxilSpec<[DX_WaveReadLaneAt]> {
  let rules = [StrictRule<"lane", (All (IsDefined $lane), (AtMost (Immediate $lane), 127)),
                          "lane must be defined, and no wave has more than 128">];
}
