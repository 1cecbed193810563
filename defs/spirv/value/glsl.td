// GLSL.std.450.

foreach op = [GLSL_Round, GLSL_RoundEven, GLSL_Trunc, GLSL_FAbs, GLSL_FSign,
              GLSL_Floor, GLSL_Ceil, GLSL_Fract, GLSL_Sqrt, GLSL_InverseSqrt,
              GLSL_FMin, GLSL_FMax, GLSL_FClamp, GLSL_NMin, GLSL_NMax, GLSL_NClamp,
              GLSL_FMix, GLSL_Step, GLSL_SmoothStep, GLSL_Fma, GLSL_Normalize,
              GLSL_FaceForward, GLSL_Reflect] in
  def : Uniform<op, Reals>;

foreach op = [GLSL_Radians, GLSL_Degrees, GLSL_Sin, GLSL_Cos, GLSL_Tan, GLSL_Asin,
              GLSL_Acos, GLSL_Atan, GLSL_Sinh, GLSL_Cosh, GLSL_Tanh, GLSL_Asinh,
              GLSL_Acosh, GLSL_Atanh, GLSL_Atan2, GLSL_Pow, GLSL_Exp, GLSL_Log,
              GLSL_Exp2, GLSL_Log2] in
  def : Uniform<op, ShortReals>;

foreach op = [GLSL_SAbs, GLSL_SSign, GLSL_UMin, GLSL_SMin, GLSL_UMax, GLSL_SMax,
              GLSL_UClamp, GLSL_SClamp, GLSL_FindILsb] in
  def : Signless<op, Integers>;
def : Signless<GLSL_FindSMsb, Int32s>;
def : Signless<GLSL_FindUMsb, Int32s>;

def : ReservedSpec<(GLSL_IMix $x, $y, $a)> { let traits = []; }

//===- Geometry and matrices ----------------------------------------------===//

def RealTriple : VectorSlot<3, IsReal, "IEEE 754 floats">;
def : Uniform<GLSL_Cross, RealTriple>;

def : Spec<(GLSL_Refract $a, $b, Real:$eta), Reals> {
  let resultType = (TypeOf $a);
  let rules = [TypeRule<Nth<GLSL_Refract, 0>>, TypeRule<Nth<GLSL_Refract, 1>>];
}

class Magnitude<dag signature, list<Rule> more = []> : Spec<signature, Real> {
  let resultType = (EntryOf $p);
  let rules = [
    Rule<"component", (Is (EntryOf $p), (TypeOf $result)),
         "the result must have the operand's component type">,
  ] # more;
}
defvar TwoPointsRule = Rule<"same-type", (Is (TypeOf $q), (TypeOf $p)),
                            "both points must have one type">;
def : Magnitude<(GLSL_Length Reals:$p)>;
def : Magnitude<(GLSL_Distance Reals:$p, $q), [
  Rule<"same-type",
       (All (Is (ScalarOf (TypeOf $q)), (ScalarOf (TypeOf $p))),
            (Is (Components $q), (Components $p))),
       TwoPointsRule.text>,
]>;

def SquareMatrix : Slot<"a square matrix of IEEE 754 floats",
  (All (RealMatrix $type), (Is (ColumnCount $type), (Size (ColumnOf $type))))>;
def : Magnitude<(GLSL_Determinant SquareMatrix:$p)>;
def : Uniform<GLSL_MatrixInverse, SquareMatrix>;

//===- Fractions and exponents --------------------------------------------===//

// Its first operand has the result's type, and a rule says what its others are.
class WithFirst<dag signature, Slot result, list<Rule> more> : Spec<signature, result> {
  let resultType = (TypeOf $a);
  let rules = [TypeRule<Nth<!getdagop<Inst>(signature), 0>>] # more;
}

def : WithFirst<(GLSL_Modf $a, Pointer:$whole), Reals, [
  Rule<"pointee", (Is (Pointee (TypeOf $whole)), (TypeOf $result)),
       "i must point to the type of the result">,
]>;
def RealTwins : TwinSlot<Reals>;
def : TwoResults<GLSL_ModfStruct, RealTwins>;

def : WithFirst<(GLSL_Ldexp $a, Integers:$exp), Reals, [
  SizeRule<"exp-size", (ins $exp), "exp">,
]>;

def IsExponentOf : Define<Bool, (ins Type:$exponent, Type:$fraction),
  (All (Integers $exponent), (Is (Width $exponent), 16, 32),
       (Is (Size $exponent), (Size $fraction)))>;
class ShortExponentNeed<dag type>
    : NeedsExtension<"int16", "SPV_AMD_gpu_shader_int16", (Is (Width type), 16),
                     "a 16-bit exponent">;

def : WithFirst<(GLSL_Frexp $a, Pointer:$exp), Reals, [
  Rule<"pointee", (IsExponentOf (Pointee (TypeOf $exp)), (TypeOf $result)),
       "exp must point to a 32-bit integer for each component of the result">,
]> {
  let needs = [ShortExponentNeed<(Pointee (TypeOf $exp))>];
}

def FractionAndExponent
    : Slot<"a struct of IEEE 754 floats and then as many 32-bit integers",
           (All (IsStruct $type), (Is (OperandCount $type), 2),
                (Reals (MemberType $type, 0)),
                (IsExponentOf (MemberType $type, 1), (MemberType $type, 0)))>;
def : TwoResults<GLSL_FrexpStruct, FractionAndExponent> {
  let needs = [ShortExponentNeed<(MemberType (TypeOf $result), 1)>];
}

//===- Packing ------------------------------------------------------------===//

def Float32Pair : VectorSlot<2, Float32, "32-bit floats">;
def Float32Quad : VectorSlot<4, Float32, "32-bit floats">;
def Float64 : Slot<"a 64-bit float scalar", (All (IsReal $type), (Is (Width $type), 64))>;

multiclass Packing<string format, Slot packed, Slot unpacked> {
  defvar pack = !cast<Inst>("GLSL_Pack" # format);
  defvar unpack = !cast<Inst>("GLSL_Unpack" # format);
  def : Spec<(pack unpacked:$value), packed>;
  def : Spec<(unpack packed:$value), unpacked>;
}
foreach format = ["Snorm4x8", "Unorm4x8"] in
  defm : Packing<format, Int32, Float32Quad>;
foreach format = ["Snorm2x16", "Unorm2x16", "Half2x16"] in
  defm : Packing<format, Int32, Float32Pair>;
defm : Packing<"Double2x32", Float64, Int32Pair>;

//===- Interpolation ------------------------------------------------------===//

def InputPointer : PointerInto<[StorageClass_Input], "Input">;
def OffsetPair : Slot<"a vector of 2 floats of 16 or 32 bits",
                      (All (ShortReals $type), (Is (Size $type), 2))>;

// Before legalization, HLSL passes a loaded value where its pointer belongs.
def InterpolantType : Define<Type, (ins Value:$interpolant),
  (TypeOf (If (All (Exists (LoadedFrom $interpolant)), (BeforeHlslLegalization)),
              (LoadedFrom $interpolant), $interpolant)), "the type of {0}">;

class Interpolation<Inst op, dag more = (ins), dag isHalf = (Any)>
    : Spec<!con((op $interpolant), !setdagop(more, op)), ShortReals> {
  let resultType = (Pointee (TypeOf $interpolant));
  let derived = (ins (InterpolantType $interpolant):$pointer);
  let gates = [
    Rule<"interpolant", (InputPointer $pointer), "interpolant must be a pointer into Input">,
  ];
  let rules = [
    Rule<"pointee", (Is (Pointee $pointer), (TypeOf $result)),
         "interpolant must point to the type of the result">,
    Rule<"execution-model", InFragmentOnly, "only a Fragment shader can interpolate">,
  ];
  let needs = [
    HalfNeed<(Any (Is (CellWidth $result), 16), isHalf), "interpolating with 16-bit floats">,
  ];
}
def : Interpolation<GLSL_InterpolateAtCentroid>;
def : Interpolation<GLSL_InterpolateAtSample, (ins Int32:$sample)>;
def : Interpolation<GLSL_InterpolateAtOffset, (ins OffsetPair:$offset),
                    (Is (CellWidth $offset), 16)>;
