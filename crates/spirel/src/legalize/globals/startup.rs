//! What must run before any kernel, or after the last: constructors, destructors, and the stores
//! that close [`cycles`] of initializers.
//!
//! These go into `Initializer` and `Finalizer` entry points. Not every runtime runs those, so a
//! store that can safely be repeated is made on entry to each kernel and exported function instead.

use std::convert::Infallible;
use std::hash::{DefaultHasher, Hash, Hasher};

use spirel_ir::*;

use super::cycles::{self, Patch};
use super::writes::Writes;
use super::{openmp, retire};
use crate::fault::{Fault, Result};
use crate::legalize::functions::{call_through, new_function, set_convention};
use crate::target::Target;

/// The execution modes, as SPIR-V numbers them.
const INITIALIZER: u64 = 33;
const FINALIZER: u64 = 34;

/// One entry of `llvm.global_ctors` or `llvm.global_dtors`.
pub(super) struct Hook {
    pub(super) priority: u64,
    pub(super) function: Const,
}

pub(in crate::legalize) fn add_kernels(program: &mut Program, target: &Target) -> Result<()> {
    let mut constructors = take_hooks(&mut program.module, "llvm.global_ctors")?;
    let mut destructors = take_hooks(&mut program.module, "llvm.global_dtors")?;
    // A shader's constructors have been inlined, and a library's entry points call both kinds.
    if target.is_shader {
        return match target.has_linkage || destructors.is_empty() {
            true => Ok(()),
            false => Err(Fault::unsupported("Vulkan runs no global destructors")
                .help("call them from the entry point")),
        };
    }
    let patches = cycles::cut(program)?;
    let patches = patch_on_entry(program, patches, !constructors.is_empty());
    if patches.is_empty() && constructors.is_empty() && destructors.is_empty() {
        return Ok(());
    }

    let id = module_id(&program.module);
    if openmp::runs_hooks_itself(&program.module, target) {
        let id = target.options.compatibility.openmp_module_id.as_ref().unwrap_or(&id);
        openmp::add_kernel(program, id, openmp::INIT, &std::mem::take(&mut constructors));
        openmp::add_kernel(program, id, openmp::FINI, &std::mem::take(&mut destructors));
    }
    if !(patches.is_empty() && constructors.is_empty()) {
        let name = format!("spirel.initialize.{id}");
        add_entry_point(program, &name, INITIALIZER, &patches, &constructors);
    }
    if !destructors.is_empty() {
        destructors.reverse();
        let name = format!("spirel.finalize.{id}");
        add_entry_point(program, &name, FINALIZER, &[], &destructors);
    }
    Ok(())
}

/// The hooks in the list of this name, by rising priority.
fn take_hooks(module: &mut Module, name: &str) -> Result<Vec<Hook>> {
    let mut hooks = Vec::new();
    let found = module.globals.iter().find(|(_, data)| data.name == name);
    let Some((global, Some(list))) =
        found.map(|(global, data)| (global, data.as_variable().and_then(|list| list.initializer)))
    else {
        return Ok(hooks);
    };
    for &entry in module.constants[list].kind.parts() {
        let priority = module.const_member(entry, 0).and_then(|priority| module.as_bits(priority));
        let is_pointer = |&function: &Const| {
            matches!(module.types[module.constants[function].ty].kind, TypeKind::Pointer(_))
        };
        let (priority, function) = priority
            .zip(module.const_member(entry, 1).filter(is_pointer))
            .ok_or_else(|| {
            Fault::invalid(format!("each entry of `{name}` must hold a priority and a function"))
                .in_global(global)
        })?;
        hooks.extend((!module.is_zero(function)).then_some(Hook { priority, function }));
    }
    retire(module, global);
    hooks.sort_by_key(|hook| hook.priority);
    Ok(hooks)
}

/// Makes the stores to slots that nothing else writes, and returns those that an `Initializer` must make.
fn patch_on_entry(
    program: &mut Program,
    patches: Vec<Patch>,
    has_constructors: bool,
) -> Vec<Patch> {
    if patches.is_empty() {
        return patches;
    }
    let writes = Writes::of(program);
    let Program { module, bodies } = program;
    let is_exported = |global: Global| !module.globals[global].linkage.is_local();
    let is_fixed = |patch: &&Patch| {
        patch.is_constant || !is_exported(patch.variable) && !writes.may_reach(patch.variable)
    };
    let fixed: Vec<&Patch> = patches.iter().filter(is_fixed).collect();
    if fixed.is_empty() {
        return patches;
    }

    let patcher = module.globals.push(procedure(module, "spirel.patch"));
    for body in bodies
        .iter_mut()
        .filter(|body| is_exported(body.function) || module.globals[body.function].is_kernel())
    {
        *body = calling_first(module, body, patcher);
    }
    let mut builder = Builder::new(module, patcher);
    fixed.iter().for_each(|patch| patch.store(&mut builder));
    builder.ret(None);
    bodies.push(builder.finish());

    // Constructors, and other modules that follow an exported pointer, come in by no such entry.
    let has_other_readers = has_constructors
        || module
            .globals
            .keys()
            .any(|global| is_exported(global) && cycles::initializer(module, global).is_some())
        || patches.iter().any(|patch| is_exported(patch.variable));
    if fixed.len() < patches.len() || has_other_readers { patches } else { Vec::new() }
}

fn calling_first(module: &Module, body: &Body, callee: Global) -> Body {
    let first = body.insts(Block::ENTRY).next();
    let mut rewriter = Rewriter::new(module, body);
    let Ok(()) = rewriter.walk(|rewriter, inst| {
        if Some(inst) == first {
            rewriter.call(callee, &[]);
        }
        rewriter.copy(inst);
        Ok::<_, Infallible>(())
    });
    rewriter.finish()
}

/// Tells a module from those that it can be linked with, none of which defines the same external
/// symbols. One that defines none has only its source to go by.
fn module_id(module: &Module) -> String {
    let is_own = |data: &&GlobalData| data.linkage == Linkage::External && data.is_defined();
    let mut hasher = DefaultHasher::new();
    match module
        .globals
        .iter()
        .map(|(_, data)| data)
        .filter(is_own)
        .map(|data| &data.name[..])
        .min()
    {
        Some(name) => name.hash(&mut hasher),
        None => module.source_filename.hash(&mut hasher),
    }
    format!("{:x}", hasher.finish())
}

fn procedure(module: &Module, name: &str) -> GlobalData {
    new_function(module, name.to_owned(), module.types.function(Type::VOID, []), true)
}

pub(super) fn new_kernel(module: &Module, name: &str, linkage: Linkage) -> Global {
    let mut kernel = GlobalData { linkage, ..procedure(module, name) };
    set_convention(&mut kernel, Convention::SPIR_KERNEL);
    module.globals.push(kernel)
}

fn add_entry_point(
    program: &mut Program,
    name: &str,
    mode: u64,
    patches: &[Patch],
    hooks: &[Hook],
) {
    let module = &mut program.module;
    let kernel = new_kernel(module, name, Linkage::External);
    let mut builder = Builder::new(module, kernel);
    patches.iter().for_each(|patch| patch.store(&mut builder));
    for hook in hooks {
        call_through(&mut builder, hook.function.into(), Type::VOID, &[]);
    }
    builder.ret(None);
    program.bodies.push(builder.finish());

    const MODES: &str = "spirv.ExecutionMode";
    let operands = [module.address_of(kernel), module.const_bits(Type::I32, mode)];
    let metadata = &mut module.metadata;
    let operands = operands.map(|operand| metadata.add(Node::Const(operand))).into();
    let entry = metadata.add(Node::Tuple { distinct: false, operands });
    let entries = [metadata.named(MODES).unwrap_or_default(), &[entry]].concat();
    metadata.named.retain(|(name, _)| name != MODES);
    metadata.named.push((MODES.into(), entries.into()));
}
