; OpSelect takes no image, sampler or event, but OpPhi does.
; HAS: OpPhi %Event
; LACKS: OpSelect
target triple = "spirv64-unknown-unknown"

define spir_func target("spirv.Event") @event(i1 %which, target("spirv.Event") %given) {
  %chosen = select i1 %which, target("spirv.Event") %given, target("spirv.Event") zeroinitializer
  ret target("spirv.Event") %chosen
}

define spir_func target("spirv.Sampler") @sampler(i1 %which, target("spirv.Sampler") %a, target("spirv.Sampler") %b) {
  %chosen = select i1 %which, target("spirv.Sampler") %a, target("spirv.Sampler") %b
  ret target("spirv.Sampler") %chosen
}
