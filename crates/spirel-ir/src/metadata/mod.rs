//! Metadata: a graph of strings, constants, tuples and debug-information nodes.

mod debug;
pub mod dwarf;
mod schema;

use std::ops::Index;
use std::sync::OnceLock;

use cranelift_entity::{EntityRef, entity_impl};

pub use self::debug::*;
pub use self::dwarf::Vocabulary;
pub use self::schema::*;
use crate::{Const, Module, Name, Table};

/// A metadata node. `module.metadata[md]` is its [`Node`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Md(u32);
entity_impl!(Md, "md");

impl Md {
    pub const NULL: Self = Self(0);
}

/// The kind of an attachment, such as `llvm.loop`: an index into [`Metadata::kinds`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MdKind(u32);
entity_impl!(MdKind, "kind");

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    /// `null`, and any node that the reader was told to leave out.
    Null,
    String(Name),
    Const(Const),
    Tuple {
        distinct: bool,
        operands: Box<[Md]>,
    },
    /// A specialized node such as `!DIFile`. Make one with [`Node::debug`], and read it through
    /// [`Metadata::debug`].
    Debug {
        kind: DiKind,
        distinct: bool,
        fields: Box<[Field]>,
    },
    /// `!DIExpression`: see [`dwarf::operations`].
    Expression(Box<[u64]>),
}

pub struct Metadata {
    nodes: Table<Md, OnceLock<Node>>,
    pub kinds: Vec<Name>,
    /// `!name = !{...}`, in the order of the input.
    pub named: Vec<(Name, Box<[Md]>)>,
}

impl Default for Metadata {
    fn default() -> Self {
        let metadata = Self { nodes: Table::default(), kinds: Vec::new(), named: Vec::new() };
        metadata.add(Node::Null);
        metadata
    }
}

impl Index<Md> for Metadata {
    type Output = Node;

    fn index(&self, md: Md) -> &Node {
        self.nodes[md].get().unwrap_or(&Node::Null)
    }
}

impl Metadata {
    pub fn add(&self, node: Node) -> Md {
        self.nodes.push(node.into())
    }

    pub fn count(&self) -> usize {
        self.nodes.len()
    }

    /// A node that is referred to before it is read. It is null until [`Self::define`].
    pub fn reserve(&self) -> Md {
        self.nodes.push(OnceLock::new())
    }

    /// Returns whether `md` was still undefined.
    pub fn define(&self, md: Md, node: Node) -> bool {
        self.nodes[md].set(node).is_ok()
    }

    pub fn kind(&self, name: &str) -> Option<MdKind> {
        self.kinds.iter().position(|kind| kind == name).map(MdKind::new)
    }

    pub fn named(&self, wanted: &str) -> Option<&[Md]> {
        self.named.iter().find(|(name, _)| name == wanted).map(|(_, operands)| &operands[..])
    }

    /// The node attached under `kind`.
    pub fn attached(&self, attachments: &[(MdKind, Md)], kind: &str) -> Option<Md> {
        attachments.iter().find(|(own, _)| self.kinds[own.index()] == kind).map(|&(_, node)| node)
    }

    /// The operands of a tuple; nothing for any other node.
    pub fn operands(&self, md: Md) -> &[Md] {
        match &self[md] {
            Node::Tuple { operands, .. } => operands,
            _ => &[],
        }
    }

    pub fn string(&self, md: Md) -> Option<&[u8]> {
        match &self[md] {
            Node::String(text) => Some(text),
            _ => None,
        }
    }

    pub fn constant(&self, md: Md) -> Option<Const> {
        match self[md] {
            Node::Const(constant) => Some(constant),
            _ => None,
        }
    }
}

impl Module {
    /// The value of a node that holds an integer constant.
    pub fn metadata_bits(&self, md: Md) -> Option<u64> {
        self.as_bits(self.metadata.constant(md)?)
    }
}
