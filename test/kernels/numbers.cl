// Each work-item has 128 words of each output.
#define AT (get_global_id(1) * 16 + get_global_id(0))
#define PUT(x) out[128 * AT + n++] = (x)

kernel void exact_maths(global const float *special, global float *out) {
  int n = 0, e;
  float x = special[2 * AT], y = special[2 * AT + 1], w;
  PUT(floor(x)); PUT(ceil(x)); PUT(trunc(x)); PUT(rint(x)); PUT(round(x)); PUT(fabs(x));
  PUT(fmin(x, y)); PUT(fmax(x, y)); PUT(fdim(x, y)); PUT(maxmag(x, y)); PUT(minmag(x, y));
  PUT(copysign(x, y)); PUT(sign(x)); PUT(-x); PUT(x / y); PUT(fmod(x, y)); PUT(hypot(x, y));
  PUT(fract(x, &w)); PUT(w); PUT(modf(x, &w)); PUT(w); PUT(frexp(x, &e)); PUT(e);
  PUT(ldexp(x, (int)AT - 64)); PUT(logb(x)); PUT(ilogb(x) & 0xFF); PUT(atan2(x, y));
  PUT(isnan(x) ? 0 : as_int(nextafter(x, 1.0f)) & 0xFFFF); PUT(pow(x, y)); PUT(sqrt(x));
  PUT(isnan(x)); PUT(isinf(x)); PUT(isfinite(x)); PUT(isnormal(x)); PUT(signbit(x));
  PUT(x < y); PUT(x >= y); PUT(x != y); PUT(x == y); PUT(!(x > y)); PUT(isunordered(x, y));
}

kernel void smooth_maths(global const float *smooth, global float *out) {
  int n = 0, k = (int)AT % 7 - 3;
  float x = smooth[2 * AT], y = smooth[2 * AT + 1], u = x / 4, p = fabs(x), w;
  PUT(sin(x)); PUT(cos(x)); PUT(tan(u)); PUT(sincos(x, &w)); PUT(w); PUT(sinpi(x));
  PUT(cospi(x)); PUT(tanpi(u / 3)); PUT(asin(u)); PUT(acos(u)); PUT(atan(x)); PUT(asinpi(u));
  PUT(acospi(u)); PUT(atanpi(x)); PUT(atan2pi(x, y)); PUT(sinh(x)); PUT(cosh(x)); PUT(tanh(x));
  PUT(asinh(x)); PUT(acosh(p + 1)); PUT(atanh(u)); PUT(exp(x)); PUT(exp2(x)); PUT(exp10(x));
  PUT(expm1(u / 64) * 64); PUT(expm1(x)); PUT(log(p)); PUT(log2(p)); PUT(log10(p));
  PUT(log1p(u / 64) * 64); PUT(log1p(p)); PUT(powr(p, y)); PUT(pown(x, k)); PUT(rootn(x, k));
  PUT(cbrt(x)); PUT(rsqrt(p)); PUT(erf(x)); PUT(erfc(x)); PUT(remainder(x, y));
  PUT(native_exp(x)); PUT(native_recip(x)); PUT(native_divide(x, y)); PUT(half_sqrt(p));
  PUT(mad(x, y, u)); PUT(fma(x, y, u)); PUT(clamp(x, -1.0f, p)); PUT(mix(x, y, u));
  PUT(step(x, y)); PUT(smoothstep(-1.0f, 2.0f, x)); PUT(degrees(x)); PUT(radians(x));
  float3 a = vload3(AT, smooth), b = vload3(AT + 1, smooth);
  PUT(dot(a, b)); PUT(length(a)); PUT(distance(a, b)); PUT(normalize(a).y);
  PUT(cross(a, b).x); PUT(cross(a, b).y); PUT(cross(a.xyzz, b.xyzz).z);
}

#define INTEGERS(T) { \
  T a = in[3 * AT], b = in[3 * AT + 1], c = in[3 * AT + 2]; \
  PUT(abs(a)); PUT(abs_diff(a, b)); PUT(add_sat(a, b)); PUT(sub_sat(a, b)); PUT(hadd(a, b)); \
  PUT(rhadd(a, b)); PUT(min(a, b)); PUT(clamp(c, min(a, b), max(a, b))); PUT(clz(a)); \
  PUT(popcount(a)); PUT(rotate(a, b)); PUT(mad_hi(a, b, c)); PUT(bitselect(a, b, c)); \
  PUT(select(a, b, c)); PUT((T)(a / (T)((b & 63) + 1))); PUT((T)(a % (T)((b & 63) + 1))); \
  PUT((T)(a >> (b & 7))); PUT(a < b); }

kernel void narrow_integers(global const uint *in, global uint *out) {
  int n = 0;
  INTEGERS(char) INTEGERS(uchar) INTEGERS(short) INTEGERS(ushort) INTEGERS(int) INTEGERS(uint)
  PUT(upsample((short)in[AT], (ushort)in[AT + 1]));
  PUT(mad_sat((short)in[AT], (short)in[AT + 1], (short)in[AT + 2]));
  PUT(mad_sat(in[AT], in[AT + 1], in[AT + 2]));
  PUT(mad24(in[AT] >> 8, in[AT + 1] >> 8, in[AT + 2]));
}

kernel void wide_integers(global const ulong *in, global ulong *all) {
  int n = 0;
  global ulong *out = all - 64 * AT;
  INTEGERS(long) INTEGERS(ulong)
}

#define ROUNDED(mode) \
  PUT(convert_int_sat##mode(x)); PUT(convert_uchar_sat##mode(x * 100)); \
  PUT(convert_uint_sat##mode(x)); PUT(convert_short##mode(y * 8)); \
  PUT(as_uint(convert_float##mode(i))); PUT(as_uint(convert_float##mode((uint)i))); \
  vstore_half##mode(z, 2 * (128 * AT + n++), (global half *)out); \
  vstore_half##mode(y * y * y * 1e-5f, 2 * (128 * AT + n++), (global half *)out);

kernel void conversions(global const float *special, global const float *smooth,
                        global const int *in, global uint *out) {
  int n = 0, i = in[AT];
  float x = special[AT], y = smooth[AT], z = isnan(x) ? y : x * y;
  x = isnan(x) ? 0 : x;
  ROUNDED() ROUNDED(_rte) ROUNDED(_rtz) ROUNDED(_rtp) ROUNDED(_rtn)
  PUT(as_uint(fmax(vload_half(AT, (global const half *)in), -1e9f)));
  PUT(as_uint(as_uchar4(i).wzyx));
  PUT(as_uint2(as_ulong((int2)(i, 3)) >> 12).x);
  PUT((int)((double)y * y * 1e6));
}
