// Sampling: one family, varied by level, depth comparison, projection and
// sparseness.

def ProjectedAxes : Define<Int, (ins Type:$type), (Sum (LayeredAxes $type), 1),
  "the number of coordinates that projecting {0} takes">;

defvar ProjectionRules = [
  Rule<"dim", (Is (DimOf $type), Dim_1D, Dim_2D, Dim_3D, Dim_Rect),
       "the image's Dim must be 1D, 2D, 3D or Rect">,
  Rule<"arrayed", (Is (Arrayed $type), 0), "the image's Arrayed must be 0">,
  CoordinateRule<(ProjectedAxes $type)>,
];

defvar UnprojectedRules = [
  StrictRule<"dim", (IsNot (DimOf $type), Dim_Buffer),
             "a Buffer image cannot be sampled">,
  CoordinateRule<(LayeredAxes $type)>,
];

class SampleSpec<Inst op, Trait level, bit dref = false, bit proj = false,
                 bit sparse = false, Slot coordinate = Float32s,
                 list<Rule> more = []>
    : Spec<!con((op SampledImage:$image, coordinate:$coordinate),
                !if(dref, (op Float32:$dref), (op)),
                (op (ImageAccess $type, $texelType):$operands)),
           !if(sparse, !if(dref, SparseNumber, SparseNumberQuad),
                       !if(dref, Number, NumberQuad))> {
  let traits = [level, TakesSampledImage] # !if(sparse, [Sparse], []<Trait>);
  let derived = ImageAndTexel;
  let rules = !listconcat([SingleSampledRule, NotReservedRule],
                          !if(dref, DrefRules, [TexelTypeRule]),
                          !if(proj, ProjectionRules, UnprojectedRules),
                          !if(!eq(level, ImplicitLod), DerivativeRules, []<Rule>),
                          more);
}

def : SampleSpec<OpImageSampleImplicitLod, ImplicitLod>;
def : SampleSpec<OpImageSampleDrefImplicitLod, ImplicitLod, dref = true>;
def : SampleSpec<OpImageSampleProjImplicitLod, ImplicitLod, proj = true>;
def : SampleSpec<OpImageSampleProjDrefImplicitLod, ImplicitLod, dref = true,
                 proj = true>;
def : SampleSpec<OpImageSparseSampleImplicitLod, ImplicitLod, sparse = true>;
def : SampleSpec<OpImageSparseSampleDrefImplicitLod, ImplicitLod, dref = true,
                 sparse = true>;

// Kernels sample at integer coordinates too.
defvar FloatCoordinateRule =
  StrictRule<"float-coordinate", (Any (Floats (TypeOf $coordinate)), (IsKernelCode $self)),
             "in a shader, Coordinate must be floats">;
def : SampleSpec<OpImageSampleExplicitLod, ExplicitLod, coordinate = Number32s,
                 more = [NoConstOffsetInOpenCL, FloatCoordinateRule]>;
def : SampleSpec<OpImageSparseSampleExplicitLod, ExplicitLod, sparse = true,
                 coordinate = Number32s, more = [FloatCoordinateRule]>;
def : SampleSpec<OpImageSampleDrefExplicitLod, ExplicitLod, dref = true>;
def : SampleSpec<OpImageSampleProjExplicitLod, ExplicitLod, proj = true>;
def : SampleSpec<OpImageSampleProjDrefExplicitLod, ExplicitLod, dref = true,
                 proj = true>;
def : SampleSpec<OpImageSparseSampleDrefExplicitLod, ExplicitLod, dref = true,
                 sparse = true>;

// These have opcodes, but no meaning.
class ReservedSpec<dag signature> : Spec<signature> {
  let traits = [TakesSampledImage];
  let rules = [
    Rule<"reserved", (Any), "this instruction is reserved, and cannot be used">,
  ];
}
foreach op = [OpImageSparseSampleProjImplicitLod,
              OpImageSparseSampleProjExplicitLod] in
  def : ReservedSpec<(op $image, $coordinate, $operands)>;
foreach op = [OpImageSparseSampleProjDrefImplicitLod,
              OpImageSparseSampleProjDrefExplicitLod] in
  def : ReservedSpec<(op $image, $coordinate, $dref, $operands)>;

def : Spec<(OpImageSparseTexelsResident Integer:$residentCode), Boolean>;
