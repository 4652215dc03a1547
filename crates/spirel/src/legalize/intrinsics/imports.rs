//! Intrinsics that stay calls, for a consumer that turns the module back into LLVM IR.

use foldhash::HashMap;
use spirel_ir::*;

use crate::legalize::functions::new_function;
use crate::target::Target;

/// Makes each a call to a declaration of its name, which the lowering imports.
pub(in crate::legalize) fn declare(Program { module, bodies }: &mut Program, target: &Target) {
    let mut declarations = HashMap::<(Intrinsic, Type), Global>::default();
    let mut args = Vec::new();
    for body in bodies {
        for inst in (0..body.inst_count()).map(Inst::new) {
            let InstData { op: Op::Intrinsic { intrinsic, flags, args: list, .. }, ty } =
                body[inst]
            else {
                continue;
            };
            if !target.imports_intrinsic(intrinsic) {
                continue;
            }
            args.clear();
            args.extend(&body[list]);
            let params: Box<[Type]> = args.iter().map(|&arg| body.type_of(module, arg)).collect();
            let signature = module.types.function(ty, params);
            let function = *declarations.entry((intrinsic, signature)).or_insert_with(|| {
                let name = print::intrinsic_name(module, body, inst);
                module.globals.push(new_function(module, name, signature, false))
            });
            body[inst].op = body.call(module, function, &args);
            if let Op::Call { flags: kept, .. } = &mut body[inst].op {
                *kept = flags;
            }
        }
    }
}
