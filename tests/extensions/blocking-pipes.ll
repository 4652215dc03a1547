; FLAGS: --spirv-ext=+SPV_INTEL_blocking_pipes
; HAS: OpExtension "SPV_INTEL_blocking_pipes"
; HAS: \nOpReadPipeBlockingALTERA %\w+ %\w+ %uint_8 %uint_4
target triple = "spirv64-unknown-unknown"

define void @f(target("spirv.Pipe", 0) %pipe, ptr addrspace(4) %packet) {
  call void @__read_pipe_2_bl(target("spirv.Pipe", 0) %pipe, ptr addrspace(4) %packet, i32 8, i32 4)
  ret void
}

declare void @__read_pipe_2_bl(target("spirv.Pipe", 0), ptr addrspace(4), i32, i32)
