// Conversions, with their SaturatedConversion and FPRoundingMode decorations.

// The FPRoundingMode that decorates a value, or else `usual`.
def RoundingModeOf : Define<FPRoundingMode, (ins Value:$value, Int:$usual),
  (Fold (Users $value):$user, (FPRoundingMode $usual):$found,
        (If (All (Is (OpcodeOf $user), OpDecorate),
                 (Is (WordAt $user, 1), Decoration_FPRoundingMode.value)),
            (FPRoundingMode (WordAt $user, 2)), $found))>;

class ConversionFacts<Case usual> {
  dag facts = (ins (RoundingModeOf $self, usual.value):$mode,
                   (HasDecoration $self, Decoration_SaturatedConversion):$saturates,
                   (IsFromLlvmBackEnd):$isDoubtful);
}
defvar ToNearest = ConversionFacts<FPRoundingMode_RTE>.facts;
defvar ToZero = ConversionFacts<FPRoundingMode_RTZ>.facts;

//===- Between integers ---------------------------------------------------===//

// The largest number of `width` bits, in the type of `like`.
def CL_Largest : Recipe<(ins $like, $width, $isSigned),
  (IR_LShr -1, (IR_Add (IR_Sub (IR_Width $like), (IR_ZExt $like, $width)),
                       (IR_ZExt $like, $isSigned)))>;

// `x`, clamped to the range of `type`, which is no wider.
def CL_Saturate : Recipe<(ins $type, $x, $fromSigned, $toSigned),
  (IR_ZExt $type, (IR_Select (IR_And (IR_SLT $x, 0), $fromSigned),
                             (IR_Select (IR_SLT $x, $low), $low, $x),
                             (IR_Select (IR_UGT $x, $high), $high, $x)))> {
  let derived = (ins (CL_Largest $x, (IR_Width (CL_Int $type, 0)), $toSigned):$high,
                     (IR_Select $toSigned, (CL_Not $high), 0):$low);
}

multiclass Saturating<Inst inst, bit fromSigned, bit toSigned, list<dag> guards> {
  defvar extend = !if(fromSigned, IR_SExt, IR_ZExt);
  let when = guards, facts = ToZero, derived = (ins (CL_DoubtSaturation $isDoubtful):$warned) in {
    def : Pattern<(inst TNarrow:$x), TNarrow2,
                  (CL_Saturate TNarrow2, (extend I32, $x), fromSigned, toSigned)>;
    def : Pattern<(inst TNarrow:$x), I64, (CL_Saturate I64, (extend I64, $x), fromSigned, toSigned)>;
    def : Pattern<(inst I64:$x), TInt, (CL_Saturate TInt, $x, fromSigned, toSigned)>;
  }
}
defm : Saturating<OpSConvert, true, true, [(All $saturates)]>;
defm : Saturating<OpUConvert, false, false, [(All $saturates)]>;
defm : Saturating<OpSatConvertSToU, true, false, []>;
defm : Saturating<OpSatConvertUToS, false, true, []>;
let facts = !con(ToZero, (ins (IsDoubtfulWidening (TypeOf $x), (TypeOf $self)):$widens)),
    when = [(Not $saturates)], derived = (ins (CL_DoubtWidening $widens):$warned) in {
  def : Pattern<(OpSConvert TInt:$x), TInt2, (IR_SExt TInt2, $x)>;
  def : Pattern<(OpUConvert TInt:$x), TInt2, (IR_ZExt TInt2, $x)>;
}
def : Pattern<(OpConvertPtrToU Address:$x), TInt, (IR_PtrToInt TInt, $x)>;

//===- From floats to integers --------------------------------------------===//

// The conversion that follows rounds towards zero.
def CL_RoundBy : Recipe<(ins $x, $mode),
  (IR_Select (IR_EQ $mode, FPRoundingMode_RTE), (DX_Round_ne $x),
  (IR_Select (IR_EQ $mode, FPRoundingMode_RTP), (DX_Round_pi $x),
  (IR_Select (IR_EQ $mode, FPRoundingMode_RTN), (DX_Round_ni $x), $x)))>;

// `converted` is of no use where `x` is out of range. A NaN gives 0.
def CL_SaturateFloat : Recipe<(ins $converted, $x, $isSigned),
  (IR_Select (IR_FOGE $x, $top), $high,
  (IR_Select (IR_FOGT $x, (IR_Select $isSigned, (CL_Negate $top), 0)), $converted,
  (IR_Select (IR_And (IR_FORD $x, $x), $isSigned), (CL_Not $high), 0)))> {
  let derived = (ins
    (CL_Largest $converted, (IR_Width $converted), $isSigned):$high,
    (IR_FMul (IR_UIToFP $x, (IR_Add (IR_LShr $high, 1), 1)), 2):$top);
}

class ToInteger<Inst inst, DxilOperand from, Primitive step, bit isSigned, dag rounded>
    : Pattern<(inst from:$x), TInt,
              (IR_Select $saturates, (CL_SaturateFloat $plain, $whole, isSigned), $plain)> {
  let facts = ToZero;
  let derived = (ins (CL_DoubtSaturation (IR_And $saturates, $isDoubtful)):$warned,
                     rounded:$whole, (step TInt, $whole):$plain);
}
def : ToInteger<OpConvertFToS, TSingle, IR_FPToSI, true, (CL_RoundBy $x, $mode)>;
def : ToInteger<OpConvertFToU, TSingle, IR_FPToUI, false, (CL_RoundBy $x, $mode)>;
let when = [(Is $mode, FPRoundingMode_RTZ)] in {
  def : ToInteger<OpConvertFToS, F64, IR_FPToSI, true, (IR_Lanes $x)>;
  def : ToInteger<OpConvertFToU, F64, IR_FPToUI, false, (IR_Lanes $x)>;
}

//===- To floats ----------------------------------------------------------===//

// Moves `nearest` by one step if it was rounded in the wrong direction.
def CL_Redirect : Recipe<(ins $nearest, $isAbove, $isBelow, $mode),
  (IR_Bitcast F32, (IR_Add (CL_Bits $nearest),
                           (IR_Select $away, (IR_ZExt I32, $inside), (IR_SExt I32, $outside))))> {
  let derived = (ins (CL_IsNegative $nearest):$negative,
                     (CL_RoundsAway $mode, $negative):$away,
                     (IR_Select $negative, $isAbove, $isBelow):$inside,
                     (IR_Select $negative, $isBelow, $isAbove):$outside);
}

defvar IsNearest = [(Is $mode, FPRoundingMode_RTE)];
defvar IsDirected = [(Is $mode, FPRoundingMode_RTZ, FPRoundingMode_RTP, FPRoundingMode_RTN)];

multiclass FromInteger<Inst inst, Primitive step, Primitive extend> {
  let facts = ToNearest in {
    def : Pattern<(inst TInt:$x), TReal, (step TReal, $x)> { let when = IsNearest; }
    def : Pattern<(inst TNarrow:$x), F64, (step F64, $x)> { let when = IsDirected; }
    def : Pattern<(inst TNarrow:$x), F32,
                  (CL_Redirect $nearest, (IR_SGT $back, $exact), (IR_SLT $back, $exact), $mode)> {
      let when = IsDirected;
      let derived = (ins (step F32, $x):$nearest, (extend I64, $x):$exact,
                         (IR_FPToSI I64, $nearest):$back);
    }
  }
}
defm : FromInteger<OpConvertSToF, IR_SIToFP, IR_SExt>;
defm : FromInteger<OpConvertUToF, IR_UIToFP, IR_ZExt>;

let facts = ToNearest in {
  def : Pattern<(OpFConvert F16:$x), TFloat, (IR_FPExt TFloat, (CL_FromHalf $x))>;
  def : Pattern<(OpFConvert F32:$x), F16, (CL_ToHalfBy $x, $mode)>;
  def : Pattern<(OpFConvert F32:$x), F64, (IR_FPExt F64, $x)>;
  def : Pattern<(OpFConvert F64:$x), F32, (IR_FPExt F32, $x)> { let when = IsNearest; }
  def : Pattern<(OpFConvert F64:$x), F32,
                (CL_Redirect $nearest, (IR_FOGT $back, $x), (IR_FOLT $back, $x), $mode)> {
    let when = IsDirected;
    let derived = (ins (IR_FPExt F32, $x):$nearest, (IR_FPExt F64, $nearest):$back);
  }
}
