// Reads of each image shape and channel type, with each kind of sampler, and the image queries.
// TAKES: 1d-float 1d-array-int 2d-float 2d-int 2d-uint 2d-unorm 2d-array-float 3d-uint sampler
#include "sweep.h"

#define IMAGES                                                                              \
  image1d_t line, image1d_array_t lines, image2d_t floats, image2d_t ints, image2d_t uints, \
      image2d_t unorms, image2d_array_t planes, image3d_t volume, sampler_t repeating

constant sampler_t to_edge = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

KERNEL(reads, IMAGES) {
  const sampler_t to_border = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
  const sampler_t blending = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;
  const sampler_t mirroring = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_MIRRORED_REPEAT | CLK_FILTER_NEAREST;
  int2 flat = (int2)(item() % 16, item() / 16);
  int4 deep = (int4)(item() % 16, item() / 16 % 2, item() / 32, 0);
  int2 near = BITS(int2, 0) % 9;
  float2 real = convert_float2(near) / 4;

  RECORD(read_imagef(line, (int)item())) RECORD(read_imagef(line, to_edge, near.x));
  RECORD(read_imagef(line, repeating, real.x));
  RECORD(read_imagei(lines, flat)) RECORD(read_imagei(lines, to_edge, flat));
  RECORD(read_imagef(floats, flat)) RECORD(read_imagef(floats, to_edge, near));
  RECORD(read_imagef(floats, to_border, near)) RECORD(read_imagef(floats, blending, real));
  RECORD(read_imagef(floats, repeating, real)) RECORD(read_imagef(floats, mirroring, real));
  RECORD(read_imagei(ints, flat)) RECORD(read_imagei(ints, to_edge, near));
  RECORD(read_imageui(uints, flat)) RECORD(read_imageui(uints, to_border, real));
  RECORD(read_imagef(unorms, flat));
  RECORD(read_imagef(planes, deep)) RECORD(read_imagef(planes, to_edge, convert_float4(deep)));
  RECORD(read_imageui(volume, deep)) RECORD(read_imageui(volume, to_edge, deep + 1));
}

#define FORMAT(image) RECORD(get_image_channel_order(image)) RECORD(get_image_channel_data_type(image))

KERNEL(queries, IMAGES) {
  RECORD(get_image_width(line));
  RECORD(get_image_width(lines)) RECORD(get_image_array_size(lines));
  RECORD(get_image_width(floats)) RECORD(get_image_height(floats)) RECORD(get_image_dim(floats));
  RECORD(get_image_height(planes)) RECORD(get_image_dim(planes)) RECORD(get_image_array_size(planes));
  RECORD(get_image_width(volume)) RECORD(get_image_height(volume)) RECORD(get_image_depth(volume));
  RECORD(get_image_dim(volume));
  FORMAT(line) FORMAT(ints) FORMAT(unorms) FORMAT(volume);
}
