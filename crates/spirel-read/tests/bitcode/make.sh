#!/bin/sh
# Makes the bitcode files here from the sources beside them, with the releases of clang they name.
set -e
cd "$(dirname "$0")"
common="-c -emit-llvm -O1 -fno-ident -fdebug-compilation-dir=."
opencl="--target=spir64 -cl-std=CL2.0"

clang-15 $common $opencl -Xclang -no-opaque-pointers image.cl -o image-15.bc
clang-16 $common --target=spir64 -g variables.c -o variables-16.bc
clang-19 $common --target=spir64 -g variables.c -o variables-19.bc
clang-22 $common --target=spir64 -g variables.c -o variables-22.bc
clang-16 $common --target=x86_64-apple-macos exceptions.cpp -o exceptions-16.bc

unchanged="-c -emit-llvm --target=spir64 -Xclang -disable-llvm-passes"
clang-15 $unchanged expressions.ll -o expressions-15.bc
clang-15 $unchanged -Xclang -no-opaque-pointers recursive.ll -o recursive-15.bc
clang-23 $unchanged language.ll -o language-23.bc
