// Sets of types and stages, and the classes that several subjects share.

defvar HalfOrFloat = [F16, F32];
defvar AnyFloat = [F16, F32, F64];
defvar AnyInt = [I16, I32, I64];
defvar UpTo32Bits = [F16, F32, I16, I32];
defvar AnyNumber = [F16, F32, F64, I16, I32, I64];
defvar AnyNumberOrByte = [F16, F32, F64, I8, I16, I32, I64];
defvar AnyScalar = [F16, F32, F64, I1, I8, I16, I32, I64];

// Integer textures can be sampled from shader model 6.7.
defvar SampleOverloads = [Overloads<DXIL1_0, [Types<HalfOrFloat>]>,
                          Overloads<DXIL1_7, [Types<UpTo32Bits>]>];
// Before shader model 6.9, a compiler must test a half's bits itself.
defvar FloatTestOverloads = [Overloads<DXIL1_0, [Types<[F32]>]>,
                             Overloads<DXIL1_9, [ScalarsAndVectors<HalfOrFloat>]>];

defvar ComputeLike = [Stage_Compute, Stage_Mesh, Stage_Amplification,
                      Stage_Node];
defvar WithQuads = [Stage_Pixel, Stage_Compute, Stage_Library, Stage_Mesh,
                    Stage_Amplification, Stage_Node];
defvar RayStages = [Stage_Library, Stage_RayGeneration, Stage_Intersection,
                    Stage_AnyHit, Stage_ClosestHit, Stage_Miss, Stage_Callable];
defvar WithRay = [Stage_Library, Stage_Intersection, Stage_AnyHit,
                  Stage_ClosestHit, Stage_Miss];
defvar WithHit = [Stage_Library, Stage_Intersection, Stage_AnyHit,
                  Stage_ClosestHit];
defvar WithTriangleHit = [Stage_Library, Stage_AnyHit, Stage_ClosestHit];
defvar TracingStages = [Stage_Library, Stage_RayGeneration, Stage_ClosestHit,
                        Stage_Miss];

// Thread groups form quads for derivatives from shader model 6.6.
defvar DerivativeStages = [Stages<DXIL1_0, [Stage_Pixel, Stage_Library]>,
                           Stages<DXIL1_6, WithQuads>];

def UnaryClass : OpClass<"unary", T0, (ins T0:$value), [ReadNone]>;

def TertiaryClass : OpClass<"tertiary", T0,
    (ins T0:$a, T0:$b, T0:$c), [ReadNone]>;
