//! Aliases, which SPIR-V lacks: each use gets what the alias stands for.
//!
//! An exported alias of a function lives on as a function that calls it, and one of a local
//! variable as the name of that variable.

use foldhash::HashMap;
use spirel_ir::limits::MAX_NESTING;
use spirel_ir::*;

use super::retire;
use super::substitution::{Substitution, rebuilt};
use crate::fault::{Fault, Result};
use crate::legalize::functions::{direct_callee, forwarding_body};

pub fn resolve(program: &mut Program) -> Result<()> {
    let Program { module, bodies } = program;
    let mut targets = SecondaryMap::<Global, Option<Const>>::new();
    let (mut aliases, mut known) = (Vec::new(), HashMap::default());
    for (global, data) in module.globals.iter() {
        match data.kind {
            GlobalKind::Alias(aliasee) => {
                let target = without_aliases(module, aliasee, 0, &mut known)
                    .map_err(|fault| fault.in_global(global))?;
                targets[global] = Some(target);
                aliases.push((global, target));
            }
            GlobalKind::IFunc(_) => {
                let message =
                    "an `ifunc` needs a dynamic loader to resolve it, and SPIR-V has none";
                return Err(Fault::unsupported(message).in_global(global));
            }
            _ => {}
        }
    }
    if aliases.is_empty() {
        return Ok(());
    }

    Substitution::of_globals(module, &targets).apply_everywhere(module, bodies);
    let debug = module.metadata.kind("dbg");
    for (alias, target) in aliases {
        let is_exported = !module.globals[alias].linkage.is_local();
        match direct_callee(module, target.into()) {
            Some(function) if is_exported => {
                let GlobalData { ref name, linkage, visibility, offset, address_space, .. } =
                    module.globals[alias];
                let mut data = GlobalData {
                    name: name.clone(),
                    linkage,
                    visibility,
                    offset,
                    address_space,
                    ..module.globals[function].clone()
                };
                data.attachments.retain(|&(kind, _)| Some(kind) != debug);
                module.globals[alias] = data;
                bodies.push(forwarding_body(module, alias, function));
            }
            _ => {
                if is_exported {
                    pass_on_symbol(module, alias, target);
                }
                retire(module, alias)
            }
        }
    }
    Ok(())
}

/// A SPIR-V variable has one name for linking, so only a local one can take that of its alias.
fn pass_on_symbol(module: &mut Module, alias: Global, target: Const) {
    let is_local = |&global: &Global| module.globals[global].linkage.is_local();
    if let Some(global) = module.base_global(target).filter(is_local) {
        let GlobalData { name, linkage, visibility, .. } = module.globals[alias].clone();
        module.globals[alias].name = std::mem::replace(&mut module.globals[global].name, name);
        let data = &mut module.globals[global];
        (data.linkage, data.visibility) = (linkage, visibility);
    }
}

fn without_aliases(
    module: &Module,
    constant: Const,
    depth: u32,
    known: &mut HashMap<Const, Const>,
) -> Result<Const> {
    let too_deep = || {
        Fault::limit(format!(
            "this alias refers to itself, or through more than {MAX_NESTING} others"
        ))
    };
    if let Some(&resolved) = known.get(&constant) {
        return Ok(resolved);
    }
    if depth > MAX_NESTING {
        return Err(too_deep());
    }
    let data = &module.constants[constant];
    let resolved = match module.as_global(constant).map(|global| &module.globals[global].kind) {
        Some(&GlobalKind::Alias(aliasee)) => without_aliases(module, aliasee, depth + 1, known)?,
        _ => {
            let parts = data
                .kind
                .parts()
                .iter()
                .map(|&part| without_aliases(module, part, depth + 1, known));
            rebuilt(module, constant, data.ty, &parts.collect::<Result<Vec<_>>>()?)
        }
    };
    known.insert(constant, resolved);
    if module.constants[resolved].depth > MAX_NESTING { Err(too_deep()) } else { Ok(resolved) }
}
