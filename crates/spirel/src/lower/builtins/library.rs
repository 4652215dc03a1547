//! Calls to the OpenCL.std instruction set.

use spirel_ir::{Class, Flags, Type, Value};
use spirel_spv::{Capability, Extension, FPRoundingMode, Op, OpenClStd as Cl, Version, words};

use super::arguments::Inputs;
use super::{Call, spaces};
use crate::builtins::Modifiers;
use crate::fault::{Fault, Result};
use crate::lower::emitter::{Operand, Words};
use crate::lower::function::Lowering;
use crate::lower::operands::Input;
use crate::target::space;

impl Lowering<'_, '_> {
    pub(super) fn library_builtin(
        &mut self,
        function: Cl,
        rounding: Option<FPRoundingMode>,
        call: Call,
    ) -> Result<Operand> {
        let types = &self.module.types;
        let mut inputs = Inputs::new();
        match function {
            Cl::vloadn | Cl::vload_half | Cl::vload_halfn | Cl::vloada_halfn => {
                let element =
                    if function == Cl::vloadn { types[call.ty].scalar } else { Type::HALF };
                inputs.extend([
                    self.input(call.arg(0)?)?,
                    self.pointer_to(function, call.arg(1)?, element)?.into(),
                ]);
                inputs.extend(
                    (function != Cl::vload_half).then_some(Input::Number(types[call.ty].lanes)),
                );
            }
            _ if (Cl::vstoren..=Cl::vstorea_halfn_r).contains(&function) => {
                let element = if function == Cl::vstoren {
                    types[self.type_of(call.arg(0)?)].scalar
                } else {
                    Type::HALF
                };
                inputs.extend([
                    self.input(call.arg(0)?)?,
                    self.input(call.arg(1)?)?,
                    self.pointer_to(function, call.arg(2)?, element)?.into(),
                ]);
                inputs.extend(rounding.map(|rounding| Input::Number(rounding.0)));
                for &mode in &call.args[3..] {
                    inputs.push(self.input(mode)?);
                }
            }
            Cl::prefetch => {
                let element = self.declared_pointee(call, 0);
                let pointer = self.pointer_to(function, call.arg(0)?, element)?;
                inputs.extend([pointer.into(), self.input(call.arg(1)?)?]);
            }
            Cl::printf if ![Type::I32, Type::VOID].contains(&call.ty) => {
                return Err(Fault::invalid("`printf` must return `i32`"));
            }
            Cl::printf => {
                let format = call.arg(0)?;
                let relaxed = Extension::EXT_relaxed_printf_string_address_space;
                if self.out.pointer_parts(self.type_of(format))?.0 != space::CONSTANT {
                    if !self.out.target.has(relaxed) {
                        return Err(Fault::needs_extension(
                            "a `printf` format that is no literal, outside constant memory,",
                            relaxed,
                        ));
                    }
                    self.out.code.require_extension(relaxed);
                }
                for &arg in call.args {
                    inputs.push(Input::Value(self.plain_id(arg)?));
                }
            }
            _ => {
                let result = self.library_call(function, call.args, call.ty, call.flags)?;
                if rounding.is_some() {
                    self.apply_modifiers(result, Modifiers { rounding, ..Modifiers::default() });
                    self.out.code.require(Capability::RoundedDivideSqrtINTEL);
                }
                return Ok(result);
            }
        }
        let operands = self.out.fit(&function, function.operands(), &inputs)?;
        self.extended(function, if function == Cl::printf { Type::I32 } else { call.ty }, &operands)
    }

    fn pointer_to(&mut self, function: Cl, pointer: Value, element: Type) -> Result<Operand> {
        let mut pointer = self.operand(pointer)?;
        // These three say what they move by their pointer's type, so it must have one.
        let needs_type = matches!(function, Cl::vloadn | Cl::vstoren | Cl::prefetch);
        if needs_type || !self.out.is_untyped(pointer.ty) {
            let ty = self.out.typed_pointer(self.out.pointer_parts(pointer.ty)?.0, element);
            pointer = Operand { id: self.out.coerce(pointer, ty)?, ty };
        }
        self.out.within(pointer, spaces::of_library(function))
    }

    /// A function that works lane by lane, or on whole vectors. Scalars among vectors are spread.
    pub(in crate::lower) fn library_call(
        &mut self,
        function: Cl,
        args: &[Value],
        ty: Type,
        flags: Flags,
    ) -> Result<Operand> {
        let types = &self.module.types;
        let lanes = types[ty].lanes;
        let mut operands = Words::new();
        for &arg in args {
            let operand = self.operand(arg)?;
            let id = match (types[operand.ty].class, function) {
                (Class::Pointer, Cl::frexp | Cl::lgamma_r | Cl::remquo) => {
                    self.pointer_to(function, arg, types.shaped_like(ty, Type::I32))?.id
                }
                (Class::Pointer, _) => self.pointer_to(function, arg, ty)?.id,
                _ => self.out.splat(operand, lanes)?.id,
            };
            operands.push(id.into());
        }
        if operands.len() != function.operands().len() {
            return Err(Fault::invalid(format!(
                "`{function}` takes {} operands",
                function.operands().len()
            )));
        }
        let result = self.extended(function, ty, &operands)?;
        self.allow_fast_math(result.id, flags, Version::V1_6);
        Ok(result)
    }

    fn extended(
        &mut self,
        function: Cl,
        ty: Type,
        operands: &[spirel_spv::Word],
    ) -> Result<Operand> {
        let mut all = Words::from_slice(&words![self.out.library(), function]);
        all.extend_from_slice(operands);
        self.out.op_list(Op::ExtInst, ty, &all)
    }
}
