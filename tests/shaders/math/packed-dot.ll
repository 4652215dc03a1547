; SPIR-V 1.6 has an instruction for the dot product of bytes.
; HAS: OpSDot
; IN: 0x40302ff
; IN: 0x504fd02
; OUT: 124
; OUT: 1148
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %a.at = call ptr addrspace(11) @in(i32 0)
  %a = load i32, ptr addrspace(11) %a.at, align 4
  %b.at = call ptr addrspace(11) @in(i32 1)
  %b = load i32, ptr addrspace(11) %b.at, align 4

  %signed = call i32 @llvm.spv.dot4add.i8packed(i32 100, i32 %a, i32 %b)
  %signed.at = call ptr addrspace(11) @out(i32 0)
  store i32 %signed, ptr addrspace(11) %signed.at, align 4
  %unsigned = call i32 @llvm.spv.dot4add.u8packed(i32 100, i32 %a, i32 %b)
  %unsigned.at = call ptr addrspace(11) @out(i32 1)
  store i32 %unsigned, ptr addrspace(11) %unsigned.at, align 4
  ret void
}

define internal ptr addrspace(11) @out(i32 %index) {
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 %index)
  ret ptr addrspace(11) %word
}

define internal ptr addrspace(11) @in(i32 %index) {
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 %index)
  ret ptr addrspace(11) %word
}

declare i32 @llvm.spv.dot4add.i8packed(i32, i32, i32)
declare i32 @llvm.spv.dot4add.u8packed(i32, i32, i32)
declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
