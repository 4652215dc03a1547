; Each level calls the next eight times.
; ERROR: inlining adds over \d+ instructions
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define internal void @level0() {
  call void @level1()
  call void @level1()
  call void @level1()
  call void @level1()
  call void @level1()
  call void @level1()
  call void @level1()
  call void @level1()
  ret void
}

define internal void @level1() {
  call void @level2()
  call void @level2()
  call void @level2()
  call void @level2()
  call void @level2()
  call void @level2()
  call void @level2()
  call void @level2()
  ret void
}

define internal void @level2() {
  call void @level3()
  call void @level3()
  call void @level3()
  call void @level3()
  call void @level3()
  call void @level3()
  call void @level3()
  call void @level3()
  ret void
}

define internal void @level3() {
  call void @level4()
  call void @level4()
  call void @level4()
  call void @level4()
  call void @level4()
  call void @level4()
  call void @level4()
  call void @level4()
  ret void
}

define internal void @level4() {
  call void @level5()
  call void @level5()
  call void @level5()
  call void @level5()
  call void @level5()
  call void @level5()
  call void @level5()
  call void @level5()
  ret void
}

define internal void @level5() {
  call void @level6()
  call void @level6()
  call void @level6()
  call void @level6()
  call void @level6()
  call void @level6()
  call void @level6()
  call void @level6()
  ret void
}

define internal void @level6() {
  call void @level7()
  call void @level7()
  call void @level7()
  call void @level7()
  call void @level7()
  call void @level7()
  call void @level7()
  call void @level7()
  ret void
}

define internal void @level7() {
  call void @level8()
  call void @level8()
  call void @level8()
  call void @level8()
  call void @level8()
  call void @level8()
  call void @level8()
  call void @level8()
  ret void
}

define internal void @level8() {
  ret void
}

define void @main() "hlsl.shader"="compute" {
  call void @level0()
  ret void
}
