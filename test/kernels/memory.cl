#define AT (get_global_id(1) * 16 + get_global_id(0))
#define HERE (get_local_id(1) * 4 + get_local_id(0))

// offset: 5 3
kernel void work_items(global uint *all) {
  global uint *out = all + 32 * ((get_global_id(1) - 3) * 16 + get_global_id(0) - 5);
  *out++ = get_work_dim();
  for (int axis = 0; axis < 3; ++axis) {
    *out++ = get_global_id(axis); *out++ = get_local_id(axis); *out++ = get_group_id(axis);
    *out++ = get_global_size(axis); *out++ = get_local_size(axis);
    *out++ = get_num_groups(axis); *out++ = get_global_offset(axis);
  }
}

typedef struct { uchar tag; short pair[2]; uint3 place; ulong big; } Record;
typedef struct __attribute__((packed)) { uchar tag; uint word; ushort rest; } Packed;

kernel void arguments(uchar tiny, Record given, short2 pair, ulong big, float3 three,
                      global Record *out, global float *floats) {
  Record record = given;
  record.pair[AT & 1] += tiny + pair.y;
  record.big ^= big;
  out[AT].tag = record.tag;
  out[AT].pair[0] = record.pair[0];
  out[AT].pair[1] = record.pair[1];
  out[AT].place.z = record.place.z;
  out[AT].big = record.big;
  vstore3(three, AT, floats);
}

kernel void bytes(global const Packed *in, global Packed *out, global uchar *rgb, global ushort *grey) {
  Packed own = in[AT];
  own.word += own.tag;
  out[AT] = own;
  vstore3(vload3(AT + 1, (global const uchar *)in).zyx, AT, rgb);
  grey[AT] += own.rest;
}

constant short table[2][5] = {{1, -2, 3, -4, 5}, {600, 700, 800, 900, 1000}};
constant uchar odd[3] = {7, 8, 9};

kernel void arrays(constant uint *in, global uint *out) {
  uchar counts[11];
  int sorted[8];
  for (int i = 0; i < 11; ++i)
    counts[i] = i;
  for (int i = 0; i < 8; ++i) {
    int value = in[AT + i], j = i;
    ++counts[(uint)value % 11];
    for (; j > 0 && sorted[j - 1] > value; --j)
      sorted[j] = sorted[j - 1];
    sorted[j] = value;
  }
  out[2 * AT] = sorted[AT % 8] + counts[AT % 11];
  out[2 * AT + 1] = table[AT % 2][AT % 5] + odd[AT % 3];
}

kernel void choices(global uint *a, global uint *b, global uint *out) {
  global uint *from = a[AT] & 1 ? a : b + 3;
  uint sum = 0;
  for (global uint *p = from + AT; p != from + AT + 5; ++p)
    sum += *p;
  switch ((uchar)(sum % 5)) {
  case 0: sum += 10; break;
  case 3: sum *= 2; // Falls through.
  case 4: sum ^= 99; break;
  }
  out[AT] = sum + (from == a) + 2 * (from != 0);
}

// lower: --local-size 2=64
kernel void sharing(global const uint *in, global uint *out, local uint *words) {
  local uchar small[16];
  local float4 tile[4][4];
  words[HERE] = in[AT];
  small[HERE] = in[AT] >> 8;
  tile[get_local_id(1)][get_local_id(0)] = (float4)(HERE, 1, 2, AT);
  barrier(CLK_LOCAL_MEM_FENCE);
  out[AT] = words[15 - HERE] + small[(HERE + 5) % 16] + (uint)tile[get_local_id(0)][1].w;
}
