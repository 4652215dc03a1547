; The count beside the handle is read from the variable and written back, and is not reset to 77.
; HAS: (?s)OpVariable \S+ Private.*(%\w+) = OpLoad %uint .*(%\w+) = OpIAdd %uint \1 %uint_1\n(.*(%\w+) = Op\w*AccessChain %_ptr_Private_uint [^\n]*\n)OpStore \4 \2
; HAS: Binding 3
; LACKS: OpConstant \S+ 77
target triple = "spirv1.6-unknown-vulkan1.3-library"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"
@state = internal addrspace(10) global { %words, i32 } poison
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @start, ptr null }]

define internal void @start() {
  %made = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr @name)
  store %words %made, ptr addrspace(10) @state
  store i32 77, ptr addrspace(10) getelementptr (i8, ptr addrspace(10) @state, i32 8)
  ret void
}

define void @bump() {
  %count = getelementptr i8, ptr addrspace(10) @state, i32 8
  %old = load i32, ptr addrspace(10) %count
  %new = add i32 %old, 1
  store i32 %new, ptr addrspace(10) %count
  %buffer = load %words, ptr addrspace(10) @state
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %buffer, i32 0)
  store i32 %new, ptr addrspace(11) %cell
  ret void
}
