//! Debug-information nodes: how their fields are held, and how to read them.

use super::dwarf::{DISPFlagDefinition, DISPFlagLocalToUnit, DISPFlagOptimized};
use super::{DiKind, Key, Md, Metadata, Node, Presence};
use crate::Module;

/// One field of a [`Node::Debug`]. Its [`Form`](super::Form) says which variant to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Int(Key, u64),
    Node(Key, Md),
}

impl Field {
    pub const fn key(self) -> Key {
        match self {
            Self::Int(key, _) | Self::Node(key, _) => key,
        }
    }
}

impl Node {
    /// A debug-information node. The `fields` may come in any order, and null references among
    /// them count as absent. Leave out an [explicit](Presence::Explicit) field that the input lacks.
    pub fn debug(kind: DiKind, distinct: bool, fields: &[Field]) -> Self {
        let present = fields.iter().filter(|field| !matches!(field, Field::Node(_, Md::NULL)));
        let lacks_flags =
            kind == DiKind::Subprogram && fields.iter().all(|field| field.key() != Key::SpFlags);
        let mut kept = Vec::with_capacity(present.clone().count() + usize::from(lacks_flags));
        kept.extend(present);
        if lacks_flags {
            kept.push(Field::Int(Key::SpFlags, legacy_subprogram_flags(fields)));
        }
        Self::Debug { kind, distinct, fields: kept.into() }
    }
}

fn legacy_subprogram_flags(fields: &[Field]) -> u64 {
    fields.iter().fold(DISPFlagDefinition, |flags, field| match *field {
        Field::Int(Key::IsDefinition, 0) => flags & !DISPFlagDefinition,
        Field::Int(Key::IsLocal, 1) => flags | DISPFlagLocalToUnit,
        Field::Int(Key::IsOptimized, 1) => flags | DISPFlagOptimized,
        Field::Int(Key::Virtuality, virtuality) => flags | virtuality & 3,
        _ => flags,
    })
}

/// A view of a [`Node::Debug`]. Nothing checks what kind of node a field refers to.
#[derive(Clone, Copy)]
pub struct DebugNode<'a> {
    pub kind: DiKind,
    pub distinct: bool,
    pub fields: &'a [Field],
    metadata: &'a Metadata,
}

impl Metadata {
    #[inline]
    pub fn debug(&self, md: Md) -> Option<DebugNode<'_>> {
        match self[md] {
            Node::Debug { kind, distinct, ref fields } => {
                Some(DebugNode { kind, distinct, fields, metadata: self })
            }
            _ => None,
        }
    }

    /// The elements of a `DIExpression`; nothing for any other node.
    pub fn expression(&self, md: Md) -> &[u64] {
        match &self[md] {
            Node::Expression(elements) => elements,
            _ => &[],
        }
    }
}

impl<'a> DebugNode<'a> {
    #[inline]
    pub fn get(self, key: Key) -> Option<Field> {
        self.fields.iter().copied().find(|field| field.key() == key)
    }

    /// Null if the field is absent or a number.
    #[inline]
    pub fn node(self, key: Key) -> Md {
        match self.get(key) {
            Some(Field::Node(_, md)) => md,
            _ => Md::NULL,
        }
    }

    /// The field's default if it is absent. For one that may be a reference, see [`Module::debug_number`].
    #[inline]
    pub fn int(self, key: Key) -> u64 {
        match self.get(key) {
            Some(Field::Int(_, value)) => value,
            _ => match self.kind.field(key).map(|field| field.presence) {
                Some(Presence::Defaults(value)) => value,
                _ => 0,
            },
        }
    }

    /// Empty if the field is absent.
    pub fn string(self, key: Key) -> &'a [u8] {
        self.metadata.string(self.node(key)).unwrap_or_default()
    }

    /// The debug-information node that the field refers to.
    pub fn child(self, key: Key) -> Option<Self> {
        self.metadata.debug(self.node(key))
    }

    /// The operands of the tuple that the field refers to.
    pub fn list(self, key: Key) -> &'a [Md] {
        self.metadata.operands(self.node(key))
    }
}

impl Module {
    /// A size, offset, count or bound, if the node has it as a number or as an integer constant.
    pub fn debug_number(&self, node: DebugNode, key: Key) -> Option<i64> {
        match node.get(key)? {
            Field::Int(_, value) => Some(value as i64),
            Field::Node(_, md) => self.as_int(self.metadata.constant(md)?),
        }
    }
}
