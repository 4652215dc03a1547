// Uses each function of spirel.h, rightly and wrongly. The end-to-end tests build and run it.

#include <assert.h>
#include <pthread.h>
#include <spirel.h>
#include <stdio.h>
#include <string.h>

static const char KERNEL[] = "target triple = \"spirv64\"\n"
                             "define spir_kernel void @k(ptr addrspace(1) %out, i24 %x) {\n"
                             "  store double 1.0, ptr addrspace(1) %out\n"
                             "  ret void\n"
                             "}\n";

static const char ASSEMBLY[] = "define void @_Z1fi(i32 %x) {\n"
                               "  call void asm sideeffect \"a\", \"\"()\n"
                               "  ret void\n"
                               "}\n"
                               "define void @g() {\n"
                               "  call void asm sideeffect \"b\", \"\"()\n"
                               "  ret void\n"
                               "}\n";

static SpirelResult *compile(const char *text, const SpirelOptions *options) {
  return spirel_compile(text, strlen(text), "in.ll", options);
}

// These two also free the result.
static void expect_text(SpirelResult *result, const char *wanted) {
  assert(!spirel_result_error(result));
  assert(strstr(spirel_result_text(result), wanted));
  spirel_result_free(result);
}

static void expect_error(SpirelResult *result, const char *kind, const char *wanted) {
  size_t count = 1;
  assert(!spirel_result_words(result, &count) && count == 0 && !spirel_result_text(result));
  assert(strcmp(spirel_result_diagnostic(result, 0)->kind, kind) == 0);
  assert(strstr(spirel_result_error(result), wanted));
  spirel_result_free(result);
}

static void results_hold_words_or_text(void) {
  SpirelResult *result = compile(KERNEL, NULL);
  size_t count;
  const uint32_t *words = spirel_result_words(result, &count);
  assert(!spirel_result_error(result) && !spirel_result_diagnostic(result, 0));
  assert(words[0] == 0x07230203);
  expect_text(spirel_disassemble(words, count), "OpEntryPoint Kernel");
  expect_error(spirel_disassemble(words + 1, count - 1), "invalid-input", "not a SPIR-V module");
  spirel_result_free(result);
  expect_text(spirel_print_llvm(KERNEL, strlen(KERNEL), NULL, NULL), ", i24");
  expect_text(spirel_print_legalized_llvm(KERNEL, strlen(KERNEL), NULL, NULL), ", i32");
}

static void reports_list_needs_and_stages(void) {
  SpirelResult *result = spirel_compile_with_report(KERNEL, strlen(KERNEL), NULL, NULL);
  assert(spirel_result_words(result, NULL));
  size_t index = 0;
  while (strcmp(spirel_result_requirement(result, index)->need, "capability Float64") != 0)
    index++;
  assert(strcmp(spirel_result_requirement(result, index)->location.symbol, "k") == 0);
  assert(strcmp(spirel_result_timing(result, 0)->stage, "read") == 0);
  assert(!spirel_result_requirement(result, 1000) && !spirel_result_timing(result, 1000));
  spirel_result_free(result);
}

static void diagnostics_are_data_and_text(void) {
  SpirelResult *result = compile(ASSEMBLY, NULL);
  const SpirelDiagnostic *first = spirel_result_diagnostic(result, 0);
  const SpirelLocation *place = &first->location;
  assert(strstr(first->message, "inline assembly") && strstr(first->help, "SPV_INTEL_inline"));
  assert(strcmp(place->symbol, "_Z1fi") == 0 && strcmp(place->demangled, "f(int)") == 0);
  assert(strstr(place->instruction, "call void asm") && !place->source_file);
  assert(place->line == 2 && place->column == 3);
  assert(strncmp(ASSEMBLY + place->start, "call", 4) == 0 && ASSEMBLY[place->end] == '\n');
  assert(!spirel_result_diagnostic(result, 1)->location.demangled);
  assert(!spirel_result_diagnostic(result, 2));
  expect_error(result, "not-enabled", "in.ll:6:3");

  result = compile("define void @\"a\\00b\"() { ret void }", NULL);
  assert(strcmp(spirel_result_diagnostic(result, 0)->location.symbol, "a\\00b") == 0);
  spirel_result_free(result);
}

static void options_apply_or_fail_every_call(void) {
  SpirelOptions *options = spirel_options_new();
  assert(spirel_options_set(options, "ext", "SPV_INTEL_inline_assembly"));
  SpirelResult *result = compile(ASSEMBLY, options);
  spirel_options_free(options);
  assert(!spirel_result_error(result));
  spirel_result_free(result);

  const char *mistakes[][3] = {
      {"traget", "spirv64", "did you mean `target`?"},
      {"env", "metal", "the values are opencl1.2"},
      {"kernel", "\xff", "the value of `kernel` is not UTF-8"},
      {"\xff", "true", "the name of an option is not UTF-8"},
      {"flat", NULL, "the value of `flat` is null"},
      {NULL, "true", "the name of an option is null"},
  };
  for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
    options = spirel_options_new();
    assert(!spirel_options_set(options, mistakes[i][0], mistakes[i][1]));
    assert(spirel_options_set(options, "flat", "true"));
    expect_error(compile(KERNEL, options), "options", mistakes[i][2]);
    spirel_options_free(options);
  }
}

static void any_pointer_may_be_null(void) {
  expect_error(spirel_compile(NULL, 0, NULL, NULL), "invalid-input", "is empty");
  expect_error(spirel_compile(NULL, 8, "\xff", NULL), "options", "the input is null");
  expect_error(spirel_compile(KERNEL, (size_t)-1, NULL, NULL), "options", "negative size");
  expect_error(spirel_disassemble(NULL, 8), "options", "the module is null");
  assert(!spirel_options_set(NULL, "flat", "true"));
  assert(spirel_result_error(NULL) && !spirel_result_words(NULL, NULL));
  assert(!spirel_result_text(NULL) && !spirel_result_diagnostic(NULL, 0));
  assert(!spirel_result_requirement(NULL, 0) && !spirel_result_timing(NULL, 0));
  spirel_result_free(NULL);
  spirel_options_free(NULL);
}

// Nearly the deepest constant that is allowed, which takes the most stack.
static void *compile_deep_constant(void *unused) {
  enum { DEPTH = 250 };
  static char text[DEPTH * 32];
  strcpy(text, "@g = global i32 0\n@deep = global ");
  for (int i = 0; i < DEPTH; i++)
    strcat(text, "i64 add (");
  strcat(text, "i64 ptrtoint (ptr @g to i64)");
  for (int i = 0; i < DEPTH; i++)
    strcat(text, ", i64 3)");
  SpirelResult *result = compile(text, NULL);
  assert(!spirel_result_error(result));
  spirel_result_free(result);
  return unused;
}

static void a_small_stack_is_enough(void) {
  pthread_attr_t attributes;
  pthread_t thread;
  assert(pthread_attr_init(&attributes) == 0);
  assert(pthread_attr_setstacksize(&attributes, 32 << 10) == 0);
  assert(pthread_create(&thread, &attributes, compile_deep_constant, NULL) == 0);
  assert(pthread_join(thread, NULL) == 0);
}

int main(void) {
  results_hold_words_or_text();
  reports_list_needs_and_stages();
  diagnostics_are_data_and_text();
  options_apply_or_fail_every_call();
  any_pointer_may_be_null();
  a_small_stack_is_enough();
  puts(spirel_version());
}
