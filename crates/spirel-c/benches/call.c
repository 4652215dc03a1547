// C's side of `cargo xtask bench-bindings`: `call FILE CALLS` prints each call's nanoseconds.

#include <assert.h>
#include <spirel.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "../tests/read_file.h"

static long long now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000000LL + time.tv_nsec;
}

int main(int argc, char **argv) {
  assert(argc == 3);
  size_t size, calls = atol(argv[2]);
  const char *input = read_file(argv[1], &size);
  SpirelOptions *options = spirel_options_new();
  spirel_options_set(options, "jobs", "1");
  long long *times = calloc(calls, sizeof *times);
  for (size_t i = 0; i < calls; i++) {
    long long start = now();
    SpirelResult *result = spirel_compile(input, size, NULL, options);
    assert(spirel_result_words(result, NULL));
    spirel_result_free(result);
    times[i] = now() - start;
  }
  for (size_t i = 0; i < calls; i++)
    printf("%lld\n", times[i]);
}
