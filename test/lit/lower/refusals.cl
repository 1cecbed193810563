// REQUIRES: clang
// RUN: clang-22 --target=spirv64 -cl-std=CL2.0 -O0 -c %s -o %t.spv
// RUN: echo old > %t.dxil && rm -f %t.json %t.txt
// RUN: for kernel in missing unpatterned recursive imported untraced mixed shared huge; do \
// RUN:   %exits 1 opsmith lower %t.spv --kernel $kernel -o %t.dxil --metadata %t.json 2>> %t.txt || exit 1; done
// RUN: FileCheck %s < %t.txt
// RUN: grep -x old %t.dxil && test ! -e %t.json

// CHECK: no kernel is named 'missing'; the module has unpatterned, recursive, {{.*}} [lower.kernel]

// CHECK: in unpatterned: error: tgamma: no pattern lowers it from (f32) to f32 {{.*}} [lower.pattern]
// CHECK-NEXT: = OpExtInst %float %{{.*}} tgamma
kernel void unpatterned(global float *p) { *p = tgamma(*p); }

// CHECK: in recursive: error: OpFunctionCall: the call is recursive{{.*}} [lower.recursion]
int odd(int n);
int even(int n) { return n ? odd(n - 1) : 1; }
int odd(int n) { return n ? even(n - 1) : 0; }
kernel void recursive(global int *p) { *p = even(*p); }

// CHECK: in imported: error: OpFunctionCall: the module does not define the function 'elsewhere' [lower.import]
int elsewhere(void);
kernel void imported(global int *p) { *p = elsewhere(); }

// CHECK: in untraced: error: OpLoad: a pointer cannot be traced through a buffer{{.*}} [lower.pointer]
kernel void untraced(global int *global *p) { **p = 1; }

// CHECK: in mixed: error: OpLoad: its pointer may be into two kinds of memory
constant int table[4] = {1, 2, 3, 4};
kernel void mixed(constant int *q, global int *p) { *p = (*p ? q : table)[p[1]]; }

// CHECK: in shared: error: OpVariable: {{.*}} must be constant, or local [lower.variable]
global int counter;
kernel void shared(global int *p) { counter = *p; }

// CHECK: in huge: error: the shader has 40000 bytes of group-shared memory{{.*}} [write.limit]
kernel void huge(global int *p) {
  local int all[10000];
  all[*p] = 1;
}
