// What LLVM's passes make of ordinary code, and the edges of copies and pointers.
#define AT (get_global_id(1) * 16 + get_global_id(0))

// SimplifyCFG makes funnel shifts of these.
kernel void sparse_switches(global const uint *in, global uint *out) {
  uint x = AT % 8 * 16, sum = in[AT];
  if (x == 0 || x == 16 || x == 32 || x == 80) sum += in[AT + 1];
  uchar t = x;
  if (t == 0) sum = 1;
  else if (t == 16) sum += in[AT + 2];
  else if (t == 32) sum *= in[AT + 3];
  else if (t == 48) sum ^= in[AT + 4];
  out[AT] = sum;
}

kernel void partly_set(write_only image2d_t out_r) {
  float4 texel;
  texel.x = AT;
  write_imagef(out_r, (int2)(get_global_id(0), get_global_id(1)), texel);
}

kernel void walk_down(global const uint *in, global uint *out) {
  uint own[4], sum = 0;
  for (int i = 0; i < 4; ++i)
    own[i] = in[AT + i];
  for (uint *p = own + AT % 4; p >= own; --p)
    sum = 3 * sum + *p;
  for (global const uint *p = in + AT % 4; p >= in; --p)
    sum = 5 * sum + *p;
  out[AT] = sum;
}

kernel void unaligned_source(global const uchar *in, global uint *out) {
  uchar own[12] __attribute__((aligned(4)));
  for (int i = 0; i < 12; ++i)
    own[i] = in[i + 1];
  out[AT] = own[AT % 12];
}

// The first shift has a fixed length, and the second does not.
kernel void overlapping(global const uint *in, global uint *out) {
  uint own[8];
  for (int i = 0; i < 8; ++i)
    own[i] = in[i];
  for (int i = 7; i > 0; --i)
    own[i] = own[i - 1];
  for (int i = AT % 7 + 1; i > 0; --i)
    own[i] = own[i - 1];
  out[AT] = own[AT / 16];
}

// lower: --local-size 1=64
kernel void never_outside(global uint *out, local uint *shared, int three) {
  int here = get_local_id(1) * 4 + get_local_id(0);
  shared[here] = here;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[AT] = shared[15 - here];
  if (three > 64)
    out[AT] += shared[64];
}

kernel void top_bits(global const int4 *in, global uint *out) {
  out[AT] = any(in[AT]) + 2 * all(in[AT]) + 4 * all(in[AT].xy > in[AT].zw);
}

// DXIL refuses these operations on a constant infinity.
kernel void constant_infinities(global float *out) {
  vstore4((float4)(log(INFINITY), log2(-INFINITY), asin(INFINITY), acos(-INFINITY)), AT, out);
}

// Neither may overflow on its way to a small result.
kernel void large_arguments(global float *out) {
  float x = 3e38f - AT * 1e36f;
  vstore2((float2)(acosh(x), asinh(-x)), AT, out);
}
