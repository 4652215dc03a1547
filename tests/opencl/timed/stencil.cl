// One step of diffusion on a grid, whose border stays as it is. The indices are signed.

kernel void diffuse(global float *restrict next, global const float *grid, int width, int height) {
  int x = get_global_id(0), y = get_global_id(1);
  int center = y * width + x;
  float value = grid[center];
  if (x > 0 && y > 0 && x < width - 1 && y < height - 1) {
    float around = grid[center - 1] + grid[center + 1] + grid[center - width] + grid[center + width];
    value = 0.5f * value + 0.125f * around;
  }
  next[center] = value;
}
