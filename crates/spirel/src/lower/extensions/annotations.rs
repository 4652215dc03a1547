//! `llvm.global.annotations`, and the intrinsics that annotate a variable, a pointer or a number.
//!
//! The decorations that a text asks for are written if the target has them. The rest of the text
//! becomes UserSemantic.

use spirel_ir::{Const, Inst, Module, Op as IrOp, Type, TypeKind, Value};
use spirel_spv::{Capability, Decoration, Op, Word, words};

use super::annotation_text::{self, Request};
use crate::fault::{Place, Result};
use crate::lower::emitter::{Emitter, Operand, Words};
use crate::lower::function::Lowering;
use crate::lower::operands::Input;

/// The annotation that clang makes of `__builtin_intel_fpga_reg`.
const REGISTER: &[u8] = b"__builtin_intel_fpga_reg";

pub fn of_globals(out: &mut Emitter) -> Result<()> {
    let module = out.module;
    let list = module.globals.iter().find(|(_, data)| data.name == "llvm.global.annotations");
    let Some(list) = list.and_then(|(_, data)| data.as_variable()?.initializer) else {
        return Ok(());
    };
    for &entry in module.constants[list].kind.parts() {
        if let &[subject, text, ref rest @ ..] = module.constants[entry].kind.parts()
            && let Some(global) = module.base_global(subject)
            && out.context.symbol(global).builtin.is_none()
        {
            out.set_place(Place::of_global(global));
            let decorations = out.annotation(text.into(), rest.get(2).map(|&values| values.into()));
            for decoration in decorations.map_err(|fault| fault.in_global(global))? {
                let id = out.symbol_id(global);
                out.context.builder.keep(id);
                out.decorate_with_any(id, &decoration);
            }
        }
    }
    Ok(())
}

/// The numbers that follow the text in `annotate("text", 1, 2)`, as `: 1, 2`.
fn spelled_values(module: &Module, address: Const) -> Option<String> {
    let values = module.globals[module.base_global(address)?].as_variable()?.initializer?;
    let ty = module.constants[values].ty;
    let TypeKind::Struct(fields) = &module.types[ty].kind else { return None };
    let spell = |(index, &ty): (u64, &Type)| {
        let value = module.const_member(values, index)?;
        let number =
            module.as_int(value).filter(|_| matches!(module.types[ty].kind, TypeKind::Int(_)))?;
        Some(if ty == Type::I1 { -number } else { number }.to_string())
    };
    let values = (0..).zip(&fields.members).map(spell).collect::<Option<Vec<_>>>()?;
    (!values.is_empty()).then(|| format!(": {}", values.join(", ")))
}

fn number(decoration: &Words) -> Decoration {
    Decoration(decoration[0].as_literal().unwrap_or_default())
}

/// Whether it describes the memory of a variable or a member, rather than one pointer to it.
fn is_of_memory(decoration: &Words) -> bool {
    let entry = number(decoration).entry();
    entry.is_some_and(|entry| entry.capabilities() == [Capability::FPGAMemoryAttributesALTERA])
}

impl<'a> Emitter<'a> {
    fn annotation_text(&self, text: Value) -> Option<&'a [u8]> {
        self.input_text(Input::Const(text.as_const()?))?.split(|&byte| byte == 0).next()
    }

    /// The decorations for a text and the values that go with it.
    fn annotation(&mut self, text: Value, values: Option<Value>) -> Result<Vec<Words>> {
        let Some(text) = self.annotation_text(text).filter(|_| !self.target.is_shader) else {
            return Ok(Vec::new());
        };
        // Front ends write what tunes an FPGA for every device.
        let is_wanted = |decoration: Decoration| {
            self.offers(decoration)
                || decoration.name().is_some_and(|name| !name.ends_with("ALTERA"))
        };
        let (requests, mut rest) = annotation_text::read(text, is_wanted);
        let mut decorations = Vec::new();
        for Request { decoration, operands } in requests {
            decorations
                .push(self.decoration(&[&[Input::Number(decoration.0)], &operands[..]].concat())?);
        }
        if !rest.is_empty() {
            let values = values.and_then(|values| spelled_values(self.module, values.as_const()?));
            rest.extend(values.unwrap_or_default().bytes());
            self.context.repeated.spend(rest.len() / 4)?;
            decorations.extend(self.user_semantic(&rest));
        }
        Ok(decorations)
    }
}

impl Lowering<'_, '_> {
    /// `llvm.var.annotation(slot, text, file, line, values)`
    pub(in crate::lower) fn annotate_variable(&mut self, args: &[Value]) -> Result<()> {
        for decoration in self.out.annotation(args[1], args.get(4).copied())? {
            let variable = self.id(self.uncast(args[0]))?;
            self.out.decorate_with_any(variable, &decoration);
        }
        Ok(())
    }

    /// `llvm.annotation(number, text, file, line)`, which SPIR-V has only as an FPGA's register.
    pub(in crate::lower) fn annotate_value(&mut self, args: &[Value]) -> Result<Operand> {
        let value = self.operand(args[0])?;
        let is_register = self.out.annotation_text(args[1]) == Some(REGISTER);
        match is_register && self.out.target.offers(Op::FPGARegALTERA.entry()) {
            true => self.out.op(Op::FPGARegALTERA, value.ty, words![value.id]),
            false => Ok(value),
        }
    }

    /// `llvm.ptr.annotation(pointer, text, file, line, values)`
    pub(in crate::lower) fn annotate_pointer(
        &mut self,
        inst: Inst,
        args: &[Value],
    ) -> Result<Operand> {
        if self.out.annotation_text(args[1]) == Some(REGISTER) {
            return self.annotate_value(args);
        }
        let decorations = self.out.annotation(args[1], args.get(4).copied())?;
        let is_of_this_use = |decoration: &Words| {
            number(decoration) != Decoration::UserSemantic && !is_of_memory(decoration)
        };
        let pointer = match decorations.iter().any(is_of_this_use) {
            true => self.own_pointer(inst, args[0])?,
            false => self.operand(args[0])?,
        };
        for decoration in &decorations {
            self.out.decorate_with_any(pointer.id, decoration);
            if is_of_memory(decoration)
                && let Some((parent, member)) = self.selected_member(args[0])
            {
                let operands: Words =
                    [Word::from(member)].iter().chain(decoration).copied().collect();
                let parent = self.out.type_id(parent)?;
                self.out.annotate(parent, Op::MemberDecorate, &operands);
            }
        }
        Ok(pointer)
    }

    /// The struct, and the member of it, whose address `pointer` is computed as.
    fn selected_member(&self, pointer: Value) -> Option<(Type, u32)> {
        let module = self.module;
        let IrOp::Gep { source, indices, .. } = self.body[self.uncast(pointer).as_inst()?].op
        else {
            return None;
        };
        let [_, ref path @ .., last] = self.body[indices] else { return None };
        let step = |ty, &index: &Value| module.types.member(ty, module.as_bits(index).unwrap_or(0));
        let parent = path.iter().try_fold(source, step)?;
        let is_struct = matches!(module.types[parent].kind, TypeKind::Struct(_));
        is_struct.then_some((parent, module.as_bits(last)? as u32))
    }
}
