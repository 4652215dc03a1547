//! What every lowering job reads and none changes.

use spirel_ir::{EntityRef, Global, MdKind, Module};
use spirel_spv::{Id, ModuleBuilder};

use crate::builtins::Builtin;
use crate::pointee::Signatures;
use crate::target::Target;

pub struct Context<'a> {
    pub module: &'a Module,
    pub target: &'a Target<'a>,
    pub signatures: &'a Signatures,
    pub builder: ModuleBuilder,
    pub kinds: Kinds,
    symbols: Vec<Symbol>,
}

pub struct Symbol {
    pub id: Id,
    /// What a call to this declaration stands for.
    pub builtin: Option<Box<Builtin>>,
}

/// This module's numbers for the metadata on instructions that SPIR-V has a form of.
pub struct Kinds {
    pub loops: Option<MdKind>,
    pub nontemporal: Option<MdKind>,
    pub decorations: Option<MdKind>,
}

impl<'a> Context<'a> {
    pub fn new(module: &'a Module, target: &'a Target, signatures: &'a Signatures) -> Self {
        let builder = ModuleBuilder::default();
        let symbols = module.globals.iter().map(|(_, data)| {
            let is_declared_function =
                data.as_function().is_some_and(|function| !function.is_defined);
            let builtin = is_declared_function.then(|| Builtin::recognize(&data.name)).flatten();
            Symbol { id: builder.reserve(), builtin: builtin.map(Box::new) }
        });
        let symbols = symbols.collect();
        let kind = |name| module.metadata.kind(name);
        let kinds = Kinds {
            loops: kind("llvm.loop"),
            nontemporal: kind("nontemporal"),
            decorations: kind("spirv.Decorations"),
        };
        Self { module, target, signatures, builder, kinds, symbols }
    }

    #[inline]
    pub fn symbol(&self, global: Global) -> &Symbol {
        &self.symbols[global.index()]
    }
}
