// Work-group functions. Floats are whole numbers here, so that their sums are exact in any order.
#include "sweep.h"

#define REDUCE(value) \
  RECORD(work_group_reduce_add(value)) RECORD(work_group_reduce_min(value)) RECORD(work_group_reduce_max(value))

KERNEL(reductions) {
  REDUCE(BITS(int, 0) / 32);
  REDUCE(BITS(ulong, 0));
  REDUCE((float)BITS(short, 0));
}

KERNEL(scans) {
  RECORD(work_group_scan_inclusive_add(BITS(uint, 0)));
  RECORD(work_group_scan_inclusive_min(BITS(uint, 0)));
  RECORD(work_group_scan_inclusive_max(BITS(long, 0)));
  RECORD(work_group_scan_exclusive_add((double)BITS(short, 0)));
  RECORD(work_group_scan_exclusive_min(BITS(int, 0)));
  RECORD(work_group_scan_exclusive_max((float)BITS(short, 0)));
}

KERNEL(votes_and_broadcasts) {
  RECORD((int)(work_group_all((BITS(int, 0) & 30) != 0) != 0));
  // Any nonzero predicate is true, not 1 alone. Intel's own work_group_all gets that wrong.
  RECORD((int)(work_group_any(BITS(uchar, 0) < 12 ? 4 : 0) != 0));
  RECORD(work_group_broadcast(BITS(int, 0), 3));
  RECORD(work_group_broadcast(REAL(float, , 0), 5, 1));
  RECORD(work_group_broadcast(BITS(ulong, 0), 2, 1, 0));
}
