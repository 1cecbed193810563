// The signatures of an entry point.

defset list<NodePart> ElementTags = {
  def StreamTag : NumberTag<0, "stream">;
  def ElementSymbolTag : ValueTag<1, "symbol", AnyForm>;
  def IndexedColumnsTag : NumberTag<2, "mask of the indexed columns">;
  def UsedColumnsTag : NumberTag<3, "mask of the used columns">;
}
def ElementTagsForm : TagsForm<ElementTags>;
def OptionalElementTagsForm : FormOrNull<ElementTagsForm>;

defset list<NodePart> ElementFields = {
  def ElementId : NumberField<0, "id">;
  def SemanticName : TextField<1, "semantic name">;
  def ElementComponent : CaseField<2, "component type", DX_ComponentType, 0xFF>;
  def DeclaredSemantic : CaseField<3, "system value", DX_SemanticKind, 0xFF>;
  def SemanticIndices : ValueField<4, "semantic indices", IntegersForm>;
  def InterpolationOf : CaseField<5, "interpolation", DX_InterpolationMode, 0xFF>;
  def ElementRows : NumberField<6, "row count">;
  def ElementColumns : NumberField<7, "column count", 0xFF>;
  def StartRow : NumberField<8, "first row">;
  def StartColumn : NumberField<9, "first column", 0xFF>;
  def ElementExtras : ValueField<10, "tags", OptionalElementTagsForm>;
}
def ElementForm : FieldsForm<ElementFields>;

// The geometry shader's stream that an element belongs to.
def ElementStream : Define<Int, (ins Value:$element), (StreamTag (ElementExtras $element)), "the stream">;
// Whether an element has a place in the registers: -1 in either field says not.
def IsPlaced : Define<Bool, (ins Value:$element),
  (All (IsNot (StartRow $element), 0xFFFFFFFF), (IsNot (StartColumn $element), 0xFF))>;
// The row after an element's last.
def EndRow : Define<Int, (ins Value:$element), (Sum (StartRow $element), (ElementRows $element)),
                    "the row after its last">;
// The column after an element's last.
def EndColumn : Define<Int, (ins Value:$element),
  (Sum (StartColumn $element), (ElementColumns $element)), "the column after its last">;
// How many scalars the elements of a signature hold.
def ScalarsIn : Define<Int, (ins Value:$signature),
  (Fold (IrOperands $signature):$element, 0:$sofar,
        (Sum $sofar, (Product (ElementRows $element), (ElementColumns $element)))),
  "the count of scalars">;

defset list<NodePart> SignatureFields = {
  def InputsField : ValueField<0, "inputs", OptionalNodesForm>;
  def OutputsField : ValueField<1, "outputs", OptionalNodesForm>;
  def PatchField : ValueField<2, "patch constants or primitive outputs", OptionalNodesForm>;
}
def SignaturesForm : FieldsForm<SignatureFields>;

// Which of the three a signature is.
def DX_SignatureRole : DxilEnum;
def DX_SignatureRole_Input : Case<DX_SignatureRole, InputsField.place>;
def DX_SignatureRole_Output : Case<DX_SignatureRole, OutputsField.place>;
def DX_SignatureRole_Patch : Case<DX_SignatureRole, PatchField.place>;
def SignatureRoles : Define<ListOf<DX_SignatureRole>, (ins),
  (Items DX_SignatureRole_Input, DX_SignatureRole_Output, DX_SignatureRole_Patch)>;
// The component type of an element. Four packed bytes are a U32 in a signature.
def ComponentHeld : Define<DX_ComponentType, (ins Value:$element),
  (Let (ElementComponent $element):$stated,
       (If (Is $stated, DX_ComponentType_PackedS8x32, DX_ComponentType_PackedU8x32), DX_ComponentType_U32, $stated)),
  "the component type">;
