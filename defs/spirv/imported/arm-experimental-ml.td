// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: the next
// import overwrites it. Attach meaning with Spec and Amend.
//
// SPDX-FileCopyrightText: 2025 Arm Ltd.
// SPDX-License-Identifier: MIT

def ArmMl : ExtInstSet<"Arm.ExperimentalMLOperations.1">;

def ArmMl_CALL : ExtInst<ArmMl, 0, (ins LiteralInteger:$Opcode, Repeated<IdRef>:$Parameters)>;
