// OpenCL.std.

// OpenCL's vectors have 2, 3, 4, 8 or 16 components. A size that is specialized, -1, may be any.
class KernelSlot<Slot shape>
    : Slot<shape.text # ", of 2, 3, 4, 8 or 16 if a vector",
           (All (shape $type), (Is (Size $type), -1, 1, 2, 3, 4, 8, 16))>;
def PlainNumbers : Slot<"an integer or IEEE 754 float scalar or vector",
                        (Any (Integers $type), (Reals $type))>;
def PlainVector : Slot<"an integer or IEEE 754 float vector",
                       (All (IsVector $type), (PlainNumbers $type))>;
def KernelReals : KernelSlot<Reals>;
def KernelIntegers : KernelSlot<Integers>;
def KernelInt32s : KernelSlot<Int32s>;
def KernelNumbers : KernelSlot<PlainNumbers>;
def KernelVector : KernelSlot<PlainVector>;
def KernelRealVector : KernelSlot<RealVector>;

defvar WritableClasses = [StorageClass_Generic, StorageClass_CrossWorkgroup,
                          StorageClass_Workgroup, StorageClass_Function];
def WritablePointer : PointerInto<WritableClasses,
                                  "Generic, CrossWorkgroup, Workgroup or Function">;
def ReadablePointer
    : PointerInto<WritableClasses # [StorageClass_UniformConstant],
                  "UniformConstant, Generic, CrossWorkgroup, Workgroup or Function">;

//===- Mathematics --------------------------------------------------------===//

foreach op = [OpenCL_acos, OpenCL_acosh, OpenCL_acospi, OpenCL_asin, OpenCL_asinh,
              OpenCL_asinpi, OpenCL_atan, OpenCL_atan2, OpenCL_atanh, OpenCL_atanpi,
              OpenCL_atan2pi, OpenCL_cbrt, OpenCL_ceil, OpenCL_copysign, OpenCL_cos,
              OpenCL_cosh, OpenCL_cospi, OpenCL_erfc, OpenCL_erf, OpenCL_exp,
              OpenCL_exp2, OpenCL_exp10, OpenCL_expm1, OpenCL_fabs, OpenCL_fdim,
              OpenCL_floor, OpenCL_fma, OpenCL_fmax, OpenCL_fmin, OpenCL_fmod,
              OpenCL_hypot, OpenCL_lgamma, OpenCL_log, OpenCL_log2, OpenCL_log10,
              OpenCL_log1p, OpenCL_logb, OpenCL_mad, OpenCL_maxmag, OpenCL_minmag,
              OpenCL_nextafter, OpenCL_pow, OpenCL_powr, OpenCL_remainder, OpenCL_rint,
              OpenCL_round, OpenCL_rsqrt, OpenCL_sin, OpenCL_sinh, OpenCL_sinpi,
              OpenCL_sqrt, OpenCL_tan, OpenCL_tanh, OpenCL_tanpi, OpenCL_tgamma,
              OpenCL_trunc, OpenCL_fclamp, OpenCL_degrees, OpenCL_fmax_common,
              OpenCL_fmin_common, OpenCL_mix, OpenCL_radians, OpenCL_step,
              OpenCL_smoothstep, OpenCL_sign] in
  def : Uniform<op, KernelReals>;

foreach prefix = ["half_", "native_"] in
  foreach name = ["cos", "divide", "exp", "exp2", "exp10", "log", "log2", "log10",
                  "powr", "recip", "rsqrt", "sin", "sqrt", "tan"] in
    def : Uniform<!cast<Inst>("OpenCL_" # prefix # name), KernelReals, [
      StrictRule<"width", (Is (CellWidth $result), 32), "the result must be 32-bit floats">,
    ]>;

foreach op = [OpenCL_fract, OpenCL_modf, OpenCL_sincos] in
  def : WithFirst<(op $a, WritablePointer:$pointer), KernelReals, [
    Rule<"pointee", (PointsTo $pointer, (TypeOf $result)),
         "the pointer must point to the type of the result">,
  ]>;

defvar IntegerPointeeRule =
  Rule<"pointee",
       (Any (IsUntypedPointer (TypeOf $pointer)),
            (All (Int32s (Pointee (TypeOf $pointer))),
                 (Is (Size (Pointee (TypeOf $pointer))), (Components $result)))),
       "the pointer must point to a 32-bit integer for each component of the result">;
foreach op = [OpenCL_frexp, OpenCL_lgamma_r] in
  def : WithFirst<(op $a, WritablePointer:$pointer), KernelReals, [IntegerPointeeRule]>;
def : WithFirst<(OpenCL_remquo $a, $b, WritablePointer:$pointer), KernelReals,
                [TypeRule<Nth<OpenCL_remquo, 1>>, IntegerPointeeRule]>;

foreach op = [OpenCL_ldexp, OpenCL_pown, OpenCL_rootn] in
  def : WithFirst<(op $a, Int32s:$power), KernelReals,
                  [SizeRule<"power-size", (ins $power), "the power">]>;

def : Spec<(OpenCL_ilogb Reals:$x), KernelInt32s> {
  let rules = [SizeRule<"size", (ins $x), "x">];
}

class SameBitsRule<dag operand, string label>
    : Rule<"size", (SameButForSign !setdagop(operand, TypeOf), (TypeOf $result)),
           label # " must be integers with the component count and the width of the result">;

def : Spec<(OpenCL_nan $code), KernelReals> {
  let rules = [SameBitsRule<(ins $code), "nancode">];
}

//===- Integers and selection ---------------------------------------------===//

foreach op = [OpenCL_s_abs, OpenCL_u_abs, OpenCL_s_abs_diff, OpenCL_u_abs_diff,
              OpenCL_s_add_sat, OpenCL_u_add_sat, OpenCL_s_hadd, OpenCL_u_hadd,
              OpenCL_s_rhadd, OpenCL_u_rhadd, OpenCL_s_clamp, OpenCL_u_clamp,
              OpenCL_clz, OpenCL_ctz, OpenCL_s_mad_hi, OpenCL_u_mad_hi,
              OpenCL_s_mad_sat, OpenCL_u_mad_sat, OpenCL_s_max, OpenCL_u_max,
              OpenCL_s_min, OpenCL_u_min, OpenCL_s_mul_hi, OpenCL_u_mul_hi,
              OpenCL_rotate, OpenCL_s_sub_sat, OpenCL_u_sub_sat, OpenCL_popcount] in
  def : Uniform<op, KernelIntegers>;
foreach op = [OpenCL_s_mad24, OpenCL_u_mad24, OpenCL_s_mul24, OpenCL_u_mul24] in
  def : Uniform<op, KernelInt32s>;

foreach op = [OpenCL_u_upsample, OpenCL_s_upsample] in
  def : Spec<(op $hi, $lo), KernelIntegers> {
    let rules = [
      Rule<"same-type", (Is (TypeOf $hi), (TypeOf $lo)), "hi and lo must have one type">,
      SizeRule<"size", (ins $hi), "hi">,
      Rule<"width", (All (Is (CellWidth $result), 16, 32, 64),
                         (Is (CellWidth $result), (Product (CellWidth $hi), 2))),
           "the result must have 16, 32 or 64 bits, twice as many as hi">,
    ];
  }

def : Uniform<OpenCL_bitselect, KernelNumbers>;
def : WithFirst<(OpenCL_select $a, $b, $c), KernelNumbers,
                [TypeRule<Nth<OpenCL_select, 1>>, SameBitsRule<(ins $c), "c">]>;

def Shuffled : Slot<"a vector of 2, 4, 8 or 16 integers or floats",
                    (All (KernelVector $type), (IsNot (Size $type), 3))>;
class Shuffle<dag signature, list<Rule> more = []> : Spec<signature, Shuffled> {
  let rules = [
    Rule<"component", (Is (EntryOf $p), (EntryOf $result)),
         "x must have the component type of the result">,
    SameBitsRule<(ins $choice), "the shuffle mask">,
  ] # more;
}
def : Shuffle<(OpenCL_shuffle Shuffled:$p, $choice)>;
def : Shuffle<(OpenCL_shuffle2 Shuffled:$p, $q, $choice),
              [Rule<"same-type", TwoPointsRule.holds, "x and y must have one type">]>;

//===- Geometry -----------------------------------------------------------===//

def Point : Slot<"an IEEE 754 float scalar, or a vector of up to 4",
                 (All (Reals $type), (AtMost (Size $type), 4))>;
def SpacePoint : Slot<"a vector of 3 or 4 IEEE 754 floats",
                      (All (Reals $type), (Is (Size $type), 3, 4))>;
def : Uniform<OpenCL_cross, SpacePoint>;
foreach op = [OpenCL_normalize, OpenCL_fast_normalize] in
  def : Uniform<op, Point>;
foreach op = [OpenCL_length, OpenCL_fast_length] in
  def : Magnitude<(op Point:$p)>;
foreach op = [OpenCL_distance, OpenCL_fast_distance] in
  def : Magnitude<(op Point:$p, $q), [TwoPointsRule]>;

//===- Memory -------------------------------------------------------------===//

def AddressWidth : Table<Int, AddressingModel, "the width of size_t under {0}", [
  (Row 32, AddressingModel_Physical32),
  (Row 64, AddressingModel_Physical64),
  (Row 0),
]>;
def SizeT : Slot<"an integer as wide as an address, under physical addressing",
  (All (IsInt $type), (Is (Width $type), (AddressWidth (AddressingOf (ModuleModel)))))>;

class ElementRule<dag value>
    : Rule<"pointee", (Is (Pointee (TypeOf $pointer)), !setdagop(value, EntryOf)),
           "p must point to the vector's component type">;
defvar HalfPointeeRule =
  Rule<"pointee",
       (Any (IsUntypedPointer (TypeOf $pointer)),
            (All (IsFloat (Pointee (TypeOf $pointer))),
                 (Is (Width (Pointee (TypeOf $pointer))), 16))),
       "p must point to a 16-bit float">;

class VectorLoad<Inst op, Slot result, Rule pointee>
    : Spec<(op SizeT:$offset, ReadablePointer:$pointer, $n), result> {
  let rules = [
    pointee,
    Rule<"n", (Is $n, (Components $result)), "n must be the result's component count">,
  ];
}
def : VectorLoad<OpenCL_vloadn, KernelVector, ElementRule<(ins $result)>>;
def : VectorLoad<OpenCL_vload_halfn, KernelRealVector, HalfPointeeRule>;
def : VectorLoad<OpenCL_vloada_halfn, KernelRealVector, HalfPointeeRule>;
def : Spec<(OpenCL_vload_half SizeT:$offset, ReadablePointer:$pointer), Real> {
  let rules = [HalfPointeeRule];
}

class WideSlot<Slot shape>
    : Slot<shape.text # ", of 32 or 64 bits", (All (shape $type), (Is (Width $type), 32, 64))>;
def WideReal : WideSlot<Real>;
def WideVector : WideSlot<KernelRealVector>;

class VectorStore<Inst op, Slot data, Rule pointee = HalfPointeeRule>
    : Spec<!con((op data:$data, SizeT:$offset, WritablePointer:$pointer),
                !if(!eq(!size(op.operands), 4), (op $mode), (op))), Nothing> {
  let rules = [pointee];
}
def : VectorStore<OpenCL_vstoren, KernelVector, ElementRule<(ins $data)>>;
foreach op = [OpenCL_vstore_half, OpenCL_vstore_half_r] in
  def : VectorStore<op, WideReal>;
foreach op = [OpenCL_vstore_halfn, OpenCL_vstore_halfn_r, OpenCL_vstorea_halfn,
              OpenCL_vstorea_halfn_r] in
  def : VectorStore<op, WideVector>;

def GlobalPointer : PointerInto<[StorageClass_CrossWorkgroup], "CrossWorkgroup">;
def : Spec<(OpenCL_prefetch GlobalPointer:$pointer, SizeT:$count), Nothing> {
  let rules = [
    Rule<"pointee", (KernelNumbers (Pointee (TypeOf $pointer))),
         !strconcat("ptr must point to ", KernelNumbers.text)>,
  ];
}

def : Spec<(OpenCL_printf ReadablePointer:$format, $arguments), Int32> {
  let derived = (ins (Pointee (TypeOf $format)):$text,
                     (If (IsArray $text), (ArrayElement $text), $text):$character);
  let rules = [
    Rule<"pointee", (Any (IsUntypedPointer (TypeOf $format)),
                         (All (IsInt $character), (Is (Width $character), 8))),
         "format must point to 8-bit integers">,
  ];
  let needs = [
    NeedsExtension<"storage", "SPV_EXT_relaxed_printf_string_address_space",
                   (IsNot (StorageOf (TypeOf $format)), StorageClass_UniformConstant),
                   "a format outside UniformConstant">,
  ];
}
