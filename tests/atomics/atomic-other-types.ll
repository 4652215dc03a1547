; Loads, stores and exchanges of pointers, halves and short vectors go through integers. A narrow
; compare-exchange fails only on its own bits.
; IN: 0x44332211
; OUT: 0x44992211 1 0 0x99 0x3c004200 0x40004400 1 1
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %word = load atomic i32, ptr addrspace(1) %in monotonic, align 4
  store i32 %word, ptr addrspace(1) %out
  %byte = getelementptr i8, ptr addrspace(1) %out, i64 2
  %hit = cmpxchg ptr addrspace(1) %byte, i8 51, i8 153 acq_rel acquire
  %miss = cmpxchg weak ptr addrspace(1) %byte, i8 51, i8 0 monotonic seq_cst
  %hit.flag = extractvalue { i8, i1 } %hit, 1
  %miss.flag = extractvalue { i8, i1 } %miss, 1
  %seen = extractvalue { i8, i1 } %miss, 0
  call spir_func void @flag(ptr addrspace(1) %out, i64 1, i1 %hit.flag)
  call spir_func void @flag(ptr addrspace(1) %out, i64 2, i1 %miss.flag)
  %out3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  store atomic i8 %seen, ptr addrspace(1) %out3 release, align 4

  %low = getelementptr i32, ptr addrspace(1) %out, i64 4
  %high = getelementptr half, ptr addrspace(1) %low, i64 1
  store atomic half 1.0, ptr addrspace(1) %high seq_cst, align 2
  atomicrmw fadd ptr addrspace(1) %low, half 3.0 monotonic
  %pair = load <2 x half>, ptr addrspace(1) %low
  %out5 = getelementptr i32, ptr addrspace(1) %out, i64 5
  store <2 x half> %pair, ptr addrspace(1) %out5
  atomicrmw fadd ptr addrspace(1) %out5, <2 x half> splat (half 1.0) monotonic

  %slot = getelementptr i32, ptr addrspace(1) %out, i64 100
  store atomic ptr addrspace(1) %in, ptr addrspace(1) %slot unordered, align 8
  %old = atomicrmw xchg ptr addrspace(1) %slot, ptr addrspace(1) %out seq_cst
  %is.in = icmp eq ptr addrspace(1) %old, %in
  call spir_func void @flag(ptr addrspace(1) %out, i64 6, i1 %is.in)
  cmpxchg ptr addrspace(1) %slot, ptr addrspace(1) %out, ptr addrspace(1) null seq_cst seq_cst
  %last = load atomic ptr addrspace(1), ptr addrspace(1) %slot acquire, align 8
  %is.null = icmp eq ptr addrspace(1) %last, null
  call spir_func void @flag(ptr addrspace(1) %out, i64 7, i1 %is.null)
  ret void
}

define internal spir_func void @flag(ptr addrspace(1) %out, i64 %index, i1 %flag) {
  %at = getelementptr i32, ptr addrspace(1) %out, i64 %index
  %word = zext i1 %flag to i32
  store i32 %word, ptr addrspace(1) %at
  ret void
}
