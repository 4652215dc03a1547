; HAS: Generator: Khronos; 65535
; HAS: OpName %\w+ "llvm.embedded.module"
; HAS: OpConstant %ulong 18446744073709551615
; HAS: LinkageAttributes "spirv.llvm_sqrt_f32" Import
; HAS: LinkageAttributes "spirv.llvm_amdgcn_s_barrier" Import
; HAS: (?s)OpDecorate (%\w+) UserSemantic "amdgpu.no.remote.memory".*\n\1 = OpAtomicIAdd
; HAS: FuncParamAttr ByVal
; HAS: LinkageAttributes "llvm.amdgcn.feature.predicate.ids" Export
; The map is "has.dpp 1", "is.gfx900 0".
; HAS: %uchar_112 %uchar_32 %uchar_49 %uchar_0 %uchar_105 .* %uchar_48 %uchar_32 %uchar_48 %uchar_0\n
; HAS: SpecId 1
; LACKS: SpecId (2|4294967295)
target triple = "spirv64-amd-amdhsa"

target datalayout = "e-i64:64-G1-P4-A0"

@llvm.embedded.module = private addrspace(1) constant [0 x i8] zeroinitializer, section ".llvmbc"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(2) byref(float) %in) addrspace(4) {
  %is_gfx900 = call addrspace(4) i1 @llvm.spv.named.boolean.spec.constant(i32 -1, i1 false, metadata !0)
  %has_dpp = call addrspace(4) i1 @llvm.spv.named.boolean.spec.constant(i32 -1, i1 false, metadata !1)
  %again = call addrspace(4) i1 @llvm.spv.named.boolean.spec.constant(i32 -1, i1 false, metadata !0)
  %step = zext i1 %has_dpp to i32
  %old = atomicrmw add ptr addrspace(1) %out, i32 %step monotonic, !amdgpu.no.remote.memory !{}
  call addrspace(4) void @llvm.amdgcn.s.barrier()
  %x = load float, ptr addrspace(2) %in
  %root = call addrspace(4) float @llvm.sqrt.f32(float %x)
  store float %root, ptr addrspace(1) %out
  ret void
}

declare i1 @llvm.spv.named.boolean.spec.constant(i32, i1, metadata) addrspace(4)
declare void @llvm.amdgcn.s.barrier() addrspace(4)

!0 = !{!"is.gfx900"}
!1 = !{!"has.dpp"}
