// What the image instructions share. Their rules call the image operand $image,
// its OpTypeImage $type, and the type of the texel that is moved $texelType.

def SampledType : Field<Type, OpTypeImage, 0, "the Sampled Type of {0}">;
def DimOf : Field<Dim, OpTypeImage, 1, "the Dim of {0}">;
def Depth : Field<Int, OpTypeImage, 2, "the Depth of {0}">;
def Arrayed : Field<Int, OpTypeImage, 3, "the Arrayed of {0}">;
def Multisampled : Field<Int, OpTypeImage, 4, "the MS of {0}">;
def Sampled : Field<Int, OpTypeImage, 5, "the Sampled of {0}">;
def FormatOf : Field<ImageFormat, OpTypeImage, 6, "the Image Format of {0}">;
def AccessOf : Field<AccessQualifier, OpTypeImage, 7,
                     "the Access Qualifier of {0}">;
def ImageTypeOf : Field<Type, OpTypeSampledImage, 0, "the image type in {0}">;

// The OpTypeImage of an image, of a sampled image, or behind a pointer.
def ImageOf : Define<Type, (ins Value:$value),
  (If (IsSampledImage (TypeOf $value)), (ImageTypeOf (TypeOf $value)),
  (If (IsTypedPointer (TypeOf $value)), (Pointee (TypeOf $value)),
      (TypeOf $value))), "{0}">;

def HasLevels : Define<Bool, (ins Dim:$dim),
  (Is $dim, Dim_1D, Dim_2D, Dim_3D, Dim_Cube)>;

def LayeredAxes : Define<Int, (ins Type:$type),
  (Sum (PlaneAxes (DimOf $type)), (Arrayed $type)),
  "the number of coordinates that {0} takes">;

// Without a sampler, a cube's face and layer share the third coordinate.
def StorageAxes : Define<Int, (ins Type:$type),
  (If (Is (DimOf $type), Dim_Cube), 3, (LayeredAxes $type)),
  "the number of coordinates that {0} takes">;

//===- Traits -------------------------------------------------------------===//

def ImplicitLod : Trait;
def ExplicitLod : Trait;
def Gathers : Trait;
def Fetches : Trait;
def ReadsStorage : Trait;
def WritesStorage : Trait;
def Sparse : Trait;
// May consume the result of OpSampledImage.
def TakesSampledImage : Trait<[OpCopyObject]>;
// SPV_AMD_texture_gather_bias_lod gives these a level.
def GathersAtLevel : Trait<[OpImageGather, OpImageSparseGather]>;
// Stands in for a sampling instruction of either kind.
def QueriesFootprint : Trait<[OpImageSampleFootprintNV]>;

//===- Sparse results -----------------------------------------------------===//

class SparseSlot<Slot texel>
    : Slot<"a struct of an integer scalar and then " # texel.text,
           (All (IsStruct $type), (Is (OperandCount $type), 2),
                (IsInt (MemberType $type, 0)), (texel (MemberType $type, 1)))>;
def SparseNumber : SparseSlot<Number>;
def SparseNumbers : SparseSlot<Numbers>;
def SparseNumberQuad : SparseSlot<NumberQuad>;

def ResultTexel : Define<Type, (ins Value:$result),
  (If (Sparse $result), (MemberType (TypeOf $result), 1), (TypeOf $result)),
  "the texel">;

//===- Where an image came from -------------------------------------------===//

def LoadedFrom : Field<Value, OpLoad, 0, "the variable behind {0}">;
def PairedImage : Field<Value, OpSampledImage, 0, "the image in {0}">;
def PairedSampler : Field<Value, OpSampledImage, 1, "the sampler in {0}">;

class VariableBehind<Fn part, string phrase>
    : Define<Value, (ins Value:$value),
             (LoadedFrom (If (Exists (part $value)), (part $value), $value)),
             phrase>;
def TextureVariable : VariableBehind<PairedImage, "the texture behind {0}">;
def SamplerVariable : VariableBehind<PairedSampler, "the sampler behind {0}">;

def IsReservedForQCOM : Define<Bool, (ins Value:$variable),
  (Any (HasDecoration $variable, Decoration_WeightTextureQCOM),
       (HasDecoration $variable, Decoration_BlockMatchTextureQCOM),
       (HasDecoration $variable, Decoration_BlockMatchSamplerQCOM))>;

//===- Rules that recur ---------------------------------------------------===//

defvar NotReservedRule =
  Rule<"qcom-texture", (Not (IsReservedForQCOM (TextureVariable $image))),
       "a texture decorated for QCOM image processing may be used by those instructions alone">;

defvar SingleSampledRule =
  Rule<"multisampled", (Is (Multisampled $type), 0), "the image's MS must be 0">;

defvar HasLevelsRule =
  Rule<"dim", (HasLevels (DimOf $type)),
       "the image's Dim must be 1D, 2D, 3D or Cube">;

defvar TexelTypeRule =
  Rule<"texel-type",
       (Any (Is (ScalarOf $texelType), (SampledType $type)),
            (IsVoid (SampledType $type))),
       "the texel's component type must be the image's Sampled Type, unless that is void">;

class CoordinateRule<dag axes>
    : Rule<"coordinate-size", (AtLeast (Components $coordinate), axes),
           "Coordinate has too few components for the image">;

// For depth comparisons, where a void Sampled Type is no way out.
defvar DrefRules = [
  Rule<"texel-type", (Is (ScalarOf $texelType), (SampledType $type)),
       "the texel's component type must be the image's Sampled Type">,
  VulkanRule<"dref-dim", (IsNot (DimOf $type), Dim_3D),
             "a depth comparison cannot use a 3D image",
             "StandaloneSpirv-OpImage-04777">,
];

defvar NoConstOffsetInOpenCL =
  OpenCLRule<"opencl-offset", (Not (Has $operands, ImageOperands_ConstOffset)),
             "images are read without ConstOffset">;

defvar ImageAndTexel = (ins (ImageOf $image):$type, (ResultTexel $result):$texelType);
