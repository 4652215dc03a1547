// Integer functions. Only the mangled name says whether an operand is signed.
#include "sweep.h"

#define FAMILY(scalar, lanes)                                                                   \
  {                                                                                             \
    scalar##lanes x = BITS(scalar##lanes, 0), y = BITS(scalar##lanes, 1);                       \
    scalar##lanes z = BITS(scalar##lanes, 2);                                                   \
    scalar one = BITS(scalar, 3), other = BITS(scalar, 4);                                      \
    RECORD(abs(x)) RECORD(abs_diff(x, y)) RECORD(add_sat(x, y)) RECORD(sub_sat(x, y));          \
    RECORD(hadd(x, y)) RECORD(rhadd(x, y)) RECORD(mul_hi(x, y)) RECORD(mad_hi(x, y, z));        \
    RECORD(mad_sat(x, y, z)) RECORD(rotate(x, y));                                              \
    RECORD(clz((scalar##lanes)(x & y & z))) RECORD(ctz((scalar##lanes)(x & y & z)));            \
    RECORD(popcount(x));                                                                        \
    RECORD(max(x, y)) RECORD(min(x, y)) RECORD(clamp(x, min(y, z), max(y, z)));                 \
    RECORD(max(x, one)) RECORD(min(x, one)) RECORD(clamp(x, min(one, other), max(one, other))); \
  }

KERNEL(scalars) {
  FAMILY(char, );
  FAMILY(uchar, );
  FAMILY(short, );
  FAMILY(ushort, );
  FAMILY(int, );
  FAMILY(uint, );
  FAMILY(long, );
  FAMILY(ulong, );
}

KERNEL(vectors) {
  FAMILY(char, 16);
  FAMILY(ushort, 8);
  FAMILY(int, 3);
  FAMILY(uint, 4);
  FAMILY(long, 2);
}

#define NARROW_PRODUCTS(type)                           \
  RECORD(mul24(BITS(type, 0) >> 8, BITS(type, 1) >> 8)) \
  RECORD(mad24(BITS(type, 0) >> 8, BITS(type, 1) >> 8, BITS(type, 2)))
#define UPSAMPLE(high, low) RECORD(upsample(BITS(high, 0), BITS(low, 1)))

KERNEL(changes_of_width) {
  NARROW_PRODUCTS(int) NARROW_PRODUCTS(uint) NARROW_PRODUCTS(int4) NARROW_PRODUCTS(uint2);
  UPSAMPLE(char, uchar) UPSAMPLE(uchar, uchar) UPSAMPLE(short, ushort) UPSAMPLE(ushort, ushort);
  UPSAMPLE(int, uint) UPSAMPLE(uint, uint) UPSAMPLE(char4, uchar4) UPSAMPLE(uint3, uint3);
}
