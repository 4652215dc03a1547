/* Spirel compiles LLVM IR to SPIR-V.
 *
 * Every call that can fail returns a SpirelResult, which is never null. Ask spirel_result_error
 * whether it failed, and give it to spirel_result_free. All that a result hands out lives as long as
 * the result does, and all its strings are UTF-8.
 *
 * Any number of threads may call at once, and may share options and results that none of them is
 * changing or freeing. Any pointer may be null.
 *
 * cbindgen makes this file from the crate spirel-c. */

#ifndef SPIREL_H
#define SPIREL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// How to compile. Where a call takes options, null stands for the defaults.
typedef struct SpirelOptions SpirelOptions;

// What a call has made, or why it failed.
typedef struct SpirelResult SpirelResult;

// Where in the input something is. What is not known is null or 0.
typedef struct {
  // The function or variable, by its name in the IR.
  const char *symbol;
  // The same as its source spells it, if it is a mangled name of C++ or Rust.
  const char *demangled;
  // The instruction, printed as LLVM IR.
  const char *instruction;
  // In a text input, the offset of the first byte.
  size_t start;
  // The offset just past the last.
  size_t end;
  // The line of the first byte, from 1.
  size_t line;
  // Its column in characters, from 1.
  size_t column;
  // The original source, if the input has debug information.
  const char *source_file;
  // The line there.
  uint32_t source_line;
  // The column there.
  uint32_t source_column;
} SpirelLocation;

// One thing that is wrong.
typedef struct {
  // "invalid-input", "unsupported", "not-enabled", "limit", "options" or "internal".
  const char *kind;
  // What is wrong.
  const char *message;
  // What the user can do about it, or null.
  const char *help;
  // Where it is.
  SpirelLocation location;
} SpirelDiagnostic;

// A version, capability or extension that the module needs.
typedef struct {
  // Such as "capability Int64".
  const char *need;
  // What first needed it.
  const char *construct;
  // Where the input has that.
  SpirelLocation location;
} SpirelRequirement;

// How long a stage of the compile took.
typedef struct {
  // Such as "read".
  const char *stage;
  // Wall time.
  double seconds;
} SpirelTiming;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's version, such as "0.1.0".
const char *spirel_version(void);

// Compiles the `size` bytes of LLVM IR at `input`, text or bitcode, to a SPIR-V module: see
// spirel_result_words. `name` is what the text of an error calls the input.
SpirelResult *spirel_compile(const void *input,
                             size_t size,
                             const char *name,
                             const SpirelOptions *options);

// Like spirel_compile, and tells what the module needs and where the time went: see
// spirel_result_requirement and spirel_result_timing.
SpirelResult *spirel_compile_with_report(const void *input,
                                         size_t size,
                                         const char *name,
                                         const SpirelOptions *options);

// Reads and verifies LLVM IR, and prints it as the newest LLVM would: see spirel_result_text.
SpirelResult *spirel_print_llvm(const void *input,
                                size_t size,
                                const char *name,
                                const SpirelOptions *options);

// Like spirel_print_llvm, once the module has only what the target has.
SpirelResult *spirel_print_legalized_llvm(const void *input,
                                          size_t size,
                                          const char *name,
                                          const SpirelOptions *options);

// Lists the `count` words of a SPIR-V module as assembly for spirv-as: see spirel_result_text.
SpirelResult *spirel_disassemble(const uint32_t *words, size_t count);

// The default options. Give them to spirel_options_free.
SpirelOptions *spirel_options_new(void);

// Sets an option as the command line's `--NAME=VALUE` does. A switch takes "true" or "false".
//
// Returns false if the name or the value is wrong. Every call with these options then fails and
// says why, so the return value need not be checked.
bool spirel_options_set(SpirelOptions *options, const char *name, const char *value);

// Frees options. Results do not depend on them.
void spirel_options_free(SpirelOptions *options);

// Null if the call succeeded. Otherwise every diagnostic, as the command line shows them.
const char *spirel_result_error(const SpirelResult *result);

// The module that a compile has made, or null. Stores the number of its words in `count`.
const uint32_t *spirel_result_words(const SpirelResult *result, size_t *count);

// The text that a call has printed or listed, or null.
const char *spirel_result_text(const SpirelResult *result);

// The diagnostic at `index`, or null past the last. A call that failed has at least one.
const SpirelDiagnostic *spirel_result_diagnostic(const SpirelResult *result, size_t index);

// The requirement of a report at `index`, or null past the last.
const SpirelRequirement *spirel_result_requirement(const SpirelResult *result, size_t index);

// The timing of a report at `index`, or null past the last.
const SpirelTiming *spirel_result_timing(const SpirelResult *result, size_t index);

// Frees a result, and all that it has handed out.
void spirel_result_free(SpirelResult *result);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SPIREL_H */
