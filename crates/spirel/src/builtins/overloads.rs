//! The types that each builtin can be declared with.
//!
//! A mangled name tells the types that the source had, but nothing binds the declaration to them.
//! The tables ask what the instruction needs, which is often less than the language does. The
//! lowering trusts them.

mod instructions;
mod library;

use spirel_ir::{
    AttrKind, Class, FloatKind, Global, Module, Signature, Type, TypeData, TypeKind, Types,
};
use spirel_spv::{Extension, Op, OpenClStd as Cl};

use super::signature::Slot::*;
use super::signature::{BOOL, Declared, Slot, VOID, WORD};
use super::{Accurate, Atomic, AtomicForm, Builtin, ImageQuery};
use crate::target::Target;

const IMAGE: Slot = Handle("spirv.Image");
const QUEUE: Slot = Handle("spirv.Queue");

struct Overloads<'a> {
    declared: Declared<'a>,
    target: &'a Target<'a>,
    /// `size_t`
    size: Slot,
}

impl Builtin {
    /// Whether `function`, whose types are legal, can stand for it.
    pub fn accepts(&self, module: &Module, function: Global, target: &Target) -> bool {
        let size = module.types.int(target.pointer_bits);
        let mut signature = self.values(module, function);
        if let Self::Instruction(instruction) = self {
            match instruction.operand_types(&module.types, &signature.params, size) {
                Some(operands) => signature.params = operands.into(),
                None => return false,
            }
        }
        let declared = Declared { types: &module.types, signature: &signature, is_legal: true };
        Overloads { declared, target, size: Just(size) }.of(self)
    }

    /// The type of its result, if `function` stores that through its first parameter.
    pub fn stored_result(&self, module: &Module, function: Global) -> Option<Type> {
        if !matches!(self, Self::Instruction(_) | Self::NdRange { .. }) {
            return None;
        }
        module.attributes.of_param(module.globals[function].attributes, 0).ty(AttrKind::StructRet)
    }

    /// The signature that `function` would have if it passed no value by its address.
    fn values(&self, module: &Module, function: Global) -> Signature {
        let (signature, stored) =
            (module.signature_of(function), self.stored_result(module, function));
        let value = |(index, &ty)| match self {
            Self::Instruction(_) => indirect_integer(module, function, index).unwrap_or(ty),
            _ => ty,
        };
        let params = signature.params.iter().enumerate().skip(stored.is_some().into());
        Signature {
            result: stored.unwrap_or(signature.result),
            params: params.map(value).collect(),
            variadic: signature.variadic,
        }
    }
}

/// The integer that a parameter is the address of. One too wide for a register is passed so.
pub fn indirect_integer(module: &Module, function: Global, index: usize) -> Option<Type> {
    let attributes = module.attributes.of_param(module.globals[function].attributes, index);
    attributes.ty(AttrKind::ByVal).filter(|&ty| module.types[ty].class == Class::Int)
}

/// Whether `ty` is `bfloat` or a vector of it.
pub fn is_bfloat(types: &Types, ty: Type) -> bool {
    types[types[ty].scalar].kind == TypeKind::Float(FloatKind::BFloat)
}

/// What the memory of an atomic instruction holds.
fn atomic_value(op: Op) -> Slot {
    match op {
        Op::AtomicFAddEXT | Op::AtomicFMinEXT | Op::AtomicFMaxEXT => Floats,
        Op::AtomicLoad | Op::AtomicStore | Op::AtomicExchange => Numbers,
        _ => Ints,
    }
}

fn atomic_result(op: Op, value: Slot) -> Slot {
    match op {
        Op::AtomicFlagTestAndSet => BOOL,
        Op::AtomicFlagClear | Op::AtomicStore => VOID,
        _ => value,
    }
}

/// The only vectors are the `half`s of SPV_NV_shader_atomic_fp16_vector.
fn has_atomic_shape(held: &TypeData, value: Slot) -> bool {
    held.lanes == 0 || value == Floats && held.scalar == Type::HALF && matches!(held.lanes, 2 | 4)
}

impl<'a> Overloads<'a> {
    fn is(&self, params: &[Slot], result: Slot) -> bool {
        self.declared.is(params, result)
    }

    fn result(&self) -> &'a TypeData {
        &self.declared.types[self.declared.signature.result]
    }

    /// `void` past the last.
    fn param_type(&self, index: usize) -> Type {
        self.declared.signature.params.get(index).copied().unwrap_or(Type::VOID)
    }

    fn param(&self, index: usize) -> &'a TypeData {
        &self.declared.types[self.param_type(index)]
    }

    /// Whether it has a `bfloat` that the target can only move and convert.
    fn has_inert_bfloat(&self) -> bool {
        let Declared { types, signature, .. } = self.declared;
        let mut all = signature.params.iter().chain([&signature.result]);
        all.any(|&ty| is_bfloat(types, ty))
            && !self.target.has(Extension::INTEL_bfloat16_arithmetic)
    }

    fn of(&self, builtin: &Builtin) -> bool {
        let result = self.result();
        match *builtin {
            Builtin::Instruction(ref instruction) => self.of_instruction(instruction),
            Builtin::Convert { .. } => {
                self.is(&[Numbers], ShapedInts) || self.is(&[Numbers], ShapedFloats)
            }
            // These hold numbers of other types, or are matrices, so the lowering checks the sizes.
            Builtin::ConvertSmall(_) => {
                self.is(&[Any], Any)
                    && self.param(0).scalar != Type::I1
                    && result.scalar != Type::I1
            }
            _ if self.has_inert_bfloat() => false,
            Builtin::Library(function, rounding) => self.of_library(function, rounding.is_some()),
            Builtin::Variable(_, lane) => {
                // Only those of shaders hold anything but integers.
                let value = if self.target.is_shader { Values } else { Ints };
                match lane {
                    None if self.is(&[], value) => result.lanes <= 4,
                    _ => self.is(&[Optional, Integer], value) && result.lanes == 0,
                }
            }
            Builtin::Accurate(Accurate::Instruction(_)) => self.is(&[Floats; 2], Floats),
            Builtin::Accurate(Accurate::Library(Cl::sincos)) => {
                self.is(&[Floats, Pointer, Pointer], VOID)
            }
            Builtin::Accurate(Accurate::Library(function)) => {
                function < Cl::s_abs && self.of_library(function, false)
            }
            Builtin::SignTest(_) => self.is(&[Ints], Integer),
            Builtin::Atomic(atomic) => self.of_atomic(atomic),
            Builtin::Barrier { .. } => self.is(&[WORD, Optional, WORD], VOID),
            Builtin::Fence(_) => self.is(&[WORD, Optional, WORD, WORD], VOID),
            Builtin::GetFence => self.is(&[Pointer], WORD),
            // What follows the image depends on its kind, so is for the lowering to check.
            Builtin::ReadImage { is_unsigned } => {
                let texel = if is_unsigned { Ints } else { Numbers };
                self.is(&[IMAGE, Any, Optional, Any, Any, Any], texel)
                    && matches!(result.lanes, 0 | 4)
            }
            Builtin::WriteImage { is_unsigned } => {
                let texel = if is_unsigned { Ints } else { Numbers };
                self.is(&[IMAGE, Any, texel], VOID) || self.is(&[IMAGE, Any, WORD, texel], VOID)
            }
            Builtin::QueryImage(ImageQuery::Dimensions) => {
                self.is(&[IMAGE], Ints) && result.scalar == Type::I32 && result.lanes > 1
            }
            Builtin::QueryImage(_) => self.is(&[IMAGE], Integer),
            Builtin::Sampler => self.is(&[Integer], Any),
            Builtin::NdRange { dimensions } => {
                // The sizes of several dimensions are passed by their address.
                let size = if dimensions == 1 { self.size } else { Pointer };
                self.is(&[size, Optional, size, size], Any) && result.class == Class::Aggregate
            }
            Builtin::Enqueue { has_events, .. } => {
                let head: &[Slot] = &[QUEUE, WORD, Any, WORD][..3 + usize::from(has_events)];
                self.is(&[head, &[Optional], &[Any; 7]].concat(), WORD)
            }
            Builtin::QueryKernel(_) => self.is(&[Optional, Any, Any, Any], WORD),
            Builtin::Motion(_) => self.declared.signature.result != Type::VOID,
            // The legalizer has checked these.
            Builtin::Spv(_) => true,
        }
    }

    fn of_atomic(&self, Atomic { op, values, form }: Atomic) -> bool {
        let value = match op {
            // The lowering has ways to subtract floats and to compare their bits.
            Op::AtomicISub => Numbers,
            Op::AtomicCompareExchange if form == AtomicForm::C11 => Numbers,
            _ => atomic_value(op),
        };
        let (operands, result) = match op {
            Op::AtomicCompareExchange if form == AtomicForm::C11 => ([Pointer, value], BOOL),
            _ => ([value; 2], atomic_result(op, value)),
        };
        let params = [&[Pointer], &operands[..values], &[Optional, WORD, WORD, WORD]].concat();
        let held = if values == 0 { self.result() } else { self.param(values) };
        self.is(&params, result) && has_atomic_shape(held, value)
    }
}
