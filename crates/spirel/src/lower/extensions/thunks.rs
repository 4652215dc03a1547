//! The addresses of functions that take a parameter `byval`.
//!
//! In SPIR-V only a function says that it takes a copy: a call through a pointer cannot, and a
//! consumer would pass the bare address to code that expects the bytes. So such a function's
//! address is that of a thunk, which takes addresses and makes the direct call.

use spirel_ir::{AttrKind, Global, Type};
use spirel_spv::{FunctionControl, FunctionKind, Id, Op, words};

use crate::fault::{Place, Result};
use crate::lower::emitter::{Emitter, Words};

impl Emitter<'_> {
    /// The function that a pointer to `function` points to.
    pub fn pointed_function(&mut self, function: Global) -> Id {
        let (module, context, id) = (self.module, self.context, self.symbol_id(function));
        let attributes = &module.attributes;
        let params = &attributes[module.globals[function].attributes].params;
        match params.iter().any(|&set| attributes[set].has(AttrKind::ByVal)) {
            true => *context.symbol(function).thunk.get_or_init(|| context.builder.reserve()),
            false => id,
        }
    }
}

pub fn define_all(out: &mut Emitter) -> Result<()> {
    let context = out.context;
    for function in out.used.clone() {
        let Some(&thunk) = context.symbol(function).thunk.get() else { continue };
        out.set_place(Place::of_global(function));
        let signature = context.signatures.of(function);
        let (result, ty) =
            (out.type_id(signature[0])?, out.function_type(signature.iter().copied())?);
        out.code.begin_function(thunk, FunctionKind::OnDemand, u64::MAX);
        out.code.value_as(thunk, Op::Function, result, words![FunctionControl::None, ty]);
        let mut operands = Words::from_slice(&words![context.symbol(function).id]);
        for &param in &signature[1..] {
            let ty = out.type_id(param)?;
            operands.push(out.code.value(Op::FunctionParameter, ty, []).into());
        }
        let entry = out.code.fresh();
        out.start_block(entry);
        let value = out.op_list(Op::FunctionCall, signature[0], &operands)?;
        match value.ty {
            Type::VOID => out.code.emit(Op::Return, []),
            _ => out.code.emit(Op::ReturnValue, words![value.id]),
        }
        out.end_function();
    }
    Ok(())
}
