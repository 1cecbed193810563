// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: the next
// import overwrites it. Attach meaning with Spec and Amend.
//
// Copyright (c) 2014-2024 The Khronos Group Inc.
// License: MIT
//
// MODIFICATIONS TO THIS FILE MAY MEAN IT NO LONGER ACCURATELY REFLECTS KHRONOS
// STANDARDS. THE UNMODIFIED, NORMATIVE VERSIONS OF KHRONOS SPECIFICATIONS AND
// HEADER INFORMATION ARE LOCATED AT https://www.khronos.org/registry/
//

def GLSL : ExtInstSet<"GLSL.std.450">;

def GLSL_Round : ExtInst<GLSL, 1, (ins IdRef:$x)>;
def GLSL_RoundEven : ExtInst<GLSL, 2, (ins IdRef:$x)>;
def GLSL_Trunc : ExtInst<GLSL, 3, (ins IdRef:$x)>;
def GLSL_FAbs : ExtInst<GLSL, 4, (ins IdRef:$x)>;
def GLSL_SAbs : ExtInst<GLSL, 5, (ins IdRef:$x)>;
def GLSL_FSign : ExtInst<GLSL, 6, (ins IdRef:$x)>;
def GLSL_SSign : ExtInst<GLSL, 7, (ins IdRef:$x)>;
def GLSL_Floor : ExtInst<GLSL, 8, (ins IdRef:$x)>;
def GLSL_Ceil : ExtInst<GLSL, 9, (ins IdRef:$x)>;
def GLSL_Fract : ExtInst<GLSL, 10, (ins IdRef:$x)>;
def GLSL_Radians : ExtInst<GLSL, 11, (ins IdRef:$degrees)>;
def GLSL_Degrees : ExtInst<GLSL, 12, (ins IdRef:$radians)>;
def GLSL_Sin : ExtInst<GLSL, 13, (ins IdRef:$x)>;
def GLSL_Cos : ExtInst<GLSL, 14, (ins IdRef:$x)>;
def GLSL_Tan : ExtInst<GLSL, 15, (ins IdRef:$x)>;
def GLSL_Asin : ExtInst<GLSL, 16, (ins IdRef:$x)>;
def GLSL_Acos : ExtInst<GLSL, 17, (ins IdRef:$x)>;
def GLSL_Atan : ExtInst<GLSL, 18, (ins IdRef:$y_over_x)>;
def GLSL_Sinh : ExtInst<GLSL, 19, (ins IdRef:$x)>;
def GLSL_Cosh : ExtInst<GLSL, 20, (ins IdRef:$x)>;
def GLSL_Tanh : ExtInst<GLSL, 21, (ins IdRef:$x)>;
def GLSL_Asinh : ExtInst<GLSL, 22, (ins IdRef:$x)>;
def GLSL_Acosh : ExtInst<GLSL, 23, (ins IdRef:$x)>;
def GLSL_Atanh : ExtInst<GLSL, 24, (ins IdRef:$x)>;
def GLSL_Atan2 : ExtInst<GLSL, 25, (ins IdRef:$y, IdRef:$x)>;
def GLSL_Pow : ExtInst<GLSL, 26, (ins IdRef:$x, IdRef:$y)>;
def GLSL_Exp : ExtInst<GLSL, 27, (ins IdRef:$x)>;
def GLSL_Log : ExtInst<GLSL, 28, (ins IdRef:$x)>;
def GLSL_Exp2 : ExtInst<GLSL, 29, (ins IdRef:$x)>;
def GLSL_Log2 : ExtInst<GLSL, 30, (ins IdRef:$x)>;
def GLSL_Sqrt : ExtInst<GLSL, 31, (ins IdRef:$x)>;
def GLSL_InverseSqrt : ExtInst<GLSL, 32, (ins IdRef:$x)>;
def GLSL_Determinant : ExtInst<GLSL, 33, (ins IdRef:$x)>;
def GLSL_MatrixInverse : ExtInst<GLSL, 34, (ins IdRef:$x)>;
def GLSL_Modf : ExtInst<GLSL, 35, (ins IdRef:$x, IdRef:$i)>;
def GLSL_ModfStruct : ExtInst<GLSL, 36, (ins IdRef:$x)>;
def GLSL_FMin : ExtInst<GLSL, 37, (ins IdRef:$x, IdRef:$y)>;
def GLSL_UMin : ExtInst<GLSL, 38, (ins IdRef:$x, IdRef:$y)>;
def GLSL_SMin : ExtInst<GLSL, 39, (ins IdRef:$x, IdRef:$y)>;
def GLSL_FMax : ExtInst<GLSL, 40, (ins IdRef:$x, IdRef:$y)>;
def GLSL_UMax : ExtInst<GLSL, 41, (ins IdRef:$x, IdRef:$y)>;
def GLSL_SMax : ExtInst<GLSL, 42, (ins IdRef:$x, IdRef:$y)>;
def GLSL_FClamp : ExtInst<GLSL, 43, (ins IdRef:$x, IdRef:$minVal, IdRef:$maxVal)>;
def GLSL_UClamp : ExtInst<GLSL, 44, (ins IdRef:$x, IdRef:$minVal, IdRef:$maxVal)>;
def GLSL_SClamp : ExtInst<GLSL, 45, (ins IdRef:$x, IdRef:$minVal, IdRef:$maxVal)>;
def GLSL_FMix : ExtInst<GLSL, 46, (ins IdRef:$x, IdRef:$y, IdRef:$a)>;
def GLSL_IMix : ExtInst<GLSL, 47, (ins IdRef:$x, IdRef:$y, IdRef:$a)>;
def GLSL_Step : ExtInst<GLSL, 48, (ins IdRef:$edge, IdRef:$x)>;
def GLSL_SmoothStep : ExtInst<GLSL, 49, (ins IdRef:$edge0, IdRef:$edge1, IdRef:$x)>;
def GLSL_Fma : ExtInst<GLSL, 50, (ins IdRef:$a, IdRef:$b, IdRef:$c)>;
def GLSL_Frexp : ExtInst<GLSL, 51, (ins IdRef:$x, IdRef:$exp)>;
def GLSL_FrexpStruct : ExtInst<GLSL, 52, (ins IdRef:$x)>;
def GLSL_Ldexp : ExtInst<GLSL, 53, (ins IdRef:$x, IdRef:$exp)>;
def GLSL_PackSnorm4x8 : ExtInst<GLSL, 54, (ins IdRef:$v)>;
def GLSL_PackUnorm4x8 : ExtInst<GLSL, 55, (ins IdRef:$v)>;
def GLSL_PackSnorm2x16 : ExtInst<GLSL, 56, (ins IdRef:$v)>;
def GLSL_PackUnorm2x16 : ExtInst<GLSL, 57, (ins IdRef:$v)>;
def GLSL_PackHalf2x16 : ExtInst<GLSL, 58, (ins IdRef:$v)>;
def GLSL_PackDouble2x32 : ExtInst<GLSL, 59, (ins IdRef:$v)> {
  let capabilities = [Capability_Float64];
}
def GLSL_UnpackSnorm2x16 : ExtInst<GLSL, 60, (ins IdRef:$p)>;
def GLSL_UnpackUnorm2x16 : ExtInst<GLSL, 61, (ins IdRef:$p)>;
def GLSL_UnpackHalf2x16 : ExtInst<GLSL, 62, (ins IdRef:$v)>;
def GLSL_UnpackSnorm4x8 : ExtInst<GLSL, 63, (ins IdRef:$p)>;
def GLSL_UnpackUnorm4x8 : ExtInst<GLSL, 64, (ins IdRef:$p)>;
def GLSL_UnpackDouble2x32 : ExtInst<GLSL, 65, (ins IdRef:$v)> {
  let capabilities = [Capability_Float64];
}
def GLSL_Length : ExtInst<GLSL, 66, (ins IdRef:$x)>;
def GLSL_Distance : ExtInst<GLSL, 67, (ins IdRef:$p0, IdRef:$p1)>;
def GLSL_Cross : ExtInst<GLSL, 68, (ins IdRef:$x, IdRef:$y)>;
def GLSL_Normalize : ExtInst<GLSL, 69, (ins IdRef:$x)>;
def GLSL_FaceForward : ExtInst<GLSL, 70, (ins IdRef:$N, IdRef:$I, IdRef:$Nref)>;
def GLSL_Reflect : ExtInst<GLSL, 71, (ins IdRef:$I, IdRef:$N)>;
def GLSL_Refract : ExtInst<GLSL, 72, (ins IdRef:$I, IdRef:$N, IdRef:$eta)>;
def GLSL_FindILsb : ExtInst<GLSL, 73, (ins IdRef:$Value)>;
def GLSL_FindSMsb : ExtInst<GLSL, 74, (ins IdRef:$Value)>;
def GLSL_FindUMsb : ExtInst<GLSL, 75, (ins IdRef:$Value)>;
def GLSL_InterpolateAtCentroid : ExtInst<GLSL, 76, (ins IdRef:$interpolant)> {
  let capabilities = [Capability_InterpolationFunction];
}
def GLSL_InterpolateAtSample : ExtInst<GLSL, 77, (ins IdRef:$interpolant, IdRef:$sample)> {
  let capabilities = [Capability_InterpolationFunction];
}
def GLSL_InterpolateAtOffset : ExtInst<GLSL, 78, (ins IdRef:$interpolant, IdRef:$offset)> {
  let capabilities = [Capability_InterpolationFunction];
}
def GLSL_NMin : ExtInst<GLSL, 79, (ins IdRef:$x, IdRef:$y)>;
def GLSL_NMax : ExtInst<GLSL, 80, (ins IdRef:$x, IdRef:$y)>;
def GLSL_NClamp : ExtInst<GLSL, 81, (ins IdRef:$x, IdRef:$minVal, IdRef:$maxVal)>;
