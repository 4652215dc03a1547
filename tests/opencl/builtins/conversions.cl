// The convert_ functions, with saturation and each rounding mode.
#include "sweep.h"

#define CONVERT(to, suffix, value) RECORD(convert_##to##suffix(value))
#define EACH_INTEGER(lanes, suffix, value)                                   \
  CONVERT(char##lanes, suffix, value) CONVERT(uchar##lanes, suffix, value)   \
  CONVERT(short##lanes, suffix, value) CONVERT(ushort##lanes, suffix, value) \
  CONVERT(int##lanes, suffix, value) CONVERT(uint##lanes, suffix, value)     \
  CONVERT(long##lanes, suffix, value) CONVERT(ulong##lanes, suffix, value)
#define EACH_ROUNDING(to, value)                                         \
  CONVERT(to, , value) CONVERT(to, _rte, value) CONVERT(to, _rtz, value) \
  CONVERT(to, _rtp, value) CONVERT(to, _rtn, value)

// The shift spreads the values over all magnitudes, so that some fit and some saturate.
#define FROM_INTEGER(scalar, lanes)                                                    \
  {                                                                                    \
    scalar##lanes x = BITS(scalar##lanes, 0) >> BITS(uchar, 1) % (sizeof(scalar) * 8); \
    EACH_INTEGER(lanes, , x) EACH_INTEGER(lanes, _sat, x);                             \
    CONVERT(float##lanes, , x) CONVERT(double##lanes, , x);                            \
  }

KERNEL(from_integers) {
  FROM_INTEGER(char, );
  FROM_INTEGER(uchar, );
  FROM_INTEGER(short, );
  FROM_INTEGER(ushort, );
  FROM_INTEGER(int, );
  FROM_INTEGER(uint, );
  FROM_INTEGER(long, );
  FROM_INTEGER(ulong, );
  FROM_INTEGER(int, 3);
  FROM_INTEGER(ushort, 4);
  // Between integers, a rounding mode is allowed and means nothing.
  CONVERT(short, _rtp, BITS(int, 0)) CONVERT(uchar, _sat_rtn, BITS(int, 0));
}

KERNEL(to_floats) {
  EACH_ROUNDING(float, BITS(int, 0));
  EACH_ROUNDING(float, BITS(ulong, 0));
  EACH_ROUNDING(float2, BITS(uint2, 0));
  EACH_ROUNDING(double, BITS(long, 0));
  EACH_ROUNDING(float, (double)BITS(long, 0));
  EACH_ROUNDING(float4, convert_double4(BITS(int4, 0)));
  EACH_ROUNDING(float, REAL(float, , 0));
  EACH_ROUNDING(double3, REAL(float, 3, 0));
}

KERNEL(from_floats) {
  // Quarters, so that ties are common.
  float small = BITS(char, 0) / 4.0f;
  EACH_ROUNDING(int, small);
  EACH_ROUNDING(uchar, fabs(small));
  EACH_ROUNDING(long, (double)small);
  EACH_ROUNDING(short4, REAL(float, 4, 0));
  EACH_ROUNDING(char_sat, small * 9);
  EACH_ROUNDING(ushort2_sat, REAL(double, 2, 0) * 4096);

  float wide = ldexp(small, BITS(uchar, 1) % 70);
#ifdef POCL
  // Intel's runtime does not always saturate a NaN to 0.
  wide = item() % 8 ? wide : NAN;
#endif
  EACH_INTEGER(, _sat, wide);
  EACH_INTEGER(, _sat, (double)wide);
  EACH_INTEGER(4, _sat, REAL(float, 4, 0) * wide);
}
