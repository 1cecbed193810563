// The classes that describe DXIL. DXIL 1.N belongs to shader model 6.N.

#ifndef OPSMITH_DXIL_BASE_TD
#define OPSMITH_DXIL_BASE_TD

include "base/expr.td"

class DxilVersion<int minor_> { int minor = minor_; }
foreach minor = 0...10 in
  def DXIL1_#minor : DxilVersion<minor>;

//===- Stages and attributes ----------------------------------------------===//

// A record named Stage_<Name> is `name` on the command line.
class Stage<string name_, int value_, DxilVersion since_ = DXIL1_0> {
  string name = name_;
  int value = value_; // DXIL's shader kind.
  DxilVersion since = since_;
}
def Stage_Pixel : Stage<"pixel", 0>;
def Stage_Vertex : Stage<"vertex", 1>;
def Stage_Geometry : Stage<"geometry", 2>;
def Stage_Hull : Stage<"hull", 3>;
def Stage_Domain : Stage<"domain", 4>;
def Stage_Compute : Stage<"compute", 5>;
def Stage_Library : Stage<"library", 6, DXIL1_3>;
def Stage_RayGeneration : Stage<"raygeneration", 7, DXIL1_3>;
def Stage_Intersection : Stage<"intersection", 8, DXIL1_3>;
def Stage_AnyHit : Stage<"anyhit", 9, DXIL1_3>;
def Stage_ClosestHit : Stage<"closesthit", 10, DXIL1_3>;
def Stage_Miss : Stage<"miss", 11, DXIL1_3>;
def Stage_Callable : Stage<"callable", 12, DXIL1_3>;
def Stage_Mesh : Stage<"mesh", 13, DXIL1_5>;
def Stage_Amplification : Stage<"amplification", 14, DXIL1_5>;
def Stage_Node : Stage<"node", 15, DXIL1_8>;

// A function attribute, with its LLVM spelling.
class Attribute<string name_> {
  string name = name_;
  bit always = false;
}
def ArgMemOnly : Attribute<"argmemonly">;
def NoDuplicate : Attribute<"noduplicate">;
def NoReturn : Attribute<"noreturn">;
def NoUnwind : Attribute<"nounwind"> { let always = true; }
def ReadNone : Attribute<"readnone">;
def ReadOnly : Attribute<"readonly">;

// A fact about an operation that its attributes cannot carry.
class Property;
def IsBarrier : Property;
def IsConvergent : Property;
def IsDerivative : Property;
def IsFeedback : Property;
def IsGradient : Property; // Reads neighbouring lanes for a derivative.
def IsWave : Property;

//===- Types --------------------------------------------------------------===//

class DxilOperand;

// `label` names the type in the ParamType enum, with "Ty" after it. The labels
// follow LLVM's DirectX back end where it has the type.
class DxilType<string label_> : DxilOperand { string label = label_; }

def Void : DxilType<"Void">;

class ScalarType<string label, string name_, string suffix_> : DxilType<label> {
  string name = name_;
  string suffix = suffix_; // In function and struct names.
}
def F16 : ScalarType<"Half", "half", "f16">;
def F32 : ScalarType<"Float", "float", "f32">;
def F64 : ScalarType<"Double", "double", "f64">;
def I1 : ScalarType<"Int1", "i1", "i1">;
def I8 : ScalarType<"Int8", "i8", "i8">;
def I16 : ScalarType<"Int16", "i16", "i16">;
def I32 : ScalarType<"Int32", "i32", "i32">;
def I64 : ScalarType<"Int64", "i64", "i64">;

class OverloadVar<int index_>
    : DxilType<"Overload" # !if(index_, !cast<string>(index_), "")> {
  int index = index_;
}
foreach index = 0...3 in
  def T#index : OverloadVar<index>;

class PointerTo<DxilType inner_, int addressSpace_ = 0>
    : DxilType<inner_.label # "Ptr" #
               !if(addressSpace_, !cast<string>(addressSpace_), "")> {
  DxilType inner = inner_;
  int addressSpace = addressSpace_;
}
class VectorOf<int size_, DxilType inner_>
    : DxilType<inner_.label # "Vec" # size_> {
  DxilType inner = inner_;
  int size = size_;
}
class ElementOf<OverloadVar inner_> : DxilType<inner_.label # "Element"> {
  DxilType inner = inner_;
}
// `scalar`, or a vector of it as long as `inner` if that is a vector.
class SameShape<OverloadVar inner_, ScalarType scalar_>
    : DxilType<inner_.label # "As" # scalar_.label> {
  DxilType inner = inner_;
  ScalarType scalar = scalar_;
}

// One body of a dx.types struct. In `name`, {} is the suffix of the argument;
// in `members`, T0 is the argument.
class StructForm<string name_, list<DxilType> members_> {
  string name = name_;
  list<DxilType> members = members_;
  list<ScalarType> scalars = []; // The arguments that it suits; empty for all.
  bit forVectors = false;
  bit forNative16 = false;       // Only where 16-bit types are native.
}
// The first form that suits the argument is the one taken.
class StructFamily<string label_, list<StructForm> forms_> {
  string label = label_;
  list<StructForm> forms = forms_;
}
class StructOf<StructFamily family_, DxilType inner_>
    : DxilType<family_.label # !if(!eq(inner_, Void), "", inner_.label)> {
  StructFamily family = family_;
  DxilType inner = inner_;
}
class Struct<string label, string name, list<DxilType> members>
    : StructOf<StructFamily<label, [StructForm<name, members>]>, Void>;

// An object type whose name starts with `prefix` has `suffix` in place of that
// in function names.
class ObjectSuffix<string prefix_, string suffix_> {
  string prefix = prefix_;
  string suffix = suffix_;
}

// The limits of the format that no one operation owns.
class DxilLimits {
  int maxVectorSize = 1024;
  DxilVersion native16 = DXIL1_2;
}
def : DxilLimits;

//===- Operands -----------------------------------------------------------===//

class DxilEnum : Enum;
class DxilFlags : DxilEnum { let isMask = true; }

// An integer operand with a meaning, which may be computed at run time.
class Ranged<DxilType type_> : DxilOperand {
  DxilType type = type_;
  DxilEnum values = ?;
  int max = -1;
  bit isConstant = false;
}
class OneOf<DxilType type, DxilEnum values_> : Ranged<type> { let values = values_; }
class UpTo<DxilType type, int max_> : Ranged<type> { let max = max_; }
class Const<DxilType type> : Ranged<type> { let isConstant = true; }
class ConstOneOf<DxilType type, DxilEnum values> : OneOf<type, values> {
  let isConstant = true;
}

//===- What varies by version ---------------------------------------------===//

// The types that one overload variable may take.
class Types<list<ScalarType> scalars_, list<ScalarType> vectors_ = []> {
  list<ScalarType> scalars = scalars_;
  list<ScalarType> vectors = vectors_; // Vectors of these.
  bit object = false;                  // A named struct, by value.
  bit userStruct = false;              // A pointer to a named struct,
  int addressSpace = 0;                // here unless the caller says otherwise.
}
class ScalarsAndVectors<list<ScalarType> scalars> : Types<scalars, scalars>;
class Vectors<list<ScalarType> vectors> : Types<[], vectors>;
class UserStructIn<int space> : Types<[]> {
  let userStruct = true;
  let addressSpace = space;
}
def UserStruct : UserStructIn<0>;
def Object : Types<[]> { let object = true; }

// In each list the newest entry not after the target holds, alone.
class Since<DxilVersion since_> { DxilVersion since = since_; }
class Overloads<DxilVersion since, list<Types> types_> : Since<since> {
  list<Types> types = types_; // For T0, T1, ...
}
class Stages<DxilVersion since, list<Stage> stages_> : Since<since> {
  list<Stage> stages = stages_;
}
class Attributes<DxilVersion since, list<Attribute> attributes_> : Since<since> {
  list<Attribute> attributes = attributes_;
}

//===- Operations ---------------------------------------------------------===//

// Operations of one class share the function dx.op.<symbol>.<overload>, so the
// class owns the signature and the attributes. The i32 opcode is implicit.
class OpClass<string symbol_, DxilType result_, dag operands_,
              list<Attribute> always = []> {
  string symbol = symbol_;
  DxilType result = result_;
  dag operands = operands_;
  list<Attributes> attributes = [Attributes<DXIL1_0, always>];
}

// A record named DX_<Name> is spelled <Name>.
class DxilOp<int opcode_, string summary_, OpClass opClass_,
             list<Types> types = []> {
  int opcode = opcode_;
  string summary = summary_;
  OpClass opClass = opClass_;
  DxilVersion since = DXIL1_0;
  list<Overloads> overloads = [Overloads<since, types>];
  list<Stage> onlyIn = [];
  // Empty for every stage.
  list<Stages> stages = !if(!empty(onlyIn), []<Stages>, [Stages<since, onlyIn>]);
  list<Property> properties = [];
}

// An operation whose scalar overloads gain vectors in DXIL 1.9.
class ElementwiseOp<int opcode, string summary, OpClass opClass,
                    list<ScalarType> scalars> : DxilOp<opcode, summary, opClass> {
  let overloads = [Overloads<since, [Types<scalars>]>,
                   Overloads<DXIL1_9, [ScalarsAndVectors<scalars>]>];
}

// Experimental operations are numbered apart.
defvar Experimental = 0x80000000;

#endif
