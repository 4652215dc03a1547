// Pipes: plain and reserved writes, then reads of each kind. PoCL has no pipes.
// Packets arrive in any order, so the readers add them up.
// RUNTIME: intel
// TAKES: pipe
#include "sweep.h"

KERNEL(produce, write_only pipe uint packets) {
  RECORD(get_pipe_max_packets(packets));
  RECORD(write_pipe(packets, &BITS(uint, 0)));

  reserve_id_t own = reserve_write_pipe(packets, 2);
  RECORD((int)is_valid_reserve_id(own));
  RECORD(write_pipe(packets, own, 0, &BITS(uint, 1))) RECORD(write_pipe(packets, own, 1, &BITS(uint, 2)));
  commit_write_pipe(packets, own);
}

KERNEL(produce_as_a_group, write_only pipe uint packets) {
  reserve_id_t together = work_group_reserve_write_pipe(packets, GROUP_SIZE);
  RECORD(write_pipe(packets, together, local_item(), &BITS(uint, 3)));
  work_group_commit_write_pipe(packets, together);
}

// Intel's runtime cannot build SPIR-V that asks one question of both a reading and a writing end.
KERNEL(count, read_only pipe uint packets) {
  RECORD(get_pipe_num_packets(packets));
}

KERNEL(consume_as_a_group, read_only pipe uint packets) {
  uint packet;
  reserve_id_t together = work_group_reserve_read_pipe(packets, GROUP_SIZE);
  RECORD(read_pipe(packets, together, local_item(), &packet));
  work_group_commit_read_pipe(packets, together);
  atomic_add(SHARED(uint), packet);
}

KERNEL(consume, read_only pipe uint packets) {
  uint first, second, third;
  RECORD(read_pipe(packets, &first));
  reserve_id_t own = reserve_read_pipe(packets, 2);
  RECORD(read_pipe(packets, own, 0, &second)) RECORD(read_pipe(packets, own, 1, &third));
  commit_read_pipe(packets, own);
  atomic_add(SHARED(uint), first + second + third);
}
