; An image has no null, so an aggregate that holds one is zeroed member by member.
; HAS: (%\w+) = OpUndef %\w+\n[\s\S]*(%\w+) = OpConstantComposite %\w+ \1 %uint_0\n[\s\S]*OpConstantComposite %\w+ \2 \2\n
; LACKS: OpConstantNull
target triple = "spirv64-unknown-unknown"

%pair = type { target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), i32 }

define spir_func [2 x %pair] @zeros() {
  ret [2 x %pair] zeroinitializer
}

define spir_func %pair @frozen(i32 noundef %number) {
  %half = insertvalue %pair poison, i32 %number, 1
  %whole = freeze %pair %half
  ret %pair %whole
}
