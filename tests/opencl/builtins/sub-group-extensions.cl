// The non-uniform sub-group functions. PoCL has the shuffles and the ballot alone.
#include "sweep.h"

#define SIZED __attribute__((intel_reqd_sub_group_size(8)))

SIZED
KERNEL(shuffles_and_ballot) {
  RECORD(sub_group_shuffle(BITS(int, 0), BITS(uint, 1) % 8));
  RECORD(sub_group_shuffle(REAL(double, , 0), 5));
  RECORD(sub_group_shuffle_xor(BITS(uchar, 0), 3));
  RECORD(sub_group_ballot(BITS(int, 0) & 2).x);
}

#ifdef INTEL
#define TRUTH(value) RECORD((int)((value) != 0))
#define ARITHMETIC(prefix, ...)                                                                          \
  RECORD(prefix##add(BITS(uint, 0), ##__VA_ARGS__)) RECORD(prefix##mul(BITS(ulong, 0), ##__VA_ARGS__))   \
  RECORD(prefix##add((float)BITS(short, 0), ##__VA_ARGS__))                                              \
  RECORD(prefix##min(BITS(int, 0), ##__VA_ARGS__)) RECORD(prefix##min(BITS(ushort, 0), ##__VA_ARGS__))   \
  RECORD(prefix##max(BITS(char, 0), ##__VA_ARGS__)) RECORD(prefix##max(REAL(float, , 0), ##__VA_ARGS__)) \
  RECORD(prefix##and(BITS(uint, 0), ##__VA_ARGS__)) RECORD(prefix##or(BITS(int, 0), ##__VA_ARGS__))      \
  RECORD(prefix##xor(BITS(long, 0), ##__VA_ARGS__))                                                      \
  TRUTH(prefix##logical_and(BITS(int, 0) & 6, ##__VA_ARGS__))                                            \
  TRUTH(prefix##logical_or(BITS(uchar, 0) < 32, ##__VA_ARGS__))                                          \
  TRUTH(prefix##logical_xor(BITS(int, 0) & 1, ##__VA_ARGS__))
#endif

SIZED
KERNEL(non_uniform) {
#ifdef INTEL
  uint lane = get_sub_group_local_id();
  uint4 ballot = sub_group_ballot(BITS(int, 0) & 2 || lane == 4);
  RECORD(get_sub_group_eq_mask().x) RECORD(get_sub_group_lt_mask().x) RECORD(get_sub_group_le_mask().x);
  RECORD(get_sub_group_gt_mask().x & 0xff) RECORD(get_sub_group_ge_mask().x & 0xff);
  TRUTH(sub_group_inverse_ballot(ballot)) TRUTH(sub_group_ballot_bit_extract(ballot, 2));
  RECORD(sub_group_ballot_bit_count(ballot));
  RECORD(sub_group_ballot_inclusive_scan(ballot)) RECORD(sub_group_ballot_exclusive_scan(ballot));
  RECORD(sub_group_ballot_find_lsb(ballot)) RECORD(sub_group_ballot_find_msb(ballot));
  RECORD(sub_group_broadcast_first(BITS(int, 0)));
  RECORD(sub_group_non_uniform_broadcast(BITS(short, 0), 2));
  TRUTH(sub_group_elect()) TRUTH(sub_group_non_uniform_all_equal(item() / 20));
  TRUTH(sub_group_non_uniform_all(BITS(int, 0) & 14)) TRUTH(sub_group_non_uniform_any(BITS(uchar, 0) < 24));

  // Lanes that would read beyond the sub-group get no defined value.
  int from_below = sub_group_shuffle_up(BITS(int, 0), 2), from_above = sub_group_shuffle_down(BITS(int, 0), 1);
  RECORD(lane >= 2 ? from_below : 0) RECORD(lane < 7 ? from_above : 0);

  ARITHMETIC(sub_group_non_uniform_reduce_);
  ARITHMETIC(sub_group_non_uniform_scan_inclusive_);
  ARITHMETIC(sub_group_non_uniform_scan_exclusive_);
  ARITHMETIC(sub_group_clustered_reduce_, 4);
#endif
}
