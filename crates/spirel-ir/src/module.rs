//! A module's shared tables, and the program that pairs them with function bodies.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::metadata::Metadata;
use crate::*;

/// Bodies stand apart from the module, so that a job can change one while all read the other.
#[derive(Default)]
pub struct Program {
    pub module: Module,
    /// One for each defined function, in the order of the input.
    pub bodies: Vec<Body>,
}

pub struct Module {
    pub source_filename: Name,
    /// Empty when the input names none.
    pub triple: Name,
    pub assembly: Vec<u8>,
    pub types: Types,
    pub constants: Constants,
    pub globals: Table<Global, GlobalData>,
    pub attributes: Attributes,
    pub metadata: Metadata,
    pub comdats: Vec<(Name, ComdatKind)>,
    pub sync_scopes: Vec<Name>,
    pub bundle_tags: Vec<Name>,
    layout: DataLayout,
    /// How many instructions passes have added, so that their growth can be bounded.
    pub(crate) added: AtomicUsize,
}

impl Default for Module {
    fn default() -> Self {
        Self {
            source_filename: Name::new(),
            triple: Name::new(),
            assembly: Vec::new(),
            types: Types::default(),
            constants: Constants::default(),
            globals: Table::default(),
            attributes: Attributes::default(),
            metadata: Metadata::default(),
            comdats: Vec::new(),
            sync_scopes: vec![Name::new()],
            bundle_tags: Vec::new(),
            layout: DataLayout::default(),
            added: AtomicUsize::new(0),
        }
    }
}

impl Module {
    pub fn layout(&self) -> &DataLayout {
        &self.layout
    }

    /// Counts instructions that a pass adds, or is sure to cause. A [`Rewriter`] counts its own.
    pub fn count_added(&self, instructions: usize) {
        self.added.fetch_add(instructions, Relaxed);
    }

    pub fn set_layout(&mut self, layout: DataLayout) {
        self.layout = layout;
        self.types.forget_layouts();
    }

    /// Makes what the tables hold so far quicker to look up. To be called between stages.
    pub fn settle(&mut self) {
        self.types.settle();
        self.constants.settle();
        self.globals.settle();
        self.attributes.settle();
    }

    /// The signature of a global that is a function.
    pub fn signature_of(&self, function: Global) -> &Signature {
        self.types
            .signature(self.globals[function].ty)
            .expect("the readers give functions a function type")
    }

    /// The type of a `getelementptr`: that of its base, in a vector if any index is one.
    #[inline]
    pub fn gep_type(&self, base: Type, indices: impl IntoIterator<Item = Type>) -> Type {
        let is_vector =
            |&index: &Type| index != Type::I32 && index != Type::I64 && self.types[index].lanes > 0;
        match indices.into_iter().find(is_vector) {
            Some(shape) => self.types.shaped_like(shape, self.types[base].scalar),
            None => base,
        }
    }
}
