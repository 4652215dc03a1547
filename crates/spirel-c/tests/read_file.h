// Reads a whole file, for the C programs that test and time the library.

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

static char *read_file(const char *path, size_t *size) {
  FILE *file = fopen(path, "rb");
  assert(file && fseek(file, 0, SEEK_END) == 0);
  *size = ftell(file);
  rewind(file);
  char *bytes = malloc(*size);
  assert(fread(bytes, 1, *size, file) == *size);
  fclose(file);
  return bytes;
}
