// Eight threads compile every input at once, with one set of options, and compare each module
// with a file. Prints how many were the same.
//
//     threads [NAME=VALUE]... [INPUT MODULE]...

#include <assert.h>
#include <pthread.h>
#include <spirel.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "read_file.h"

enum { THREADS = 8 };

static SpirelOptions *options;
static char **paths;
static size_t pairs;
static pthread_barrier_t all_started;
static atomic_size_t same;

static void compare(const char *input_path, const char *module_path) {
  size_t input_size, module_size, count;
  char *input = read_file(input_path, &input_size), *module = read_file(module_path, &module_size);
  SpirelResult *result = spirel_compile(input, input_size, input_path, options);
  free(input);
  const uint32_t *words = spirel_result_words(result, &count);
  if (!words)
    fprintf(stderr, "%s\n", spirel_result_error(result));
  else if (count * sizeof *words != module_size || memcmp(words, module, module_size) != 0)
    fprintf(stderr, "%s gives other bytes\n", input_path);
  else
    same++;
  spirel_result_free(result);
  free(module);
}

// Half of the threads go backwards, so that both equal and different inputs meet.
static void *compare_all(void *backwards) {
  pthread_barrier_wait(&all_started);
  for (size_t i = 0; i < pairs; i++) {
    char **pair = paths + 2 * (backwards ? pairs - 1 - i : i);
    compare(pair[0], pair[1]);
  }
  return NULL;
}

int main(int argc, char **argv) {
  options = spirel_options_new();
  for (paths = argv + 1; *paths && strchr(*paths, '='); paths++) {
    const char *name = strsep(paths, "=");
    spirel_options_set(options, name, *paths);
  }
  pairs = (argv + argc - paths) / 2;

  pthread_t threads[THREADS];
  pthread_barrier_init(&all_started, NULL, THREADS);
  for (size_t i = 0; i < THREADS; i++)
    assert(pthread_create(&threads[i], NULL, compare_all, (void *)(i % 2)) == 0);
  for (size_t i = 0; i < THREADS; i++)
    pthread_join(threads[i], NULL);
  spirel_options_free(options);
  printf("%zu\n", same);
  return same != THREADS * pairs;
}
