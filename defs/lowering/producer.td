// What clang 22's own SPIR-V back end can write in place of what the source says. The
// module is valid all the same, so a kernel gets a warning.

// Whether that back end wrote the module. Khronos's list of tools gives it the number 43.
def IsFromLlvmBackEnd : Define<Bool, (ins), (Is (Producer), 43)>;

def CL_DoubtSaturation : IR_Warn<"lower.producer-saturation",
  "clang's SPIR-V back end can mistake the signedness of a saturating conversion; "
      # "llvm-spirv does not">;
def CL_DoubtWidening : IR_Warn<"lower.producer-widening",
  "if this is a convert_ function, clang's SPIR-V back end may have mistaken its signedness; "
      # "a cast, or llvm-spirv, gets it right">;
def CL_DoubtHalves : IR_Warn<"lower.producer-vloada",
  "if this is vloada_half3, clang's SPIR-V back end has made it step by 3 halves, not 4; "
      # "llvm-spirv does not">;

// Whether a conversion may stand for a widening convert_ function. A cast looks the same. To
// doubt each widening of an int would be to doubt nearly every kernel, since an index is one.
def IsDoubtfulWidening : Define<Bool, (ins Type:$from, Type:$to),
  (All (IsFromLlvmBackEnd), (Below (Width $from), (Width $to)),
       (Any (Below (Width $from), 32), (IsVector $from)))>;
