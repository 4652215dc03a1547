// Builtins on half values. PoCL has no cl_khr_fp16.
// RUNTIME: intel
// TOLERANCE: 1
#include "sweep.h"

#define FAMILY(lanes)                                                           \
  {                                                                             \
    half##lanes x = convert_half##lanes(REAL(float, lanes, 0));                 \
    half##lanes y = convert_half##lanes(REAL(float, lanes, 1));                 \
    half one = REAL(float, , 2);                                                \
    RECORD(sqrt(x)) RECORD(floor(x)) RECORD(fma(x, y, x)) RECORD(fmax(x, one)); \
    RECORD(clamp(x, one, one + 1)) RECORD(step(one, y));                        \
    RECORD(isless(x, y)) RECORD(isnan(sqrt(x))) RECORD(signbit(x));             \
    RECORD(select(x, y, BITS(short##lanes, 3)));                                \
    RECORD(convert_float##lanes(x)) RECORD(convert_uchar##lanes##_sat_rtp(x));  \
    RECORD(as_ushort##lanes(convert_half##lanes##_rtz(BITS(short##lanes, 3)))); \
    RECORD(as_ushort##lanes(convert_half##lanes##_rtn(REAL(float, lanes, 3)))); \
  }

KERNEL(halves) {
  FAMILY();
  FAMILY(4);
  RECORD(vload3(1, &BITS(half, 0)));
  vstore2(BITS(half2, 0), 1, OWN(half));
}
