// What each Image Format and each Dim implies.

def FormatClass : Enum;
def FormatClass_Unknown : Case<FormatClass, 0>;
def FormatClass_Float : Case<FormatClass, 1>; // Normalized formats too.
def FormatClass_Signed : Case<FormatClass, 2>;
def FormatClass_Unsigned : Case<FormatClass, 3>;

def ClassOfFormat : Table<FormatClass, ImageFormat, "the class of {0}", [
  (Row FormatClass_Float, ImageFormat_Rgba32f, ImageFormat_Rgba16f,
       ImageFormat_R32f, ImageFormat_Rgba8, ImageFormat_Rgba8Snorm,
       ImageFormat_Rg32f, ImageFormat_Rg16f, ImageFormat_R11fG11fB10f,
       ImageFormat_R16f, ImageFormat_Rgba16, ImageFormat_Rgb10A2,
       ImageFormat_Rg16, ImageFormat_Rg8, ImageFormat_R16, ImageFormat_R8,
       ImageFormat_Rgba16Snorm, ImageFormat_Rg16Snorm, ImageFormat_Rg8Snorm,
       ImageFormat_R16Snorm, ImageFormat_R8Snorm),
  (Row FormatClass_Signed, ImageFormat_Rgba32i, ImageFormat_Rgba16i,
       ImageFormat_Rgba8i, ImageFormat_Rg32i, ImageFormat_Rg16i,
       ImageFormat_Rg8i, ImageFormat_R64i, ImageFormat_R32i, ImageFormat_R16i,
       ImageFormat_R8i),
  (Row FormatClass_Unsigned, ImageFormat_Rgba32ui, ImageFormat_Rgba16ui,
       ImageFormat_Rgba8ui, ImageFormat_Rgb10a2ui, ImageFormat_Rg32ui,
       ImageFormat_Rg16ui, ImageFormat_Rg8ui, ImageFormat_R64ui,
       ImageFormat_R32ui, ImageFormat_R16ui, ImageFormat_R8ui),
  (Row FormatClass_Unknown),
]>;

def FormatComponents : Table<Int, ImageFormat, "the component count of {0}", [
  (Row 1, ImageFormat_R32f, ImageFormat_R16f, ImageFormat_R16, ImageFormat_R8,
       ImageFormat_R16Snorm, ImageFormat_R8Snorm, ImageFormat_R64i,
       ImageFormat_R32i, ImageFormat_R16i, ImageFormat_R8i, ImageFormat_R64ui,
       ImageFormat_R32ui, ImageFormat_R16ui, ImageFormat_R8ui),
  (Row 2, ImageFormat_Rg32f, ImageFormat_Rg16f, ImageFormat_Rg16,
       ImageFormat_Rg8, ImageFormat_Rg16Snorm, ImageFormat_Rg8Snorm,
       ImageFormat_Rg32i, ImageFormat_Rg16i, ImageFormat_Rg8i,
       ImageFormat_Rg32ui, ImageFormat_Rg16ui, ImageFormat_Rg8ui),
  (Row 3, ImageFormat_R11fG11fB10f),
  (Row 4, ImageFormat_Rgba32f, ImageFormat_Rgba16f, ImageFormat_Rgba8,
       ImageFormat_Rgba8Snorm, ImageFormat_Rgba16, ImageFormat_Rgb10A2,
       ImageFormat_Rgba16Snorm, ImageFormat_Rgba32i, ImageFormat_Rgba16i,
       ImageFormat_Rgba8i, ImageFormat_Rgba32ui, ImageFormat_Rgba16ui,
       ImageFormat_Rgba8ui, ImageFormat_Rgb10a2ui),
  (Row 0),
]>;

// The width of the Sampled Type that goes with a format.
def FormatWidth : Table<Int, ImageFormat, "the access width of {0}", [
  (Row 64, ImageFormat_R64i, ImageFormat_R64ui),
  (Row 32),
]>;

// The coordinates that address one layer. A cube takes a direction.
def PlaneAxes : Table<Int, Dim, "the axis count of {0}", [
  (Row 1, Dim_1D, Dim_Buffer),
  (Row 3, Dim_3D, Dim_Cube),
  (Row 2),
]>;

// The sizes that describe one layer. A cube's faces are flat.
def ExtentAxes : Table<Int, Dim, "the axis count of {0}", [
  (Row 1, Dim_1D, Dim_Buffer),
  (Row 3, Dim_3D),
  (Row 2),
]>;
