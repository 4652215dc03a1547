//! Static variables, imports and enumerations that belong to a function. Older input lists them
//! in the compile unit, and LLVM now wants them among the subprogram's retained nodes.

use foldhash::HashMap;

use crate::metadata::{DiKind, Key, Metadata};
use crate::*;

/// The lists that the text has in place of those of the input, by node and field.
pub(super) type Lists = HashMap<(Md, Key), Vec<Md>>;

pub(super) fn moved_lists(metadata: &Metadata) -> Lists {
    let mut lists = Lists::default();
    for &unit in metadata.named("llvm.dbg.cu").unwrap_or_default() {
        for key in [Key::Enums, Key::Globals, Key::Imports] {
            let listed = list(metadata, unit, key);
            let mut kept = Vec::new();
            for &entity in listed {
                match subprogram_of(metadata, entity) {
                    Some(owner) => lists
                        .entry((owner, Key::RetainedNodes))
                        .or_insert_with(|| list(metadata, owner, Key::RetainedNodes).to_vec())
                        .push(entity),
                    None => kept.push(entity),
                }
            }
            if kept.len() < listed.len() {
                lists.insert((unit, key), kept);
            }
        }
    }
    lists
}

fn list(metadata: &Metadata, md: Md, key: Key) -> &[Md] {
    metadata.debug(md).map_or(&[], |node| node.list(key))
}

fn subprogram_of(metadata: &Metadata, entity: Md) -> Option<Md> {
    let entity = metadata.debug(entity)?;
    let mut scope = entity.child(Key::Var).unwrap_or(entity).node(Key::Scope);
    // Nothing has checked that scopes form no cycle.
    for _ in 0..limits::MAX_NESTING {
        let node = metadata.debug(scope)?;
        match node.kind {
            DiKind::Subprogram => return Some(scope),
            DiKind::LexicalBlock | DiKind::LexicalBlockFile => scope = node.node(Key::Scope),
            _ => break,
        }
    }
    None
}
