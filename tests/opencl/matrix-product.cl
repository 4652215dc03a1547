// A product of row-major matrices, one tile of the result per work-group.

#define TILE 8

__attribute__((reqd_work_group_size(TILE, TILE, 1)))
kernel void matrix_product(global float *restrict product, global const float *left,
                           global const float *right, uint rows, uint columns, uint depth) {
  local float left_tile[TILE][TILE], right_tile[TILE][TILE];
  uint x = get_local_id(0), y = get_local_id(1);
  uint column = get_global_id(0), row = get_global_id(1);

  float sum = 0;
  for (uint start = 0; start < depth; start += TILE) {
    left_tile[y][x] = row < rows && start + x < depth ? left[row * depth + start + x] : 0;
    right_tile[y][x] = column < columns && start + y < depth ? right[(start + y) * columns + column] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll 4
    for (uint step = 0; step < TILE; step++)
      sum += left_tile[y][step] * right_tile[step][x];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (row < rows && column < columns)
    product[row * columns + column] = sum;
}
