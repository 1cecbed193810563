// What clang 22's SPIR-V back end gets wrong is a warning, and the kernel still lowers.
// REQUIRES: clang
// RUN: clang-22 --target=spirv64 -cl-std=CL1.2 -O2 -c %s -o %t.spv
// RUN: rm -f %t.txt
// RUN: for kernel in plain widening saturating halves; do \
// RUN:   opsmith lower %t.spv --kernel $kernel -o %t.dxil 2>> %t.txt || exit 1; done
// RUN: FileCheck %s --implicit-check-not warning: < %t.txt

// The invalid OpAll of `top_bits` does not stop another kernel.
kernel void top_bits(global int *out, global int4 *in) { *out = all(*in); }
kernel void plain(global int *out, int at) { out[at] = 1; }

// CHECK: in widening: warning: Op{{[SU]}}Convert: {{.*}} [lower.producer-widening]
// CHECK-NEXT: = Op{{[SU]}}Convert
kernel void widening(global int *out, char c, uchar u) {
  out[0] = convert_int(c);
  out[1] = convert_uint(u);
}

// CHECK: in saturating: warning: {{.*}} [lower.producer-saturation]
kernel void saturating(global uchar *out, int n) { *out = convert_uchar_sat(n); }

// CHECK: in halves: warning: vload_halfn: {{.*}} [lower.producer-vloada]
kernel void halves(global float *out, global half *in) { vstore3(vloada_half3(1, in), 0, out); }
