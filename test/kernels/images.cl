#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
#define X ((int)get_global_id(0))
#define Y ((int)get_global_id(1))
#define AT (Y * 16 + X)

kernel void texels(read_only image1d_t line, read_only image1d_array_t lines,
                   read_only image2d_array_t planes, read_only image3d_t solid,
                   write_only image2d_t flat, write_only image3d_t deep,
                   write_only image2d_array_t layers) {
  float4 sum = read_imagef(line, X) + read_imagef(lines, (int2)(X, Y % 3));
  write_imagef(flat, (int2)(X, Y), sum);
  write_imagei(deep, (int4)(X, Y, X % 3, 0), read_imagei(planes, (int4)(X, Y, Y % 3, 0)));
  write_imageui(layers, (int4)(X, Y, Y % 3, 0), read_imageui(solid, (int4)(X, Y, X % 3, 0)));
}

kernel void queries(read_only image1d_array_t lines, write_only image2d_t flat,
                    read_only image3d_t solid, global int *out) {
  out[0] = get_image_width(lines);
  out[1] = get_image_array_size(lines);
  out[2] = get_image_height(flat);
  out[3] = get_image_depth(solid);
  out[4] = get_image_channel_data_type(solid);
  out[5] = read_imagei(solid, (int4)(1)).x;
}

// lower: --sampler 1=unnormalized,clamp_to_edge,nearest
// lower: --sampler 1=unnormalized,clamp,nearest
// lower: --sampler 1=unnormalized,clamp,linear
// lower: --sampler 1=normalized,clamp_to_edge,linear
// lower: --sampler 1=normalized,repeat,nearest
// lower: --sampler 1=normalized,repeat,linear
// lower: --sampler 1=normalized,mirrored_repeat,nearest
// lower: --sampler 1=normalized,mirrored_repeat,linear
kernel void floats(read_only image2d_t flat, sampler_t how, read_only image3d_t solid,
                   global const float4 *smooth, global const float2 *edges, global float4 *out) {
  out[4 * AT] = read_imagef(flat, how, smooth[AT].xy);
  out[4 * AT + 1] = read_imagef(solid, how, smooth[AT]);
  out[4 * AT + 2] = read_imagef(flat, how, edges[AT] * (float2)(13.5f, 8.5f) + 0.01f);
  out[4 * AT + 3] = read_imagef(flat, how, edges[AT]);
}

// lower: --sampler 1=unnormalized,clamp_to_edge
// lower: --sampler 1=unnormalized,clamp
// lower: --sampler 1=normalized,clamp
// lower: --sampler 1=normalized,repeat
// lower: --sampler 1=normalized,mirrored_repeat
kernel void integers(read_only image2d_t flat, sampler_t how, read_only image3d_t solid,
                     global const float4 *smooth, global const float2 *edges, global int4 *out) {
  out[3 * AT] = read_imagei(flat, how, edges[AT]);
  out[3 * AT + 1] = read_imagei(flat, how, edges[AT] * (float2)(10, 6));
  out[3 * AT + 2] = as_int4(read_imageui(solid, how, smooth[AT]));
}

// PoCL scales a layer by a normalised sampler and rounds its halves up. OpenCL
// does neither.
// lower: --sampler 1=unnormalized,clamp_to_edge
// lower: --sampler 1=unnormalized,clamp
kernel void layers(read_only image2d_array_t planes, sampler_t how, read_only image1d_array_t lines,
                   global const float4 *smooth, global float4 *out) {
  out[2 * AT] = read_imagef(planes, how, smooth[AT]);
  out[2 * AT + 1] = convert_float4(read_imagei(lines, how, smooth[AT].xy));
}

constant sampler_t border = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
constant sampler_t edge = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

__attribute__((noinline)) float4 near(read_only image2d_t image, sampler_t how, int2 at) {
  return read_imagef(image, how, at);
}

kernel void borders(read_only image2d_t a, read_only image2d_t b, read_only image2d_t whole,
                    global float4 *out) {
  int2 at = (int2)(2 * X - 5, 3 * Y - 4);
  out[3 * AT] = near(a, border, at);
  out[3 * AT + 1] = near(b, edge, at) - near(a, edge, at);
  out[3 * AT + 2] = convert_float4(read_imageui(whole, border, at));
}
