// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: the next
// import overwrites it. Attach meaning with Spec and Amend.
//
// SPDX-FileCopyrightText: 2022-2025 Arm Ltd.
// SPDX-License-Identifier: MIT

def Tosa : ExtInstSet<"TOSA.001000.1">;

def Tosa_ARGMAX : ExtInst<Tosa, 0, (ins IdRef:$axis, IdRef:$nan_mode, IdRef:$input)>;
def Tosa_AVG_POOL2D : ExtInst<Tosa, 1, (ins IdRef:$kernel, IdRef:$stride, IdRef:$pad, IdRef:$acc_type, IdRef:$input, IdRef:$input_zp, IdRef:$output_zp)>;
def Tosa_CONV2D : ExtInst<Tosa, 2, (ins IdRef:$pad, IdRef:$stride, IdRef:$dilation, IdRef:$acc_type, IdRef:$local_bound, IdRef:$input, IdRef:$weight, IdRef:$bias, IdRef:$input_zp, IdRef:$weight_zp)>;
def Tosa_CONV3D : ExtInst<Tosa, 3, (ins IdRef:$pad, IdRef:$stride, IdRef:$dilation, IdRef:$acc_type, IdRef:$local_bound, IdRef:$input, IdRef:$weight, IdRef:$bias, IdRef:$input_zp, IdRef:$weight_zp)>;
def Tosa_DEPTHWISE_CONV2D : ExtInst<Tosa, 4, (ins IdRef:$pad, IdRef:$stride, IdRef:$dilation, IdRef:$acc_type, IdRef:$local_bound, IdRef:$input, IdRef:$weight, IdRef:$bias, IdRef:$input_zp, IdRef:$weight_zp)>;
def Tosa_FFT2D : ExtInst<Tosa, 5, (ins IdRef:$inverse, IdRef:$local_bound, IdRef:$input_real, IdRef:$input_imag)>;
def Tosa_MATMUL : ExtInst<Tosa, 6, (ins IdRef:$A, IdRef:$B, IdRef:$A_zp, IdRef:$B_zp)>;
def Tosa_MAX_POOL2D : ExtInst<Tosa, 7, (ins IdRef:$kernel, IdRef:$stride, IdRef:$pad, IdRef:$nan_mode, IdRef:$input)>;
def Tosa_RFFT2D : ExtInst<Tosa, 8, (ins IdRef:$local_bound, IdRef:$input_real)>;
def Tosa_TRANSPOSE_CONV2D : ExtInst<Tosa, 9, (ins IdRef:$out_pad, IdRef:$stride, IdRef:$acc_type, IdRef:$local_bound, IdRef:$input, IdRef:$weight, IdRef:$bias, IdRef:$input_zp, IdRef:$weight_zp)>;
def Tosa_CLAMP : ExtInst<Tosa, 10, (ins IdRef:$min_val, IdRef:$max_val, IdRef:$nan_mode, IdRef:$input)>;
def Tosa_ERF : ExtInst<Tosa, 11, (ins IdRef:$input)>;
def Tosa_SIGMOID : ExtInst<Tosa, 12, (ins IdRef:$input)>;
def Tosa_TANH : ExtInst<Tosa, 13, (ins IdRef:$input)>;
def Tosa_ADD : ExtInst<Tosa, 14, (ins IdRef:$input1, IdRef:$input2)>;
def Tosa_ARITHMETIC_RIGHT_SHIFT : ExtInst<Tosa, 15, (ins IdRef:$round, IdRef:$input1, IdRef:$input2)>;
def Tosa_BITWISE_AND : ExtInst<Tosa, 16, (ins IdRef:$input1, IdRef:$input2)>;
def Tosa_BITWISE_OR : ExtInst<Tosa, 17, (ins IdRef:$input1, IdRef:$input2)>;
def Tosa_BITWISE_XOR : ExtInst<Tosa, 18, (ins IdRef:$input1, IdRef:$input2)>;
def Tosa_INTDIV : ExtInst<Tosa, 19, (ins IdRef:$input1, IdRef:$input2)>;
def Tosa_LOGICAL_AND : ExtInst<Tosa, 20, (ins IdRef:$input1, IdRef:$input2)>;
def Tosa_LOGICAL_LEFT_SHIFT : ExtInst<Tosa, 21, (ins IdRef:$input1, IdRef:$input2)>;
def Tosa_LOGICAL_RIGHT_SHIFT : ExtInst<Tosa, 22, (ins IdRef:$input1, IdRef:$input2)>;
def Tosa_LOGICAL_OR : ExtInst<Tosa, 23, (ins IdRef:$input1, IdRef:$input2)>;
def Tosa_LOGICAL_XOR : ExtInst<Tosa, 24, (ins IdRef:$input1, IdRef:$input2)>;
def Tosa_MAXIMUM : ExtInst<Tosa, 25, (ins IdRef:$nan_mode, IdRef:$input1, IdRef:$input2)>;
def Tosa_MINIMUM : ExtInst<Tosa, 26, (ins IdRef:$nan_mode, IdRef:$input1, IdRef:$input2)>;
def Tosa_MUL : ExtInst<Tosa, 27, (ins IdRef:$input1, IdRef:$input2, IdRef:$shift)>;
def Tosa_POW : ExtInst<Tosa, 28, (ins IdRef:$input1, IdRef:$input2)>;
def Tosa_SUB : ExtInst<Tosa, 29, (ins IdRef:$input1, IdRef:$input2)>;
def Tosa_TABLE : ExtInst<Tosa, 30, (ins IdRef:$input1, IdRef:$table)>;
def Tosa_ABS : ExtInst<Tosa, 31, (ins IdRef:$input1)>;
def Tosa_BITWISE_NOT : ExtInst<Tosa, 32, (ins IdRef:$input1)>;
def Tosa_CEIL : ExtInst<Tosa, 33, (ins IdRef:$input1)>;
def Tosa_CLZ : ExtInst<Tosa, 34, (ins IdRef:$input1)>;
def Tosa_COS : ExtInst<Tosa, 35, (ins IdRef:$input1)>;
def Tosa_EXP : ExtInst<Tosa, 36, (ins IdRef:$input1)>;
def Tosa_FLOOR : ExtInst<Tosa, 37, (ins IdRef:$input1)>;
def Tosa_LOG : ExtInst<Tosa, 38, (ins IdRef:$input1)>;
def Tosa_LOGICAL_NOT : ExtInst<Tosa, 39, (ins IdRef:$input1)>;
def Tosa_NEGATE : ExtInst<Tosa, 40, (ins IdRef:$input1, IdRef:$input1_zp, IdRef:$output_zp)>;
def Tosa_RECIPROCAL : ExtInst<Tosa, 41, (ins IdRef:$input1)>;
def Tosa_RSQRT : ExtInst<Tosa, 42, (ins IdRef:$input1)>;
def Tosa_SIN : ExtInst<Tosa, 43, (ins IdRef:$input1)>;
def Tosa_SELECT : ExtInst<Tosa, 44, (ins IdRef:$input1, IdRef:$input2, IdRef:$input3)>;
def Tosa_EQUAL : ExtInst<Tosa, 45, (ins IdRef:$input1, IdRef:$input2)>;
def Tosa_GREATER : ExtInst<Tosa, 46, (ins IdRef:$input1, IdRef:$input2)>;
def Tosa_GREATER_EQUAL : ExtInst<Tosa, 47, (ins IdRef:$input1, IdRef:$input2)>;
def Tosa_REDUCE_ALL : ExtInst<Tosa, 48, (ins IdRef:$axis, IdRef:$input)>;
def Tosa_REDUCE_ANY : ExtInst<Tosa, 49, (ins IdRef:$axis, IdRef:$input)>;
def Tosa_REDUCE_MAX : ExtInst<Tosa, 50, (ins IdRef:$axis, IdRef:$nan_mode, IdRef:$input)>;
def Tosa_REDUCE_MIN : ExtInst<Tosa, 51, (ins IdRef:$axis, IdRef:$nan_mode, IdRef:$input)>;
def Tosa_REDUCE_PRODUCT : ExtInst<Tosa, 52, (ins IdRef:$axis, IdRef:$input)>;
def Tosa_REDUCE_SUM : ExtInst<Tosa, 53, (ins IdRef:$axis, IdRef:$input)>;
def Tosa_CONCAT : ExtInst<Tosa, 54, (ins IdRef:$axis, Repeated<IdRef>:$input1)>;
def Tosa_PAD : ExtInst<Tosa, 55, (ins IdRef:$input1, IdRef:$padding, IdRef:$pad_const)>;
def Tosa_RESHAPE : ExtInst<Tosa, 56, (ins IdRef:$input1, IdRef:$shape)>;
def Tosa_REVERSE : ExtInst<Tosa, 57, (ins IdRef:$axis, IdRef:$input1)>;
def Tosa_SLICE : ExtInst<Tosa, 58, (ins IdRef:$input1, IdRef:$start, IdRef:$size)>;
def Tosa_TILE : ExtInst<Tosa, 59, (ins IdRef:$input1, IdRef:$multiples)>;
def Tosa_TRANSPOSE : ExtInst<Tosa, 60, (ins IdRef:$perms, IdRef:$input1)>;
def Tosa_GATHER : ExtInst<Tosa, 61, (ins IdRef:$values, IdRef:$indices)>;
def Tosa_SCATTER : ExtInst<Tosa, 62, (ins IdRef:$values_in, IdRef:$indices, IdRef:$input)>;
def Tosa_RESIZE : ExtInst<Tosa, 63, (ins IdRef:$mode, IdRef:$input, IdRef:$scale, IdRef:$offset, IdRef:$border)>;
def Tosa_CAST : ExtInst<Tosa, 64, (ins IdRef:$input)>;
def Tosa_RESCALE : ExtInst<Tosa, 65, (ins IdRef:$scale32, IdRef:$rounding_mode, IdRef:$per_channel, IdRef:$input_unsigned, IdRef:$output_unsigned, IdRef:$input, IdRef:$multiplier, IdRef:$shift, IdRef:$input_zp, IdRef:$output_zp)>;
