// Images and samplers.

def TTexel : Promoting<[F32, I32]>;

def : Pattern<(OpConstantSampler $addressing, $normalized, $filter), Opaque,
              (IR_Or $addressing, (IR_Or (IR_Shl $normalized, 3), (IR_Shl $filter, 4)))>;
def : Pattern<(OpSampledImage Opaque:$image, Opaque:$sampler), Opaque, (IR_Lanes $image, $sampler)>;
def : Pattern<(OpImage Opaque:$pair), Opaque, (IR_Pick $pair, 0)>;

//===- The forms of image -------------------------------------------------===//

class KindByDim<list<dag> rows>
    : Table<Int, Dim, "the resource kind", rows # [(Row DX_ResourceKind_Invalid.value)]>;
def PlainResourceKind : KindByDim<[(Row DX_ResourceKind_Texture1D.value, Dim_1D),
                                   (Row DX_ResourceKind_Texture2D.value, Dim_2D),
                                   (Row DX_ResourceKind_Texture3D.value, Dim_3D),
                                   (Row DX_ResourceKind_TypedBuffer.value, Dim_Buffer)]>;
def ArrayResourceKind : KindByDim<[(Row DX_ResourceKind_Texture1DArray.value, Dim_1D),
                                   (Row DX_ResourceKind_Texture2DArray.value, Dim_2D)]>;
def ResourceKindOf : Define<Int, (ins Type:$type),
  (If (Is (Multisampled $type), 1), DX_ResourceKind_Invalid.value,
  (If (Is (Arrayed $type), 1), (ArrayResourceKind (DimOf $type)),
      (PlainResourceKind (DimOf $type))))>;

def TexelKindOf : Define<Int, (ins Type:$texel, ImageOperands:$operands),
  (If (IsFloat (ScalarOf $texel)), TexelFloat,
  (If (Has $operands, ImageOperands_SignExtend), TexelSigned,
  (If (Has $operands, ImageOperands_ZeroExtend), TexelUnsigned, TexelInteger)))>;

// A pattern on $image. Its body sees $handle, for texels of the kind `texel`.
class ImagePattern<dag source, DxilOperand result, dag texel, dag body, list<dag> guards,
                   dag steps = (ins)> : Pattern<source, result, body> {
  let facts = (ins (ImageOf $image):$type, (ResourceKindOf $type):$kind, texel:$texelKind,
                   (IsNot (AccessOf $type), AccessQualifier_WriteOnly,
                          AccessQualifier_ReadWrite):$isReadOnly,
                   (PlaneAxes (DimOf $type)):$axes, (LayeredAxes $type):$count);
  let when = [(IsNot $kind, DX_ResourceKind_Invalid.value)] # guards;
  let derived = !con(
    (ins (IR_ImageHandle (IR_Pick $image, 0),
                         (IR_Select $isReadOnly, DX_ResourceClass_SRV, DX_ResourceClass_UAV),
                         $kind, $texelKind):$handle), steps);
}

defvar OnBuffer = (Is $kind, DX_ResourceKind_TypedBuffer.value);
defvar OnTexture = (IsNot $kind, DX_ResourceKind_TypedBuffer.value);

// Whether the image operands at `position` change nothing but the signedness.
// An image has one level.
def IsZeroConstant : Define<Bool, (ins Value:$value),
  (All (Is (OpcodeOf $value), OpConstant, OpConstantNull), (Is (WordAt $value, 0), 0),
       (Is (WordAt $value, 1), 0))>;
def HasPlainOperands : Define<Bool, (ins Value:$inst, Int:$position),
  (All (Is (BitAnd (WordAt $inst, $position),
                   !xor(0xFFFFFFFF, ImageOperands_Lod.value, ImageOperands_SignExtend.value,
                        ImageOperands_ZeroExtend.value, ImageOperands_Nontemporal.value)), 0),
       (Implies (Has (ImageOperands (WordAt $inst, $position)), ImageOperands_Lod),
                (IsZeroConstant (ValueAt $inst, (Sum $position, 1)))))>;

// Coordinate `n` of `count`.
def CL_Axis : Recipe<(ins $at, $count, $n), (IR_Select (IR_ULT $n, $count), (IR_Pick $at, $n), ?)>;

//===- Texels -------------------------------------------------------------===//

def CL_LoadTexel : Recipe<(ins $type, $handle, $level, $at, $count),
  (DX_TextureLoad $type, $handle, $level, (IR_Pick $at, 0), (CL_Axis $at, $count, 1),
                  (CL_Axis $at, $count, 2), ?, ?, ?)>;

class Reading<dag form, dag body>
    : ImagePattern<(OpImageRead Opaque:$image, I32:$at, $operands), TTexel,
                   (TexelKindOf (TypeOf $self), $operands), body,
                   [form, (HasPlainOperands $self, 2)]>;
def : Reading<OnTexture, (CL_LoadTexel TTexel, $handle, (IR_Select $isReadOnly, 0, ?), $at, $count)>;
def : Reading<OnBuffer, (DX_BufferLoad TTexel, $handle, (IR_Pick $at, 0), ?)>;

// A depth's one lane stands for all four.
class Writing<dag form, dag start>
    : ImagePattern<(OpImageWrite Opaque:$image, I32:$at, TTexel:$texel, $operands), Void,
                   (TexelKindOf (TypeOf $texel), $operands),
                   !con(start, !setdagop((ins (IR_Pick $texel, 0), (IR_Pick $texel, 1),
                                              (IR_Pick $texel, 2), (IR_Pick $texel, 3), 15),
                                         !getdagop(start))),
                   [form, (HasPlainOperands $self, 3)]>;
def : Writing<OnTexture, (DX_TextureStore $handle, (IR_Pick $at, 0), (CL_Axis $at, $count, 1),
                                          (CL_Axis $at, $count, 2))>;
def : Writing<OnBuffer, (DX_BufferStore $handle, (IR_Pick $at, 0), ?)>;

//===- Sampling -----------------------------------------------------------===//

def CL_Addresses : Recipe<(ins $sampler, $mode), (IR_EQ (IR_And $sampler, 7), $mode)>;
def CL_IsNormalized : Recipe<(ins $sampler), (CL_IsSet $sampler, 8)>;
def CL_IsLinear : Recipe<(ins $sampler), (CL_IsSet $sampler, 16)>;

// OpenCL mirrors a coordinate before it picks a texel, and D3D afterwards, which
// differs on a texel's edge.
def CL_Mirror : Recipe<(ins $sampler, $at),
  (IR_Select (CL_Addresses $sampler, SamplerAddressingMode_RepeatMirrored),
             (DX_FAbs (IR_FSub $at, (IR_FMul (DX_Round_ne (IR_FMul $at, "0.5")), 2))), $at)>;

// The body sees the coordinates as floats: $plane has all but the layer, and
// $size the image's sizes along those.
class Sampling<DxilOperand coordinate, DxilOperand texel, dag body, dag steps>
    : ImagePattern<(OpImageSampleExplicitLod Opaque:$image, coordinate:$given, $operands), texel,
                   (TexelKindOf (TypeOf $self), $operands), body,
                   [OnTexture, (All $isReadOnly), (HasPlainOperands $self, 2)],
                   !con((ins !if(!eq(coordinate, I32), (IR_SIToFP F32, $given),
                                 (IR_Lanes $given)):$at,
                             (IR_Pick $image, 1):$sampler,
                             (IR_UIToFP F32, (DX_GetDimensions $handle, 0)):$sizes,
                             (CL_Mirror $sampler, (IR_Pick $at, (IR_Iota $axes))):$plane,
                             (IR_Pick $sizes, (IR_Iota $axes)):$size), steps)>;

// OpenCL's border is opaque for these channel orders: R, RG, RGB and LUMINANCE.
def CL_BorderAlpha : Recipe<(ins $image),
  (IR_ZExt I32, (IR_AnyLane (IR_EQ (IR_Load I32, (IR_ImageData $image), 0),
                                   (IR_Lanes 0x10B0, 0x10B2, 0x10B4, 0x10B9))))>;

foreach coordinate = [F32, I32] in {
  // A D3D sampler takes only normalised coordinates.
  def : Sampling<coordinate, TSingle,
    (DX_SampleLevel F32, $handle, (IR_SamplerHandle $sampler), (IR_Pick $all, 0),
                    (CL_Axis $all, $count, 1), (CL_Axis $all, $count, 2), ?, ?, ?, ?, 0),
    (ins (IR_Select (CL_IsLinear $sampler), $plane, (IR_FAdd (DX_Round_ni $plane), "0.5")):$centred,
         (IR_Lanes (IR_Select (CL_IsNormalized $sampler), $plane, (IR_FDiv $centred, $size)),
                   (IR_Pick $at, $axes)):$all)>;

  // It cannot sample integers, so this finds the nearest texel and loads it.
  def : Sampling<coordinate, I32,
    (IR_Select $isBorder, (IR_Lanes 0, 0, 0, (CL_BorderAlpha (IR_Pick $image, 0))),
               (CL_LoadTexel I32, $handle, 0, (IR_FPToSI I32, $clamped), $count)),
    (ins (CL_Addresses $sampler, SamplerAddressingMode_Repeat):$repeats,
         (IR_Select $repeats, (IR_FSub $plane, (DX_Round_ni $plane)), $plane):$folded,
         (DX_Round_ni (IR_Select (CL_IsNormalized $sampler), (IR_FMul $folded, $size),
                                 $folded)):$whole,
         (IR_FOGE $whole, $size):$isPast,
         (IR_And (CL_Addresses $sampler, SamplerAddressingMode_Clamp),
                 (IR_AnyLane (IR_Or (IR_FOLT $whole, 0), $isPast))):$isBorder,
         (IR_Lanes (IR_Select (IR_And $repeats, $isPast), 0, $whole),
                   (DX_Round_ne (IR_Pick $at, $axes))):$all,
         (CL_FClamp (IR_Pick $all, (IR_Iota $count)), 0,
                    (IR_FSub (IR_Pick $sizes, (IR_Iota $count)), 1)):$clamped)>;
}

//===- Queries ------------------------------------------------------------===//

class Sizing<dag source, list<dag> guards>
    : ImagePattern<source, TInt, (Sum TexelAny),
                   (IR_ZExt TInt, (DX_GetDimensions $handle,
                     (IR_Select (IR_EQ $kind, DX_ResourceKind_TypedBuffer), ?, 0))), guards>;
def : Sizing<(OpImageQuerySize Opaque:$image), []>;
def : Sizing<(OpImageQuerySizeLod Opaque:$image, $lod), [(IsZeroConstant $lod)]>;

// SPIR-V counts from 0 what OpenCL counts from `first`, and the producer adds the
// difference. LLVM's SPIR-V back end can leave it out.
class ChannelQuery<Inst inst, int word, int first>
    : Pattern<(inst Opaque:$image), I32,
              (IR_Sub (IR_Load I32, (IR_ImageData $image), word), (IR_Select $isBare, 0, first))> {
  let facts = (ins (All (IsFromLlvmBackEnd),
                        (Every (Users $self):$user,
                               (Not (All (Is (OpcodeOf $user), OpIAdd),
                                         (Is (IntValue (ValueAt $user, 1)), first))))):$isBare);
}
def : ChannelQuery<OpImageQueryOrder, 0, 0x10B0>;
def : ChannelQuery<OpImageQueryFormat, 1, 0x10D0>;
