; RUN: %exits 1 opsmith verify --instructions-only %s 2>&1 | FileCheck %s
; RUN: %exits 1 opsmith verify --json %s | FileCheck %s --check-prefix JSON
; RUN: %exits 1 opsmith verify --instructions-only --only availability %s 2>&1 | grep -c error | grep -x 2

declare float @dx.op.unary.f32(i32, float)
declare float @dx.op.sine.f32(i32, float)
declare float @dx.op.binary.f32(i32, float, float)

define void @main() {
; CHECK: verify.ll:[[@LINE+3]]: in main: error: Log: value must not be a constant infinity [DXIL.Log.finite]
; CHECK-NEXT: %a = call float @dx.op.unary.f32(i32 23,
; JSON: "function":"main","instruction":"%a = call
  %a = call float @dx.op.unary.f32(i32 23, float 0x7FF0000000000000)
; CHECK: Sin: its function must be named dx.op.unary.f32 [dxil.name]
  %b = call float @dx.op.sine.f32(i32 13, float %a)
; CHECK: Sin: its function is dx.op.unary, with 2 parameters [dxil.callee]
  %c = call float @dx.op.binary.f32(i32 13, float %a, float %b)
; CHECK: DerivCoarseX: {{.*}}vertex{{.*}} [dxil.stage]
  %d = call float @dx.op.unary.f32(i32 83, float %c)
; CHECK: opcode 9999 is reserved or unknown [dxil.opcode]
  %e = call float @dx.op.unary.f32(i32 9999, float %d)
  ret void
}

!dx.shaderModel = !{!0}
!0 = !{!"vs", i32 6, i32 0}
