// What a shader needs to keep 8-bit and 16-bit numbers in memory.

// Whether a type is or names an 8-bit integer.
def NamesInt8 : TypeSearch<(All (IsInt $type), (Is (Width $type), 8)), TypesNamedBy>;
// Whether a type is or names a 16-bit integer.
def NamesInt16 : TypeSearch<(All (IsInt $type), (Is (Width $type), 16)), TypesNamedBy>;
// Whether a type is or names an IEEE 754 16-bit float.
def NamesFloat16 : TypeSearch<(All (IsReal $type), (Is (Width $type), 16)), TypesNamedBy>;
// Whether a type is or names a float of fewer than 8 bits.
def NamesSubByteFloat : TypeSearch<(All (IsFloat $type), (Below (Width $type), 8)), TypesNamedBy>;

// A narrow type, and the capability that allows every use of it.
class NarrowNumber<string id_, Fn within_, Case capability_, string text_, bit isByte_> {
  string id = id_;
  Fn within = within_;
  Case capability = capability_;
  string text = text_;
  bit isByte = isByte_;
}
defvar NarrowNumbers = [
  NarrowNumber<"int8", NamesInt8, Capability_Int8, "8-bit integers", true>,
  NarrowNumber<"int16", NamesInt16, Capability_Int16, "16-bit integers", false>,
  NarrowNumber<"float16", NamesFloat16, Capability_Float16, "16-bit floats", false>,
];

// A row: the capabilities that allow 16-bit and 8-bit numbers in some memory alone.
class NarrowMemory<string id_, string text_, list<Case> classes_, list<Case> for16_, list<Case> for8_> {
  string id = id_;
  string text = text_;
  list<Case> classes = classes_;
  list<Case> for16 = for16_;
  list<Case> for8 = for8_;
}
defvar NarrowMemories = [
  NarrowMemory<"buffer", "a storage buffer", [StorageClass_StorageBuffer],
               [Capability_StorageBuffer16BitAccess], [Capability_StorageBuffer8BitAccess]>,
  NarrowMemory<"uniform", "a uniform buffer", [StorageClass_Uniform],
               [Capability_UniformAndStorageBuffer16BitAccess],
               [Capability_UniformAndStorageBuffer8BitAccess]>,
  NarrowMemory<"push-constant", "push constants", [StorageClass_PushConstant],
               [Capability_StoragePushConstant16], [Capability_StoragePushConstant8]>,
  NarrowMemory<"interface", "an input or an output", InOrOut, [Capability_StorageInputOutput16], []>,
  NarrowMemory<"workgroup", "Workgroup memory", [StorageClass_Workgroup],
               [Capability_WorkgroupMemoryExplicitLayout16BitAccessKHR],
               [Capability_WorkgroupMemoryExplicitLayout8BitAccessKHR]>,
  NarrowMemory<"elsewhere", "this Storage Class", [], [], []>,
];
defvar NarrowClasses = !listflatten(!foreach(row, NarrowMemories, row.classes));

// Whether `storage` is the memory of a row. The row with no class takes all the rest.
class InNarrowMemory<NarrowMemory row, dag storage> {
  dag test = !if(!empty(row.classes), (Not Among<storage, NarrowClasses>.test),
                 Among<storage, row.classes>.test);
}

// The last pointer type on the way from a pointer type to data.
def InnermostPointer : Cached<Type, (ins Type:$pointer)> {
  let body = (If (IsTypedPointer (Pointee $pointer)), (InnermostPointer (Pointee $pointer)), $pointer);
}

// Where the numbers are that a variable holds or points to. Every kind of storage
// buffer counts as StorageBuffer.
def MemoryOfNumbers : Define<StorageClass, (ins Value:$variable),
  (Let (DataTypeOf $variable):$data,
       (If (IsTypedPointer $data), (InnermostPointer $data), (TypeOf $variable)):$pointer,
       (If (IsTypedPointer $data), (Pointee $pointer), $data):$held,
       (If (Any (Is (StorageOf $pointer), StorageClass_PhysicalStorageBuffer),
                (All (Is (StorageOf $pointer), StorageClass_Uniform),
                     (HasDecoration (WithoutArray $held), Decoration_BufferBlock))),
           StorageClass_StorageBuffer, (StorageOf $pointer))), "the Storage Class">;

// Whether a type is or names any number of fewer than 32 bits.
def NamesNarrowNumber : TypeSearch<(All (IsNumber $type), (Below (Width $type), 32)), TypesNamedBy>;

def : VariableRules<(ins (IsShader), (NamesNarrowNumber $data), (MemoryOfNumbers $self):$memory)> {
  let rules = [
    Rule<"sub-byte",
         (Implies (NamesSubByteFloat $data), (Is $memory, StorageClass_Function, StorageClass_Private)),
         "4-bit and 6-bit floats may be only in Function and Private memory">,
  ];
  let needs = !listflatten(!foreach(number, NarrowNumbers, !foreach(row, NarrowMemories,
    Needs<number.id # "-" # row.id,
          !listconcat(!if(number.isByte, row.for8, row.for16), [number.capability]),
          (All InNarrowMemory<row, (StorageClass $memory)>.test, (number.within $data)),
          "in a shader, keeping " # number.text # " in " # row.text>)));
}

// The storage capabilities allow moving only numbers, vectors and matrices. These are
// the needs of moving a `type` when `test` holds.
class NarrowMoveNeeds<dag test, dag type, string what, bit isStrict = false> {
  list<Needs> needs = !foreach(number, NarrowNumbers,
    !if(isStrict,
        StrictNeeds<number.id, [number.capability], (All test, (IsShader), (number.within type)),
                    "in a shader, " # what # " " # number.text>,
        Needs<number.id, [number.capability], (All test, (IsShader), (number.within type)),
              "in a shader, " # what # " " # number.text>));
}

// Whether the storage capabilities allow a load or a store of a narrow type.
def MovesWhenNarrow : IsTypeOf<(Is OpTypeInt, OpTypeFloat, OpTypeVector, OpTypeMatrix, OpTypePointer)>;

defvar CopiesToInput = (Is (StorageOfValue $target), StorageClass_Input);

// The needs of copying $bytes, where that is no multiple of 4, between $target and $source.
class NarrowCopy<NarrowMemory row> {
  dag touches = (Any InNarrowMemory<row, (StorageOfValue $target)>.test,
                     InNarrowMemory<row, (StorageOfValue $source)>.test);
  list<Needs> needs = [
    CitedNeeds<"halves-" # row.id,
               !listconcat(row.for16, !if(!eq(row.id, "workgroup"), []<Case>, row.for8),
                           [Capability_Int16, Capability_Int8]),
               (All (IsNot (Remainder $bytes, 4), 0), touches,
                    !if(!eq(row.id, "interface"), (Not CopiesToInput), (All))),
               "in a shader, a Size that is no multiple of 4 in " # row.text, "VUID-RuntimeSpirv-Size-11165">,
    CitedNeeds<"bytes-" # row.id, !listconcat(row.for8, [Capability_Int8]),
               (All (IsNot (Remainder $bytes, 2), 0), touches),
               "in a shader, an odd Size in " # row.text, "VUID-RuntimeSpirv-Size-11165">,
  ];
}
defvar NarrowCopyNeeds = !listflatten(!foreach(row, NarrowMemories, NarrowCopy<row>.needs)) # [
  // StorageInputOutput16 allows only reading an input.
  CitedNeeds<"halves-input", [Capability_Int16, Capability_Int8],
             (All (IsNot (Remainder $bytes, 4), 0), CopiesToInput),
             "in a shader, a Size that is no multiple of 4 with an input as Target", "VUID-RuntimeSpirv-Size-11165">,
];
