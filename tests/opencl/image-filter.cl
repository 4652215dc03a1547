// A 3 x 3 convolution. The sampler decides what lies beyond the image's edge.

static float4 neighbour(read_only image2d_t image, sampler_t sampler, int2 centre, int tap) {
  return read_imagef(image, sampler, centre + (int2)(tap % 3 - 1, tap / 3 - 1));
}

kernel void convolve(write_only image2d_t target, read_only image2d_t source, sampler_t sampler,
                     constant float *weights) {
  int2 centre = (int2)(get_global_id(0), get_global_id(1));
  if (any(centre >= get_image_dim(target)))
    return;

  float4 sum = 0;
  for (int tap = 0; tap < 9; tap++)
    sum += weights[tap] * neighbour(source, sampler, centre, tap);
  write_imagef(target, centre, sum);
}
