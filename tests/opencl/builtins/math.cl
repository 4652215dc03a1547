// Math functions. A runtime may pick another of its implementations for the SPIR-V build.
// TOLERANCE: 8
#include "sweep.h"

#define UNARY(function) RECORD(function(x))
#define BINARY(function) RECORD(function(x, y))

KERNEL(scalars) {
  float x = REAL(float, , 0), y = REAL(float, , 1), z = REAL(float, , 2);
  int n = BITS(int, 3) % 9;
  UNARY(acos) UNARY(acosh) UNARY(acospi) UNARY(asin) UNARY(asinh) UNARY(asinpi);
  UNARY(atan) UNARY(atanh) UNARY(atanpi) BINARY(atan2) BINARY(atan2pi);
  UNARY(cos) UNARY(cosh) UNARY(cospi) UNARY(sin) UNARY(sinh) UNARY(sinpi);
  UNARY(tan) UNARY(tanh) UNARY(tanpi);
  UNARY(exp) UNARY(exp2) UNARY(exp10) UNARY(expm1);
  UNARY(log) UNARY(log2) UNARY(log10) UNARY(log1p) UNARY(logb) UNARY(ilogb);
  UNARY(erf) UNARY(erfc) UNARY(lgamma) UNARY(tgamma);
  UNARY(cbrt) UNARY(sqrt) UNARY(rsqrt) BINARY(hypot) BINARY(pow) BINARY(powr);
  UNARY(ceil) UNARY(floor) UNARY(trunc) UNARY(rint) UNARY(round) UNARY(fabs);
  BINARY(copysign) BINARY(fdim) BINARY(fmod) BINARY(remainder);
  BINARY(fmax) BINARY(fmin) BINARY(maxmag) BINARY(minmag);
  RECORD(ldexp(x, n)) RECORD(pown(x, n)) RECORD(rootn(x, n));
  RECORD(fma(x, y, z)) RECORD(mad(floor(x), floor(y), z));
  RECORD(nan(BITS(uint, 3)));
  RECORD(as_uint(nextafter(x, y)));
  // Ties tell the roundings apart.
  RECORD(rint(floor(x) + 0.5f)) RECORD(round(floor(x) + 0.5f));
}

#define OVERLOADS(scalar, lanes, unsigned_twin)                                         \
  {                                                                                     \
    scalar##lanes x = REAL(scalar, lanes, 0), y = REAL(scalar, lanes, 1);               \
    scalar one = REAL(scalar, , 2);                                                     \
    int##lanes n = BITS(int##lanes, 3) % 9;                                             \
    UNARY(sqrt) UNARY(fabs) UNARY(floor) UNARY(exp2) UNARY(ilogb) BINARY(copysign);     \
    RECORD(fma(x, y, x)) RECORD(pown(x, n)) RECORD(nan(BITS(unsigned_twin##lanes, 3))); \
    BINARY(fmax) RECORD(fmax(x, one)) BINARY(fmin) RECORD(fmin(x, one));                \
    RECORD(ldexp(x, n)) RECORD(ldexp(x, BITS(int, 4) % 9));                             \
  }

KERNEL(overloads) {
  OVERLOADS(float, 3, uint);
  OVERLOADS(float, 8, uint);
  OVERLOADS(double, , ulong);
  OVERLOADS(double, 2, ulong);
}

#define SECOND_RESULTS(scalar, lanes, real, whole)                        \
  {                                                                       \
    scalar##lanes x = REAL(scalar, lanes, 0), y = REAL(scalar, lanes, 1); \
    RECORD(fract(x, real)) RECORD(*real);                                 \
    RECORD(modf(x, real)) RECORD(*real);                                  \
    RECORD(sincos(x, real)) RECORD(*real);                                \
    RECORD(frexp(x, whole)) RECORD(*whole);                               \
    RECORD(remquo(x, y, whole)) RECORD(*whole % 8);                       \
    RECORD(lgamma_r(x, whole)) RECORD(*whole);                            \
    *real = 0;                                                            \
  }

KERNEL(results_through_pointers) {
  float private_real;
  int private_whole;
  local double local_reals[GROUP_SIZE];
  local int local_wholes[GROUP_SIZE];
  SECOND_RESULTS(float, , &private_real, &private_whole);
  SECOND_RESULTS(double, , &local_reals[local_item()], &local_wholes[local_item()]);
  SECOND_RESULTS(float, 2, OWN(float2), &OWN(int2)[1]);
}
