; The attributes of an FPGA's memory go on the member and its pointer. What is not enabled stays text.
; FLAGS: --spirv-ext=+SPV_INTEL_fpga_memory_attributes
; HAS: OpMemberDecorate %pair 1 NumbanksALTERA 4
; HAS: OpMemberDecorate %pair 1 MemoryALTERA "MLAB"
; HAS: OpDecorate %\w+ MergeALTERA "group" "depth"
; HAS: OpDecorate %\w+ BankBitsALTERA 4 3
; HAS: OpDecorate %\w+ UserSemantic "\{5921:7\}"
; LACKS: DEFAULT|sizeinfo|BufferLocation
target triple = "spirv64-unknown-unknown"

%pair = type { i32, [16 x i32] }
@text = private addrspace(1) constant [96 x i8] c"{memory:DEFAULT}{sizeinfo:4}{memory:MLAB}{numbanks:4}{merge:group:depth}{bank_bits:4,3}{5921:7}\00"

define spir_kernel void @test(i32 %x) {
  %slot = alloca %pair
  %member = getelementptr %pair, ptr %slot, i32 0, i32 1
  %noted = call ptr @llvm.ptr.annotation.p0.p1(ptr %member, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  store i32 %x, ptr %noted
  ret void
}
