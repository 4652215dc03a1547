; What follows an abort is a block that nothing reaches, and a phi has that as its predecessor.
; FLAGS: --spirv-ext=+SPV_KHR_abort
; HAS: (?s)OpAbortKHR %uint %uint_7\n(%\w+) = OpLabel.*OpPhi %uint [^\n]* \1\n
; HAS: OpAbortKHR %uint %uint_4294967295
; HAS: OpAbortKHR %uchar %uchar_3
target triple = "spirv64-unknown-unknown"

define i32 @f(i1 %fails, i32 %x) {
entry:
  br i1 %fails, label %fail, label %done
fail:
  call void @_Z16__spirv_AbortKHRi(i32 7)
  %later = add i32 %x, 1
  br label %done
done:
  %result = phi i32 [ %x, %entry ], [ %later, %fail ]
  ret i32 %result
}

define void @traps() {
  call void @llvm.trap()
  unreachable
}

define void @sanitizes() {
  call void @llvm.ubsantrap(i8 3)
  unreachable
}

declare void @_Z16__spirv_AbortKHRi(i32)
