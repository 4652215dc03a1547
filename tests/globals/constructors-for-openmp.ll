; OpenMP's runtime finds constructors by their symbols, and launches the kernel that calls them.
; HAS: OpEntryPoint Kernel %\w+ "spirv\$device\$init"
; HAS: LinkageAttributes "__init_array_object_\w+_101" Export
; HAS: LinkageAttributes "__init_array_start"
; LACKS: Initializer|fini
target triple = "spirv64-intel"

@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr addrspace(9), ptr }] [
  { i32, ptr addrspace(9), ptr } { i32 101, ptr addrspace(9) @set_up, ptr null }]

define internal spir_func void @set_up() addrspace(9) {
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
