// Linear algebra on matrix objects.

def DX_LinAlgFillMatrix : DxilOp<!add(Experimental, 12),
  "A matrix with one value in every element",
  OpClass<"linAlgFillMatrix", T0, (ins T1:$value)>,
  [Object, Types<AnyNumber>]> {
  let since = DXIL1_10;
  let onlyIn = [Stage_Compute];
}

def DX_LinAlgCopyConvertMatrix : DxilOp<!add(Experimental, 13),
  "A matrix converted to another type, and perhaps transposed",
  OpClass<"linAlgCopyConvertMatrix", T0, (ins T1:$srcMatrix, I1:$transpose)>,
  [Object, Object]> {
  let since = DXIL1_10;
  let onlyIn = [Stage_Compute];
}

def DX_LinAlgMatrixLoadFromDescriptor : DxilOp<!add(Experimental, 14),
  "Reads a matrix from a buffer",
  OpClass<"linAlgMatrixLoadFromDescriptor", T0,
    (ins Handle:$handle, I32:$offset, I32:$stride, I32:$layout, I32:$align)>,
  [Object]> {
  let since = DXIL1_10;
}

def DX_LinAlgMatrixLoadFromMemory : DxilOp<!add(Experimental, 15),
  "Reads a matrix from group-shared memory",
  OpClass<"linAlgMatrixLoadFromMemory", T0,
    (ins PointerTo<T1, 3>:$memory, I32:$offset, I32:$stride, I32:$layout)>,
  [Object, ScalarsAndVectors<AnyNumber>]> {
  let since = DXIL1_10;
  let onlyIn = [Stage_Compute];
}

def DX_LinAlgMatrixStoreToDescriptor : DxilOp<!add(Experimental, 20),
  "Writes a matrix to a buffer",
  OpClass<"linAlgMatrixStoreToDescriptor", Void,
    (ins T0:$matrix, Handle:$handle, I32:$offset, I32:$stride, I32:$layout,
         I32:$align)>, [Object]> {
  let since = DXIL1_10;
  let onlyIn = [Stage_Compute];
}

def DX_LinAlgMatrixStoreToMemory : DxilOp<!add(Experimental, 21),
  "Writes a matrix to group-shared memory",
  OpClass<"linAlgMatrixStoreToMemory", Void,
    (ins T0:$matrix, PointerTo<T1, 3>:$memory, I32:$offset, I32:$stride,
         I32:$layout)>, [Object, ScalarsAndVectors<AnyNumber>]> {
  let since = DXIL1_10;
  let onlyIn = [Stage_Compute];
}

def DX_LinAlgMatrixLength : DxilOp<!add(Experimental, 16),
  "How many of a matrix's elements this thread holds",
  OpClass<"linAlgMatrixLength", I32, (ins T0:$matrix)>, [Object]> {
  let since = DXIL1_10;
  let onlyIn = [Stage_Compute];
}

def DX_LinAlgMatrixGetCoordinate : DxilOp<!add(Experimental, 17),
  "The row and column of one of this thread's elements",
  OpClass<"linAlgMatrixGetCoordinate", VectorOf<2, I32>,
    (ins T0:$matrix, I32:$threadLocalIndex)>, [Object]> {
  let since = DXIL1_10;
  let onlyIn = [Stage_Compute];
}

def DX_LinAlgMatrixGetElement : DxilOp<!add(Experimental, 18),
  "Reads one of this thread's elements",
  OpClass<"linAlgMatrixGetElement", T0,
    (ins T1:$matrix, I32:$threadLocalIndex)>, [Types<AnyNumber>, Object]> {
  let since = DXIL1_10;
  let onlyIn = [Stage_Compute];
}

def DX_LinAlgMatrixSetElement : DxilOp<!add(Experimental, 19),
  "A matrix with one of this thread's elements replaced",
  OpClass<"linAlgMatrixSetElement", T0,
    (ins T1:$matrix, I32:$threadLocalIndex, T2:$value)>,
  [Object, Object, Types<AnyNumber>]> {
  let since = DXIL1_10;
  let onlyIn = [Stage_Compute];
}

def DX_LinAlgMatrixQueryAccumulatorLayout : DxilOp<!add(Experimental, 22),
  "Whether accumulators are laid out as A or as B matrices",
  OpClass<"linAlgMatrixQueryAccumulatorLayout", I32, (ins)>> {
  let since = DXIL1_10;
}

def DX_LinAlgMatrixMultiply : DxilOp<!add(Experimental, 23),
  "The product of two matrices",
  OpClass<"linAlgMatrixMultiply", T0, (ins T1:$matrixA, T2:$matrixB)>,
  [Object, Object, Object]> {
  let since = DXIL1_10;
  let onlyIn = [Stage_Compute];
}

def DX_LinAlgMatrixAccumulate : DxilOp<!add(Experimental, 24),
  "The sum of two matrices",
  OpClass<"linAlgMatrixAccumulate", T0, (ins T1:$matrixLHS, T2:$matrixRHS)>,
  [Object, Object, Object]> {
  let since = DXIL1_10;
  let onlyIn = [Stage_Compute];
}

def DX_LinAlgMatrixMultiplyAccumulate : DxilOp<!add(Experimental, 11),
  "A * B + C on matrices",
  OpClass<"linAlgMatrixMultiplyAccumulate", T0,
    (ins T1:$matrixA, T2:$matrixB, T3:$matrixC)>,
  [Object, Object, Object, Object]> {
  let since = DXIL1_10;
  let onlyIn = [Stage_Compute];
}

def DX_LinAlgMatVecMul : DxilOp<!add(Experimental, 25),
  "A matrix times a vector",
  OpClass<"linAlgMatVecMul", T0,
    (ins T1:$matrix, I1:$isOutputSigned, T2:$inputVector, I32:$interpretation)>,
  [Vectors<AnyNumber>, Object, Vectors<AnyNumber>]> {
  let since = DXIL1_10;
}

def DX_LinAlgMatVecMulAdd : DxilOp<!add(Experimental, 26),
  "A matrix times a vector, plus a bias vector",
  OpClass<"linAlgMatVecMulAdd", T0,
    (ins T1:$matrix, I1:$isOutputSigned, T2:$inputVector,
         I32:$inputInterpretation, T3:$biasVector)>,
  [Vectors<AnyNumber>, Object, Vectors<AnyNumber>, Vectors<AnyNumber>]> {
  let since = DXIL1_10;
}

def DX_LinAlgMatrixAccumulateToDescriptor : DxilOp<!add(Experimental, 27),
  "Adds a matrix into a buffer",
  OpClass<"linAlgMatrixAccumulateToDescriptor", Void,
    (ins T0:$matrix, Handle:$handle, I32:$offset, I32:$stride, I32:$layout,
         I32:$align)>, [Object]> {
  let since = DXIL1_10;
}

def DX_LinAlgMatrixAccumulateToMemory : DxilOp<!add(Experimental, 28),
  "Adds a matrix into group-shared memory",
  OpClass<"linAlgMatrixAccumulateToMemory", Void,
    (ins T0:$matrix, PointerTo<T1, 3>:$memory, I32:$targetType, I32:$offset,
         I32:$stride, I32:$layout)>, [Object, ScalarsAndVectors<AnyNumber>]> {
  let since = DXIL1_10;
  let onlyIn = [Stage_Compute];
}

def DX_LinAlgMatrixOuterProduct : DxilOp<!add(Experimental, 29),
  "The matrix of all products of two vectors' components",
  OpClass<"linAlgMatrixOuterProduct", T0, (ins T1:$vectorA, T2:$vectorB)>,
  [Object, Vectors<AnyNumber>, Vectors<AnyNumber>]> {
  let since = DXIL1_10;
}

def DX_LinAlgConvert : DxilOp<!add(Experimental, 30),
  "A vector converted from one component format to another",
  OpClass<"linAlgConvert", T0,
    (ins T1:$inputVector, I32:$inputInterpretation, I32:$outputInterpretation)>,
  [Vectors<AnyNumber>, Vectors<AnyNumber>]> {
  let since = DXIL1_10;
}

def DX_LinAlgVectorAccumulateToDescriptor : DxilOp<!add(Experimental, 31),
  "Adds a vector into a buffer",
  OpClass<"linAlgVectorAccumulateToDescriptor", Void,
    (ins Handle:$handle, I32:$offset, I32:$align, T0:$vector)>,
  [Vectors<AnyNumber>]> {
  let since = DXIL1_10;
}
