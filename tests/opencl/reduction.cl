// Each work-group sums its share of the values, halving the active work-items at every barrier.

kernel void sum(global long *group_sums, global const long *values, ulong count, local long *partial) {
  size_t item = get_local_id(0);
  long own = 0;
  for (size_t index = get_global_id(0); index < count; index += get_global_size(0))
    own += values[index];
  partial[item] = own;

  for (size_t active = get_local_size(0) / 2; active > 0; active /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item < active)
      partial[item] += partial[item + active];
  }
  if (item == 0)
    group_sums[get_group_id(0)] = partial[0];
}
