; A masked store keeps an address as a plain one does, so each round needs a slot of its own.
; ERROR: an `alloca` whose address may outlive its round of a loop
target triple = "spirv64-unknown-unknown"

define spir_func void @keep(ptr %kept, <2 x i1> %mask, i1 %again) {
  br label %loop
loop:
  %slot = alloca [2 x i32]
  %both = getelementptr i32, ptr %slot, <2 x i64> <i64 0, i64 1>
  call void @llvm.masked.store(<2 x ptr> %both, ptr align 8 %kept, <2 x i1> %mask)
  br i1 %again, label %loop, label %done
done:
  ret void
}
