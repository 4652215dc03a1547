// A weighted sum over a window that slides along the samples, in a loop with a signed counter.

kernel void slide(global float *restrict sums, global const float *samples, constant float *weights,
                  int window) {
  int start = get_global_id(0);
  float sum = 0;
  for (int tap = 0; tap < window; tap++)
    sum += weights[tap] * samples[start + tap];
  sums[start] = sum;
}
