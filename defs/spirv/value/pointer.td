// Conversions of pointers.

def Pointers : Slot<"a pointer", (IsPointer (ScalarOf $type))>;

class AddressCast<dag signature, Slot result, dag pointer, dag integer>
    : Spec<signature, result> {
  let derived = (ins pointer:$pointerType, integer:$integerType,
                     (AddressingOf (ModuleModel)):$addressing,
                     (Is $addressing, AddressingModel_PhysicalStorageBuffer64):$buffers);
  let rules = [
    Rule<"addressing", (IsNot $addressing, AddressingModel_Logical),
         "a pointer has no address under Logical addressing">,
    Rule<"storage",
         (Implies $buffers, (Is (StorageOf (ScalarOf $pointerType)),
                                StorageClass_PhysicalStorageBuffer)),
         "only a PhysicalStorageBuffer pointer has an address in this Addressing Model">,
    VulkanRule<"vulkan-width", (Implies $buffers, (Is (Width $integerType), 64)),
               "an address has 64 bits", "StandaloneSpirv-PhysicalStorageBuffer64-04710">,
    Rule<"size",
         (Implies (IsVector (TypeOf $result)),
                  (All (IsVector (TypeOf $value)),
                       (Is (Components $value), (Components $result)))),
         "the operand must have as many components as the result">,
  ];
  let needs = [
    Needs<"vector", [Capability_MaskedGatherScatterINTEL],
          (Any (IsVector $pointerType), (IsVector $integerType)),
          "a vector of addresses">,
  ];
}
def : AddressCast<(OpConvertPtrToU Pointers:$value), Unsigneds,
                  (TypeOf $value), (TypeOf $result)>;
def : AddressCast<(OpConvertUToPtr Integers:$value), Pointers,
                  (TypeOf $result), (TypeOf $value)>;

class PointerInto<list<Case> classes, string text>
    : Slot<"a pointer into " # text,
           (All (IsPointer $type), !con((Is (StorageOf $type)), !dag(Is, classes, ?)))>;
def GenericPointer : PointerInto<[StorageClass_Generic], "Generic">;
def SpecificPointer : PointerInto<[StorageClass_Workgroup, StorageClass_CrossWorkgroup,
                                   StorageClass_Function, StorageClass_CodeSectionINTEL],
                                  "Workgroup, CrossWorkgroup or Function">;

class SpaceCast<dag signature, Slot result, list<Rule> more = []>
    : Spec<signature, result> {
  let rules = [
    Rule<"pointee", (Is (Pointee (TypeOf $pointer)), (Pointee (TypeOf $result))),
         "Pointer and the result must point to one type">,
  ] # more;
}
def : SpaceCast<(OpPtrCastToGeneric SpecificPointer:$pointer), GenericPointer>;
def : SpaceCast<(OpGenericCastToPtr GenericPointer:$pointer), SpecificPointer>;
def : SpaceCast<(OpGenericCastToPtrExplicit GenericPointer:$pointer, $storage),
                SpecificPointer, [
  Rule<"storage", (Is $storage, (StorageOf (TypeOf $result))),
       "Storage must be the Storage Class of the result">,
]>;
