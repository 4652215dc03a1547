//! Flat mode, for languages in which a pointer in address space 0 can point anywhere.
//!
//! Such pointers become generic. What they point to moves to where SPIR-V can hold it: variables
//! to global memory, and functions to the code section. Stack slots stay private. This file moves
//! the symbols and maps the types and constants; the bodies follow in [`super::flat_bodies`].

use spirel_ir::*;

use super::holders::{Holders, for_each_emitted_operand, is_in_use};
use super::is_program_data;
use super::substitution::{Substitution, replaced_types, retyped};
use crate::legalize::functions::{by_value, edit_parameters};
use crate::legalize::survey::{Survey, is_flat_cast};
use crate::target::{Target, space};

pub(in crate::legalize) fn run(program: &mut Program, target: &Target, survey: &Survey) {
    let module = &program.module;
    let is_misplaced = |data: &GlobalData| {
        data.address_space == space::PRIVATE
            && is_program_data(data)
            && !data.name.starts_with(b"__spirv_BuiltIn")
    };
    let misplaced: Vec<Global> = module
        .globals
        .iter()
        .filter(|(_, data)| is_misplaced(data))
        .map(|(global, _)| global)
        .collect();
    let is_flat = target.is_retargeted
        || target.options.flat
        || survey.has_flat_cast
        || uses_flat_constant(program)
        || !target.options.kernels.is_empty() && has_flat_kernel(module);
    if is_flat || !misplaced.is_empty() && !move_to_constant_memory(program, &misplaced) {
        flatten(program);
    }
}

/// Whether the address of a global variable is used in address space 0, as C's string literals are.
fn uses_flat_constant(program: &Program) -> bool {
    let module = &program.module;
    let is_flat = |data: &ConstData| match &data.kind {
        ConstKind::Expr(expr) if expr.op == ExprOp::Cast(CastOp::AddrSpaceCast) => {
            let is_data = |global| is_program_data(&module.globals[global]);
            module.as_global(expr.operands[0]).is_some_and(is_data)
                && is_flat_cast(module, module.constants[expr.operands[0]].ty, data.ty)
        }
        _ => false,
    };
    !is_opencl(module) && is_in_use(program, is_flat)
}

fn has_flat_kernel(module: &Module) -> bool {
    module.globals.iter().filter(|(_, data)| data.is_kernel()).any(|(kernel, data)| {
        let mut params = module.signature_of(kernel).params.iter().enumerate();
        params.any(|(index, &ty)| {
            ty == Type::PTR && by_value(module, data.attributes, index).is_none()
        })
    })
}

fn is_opencl(module: &Module) -> bool {
    ["opencl.ocl.version", "spirv.Source"].iter().any(|name| module.metadata.named(name).is_some())
}

/// In OpenCL, address space 0 is private, and yet front ends keep the initial values of arrays
/// there. If that is all that `variables` are, this moves them and returns true.
fn move_to_constant_memory(Program { module, bodies }: &mut Program, variables: &[Global]) -> bool {
    let is_table = |&global: &Global| {
        let data = &module.globals[global];
        data.linkage.is_local() && data.as_variable().is_some_and(|variable| variable.is_constant)
    };
    if !is_opencl(module) || !variables.iter().all(is_table) {
        return false;
    }
    let mut is_moved = EntitySet::new();
    variables.iter().for_each(|&global| _ = is_moved.insert(global));
    let holders = Holders::of(
        module,
        |data| matches!(data.kind, ConstKind::Global(global) if is_moved.contains(global)),
    );

    let mut has_other_use = holders.has_initializer(module);
    let mut copies = Vec::new();
    for (position, body) in bodies.iter().enumerate() {
        for (inst, data) in body.iter() {
            use Intrinsic::{MemCpy, MemCpyInline};
            match data.op {
                Op::Intrinsic { intrinsic: MemCpy | MemCpyInline, args, .. }
                    if holders.has(body[args][1]) =>
                {
                    let source = module.as_global(body[args][1]);
                    has_other_use |= source.is_none();
                    copies.extend(source.map(|source| (position, args, source)));
                }
                _ => for_each_emitted_operand(body, inst, |operand| {
                    has_other_use |= holders.has(operand)
                }),
            }
        }
    }
    if !has_other_use {
        variables.iter().for_each(|&global| module.globals[global].address_space = space::CONSTANT);
        copies.into_iter().for_each(|(position, args, source)| {
            bodies[position][args][1] = module.address_of(source).into()
        });
    }
    !has_other_use
}

/// The flat form of each type and constant.
pub(super) struct Flat {
    types: Vec<Type>,
    pub(super) constants: Substitution,
    pub(super) generic: Type,
}

impl Flat {
    #[inline]
    pub(super) fn ty(&self, ty: Type) -> Type {
        self.types[ty.index()]
    }

    /// A generic pointer cannot be `byval`, so a function that is no kernel makes its own copy.
    pub(super) fn attributes(&self, module: &Module, list: AttrList, is_kernel: bool) -> AttrList {
        edit_parameters(module, list, |attribute| match *attribute {
            Attribute::Type(AttrKind::ByVal, _) if !is_kernel => None,
            Attribute::Type(kind, ty) => Some(Attribute::Type(kind, self.ty(ty))),
            _ => Some(attribute.clone()),
        })
    }
}

fn flatten(Program { module, bodies }: &mut Program) {
    for global in module.globals.keys() {
        let data = &mut module.globals[global];
        if data.address_space == space::PRIVATE {
            data.address_space =
                if data.as_function().is_some() { space::CODE } else { space::GLOBAL };
        }
    }
    let generic = module.types.pointer(space::GENERIC);
    let types = replaced_types(&module.types, Type::PTR, generic);
    let constants = Substitution::new(module, |constant, data, parts| {
        flat_constant(module, &types, constant, data, parts)
    });
    let flat = Flat { types, constants, generic };
    flat.constants.apply_to_initializers(module);

    let declared: Vec<AttrList> =
        bodies.iter().map(|body| module.globals[body.function].attributes).collect();
    for global in module.globals.keys() {
        let data = &module.globals[global];
        let ty = if data.is_kernel() {
            kernel_signature(module, &flat, global)
        } else {
            flat.ty(data.ty)
        };
        let attributes = flat.attributes(module, data.attributes, data.is_kernel());
        let data = &mut module.globals[global];
        (data.ty, data.attributes) = (ty, attributes);
    }
    let mut sites = SecondaryMap::new();
    for (body, declared) in bodies.iter_mut().zip(declared) {
        flat.flatten_body(module, body, declared, &mut sites);
    }
}

/// An address within a global comes out as one cast of a specific pointer, which an access can shed.
fn flat_constant(
    module: &Module,
    types: &[Type],
    constant: Const,
    data: &ConstData,
    parts: &[Const],
) -> Const {
    let ty = types[data.ty.index()];
    let cast = |pointer: Const| match module.constants[pointer].ty == ty {
        true => pointer,
        false => module.const_cast(CastOp::AddrSpaceCast, pointer, ty),
    };
    match &data.kind {
        &ConstKind::Global(global) if data.ty == Type::PTR => cast(module.address_of(global)),
        ConstKind::Expr(expr) => match expr.op {
            ExprOp::Cast(CastOp::AddrSpaceCast) if module.types[ty].lanes == 0 => {
                let specific = without_cast(module, parts[0]);
                let is_direct = module.constants[specific].ty == ty || data.ty == Type::PTR;
                cast(if is_direct { specific } else { parts[0] })
            }
            ExprOp::Gep { source, in_range } if data.ty == Type::PTR => {
                let op = ExprOp::Gep { source: types[source.index()], in_range };
                let base = without_cast(module, parts[0]);
                cast(module.const_expr(
                    module.constants[base].ty,
                    op,
                    expr.flags,
                    &[&[base], &parts[1..]].concat(),
                ))
            }
            _ => retyped(module, types, constant, parts),
        },
        _ => retyped(module, types, constant, parts),
    }
}

/// The specific pointer that a constant was cast from, or else the constant.
pub(super) fn without_cast(module: &Module, constant: Const) -> Const {
    match &module.constants[constant].kind {
        ConstKind::Expr(expr) if expr.op == ExprOp::Cast(CastOp::AddrSpaceCast) => expr.operands[0],
        _ => constant,
    }
}

/// The host passes buffers, and structs by value.
fn kernel_signature(module: &Module, flat: &Flat, kernel: Global) -> Type {
    let param = |(index, &ty): (usize, &Type)| match ty {
        Type::PTR if by_value(module, module.globals[kernel].attributes, index).is_some() => ty,
        Type::PTR => module.types.pointer(space::GLOBAL),
        _ => flat.ty(ty),
    };
    let signature = module.signature_of(kernel);
    module.types.function(
        signature.result,
        signature.params.iter().enumerate().map(param).collect::<Vec<_>>(),
    )
}
