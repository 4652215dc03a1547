//! Calls: direct, through pointers, and to inline assembly.

use spirel_ir::{ConstKind, Flags, Global, InlineAsm, Inst, List, Site, Type, Value, print};
use spirel_spv::{Decoration, Extension, Id, Op, Word, string_text, string_words, words};

use super::Lowering;
use crate::fault::{Fault, Result};
use crate::lower::builtins::Call;
use crate::lower::emitter::{Operand, Words};

impl Lowering<'_, '_> {
    pub(super) fn call(
        &mut self,
        inst: Inst,
        flags: Flags,
        site: Site,
        callee: Value,
        args: List<Value>,
    ) -> Result<()> {
        let (module, context) = (self.module, self.out.context);
        let (args, ty) = (&self.body[args], self.body[inst].ty);
        let result = match callee.as_const().map(|callee| &module.constants[callee].kind) {
            Some(&ConstKind::Global(function))
                if module.globals[function].as_function().is_some() =>
            {
                match &context.symbol(function).builtin {
                    Some(builtin) => {
                        self.builtin(builtin, Call { inst, function, args, ty, flags })?
                    }
                    None => self.direct_call(function, args)?,
                }
            }
            Some(ConstKind::InlineAsm(assembly)) => self.assembly_call(assembly, args, ty)?,
            _ => {
                if !self.out.target.has(Extension::INTEL_function_pointers) {
                    return Err(Fault::needs_extension(
                        "an indirect call",
                        Extension::INTEL_function_pointers,
                    ));
                }
                self.forbids_contraction = true;
                let callee = self.operand(callee)?;
                let callee = self.out.pointing_to(callee, self.body[site].signature)?;
                self.plain_call(Op::FunctionPointerCallINTEL, callee.id, args, ty)?
            }
        };
        self.define_as_wanted(inst, result)
    }

    fn direct_call(&mut self, function: Global, args: &[Value]) -> Result<Operand> {
        let (context, data) = (self.out.context, &self.module.globals[function]);
        if !data.is_defined() {
            self.forbids_contraction = true;
            if data.name.starts_with(b"llvm.")
                && !self.out.target.imports_unknown_intrinsic(&data.name)
            {
                let name = print::symbol(self.module, function);
                return Err(Fault::unsupported(format!(
                    "the intrinsic `{name}` has no meaning in SPIR-V"
                ))
                .help(format!(
                    "if the driver knows it, pass it on with `--spirv-allow-unknown-intrinsics={}`",
                    string_text(&data.name)
                )));
            }
        }
        let signature = context.signatures.of(function);
        if signature.len() != args.len() + 1 {
            return Err(Fault::unsupported(
                "SPIR-V has no calls with a variable number of arguments",
            ));
        }
        let mut operands = Words::from_slice(&words![self.out.symbol_id(function)]);
        for (&arg, &param) in args.iter().zip(&signature[1..]) {
            operands.push(self.id_as(arg, param)?.into());
        }
        self.out.op_list(Op::FunctionCall, signature[0], &operands)
    }

    /// A call to something whose pointer parameters all point to `i8`.
    pub(super) fn plain_call(
        &mut self,
        op: Op,
        callee: Id,
        args: &[Value],
        ty: Type,
    ) -> Result<Operand> {
        let mut operands = Words::from_slice(&words![callee]);
        for &arg in args {
            operands.push(self.plain_id(arg)?.into());
        }
        self.out.op_list(op, ty, &operands)
    }

    fn assembly_call(&mut self, assembly: &InlineAsm, args: &[Value], ty: Type) -> Result<Operand> {
        let out = &mut *self.out;
        if !out.target.has(Extension::INTEL_inline_assembly) {
            return Err(Fault::needs_extension(
                "inline assembly",
                Extension::INTEL_inline_assembly,
            ));
        }
        let target = out.intern_text(Op::AsmTargetINTEL, out.target.triple.as_bytes());
        let mut operands: Vec<Word> = words![out.type_id(assembly.signature)?, target].into();
        operands.extend(string_words(&assembly.text).chain(string_words(&assembly.constraints)));
        let side_effects = [(Op::Decorate, &words![Decoration::SideEffectsINTEL][..])];
        let annotations = if assembly.side_effects { &side_effects[..] } else { &[] };
        let result = out.type_id(ty)?;
        let id = out.context.builder.intern_annotated(
            Op::AsmINTEL,
            Some(result),
            &operands,
            annotations,
            out.origin,
        );
        self.plain_call(Op::AsmCallINTEL, id, args, ty)
    }
}
