// Work-item functions, with constant, computed and out-of-range dimensions.
#include "sweep.h"

#define EACH_DIMENSION(query) \
  RECORD(query(0)) RECORD(query(1)) RECORD(query(2)) RECORD(query(BITS(uint, 0) % 3))

KERNEL(queries) {
  RECORD(get_work_dim());
  RECORD(get_global_linear_id());
  RECORD(get_local_linear_id());
  EACH_DIMENSION(get_global_id);
  EACH_DIMENSION(get_global_size);
  EACH_DIMENSION(get_global_offset);
  EACH_DIMENSION(get_local_id);
  EACH_DIMENSION(get_local_size);
  EACH_DIMENSION(get_enqueued_local_size);
  EACH_DIMENSION(get_group_id);
  EACH_DIMENSION(get_num_groups);
}

#define BEYOND(query) RECORD(query(3)) RECORD(query(BITS(uint, 0) % 7))

KERNEL(beyond_the_last_dimension) {
  BEYOND(get_global_id);
  BEYOND(get_global_size);
  BEYOND(get_global_offset);
  BEYOND(get_local_id);
  BEYOND(get_local_size);
  BEYOND(get_enqueued_local_size);
  BEYOND(get_group_id);
  BEYOND(get_num_groups);
}
