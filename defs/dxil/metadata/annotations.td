// dx.typeAnnotations and dx.dxrPayloadAnnotations. Each of their nodes has a
// number, and then subjects and their annotations in turn.

def AnnotationKind : NumberField<0, "kind of annotation">;
defvar StructAnnotations = 0;
defvar FunctionAnnotations = 1;
// The positions of the subjects in such a node.
def SubjectPositions : Define<ListOf<Int>, (ins Value:$node),
  (Map (Range 0, (Quotient (OperandCount $node), 2)):$i, (Sum (Product $i, 2), 1))>;

defset list<NodePart> MatrixShapeFields = {
  def AnnotatedRows : NumberField<0, "row count">;
  def AnnotatedColumns : NumberField<1, "column count">;
  def AnnotatedOrientation : NumberField<2, "orientation">;
}
def MatrixShapeForm : FieldsForm<MatrixShapeFields>;
defvar ColumnMajorOrientation = 2;

defset list<NodePart> MemberTags = {
  def MemberMatrixTag : ValueTag<2, "matrix", MatrixShapeForm>;
  def MemberOffsetTag : ValueTag<3, "offset", IntegerForm>;
  def MemberSemanticTag : ValueTag<4, "semantic", StringForm>;
  def MemberInterpolationTag : CaseTag<5, "interpolation", DX_InterpolationMode>;
  def MemberNameTag : ValueTag<6, "name", StringForm>;
  def MemberComponentTag : CaseTag<7, "component type", DX_ComponentType>;
  def MemberPreciseTag : FlagTag<8, "precise">;
  def MemberUsedTag : FlagTag<9, "use">;
  def MemberResourceTag : ValueTag<10, "resource properties", ConstantStructForm>;
  def BitFieldWidthTag : NumberTag<12, "width">;
  def MemberVectorSizeTag : NumberTag<13, "vector size">;
}
// A member that holds bit fields has an annotation for each.
def BitFieldForm : TagsForm<MemberTags>;
def BitFieldsForm : ListForm<"a list of annotations", BitFieldForm>;
def BitFieldsTag : ValueTag<11, "bit fields", BitFieldsForm>;
def MemberAnnotationForm : TagsForm<MemberTags # [BitFieldsTag]>;

// A struct's annotation has its size, a node for each member, and perhaps a
// node for the arguments of its template.
def AnnotatedSize : NumberField<0, "size of the struct">;
def MemberAnnotation : Define<Value, (ins Value:$annotation, Int:$member),
                              (ValueAt $annotation, (Sum $member, 1)), "the member's annotation">;
def TemplateArgumentKind : NumberField<0, "kind of argument">;
def TemplateArgumentValue : ValueField<1, "value", ConstantForm>;
def TemplateArgumentFields : FieldsForm<[TemplateArgumentKind, TemplateArgumentValue]>;
// Kind 0 is a type, which a value of it stands for, and kind 1 is an integer.
def TemplateArgumentForm : NodeForm<"a template's argument",
  (All (TemplateArgumentFields $it),
       (Is (TemplateArgumentKind $it), 0, (Count (IsImmediate (TemplateArgumentValue $it)))))>;
def TemplateArgumentsForm : ListForm<"a list of types and integers", TemplateArgumentForm>;
def TemplateArgumentsTag : ValueTag<0, "template arguments", TemplateArgumentsForm>;
def TemplateForm : TagsForm<[TemplateArgumentsTag]>;
// The annotation of a struct type.
def StructAnnotationOf : Cached<Value, (ins Type:$type),
  (OperandAfter (Find (IrOperands (Metadata "dx.typeAnnotations")):$node,
                      (Is (AnnotationKind $node), StructAnnotations)), $type)>;

// A function's annotation has a node for its result, and one for each parameter.
defset list<NodePart> ParameterFields = {
  def ParameterQualifier : NumberField<0, "qualifier">;
  def ParameterExtras : ValueField<1, "tags", MemberAnnotationForm>;
  def ParameterIndices : ValueField<2, "semantic indices", IntegersForm>;
}
def ParameterAnnotationForm : FieldsForm<ParameterFields>;

// A payload's annotation has a node for each member.
def PayloadAccessTag : NumberTag<0, "access qualifiers">;
def PayloadMemberForm : TagsForm<[PayloadAccessTag]>;
defset list<NodePart> PayloadFields = {
  def PayloadSpecimen : ValueField<1, "value of the type", ConstantForm>;
  def PayloadMembers : ValueField<2, "members", NodesForm>;
}
def PayloadAnnotationForm : FieldsForm<[AnnotationKind] # PayloadFields, isOpen=true>;
