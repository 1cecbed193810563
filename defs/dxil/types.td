// The dx.types structs.

def Handle : Struct<"Handle", "Handle", [PointerTo<I8>]>;
def HitObject : Struct<"HitObject", "HitObject", [PointerTo<I8>]>;
def NodeHandle : Struct<"NodeHandle", "NodeHandle", [PointerTo<I8>]>;
def NodeRecordHandle : Struct<"NodeRecordHandle", "NodeRecordHandle", [PointerTo<I8>]>;
def NodeInfo : Struct<"NodeInfo", "NodeInfo", [I32, I32]>;
def NodeRecordInfo : Struct<"NodeRecordInfo", "NodeRecordInfo", [I32, I32]>;
def ResBind : Struct<"ResBind", "ResBind", [I32, I32, I32, I8]>;
def ResourceProperties : Struct<"ResProps", "ResourceProperties", [I32, I32]>;
def Dimensions : Struct<"Dimensions", "Dimensions", [I32, I32, I32, I32]>;
def SamplePos : Struct<"SamplePos", "SamplePos", [F32, F32]>;
def SplitDouble : Struct<"SplitDouble", "splitdouble", [I32, I32]>;
def TwoI32 : Struct<"TwoInt32", "twoi32", [I32, I32]>;
def FourI32 : Struct<"FourInt32", "fouri32", [I32, I32, I32, I32]>;
def I32WithCarry : Struct<"BinaryWithCarry", "i32c", [I32, I1]>;

class Repeat<string name, int count, list<ScalarType> scalars_ = []>
    : StructForm<name, !listsplat(T0, count)> {
  let scalars = scalars_;
}

// The last member is the status that CheckAccessFullyMapped reads.
def ResRetVector : StructForm<"ResRet.{}", [T0, I32]> { let forVectors = true; }
def ResRetFamily : StructFamily<"ResRet", [
  ResRetVector,
  StructForm<"ResRet.{}", [T0, T0, T0, T0, I32]>,
]>;
class ResRet<DxilType element> : StructOf<ResRetFamily, element>;

// One row of 16 bytes. A minimum-precision value takes four of them.
def CBufRetNative16 : Repeat<"CBufRet.{}.8", 8, [F16, I16]> {
  let forNative16 = true;
}
def CBufRetFamily : StructFamily<"CBufRet", [
  CBufRetNative16,
  Repeat<"CBufRet.{}", 2, [F64, I64]>,
  Repeat<"CBufRet.{}", 4>,
]>;
class CBufRet<DxilType element> : StructOf<CBufRetFamily, element>;

def FourOfFamily : StructFamily<"Four", [Repeat<"four{}", 4>]>;
class FourOf<DxilType element> : StructOf<FourOfFamily, element>;

def : ObjectSuffix<"dx.types.LinAlgMatrix", "m">;
