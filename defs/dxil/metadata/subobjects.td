// The nodes of dx.subobjects: the parts of a ray tracing pipeline that a library defines.

// What a subobject is, by D3D12's numbers.
def DX_SubobjectKind : DxilEnum;
def DX_SubobjectKind_StateObjectConfig : Case<DX_SubobjectKind, 0>;
def DX_SubobjectKind_GlobalRootSignature : Case<DX_SubobjectKind, 1>;
def DX_SubobjectKind_LocalRootSignature : Case<DX_SubobjectKind, 2>;
def DX_SubobjectKind_Association : Case<DX_SubobjectKind, 8>;
def DX_SubobjectKind_RaytracingShaderConfig : Case<DX_SubobjectKind, 9>;
def DX_SubobjectKind_RaytracingPipelineConfig : Case<DX_SubobjectKind, 10>;
def DX_SubobjectKind_HitGroup : Case<DX_SubobjectKind, 11>;
def DX_SubobjectKind_RaytracingPipelineConfig1 : Case<DX_SubobjectKind, 12>;

// Every subobject starts with these.
defset list<NodePart> SubobjectFields = {
  def SubobjectName : TextField<0, "name">;
  def SubobjectKindOf : CaseField<1, "kind", DX_SubobjectKind>;
}
def StateObjectFlags : NumberField<2, "mask of flags">;
def SubobjectRoot : ValueField<2, "root signature", RootSignatureForm>;
def PipelineDepth : NumberField<2, "recursion depth">;
def PipelineFlags : NumberField<3, "mask of flags">;
def StringsForm : ListForm<"a list of strings", StringForm>;

// A subobject of one of `kinds`, which has `fields` after its name and kind.
class SubobjectRow<list<Case> kinds, list<NodePart> fields>
    : FieldsForm<SubobjectFields # fields, isOpen=true> {
  dag applies = Among<(SubobjectKindOf $it), kinds>.test;
}
defset list<SubobjectRow> SubobjectRows = {
  def StateObjectForm : SubobjectRow<[DX_SubobjectKind_StateObjectConfig], [StateObjectFlags]>;
  def RootSubobjectForm : SubobjectRow<
    [DX_SubobjectKind_GlobalRootSignature, DX_SubobjectKind_LocalRootSignature],
    [SubobjectRoot, TextField<3, "text">]>;
  def AssociationForm : SubobjectRow<[DX_SubobjectKind_Association],
    [TextField<2, "subobject">, ValueField<3, "exports", StringsForm>]>;
  def ShaderConfigForm : SubobjectRow<[DX_SubobjectKind_RaytracingShaderConfig],
    [NumberField<2, "payload size">, NumberField<3, "attribute size">]>;
  def PipelineConfigForm : SubobjectRow<[DX_SubobjectKind_RaytracingPipelineConfig], [PipelineDepth]>;
  def PipelineConfig1Form : SubobjectRow<[DX_SubobjectKind_RaytracingPipelineConfig1],
    [PipelineDepth, PipelineFlags]>;
  def HitGroupForm : SubobjectRow<[DX_SubobjectKind_HitGroup],
    [NumberField<2, "type">, TextField<3, "intersection shader">, TextField<4, "any-hit shader">,
     TextField<5, "closest-hit shader">]>;
}
def SubobjectForm : NodeForm<"a subobject",
  !foldl((All (IsCase (SubobjectKindOf $it))), SubobjectRows, all, row,
         !con(all, (All (Implies row.applies, !setdagop((All $it), row)))))>;
