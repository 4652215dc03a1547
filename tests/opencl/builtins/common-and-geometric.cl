// Common and geometric functions. Operands are multiples of 1/4, so that sums of products are
// exact whether or not a runtime fuses them.
// TOLERANCE: 8
#include "sweep.h"

#define QUARTERS(scalar, lanes, index) (convert_##scalar##lanes(BITS(char##lanes, index)) / 4)

#define COMMON(scalar, lanes)                                                     \
  {                                                                               \
    scalar##lanes x = QUARTERS(scalar, lanes, 0), y = QUARTERS(scalar, lanes, 1); \
    scalar##lanes part = fabs(QUARTERS(scalar, lanes, 2)) / 32;                   \
    scalar one = QUARTERS(scalar, , 3), one_part = fabs(one) / 32;                \
    RECORD(degrees(x)) RECORD(radians(x)) RECORD(sign(x));                        \
    RECORD(max(x, y)) RECORD(max(x, one)) RECORD(min(x, y)) RECORD(min(x, one));  \
    RECORD(clamp(x, y, y + 8)) RECORD(clamp(x, one, one + 8));                    \
    RECORD(mix(x, y, part)) RECORD(mix(x, y, one_part));                          \
    RECORD(step(x, y)) RECORD(step(one, y));                                      \
    RECORD(smoothstep(y, y + 16, x)) RECORD(smoothstep(one, one + 16, x));        \
  }

KERNEL(common) {
  COMMON(float, );
  COMMON(float, 3);
  COMMON(float, 16);
  COMMON(double, );
  COMMON(double, 4);
}

#define GEOMETRIC(scalar, lanes)                                                     \
  {                                                                                  \
    scalar##lanes x = QUARTERS(scalar, lanes, 0), y = QUARTERS(scalar, lanes, 1);    \
    RECORD(dot(x, y)) RECORD(length(x)) RECORD(distance(x, y)) RECORD(normalize(x)); \
  }
#define FAST(lanes)                                                               \
  {                                                                               \
    float##lanes x = QUARTERS(float, lanes, 0), y = QUARTERS(float, lanes, 1);    \
    RECORD(fast_length(x)) RECORD(fast_distance(x, y)) RECORD(fast_normalize(x)); \
  }
#define CROSS(scalar, lanes) RECORD(cross(QUARTERS(scalar, lanes, 0), QUARTERS(scalar, lanes, 1)) + 1)

KERNEL(geometric) {
  GEOMETRIC(float, );
  GEOMETRIC(float, 2);
  GEOMETRIC(float, 3);
  GEOMETRIC(float, 4);
  GEOMETRIC(double, );
  GEOMETRIC(double, 3);
  FAST() FAST(4);
  CROSS(float, 3) CROSS(float, 4) CROSS(double, 3);
}
