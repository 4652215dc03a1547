//! Metadata. A node gets its number when the text first mentions it, and waits in a queue to be
//! defined, so no depth of the graph needs recursion.

use foldhash::HashMap;

use super::Printer;
use super::retained::{Lists, moved_lists};
use crate::metadata::*;
use crate::*;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Numbered {
    Node(Md),
    Location(Location),
}

#[derive(Default)]
pub(super) struct Numbering {
    numbers: HashMap<Numbered, usize>,
    order: Vec<Numbered>,
}

impl Printer<'_> {
    fn reference(&mut self, node: Numbered) -> &mut Self {
        let Numbering { numbers, order } = &mut self.nodes;
        let number = *numbers.entry(node).or_insert_with(|| {
            order.push(node);
            order.len() - 1
        });
        self.text("!").show(number)
    }

    pub(super) fn location(&mut self, location: Location) -> &mut Self {
        self.reference(Numbered::Location(location))
    }

    /// Metadata where other metadata refers to it.
    pub(super) fn metadata(&mut self, md: Md) -> &mut Self {
        match self.module.metadata[md] {
            Node::Const(constant) if self.module.constants[constant].ty != Type::METADATA => {
                self.typed_constant(constant)
            }
            Node::Null | Node::Const(_) => self.text("null"),
            Node::String(ref text) => self.text("!").quoted(text),
            Node::Expression(ref elements) => self.debug_expression(elements),
            Node::Tuple { .. } | Node::Debug { .. } => self.reference(Numbered::Node(md)),
        }
    }

    /// Metadata where `null` is not allowed.
    pub(super) fn metadata_argument(&mut self, md: Md) -> &mut Self {
        if self.module.metadata[md] == Node::Null { self.text("!{}") } else { self.metadata(md) }
    }

    /// Each attachment after `separator`.
    pub(super) fn attachments(
        &mut self,
        separator: &str,
        attachments: impl IntoIterator<Item = (MdKind, Md)>,
    ) -> &mut Self {
        let metadata = &self.module.metadata;
        let can_attach =
            |&(_, md): &(MdKind, Md)| !matches!(metadata[md], Node::Null | Node::Const(_));
        for (kind, md) in attachments.into_iter().filter(can_attach) {
            self.text(separator)
                .metadata_name(&metadata.kinds[kind.index()])
                .text(" ")
                .metadata(md);
        }
        self
    }

    /// Defines the named metadata, the nodes mentioned so far, and all that they lead to.
    pub(super) fn metadata_definitions(&mut self) -> &mut Self {
        let metadata = &self.module.metadata;
        self.text_if(!metadata.named.is_empty(), "\n");
        for (name, operands) in &metadata.named {
            let operands = operands.iter().copied().filter(|&md| metadata[md] != Node::Null);
            self.metadata_name(name).text(" = !{").list(operands, Self::metadata).text("}\n");
        }

        let moved = moved_lists(metadata);
        let mut number = 0;
        while let Some(&node) = self.nodes.order.get(number) {
            self.text_if(number == 0, "\n").text("!").show(number).text(" = ");
            match node {
                Numbered::Node(md) => self.node(md, &moved),
                Numbered::Location(Location { line, column, scope, inlined_at }) => {
                    self.show(format_args!("!DILocation(line: {line}, column: {column}, scope: "));
                    self.metadata(scope)
                        .optional(Some(inlined_at).filter(|&md| md != Md::NULL), |p, md| {
                            p.text(", inlinedAt: ").metadata(md)
                        })
                        .text(")")
                }
            };
            self.text("\n");
            number += 1;
        }
        self
    }

    fn node(&mut self, md: Md, moved: &Lists) -> &mut Self {
        let metadata = &self.module.metadata;
        let Some(node) = metadata.debug(md) else {
            let is_distinct = matches!(metadata[md], Node::Tuple { distinct: true, .. });
            return self
                .text_if(is_distinct, "distinct ")
                .text("!")
                .operands(metadata.operands(md));
        };
        let moved = |field: &FieldSpec| moved.get(&(md, field.key));
        let fields = node
            .kind
            .fields()
            .iter()
            .filter(|field| is_stated(node, field) || moved(field).is_some());
        self.text_if(node.distinct, "distinct ").text("!").text(node.kind.keyword()).text("(");
        self.list(fields, |p, field| {
            p.text(field.key.keyword()).text(": ");
            match moved(field) {
                Some(list) => p.text("!").operands(list),
                None => p.field(node, field),
            }
        })
        .text(")")
    }

    fn operands(&mut self, operands: &[Md]) -> &mut Self {
        self.text("{").list(operands.iter().copied(), Self::metadata).text("}")
    }

    fn field(&mut self, node: DebugNode, &FieldSpec { key, form, .. }: &FieldSpec) -> &mut Self {
        let (md, value) = (node.node(key), node.int(key));
        let is_signed = match form {
            Form::Signed | Form::SignedOrNode => true,
            Form::Wide => node.int(Key::IsUnsigned) == 0,
            _ => false,
        };
        match form {
            Form::Node => self.metadata(md),
            Form::Text => self.quoted(node.string(key)),
            Form::Operands => self.operands(node.list(key)),
            Form::Bool => self.show(value != 0),
            Form::Keyword(vocabulary) => self.debug_keyword(vocabulary, value),
            Form::Flags(_) if value == 0 => self.show(0),
            Form::Flags(vocabulary) => {
                self.separated(" | ", split_flags(vocabulary, value), |p, flag| {
                    p.debug_keyword(vocabulary, flag)
                })
            }
            _ if md != Md::NULL => self.amount(md, form, is_signed),
            _ if is_signed => self.show(value as i64),
            _ => self.show(value),
        }
    }

    /// A node in place of a number. An integer stands bare if the field can be read so.
    fn amount(&mut self, md: Md, form: Form, is_signed: bool) -> &mut Self {
        let module = self.module;
        let is_bare = |&constant: &Const| match module.types[module.constants[constant].ty].kind {
            TypeKind::Int(bits) => {
                form == Form::Wide || bits <= 64 && module.as_bits(constant).is_some()
            }
            _ => false,
        };
        match module.metadata.constant(md).filter(is_bare) {
            Some(constant) => self.integer_constant(constant, is_signed),
            None => self.metadata(md),
        }
    }

    fn debug_keyword(&mut self, vocabulary: Vocabulary, value: u64) -> &mut Self {
        match vocabulary.keyword(value) {
            Some(keyword) => self.text(keyword),
            None => self.show(value),
        }
    }

    pub(super) fn debug_expression(&mut self, elements: &[u64]) -> &mut Self {
        self.text("!DIExpression(");
        self.list(dwarf::operations(elements), |p, (operator, operands)| {
            p.debug_keyword(Vocabulary::Operation, operator);
            match *operands {
                [bits, encoding] if operator == dwarf::DW_OP_LLVM_convert => {
                    p.text(", ").show(bits).text(", ").debug_keyword(Vocabulary::Encoding, encoding)
                }
                _ => p.separated("", operands, |p, operand| p.text(", ").show(operand)),
            }
        });
        self.text(")")
    }
}

fn is_stated(node: DebugNode, field: &FieldSpec) -> bool {
    match (field.presence, node.get(field.key)) {
        (Presence::Required, _) => true,
        (Presence::Legacy, _) | (_, None) => false,
        (Presence::Defaults(default), Some(Field::Int(_, value))) => value != default,
        (Presence::Optional, Some(Field::Int(_, value))) => value != 0,
        (Presence::Optional, _) if field.form == Form::Text => !node.string(field.key).is_empty(),
        _ => true,
    }
}

/// Single bits, but for the pairs that hold a small number: accessibility and inheritance.
fn split_flags(vocabulary: Vocabulary, flags: u64) -> impl Iterator<Item = u64> {
    let pairs: &[u64] = match vocabulary {
        Vocabulary::Flag => &[dwarf::DIFlagPublic, dwarf::DIFlagVirtualInheritance],
        _ => &[],
    };
    std::iter::successors(Some(flags), move |&rest| {
        Some(rest & !lowest(rest, pairs)).filter(|&rest| rest != 0)
    })
    .map(move |rest| lowest(rest, pairs))
}

fn lowest(flags: u64, pairs: &[u64]) -> u64 {
    let bit = flags & flags.wrapping_neg();
    flags & pairs.iter().copied().find(|pair| pair & bit != 0).unwrap_or(bit)
}
