// What the builtin sweeps share. A sweep calls builtins and RECORDs their results. The harness
// (crates/spirel-tests/src/suites/builtins.rs) runs it as SPIR-V and as source, and compares the
// records, the scratch buffer, the images and what is printed. INTEL or POCL is defined.

#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#ifdef INTEL
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif

#define RECORDS_PER_ITEM 1024
#define RECORD_BYTES 128
#define GROUP_SIZE 16
#define WORK_ITEMS 96

// Every line that opens with KERNEL is launched, in order, even one that an #ifdef hides.
// Further parameters are those that a TAKES line names.
#define KERNEL(name, ...)                                                         \
  kernel void name(global uint *labels, global uchar *values, global uint *input, \
                   global uint *scratch, ##__VA_ARGS__)

// This work-item's place in the launch, and in its work-group.
static uint item(void) { return get_global_linear_id(); }
static uint local_item(void) { return get_local_linear_id(); }

// The work-item's operand number `index` (0 to 4): any bits, as any scalar or vector type.
#define BITS(type, index) (*(global type *)(input + (item() * 5 + index) * 32))
// The same as moderate numbers: within 1 on even work-items, and within 32 on odd ones.
#define REAL(scalar, lanes, index) \
  (convert_##scalar##lanes(BITS(short##lanes, index)) * (scalar)(item() % 2 ? 0x1p-10f : 0x1p-15f))
// The work-item's own 512 bytes of the scratch buffer, and the part that all of them share.
#define OWN(type) ((global type *)(scratch + item() * 128))
#define SHARED(type) ((global type *)(scratch + WORK_ITEMS * 128))

#define RECORD(value) RECORD_IN(__COUNTER__, value)
#define RECORD_IN(slot, value)                                                   \
  {                                                                              \
    _Static_assert(slot < RECORDS_PER_ITEM, "too many records: split the file"); \
    record(labels, values, slot, __LINE__, value);                               \
  }

#define RECORDER(type, ...)                                               \
  static inline __attribute__((overloadable, ##__VA_ARGS__)) void record( \
      global uint *labels, global uchar *values, uint slot, uint line, type value)
// A label holds the line, whether the lanes are floats, their size and their number.
#define STORE(type, is_float, lane_bytes)                                           \
  RECORDER(type) {                                                                  \
    uint index = item() * RECORDS_PER_ITEM + slot;                                  \
    labels[index] = line << 16 | is_float << 12 | lane_bytes << 8 | vec_step(type); \
    *(global type *)(values + index * RECORD_BYTES) = value;                        \
  }
// A vector of three is recorded as one of four, since its padding is undefined. That is done
// inline: Intel's vectorizer misplaces the lanes of such an argument, from any producer's SPIR-V.
#define RECORDERS(scalar, is_float)           \
  STORE(scalar, is_float, sizeof(scalar))     \
  STORE(scalar##2, is_float, sizeof(scalar))  \
  STORE(scalar##4, is_float, sizeof(scalar))  \
  STORE(scalar##8, is_float, sizeof(scalar))  \
  STORE(scalar##16, is_float, sizeof(scalar)) \
  RECORDER(scalar##3, always_inline) { record(labels, values, slot, line, value.xyzz); }

RECORDERS(char, 0)
RECORDERS(uchar, 0)
RECORDERS(short, 0)
RECORDERS(ushort, 0)
RECORDERS(int, 0)
RECORDERS(uint, 0)
RECORDERS(long, 0)
RECORDERS(ulong, 0)
RECORDERS(float, 1)
RECORDERS(double, 1)
#ifdef INTEL
RECORDERS(half, 1)
#endif
