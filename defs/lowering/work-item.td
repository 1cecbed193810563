// Work-item functions. A host may split an NDRange into several dispatches, so
// it gives the whole range's group counts, and the first group of this dispatch.

// Three words of the second constant buffer.
class WorkField<int word> : Recipe<(ins), (IR_Load I32, (IR_WorkData), (IR_Add (IR_Iota 3), word))>;
def CL_GlobalOffset : WorkField<0>;
def CL_WorkDim : WorkField<3>;
def CL_GroupCount : WorkField<4>;
def CL_FirstGroup : WorkField<8>;

def CL_GlobalSize : Recipe<(ins), (IR_Mul (CL_GroupCount), (IR_GroupSize))>;
def CL_IdInRange : Recipe<(ins),
  (IR_Add (DX_ThreadId I32, (IR_Iota 3)), (IR_Mul (CL_FirstGroup), (IR_GroupSize)))>;

def : BuiltInValue<BuiltIn_GlobalInvocationId, (IR_Add (CL_IdInRange), (CL_GlobalOffset))>;
def : BuiltInValue<BuiltIn_LocalInvocationId, (DX_ThreadIdInGroup I32, (IR_Iota 3))>;
def : BuiltInValue<BuiltIn_LocalInvocationIndex, (DX_FlattenedThreadIdInGroup I32)>;
def : BuiltInValue<BuiltIn_WorkgroupId, (IR_Add (DX_GroupId I32, (IR_Iota 3)), (CL_FirstGroup))>;
def : BuiltInValue<BuiltIn_WorkgroupSize, (IR_GroupSize)>;
def : BuiltInValue<BuiltIn_EnqueuedWorkgroupSize, (IR_GroupSize)>;
def : BuiltInValue<BuiltIn_NumWorkgroups, (CL_GroupCount)>;
def : BuiltInValue<BuiltIn_GlobalSize, (CL_GlobalSize)>;
def : BuiltInValue<BuiltIn_GlobalOffset, (CL_GlobalOffset)>;
def : BuiltInValue<BuiltIn_WorkDim, (CL_WorkDim)>;
def : BuiltInValue<BuiltIn_GlobalLinearId,
  (IR_Add (IR_Pick $id, 0),
          (IR_Mul (IR_Pick $size, 0),
                  (IR_Add (IR_Pick $id, 1), (IR_Mul (IR_Pick $size, 1), (IR_Pick $id, 2)))))> {
  let derived = (ins (CL_IdInRange):$id, (CL_GlobalSize):$size);
}
