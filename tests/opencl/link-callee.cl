// The functions that link-caller.cl imports.

#include "link.h"

void accumulate(private Moments *moments, global const float *values, uint count) {
  for (uint index = 0; index < count; index++) {
    moments->sum += values[index];
    moments->sum_of_squares += values[index] * values[index];
  }
}

__attribute__((overloadable)) void count_positives(uint *positives, global const float *values, uint count) {
  for (uint index = 0; index < count; index++)
    *positives += ((global const int *)values)[index] > 0;
}

global void *row_start(global void *rows, size_t row, size_t row_bytes) {
  return (global char *)rows + row * row_bytes;
}
