//! Metadata nodes and attachments. A numbered node is read only once something kept refers to it.

use foldhash::HashMap;
use spirel_ir::metadata::DiKind;
use spirel_ir::*;

use super::cursor::Span;
use super::names::{IdMap, unescape};
use super::token::Token;
use super::{Parser, Result};
use crate::Detail;

/// `!0 = ...`
pub(super) struct NumberedNode {
    /// What follows the `=`.
    pub(super) text: Span,
    /// Known once it is wanted as a node.
    md: Option<Md>,
    /// Known once it is wanted as an instruction's location, which needs no node.
    pub(super) location: Option<Location>,
}

pub(super) struct MetadataTables<'a> {
    pub(super) nodes: Vec<NumberedNode>,
    positions: IdMap<'a, u32>,
    /// The nodes that are referred to and not yet read.
    wanted: Vec<(Span, Md)>,
    /// Each kind of attachment as it is spelled; `None` for one that is left out.
    kinds: HashMap<&'a [u8], Option<MdKind>>,
    /// Positions among the module's named metadata.
    named: HashMap<Name, usize>,
}

impl MetadataTables<'_> {
    pub(super) fn new(text_length: usize) -> Self {
        Self {
            nodes: Vec::new(),
            positions: IdMap::new(text_length),
            wanted: Vec::new(),
            kinds: HashMap::default(),
            named: HashMap::default(),
        }
    }
}

impl Parser<'_> {
    pub(super) fn declare_node(&mut self) -> Result<()> {
        let span = self.text.span();
        let id = self.text.id(Token::NodeNumber)?;
        let MetadataTables { nodes, positions, .. } = &mut self.metadata;
        positions
            .define(id, nodes.len() as u32)
            .or_else(|complaint| self.text.blame_at(span, complaint))?;
        nodes.push(NumberedNode { text: self.text.after(), md: None, location: None });
        Ok(())
    }

    /// Takes `!0`, and gives its position among the numbered nodes.
    pub(super) fn numbered_node(&mut self) -> Result<usize> {
        let span = self.text.span();
        match self.metadata.positions.get(&self.text.id(Token::NodeNumber)?) {
            Some(position) => Ok(position as usize),
            None => self.text.blame_at(span, "is not defined in the module"),
        }
    }

    fn want(&mut self, position: usize) -> Md {
        let NumberedNode { text, md, .. } = self.metadata.nodes[position];
        md.unwrap_or_else(|| {
            let mut md = Md::NULL;
            if self.keeps_node_at(text) {
                md = self.module.metadata.reserve();
                self.metadata.wanted.push((text, md));
            }
            *self.metadata.nodes[position].md.insert(md)
        })
    }

    fn keeps_node_at(&self, span: Span) -> bool {
        if self.detail > Detail::Lines {
            return true;
        }
        let mut text = self.text.clone();
        text.enter(span);
        text.eat_word("distinct");
        let kind = text.spelling().strip_prefix('!').and_then(DiKind::from_keyword);
        kind.is_none_or(|kind| self.detail.keeps_node(kind))
    }

    /// Nothing needs these nodes, but a mistake in one is still a mistake.
    pub(super) fn want_unused_nodes(&mut self) {
        for position in 0..self.metadata.nodes.len() {
            if self.metadata.nodes[position].location.is_none() {
                self.want(position);
            }
        }
    }

    pub(super) fn read_wanted_nodes(&mut self) -> Result<()> {
        while !self.metadata.wanted.is_empty() {
            for (span, md) in std::mem::take(&mut self.metadata.wanted) {
                let node = self.visit(span, Self::node)?;
                self.module.metadata.define(md, node);
            }
        }
        Ok(())
    }

    /// `!name = !{...}`. A second definition adds to the first.
    pub(super) fn named_metadata(&mut self) -> Result<()> {
        let name = Name::copy_from_slice(&unescape(&self.text.bytes()[1..]));
        for token in [Token::NodeName, Token::Equals, Token::Bang] {
            self.text.expect(token)?;
        }
        let operands = self.tuple_operands()?;
        let named = &mut self.module.metadata.named;
        let position = *self.metadata.named.entry(name.clone()).or_insert_with(|| {
            named.push((name, Box::default()));
            named.len() - 1
        });
        let mut all = std::mem::take(&mut named[position].1).into_vec();
        all.reserve_exact(operands.len());
        all.extend(operands);
        named[position].1 = all.into();
        Ok(())
    }

    /// The compiler that `!llvm.ident` names, for a message.
    pub(super) fn producer(&mut self) -> Option<String> {
        self.read_wanted_nodes().ok()?;
        let metadata = &self.module.metadata;
        let name = metadata.operands(*metadata.named("llvm.ident")?.first()?).first()?;
        Some(String::from_utf8_lossy(metadata.string(*name)?).into_owned())
    }

    /// `!kind !0`, unless it is left out.
    pub(super) fn attachment(&mut self) -> Result<Option<(MdKind, Md)>> {
        let spelling = self.text.bytes();
        self.text.expect(Token::NodeName)?;
        let kind = *self.metadata.kinds.entry(spelling).or_insert_with(|| {
            let (name, kinds) = (unescape(&spelling[1..]), &mut self.module.metadata.kinds);
            self.detail.keeps_kind(&name).then(|| {
                kinds.push(Name::copy_from_slice(&name));
                MdKind::new(kinds.len() - 1)
            })
        });
        match (kind, self.text.token) {
            (None, Token::NodeNumber) => self.numbered_node().map(|_| None),
            (_, Token::NodeNumber | Token::NodeName | Token::Bang) => {
                let node = self.metadata_operand()?;
                Ok(kind.filter(|_| node != Md::NULL).map(|kind| (kind, node)))
            }
            _ => self.text.expected("a metadata node such as `!0`"),
        }
    }

    /// The attachments of a function, which have no commas between them.
    pub(super) fn attachments(&mut self) -> Result<Vec<(MdKind, Md)>> {
        let mut attachments = Vec::new();
        while self.text.token == Token::NodeName {
            attachments.extend(self.attachment()?);
        }
        Ok(attachments)
    }

    pub(super) fn metadata_operand(&mut self) -> Result<Md> {
        let token = self.text.token;
        let node = match token {
            Token::NodeNumber => return self.numbered_node().map(|position| self.want(position)),
            Token::Bang | Token::NodeName => self.nested(Self::node)?,
            _ if self.text.eat_word("null") => Node::Null,
            _ if self.text.word() == "distinct" => self.nested(Self::node)?,
            _ if self.starts_type() => Node::Const(self.typed_constant()?),
            _ => return self.text.expected("metadata, such as `!0`, `!\"text\"` or `i32 1`"),
        };
        Ok(if node == Node::Null { Md::NULL } else { self.module.metadata.add(node) })
    }

    fn node(&mut self) -> Result<Node> {
        let distinct = self.text.eat_word("distinct");
        if self.text.token == Token::NodeName {
            return self.specialized_node(distinct);
        }
        self.text.expect(Token::Bang)?;
        Ok(match self.text.token {
            Token::String => Node::String(self.text.owned_string()?),
            _ => Node::Tuple { distinct, operands: self.tuple_operands()? },
        })
    }

    pub(super) fn tuple_operands(&mut self) -> Result<Box<[Md]>> {
        self.text.expect(Token::OpenBrace)?;
        let mut operands = Vec::new();
        while self.text.next_item(Token::CloseBrace, operands.is_empty())? {
            operands.push(self.metadata_operand()?);
        }
        Ok(operands.into())
    }
}
