// Command lines for the LLVM 23 libraries, which conda-forge ships without programs or headers.
// The benchmarks build one program from this file with each of:
//   -DBACKEND     llc -O0 -filetype=obj [-mtriple=TRIPLE] [--spirv-ext=LIST] IN -o OUT
//   -DTRANSLATOR  llvm-spirv IN -o OUT, which allows every extension whatever it is told
//   -DREADER      IN [[-S] -o OUT], which verifies, and may write bitcode or text
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <string>

extern "C" {
void *LLVMContextCreate();
int LLVMCreateMemoryBufferWithContentsOfFile(const char *, void **, char **);
int LLVMParseIRInContext(void *, void *, void **, char **);
int LLVMVerifyModule(void *, int, char **);
int LLVMWriteBitcodeToFile(void *, const char *);
int LLVMPrintModuleToFile(void *, const char *, char **);
const char *LLVMGetTarget(void *);
void LLVMSetTarget(void *, const char *);
void LLVMParseCommandLineOptions(int, const char *const *, const char *);
void LLVMInitializeSPIRVTargetInfo();
void LLVMInitializeSPIRVTarget();
void LLVMInitializeSPIRVTargetMC();
void LLVMInitializeSPIRVAsmPrinter();
int LLVMGetTargetFromTriple(const char *, void **, char **);
void *LLVMCreateTargetMachine(void *, const char *, const char *, const char *, int, int, int);
int LLVMTargetMachineEmitToMemoryBuffer(void *, void *, int, char **, void **);
const char *LLVMGetBufferStart(void *);
size_t LLVMGetBufferSize(void *);
}
namespace llvm {
class Module;
bool writeSpirv(Module *, std::ostream &, std::string &);
} // namespace llvm

[[noreturn]] static void fail(const char *message) {
  std::fprintf(stderr, "error: %s\n", message);
  std::exit(1);
}

#if defined(BACKEND)
static void compile(void *module, const char *extensions, std::ostream &output) {
  const int no_optimization = 0, default_model = 0, object_file = 1;
  const char *options[] = {"llc", extensions};
  if (extensions) LLVMParseCommandLineOptions(2, options, "");
  LLVMInitializeSPIRVTargetInfo();
  LLVMInitializeSPIRVTarget();
  LLVMInitializeSPIRVTargetMC();
  LLVMInitializeSPIRVAsmPrinter();

  char *error;
  void *target, *words;
  const char *triple = LLVMGetTarget(module);
  if (LLVMGetTargetFromTriple(triple, &target, &error)) fail(error);
  void *machine =
      LLVMCreateTargetMachine(target, triple, "", "", no_optimization, default_model, default_model);
  if (LLVMTargetMachineEmitToMemoryBuffer(machine, module, object_file, &error, &words)) fail(error);
  output.write(LLVMGetBufferStart(words), LLVMGetBufferSize(words));
}
#elif defined(TRANSLATOR)
static void compile(void *module, const char *, std::ostream &output) {
  std::ostringstream words;
  std::string message;
  if (!llvm::writeSpirv(static_cast<llvm::Module *>(module), words, message)) fail(message.c_str());
  output << words.view();
}
#endif

int main(int argc, char **argv) {
  const char *input = "", *output = "", *extensions = nullptr, *triple = nullptr;
  bool as_text = false;
  for (int index = 1; index < argc; index++) {
    std::string argument = argv[index];
    if (argument == "-o" && index + 1 < argc) output = argv[++index];
    else if (argument.starts_with("--spirv-ext=")) extensions = argv[index];
    else if (argument.starts_with("-mtriple=")) triple = argv[index] + argument.find('=') + 1;
    else if (argument == "-S") as_text = true;
    else if (!argument.starts_with("-")) input = argv[index];
  }

  char *error;
  void *buffer, *module;
  if (LLVMCreateMemoryBufferWithContentsOfFile(input, &buffer, &error)) fail(error);
  if (LLVMParseIRInContext(LLVMContextCreate(), buffer, &module, &error)) fail(error);
  if (triple) LLVMSetTarget(module, triple);
#if defined(READER)
  const int return_status = 2;
  if (LLVMVerifyModule(module, return_status, &error)) fail(error);
  if (*output && (as_text ? LLVMPrintModuleToFile(module, output, &error)
                          : LLVMWriteBitcodeToFile(module, output)))
    fail("cannot write the output");
#else
  std::ofstream file(output, std::ios::binary);
  compile(module, extensions, file);
#endif
}
