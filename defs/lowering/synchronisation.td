// Barriers and atomics.

// The fences that some memory semantics ask for. DXIL has no barrier without one.
def CL_Fences : Recipe<(ins $semantics),
  (IR_Or DX_BarrierMode_TGSMFence,
         (IR_Select (CL_IsSet $semantics, !or(MemorySemantics_CrossWorkgroupMemory.value,
                                              MemorySemantics_ImageMemory.value)),
                    DX_BarrierMode_UAVFenceGlobal, 0))>;

def : Pattern<(OpControlBarrier $execution, $memory, I32:$semantics), Void,
              (DX_Barrier (IR_Or (CL_Fences $semantics), DX_BarrierMode_SyncThreadGroup))> {
  let when = [(Is (IntValue $execution), Scope_Workgroup.value)];
}
def : Pattern<(OpMemoryBarrier $memory, I32:$semantics), Void,
              (IR_Seq (IR_Coherent), (DX_Barrier (CL_Fences $semantics)))>;

defvar FullFence = (DX_Barrier !or(DX_BarrierMode_TGSMFence.value,
                                   DX_BarrierMode_UAVFenceGlobal.value));

// DXIL's atomics are relaxed, so a stronger one goes between two fences.
multiclass Atomically<dag source, DxilOperand result, dag step> {
  let facts = (ins (Is (BitAnd (IntValue $semantics), 0x1E), 0):$isRelaxed) in {
    def : Pattern<source, result, step> { let when = [(All $isRelaxed)]; }
    def : Pattern<source, result, (IR_Seq FullFence, $old)> {
      let when = [(Not $isRelaxed)];
      let derived = (ins (IR_Seq (IR_Coherent), FullFence, step):$old);
    }
  }
}
multiclass Updating<Inst inst, Primitive step> {
  defm : Atomically<(inst Address:$p, $scope, $semantics, I32:$x), I32, (step $p, $x)>;
}
defm : Updating<OpAtomicIAdd, IR_AtomicAdd>;
defm : Updating<OpAtomicAnd, IR_AtomicAnd>;
defm : Updating<OpAtomicOr, IR_AtomicOr>;
defm : Updating<OpAtomicXor, IR_AtomicXor>;
defm : Updating<OpAtomicSMin, IR_AtomicMin>;
defm : Updating<OpAtomicSMax, IR_AtomicMax>;
defm : Updating<OpAtomicUMin, IR_AtomicUMin>;
defm : Updating<OpAtomicUMax, IR_AtomicUMax>;
defm : Atomically<(OpAtomicISub Address:$p, $scope, $semantics, I32:$x), I32,
                  (IR_AtomicAdd $p, (IR_Sub 0, $x))>;
defm : Atomically<(OpAtomicIIncrement Address:$p, $scope, $semantics), I32, (IR_AtomicAdd $p, 1)>;
defm : Atomically<(OpAtomicIDecrement Address:$p, $scope, $semantics), I32, (IR_AtomicAdd $p, -1)>;
foreach inst = [OpAtomicCompareExchange, OpAtomicCompareExchangeWeak] in
  defm : Atomically<(inst Address:$p, $scope, $semantics, $unequal, I32:$new, I32:$expected), I32,
                    (IR_CmpXchg $p, $expected, $new)>;

def TWord : TypeSet<[I32, F32]>;
defm : Atomically<(OpAtomicLoad Address:$p, $scope, $semantics), TWord,
                  (IR_Bitcast TWord, (IR_AtomicOr $p, 0))>;
defm : Atomically<(OpAtomicStore Address:$p, $scope, $semantics, TWord:$x), Void,
                  (IR_AtomicXchg $p, (CL_Bits $x))>;
defm : Atomically<(OpAtomicExchange Address:$p, $scope, $semantics, TWord:$x), TWord,
                  (IR_Bitcast TWord, (IR_AtomicXchg $p, (CL_Bits $x)))>;
