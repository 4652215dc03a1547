; A loop's hint is on its latch, and a selection's on its branch or switch.
; HAS: OpLoopMerge \S+ \S+ PartialCount 4
; HAS: OpSelectionMerge \S+ DontFlatten\nOpBranchConditional
; HAS: OpSelectionMerge \S+ Flatten\nOpSwitch
; OUT: 1 2 1 0
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" {
entry:
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %latch ]
  %is_odd = trunc i32 %index to i1
  br i1 %is_odd, label %odd, label %even, !hlsl.controlflow.hint !0
even:
  call void @put(i32 %index, i32 1)
  br label %latch
odd:
  switch i32 %index, label %latch [ i32 1, label %one ], !hlsl.controlflow.hint !1
one:
  call void @put(i32 %index, i32 2)
  br label %latch
latch:
  %next = add i32 %index, 1
  %has_more = icmp ult i32 %next, 4
  br i1 %has_more, label %loop, label %done, !llvm.loop !2
done:
  ret void
}

!0 = !{!"hlsl.controlflow.hint", i32 1}
!1 = !{!"hlsl.controlflow.hint", i32 2}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.count", i32 4}

define internal void @put(i32 %index, i32 %value) {
  %out = call %buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %out, i32 %index)
  store i32 %value, ptr addrspace(11) %cell
  ret void
}

declare %buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer, i32)
