// Asynchronous copies between global and local memory, plain and strided, and prefetch.
#include "sweep.h"

KERNEL(copies) {
  local uchar bytes[GROUP_SIZE];
  local float4 vectors[GROUP_SIZE];
  local long longs[GROUP_SIZE];
  uint group = get_group_id(2) * get_num_groups(0) + get_group_id(0);
  global uint *source = input + group * 1024, *target = scratch + group * 1024;

  prefetch(source, 64);
  prefetch((global float4 *)source, 4);
  event_t events[2];
  events[0] = async_work_group_copy(bytes, (global uchar *)source + 3, GROUP_SIZE, 0);
  // A copy may join the event of an earlier one.
  events[0] = async_work_group_copy(vectors, (global float4 *)source, GROUP_SIZE, events[0]);
  events[1] = async_work_group_strided_copy(longs, (global long *)source, GROUP_SIZE, 3, 0);
  wait_group_events(2, events);
  uint mirrored = GROUP_SIZE - 1 - local_item();
  RECORD(bytes[mirrored]) RECORD(vectors[mirrored]) RECORD(longs[mirrored]);

  event_t back = async_work_group_copy((global long *)target, longs, GROUP_SIZE, 0);
  back = async_work_group_strided_copy((global float4 *)target + 16, vectors, GROUP_SIZE, 2, back);
  wait_group_events(1, &back);
}
