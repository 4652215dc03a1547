// Relational functions, where true is 1 in a scalar and -1 in a vector, then select and shuffle.
#include "sweep.h"

// Few enough values that equal and unordered pairs are common.
constant float floats[] = {0.0f, -0.0f, 1.5f, -1.5f, INFINITY, -INFINITY, __builtin_nanf(""), 0x1p-140f};
constant double doubles[] = {0.0, -0.0, 1.5, -1.5, INFINITY, -INFINITY, __builtin_nanf(""), 0x1p-1060};

#define COMPARISONS(scalar, lanes)                                              \
  {                                                                             \
    scalar##lanes x, y;                                                         \
    for (int lane = 0; lane < vec_step(x); lane++) {                            \
      ((private scalar *)&x)[lane] = scalar##s[(&BITS(uchar, 0))[lane] % 8];    \
      ((private scalar *)&y)[lane] = scalar##s[(&BITS(uchar, 1))[lane] % 8];    \
    }                                                                           \
    RECORD(isequal(x, y)) RECORD(isnotequal(x, y)) RECORD(islessgreater(x, y)); \
    RECORD(isgreater(x, y)) RECORD(isgreaterequal(x, y));                       \
    RECORD(isless(x, y)) RECORD(islessequal(x, y));                             \
    RECORD(isordered(x, y)) RECORD(isunordered(x, y));                          \
    RECORD(isfinite(x)) RECORD(isinf(x)) RECORD(isnan(x)) RECORD(isnormal(x));  \
    RECORD(signbit(x));                                                         \
  }

KERNEL(comparisons) {
  COMPARISONS(float, );
  COMPARISONS(float, 3);
  COMPARISONS(float, 8);
  COMPARISONS(double, );
  COMPARISONS(double, 2);
}

// These look at the top bit alone, in scalars too.
#define ANY_AND_ALL(type) \
  RECORD(any(BITS(type, 0))) RECORD(all(BITS(type, 0))) RECORD(all((type)(BITS(type, 0) | BITS(type, 1))))

// A scalar condition is any nonzero value, and a vector condition is the top bit.
#define SELECT(type, condition)                                                                \
  RECORD(select(BITS(type, 0), BITS(type, 1), BITS(condition, 2)))                             \
  RECORD(select(BITS(type, 0), BITS(type, 1), (condition)(BITS(condition, 2) & (condition)2))) \
  RECORD(bitselect(BITS(type, 0), BITS(type, 1), BITS(type, 2)))

#define SHUFFLE(type, mask)                     \
  RECORD(shuffle(BITS(type, 0), BITS(mask, 2))) \
  RECORD(shuffle2(BITS(type, 0), BITS(type, 1), BITS(mask, 2)))

KERNEL(selections) {
  ANY_AND_ALL(char) ANY_AND_ALL(int) ANY_AND_ALL(long);
  ANY_AND_ALL(char2) ANY_AND_ALL(short3) ANY_AND_ALL(int4) ANY_AND_ALL(long2);
  SELECT(char, uchar) SELECT(uint, int) SELECT(float, uint) SELECT(double, long);
  SELECT(uchar16, char16) SELECT(short3, ushort3) SELECT(float4, int4) SELECT(double2, ulong2);
  SHUFFLE(char16, uchar4) SHUFFLE(ushort2, ushort8) SHUFFLE(int4, uint4);
  SHUFFLE(float8, uint2) SHUFFLE(double2, ulong4);
  RECORD(shuffle(BITS(float4, 0), (uint4)(3, 2, 1, 0)));
}
