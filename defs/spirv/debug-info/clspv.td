// NonSemantic.ClspvReflection: how clspv mapped a kernel's arguments to Vulkan.

// A Kernel of this set, and an ArgumentInfo.
def ClspvKernelOperand : Role<"a Kernel", (Is (OperationOf $it), Clspv_Kernel)>;
def ClspvInfoOperand : Role<"an ArgumentInfo", (Is (OperationOf $it), Clspv_ArgumentInfo)>;
// The function of a kernel.
def ClspvEntryOperand : Role<"a function that is a GLCompute entry point, and no other kind",
  (All (Not (IsEmpty (EntryPointsAt $it))),
       (Every (EntryPointsAt $it):$entry, (Is (ModelOf $entry), ExecutionModel_GLCompute)))>;

// The role of an operand goes by its name, and any operand that is not here is a number.
class ClspvRoles<Inst op> {
  list<string> names = OperandNames<op>.names;
  dag roles = !con((ins ClspvKernelOperand:$Kernel, ClspvKernelOperand:$Decl,
                        ClspvInfoOperand:$ArgInfo, StringOperand:$Name, StringOperand:$Type_Name,
                        StringOperand:$Attributes, StringOperand:$Data, StringOperand:$FormatString),
                   !dag(ins, !listsplat(NumberOperand, !size(names)), names));
}

def : RoleSpec<Clspv_Kernel, !con((ins ClspvEntryOperand:$Kernel), ClspvRoles<Clspv_Kernel>.roles), [
  Rule<"entry-name",
       (Some (EntryPointsAt $Kernel):$entry, (Is (EntryName $entry), (StringText $Name))),
       "Name must be the name of an entry point of Kernel">,
  Rule<"set-version", (Implies (Present $NumArguments), (IsNot (ClspvVersion $self), 1, 2, 3, 4)),
       "NumArguments, Flags and Attributes need version 5 of the set">,
]>;

class ClspvImportRule<string name>
    : Rule<!tolower(name) # "-import",
           (Implies !dag(Exists, ?, [name]), (Is !dag(ImportOf, ?, [name]), (ImportOf $self))),
           name # " must come from the same OpExtInstImport as this instruction">;

class ClspvSpec<Inst op, int version> : RoleSpec<op, ClspvRoles<op>.roles,
  !foreach(name, !filter(each, OperandNames<op>.names, !match(each, "^(Kernel|Decl|ArgInfo)$")),
           ClspvImportRule<name>) #
  !if(!eq(version, 1), []<Rule>, [SetVersionRule<ClspvVersion, version, 1>])>;

multiclass ClspvSince<int version, list<Inst> ops> {
  foreach op = ops in
    def : ClspvSpec<op, version>;
}

defm : ClspvSince<1, [
  Clspv_ArgumentInfo, Clspv_ArgumentStorageBuffer, Clspv_ArgumentUniform,
  Clspv_ArgumentPodStorageBuffer, Clspv_ArgumentPodUniform, Clspv_ArgumentPodPushConstant,
  Clspv_ArgumentSampledImage, Clspv_ArgumentStorageImage, Clspv_ArgumentSampler,
  Clspv_ArgumentWorkgroup, Clspv_SpecConstantWorkgroupSize, Clspv_SpecConstantGlobalOffset,
  Clspv_SpecConstantWorkDim, Clspv_PushConstantGlobalOffset, Clspv_PushConstantEnqueuedLocalSize,
  Clspv_PushConstantGlobalSize, Clspv_PushConstantRegionOffset, Clspv_PushConstantNumWorkgroups,
  Clspv_PushConstantRegionGroupOffset, Clspv_ConstantDataStorageBuffer, Clspv_ConstantDataUniform,
  Clspv_LiteralSampler, Clspv_PropertyRequiredWorkgroupSize]>;
defm : ClspvSince<2, [Clspv_SpecConstantSubgroupMaxSize]>;
defm : ClspvSince<3, [
  Clspv_ArgumentPointerPushConstant, Clspv_ArgumentPointerUniform,
  Clspv_ProgramScopeVariablesStorageBuffer, Clspv_ProgramScopeVariablePointerRelocation,
  Clspv_ImageArgumentInfoChannelOrderPushConstant, Clspv_ImageArgumentInfoChannelDataTypePushConstant,
  Clspv_ImageArgumentInfoChannelOrderUniform, Clspv_ImageArgumentInfoChannelDataTypeUniform]>;
defm : ClspvSince<4, [Clspv_ArgumentStorageTexelBuffer, Clspv_ArgumentUniformTexelBuffer]>;
defm : ClspvSince<5, [
  Clspv_ConstantDataPointerPushConstant, Clspv_ProgramScopeVariablePointerPushConstant,
  Clspv_PrintfInfo, Clspv_PrintfBufferStorageBuffer, Clspv_PrintfBufferPointerPushConstant]>;

// spirv-val does not look at the later ones.
let strict = true in {
  def : ClspvSpec<Clspv_NormalizedSamplerMaskPushConstant, 6>;
  def : RoleSpec<Clspv_WorkgroupVariableSize, (ins NumberOperand:$Size), [
    VariableOperandRule<"variable", (ins $Variable), "Variable", [StorageClass_Workgroup]>,
    SetVersionRule<ClspvVersion, 7, 1>,
  ]>;
}
