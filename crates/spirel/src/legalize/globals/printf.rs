//! The formats of `printf`, which OpenCL takes only from constant memory.
//!
//! C, Rust and SYCL keep string literals elsewhere. A call on such a literal gets a copy of it.

use spirel_ir::*;
use spirel_spv::{Extension, OpenClStd};

use crate::builtins::Builtin;
use crate::legalize::functions::pointers::before_casts;
use crate::target::{Target, space};

pub(super) fn run(Program { module, bodies }: &mut Program, target: &Target) {
    if target.has(Extension::EXT_relaxed_printf_string_address_space) {
        return;
    }
    // For each declaration, the one that takes a constant format; for each literal, its copy.
    let mut twins = SecondaryMap::<Global, Option<Global>>::new();
    let misdeclared: Vec<Global> =
        module.globals.keys().filter(|&global| takes_other_format(module, global)).collect();
    if misdeclared.is_empty() {
        return;
    }
    for function in misdeclared {
        twins[function] = Some(with_constant_format(module, function));
    }

    for body in bodies {
        for inst in (0..body.inst_count()).map(Inst::new) {
            if let Op::Call { flags, site, callee, args } = body[inst].op
                && let Some(function) = module.as_global(callee)
                && module.globals[function].as_function().is_some()
                && let Some(twin) = twins[function]
                && let Some(format) = before_casts(body, body[args][0]).as_const()
                && let Some(format) = in_constant_memory(module, format, &mut twins)
            {
                body[args][0] = format.into();
                let site =
                    body.add_site(CallSite { signature: module.globals[twin].ty, ..body[site] });
                body[inst].op =
                    Op::Call { flags, site, callee: module.address_of(twin).into(), args };
            }
        }
    }
}

fn takes_other_format(module: &Module, global: Global) -> bool {
    let data = &module.globals[global];
    let format = || module.types.address_space(*module.signature_of(global).params.first()?);
    data.as_function().is_some_and(|function| !function.is_defined)
        && format().is_some_and(|space| space != space::CONSTANT)
        && data.name.windows(6).any(|part| part == b"printf")
        && Builtin::recognize(&data.name) == Some(Builtin::Library(OpenClStd::printf, None))
}

fn with_constant_format(module: &Module, function: Global) -> Global {
    let Signature { result, ref params, variadic } = *module.signature_of(function);
    let params = [&[module.types.pointer(space::CONSTANT)], &params[1..]].concat().into();
    module.globals.push(GlobalData {
        name: format!("printf.{}", module.globals.len()).into(),
        ty: module.types.intern(TypeKind::Function(Signature { result, params, variadic })),
        attachments: Vec::new(),
        ..module.globals[function].clone()
    })
}

/// The same place in a copy of the variable that `address` points into, if that never changes.
fn in_constant_memory(
    module: &Module,
    address: Const,
    copies: &mut SecondaryMap<Global, Option<Global>>,
) -> Option<Const> {
    let (ty, pointer) = (module.constants[address].ty, module.types.pointer(space::CONSTANT));
    match &module.constants[address].kind {
        _ if ty == pointer => Some(address),
        &ConstKind::Global(global) => {
            let data = &module.globals[global];
            data.as_variable().filter(|variable| {
                variable.is_constant && !variable.externally_initialized && data.is_defined()
            })?;
            let copy = copies[global].get_or_insert_with(|| {
                module.globals.push(GlobalData {
                    address_space: space::CONSTANT,
                    linkage: Linkage::Private,
                    ..GlobalData::new(Name::default(), data.ty, data.kind.clone())
                })
            });
            Some(module.address_of(*copy))
        }
        ConstKind::Expr(expr) => {
            let base = in_constant_memory(module, expr.operands[0], copies)?;
            match expr.op {
                ExprOp::Cast(CastOp::AddrSpaceCast | CastOp::Bitcast) => Some(base),
                ExprOp::Gep { .. } => {
                    let operands = [&[base], &expr.operands[1..]].concat();
                    Some(module.const_expr(pointer, expr.op, expr.flags, &operands))
                }
                _ => None,
            }
        }
        _ => None,
    }
}
