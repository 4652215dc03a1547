// Barriers and fences, then the functions that ask where a generic pointer points.
#include "sweep.h"

// Passes a value to the next work-item of the group, which only a working barrier gets right.
#define PASS_ON(cells, index, wait)               \
  cells[local_item()] = BITS(uint, index);        \
  wait;                                           \
  RECORD(cells[(local_item() + 1) % GROUP_SIZE]); \
  wait

KERNEL(barriers) {
  local uint local_cells[GROUP_SIZE];
  uint group = get_group_id(2) * get_num_groups(0) + get_group_id(0);
  global uint *global_cells = SHARED(uint) + group * GROUP_SIZE;
  PASS_ON(local_cells, 0, barrier(CLK_LOCAL_MEM_FENCE));
  PASS_ON(global_cells, 1, barrier(CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE));
  PASS_ON(local_cells, 2, work_group_barrier(CLK_LOCAL_MEM_FENCE));
  PASS_ON(global_cells, 3, work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_device));
}

KERNEL(fences) {
  *OWN(uint) = BITS(uint, 0);
  write_mem_fence(CLK_GLOBAL_MEM_FENCE);
  mem_fence(CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE);
  atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_release, memory_scope_device);
  atomic_work_item_fence(CLK_LOCAL_MEM_FENCE, memory_order_seq_cst, memory_scope_work_group);
  read_mem_fence(CLK_GLOBAL_MEM_FENCE);
  RECORD(*OWN(uint));
}

// Each cast is made only where it succeeds: a CPU runtime may have no way to tell that one fails.
KERNEL(address_spaces) {
  local int local_cells[GROUP_SIZE];
  int private_cell = BITS(int, 0);
  local_cells[local_item()] = BITS(int, 1);
  int *to_a_private = &private_cell, *to_a_local = &local_cells[local_item()];
  const int *to_a_global = &BITS(int, 2);
  RECORD(*to_private(to_a_private)) RECORD(*to_local(to_a_local)) RECORD(*to_global(to_a_global));
  RECORD((int)(to_global(to_a_global) == &BITS(int, 2)));
  RECORD(get_fence(to_a_global) & CLK_GLOBAL_MEM_FENCE);
}
