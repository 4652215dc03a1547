//! Operand bundles, which are instructions right ahead of their call.

use spirel_ir::*;

fn is_bundle(body: &Body, index: usize) -> bool {
    matches!(body[Inst::new(index)].op, Op::Bundle { .. })
}

/// The bundles of `call`, in order.
pub fn bundles_of(body: &Body, call: Inst) -> impl Iterator<Item = Inst> + use<> {
    let count = (0..call.index()).rev().take_while(|&index| is_bundle(body, index)).count();
    (call.index() - count..call.index()).map(Inst::new)
}

/// The token in `inst`, if that is a `convergencectrl` bundle.
pub fn token_in(body: &Body, inst: Inst) -> Option<Inst> {
    let Op::Bundle { args, .. } = body[inst].op else { return None };
    body[args].iter().filter_map(|arg| arg.as_inst()).find(|&arg| body[arg].ty == Type::TOKEN)
}

pub fn convergence_token(body: &Body, call: Inst) -> Option<Inst> {
    bundles_of(body, call).find_map(|bundle| token_in(body, bundle))
}
