// The C11 atomics, with their default and their explicit orders and scopes.
#include "sweep.h"

#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable

// On a cell that no other work-item touches, each result shows what the call before it did.
// The arguments after `cell` are the order and the scope, or nothing.
#define UPDATES(type, suffix, cell, ...)                      \
  {                                                           \
    type x = BITS(type, 0), y = BITS(type, 1);                \
    atomic_init(cell, BITS(type, 2));                         \
    RECORD(atomic_fetch_add##suffix(cell, x, ##__VA_ARGS__)); \
    RECORD(atomic_fetch_min##suffix(cell, y, ##__VA_ARGS__)); \
    RECORD(atomic_fetch_sub##suffix(cell, y, ##__VA_ARGS__)); \
    RECORD(atomic_fetch_max##suffix(cell, x, ##__VA_ARGS__)); \
    RECORD(atomic_fetch_and##suffix(cell, y, ##__VA_ARGS__)); \
    RECORD(atomic_fetch_xor##suffix(cell, x, ##__VA_ARGS__)); \
    RECORD(atomic_fetch_or##suffix(cell, y, ##__VA_ARGS__));  \
    RECORD(atomic_exchange##suffix(cell, x, ##__VA_ARGS__));  \
    RECORD(atomic_load(cell));                                \
  }

// A failed exchange writes what it found into `expected`, so the second one succeeds.
#define EXCHANGES(type, cell, expected, scope)                                                   \
  {                                                                                              \
    type x = BITS(type, 0), y = BITS(type, 1);                                                   \
    atomic_store(cell, x);                                                                       \
    *(expected) = y;                                                                             \
    RECORD((int)atomic_compare_exchange_strong(cell, expected, y)) RECORD(*(expected));          \
    RECORD((int)atomic_compare_exchange_strong_explicit(cell, expected, y, memory_order_acq_rel, \
                                                        memory_order_acquire, scope));           \
    RECORD(atomic_load_explicit(cell, memory_order_acquire, scope));                             \
    while (!atomic_compare_exchange_weak_explicit(cell, expected, x, memory_order_relaxed,       \
                                                  memory_order_relaxed)) {}                      \
    RECORD(*(expected)) RECORD(atomic_exchange(cell, y));                                        \
    atomic_store_explicit(cell, x, memory_order_release, scope);                                 \
    RECORD(atomic_load_explicit(cell, memory_order_relaxed));                                    \
  }

KERNEL(own_cells) {
  local atomic_long cells[GROUP_SIZE];
  local atomic_long *cell = &cells[local_item()];
  UPDATES(int, , OWN(atomic_int));
  UPDATES(ulong, , OWN(atomic_ulong));
  UPDATES(uint, _explicit, OWN(atomic_uint), memory_order_relaxed);
  UPDATES(long, _explicit, cell, memory_order_acq_rel, memory_scope_work_group);
  UPDATES(uint, _explicit, (generic atomic_uint *)cell, memory_order_release, memory_scope_device);
  UPDATES(int, _explicit, OWN(atomic_int), memory_order_seq_cst, memory_scope_all_svm_devices);

  int private_int;
  float private_float;
  double private_double;
  EXCHANGES(int, OWN(atomic_int), &private_int, memory_scope_device);
  EXCHANGES(long, (generic atomic_long *)cell, (generic long *)OWN(long) + 1, memory_scope_work_group);
  EXCHANGES(float, OWN(atomic_float), &private_float, memory_scope_device);
  EXCHANGES(double, OWN(atomic_double), &private_double, memory_scope_work_group);

  global atomic_flag *flag = OWN(atomic_flag) + 8;
  RECORD((int)atomic_flag_test_and_set(flag)) RECORD((int)atomic_flag_test_and_set(flag));
  atomic_flag_clear(flag);
  RECORD((int)atomic_flag_test_and_set_explicit(flag, memory_order_acquire, memory_scope_device));
  atomic_flag_clear_explicit(flag, memory_order_release);
}

KERNEL(contended_cells) {
  atomic_fetch_add(SHARED(atomic_uint), BITS(uint, 0));
  atomic_fetch_min_explicit(SHARED(atomic_int) + 1, BITS(int, 0), memory_order_relaxed);

  uint seen = atomic_load(SHARED(atomic_uint) + 2);
  while (!atomic_compare_exchange_weak(SHARED(atomic_uint) + 2, &seen, seen + BITS(uint, 1))) {}
}
