; Other modules can still call an exported alias, even one of an alias.
; HAS: LinkageAttributes "outer" Export
; LACKS: "inner"
target triple = "spirv64-unknown-unknown"

@outer = alias i32 (i32), ptr @inner
@inner = internal alias i32 (i32), ptr @identity

define internal spir_func i32 @identity(i32 %x) {
  ret i32 %x
}
