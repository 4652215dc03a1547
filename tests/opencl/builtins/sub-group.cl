// The sub-group functions of cl_khr_subgroups. The size is fixed, so that both builds agree on it.
#include "sweep.h"

#define SIZED __attribute__((intel_reqd_sub_group_size(8)))

SIZED
KERNEL(queries) {
  RECORD(get_sub_group_size()) RECORD(get_max_sub_group_size());
  RECORD(get_num_sub_groups()) RECORD(get_enqueued_num_sub_groups());
  RECORD(get_sub_group_id()) RECORD(get_sub_group_local_id());
}

SIZED
KERNEL(reductions_and_scans) {
  RECORD(sub_group_reduce_add(BITS(uint, 0))) RECORD(sub_group_reduce_add((float)BITS(short, 0)));
  RECORD(sub_group_reduce_min(BITS(int, 0))) RECORD(sub_group_reduce_min(BITS(uint, 0)));
  RECORD(sub_group_reduce_max(BITS(long, 0))) RECORD(sub_group_reduce_max(REAL(double, , 0)));
  RECORD(sub_group_scan_inclusive_add(BITS(ulong, 0)));
  RECORD(sub_group_scan_inclusive_max(BITS(uint, 0)));
  RECORD(sub_group_scan_exclusive_add(BITS(int, 0) / 16));
  RECORD(sub_group_scan_exclusive_min(REAL(float, , 0)));
}

SIZED
KERNEL(votes_and_exchanges) {
  local uint cells[GROUP_SIZE];
  RECORD((int)(sub_group_all(BITS(int, 0) & 14) != 0));
  RECORD((int)(sub_group_any(BITS(uchar, 0) < 24 ? 4 : 0) != 0));
  RECORD(sub_group_broadcast(BITS(int, 0), 3)) RECORD(sub_group_broadcast(REAL(float, , 0), 6));
  cells[local_item()] = BITS(uint, 1);
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
  RECORD(cells[local_item() ^ 1]);
}
