// Images and samplers as numbers: SPV_NV_bindless_texture. spirv-val does not look at
// these instructions.

// A handle, in either addressing mode.
def TextureHandle : Slot<"a 32-bit or 64-bit unsigned integer, or a vector of 2 32-bit unsigned integers",
                          (Any (UnsignedInt32 $type), (Unsigned64Bits $type))>;
// What a handle can stand for.
def BindlessImage : DeclaredBy<OpTypeImage>;
def BindlessSampler : DeclaredBy<OpTypeSampler>;
def BindlessSampledImage : DeclaredBy<OpTypeSampledImage>;

class HandleSpec<dag signature, Slot result, dag handle> : ModuleSpec<signature, result> {
  let strict = true;
  let rules = [
    Rule<"handle-width",
         (Every (InstructionsOf OpSamplerImageAddressingModeNV):$mode,
                (Is (Product (Width !setdagop(handle, TypeOf)), !setdagop(handle, Components)),
                    (OperandOf $mode, OpSamplerImageAddressingModeNV, "Bit Width"))),
         "the handle must have the Bit Width of OpSamplerImageAddressingModeNV">,
  ];
}

foreach kind = ["Image", "Sampler", "SampledImage"] in {
  defvar object = !cast<Slot>("Bindless" # kind);
  def : HandleSpec<(!cast<Inst>("OpConvertUTo" # kind # "NV") TextureHandle:$operand), object,
                   (ins $operand)>;
  def : HandleSpec<(!cast<Inst>("OpConvert" # kind # "ToUNV") object:$operand), TextureHandle,
                   (ins $result)>;
}
