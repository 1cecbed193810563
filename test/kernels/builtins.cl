// producers: llvm-spirv
// Clang 22 gives invalid SPIR-V for any(), leaves most atomics undefined, and guesses
// the signedness of what a saturating conversion takes.
#define AT (get_global_id(1) * 16 + get_global_id(0))
#define HERE (get_local_id(1) * 4 + get_local_id(0))

kernel void vectors(global const int4 *in, global int4 *rows) {
  int4 a = in[2 * AT], b = in[2 * AT + 1];
  global int4 *out = rows + 8 * AT;
  out[0] = select(a, b, a > b);
  out[1] = shuffle(a, as_uint4(b));
  out[2] = shuffle2(a, b, as_uint4(b));
  out[3] = (int4)(any(a), all(b), a[b.x & 3], 0);
  a[b.y & 3] = 7;
  out[4] = a;
  out[5] = convert_int4(convert_char4(a) >> (char4)(2));
}

#define SATURATED(T) \
  *out++ = convert_char_sat((T)x); *out++ = convert_ushort_sat((T)x); \
  *out++ = convert_int_sat((T)x); *out++ = convert_uint_sat((T)x); *out++ = convert_ulong_sat((T)x);

kernel void saturation(global const ulong *in, global ulong *rows) {
  global ulong *out = rows + 32 * AT;
  ulong x = in[AT];
  SATURATED(char) SATURATED(short) SATURATED(ushort) SATURATED(uint) SATURATED(long) SATURATED(ulong)
}

kernel void atomics(global const int *in, global int *out) {
  local int own[3];
  if (HERE < 3)
    own[HERE] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  int x = in[AT];
  atomic_add(out, x); atomic_sub(out + 1, x); atomic_xor(out + 2, x);
  atomic_or(out + 3, x & 0x111); atomic_and(out + 4, x | ~0x10);
  atomic_min(out + 5, x); atomic_max((global uint *)out + 6, x);
  out[256 + AT] = atomic_xchg(out + 512 + AT, x);
  out[768 + AT] = atomic_cmpxchg(out + 1024 + AT, AT & 1 ? out[1024 + AT] : 12345, x);
  atomic_add(own, x); atomic_max(own + 1, x); atomic_cmpxchg(own + 2, 0, 7);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  out[2048 + AT] = own[HERE % 3];
}
