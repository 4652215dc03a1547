; Each integer operation on the third byte of a word, whose other bytes stay as they are.
; OUT: 100 44 100 64 191 236 172 100 200 200 100 0 100 100 100 0xff64ffff
; OUT: 7 7 249 0 255 7 7 7 0 7 0 1 7 0 0 0xff00ffff
; OUT: 7 14 0 7 248 7 0 7 7 7 7 0 6 0 0 0xff00ffff
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, i8 %a, i8 %b) noinline {
  %word = getelementptr i32, ptr addrspace(1) %out, i64 500
  store i32 -1, ptr addrspace(1) %word
  %cell = getelementptr i8, ptr addrspace(1) %word, i64 2
  store i8 %a, ptr addrspace(1) %cell
  atomicrmw xchg ptr addrspace(1) %cell, i8 %b seq_cst
  %xchg = load i8, ptr addrspace(1) %cell
  store i8 %xchg, ptr addrspace(1) %out, align 4
  store i8 %a, ptr addrspace(1) %cell
  atomicrmw add ptr addrspace(1) %cell, i8 %b seq_cst
  %add = load i8, ptr addrspace(1) %cell
  %add.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i8 %add, ptr addrspace(1) %add.at, align 4
  store i8 %a, ptr addrspace(1) %cell
  atomicrmw sub ptr addrspace(1) %cell, i8 %b seq_cst
  %sub = load i8, ptr addrspace(1) %cell
  %sub.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i8 %sub, ptr addrspace(1) %sub.at, align 4
  store i8 %a, ptr addrspace(1) %cell
  atomicrmw and ptr addrspace(1) %cell, i8 %b seq_cst
  %and = load i8, ptr addrspace(1) %cell
  %and.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i8 %and, ptr addrspace(1) %and.at, align 4
  store i8 %a, ptr addrspace(1) %cell
  atomicrmw nand ptr addrspace(1) %cell, i8 %b seq_cst
  %nand = load i8, ptr addrspace(1) %cell
  %nand.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i8 %nand, ptr addrspace(1) %nand.at, align 4
  store i8 %a, ptr addrspace(1) %cell
  atomicrmw or ptr addrspace(1) %cell, i8 %b seq_cst
  %or = load i8, ptr addrspace(1) %cell
  %or.at = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i8 %or, ptr addrspace(1) %or.at, align 4
  store i8 %a, ptr addrspace(1) %cell
  atomicrmw xor ptr addrspace(1) %cell, i8 %b seq_cst
  %xor = load i8, ptr addrspace(1) %cell
  %xor.at = getelementptr i32, ptr addrspace(1) %out, i64 6
  store i8 %xor, ptr addrspace(1) %xor.at, align 4
  store i8 %a, ptr addrspace(1) %cell
  atomicrmw max ptr addrspace(1) %cell, i8 %b seq_cst
  %max = load i8, ptr addrspace(1) %cell
  %max.at = getelementptr i32, ptr addrspace(1) %out, i64 7
  store i8 %max, ptr addrspace(1) %max.at, align 4
  store i8 %a, ptr addrspace(1) %cell
  atomicrmw min ptr addrspace(1) %cell, i8 %b seq_cst
  %min = load i8, ptr addrspace(1) %cell
  %min.at = getelementptr i32, ptr addrspace(1) %out, i64 8
  store i8 %min, ptr addrspace(1) %min.at, align 4
  store i8 %a, ptr addrspace(1) %cell
  atomicrmw umax ptr addrspace(1) %cell, i8 %b seq_cst
  %umax = load i8, ptr addrspace(1) %cell
  %umax.at = getelementptr i32, ptr addrspace(1) %out, i64 9
  store i8 %umax, ptr addrspace(1) %umax.at, align 4
  store i8 %a, ptr addrspace(1) %cell
  atomicrmw umin ptr addrspace(1) %cell, i8 %b seq_cst
  %umin = load i8, ptr addrspace(1) %cell
  %umin.at = getelementptr i32, ptr addrspace(1) %out, i64 10
  store i8 %umin, ptr addrspace(1) %umin.at, align 4
  store i8 %a, ptr addrspace(1) %cell
  atomicrmw uinc_wrap ptr addrspace(1) %cell, i8 %b seq_cst
  %uinc_wrap = load i8, ptr addrspace(1) %cell
  %uinc_wrap.at = getelementptr i32, ptr addrspace(1) %out, i64 11
  store i8 %uinc_wrap, ptr addrspace(1) %uinc_wrap.at, align 4
  store i8 %a, ptr addrspace(1) %cell
  atomicrmw udec_wrap ptr addrspace(1) %cell, i8 %b seq_cst
  %udec_wrap = load i8, ptr addrspace(1) %cell
  %udec_wrap.at = getelementptr i32, ptr addrspace(1) %out, i64 12
  store i8 %udec_wrap, ptr addrspace(1) %udec_wrap.at, align 4
  store i8 %a, ptr addrspace(1) %cell
  atomicrmw usub_cond ptr addrspace(1) %cell, i8 %b seq_cst
  %usub_cond = load i8, ptr addrspace(1) %cell
  %usub_cond.at = getelementptr i32, ptr addrspace(1) %out, i64 13
  store i8 %usub_cond, ptr addrspace(1) %usub_cond.at, align 4
  store i8 %a, ptr addrspace(1) %cell
  atomicrmw usub_sat ptr addrspace(1) %cell, i8 %b seq_cst
  %usub_sat = load i8, ptr addrspace(1) %cell
  %usub_sat.at = getelementptr i32, ptr addrspace(1) %out, i64 14
  store i8 %usub_sat, ptr addrspace(1) %usub_sat.at, align 4
  %whole = load i32, ptr addrspace(1) %word
  %whole.at = getelementptr i32, ptr addrspace(1) %out, i64 15
  store i32 %whole, ptr addrspace(1) %whole.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, i8 -56, i8 100)
  %row1 = getelementptr i32, ptr addrspace(1) %out, i64 16
  call spir_func void @check(ptr addrspace(1) %row1, i8 0, i8 7)
  %row2 = getelementptr i32, ptr addrspace(1) %out, i64 32
  call spir_func void @check(ptr addrspace(1) %row2, i8 7, i8 7)
  ret void
}
