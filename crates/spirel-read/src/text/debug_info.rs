//! Debug information: specialized nodes, locations and debug records.

use std::mem::take;

use smallvec::SmallVec;
use spirel_ir::metadata::{DiKind, Field, Form, Key, Vocabulary};
use spirel_ir::*;

use super::attributes::Place;
use super::instructions::Pushed;
use super::token::Token;
use super::{Parser, Result, numbers};
use crate::upgrade;

type Fields = SmallVec<[Field; 12]>;

/// Each record, and how many operands come before its location.
const RECORDS: &[(&str, DebugKind, usize)] = &[
    ("#dbg_value", DebugKind::Value, 3),
    ("#dbg_declare", DebugKind::Declare, 3),
    ("#dbg_assign", DebugKind::Value, 6),
    ("#dbg_declare_value", DebugKind::DeclareValue, 3),
    ("#dbg_label", DebugKind::Label, 1),
];

impl Parser<'_> {
    /// `!DIFile(...)` and the like. A kind from a newer LLVM reads as null.
    pub(super) fn specialized_node(&mut self, distinct: bool) -> Result<Node> {
        let name = &self.text.spelling()[1..];
        self.text.advance();
        if self.text.token != Token::OpenParen {
            return self.text.expected("`(`");
        }
        match DiKind::from_keyword(name).filter(|&kind| self.detail.keeps_node(kind)) {
            Some(kind) => Ok(Node::debug(kind, distinct, &self.fields(kind)?)),
            None if name == "DIExpression" => self.debug_expression(),
            None => self.text.skip().map(|()| Node::Null),
        }
    }

    fn debug_expression(&mut self) -> Result<Node> {
        self.text.expect(Token::OpenParen)?;
        let mut elements = Vec::new();
        while self.text.next_item(Token::CloseParen, elements.is_empty())? {
            let named =
                |word: &str| Vocabulary::Operation.value(word).or(Vocabulary::Encoding.value(word));
            elements.push(match self.text.token {
                Token::Word => self.text.keyword(named, "an operator such as `DW_OP_deref`")?,
                _ => self.text.unsigned()?,
            });
        }
        Ok(Node::Expression(elements.into()))
    }

    fn fields(&mut self, kind: DiKind) -> Result<Fields> {
        self.text.expect(Token::OpenParen)?;
        let (mut fields, mut is_first) = (Fields::new(), true);
        while self.text.next_item(Token::CloseParen, take(&mut is_first))? {
            let Some(name) = self.text.eat_label() else {
                return self.text.expected("a field, such as `line: 1`");
            };
            let key = Key::from_keyword(name).filter(|&key| self.detail.keeps_field(key));
            match key.and_then(|key| kind.field(key)) {
                Some(spec) => fields.extend(self.field(spec.key, spec.form)?),
                None => self.skip_item()?,
            }
        }
        Ok(fields)
    }

    /// Goes on to the comma or the parenthesis that ends an item.
    fn skip_item(&mut self) -> Result<()> {
        while !matches!(self.text.token, Token::Comma | Token::CloseParen | Token::End) {
            self.text.skip()?;
        }
        Ok(())
    }

    /// Nothing, for a keyword from a newer LLVM.
    fn field(&mut self, key: Key, form: Form) -> Result<Option<Field>> {
        let is_number = matches!(self.text.token, Token::Integer | Token::HexInteger);
        let node = |md| Ok(Some(Field::Node(key, md)));
        let number = match form {
            Form::Unsigned => self.text.unsigned()?,
            Form::Signed => self.text.signed()? as u64,
            Form::UnsignedOrNode | Form::Keyword(_) if is_number => self.text.unsigned()?,
            Form::SignedOrNode if is_number => self.text.signed()? as u64,
            Form::Node | Form::UnsignedOrNode | Form::SignedOrNode => {
                return node(self.metadata_operand()?);
            }
            Form::Text => {
                let text = self.text.owned_string()?;
                return node(self.module.metadata.add(Node::String(text)));
            }
            Form::Operands => {
                let operands = self.nested(Self::tuple_operands)?;
                return node(self.module.metadata.add(Node::Tuple { distinct: false, operands }));
            }
            Form::Bool => {
                self.text.keyword(|word| word.parse::<bool>().ok(), "`true` or `false`")?.into()
            }
            Form::Wide => return self.wide_field(key).map(Some),
            Form::Keyword(vocabulary) => {
                let value = vocabulary.value(self.text.word());
                return self
                    .text
                    .expect(Token::Word)
                    .map(|()| value.map(|value| Field::Int(key, value)));
            }
            Form::Flags(vocabulary) => self.debug_flags(vocabulary)?,
        };
        Ok(Some(Field::Int(key, number)))
    }

    fn debug_flags(&mut self, vocabulary: Vocabulary) -> Result<u64> {
        let mut flags = 0;
        loop {
            let named = self.text.eat_keyword(|word| vocabulary.value(word).or(Some(0)));
            flags |= named.map_or_else(|| self.text.unsigned(), Ok)?;
            if !self.text.eat(Token::Bar) {
                return Ok(flags);
            }
        }
    }

    fn wide_field(&mut self, key: Key) -> Result<Field> {
        let literal = self.text.spelling();
        if !self.text.eat(Token::HexInteger) {
            self.text.expect(Token::Integer)?;
        }
        if let Ok(value) =
            literal.parse::<i64>().map(|value| value as u64).or_else(|_| literal.parse())
        {
            return Ok(Field::Int(key, value));
        }
        // A digit takes four bits at most, and only `s0x` has the sign among its digits.
        let digits = literal.trim_start_matches("s0x").len().min(limits::MAX_INT_BITS as usize / 4);
        let bits = (digits as u32 * 4).next_multiple_of(128);
        let value = self
            .module
            .const_words(self.module.types.int(bits), &numbers::integer_words(literal, bits));
        Ok(Field::Node(key, self.module.metadata.add(Node::Const(value))))
    }

    /// What follows an instruction's `!dbg`. Any node but a `!DILocation` is nowhere.
    pub(super) fn location(&mut self) -> Result<Location> {
        if self.text.token != Token::NodeNumber {
            return self.written_location();
        }
        let position = self.numbered_node()?;
        let node = &self.metadata.nodes[position];
        if let Some(location) = node.location {
            return Ok(location);
        }
        let location = self.visit(node.text, Self::written_location)?;
        Ok(*self.metadata.nodes[position].location.insert(location))
    }

    fn written_location(&mut self) -> Result<Location> {
        let mut location = Location::default();
        self.text.eat_word("distinct");
        if self.text.bytes() != b"!DILocation" {
            return self.metadata_operand().map(|_| location);
        }
        let span = self.text.span();
        self.text.advance();
        for &field in &self.fields(DiKind::Location)? {
            match field {
                Field::Int(Key::Line | Key::Column, number) if number > u32::MAX.into() => {
                    return self.text.blame_at(span, "has a line or a column of more than 32 bits");
                }
                Field::Int(Key::Line, line) => location.line = line as u32,
                Field::Int(Key::Column, column) => location.column = column as u32,
                Field::Node(Key::Scope, scope) => location.scope = scope,
                Field::Node(Key::InlinedAt, site) => location.inlined_at = site,
                _ => {}
            }
        }
        Ok(location)
    }

    /// `#dbg_value(...)` and the like. One from a newer LLVM is passed over.
    pub(super) fn debug_record(&mut self) -> Pushed {
        let record = RECORDS.iter().find(|(name, ..)| *name == self.text.spelling());
        let Some(&(_, kind, count)) = record.filter(|_| self.detail.keeps_debug_records()) else {
            return self.text.skip_keyword().map(|()| None);
        };
        self.text.advance();
        let first = self.body.inst_count();
        let inst = self.debug_operands(kind, Some(count))?;
        self.locate(first)?;
        self.text.expect(Token::CloseParen).map(|()| inst)
    }

    /// The arguments and attributes of a call to `llvm.dbg.*`.
    pub(super) fn debug_call(&mut self, kind: DebugKind) -> Pushed {
        let inst = match self.detail.keeps_debug_records() {
            false if self.text.token == Token::OpenParen => self.text.skip().map(|()| None)?,
            _ => self.debug_operands(kind, None)?,
        };
        self.attribute_set(Place::Function).map(|_| inst)
    }

    /// Reads from the opening parenthesis through `count` operands and their commas, or else all.
    fn debug_operands(&mut self, kind: DebugKind, count: Option<usize>) -> Pushed {
        self.text.expect(Token::OpenParen)?;
        let (mut values, mut is_list) = (SmallVec::<[Value; 4]>::new(), false);
        let mut nodes = SmallVec::<[Md; 2]>::new();
        for position in 0.. {
            if !self.text.next_item(Token::CloseParen, position == 0)? || count == Some(position) {
                break;
            }
            let is_metadata = count.is_some() || self.text.eat_word("metadata");
            if position == 0 && kind != DebugKind::Label {
                is_list = self.described_values(&mut values)?;
            } else if is_metadata && nodes.len() < 2 {
                nodes.push(self.metadata_operand()?);
            } else {
                self.skip_item()?;
            }
        }
        let op = upgrade::debug_record(&mut self.body, kind, (&values, is_list), &nodes);
        self.push(op, Type::VOID)
    }

    /// One value, a `!DIArgList` of them, or an empty node for none. Returns whether it was a list.
    fn described_values(&mut self, values: &mut SmallVec<[Value; 4]>) -> Result<bool> {
        let is_list = self.text.bytes() == b"!DIArgList";
        if is_list {
            self.text.advance();
            self.text.expect(Token::OpenParen)?;
            while self.text.next_item(Token::CloseParen, values.is_empty())? {
                values.push(self.typed_value()?.1);
            }
        } else if self.starts_type() {
            values.push(self.typed_value()?.1);
        } else {
            self.metadata_operand()?;
        }
        Ok(is_list)
    }
}
