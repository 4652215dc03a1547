@a = alias i8, ptr @b ; error: the alias leads into a cycle of aliases
@b = alias i8, getelementptr (i8, ptr @a, i64 1)

@a = global i8 0
@b = global [1 x i64] [i64 bitcast (ptr @a to i64)] ; error: in a constant expression, `bitcast` cannot convert `ptr` to `i64`

%unknown = type opaque
@a = global %unknown undef ; error: the variable has type `%unknown`, but must be of a type that has a size

declare spir_kernel i8 @f() ; error: a kernel's result has type `i8`, but must have type `void`

declare void @f(metadata) ; error: only an intrinsic can take metadata or a label

define void @llvm.trap() { ; error: an intrinsic cannot be defined
  ret void
}

define extern_weak void @f() { ; error: a symbol with `extern_weak` linkage cannot be defined
  ret void
}
