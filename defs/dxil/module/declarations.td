// Functions and global variables.

// Whether a function is one of the dx.op functions.
def IsOperationFunction : Define<Bool, (ins Value:$function),
  (All (StartsWith (IrName $function), "dx.op."), (Above (Length (IrParameters $function)), 0))>;
// Whether a function is llvm.lifetime.start or llvm.lifetime.end.
def IsLifetimeMarker : Define<Bool, (ins Value:$function), (StartsWith (IrName $function), "llvm.lifetime.")>;
// Debug information leaves the program as text is assembled.
def IsDebugMarker : Define<Bool, (ins Value:$function),
  (All (Not (IsInContainer)), (StartsWith (IrName $function), "llvm.dbg."))>;

def : DxilForEach<"DXIL.Declaration", (ins (IrFunctions):$self, (IsDeclaration $self), (Not (IsDebugMarker $self)),
                                           (Not (All (IsLifetimeMarker $self), (ModelAtLeast 6))))> {
  let gates = [
    DxvRule<"external", "Decl.DxilFnExtern", (Any (IsLibrary), (IsOperationFunction $self)),
            "outside a library, only dx.op functions may be declared, and lifetime markers from shader model 6.6">,
  ];
  let rules = [
    DxvRule<"used", "Decl.UsedExternalFunction", (Some (Users $self):$user, (All)),
            "a function that is declared must be used">,
    DxvRule<"called", "Decl.FnIsCalled",
            (Every (Users $self):$user, (Showing (Is (LlvmOpcodeOf $user), DX_Llvm_Call), "the user", $user)),
            "a function that is declared may only be called">,
  ];
}

//===- Parameters ---------------------------------------------------------===//

def : ForEachShader<"Entry", [], (ins (ShaderFunction $self):$function, (Exists $function))> {
  let rules = [
    DxvRule<"parameters", "Flow.FunctionCall Decl.ExtraArgs Decl.ShaderMissingArg",
            (All (Is (Called "the count of parameters", (Length (IrParameters $function))), (StructParameters $stage)),
                 (IsEmpty (IrParameters (PatchFunctionOf $self)))),
            "an any-hit or closest-hit shader takes a payload and attributes, a miss or callable shader one struct, "
                # "and any other shader or patch constant function nothing">,
    DxvRule<"parameter-type", "Decl.PayloadStruct Decl.AttrStruct Decl.ParamStruct",
            (Every (Range 0, (StructParameters $stage)):$i,
                   (Let (DataOf (At (IrParameters $function), $i)):$type, (Implies (Exists $type), (IsIrStruct $type)))),
            "a ray tracing shader's parameters must be structs">,
    DxvRule<"result", "Decl.ShaderReturnVoid",
            (Every (Items $function, (PatchFunctionOf $self)):$each, (Implies (Exists $each), (ReturnsVoid $each))),
            "a shader and its patch constant function must return void">,
  ];
}

defvar TextureNames = !foreach(shape, ["1D", "1DArray", "2D", "2DArray", "3D", "Cube", "CubeArray", "2DMS", "2DMSArray"],
                               "Texture" # shape);
defvar ViewTemplates = TextureNames # ["Buffer", "StructuredBuffer"];
defvar ObjectTemplates = [
  "AppendStructuredBuffer", "ConsumeStructuredBuffer", "ConstantBuffer", "TextureBuffer", "FeedbackTexture2D",
  "FeedbackTexture2DArray", "PointStream", "LineStream", "TriangleStream", "NodeOutput", "NodeOutputArray",
  "GroupNodeOutputRecords", "ThreadNodeOutputRecords"];
defvar InputTemplates = ["DispatchNodeInputRecord", "GroupNodeInputRecords", "ThreadNodeInputRecord"];
class TemplateTest<list<string> templates> : Define<Bool, (ins Text:$name),
  !foldl((Any), templates, any, template, !con(any, (Any (StartsWith $name, template # "<"))))>;
// Whether a name is that of an instance of one of HLSL's object templates.
def IsObjectTemplate : TemplateTest<ObjectTemplates>;
// The same for the templates that may have RW or RasterizerOrdered before them.
def IsWritableTemplate : TemplateTest<ViewTemplates # InputTemplates>;

// Whether a struct's name is that of one of HLSL's objects.
def IsObjectName : Define<Bool, (ins Text:$whole),
  (Let (AfterPrefix (AfterPrefix $whole, "class."), "struct."):$name,
       (AfterPrefix (AfterPrefix $name, "RasterizerOrdered"), "RW"):$view,
       (All (Not (HasSuffix $name, "_slice_type")),
            (Any (Is $name, "SamplerState", "SamplerComparisonState", "RaytracingAccelerationStructure",
                     "EmptyNodeInput", "EmptyNodeOutput", "EmptyNodeOutputArray"),
                 (IsObjectTemplate $name), (Is $view, "ByteAddressBuffer"), (IsWritableTemplate $view))))>;
// Whether a type is an object of HLSL or DXIL, or holds one.
def HoldsObject : Cached<Bool, (ins Type:$type)> {
  let body = (Let (BelowArrays $type):$inner,
                  (All (IsIrStruct $inner),
                       (Any (IsNamed $inner, "dx.types."), (IsObjectName (IrName $inner)),
                            (Some (IrMembers $inner):$member, (HoldsObject $member)))));
}

def : DxilForEach<"DXIL.Function", (ins (IrFunctions):$self,
    (Not (All (IsDeclaration $self), (Any (IsOperationFunction $self), (StartsWith (IrName $self), "llvm.")))))> {
  let gates = [
    DxvRule<"objects", "Decl.ResourceInFnSig",
            (All (Not (HoldsObject (ReturnedData $self))),
                 (Every (IrParameters $self):$parameter, (Not (HoldsObject (DataOf $parameter))))),
            "a function must not take or return a resource, a handle or another object">,
  ];
  let rules = [
    DxvRule<"struct-parameter", "Decl.FnFlattenParam",
            (Any (IsLibrary),
                 (Every (IrParameters $self):$parameter, (Not (IsIrStruct (BelowArrays (DataOf $parameter)))))),
            "outside a library, a function must not take a struct">,
    DxvRule<"attribute", "Decl.FnAttribute",
            (Any (IsLibrary),
                 (Every (Range 0, (AttributeCount $self)):$i,
                        (Showing (If (Is (AttributeName $self, $i), "fp32-denorm-mode"),
                                     (Is (AttributeValue $self, $i), "any", "preserve", "ftz"),
                                     (Is (AttributeName $self, $i), "waveops-include-helper-lanes")),
                                 "the attribute", (AttributeName $self, $i), "its value", (AttributeValue $self, $i)))),
            "outside a library, the string attributes are waveops-include-helper-lanes, "
                # "and fp32-denorm-mode as any, preserve or ftz">,
    DxvRule<"metadata", "Meta.Used", (Is (AttachmentCount $self), 0),
            "a function must have no metadata attached">,
  ];
}

//===- Variables ----------------------------------------------------------===//

// Whether the shader itself holds a variable's storage.
def IsOwnVariable : Define<Bool, (ins Value:$variable),
  (Any (IsGroupShared $variable), (All (IsInternal $variable), (Is (AddressSpaceOf $variable), 0)))>;
// Whether an instruction names a variable itself. LLVM's reader folds a constant
// pointer to its first element, which then shows only in the type of the access.
def NamesDirectly : Define<Bool, (ins Value:$user, Value:$variable),
  (All (Is (IrKindOf $user), DX_IrKind_Instruction),
       (If (Is (LlvmOpcodeOf $user), DX_Llvm_Load), (Is (TypeOf $user), (TypeOf $variable)),
           (If (Is (LlvmOpcodeOf $user), DX_Llvm_Store), (Is (TypeOf (StoredOperand $user)), (TypeOf $variable)),
               (Implies (Is (LlvmOpcodeOf $user), DX_Llvm_GetElementPtr),
                        (Is (IndexedFrom $user), (TypeOf $variable))))))>;

def : WholeForEach<"Variable", (ins (IrVariables):$self)> {
  let derived = (ins
    (All (IsLibrary), (Exists (RecordOfSymbol $self))):$isResource,
    (Any (IsOwnVariable $self), $isResource,
         (All (IsLibrary), (Is (IrName $self), "dx.ishelper"), (Is (IrWidth (TypeOf $self)), 32))):$isKnown);
  let rules = [
    // The record of a symbol that is a handle casts it, and that counts as a use.
    DxvRule<"used", "Decl.UsedInternal",
            (Any (Not $isKnown), (Some (Users $self):$user, (All)),
                 (All $isResource, (IsNamed (BelowArrays (TypeOf $self)), "dx.types.Handle"))),
            "a variable that is internal, group-shared or a library's resource must be used">,
    DxvRule<"external", "Decl.NotUsedExternal",
            (Any $isKnown, (Every (Users $self):$user, (Showing (Not (NamesDirectly $user, $self)), "the user", $user))),
            "an instruction may use a variable only if that is internal, group-shared or a library's resource">,
  ];
}
