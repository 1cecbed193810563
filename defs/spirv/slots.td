// The shapes that operands and results take. A plural name admits a scalar or
// a vector.

def Boolean : Slot<"a Boolean scalar", (IsBool $type)>;
def Integer : Slot<"an integer scalar", (IsInt $type)>;
def Number : Slot<"an integer or float scalar", (IsNumber $type)>;
def Integers : Slot<"an integer scalar or vector", (IsInt (ScalarOf $type))>;
def Floats : Slot<"a float scalar or vector", (IsFloat (ScalarOf $type))>;
def Numbers : Slot<"an integer or float scalar or vector",
                   (IsNumber (ScalarOf $type))>;

class Bits32<Slot shape, string text>
    : Slot<text, (All (shape $type), (Is (Width $type), 32))>;
def Int32 : Bits32<Integer, "a 32-bit integer scalar">;
def Int32s : Bits32<Integers, "a 32-bit integer scalar or vector">;
def Float32s : Bits32<Floats, "a 32-bit float scalar or vector">;
def Number32s : Bits32<Numbers, "a 32-bit integer or float scalar or vector">;
def Float32 : Slot<"a 32-bit float scalar",
                   (All (IsFloat $type), (Float32s $type))>;

class VectorSlot<int size, Fn component, string text>
    : Slot<"a vector of " # size # " " # text,
           (All (Is (Size $type), size), (component (ScalarOf $type)))>;
def FloatPair : VectorSlot<2, IsFloat, "floats">;
def UnsignedPair : VectorSlot<2, IsUnsigned, "unsigned integers">;
def Int32Pair : VectorSlot<2, Int32, "32-bit integers">;
def NumberQuad : VectorSlot<4, IsNumber, "integers or floats">;

def Image : Slot<"an image (OpTypeImage)", (IsImage $type)>;
def Sampler : Slot<"a sampler (OpTypeSampler)", (IsSampler $type)>;
def SampledImage : Slot<"a sampled image (OpTypeSampledImage)",
                        (IsSampledImage $type)>;

def ImageType : TypeSlot<"an OpTypeImage", (IsImage $type)>;

def Pointer : Slot<"a pointer", (IsPointer $type)>;
