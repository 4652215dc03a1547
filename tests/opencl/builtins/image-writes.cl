// Writes to each image shape and channel type. The images are compared at the end.
// TAKES: 1d-float 1d-array-uint 2d-int 2d-unorm 2d-array-float 3d-uint 2d-float
#include "sweep.h"

KERNEL(writes, write_only image1d_t line, write_only image1d_array_t lines, write_only image2d_t ints,
       write_only image2d_t unorms, write_only image2d_array_t planes, write_only image3d_t volume,
       read_write image2d_t both_ways) {
  int2 flat = (int2)(item() % 16, item() / 16);
  int4 deep = (int4)(item() % 16, item() / 16 % 2, item() / 32, 0);
  write_imagef(line, item(), REAL(float, 4, 0));
  write_imageui(lines, flat, BITS(uint4, 0));
  write_imagei(ints, flat, BITS(int4, 1));
  write_imagef(unorms, flat, REAL(float, 4, 1));
  write_imagef(planes, deep, REAL(float, 4, 2));
  write_imageui(volume, deep, BITS(uint4, 2));

  write_imagef(both_ways, flat, read_imagef(both_ways, flat) * 2);
  atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel, memory_scope_work_item);
  RECORD(read_imagef(both_ways, flat));
  RECORD(get_image_dim(ints)) RECORD(get_image_dim(both_ways)) RECORD(get_image_depth(volume));
}
