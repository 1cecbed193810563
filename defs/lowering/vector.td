// Choosing lanes, and moving vectors to and from memory.

def TLane : TypeSet<[I1, I8, I16, I32, I64, F16, F32, F64]>;

def : Pattern<(OpVectorExtractDynamic TLane:$vector, TInt:$index), TLane,
              (IR_Pick $vector, (IR_ZExt I32, $index))>;
def : Pattern<(OpVectorInsertDynamic TLane:$vector, TLane:$new, TInt:$index), TLane,
  (IR_Select (IR_EQ (IR_Iota (IR_Count $vector)), (IR_ZExt I32, $index)), $new, $vector)>;

def CL_Shuffle : Recipe<(ins $x, $mask),
  (IR_Pick $x, (IR_And (IR_ZExt I32, $mask), (IR_Sub (IR_Count $x), 1)))>;
def : Pattern<(OpenCL_shuffle TNumber:$x, TInt:$mask), TNumber, (CL_Shuffle $x, $mask)>;
def : Pattern<(OpenCL_shuffle2 TNumber:$x, TNumber:$y, TInt:$mask), TNumber,
              (CL_Shuffle (IR_Lanes $x, $y), $mask)>;

// A scalar is tested for zero, and a vector by each lane's top bit.
def : Pattern<(OpenCL_select TNumber:$a, TNumber:$b, TInt:$c), TNumber,
  (IR_Select (IR_Select (IR_EQ (IR_Count $c), 1), (IR_NE $c, 0), (IR_SLT $c, 0)), $b, $a)>;

class BitSelecting<DxilOperand type, DxilOperand word>
    : Pattern<(OpenCL_bitselect type:$a, type:$b, type:$c), type,
              (IR_Bitcast type, (IR_Or (IR_And (IR_Bitcast word, $a), (CL_Not $mask)),
                                       (IR_And (IR_Bitcast word, $b), $mask)))> {
  let derived = (ins (IR_Bitcast word, $c):$mask);
}
def : BitSelecting<TInt, TInt>;
def : BitSelecting<F16, I16>;
def : BitSelecting<F32, I32>;
def : BitSelecting<F64, I64>;

//===- Memory -------------------------------------------------------------===//

// The indices of `count` elements in the vector at `offset`. An aligned vector of
// three takes the room of four.
def CL_Elements : Recipe<(ins $offset, $count, $isAligned),
  (IR_Add (IR_Mul (IR_ZExt I32, $offset), (IR_Select (IR_And (IR_EQ $count, 3), $isAligned), 4, $count)),
          (IR_Iota $count))>;

def : Pattern<(OpenCL_vloadn TInt:$offset, Address:$p, $n), TNumber,
              (IR_Load TNumber, $p, (CL_Elements $offset, $n, false))>;
def : Pattern<(OpenCL_vstoren TNumber:$data, TInt:$offset, Address:$p), Void,
              (IR_Store $p, (CL_Elements $offset, (IR_Count $data), false), $data)>;

def CL_LoadHalves : Recipe<(ins $offset, $p, $count, $isAligned),
  (CL_FromHalf (IR_Load I16, $p, (CL_Elements $offset, $count, $isAligned)))>;
def : Pattern<(OpenCL_vload_half TInt:$offset, Address:$p), F32,
              (CL_LoadHalves $offset, $p, 1, false)>;
def : Pattern<(OpenCL_vload_halfn TInt:$offset, Address:$p, $n), F32,
              (IR_Seq (CL_DoubtHalves $isDoubtful), (CL_LoadHalves $offset, $p, $n, false))> {
  let facts = (ins (All (IsFromLlvmBackEnd), (Is $n, 3)):$isDoubtful);
}
def : Pattern<(OpenCL_vloada_halfn TInt:$offset, Address:$p, $n), F32,
              (CL_LoadHalves $offset, $p, $n, true)>;

multiclass HalfStores<string name, bit isAligned> {
  let derived = (ins (CL_Elements $offset, (IR_Count $data), isAligned):$at) in {
    def : Pattern<(!cast<Inst>(name) F32:$data, TInt:$offset, Address:$p), Void,
                  (IR_Store $p, $at, (CL_ToHalf $data))>;
    def : Pattern<(!cast<Inst>(name # "_r") F32:$data, TInt:$offset, Address:$p, $mode), Void,
                  (IR_Store $p, $at, (CL_ToHalfBy $data, $mode))>;
  }
}
defm : HalfStores<"OpenCL_vstore_half", false>;
defm : HalfStores<"OpenCL_vstore_halfn", false>;
defm : HalfStores<"OpenCL_vstorea_halfn", true>;
