// vload and vstore, with their half forms, through each address space.
#include "sweep.h"

constant short table[32] = {3, -1, 4, -1, 5, -9, 2, -6, 5, -3, 5, -8, 9, -7, 9, -3,
                            2, -3, 8, -4, 6, -2, 6, -4, 3, -3, 8, -3, 2, -7, 9, -5};

// The addresses are aligned to one element only.
#define COPY(scalar, lanes, target)                                        \
  {                                                                        \
    scalar##lanes loaded = vload##lanes(item() % 3, &BITS(scalar, 0) + 1); \
    RECORD(loaded);                                                        \
    vstore##lanes(loaded, 1, (target) + 1);                                \
    RECORD(vload##lanes(1, (target) + 1));                                 \
  }

KERNEL(whole_elements) {
  local int local_ints[GROUP_SIZE][8];
  float private_floats[12];
  COPY(uchar, 16, OWN(uchar));
  COPY(char, 3, OWN(char) + 40);
  COPY(short, 8, OWN(short) + 24);
  COPY(ulong, 2, OWN(ulong) + 12);
  COPY(double, 3, OWN(double) + 18);
  COPY(int, 3, local_ints[local_item()]);
  COPY(float, 4, private_floats);
  COPY(uint, 2, (generic uint *)OWN(uint) + 52);
  RECORD(vload4(item() % 7, table + 1)) RECORD(vload3(item() % 7, table));
}

// Each mode stores to a place of its own; the scratch buffer is compared at the end.
#define EACH_ROUNDING(store, value, first)                                      \
  store(value, first, halves), store##_rte(value, first + 1, halves);           \
  store##_rtz(value, first + 2, halves), store##_rtp(value, first + 3, halves); \
  store##_rtn(value, first + 4, halves)

KERNEL(halves) {
  global half *source = &BITS(half, 0), *halves = OWN(half) + 128;
  RECORD(vload_half(item() % 5, source));
  RECORD(vload_half2(1, source + 1)) RECORD(vload_half3(2, source)) RECORD(vload_half16(1, source));
  // The aligned form steps over four elements for each vector of three.
  RECORD(vloada_half3(2, source)) RECORD(vloada_half4(1, source)) RECORD(vloada_half8(1, source));
  RECORD(vload_half4(item() % 7, (constant half *)table));

  EACH_ROUNDING(vstore_half, REAL(float, , 1), 0);
  EACH_ROUNDING(vstore_half, REAL(double, , 2), 5);
  EACH_ROUNDING(vstore_half3, REAL(float, 3, 1), 4);
  EACH_ROUNDING(vstore_half2, REAL(double, 2, 2), 14);
  EACH_ROUNDING(vstorea_half3, REAL(float, 3, 3), 10);
  EACH_ROUNDING(vstorea_half8, REAL(float, 8, 4), 8);

  ushort private_bits[4];
  vstore_half4(REAL(float, 4, 0), 0, (private half *)private_bits);
  RECORD(vload_half4(0, (private half *)private_bits));
}
