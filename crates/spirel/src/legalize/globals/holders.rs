//! Finds the constants of some kind that reach the output.

use spirel_ir::*;

use super::is_program_data;

/// Whether an instruction or an initializer has such a constant, or one with such a part.
pub(super) fn is_in_use(
    Program { module, bodies }: &Program,
    is_wanted: impl Fn(&ConstData) -> bool,
) -> bool {
    if !module.constants.iter().any(|(_, data)| is_wanted(data)) {
        return false;
    }
    // Lists such as `llvm.used` hold constants of all kinds, and mean nothing by them.
    let holders = Holders::of(module, is_wanted);
    let mut is_used = holders.has_initializer(module);
    for body in bodies {
        for (inst, _) in body.iter() {
            for_each_emitted_operand(body, inst, |operand| is_used |= holders.has(operand));
        }
    }
    is_used
}

/// The constants that are of some kind, or have such a part.
pub(super) struct Holders(Vec<bool>);

impl Holders {
    pub(super) fn of(module: &Module, is_wanted: impl Fn(&ConstData) -> bool) -> Self {
        let mut holds = Vec::new();
        for (_, data) in module.constants.iter() {
            holds.push(is_wanted(data) || data.kind.parts().iter().any(|part| holds[part.index()]));
        }
        Self(holds)
    }

    pub(super) fn has(&self, value: Value) -> bool {
        value.as_const().is_some_and(|constant| self.0[constant.index()])
    }

    pub(super) fn has_initializer(&self, module: &Module) -> bool {
        let variables = module.globals.iter().filter(|(_, data)| is_program_data(data));
        variables
            .filter_map(|(_, data)| data.as_variable()?.initializer)
            .any(|value| self.has(value.into()))
    }
}

/// Leaves out the operands that only the compiler reads.
pub(super) fn for_each_emitted_operand(body: &Body, inst: Inst, mut see: impl FnMut(Value)) {
    use Intrinsic::{Annotation, PtrAnnotation, VarAnnotation};
    match body[inst].op {
        Op::Intrinsic { intrinsic: Annotation | PtrAnnotation | VarAnnotation, args, .. } => {
            see(body[args][0])
        }
        Op::Debug { .. } => {}
        _ => body.for_each_operand(inst, see),
    }
}
