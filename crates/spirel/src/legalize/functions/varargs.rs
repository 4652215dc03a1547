//! Variable arguments, which the caller packs into a buffer on its stack.
//!
//! Each argument lies at the next offset that suits its alignment, and one that is `byval` is
//! copied there. A `va_list` is a pointer to the next argument. clang reads both that way.

use spirel_ir::*;

use super::{by_value, copy_bytes};
use crate::fault::{Fault, Result};
use crate::legalize::expander::Expander;
use crate::legalize::survey::{Role, Survey};
use crate::target::space;

pub(in crate::legalize) fn is_variadic(module: &Module, signature: Type) -> bool {
    module.types.signature(signature).is_some_and(|signature| signature.variadic)
}

/// Whether a function is variadic, and not a builtin that the lowering takes as it is.
pub(in crate::legalize) fn takes_buffer(module: &Module, function: &GlobalData) -> bool {
    let is_builtin = || {
        let symbol = &function.name[..];
        let name = match symbol.strip_prefix(b"_Z") {
            Some(mangled) => {
                &mangled[mangled.iter().take_while(|byte| byte.is_ascii_digit()).count()..]
            }
            None => symbol,
        };
        symbol == b"printf"
            || symbol.starts_with(b"_Z6printf")
            || symbol.starts_with(b"llvm.")
            || name.starts_with(b"__spirv_")
    };
    is_variadic(module, function.ty) && (function.is_defined() || !is_builtin())
}

/// Changes the signatures; the bodies and the calls follow as they are expanded.
pub(in crate::legalize) fn add_buffer_parameters(module: &mut Module, survey: &Survey) {
    for (function, _) in survey.roles.iter().filter(|&(_, &role)| role == Role::Variadic) {
        module.globals[function].ty = with_buffer(module, module.globals[function].ty);
    }
}

pub(super) fn with_buffer(module: &Module, variadic: Type) -> Type {
    module.types.signature(variadic).map_or(variadic, |signature| {
        module.types.function(signature.result, [&signature.params[..], &[Type::PTR]].concat())
    })
}

impl Expander<'_, '_> {
    /// The buffer for the arguments from `first` on, of a call with these attributes.
    pub(super) fn pack_variable_arguments(
        &mut self,
        attributes: AttrList,
        args: &[Value],
        first: usize,
    ) -> Value {
        let module = self.module;
        let (mut size, mut buffer_align, mut places) = (0u64, 1, Vec::new());
        for (index, &arg) in args.iter().enumerate().skip(first) {
            let copied = by_value(module, attributes, index);
            let layout = module.layout_of(copied.map_or(self.type_of(arg), |(ty, _)| ty));
            let offset = size.checked_next_multiple_of(layout.align).unwrap_or(size);
            places.push((arg, offset, layout, copied));
            (size, buffer_align) =
                (offset.saturating_add(layout.size), layout.align.max(buffer_align));
        }
        if size == 0 {
            return self.zero(Type::PTR);
        }

        let buffer = self.temporary(module.types.array(Type::I8, size), buffer_align);
        for (arg, offset, layout, copied) in places {
            let at = self.offset(buffer, offset as i64);
            match copied {
                Some((_, align)) => {
                    copy_bytes(self, [at, arg], layout.size, align.min(layout.align))
                }
                None => self.store(at, arg, Access::aligned(layout.align)),
            }
        }
        buffer
    }

    /// `llvm.va_start`. A front end for a CPU that uses no `va_arg` reads its own kind of list.
    pub(in crate::legalize) fn start_variable_arguments(
        &mut self,
        list: Value,
        buffer: Option<Value>,
        has_va_arg: bool,
    ) -> Result<()> {
        let buffer = buffer.ok_or_else(|| {
            Fault::invalid("`llvm.va_start` is called in a function that is not variadic")
        })?;
        if self.target.is_retargeted && !has_va_arg {
            return Err(Fault::unsupported(
                "this function reads its variable arguments from a CPU's registers",
            )
            .help("compile its source for spirv64"));
        }
        let cursor_type = self.cursor_type(list);
        let cursor = self.cast(CastOp::AddrSpaceCast, buffer, cursor_type);
        self.store(list, cursor, Access::default());
        Ok(())
    }

    /// `va_arg`
    pub(in crate::legalize) fn next_variable_argument(&mut self, list: Value, ty: Type) -> Value {
        let (cursor_type, layout) = (self.cursor_type(list), self.module.layout_of(ty));
        let cursor = self.load(cursor_type, list, Access::default());
        let (beyond, mask) = (
            self.offset(cursor, layout.align as i64 - 1),
            self.int(self.offset_type(cursor), -(layout.align as i64)),
        );
        let argument = self.mask_pointer(beyond, mask);
        let next = self.offset(argument, layout.size as i64);
        self.store(list, next, Access::default());
        self.load(ty, argument, Access::aligned(layout.align))
    }

    /// `llvm.va_copy`
    pub(in crate::legalize) fn copy_variable_arguments(&mut self, to: Value, from: Value) {
        let cursor_type = self.cursor_type(from);
        let cursor = self.load(cursor_type, from, Access::default());
        self.store(to, cursor, Access::default());
    }

    /// A language that reaches the list through a generic pointer keeps one in it too.
    fn cursor_type(&self, list: Value) -> Type {
        match self.space_of(list) {
            space::PRIVATE => Type::PTR,
            _ => self.module.types.pointer(space::GENERIC),
        }
    }
}
