; An optimizer has joined the code ahead of the break with the code after the loop. Lane n leaves in
; iteration n / 2, so the first call sees two lanes and the second all four.
; OUT: 0x3f 0x3f 0xcf 0xcf
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() convergent "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
entry:
  %outer = call token @llvm.experimental.convergence.entry()
  %lane = call i32 @llvm.spv.thread.id.in.group.i32(i32 0)
  %bit = shl i32 1, %lane
  %turn = lshr i32 %lane, 1
  br label %loop
loop:
  %iteration = phi i32 [ 0, %entry ], [ %next, %loop ]
  %inner = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %outer) ]
  %next = add i32 %iteration, 1
  %is_turn = icmp eq i32 %iteration, %turn
  br i1 %is_turn, label %leave, label %loop
leave:
  %few = call i32 @llvm.spv.wave.reduce.or.i32(i32 %bit) [ "convergencectrl"(token %inner) ]
  %all = call i32 @llvm.spv.wave.reduce.or.i32(i32 %bit) [ "convergencectrl"(token %outer) ]
  %high = shl i32 %few, 4
  %both = or i32 %high, %all
  call void @put(i32 %lane, i32 %both)
  ret void
}

declare i32 @llvm.spv.thread.id.in.group.i32(i32)
declare i32 @llvm.spv.wave.reduce.or.i32(i32) convergent

define internal void @put(i32 %index, i32 %value) {
  %out = call %buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %out, i32 %index)
  store i32 %value, ptr addrspace(11) %cell
  ret void
}

declare %buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer, i32)
