; A null that is cast, and an atomic load, leave constant memory as it is.
; HAS: OpFunctionParameter %_ptr_UniformConstant_uchar
; HAS: OpConstantNull %_ptr_UniformConstant_uchar
; LACKS: OpAtomicLoad
target triple = "spirv64-unknown-unknown"

define spir_func ptr addrspace(2) @read(ptr addrspace(2) %from) {
  %word = load atomic i32, ptr addrspace(2) %from acquire, align 4
  ret ptr addrspace(2) addrspacecast (ptr addrspace(4) null to ptr addrspace(2))
}
