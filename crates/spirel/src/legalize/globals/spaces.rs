//! Data in an address space where SPIR-V cannot do with it what the module does.
//!
//! No variable can be generic, and Generic does not include constant memory. Global memory can
//! stand in for both, and the host passes a buffer in the same way whichever a kernel declares.

use spirel_ir::*;

use super::holders::is_in_use;
use super::substitution::{Substitution, replaced_types, retyped};
use super::{is_program_data, printf};
use crate::builtins;
use crate::legalize::functions::edit_parameters;
use crate::target::{Target, space};

/// `has_cast` says whether an instruction [`casts_constant_memory`].
pub(in crate::legalize) fn run(program: &mut Program, target: &Target, has_cast: bool) {
    move_generic_variables(program);
    // The cast of a format goes with this, and is then no reason to move anything.
    printf::run(program, target);
    if has_cast || has_cast_of_constant_memory(program) {
        merge_constant_into_global(program);
        printf::run(program, target);
    }
}

fn move_generic_variables(Program { module, bodies }: &mut Program) {
    let mut casts = SecondaryMap::<Global, Option<Const>>::new();
    let mut has_any = false;
    for global in module.globals.keys() {
        let data = &mut module.globals[global];
        if data.address_space == space::GENERIC && is_program_data(data) {
            data.address_space = space::GLOBAL;
            let (address, generic) =
                (module.address_of(global), module.types.pointer(space::GENERIC));
            casts[global] = Some(module.const_cast(CastOp::AddrSpaceCast, address, generic));
            has_any = true;
        }
    }
    if has_any {
        Substitution::of_globals(module, &casts).apply_everywhere(module, bodies);
    }
}

/// Whether a cast between these types crosses the edge of constant memory. That of a built-in
/// variable, as its `operand`, does not count, since the variable stays where it is.
pub(in crate::legalize) fn casts_constant_memory(
    module: &Module,
    operand: Option<Const>,
    [from, to]: [Type; 2],
) -> bool {
    let is_builtin = |global| builtins::variable(&module.globals[global].name).is_some();
    [from, to].iter().any(|&ty| module.types.address_space(ty) == Some(space::CONSTANT))
        && !operand.and_then(|operand| module.root_global(operand)).is_some_and(is_builtin)
}

/// Whether a constant expression that is in use makes such a cast, of anything but null.
fn has_cast_of_constant_memory(program: &Program) -> bool {
    let module = &program.module;
    is_in_use(program, |data| match &data.kind {
        ConstKind::Expr(expr) if expr.op == ExprOp::Cast(CastOp::AddrSpaceCast) => {
            let operand = expr.operands[0];
            !module.is_zero(operand)
                && casts_constant_memory(
                    module,
                    Some(operand),
                    [module.constants[operand].ty, data.ty],
                )
        }
        _ => false,
    })
}

/// Makes every pointer to constant memory one to global memory.
pub(super) fn merge_constant_into_global(Program { module, bodies }: &mut Program) {
    let [constant, global] = [space::CONSTANT, space::GLOBAL].map(|at| module.types.pointer(at));
    let types = replaced_types(&module.types, constant, global);
    let merged = |ty: Type| types[ty.index()];
    let merged_attributes = |module: &Module, list| {
        edit_parameters(module, list, |attribute| match *attribute {
            Attribute::Type(kind, ty) => Some(Attribute::Type(kind, merged(ty))),
            _ => Some(attribute.clone()),
        })
    };
    for symbol in module.globals.keys() {
        let attributes = merged_attributes(module, module.globals[symbol].attributes);
        let data = &mut module.globals[symbol];
        (data.ty, data.attributes) = (merged(data.ty), attributes);
        if data.address_space == space::CONSTANT {
            data.address_space = space::GLOBAL;
        }
    }

    let constants = Substitution::new(module, |constant, data, parts| match &data.kind {
        ConstKind::Expr(expr)
            if expr.op == ExprOp::Cast(CastOp::AddrSpaceCast)
                && module.constants[parts[0]].ty == merged(data.ty) =>
        {
            parts[0]
        }
        _ => retyped(module, &types, constant, parts),
    });
    constants.apply_everywhere(module, bodies);
    for body in bodies {
        for inst in (0..body.inst_count()).map(Inst::new) {
            let InstData { mut op, ty } = body[inst];
            match &mut op {
                Op::Alloca { allocated: ty, .. } | Op::Gep { source: ty, .. } => *ty = merged(*ty),
                Op::Cast { op: op @ CastOp::AddrSpaceCast, operand, .. }
                    if body.type_of(module, *operand) == merged(ty) =>
                {
                    *op = CastOp::Bitcast
                }
                &mut Op::Call { site, .. } => {
                    body[site].signature = merged(body[site].signature);
                    body[site].attributes = merged_attributes(module, body[site].attributes);
                }
                _ => {}
            }
            body[inst] = InstData { op, ty: merged(ty) };
        }
    }
}
