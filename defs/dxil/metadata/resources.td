// The records of resources.

defset list<NodePart> SrvTags = {
  def TexelComponentTag : CaseTag<0, "component type", DX_ComponentType>;
  def StrideTag : NumberTag<1, "stride">;
}
defset list<NodePart> UavTags = {
  def FeedbackKindTag : NumberTag<2, "kind of feedback">;
  def Atomic64Tag : FlagTag<3, "use by 64-bit atomics">;
  def ReorderCoherentTag : FlagTag<4, "reordercoherent">;
}
def TextureBufferTag : FlagTag<0, "tbuffer">;
def SrvTagsForm : TagsForm<SrvTags>;
def UavTagsForm : TagsForm<SrvTags # UavTags>;
def CBufferTagsForm : TagsForm<[TextureBufferTag]>;
def OptionalSrvTagsForm : FormOrNull<SrvTagsForm>;
def OptionalUavTagsForm : FormOrNull<UavTagsForm>;
def OptionalCBufferTagsForm : FormOrNull<CBufferTagsForm>;

// Every record starts with these.
defset list<NodePart> ResourceFields = {
  def ResourceId : NumberField<0, "id">;
  def ResourceSymbol : ValueField<1, "symbol", ConstantForm>;
  def ResourceName : TextField<2, "name">;
  def ResourceSpace : NumberField<3, "space">;
  def ResourceRegister : NumberField<4, "first register">;
  def ResourceCount : NumberField<5, "register count">;
}
def ViewKind : CaseField<6, "kind", DX_ResourceKind>;
defset list<NodePart> SrvFields = {
  def SampleCountOf : NumberField<7, "sample count">;
  def SrvExtras : ValueField<8, "tags", OptionalSrvTagsForm>;
}
defset list<NodePart> UavFields = {
  def IsGloballyCoherent : FlagField<7, "globallycoherent">;
  def DeclaresCounter : FlagField<8, "counter">;
  def IsRasterizerOrdered : FlagField<9, "rasterizer order">;
  def UavExtras : ValueField<10, "tags", OptionalUavTagsForm>;
}
defset list<NodePart> CBufferFields = {
  def CBufferBytes : NumberField<6, "size">;
  def CBufferExtras : ValueField<7, "tags", OptionalCBufferTagsForm>;
}
defset list<NodePart> SamplerFields = {
  def DeclaredSamplerMode : CaseField<6, "mode", DX_SamplerMode>;
  def SamplerExtras : ValueField<7, "tags", AnyForm>;
}
def SrvForm : FieldsForm<ResourceFields # [ViewKind] # SrvFields>;
def UavForm : FieldsForm<ResourceFields # [ViewKind] # UavFields>;
def CBufferForm : FieldsForm<ResourceFields # CBufferFields>;
def SamplerForm : FieldsForm<ResourceFields # SamplerFields>;

// The position of each list is the number of its class.
defset list<NodePart> ResourceListFields = {
  def SrvList : ValueField<DX_ResourceClass_SRV.value, "SRVs", OptionalNodesForm>;
  def UavList : ValueField<DX_ResourceClass_UAV.value, "UAVs", OptionalNodesForm>;
  def CBufferList : ValueField<DX_ResourceClass_CBuffer.value, "constant buffers", OptionalNodesForm>;
  def SamplerList : ValueField<DX_ResourceClass_Sampler.value, "samplers", OptionalNodesForm>;
}
def ResourceListsForm : FieldsForm<ResourceListFields>;
def ResourceClasses : Define<ListOf<DX_ResourceClass>, (ins),
  (Items DX_ResourceClass_SRV, DX_ResourceClass_UAV, DX_ResourceClass_CBuffer,
         DX_ResourceClass_Sampler)>;

// The tags of an SRV or a UAV.
def ViewExtras : Define<Value, (ins Value:$record),
  (If (Is (OperandCount $record), !add(UavExtras.place, 1)), (UavExtras $record), (SrvExtras $record))>;
// The type of a record's resource, or of its array of them.
def ResourceTypeOf : Define<Type, (ins Value:$record),
  (PointeeInNode $record, ResourceSymbol.place), "the type of the resource">;
// The type of a texture's or a typed buffer's texel: its resource's first member.
def TexelOfRecord : Define<Type, (ins Value:$record),
  (TypeAt (BelowArrays (ResourceTypeOf $record)), 0), "the texel">;
// A record's last register. A count of -1 has no bound.
def LastRegisterOf : Define<Int, (ins Value:$record),
  (If (Is (ResourceCount $record), 0xFFFFFFFF), 0xFFFFFFFF,
      (BitAnd (Sum (ResourceRegister $record), (ResourceCount $record), -1), 0xFFFFFFFF)),
  "the last register">;
