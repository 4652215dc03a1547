// Device-side enqueue: blocks with captures and local memory, ranges, events and kernel queries.
// PoCL has none of it.
// RUNTIME: intel
// TAKES: device-queue
#include "sweep.h"

KERNEL(parents) {
  if (item() != 3)
    return;
  queue_t queue = get_default_queue();
  uint captured = BITS(uint, 0);

  void (^fill)(void) = ^{ scratch[get_global_id(0)] = captured + get_global_id(0); };
  RECORD(enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(16), fill));
  RECORD((int)(get_kernel_work_group_size(fill) > 0));
  RECORD((int)(get_kernel_preferred_work_group_size_multiple(fill) > 0));

  size_t offset[] = {2, 1}, size[] = {4, 6}, group_size[] = {2, 3};
  RECORD(enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_2D(offset, size, group_size), ^{
    scratch[100 + get_global_id(1) * 8 + get_global_id(0)] = get_local_id(1) * 8 + get_local_id(0) + 1;
  }));

  RECORD(enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(8, 8), ^(local void *memory) {
    local uint *cells = memory;
    cells[get_local_id(0)] = input[get_local_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    scratch[200 + get_local_id(0)] = cells[7 - get_local_id(0)];
  }, 32u));

  // The steps do not commute, so the result shows that the events ordered them.
  clk_event_t start = create_user_event(), first, marker;
  RECORD((int)is_valid_event(start));
  RECORD(enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1), 1, &start, &first, ^{ scratch[300] += 5; }));
  RECORD(enqueue_marker(queue, 1, &first, &marker));
  RECORD(enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1), 1, &marker, NULL, ^{ scratch[300] *= 3; }));
  set_user_event_status(start, CL_COMPLETE);
  retain_event(first);
  release_event(first);
  release_event(first);
  release_event(marker);
  release_event(start);
}
