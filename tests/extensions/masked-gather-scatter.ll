; FLAGS: --spirv-ext=+SPV_INTEL_masked_gather_scatter
; HAS: OpTypeVector %_ptr_CrossWorkgroup_float 4
; HAS: (?s)(%\w+) = OpMaskedGatherINTEL %v4float %\w+ 4 .*OpMaskedScatterINTEL \1 %\w+ 8
; LACKS: OpBranch
target triple = "spirv64-unknown-unknown"

define void @f(ptr addrspace(1) %base, <4 x i64> %offsets, <4 x i1> %mask) {
  %pointers = getelementptr float, ptr addrspace(1) %base, <4 x i64> %offsets
  %x = call <4 x float> @llvm.masked.gather.v4f32.v4p1(<4 x ptr addrspace(1)> align 4 %pointers, <4 x i1> %mask, <4 x float> zeroinitializer)
  call void @llvm.masked.scatter.v4f32.v4p1(<4 x float> %x, <4 x ptr addrspace(1)> align 8 %pointers, <4 x i1> %mask)
  ret void
}
