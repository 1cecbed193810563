; dxv takes an overload on vectors before shader model 6.9, where it arrives.
; RUN: opsmith verify %s
; RUN: %exits 1 opsmith verify --strict %s 2>&1 | FileCheck %s

target triple = "dxil-ms-dx"

declare <2 x float> @dx.op.unary.v2f32(i32, <2 x float>) nounwind readnone

define void @main() {
; CHECK: needs shader model 6.9 [dxil.overload]
  %sine = call <2 x float> @dx.op.unary.v2f32(i32 13, <2 x float> zeroinitializer)
  ret void
}

!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}
!0 = !{i32 1, i32 8}
!1 = !{!"vs", i32 6, i32 8}
!2 = !{void ()* @main, !"main", null, null, null}
