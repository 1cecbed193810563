// What is known of the resource behind a handle. It comes from the two words of
// an AnnotateHandle, or else from the record in dx.resources that CreateHandle
// or CreateHandleForLib names.

// The record of a class whose field `field` is `value`.
def RecordWith : Define<Value, (ins Int:$class, Int:$field, Value:$value),
                        (At (NodesWith (RecordsOf $class), $field, $value), 0)>;
// The class of the resource that a library's variable stands for; -1 if there is none.
def ClassOfSymbol : Cached<Int, (ins Value:$symbol),
  (Find (Range 0, 4):$class, (Exists (RecordWith $class, ResourceSymbol.place, $symbol)))>;
// The record of that resource.
def RecordOfSymbol : Define<Value, (ins Value:$symbol),
                            (RecordWith (ClassOfSymbol $symbol), ResourceSymbol.place, $symbol)>;

// The operands of the calls that make a handle.
def CreatedClass : CallOperand<DX_CreateHandle, "resourceClass">;
def CreatedRange : CallOperand<DX_CreateHandle, "rangeId">;
def LoadedSymbol : CallOperand<DX_CreateHandleForLib, "resource">;
def CreatedBinding : CallOperand<DX_CreateHandleFromBinding, "bind">;
def AnnotatedHandle : CallOperand<DX_AnnotateHandle, "res">;
def HandleProperties : CallOperand<DX_AnnotateHandle, "props">;

// Whether a handle comes from AnnotateHandle.
def IsAnnotated : Define<Bool, (ins Value:$handle),
                         (Is (Operation $handle), DX_AnnotateHandle)>;
// Some bits of the first word of an annotated handle's properties, and of the second.
def BasicBits : Define<Int, (ins Value:$handle, Int:$mask),
                       (BitAnd (BasicProperties (HandleProperties $handle)), $mask)>;
def KindBits : Define<Int, (ins Value:$handle, Int:$mask),
                      (BitAnd (KindProperties (HandleProperties $handle)), $mask)>;

// Whether an annotated handle has the bit of a UAV, whatever its kind.
def IsMarkedUAV : Define<Bool, (ins Value:$handle), (IsNot (BasicBits $handle, 0x1000), 0)>;

def RecordClass : Define<Int, (ins Value:$handle),
  (If (Is (Operation $handle), DX_CreateHandle), (Immediate (CreatedClass $handle)),
  (If (Is (Operation $handle), DX_CreateHandleForLib), (ClassOfSymbol (RootOf (LoadedSymbol $handle))), -1))>;
// The record in dx.resources of a handle that is not annotated.
def RecordOf : Cached<Value, (ins Value:$handle),
  (If (Is (Operation $handle), DX_CreateHandle),
      (ValueAt (RecordsOf (RecordClass $handle)), (Immediate (CreatedRange $handle))),
      (RecordWith (RecordClass $handle), ResourceSymbol.place, (RootOf (LoadedSymbol $handle)))),
  "the record of {0} in dx.resources">;

// The kind of the resource behind a handle; Invalid if that is not known.
def KindOf : Cached<DX_ResourceKind, (ins Value:$handle),
  (If (IsAnnotated $handle), (DX_ResourceKind (BasicBits $handle, 0xFF)),
  (If (Not (Exists (RecordOf $handle))), DX_ResourceKind_Invalid,
  (If (Is (RecordClass $handle), DX_ResourceClass_CBuffer.value),
      (If (TextureBufferTag (CBufferExtras (RecordOf $handle))), DX_ResourceKind_TBuffer, DX_ResourceKind_CBuffer),
  (If (Is (RecordClass $handle), DX_ResourceClass_Sampler.value), DX_ResourceKind_Sampler,
      (ViewKind (RecordOf $handle)))))),
  "the kind of {0}">;

// The class of the resource behind a handle. A tbuffer is an SRV, wherever its record is.
def ClassOf : Define<DX_ResourceClass, (ins Value:$handle),
  (If (Is (KindOf $handle), DX_ResourceKind_CBuffer), DX_ResourceClass_CBuffer,
  (If (Is (KindOf $handle), DX_ResourceKind_Sampler), DX_ResourceClass_Sampler,
  (If (Is (RecordClass $handle), DX_ResourceClass_CBuffer.value), DX_ResourceClass_SRV,
  (If (Not (IsAnnotated $handle)), (DX_ResourceClass (RecordClass $handle)),
  (If (IsMarkedUAV $handle), DX_ResourceClass_UAV, DX_ResourceClass_SRV))))),
  "the class of {0}">;
def IsSRV : Define<Bool, (ins DX_ResourceClass:$class), (Is $class, DX_ResourceClass_SRV)>;
def IsUAV : Define<Bool, (ins DX_ResourceClass:$class), (Is $class, DX_ResourceClass_UAV)>;

// The component type of the texels behind a handle.
def ComponentTypeOf : Define<DX_ComponentType, (ins Value:$handle),
  (If (IsAnnotated $handle), (DX_ComponentType (KindBits $handle, 0xFF)),
      (TexelComponentTag (ViewExtras (RecordOf $handle)))),
  "the component type of {0}">;

// The type of a handle's resource, or of its array of them.
def SymbolType : Define<Type, (ins Value:$handle), (ResourceTypeOf (RecordOf $handle))>;
// Whether a type holds more than one scalar.
def HoldsSeveral : Cached<Bool, (ins Type:$type)> {
  let body = (Any (Above (OperandCount $type), 1),
                  (All (Is (OperandCount $type), 1), (HoldsSeveral (TypeAt $type, 0))));
}
def HasManyComponents : Define<Bool, (ins Value:$handle),
  (If (IsAnnotated $handle), (AtLeast (KindBits $handle, 0xFF00), 0x200),
      (HoldsSeveral (TexelOfRecord (RecordOf $handle))))>;

// The mode of the sampler behind a handle.
def SamplerModeOf : Define<DX_SamplerMode, (ins Value:$handle),
  (If (If (IsAnnotated $handle), (IsNot (BasicBits $handle, 0x8000), 0),
          (Is (DeclaredSamplerMode (RecordOf $handle)), DX_SamplerMode_Comparison)),
      DX_SamplerMode_Comparison, DX_SamplerMode_Default),
  "the mode of {0}">;
// Whether the buffer behind a handle has a counter.
def HasCounter : Define<Bool, (ins Value:$handle),
  (If (IsAnnotated $handle), (IsNot (BasicBits $handle, 0x8000), 0), (DeclaresCounter (RecordOf $handle)))>;
// Whether the UAV behind a handle is reordercoherent.
def IsReorderCoherent : Define<Bool, (ins Value:$handle),
  (If (IsAnnotated $handle), (IsNot (BasicBits $handle, 0x10000), 0),
      (ReorderCoherentTag (UavExtras (RecordOf $handle))))>;
// The bytes of the constant buffer behind a handle.
def CBufferSize : Define<Int, (ins Value:$handle),
  (If (IsAnnotated $handle), (KindBits $handle, 0xFFFFFFFF), (CBufferBytes (RecordOf $handle))),
  "the size of {0}">;

//===- Kinds --------------------------------------------------------------===//

defvar Flat1D = [DX_ResourceKind_Texture1D, DX_ResourceKind_Texture1DArray];
defvar Flat2D = [DX_ResourceKind_Texture2D, DX_ResourceKind_Texture2DArray];
defvar Cubes = [DX_ResourceKind_TextureCube, DX_ResourceKind_TextureCubeArray];
defvar Multisampled2D = [DX_ResourceKind_Texture2DMS, DX_ResourceKind_Texture2DMSArray];
defvar Solid = [DX_ResourceKind_Texture3D];
defvar TypedBuffers = [DX_ResourceKind_TypedBuffer, DX_ResourceKind_TBuffer];
defvar RawBuffers = [DX_ResourceKind_RawBuffer, DX_ResourceKind_StructuredBuffer];

class KindTest<list<Case> kinds> : Define<Bool, (ins DX_ResourceKind:$kind),
                                          !con((Is $kind), !dag(Is, kinds, ?))>;
// Whether a kind of resource is a multisampled texture.
def IsMultisampledKind : KindTest<Multisampled2D>;
// Whether a kind of resource is a typed, raw or structured buffer.
def IsBufferKind : KindTest<TypedBuffers # RawBuffers>;
// Whether a kind of resource has texels: a texture or a typed buffer.
def IsTypedKind : KindTest<Flat1D # Flat2D # Cubes # Multisampled2D # Solid #
                           [DX_ResourceKind_TypedBuffer]>;

def CoordinateCount : Table<Int, DX_ResourceKind, "the coordinate count", [
  (Row 1, DX_ResourceKind_Texture1D, DX_ResourceKind_TypedBuffer, DX_ResourceKind_RawBuffer),
  (Row 2, DX_ResourceKind_Texture1DArray, DX_ResourceKind_Texture2D,
          DX_ResourceKind_Texture2DMS, DX_ResourceKind_StructuredBuffer),
  (Row 4, DX_ResourceKind_TextureCubeArray),
  (Row 3)]>;
// The coordinates but the layer.
def AxisCount : Table<Int, DX_ResourceKind, "the axis count", [
  !con((Row 1), !dag(Row, Flat1D, ?)),
  !con((Row 3), !dag(Row, Cubes # Solid, ?)),
  (Row 2)]>;
def OffsetCount : Define<Int, (ins DX_ResourceKind:$kind),
  (If (Is $kind, DX_ResourceKind_TextureCube, DX_ResourceKind_TextureCubeArray), 0,
      (AxisCount $kind)),
  "the offset count">;

//===- Rules that operations share. They call their resource $resource. ---===//

class KindRule<list<Case> kinds, bit judged = true, string alias = ""> : JudgedRule<judged, "kind",
  Among<(KindOf $resource), kinds>.test,
  "the resource must be a " #
      !interleave(!foreach(kind, kinds,
                           !subst("DX_ResourceKind_", "", !cast<string>(kind))), " or "), alias>;
class SRVRule<bit judged = true>
    : JudgedRule<judged, "class", (IsSRV (ClassOf $resource)), "the resource must be an SRV",
                 "Instr.ResourceClassForSamplerGather">;
class UAVRule<bit judged = true, string alias = "Instr.ResourceClassForUAVStore">
    : JudgedRule<judged, "class", (IsUAV (ClassOf $resource)), "the resource must be a UAV", alias>;

// Of `slots` operands named <stem>0 and so on, just the first `count` are defined.
class AxisRules<string stem, int slots, dag count, bit judged> {
  list<Rule> rules = !foreach(i, !range(slots),
    JudgedRule<judged, stem # i,
               (Is On<IsDefined, stem # i>.test, (AtLeast count, !add(i, 1))),
               stem # i # " must be defined if the resource has that axis, and undef if not",
               "Instr.ResourceCoordinateMiss Instr.ResourceCoordinateTooMany">);
}

// Whether a value is neither a constant nor undef.
def IsComputed : Define<Bool, (ins Value:$value), (All (IsDefined $value), (Not (IsFixed $value)))>;
def FitsOffset : Define<Bool, (ins Value:$offset),
  (Any (IsUndef $offset),
       (All (IsImmediate $offset), (AtLeast (SignedImmediate $offset), -8),
            (AtMost (SignedImmediate $offset), 7)))>;

// An undef offset0 stands for no offsets.
class OffsetRules<int slots, bit judged> {
  defvar count = (OffsetCount (KindOf $resource));
  list<Rule> rules = !foreach(i, !range(1, slots),
    JudgedRule<judged, "offset" # i,
               (If (AtLeast count, !add(i, 1)),
                   (Implies (IsDefined $offset0), On<IsDefined, "offset" # i>.test),
                   On<IsUndef, "offset" # i>.test),
               "offset" # i # " must be defined with offset0 if the resource takes that "
                   # "offset, and undef if not",
               "Instr.ResourceOffsetMiss Instr.ResourceOffsetTooMany">);
}
class CubeOffsetRule<bit judged> : JudgedRule<judged, "offset0",
  (Implies (Is (OffsetCount (KindOf $resource)), 0), (IsUndef $offset0)),
  "a cube takes no offset", "Instr.ResourceOffsetTooMany">;
// After an undef offset0, DXC's validator sees only that the others need a
// shader flag, and only from version 1.8. `flagged` says whether they do.
class OffsetRangeRule<dag flagged> : DxvRule<"offset-range", "Instr.TextureOffset",
  (Any (ModelAtLeast 7), (All (IsUndef $offset0), (Not (All flagged, (ValidatorAtLeast 8)))),
       (All (FitsOffset $offset0), (FitsOffset $offset1), (FitsOffset $offset2))),
  "before shader model 6.7, an offset must be a constant from -8 to 7">;
defvar SampleComputesOffset = (Any (IsComputed $offset0), (IsComputed $offset1), (IsComputed $offset2));
// DXC overlooks the second offset of a load.
defvar LoadComputesOffset = (Any (IsComputed $offset0), (IsComputed $offset2));

// "compareValue" as "compare-value", for a name that starts in either case.
class Hyphenated<string name> {
  defvar capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  string id = !tolower(!substr(name, 0, 1) #
      !foldl(!substr(name, 1), !range(26), rest, i,
             !subst(!substr(capitals, i, 1), "-" # !substr(capitals, i, 1), rest)));
}

class ImmediateRule<string operand> : DxvRule<Hyphenated<operand>.id # "-constant", "Instr.OpConst",
  On<IsImmediate, operand>.test, operand # " must be a constant">;

// A rule for each of these operands, that it is not undef.
class DefinedRules<list<string> operands, bit judged, string alias = "Instr.NoReadingUninitialized"> {
  list<Rule> rules = !foreach(name, operands,
    JudgedRule<judged, Hyphenated<name>.id # "-defined", On<IsDefined, name>.test,
               name # " must not be undef", alias>);
}

def DefinedValues : Define<Int, (ins Value:$x, Value:$y, Value:$z, Value:$w),
  (Sum (If (IsDefined $x), 1, 0), (If (IsDefined $y), 2, 0),
       (If (IsDefined $z), 4, 0), (If (IsDefined $w), 8, 0)),
  "the mask of the defined values">;

class StoreSpec<list<DxilOp> ops, bit judged = true> : DxilSpec<ops, (ins $resource)> {
  let rules = [
    JudgedRule<judged, "mask-shape",
               (If (Any (IsTypedKind (KindOf $resource)),
                        (Is (KindOf $resource), DX_ResourceKind_TBuffer)),
                   (Is (Immediate $mask), 15), (Is (Immediate $mask), 1, 3, 7, 15)),
               "mask must be 15 for a typed resource, and otherwise 1, 3, 7 or 15",
               "Instr.WriteMaskForTypedUAVStore Instr.WriteMaskGapForUAV">,
    JudgedRule<judged, "mask-values",
               (Is (Immediate $mask), (DefinedValues $value0, $value1, $value2, $value3)),
               "the values that mask names must be defined, and the rest undef",
               "Instr.UndefinedValueForUAVStore Instr.WriteMaskMatchValueForUAVStore">,
  ];
}
