//! `invoke`, which is a plain call wherever no exception can be caught.

use spirel_ir::*;

use super::direct_callee;
use crate::fault::Fault;
use crate::legalize::tidy;
use crate::target::Target;

/// Cuts the unwind edges that cannot be taken, and drops the handlers that are then dead.
pub(in crate::legalize) fn make_calls(module: &Module, target: &Target, source: &Body) -> Body {
    let mut body = source.clone();
    for inst in source.blocks().map(|block| source.terminator(block)) {
        if let Op::Host { op: HostOp::Invoke, targets, .. } = source[inst].op
            && let [normal, handler] = source[targets]
            // A panic that is a trap runs no clean-up, like one that aborts.
            && (never_unwinds(module, source, Inst::new(inst.index() - 1))
                || target.is_retargeted && !catches(module, source, handler))
        {
            body[inst].op = Op::Jump { target: normal };
        }
    }
    tidy(module, &body)
}

fn never_unwinds(module: &Module, body: &Body, call: Inst) -> bool {
    let promises = |list| module.attributes.of_function(list).has(AttrKind::NoUnwind);
    match body[call].op {
        Op::Call { site, callee, .. } => {
            let cannot_throw = |callee: Const| match &module.constants[callee].kind {
                ConstKind::InlineAsm(assembly) => !assembly.unwinds,
                _ => false,
            };
            promises(body[site].attributes)
                || callee.as_const().is_some_and(cannot_throw)
                || direct_callee(module, callee)
                    .is_some_and(|callee| promises(module.globals[callee].attributes))
        }
        _ => true,
    }
}

fn catches(module: &Module, body: &Body, handler: Block) -> bool {
    let is_catch =
        |&clause: &Value| module.types[body.type_of(module, clause)].class != Class::Aggregate;
    body.insts(handler).any(|inst| match body[inst].op {
        Op::Host { op: HostOp::LandingPad | HostOp::CleanupLandingPad, operands, .. } => {
            body[operands].iter().any(is_catch)
        }
        Op::Host { op, .. } => matches!(op, HostOp::CatchSwitch | HostOp::UnwindingCatchSwitch),
        _ => false,
    })
}

pub(in crate::legalize) fn refusal(op: HostOp) -> Fault {
    let keyword = op.keyword().split(' ').next().unwrap_or_default();
    match op {
        HostOp::CallBr | HostOp::IndirectBr => Fault::unsupported(format!(
            "`{keyword}` jumps to a computed address, which SPIR-V cannot do"
        )),
        _ => Fault::unsupported(format!(
            "`{keyword}` handles exceptions, which SPIR-V does not have"
        ))
        .help("compile with `-fno-exceptions`, or with `-C panic=abort`"),
    }
}
