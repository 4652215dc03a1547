//! Constructors and destructors as OpenMP's offloading runtime runs them.
//!
//! The runtime gathers the symbols `__init_array_object_*`, sorts them by the priority at the end
//! of their names, and writes an array of their values between `__init_array_start` and
//! `__init_array_end`. It then launches `spirv$device$init`, which calls each. Destructors go the
//! same way, as `fini`, and backwards.

use spirel_ir::*;

use super::startup::{Hook, new_kernel};
use crate::legalize::functions::call_through;
use crate::target::{Target, Vendor, space};

pub(super) const INIT: &str = "init";
pub(super) const FINI: &str = "fini";

pub(super) fn runs_hooks_itself(module: &Module, target: &Target) -> bool {
    let metadata = &module.metadata;
    let is_openmp = |&flag: &Md| {
        metadata.operands(flag).get(1).and_then(|&key| metadata.string(key)) == Some(b"openmp")
    };
    target.vendor == Vendor::Intel
        && !target.options.compatibility.omits_openmp_kernels
        && metadata.named("llvm.module.flags").unwrap_or_default().iter().any(is_openmp)
}

/// `id` sets the symbols apart from those of the modules that this one is linked with.
pub(super) fn add_kernel(program: &mut Program, id: &str, phase: &str, hooks: &[Hook]) {
    let module = &program.module;
    let Some(first) = hooks.first() else { return };
    let add_variable = |name: String, initializer: Const, linkage| {
        let is_constant = linkage == Linkage::External;
        let variable =
            Variable { initializer: Some(initializer), is_constant, externally_initialized: false };
        let data = GlobalData::new(
            name.into(),
            module.constants[initializer].ty,
            GlobalKind::Variable(variable),
        );
        module.address_of(module.globals.push(GlobalData {
            address_space: space::GLOBAL,
            linkage,
            ..data
        }))
    };
    for (index, hook) in hooks.iter().enumerate() {
        let name = format!("__{phase}_array_object_{index}_{id}_{}", hook.priority);
        add_variable(name, hook.function, Linkage::External);
    }

    let (cursor_type, entry_type) =
        (module.types.pointer(space::GLOBAL), module.constants[first.function].ty);
    let kernel = new_kernel(module, &format!("spirv$device${phase}"), Linkage::WeakOdr);
    let mut builder = Builder::new(module, kernel);
    let [start, end] = ["start", "end"].map(|bound| {
        let bound = add_variable(
            format!("__{phase}_array_{bound}"),
            module.const_zero(cursor_type),
            Linkage::WeakOdr,
        );
        builder.load(cursor_type, bound.into(), Access::default())
    });
    let (from, to, step) = if phase == INIT { (start, end, 1) } else { (end, start, -1) };

    let (head, call, done) = (builder.new_block(), builder.new_block(), builder.new_block());
    builder.jump(head);
    builder.enter(head);
    let cursor = builder.phi(cursor_type);
    let is_done = builder.icmp(IntPredicate::Eq, cursor.into(), to);
    builder.branch(is_done, done, call);
    builder.enter(call);
    let next =
        builder.gep(entry_type, cursor.into(), &[builder.int(builder.offset_type(to), step)]);
    let hook = builder.load(
        entry_type,
        if phase == INIT { cursor.into() } else { next },
        Access::default(),
    );
    call_through(&mut builder, hook, Type::VOID, &[]);
    builder.jump(head);
    builder.set_incoming(cursor, &[(from, Block::ENTRY), (next, call)]);
    builder.enter(done);
    builder.ret(None);
    program.bodies.push(builder.finish());
}
