//! Which variables the module's own code may write.

use foldhash::HashSet;
use spirel_ir::*;

use super::for_each_global;
use crate::legalize::functions::pointers::before_offsets;
use crate::target::space;

pub(super) struct Writes {
    named: EntitySet<Global>,
    /// Whether it writes through a pointer that could lead to any of them.
    anywhere: bool,
}

impl Writes {
    pub(super) fn of(Program { module, bodies }: &Program) -> Self {
        let mut writes = Self { named: EntitySet::new(), anywhere: false };
        for body in bodies {
            let mut write = |pointer: Value| writes.add(module, body, pointer);
            for (_, data) in body.iter() {
                match data.op {
                    Op::Store { pointer, .. }
                    | Op::AtomicRmw { pointer, .. }
                    | Op::CmpXchg { pointer, .. } => write(pointer),
                    Op::VaArg { list } => write(list),
                    Op::Intrinsic { intrinsic, .. } if intrinsic.is_hint() => {}
                    Op::Call { callee, .. }
                        if module
                            .as_global(callee)
                            .is_some_and(|callee| module.globals[callee].is_defined()) => {}
                    Op::Intrinsic { args, .. } | Op::Call { args, .. } => {
                        body[args].iter().copied().for_each(&mut write)
                    }
                    _ => {}
                }
            }
        }
        writes
    }

    fn add(&mut self, module: &Module, body: &Body, pointer: Value) {
        let space = module.types.address_space(body.type_of(module, pointer));
        if matches!(space, None | Some(space::CONSTANT | space::LOCAL)) {
            return;
        }
        match before_offsets(body, pointer).kind() {
            ValueKind::Const(root) => {
                for_each_global(module, root, &mut HashSet::default(), &mut |global| {
                    _ = self.named.insert(global)
                })
            }
            ValueKind::Inst(root) => match body[root].op {
                Op::Alloca { .. } => {}
                // A kernel is given the host's buffers.
                Op::Param if module.globals[body.function].is_kernel() => {}
                _ => self.anywhere = true,
            },
        }
    }

    pub(super) fn may_reach(&self, variable: Global) -> bool {
        self.anywhere || self.named.contains(variable)
    }
}
