; FLAGS: --spirv-preserve-auxdata --spirv-ext=+SPV_KHR_non_semantic_info
; HAS: OpExtInstImport "NonSemantic.AuxData"
; HAS: (?s)(%\w+) = OpString "flavour".*(%\w+) = OpString "plain".*OpExtInst %void %\w+ 1 %\w+ \1 \2\n
; HAS: (?s)(%\w+) = OpString "convergent".*OpExtInst %void %\w+ 1 %\w+ \1\n
; HAS: (?s)(%\w+) = OpString "weight".*OpExtInst %void %\w+ 2 %\w+ \1 %uint_5\n
target triple = "spirv64-unknown-unknown"

@setting = addrspace(1) global i32 0, !weight !{i32 5}

define spir_kernel void @test() "flavour"="plain" {
  call void @elsewhere()
  ret void
}

declare void @elsewhere() convergent
