; Of the core's opaque types, only events, reservations and queues have a null.
; HAS: OpConstantNull
; HAS: (?s)OpUndef.*OpUndef.*OpConstantComposite
target triple = "spirv64-unknown-unknown"

%handles = type { target("spirv.PipeStorage"), target("spirv.NamedBarrier"), target("spirv.Event") }

define spir_func %handles @zeros() {
  ret %handles zeroinitializer
}
