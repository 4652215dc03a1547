// Compiles examples/saxpy.ll, and runs it on the first OpenCL device.
//
//     cc examples/c/saxpy.c $(pkg-config --cflags --libs spirel) -lOpenCL -o saxpy
//     ./saxpy examples/saxpy.ll

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <spirel.h>
#include <stdio.h>
#include <stdlib.h>

static void check(cl_int status, const char *step) {
  if (status != CL_SUCCESS) {
    fprintf(stderr, "OpenCL cannot %s: error %d\n", step, status);
    exit(1);
  }
}

static cl_program compile(cl_context context, const char *path) {
  static char input[1 << 20];
  FILE *file = fopen(path, "rb");
  if (!file) {
    perror(path);
    exit(1);
  }
  size_t size = fread(input, 1, sizeof input, file);
  fclose(file);

  SpirelOptions *options = spirel_options_new();
  spirel_options_set(options, "env", "opencl3.0");
  SpirelResult *result = spirel_compile(input, size, path, options);
  spirel_options_free(options);
  if (spirel_result_error(result)) {
    fprintf(stderr, "%s\n", spirel_result_error(result));
    exit(1);
  }

  size_t count;
  const uint32_t *words = spirel_result_words(result, &count);
  cl_int status;
  cl_program program = clCreateProgramWithIL(context, words, count * sizeof *words, &status);
  spirel_result_free(result);
  check(status, "load the module");
  check(clBuildProgram(program, 0, NULL, NULL, NULL, NULL), "build the module");
  return program;
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fputs("usage: saxpy saxpy.ll\n", stderr);
    return 1;
  }
  cl_platform_id platform;
  cl_device_id device;
  cl_int status;
  check(clGetPlatformIDs(1, &platform, NULL), "find a platform");
  check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL), "find a device");
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
  check(status, "make a context");
  cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, NULL, &status);
  check(status, "make a queue");
  cl_program program = compile(context, argv[1]);
  cl_kernel kernel = clCreateKernel(program, "saxpy", &status);
  check(status, "find the kernel");

  float y[] = {10, 20, 30, 40}, x[] = {1, 2, 3, 4}, a = 2;
  const size_t length = sizeof y / sizeof *y;
  cl_mem y_buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof y, y, &status);
  check(status, "make a buffer");
  cl_mem x_buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof x, x, &status);
  check(status, "make a buffer");
  check(clSetKernelArg(kernel, 0, sizeof y_buffer, &y_buffer), "pass y");
  check(clSetKernelArg(kernel, 1, sizeof x_buffer, &x_buffer), "pass x");
  check(clSetKernelArg(kernel, 2, sizeof a, &a), "pass a");
  check(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &length, NULL, 0, NULL, NULL), "launch");
  check(clEnqueueReadBuffer(queue, y_buffer, CL_TRUE, 0, sizeof y, y, 0, NULL, NULL), "read y");
  printf("%g %g %g %g\n", y[0], y[1], y[2], y[3]);

  clReleaseMemObject(x_buffer);
  clReleaseMemObject(y_buffer);
  clReleaseKernel(kernel);
  clReleaseProgram(program);
  clReleaseCommandQueue(queue);
  clReleaseContext(context);
}
