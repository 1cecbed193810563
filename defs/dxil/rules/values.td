// Arithmetic, and operations across lanes.

def IsInfinity : Define<Bool, (ins Value:$value),
                        (Is (BitAnd (SingleBits $value), 0x7FFFFFFF), 0x7F800000)>;
defvar Derivatives = [DX_DerivCoarseX, DX_DerivCoarseY, DX_DerivFineX, DX_DerivFineY];
def : DxilSpec<[DX_Asin, DX_Acos, DX_Log] # Derivatives> {
  let rules = [Rule<"finite", (Not (IsInfinity $value)), "value must not be a constant infinity">];
}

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
