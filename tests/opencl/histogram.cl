// Counts bytes: with OpenCL 1.x atomics within a work-group, then with C11 atomics across groups.

#define BINS 256

kernel void histogram(global atomic_uint *totals, global const uchar *bytes, uint count) {
  local uint bins[BINS];
  for (uint bin = get_local_id(0); bin < BINS; bin += get_local_size(0))
    bins[bin] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);

  for (uint index = get_global_id(0); index < count; index += get_global_size(0))
    atomic_inc(&bins[bytes[index]]);
  barrier(CLK_LOCAL_MEM_FENCE);

  for (uint bin = get_local_id(0); bin < BINS; bin += get_local_size(0))
    if (bins[bin])
      atomic_fetch_add_explicit(&totals[bin], bins[bin], memory_order_relaxed, memory_scope_device);
}
