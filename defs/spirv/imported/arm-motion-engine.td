// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: the next
// import overwrites it. Attach meaning with Spec and Amend.
//
// SPDX-FileCopyrightText: 2022-2025 Arm Ltd.
// SPDX-License-Identifier: MIT

def ArmMotion : ExtInstSet<"Arm.MotionEngine.100">;

def ArmMotion_MIN_SAD : ExtInst<ArmMotion, 0, (ins IdRef:$kernel_sizes, IdRef:$search_window_sizes, IdRef:$input_strides, IdRef:$window_strides, IdRef:$window_offsets, IdRef:$padding, IdRef:$search_pattern, IdRef:$input0, IdRef:$input1)>;
def ArmMotion_MIN_SAD_COST : ExtInst<ArmMotion, 1, (ins IdRef:$kernel_sizes, IdRef:$search_window_sizes, IdRef:$input_strides, IdRef:$window_strides, IdRef:$window_offsets, IdRef:$padding, IdRef:$search_pattern, IdRef:$input0, IdRef:$input1)>;
def ArmMotion_RAW_SAD : ExtInst<ArmMotion, 2, (ins IdRef:$kernel_sizes, IdRef:$search_window_sizes, IdRef:$input_strides, IdRef:$window_strides, IdRef:$window_offsets, IdRef:$padding, IdRef:$input0, IdRef:$input1)>;
