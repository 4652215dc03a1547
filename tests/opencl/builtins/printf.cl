// printf, with each kind of conversion. One work-item prints, so that lines cannot interleave.
#include "sweep.h"

KERNEL(prints) {
  if (item() != 3)
    return;
  RECORD(printf("no arguments, 100%%\n"));
  printf("%d %i %u %o %x %08X\n", BITS(int, 0), BITS(int, 1), BITS(uint, 0), 8, BITS(uint, 1), 255);
  printf("%hhd %hu %ld %lx\n", BITS(char, 0), BITS(ushort, 0), BITS(long, 0), BITS(ulong, 1));
  printf("%f %.2e %g %10.3f\n", REAL(float, , 0), REAL(float, , 1), 0.5f, REAL(double, , 2));
  printf("%c|%s|%-8s|\n", 'a' + BITS(uchar, 0) % 26, "literal", "padded");
  printf("%v4hld %v2hhx %v3hu\n", BITS(int4, 0), BITS(uchar2, 1), BITS(ushort3, 2));
  printf("%.3v4hlf %v2ld\n", REAL(float, 4, 0), BITS(long2, 1));
}
