// The half_ and native_ functions, which promise 8192 units in the last place at best.
// TOLERANCE: 16384
#include "sweep.h"

#define FAMILY(prefix, lanes)                                                             \
  {                                                                                       \
    float##lanes x = fabs(REAL(float, lanes, 0)) / 32 + 0.25f, y = REAL(float, lanes, 1); \
    RECORD(prefix##cos(x)) RECORD(prefix##sin(x)) RECORD(prefix##tan(x));                 \
    RECORD(prefix##exp(x)) RECORD(prefix##exp2(x)) RECORD(prefix##exp10(x));              \
    RECORD(prefix##log(x + 2)) RECORD(prefix##log2(x + 2)) RECORD(prefix##log10(x + 2));  \
    RECORD(prefix##sqrt(x)) RECORD(prefix##rsqrt(x)) RECORD(prefix##recip(x));            \
    RECORD(prefix##divide(y, x)) RECORD(prefix##powr(x, y));                              \
  }

KERNEL(approximations) {
  FAMILY(half_, );
  FAMILY(native_, );
  FAMILY(native_, 4);
}
