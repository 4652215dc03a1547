//! One quick walk over every body, which tells the other passes where they have work.

use spirel_ir::*;

use super::functions::{direct_callee, varargs};
use super::globals::spaces::casts_constant_memory;
use super::intrinsics::{self, families, spv};
use super::{atomics, freezes};
use crate::builtins::spv::SpvIntrinsic;
use crate::target::{Target, space};

/// What a call to a function asks of the legalizer.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Plain,
    Kernel,
    /// Takes its variable arguments in a buffer.
    Variadic,
    /// Belongs to one of the [`families`] of intrinsics, or is a builtin that is written like one.
    Family,
    /// Is an `llvm.spv.*` intrinsic that cannot stay as it is declared.
    Spv(SpvIntrinsic),
    /// Is undefined and never returns, in a module made for a CPU: a panic.
    Trap,
}

/// The rewrites that one body needs.
#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    pub(super) invokes: bool,
    pub(super) families: bool,
    pub(super) expansion: bool,
}

/// What one body has in it.
#[derive(Default)]
struct Findings {
    needs: Needs,
    called_kernels: Vec<Global>,
    has_trap: bool,
    has_va_arg: bool,
    has_flat_cast: bool,
    has_constant_cast: bool,
}

#[derive(Default)]
pub(super) struct Survey {
    pub(super) roles: SecondaryMap<Global, Role>,
    /// One for each body.
    pub(super) needs: Vec<Needs>,
    /// In the order of their first calls.
    pub(super) called_kernels: Vec<Global>,
    pub(super) has_trap: bool,
    pub(super) has_va_arg: bool,
    /// Whether an instruction casts a global or constant pointer to address space 0.
    pub(super) has_flat_cast: bool,
    /// Whether an instruction casts a pointer to or from constant memory.
    pub(super) has_constant_cast: bool,
    is_called: EntitySet<Global>,
}

impl Survey {
    pub(super) fn of(program: &Program, target: &Target, threads: &Threads) -> Self {
        let mut survey = Self::default();
        for (global, data) in program.module.globals.iter() {
            survey.roles[global] = role(&program.module, target, data);
        }
        let walk = |body| survey.walk(&program.module, target, body);
        jobs::map(&program.bodies, threads, walk)
            .into_iter()
            .for_each(|found| survey.record(found));
        survey
    }

    /// Takes in a body that goes after all the others.
    pub(super) fn add(&mut self, module: &Module, target: &Target, body: &Body) {
        self.record(self.walk(module, target, body));
    }

    fn record(&mut self, found: Findings) {
        self.needs.push(found.needs);
        let first_calls =
            found.called_kernels.into_iter().filter(|&kernel| self.is_called.insert(kernel));
        self.called_kernels.extend(first_calls);
        self.has_trap |= found.has_trap;
        self.has_va_arg |= found.has_va_arg;
        self.has_flat_cast |= found.has_flat_cast;
        self.has_constant_cast |= found.has_constant_cast;
    }

    fn walk(&self, module: &Module, target: &Target, body: &Body) -> Findings {
        let mut found = Findings::default();
        found.needs.expansion = self.roles[body.function] == Role::Variadic;
        for (inst, data) in body.iter() {
            match data.op {
                Op::Binary { op, .. } if op != BinaryOp::FRem => continue,
                Op::Gep { .. } => continue,
                Op::Load { access, .. } | Op::Store { access, .. } if !access.is_atomic() => {
                    continue;
                }
                Op::Cast { op: CastOp::AddrSpaceCast, operand, .. } => {
                    let from = body.type_of(module, operand);
                    found.has_flat_cast |= is_flat_cast(module, from, data.ty);
                    found.has_constant_cast |=
                        casts_constant_memory(module, operand.as_const(), [from, data.ty]);
                }
                Op::Call { callee, .. } => {
                    let callee = direct_callee(module, callee);
                    match callee.map(|callee| (callee, self.roles[callee])) {
                        Some((kernel, Role::Kernel)) => found.called_kernels.push(kernel),
                        Some((_, Role::Family)) => found.needs.families = true,
                        _ => {}
                    }
                }
                Op::Intrinsic { intrinsic: Intrinsic::Trap | Intrinsic::UbsanTrap, .. } => {
                    found.has_trap = true;
                }
                Op::VaArg { .. } => found.has_va_arg = true,
                Op::Host { op: HostOp::Invoke, .. } => found.needs.invokes = true,
                _ => {}
            }
            found.needs.expansion |= !self.is_legal(module, target, body, inst);
        }
        found
    }

    /// Whether the operation can stay. Its types are another matter.
    #[inline(always)]
    pub(super) fn is_legal(
        &self,
        module: &Module,
        target: &Target,
        body: &Body,
        inst: Inst,
    ) -> bool {
        let InstData { op, ty } = body[inst];
        match op {
            Op::Load { access, .. } | Op::Store { access, .. } if !access.is_atomic() => true,
            Op::Load { .. } | Op::Store { .. } | Op::AtomicRmw { .. } | Op::CmpXchg { .. } => {
                atomics::is_native(module, target, body, inst)
            }
            // It becomes a call to the math library.
            Op::Binary { op: BinaryOp::FRem, .. } => {
                !target.has_c_library() || !target.is_past_library(module.types[ty].lanes)
            }
            Op::Select { .. } => match module.types[ty].class {
                Class::Aggregate => target.has_aggregate_select(),
                // No handle can be selected. A shader's are taken apart later.
                Class::Other => target.is_shader,
                _ => true,
            },
            Op::Freeze { operand } => freezes::is_native(module, target, body, operand),
            Op::Alloca { count, .. } => module
                .as_bits(count)
                .is_none_or(|count| count == 1 && inst < body.terminator(Block::ENTRY)),
            Op::Intrinsic { intrinsic, flags, args, .. } => {
                intrinsics::is_native(module, target, body, intrinsic, flags, ty, &body[args])
            }
            Op::Call { site, callee, .. } => {
                self.is_legal_call(module, body[site].signature, callee)
            }
            Op::VaArg { .. } | Op::Host { .. } => false,
            _ => true,
        }
    }

    fn is_legal_call(&self, module: &Module, signature: Type, callee: Value) -> bool {
        match direct_callee(module, callee) {
            Some(function) => {
                matches!(self.roles[function], Role::Plain | Role::Kernel)
                    && module.globals[function].ty == signature
                    && module.as_global(callee).is_some()
            }
            None => !varargs::is_variadic(module, signature),
        }
    }
}

/// Such a cast makes sense only if address space 0 is flat.
pub(super) fn is_flat_cast(module: &Module, from: Type, to: Type) -> bool {
    to == Type::PTR
        && matches!(module.types.address_space(from), Some(space::GLOBAL | space::CONSTANT))
}

fn role(module: &Module, target: &Target, data: &GlobalData) -> Role {
    let Some(function) = data.as_function() else { return Role::Plain };
    let never_returns = || module.attributes.of_function(data.attributes).has(AttrKind::NoReturn);
    if data.is_kernel() {
        Role::Kernel
    } else if !function.is_defined && families::has_member(target, &data.name) {
        Role::Family
    } else if let Some(intrinsic) = SpvIntrinsic::recognize(&data.name) {
        let types = &module.types;
        let is_native = types
            .signature(data.ty)
            .is_some_and(|own| spv::is_legal(types, target, intrinsic, own));
        if is_native { Role::Plain } else { Role::Spv(intrinsic) }
    } else if !function.is_defined && target.is_retargeted && never_returns() {
        Role::Trap
    } else if varargs::takes_buffer(module, data) {
        Role::Variadic
    } else {
        Role::Plain
    }
}
