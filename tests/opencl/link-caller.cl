// Compiled apart from link-callee.cl, and joined with it by spirv-link.

#include "link.h"

kernel void row_moments(global Moments *results, global float *rows, uint row_length) {
  size_t row = get_global_id(0);
  global float *values = row_start(rows, row, row_length * sizeof(float));
  Moments moments = {0};
  accumulate(&moments, values, row_length);
  count_positives(&moments.positives, values, row_length);
  results[row] = moments;
}
