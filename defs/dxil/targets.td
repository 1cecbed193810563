// Versions and stages. DXIL 1.N belongs to shader model 6.N.

class DxilVersion<int minor_> { int minor = minor_; }
foreach minor = 0...10 in
  def DXIL1_#minor : DxilVersion<minor>;

class DxilEnum : Enum;
class DxilFlags : DxilEnum { let isMask = true; }

// A table for the code that reads and writes containers. A column holds an Int, a Text or
// the cases of a DxilEnum, and each (Row ...) has a value for each column.
class DxilTable<dag columns_, list<dag> rows_> {
  dag columns = columns_;
  list<dag> rows = rows_;
}

// A record named Stage_<Name> is `name` on the command line.
def Stage : DxilEnum; // By DXIL's shader kinds.
class Stage<string name_, int value, DxilVersion since_ = DXIL1_0>
    : Case<Stage, value> {
  string name = name_;
  DxilVersion since = since_;
}
def Stage_Pixel : Stage<"pixel", 0>;
def Stage_Vertex : Stage<"vertex", 1>;
def Stage_Geometry : Stage<"geometry", 2>;
def Stage_Hull : Stage<"hull", 3>;
def Stage_Domain : Stage<"domain", 4>;
def Stage_Compute : Stage<"compute", 5>;
def Stage_Library : Stage<"library", 6, DXIL1_3>;
def Stage_RayGeneration : Stage<"raygeneration", 7, DXIL1_3>;
def Stage_Intersection : Stage<"intersection", 8, DXIL1_3>;
def Stage_AnyHit : Stage<"anyhit", 9, DXIL1_3>;
def Stage_ClosestHit : Stage<"closesthit", 10, DXIL1_3>;
def Stage_Miss : Stage<"miss", 11, DXIL1_3>;
def Stage_Callable : Stage<"callable", 12, DXIL1_3>;
def Stage_Mesh : Stage<"mesh", 13, DXIL1_5>;
def Stage_Amplification : Stage<"amplification", 14, DXIL1_5>;
def Stage_Node : Stage<"node", 15, DXIL1_8>;
