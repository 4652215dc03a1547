; Variables that are read and written at other types and offsets than their own.
; IN: 0x11223344 0x55667788
; OUT: 0x55667788 0x77881122 0x1122abab 0xabab7788 0x11223344 0x55667788 0x3f800000 0x33445566
; LACKS: OpVariable .* Function
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" {
  %wide = alloca double
  %lanes = alloca { <2 x float>, <2 x i32> }
  %bytes = alloca [8 x i8]
  %x = call i32 @get(i32 0)
  %y = call i32 @get(i32 1)
  %half = insertelement <2 x i32> poison, i32 %x, i32 0
  %pair = insertelement <2 x i32> %half, i32 %y, i32 1

  store <2 x i32> %pair, ptr %wide
  %high.at = getelementptr i8, ptr %wide, i32 4
  %high = load i32, ptr %high.at
  call void @put(i32 0, i32 %high)
  %middle.at = getelementptr i16, ptr %wide, i32 1
  %middle = load i32, ptr %middle.at, align 2
  call void @put(i32 1, i32 %middle)

  store <4 x float> splat (float 1.0), ptr %lanes
  %second.at = getelementptr float, ptr %lanes, i32 1
  call void @llvm.memcpy(ptr %second.at, ptr %wide, i64 8, i1 false)
  call void @llvm.memset(ptr %second.at, i8 -85, i64 2, i1 false)
  %top.at = getelementptr i8, ptr %lanes, i32 10
  call void @llvm.memset(ptr %top.at, i8 -85, i64 2, i1 false)
  %all = load [4 x i32], ptr %lanes
  %second = extractvalue [4 x i32] %all, 1
  call void @put(i32 2, i32 %second)
  %third = extractvalue [4 x i32] %all, 2
  call void @put(i32 3, i32 %third)

  call void @llvm.memcpy(ptr %bytes, ptr %wide, i64 8, i1 false)
  %back = load { i32, i32 }, ptr %bytes
  %low = extractvalue { i32, i32 } %back, 0
  call void @put(i32 4, i32 %low)
  %rest = extractvalue { i32, i32 } %back, 1
  call void @put(i32 5, i32 %rest)
  %last = extractvalue [4 x i32] %all, 3
  call void @put(i32 6, i32 %last)

  %end.at = getelementptr i8, ptr %wide, i32 6
  call void @llvm.memmove(ptr %middle.at, ptr %wide, i64 4, i1 false)
  call void @llvm.memmove(ptr %wide, ptr %end.at, i64 2, i1 false)
  %moved = load i32, ptr %wide
  call void @put(i32 7, i32 %moved)
  ret void
}

define internal i32 @get(i32 %index) {
  %in = call %buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %in, i32 %index)
  %value = load i32, ptr addrspace(11) %cell
  ret i32 %value
}

define internal void @put(i32 %index, i32 %value) {
  %out = call %buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %out, i32 %index)
  store i32 %value, ptr addrspace(11) %cell
  ret void
}

declare %buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer, i32)
