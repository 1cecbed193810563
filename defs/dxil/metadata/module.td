// The module's versions, and its other small pieces of named metadata.

// The one node of named metadata.
def NodeNamed : Define<Value, (ins Text:$name), (ValueAt (Metadata $name), 0)>;

defset list<NodePart> VersionFields = {
  def MajorVersionOf : NumberField<0, "major version">;
  def MinorVersionOf : NumberField<1, "minor version">;
}
def VersionForm : FieldsForm<VersionFields>;

defset list<NodePart> ProfileFields = {
  def ProfileName : TextField<0, "stage">;
  def ProfileMajor : NumberField<1, "major version">;
  def ProfileMinor : NumberField<2, "minor version">;
}
def ProfileForm : FieldsForm<ProfileFields>;

def RootSignatureBytes : ValueField<0, "root signature", BytesForm>;
def RootSignatureForm : FieldsForm<[RootSignatureBytes]>;

def ViewIdWords : ValueField<0, "view ID state", WordsForm>;
def ViewIdStateForm : FieldsForm<[ViewIdWords]>;

// A node of llvm.module.flags has its name second.
def ModuleFlagName : ValueField<1, "flag's name", StringForm>;

// A node of dx.targetTypes.
defset list<NodePart> MatrixFields = {
  def MatrixSpecimen : ValueField<0, "value of the type", ConstantForm>;
  def MatrixComponentField : CaseField<1, "component type", DX_ComponentType>;
  def MatrixRowsField : NumberField<2, "row count">;
  def MatrixColumnsField : NumberField<3, "column count">;
  def MatrixUseField : CaseField<4, "use", DX_MatrixUse>;
  def MatrixScopeField : CaseField<5, "scope", DX_MatrixScope>;
}
def MatrixNodeForm : FieldsForm<MatrixFields>;

// The constant operand of CreateHandleFromBinding, which reads like a node.
def BindingFirst : NumberField<0, "first register">;
def BindingLast : NumberField<1, "last register">;
def BindingSpace : NumberField<2, "space">;
def BindingClass : CaseField<3, "class", DX_ResourceClass>;
// The constant operand of AnnotateHandle.
def BasicProperties : NumberField<0, "kind and flags">;
def KindProperties : NumberField<1, "format or size">;
