// SPV_EXT_shader_tile_image: reading the attachments at the current fragment.

defvar TileModelRule = Rule<"execution-model", InFragmentOnly,
                            "only a Fragment shader can read an attachment">;

def : Spec<(OpColorAttachmentReadEXT Image:$attachment, Int32:$sample), Numbers> {
  let derived = (ins (ImageOf $attachment):$type, (ResultTexel $result):$texelType);
  let rules = [
    Rule<"dim", (Is (DimOf $type), Dim_TileImageDataEXT),
         "the image's Dim must be TileImageDataEXT">,
    TexelTypeRule,
    TileModelRule,
  ];
}

let rules = [TileModelRule] in {
  def : Spec<(OpDepthAttachmentReadEXT Int32:$sample), Float32>;
  def : Spec<(OpStencilAttachmentReadEXT Int32:$sample), Int32>;
}
