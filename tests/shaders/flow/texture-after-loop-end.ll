; The loop ends between the two calls, and has another exit. A texture cannot be in a phi, so it is
; loaded again after the merge.
; IN: 0 0 0x40400000
; OUT: 0x40400000
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%texture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
@name = private constant [2 x i8] c"b\00"

define void @main() convergent "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %texture = call %texture @llvm.spv.resource.handlefrombinding(i32 0, i32 7, i32 1, i32 0, ptr @name)
  %outer = call token @llvm.experimental.convergence.entry()
  %lane = call i32 @llvm.spv.thread.id.in.group.i32(i32 0)
  %turn = add i32 %lane, 2
  br label %loop
loop:
  %iteration = phi i32 [ 0, %entry ], [ %next, %latch ]
  %inner = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %outer) ]
  %is_turn = icmp eq i32 %iteration, %turn
  br i1 %is_turn, label %leave, label %latch
latch:
  %next = add i32 %iteration, 1
  %is_last = icmp eq i32 %next, 4
  br i1 %is_last, label %done, label %loop
leave:
  %x = call i32 @llvm.spv.wave.reduce.or.i32(i32 %iteration) [ "convergencectrl"(token %inner) ]
  %at = insertelement <2 x i32> zeroinitializer, i32 %x, i32 0
  %texel = call float @llvm.spv.resource.load.level(%texture %texture, <2 x i32> %at, i32 0, <2 x i32> zeroinitializer) [ "convergencectrl"(token %outer) ]
  store float %texel, ptr addrspace(11) %out
  br label %done
done:
  ret void
}
