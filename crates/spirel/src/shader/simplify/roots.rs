//! The functions that a shader module keeps, and the variables that each has to itself.

use foldhash::HashSet;
use spirel_ir::*;

use super::exports::is_all_handles;
use crate::fault::{Fault, Result};
use crate::legalize::for_each_global;
use crate::shader::layout::{contains, is_stated_padding};
use crate::target::{Target, space, stage};

/// The address spaces of static variables, of which each invocation has its own.
const PRIVATE_SPACES: [u32; 2] = [space::PRIVATE, space::STATIC];

pub struct Roots {
    /// Entry points and exported functions, by their position in the program, in order.
    pub functions: Vec<usize>,
    constructors: Vec<Global>,
    is_library: bool,
    pub has_static_handles: bool,
}

impl Roots {
    pub fn find(Program { module, bodies }: &Program, target: &Target) -> Self {
        let is_root = |&position: &usize| {
            let function = bodies[position].function;
            is_entry_point(module, function)
                || target.has_linkage && is_exported(&module.globals[function])
        };
        let is_static_handle =
            |(_, data): (_, &GlobalData)| is_private(data) && holds_handle(module, data.ty);
        Self {
            functions: (0..bodies.len()).filter(is_root).collect(),
            is_library: target.has_linkage,
            has_static_handles: target.has_linkage && module.globals.iter().any(is_static_handle),
            constructors: constructors(module),
        }
    }

    /// What runs ahead of `root`. The entry points of a library call the constructors themselves.
    /// An exported function runs them only to learn the bindings of its handles.
    pub fn constructors_of(&self, module: &Module, root: Global) -> &[Global] {
        let runs_them = match is_entry_point(module, root) {
            true => !self.is_library,
            false => self.has_static_handles,
        };
        if runs_them { &self.constructors } else { &[] }
    }
}

pub fn is_entry_point(module: &Module, function: Global) -> bool {
    stage(module, &module.globals[function]).is_some()
}

fn is_exported(data: &GlobalData) -> bool {
    let is_optional = matches!(
        data.linkage,
        Linkage::LinkOnce | Linkage::LinkOnceOdr | Linkage::AvailableExternally
    );
    !data.linkage.is_local() && !is_optional && data.visibility != Visibility::Hidden
}

/// The functions in `llvm.global_ctors`, by priority.
fn constructors(module: &Module) -> Vec<Global> {
    let list = module.globals.iter().find(|(_, data)| data.name == "llvm.global_ctors");
    let list = list.and_then(|(_, data)| data.as_variable()?.initializer);
    let entries = list.map_or(&[][..], |list| module.constants[list].kind.parts());
    let decode = |&entry: &Const| {
        let priority = module.as_bits(module.const_member(entry, 0)?)?;
        Some((priority, module.base_global(module.const_member(entry, 1)?)?))
    };
    let mut entries: Vec<_> = entries.iter().filter_map(decode).collect();
    entries.sort_by_key(|&(priority, _)| priority);
    entries.into_iter().map(|(_, function)| function).collect()
}

pub fn holds_handle(module: &Module, ty: Type) -> bool {
    contains(module, ty, |data| {
        matches!(data.kind, TypeKind::Target(_)) && !is_stated_padding(data)
    })
}

pub fn is_private(data: &GlobalData) -> bool {
    let is_plain = |variable: &Variable| {
        variable.initializer.is_some() && !variable.is_constant && !variable.externally_initialized
    };
    data.as_variable().is_some_and(is_plain)
        && PRIVATE_SPACES.contains(&data.address_space)
        && !is_exported(data)
}

fn for_each_global_in(module: &Module, body: &Body, mut see: impl FnMut(Inst, Global)) {
    let mut seen = HashSet::default();
    for (inst, _) in body.iter().filter(|(_, data)| !matches!(data.op, Op::Debug { .. })) {
        body.for_each_operand(inst, |operand| {
            if let Some(constant) = operand.as_const() {
                for_each_global(module, constant, &mut seen, &mut |global| see(inst, global));
            }
        });
    }
}

/// The variables that hold their initializers when a function starts, and are not read after it.
pub struct PrivateVariables {
    of_entry_points: EntitySet<Global>,
    /// Handles alone, since an exported function can be called more than once.
    of_exports: EntitySet<Global>,
}

impl PrivateVariables {
    pub fn of(&self, module: &Module, root: Global) -> &EntitySet<Global> {
        if is_entry_point(module, root) { &self.of_entry_points } else { &self.of_exports }
    }
}

/// The variables that keep the handles of cbuffers. The store to one is all that ties the members
/// to a binding.
pub fn cbuffers(module: &Module) -> EntitySet<Global> {
    let metadata = &module.metadata;
    let holder =
        |&node: &Md| module.base_global(metadata.constant(*metadata.operands(node).first()?)?);
    let mut holders = EntitySet::new();
    for global in metadata.named("hlsl.cbs").unwrap_or_default().iter().filter_map(holder) {
        holders.insert(global);
    }
    holders
}

pub fn private_variables(module: &Module, roots: &[Body]) -> PrivateVariables {
    let (mut pinned, mut shared, mut seen) =
        (cbuffers(module), EntitySet::new(), HashSet::default());
    for constant in module.globals.iter().filter_map(|(_, data)| data.as_variable()?.initializer) {
        for_each_global(module, constant, &mut seen, &mut |global| _ = pinned.insert(global));
    }
    for body in roots.iter().filter(|body| !is_entry_point(module, body.function)) {
        for_each_global_in(module, body, |_, global| _ = shared.insert(global));
    }

    let (mut of_entry_points, mut of_exports) = (EntitySet::new(), EntitySet::new());
    for (global, data) in module.globals.iter() {
        if !is_private(data) || pinned.contains(global) {
            continue;
        }
        if !shared.contains(global) {
            of_entry_points.insert(global);
        } else if is_all_handles(module, data.ty) {
            of_entry_points.insert(global);
            of_exports.insert(global);
        }
    }
    PrivateVariables { of_entry_points, of_exports }
}

/// Turns the functions that have lost their bodies into declarations, which nothing may name.
pub fn drop_unused_functions(Program { module, bodies }: &mut Program) -> Result<()> {
    let mut kept = EntitySet::new();
    bodies.iter().for_each(|body| _ = kept.insert(body.function));
    let is_dropped = |module: &Module, global: Global| {
        let function = module.globals[global].as_function();
        function.is_some_and(|function| function.is_defined) && !kept.contains(global)
    };
    if !module.globals.keys().any(|global| is_dropped(module, global)) {
        return Ok(());
    }
    for body in bodies.iter() {
        let mut user = None;
        for_each_global_in(module, body, |inst, global| {
            user = user.or(is_dropped(module, global).then_some(inst));
        });
        if let Some(user) = user {
            let fault = Fault::unsupported("a shader cannot take the address of a function");
            return Err(fault.help("call the function by its name").at(body, user));
        }
    }
    for global in module.globals.keys() {
        if is_dropped(module, global) {
            module.globals[global].kind = GlobalKind::Function(Function::default());
        } else if module.globals[global].name == "llvm.global_ctors" {
            let ty = module.types.array(Type::PTR, 0);
            let initializer = Some(module.const_zero(ty));
            let list = &mut module.globals[global];
            (list.ty, list.kind) =
                (ty, GlobalKind::Variable(Variable { initializer, ..Variable::default() }));
        }
    }
    Ok(())
}
