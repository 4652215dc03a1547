#!/usr/bin/env bash
# Fills fuzz/corpus from the project's tests, and writes a dictionary of the words that the source knows.
set -euo pipefail
cd "$(dirname "$0")/.."
tools=$(cargo xtask tools llvm clang)
corpus=fuzz/corpus
mkdir -p $corpus/{text,bitcode,compile}

for file in $(find tests crates/spirel-read/tests -name '*.ll'); do
  name=${file//\//-}
  grep -v '^ *;' "$file" > "$corpus/text/$name"
  # Some tests are invalid on purpose, and some need a newer LLVM.
  "$tools/llvm/bin/llvm-as" "$file" -o "$corpus/bitcode/${name%.ll}.bc" 2> /dev/null || true
done
cp crates/spirel-read/tests/bitcode/*.bc $corpus/bitcode
for file in tests/opencl/*.cl; do
  clang=("$tools/clang/bin/clang-23" --target=spirv64 -cl-std=CL3.0 -emit-llvm -O2 -g "$file")
  "${clang[@]}" -S -o "$corpus/text/${file##*/}.ll"
  "${clang[@]}" -c -o "$corpus/bitcode/${file##*/}.bc"
done
cp $corpus/text/*.ll $corpus/bitcode/*.bc $corpus/compile

grep -rhoE '"[A-Za-z_][A-Za-z0-9_.-]{1,40}"' crates/spirel{,-ir,-read}/src | sort -u > $corpus/words.dict
