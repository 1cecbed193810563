// RUN: %expect-errors %s

include "spirv/spirv.td"

// error: the generator has no builtin 'Magic'
def Magic : Builtin<Bool, (ins)>;
// error: the body of Wrong must be of type Int, not Bool
def Wrong : Define<Int, (ins), (All)>;
// error: 'Floats' is not a type
def NoType : Define<Bool, (ins Floats:$x), (All)>;
// error: parameter 1 needs a name and a plain type
def NoName : Define<Bool, (ins Int), (All)>;
// error: Listy cannot give a List
def Listy : Define<List, (ins Value:$v), (Users $v)>;
// error: Bodiless has no body
def Bodiless : Fn<Bool, (ins), "">;
def Loop : Define<Bool, (ins), (All)> {
  // error: 'Loop' is not a function that can be called here
  let body = (Not (Loop));
}

// error: Twice cannot have the key Dim_1D
def Twice : Table<Int, Dim, "", [(Row 1, Dim_1D), (Row 2, Dim_1D), (Row 0)]>;
// error: Open must have one key, and one row without cases
def Open : Table<Int, Dim, "", [(Row 1, Dim_1D)]>;
// error: (All 1) is not a row
def NoRow : Table<Int, Dim, "", [(All 1), (Row 0)]>;

// error: OpTypeImage has no field at position 8
def Past : Field<Int, OpTypeImage, 8, "">;
// error: operand 1 of OpTypeImage is not of type Int
// hint: its kind is Dim
def NotInt : Field<Int, OpTypeImage, 1, "">;
// error: 'Dim_2D' cannot have a trait
def OfEnumerant : Trait<[Dim_2D]>;
