; One slot for all rounds would make a list of one node.
; ERROR: (?s)outlive its round of a loop.*SPV_INTEL_variable_length_array
target triple = "spirv64-unknown-unknown"

define spir_func void @list(i1 %again) {
entry:
  br label %loop
loop:
  %previous = phi ptr [ null, %entry ], [ %node, %loop ]
  %node = alloca ptr
  store ptr %previous, ptr %node
  br i1 %again, label %loop, label %done
done:
  ret void
}
