// What link-callee.cl exports to link-caller.cl. The two sides use each pointer differently, so
// their signatures match only if neither infers a pointee type from its own uses.

typedef struct {
  float sum, sum_of_squares;
  uint positives;
} Moments;

void accumulate(private Moments *moments, global const float *values, uint count);

// Overloadable, so its mangled name spells out the pointees.
__attribute__((overloadable)) void count_positives(uint *positives, global const float *values, uint count);

global void *row_start(global void *rows, size_t row, size_t row_bytes);
