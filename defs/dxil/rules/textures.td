// Loads, stores and queries of textures.

defvar Loadable = Flat1D # Flat2D # Solid # Multisampled2D;
defvar TexelAxes = AxisRules<"coord", 3, (CoordinateCount (KindOf $resource)), false>.rules;

def : DxilSpec<[DX_TextureLoad], (ins $resource, $level)> {
  let gates = [KindRule<Loadable, true, "Instr.ResourceKindForTextureLoad">];
  let rules = [
    DxvRule<"uav-offset", "Instr.OffsetOnUAVLoad",
         (Implies (IsUAV (ClassOf $resource)),
                  (All (IsUndef $offset0), (IsUndef $offset1), (IsUndef $offset2))),
         "a load from a UAV takes no offset">,
    DxvRule<"uav-level", "Instr.MipOnUAVLoad",
         (Any (IsUndef $level), (IsSRV (ClassOf $resource)),
              (IsMultisampledKind (KindOf $resource))),
         "a UAV has one level, so mipLevelOrSampleCount must be undef">,
    DxvRule<"sample-index", "Instr.SampleIndexForLoad2DMS", (Implies (IsUndef $level), (Not (IsMultisampledKind (KindOf $resource)))),
         "a multisampled texture needs a sample's index in mipLevelOrSampleCount">,
    StrictRule<"srv-level",
               (Any (IsDefined $level), (IsUAV (ClassOf $resource)),
                    (IsMultisampledKind (KindOf $resource))),
               "an SRV needs a level in mipLevelOrSampleCount">,
    OffsetRangeRule<LoadComputesOffset>,
  ] # OffsetRules<3, true>.rules # TexelAxes;
}

def : DxilSpec<[DX_TextureStore], (ins $resource)> {
  let gates = [KindRule<Loadable, true, "Instr.ResourceKindForTextureStore">];
  let rules = [UAVRule<>] # TexelAxes;
}
// Unlike the masks of other stores, these are not listed as constant operands.
def : DxilSpec<[DX_TextureStore, DX_BufferStore]> { let gates = [ImmediateRule<"mask">]; }
def : StoreSpec<[DX_TextureStore]>;

def : DxilSpec<[DX_TextureStoreSample], (ins $resource)> {
  let gates = [KindRule<Multisampled2D, false>];
  let rules = [UAVRule<false>] # TexelAxes # DefinedRules<["sampleIdx"], false>.rules;
}
def : StoreSpec<[DX_TextureStoreSample], false>;

def : DxilSpec<[DX_Texture2DMSGetSamplePosition], (ins $resource)> {
  let rules = [KindRule<Multisampled2D, false>];
}

// The members of a struct that are extracted from it, through phis too.
def ExtractsMember : Recursive<(ins Value:$struct, Int:$member), false> {
  let body = (Some (Users $struct):$user,
                   (If (Is (FormOf $user), DX_ValueForm_Phi), (ExtractsMember $user, $member),
                       (Is (ExtractIndex $user), $member)));
}
def IsOnlyExtracted : Recursive<(ins Value:$struct), true> {
  let body = (Every (Users $struct):$user,
                    (If (Is (FormOf $user), DX_ValueForm_Phi), (IsOnlyExtracted $user),
                        (AtLeast (ExtractIndex $user), 0)));
}

// A texture's fourth member is its level or sample count.
def SizeCount : Table<Int, DX_ResourceKind, "the size count", [
  !con((Row 1, DX_ResourceKind_Texture1D), !dag(Row, TypedBuffers # RawBuffers, ?)),
  (Row 2, DX_ResourceKind_Texture1DArray, DX_ResourceKind_Texture2D,
          DX_ResourceKind_Texture2DMS, DX_ResourceKind_TextureCube),
  (Row 3)]>;

def : DxilSpec<[DX_GetDimensions], (ins $resource)> {
  let derived = (ins (KindOf $resource):$kind);
  let gates = [KindRule<Loadable # Cubes # TypedBuffers # RawBuffers, true, "Instr.ResourceKindForGetDim">];
  let rules = [
    DxvRule<"buffer-level", "Instr.MipLevelForGetDimension", (Implies (IsDefined $mipLevel), (Not (IsBufferKind $kind))),
         "a buffer has no levels, so mipLevel must be undef">,
    DxvRule<"used-y", "Instr.UndefResultForGetDimension", (Any (AtLeast (SizeCount $kind), 2), (Not (ExtractsMember $self, 1))),
         "member 1 of the result must not be used, for the resource has one size">,
    DxvRule<"used-z", "Instr.UndefResultForGetDimension", (Any (AtLeast (SizeCount $kind), 3), (Not (ExtractsMember $self, 2))),
         "member 2 of the result must not be used, for the resource has no third size">,
    DxvRule<"used-w", "Instr.UndefResultForGetDimension", (Implies (IsBufferKind $kind), (Not (ExtractsMember $self, 3))),
         "member 3 of the result must not be used, for a buffer has no levels">,
    DxvRule<"users", "Instr.DxilStructUser", (IsOnlyExtracted $self), "only extractvalue and phi may use the result">,
  ];
}

def : DxilSpec<[DX_CheckAccessFullyMapped]> {
  let derived = (ins (TypeOf (SourceOperand $status)):$from);
  let rules = [
    DxvRule<"status", "Instr.CheckAccessFullyMapped", (All (AtLeast (ExtractIndex $status), 0), (IsNamed $from, "dx.types.ResRet."),
                        (Is (Sum (ExtractIndex $status), 1), (OperandCount $from))),
         "status must be extracted from the last member of a dx.types.ResRet">,
  ];
}
