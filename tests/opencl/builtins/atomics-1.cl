// The atomic_ and atom_ functions of OpenCL 1.x.
#include "sweep.h"

#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable

// On a cell that no other work-item touches, each result shows what the call before it did.
#define FAMILY(prefix, type, cell)                                           \
  {                                                                          \
    type x = BITS(type, 0), y = BITS(type, 1), z = BITS(type, 2);            \
    *(cell) = z;                                                             \
    RECORD(prefix##add(cell, x)) RECORD(prefix##sub(cell, y));               \
    RECORD(prefix##inc(cell)) RECORD(prefix##min(cell, x));                  \
    RECORD(prefix##dec(cell)) RECORD(prefix##max(cell, y));                  \
    RECORD(prefix##and(cell, x)) RECORD(prefix##or(cell, y));                \
    RECORD(prefix##xor(cell, z)) RECORD(prefix##xchg(cell, x));              \
    RECORD(prefix##cmpxchg(cell, y, z)) RECORD(prefix##cmpxchg(cell, x, y)); \
    RECORD(*(cell));                                                         \
  }

KERNEL(own_cells) {
  local long cells[GROUP_SIZE];
  local long *cell = &cells[local_item()];
  FAMILY(atomic_, int, OWN(int));
  FAMILY(atomic_, uint, OWN(uint));
  FAMILY(atomic_, int, (local int *)cell);
  FAMILY(atom_, uint, (local uint *)cell);
  FAMILY(atom_, int, OWN(int));
  FAMILY(atom_, long, cell);
  FAMILY(atom_, ulong, OWN(ulong));
  RECORD(atomic_xchg(OWN(float) + 4, REAL(float, , 0))) RECORD(OWN(float)[4]);
}

KERNEL(contended_cells) {
  atomic_add(SHARED(uint), BITS(uint, 0));
  atomic_inc(SHARED(uint) + 1);
  atomic_min(SHARED(int) + 2, BITS(int, 0));
  atomic_max(SHARED(uint) + 3, BITS(uint, 0));
  atom_xor(SHARED(ulong) + 2, BITS(ulong, 0));
}
