//! What every lowering job reads and none changes.

use std::sync::OnceLock;

use spirel_ir::{ConstKind, EntityRef, Global, MdKind, Module, Program};
use spirel_spv::{Extension, Id, ModuleBuilder};

use super::extensions::aliasing::AliasScopes;
use crate::builtins::Builtin;
use crate::limits::RepeatedWords;
use crate::pointee::Signatures;
use crate::target::Target;

pub struct Context<'a> {
    pub module: &'a Module,
    pub target: &'a Target<'a>,
    pub signatures: &'a Signatures,
    pub builder: ModuleBuilder,
    pub kinds: Kinds,
    pub alias_scopes: AliasScopes,
    /// Whether the module may test an image for a data type that an extension adds.
    pub queries_formats: bool,
    pub repeated: RepeatedWords,
    symbols: Vec<Symbol>,
}

pub struct Symbol {
    pub id: Id,
    /// What a call to this declaration stands for.
    pub builtin: Option<Box<Builtin>>,
    /// Whether it is declared with types that its builtin cannot have.
    pub is_misdeclared: bool,
    /// The function that stands for this one behind a pointer, once something needs it.
    pub thunk: OnceLock<Id>,
}

/// This module's numbers for the metadata on instructions that SPIR-V has a form of.
pub struct Kinds {
    pub loops: Option<MdKind>,
    pub nontemporal: Option<MdKind>,
    pub decorations: Option<MdKind>,
    pub max_error: Option<MdKind>,
}

impl<'a> Context<'a> {
    pub fn new(program: &'a Program, target: &'a Target, signatures: &'a Signatures) -> Self {
        let module = &program.module;
        let builder = ModuleBuilder::with_capacity(expected_definitions(module));
        let symbols = module.globals.iter().map(|(global, data)| {
            let is_declared_function =
                data.as_function().is_some_and(|function| !function.is_defined);
            let builtin = is_declared_function.then(|| Builtin::recognize(&data.name)).flatten();
            let is_misdeclared =
                builtin.as_ref().is_some_and(|builtin| !builtin.accepts(module, global, target));
            Symbol {
                id: builder.reserve(),
                builtin: builtin.map(Box::new),
                is_misdeclared,
                thunk: OnceLock::new(),
            }
        });
        let symbols: Vec<Symbol> = symbols.collect();
        let queries_formats = target.has(Extension::EXT_image_raw10_raw12)
            && symbols
                .iter()
                .filter_map(|symbol| symbol.builtin.as_deref())
                .any(Builtin::queries_format);
        let alias_scopes = AliasScopes::declare(program, target, &builder);
        let kind = |name| module.metadata.kind(name);
        let kinds = Kinds {
            loops: kind("llvm.loop"),
            nontemporal: kind("nontemporal"),
            decorations: kind("spirv.Decorations"),
            max_error: kind("fpmath")
                .filter(|_| target.has(Extension::INTEL_fp_max_error) && !target.is_shader),
        };
        Self {
            module,
            target,
            signatures,
            builder,
            kinds,
            alias_scopes,
            queries_formats,
            repeated: RepeatedWords::default(),
            symbols,
        }
    }

    #[inline]
    pub fn symbol(&self, global: Global) -> &Symbol {
        &self.symbols[global.index()]
    }
}

/// Growing a large table of definitions costs as much as filling it.
fn expected_definitions(module: &Module) -> usize {
    let count =
        |kind: &ConstKind| if let ConstKind::Data(bytes) = kind { bytes.len() / 8 } else { 1 };
    let constants: usize = module.constants.iter().map(|(_, data)| count(&data.kind)).sum();
    constants + module.types.count() + 2 * module.globals.len()
}
