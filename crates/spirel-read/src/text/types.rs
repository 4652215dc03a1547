//! Types, and the named ones that are read when first used.

use spirel_ir::limits::{MAX_INT_BITS, MAX_LANES};
use spirel_ir::*;

use super::cursor::Span;
use super::names::{Id, decimal};
use super::token::Token;
use super::{Parser, Result, fail, past_limit};
use crate::upgrade;

#[derive(Clone, Copy)]
pub(super) enum NamedType {
    /// What follows `type` in its definition.
    Unread(Span),
    Reading,
    Read(Type),
}

/// The types that are one word, other than the floats.
const SIMPLE: &[(&str, TypeKind)] = &[
    ("void", TypeKind::Void),
    ("label", TypeKind::Label),
    ("metadata", TypeKind::Metadata),
    ("token", TypeKind::Token),
    ("x86_amx", TypeKind::X86Amx),
    ("x86_mmx", TypeKind::Vector { element: Type::I64, lanes: 1 }),
];

fn simple(word: &str) -> Option<TypeKind> {
    let listed = || SIMPLE.iter().find(|(name, _)| *name == word).map(|(_, kind)| kind.clone());
    FloatKind::from_keyword(word).map(TypeKind::Float).or_else(listed)
}

pub(super) fn is_type_word(word: &str) -> bool {
    matches!(word, "ptr" | "target") || simple(word).is_some()
}

impl<'a> Parser<'a> {
    /// Notes where `%name = type ...` is. One without a body is complete at once.
    pub(super) fn declare_type(&mut self) -> Result<()> {
        let span = self.text.span();
        let id = self.text.id(Token::Local)?;
        self.text.expect(Token::Equals)?;
        self.text.expect_word("type")?;
        let ty = if self.text.eat_word("opaque") {
            self.text.expect(Token::End)?;
            let name = match id {
                Id::Number(number) => number.to_string().into(),
                Id::Name(_) => id.to_name(),
            };
            NamedType::Read(self.module.types.intern(TypeKind::Opaque(name)))
        } else {
            NamedType::Unread(self.text.rest())
        };
        self.named_types.define(id, ty).or_else(|complaint| self.text.blame_at(span, complaint))
    }

    pub(super) fn named_type(&mut self) -> Result<Type> {
        let span = self.text.span();
        let id = self.text.id(Token::Local)?;
        let definition = match self.named_types.get(&id) {
            Some(NamedType::Read(ty)) => return Ok(ty),
            Some(NamedType::Unread(definition)) => definition,
            Some(NamedType::Reading) => return self.text.blame_at(span, "contains itself"),
            None => return self.text.blame_at(span, "is not a type that the module defines"),
        };
        *self.named_types.entry(id.clone()) = Some(NamedType::Reading);
        let was_in_definition = std::mem::replace(&mut self.in_type_definition, true);
        let ty = self.visit(definition, |parser| parser.definition(&id))?;
        self.in_type_definition = was_in_definition;
        *self.named_types.entry(id) = Some(NamedType::Read(ty));
        Ok(ty)
    }

    /// What follows `type`. A struct that is spelled out here takes the name, unless that is a number.
    fn definition(&mut self, id: &Id) -> Result<Type> {
        if let Some(pointer) = self.typed_pointer_ahead()? {
            return Ok(pointer);
        }
        let span = self.text.span();
        let mut kind = match self.text.token {
            Token::OpenBrace => self.nested(|parser| parser.struct_type(false))?,
            Token::OpenAngle => self.nested(Self::vector_or_packed_type)?,
            Token::Local => return self.nested(Self::ty),
            _ => return self.ty(),
        };
        if let (TypeKind::Struct(body), Id::Name(_)) = (&mut kind, id) {
            body.name = Some(id.to_name());
        }
        let ty = self.composite(kind, span)?;
        self.with_suffixes(ty, span)
    }

    pub(super) fn starts_type(&self) -> bool {
        match self.text.token {
            Token::Word => is_type_word(self.text.spelling()),
            Token::IntType | Token::ByteType | Token::Local => true,
            Token::OpenBrace | Token::OpenBracket | Token::OpenAngle => true,
            _ => false,
        }
    }

    pub(super) fn ty(&mut self) -> Result<Type> {
        if self.in_type_definition
            && let Some(pointer) = self.typed_pointer_ahead()?
        {
            return Ok(pointer);
        }
        let span = self.text.span();
        let common = match self.text.bytes() {
            b"i1" => Type::I1,
            b"i8" => Type::I8,
            b"i16" => Type::I16,
            b"i32" => Type::I32,
            b"i64" => Type::I64,
            b"half" => Type::HALF,
            b"float" => Type::FLOAT,
            b"double" => Type::DOUBLE,
            b"void" => Type::VOID,
            b"ptr" => {
                let pointer = self.pointer_type()?;
                return self.with_suffixes(pointer, span);
            }
            &[open @ (b'<' | b'[')] => {
                let ty = self.sequence_type(if open == b'<' { b'>' } else { b']' })?;
                return self.with_suffixes(ty, span);
            }
            _ => {
                let ty = self.uncommon_type()?;
                return self.with_suffixes(ty, span);
            }
        };
        self.text.advance();
        self.with_suffixes(common, span)
    }

    #[inline]
    fn pointer_type(&mut self) -> Result<Type> {
        const SPACE: &[u8] = b" addrspace(";
        let space =
            if let Some([digit @ b'0'..=b'9', b')', ..]) = self.text.unread().strip_prefix(SPACE) {
                self.text.advance_over(SPACE.len() + 2);
                u32::from(digit - b'0')
            } else {
                self.text.advance();
                self.address_space()?.unwrap_or(0)
            };
        Ok(self.pointer(space))
    }

    /// A vector or an array. A module repeats a few short ones, which are remembered by their spelling.
    fn sequence_type(&mut self, close: u8) -> Result<Type> {
        const SHORT: usize = 32;
        let (start, unread) = (self.text.span(), self.text.unread());
        let length =
            unread.iter().take(SHORT).position(|&byte| byte == close).map_or(0, |last| last + 1);
        if let Some(&ty) = self.spelled_types.get(&unread[..length]) {
            self.text.advance_over(length);
            return Ok(ty);
        }
        let ty = self.uncommon_type()?;
        if self.text.since(start).range().len() == 1 + length {
            self.spelled_types.insert(&unread[..length], ty);
        }
        Ok(ty)
    }

    /// A type that values can have.
    #[inline]
    pub(super) fn value_type(&mut self) -> Result<Type> {
        let span = self.text.span();
        let ty = self.ty()?;
        match self.module.types[ty].kind {
            TypeKind::Void | TypeKind::Function(_) => {
                self.text.blame_at(self.text.since(span), "is not a type that a value can have")
            }
            _ => Ok(ty),
        }
    }

    #[inline]
    pub(super) fn pointer(&mut self, space: u32) -> Type {
        let create = || self.module.types.pointer(space);
        match self.pointers.get_mut(space as usize) {
            Some(known) => *known.get_or_insert_with(create),
            None => create(),
        }
    }

    #[inline]
    pub(super) fn address_space(&mut self) -> Result<Option<u32>> {
        if self.text.eat_word("addrspace") {
            self.address_space_number().map(Some)
        } else {
            Ok(None)
        }
    }

    fn address_space_number(&mut self) -> Result<u32> {
        let layout = self.module.layout();
        self.text.parenthesized(|text| {
            let span = text.span();
            let space = match text.token {
                Token::String => named_space(layout, &String::from_utf8_lossy(&text.string()?)),
                _ => Some(text.unsigned()?).filter(|&space| space < 1 << 24),
            };
            space.map_or_else(|| text.blame_at(span, "is not an address space"), Ok)
        })
    }

    /// What makes a pointer or a function type of the type before it.
    #[inline]
    fn with_suffixes(&mut self, ty: Type, start: Span) -> Result<Type> {
        match self.text.token {
            Token::Star | Token::OpenParen => self.suffixes(ty, start),
            Token::Word if self.text.bytes() == b"addrspace" => self.suffixes(ty, start),
            _ => Ok(ty),
        }
    }

    fn suffixes(&mut self, mut ty: Type, start: Span) -> Result<Type> {
        loop {
            ty = if let Some(space) = self.pointer_suffix()? {
                upgrade::typed_pointer(&self.module, ty, space)
            } else if self.text.token == Token::OpenParen {
                let signature = self.nested(|parser| parser.signature(ty, |_, _| Ok(())))?;
                self.composite(TypeKind::Function(signature), start)?
            } else {
                return Ok(ty);
            };
        }
    }

    fn pointer_suffix(&mut self) -> Result<Option<u32>> {
        match self.address_space()? {
            Some(space) => self.text.expect(Token::Star).map(|()| Some(space)),
            None => Ok(self.text.eat(Token::Star).then_some(0)),
        }
    }

    /// A struct may point to itself, so within one, a pointer's pointee is passed over unread. Only
    /// an opaque pointee can matter.
    fn typed_pointer_ahead(&mut self) -> Result<Option<Type>> {
        let start = self.text.clone();
        let mut pointee = Type::VOID;
        if self.text.token == Token::Local {
            let named = self.named_types.get(&self.text.id(Token::Local)?);
            if let Some(NamedType::Read(ty)) = named {
                pointee = ty;
            }
        } else if self.starts_type() && self.text.word() != "ptr" {
            self.text.skip()?;
        } else {
            return Ok(None);
        }
        let mut pointer = None;
        loop {
            if let Some(space) = self.pointer_suffix()? {
                pointer = Some(upgrade::typed_pointer(&self.module, pointee, space));
            } else if self.text.token == Token::OpenParen {
                self.text.skip()?;
                pointer = None;
            } else {
                break;
            }
            pointee = Type::VOID;
        }
        if pointer.is_none() {
            self.text = start;
        }
        Ok(pointer)
    }

    /// The parameters in parentheses. `after_type` is told where each began, and reads the rest of it.
    pub(super) fn signature(
        &mut self,
        result: Type,
        mut after_type: impl FnMut(&mut Self, Span) -> Result<()>,
    ) -> Result<Signature> {
        if self.module.types.signature(result).is_some() {
            return self.text.expected("`*`, since a function cannot return a function");
        }
        self.text.expect(Token::OpenParen)?;
        let (mut params, mut variadic) = (Vec::new(), false);
        while self.text.next_item(Token::CloseParen, params.is_empty())? {
            variadic = self.eat_final_ellipsis()?;
            if variadic {
                break;
            }
            let start = self.text.span();
            params.push(self.value_type()?);
            after_type(self, start)?;
        }
        Ok(Signature { result, params: params.into(), variadic })
    }

    /// The `...)` that ends the parameters of a variadic function.
    pub(super) fn eat_final_ellipsis(&mut self) -> Result<bool> {
        Ok(self.text.eat(Token::Ellipsis) && self.text.expect(Token::CloseParen).map(|()| true)?)
    }

    fn uncommon_type(&mut self) -> Result<Type> {
        let span = self.text.span();
        let token = self.text.token;
        let kind = match token {
            Token::Local => return self.named_type(),
            Token::IntType => TypeKind::Int(self.width()?),
            Token::ByteType => TypeKind::Byte(self.width()?),
            Token::OpenBrace => self.nested(|parser| parser.struct_type(false))?,
            Token::OpenBracket => self.nested(Self::array_type)?,
            Token::OpenAngle => self.nested(Self::vector_or_packed_type)?,
            _ if self.text.eat_word("target") => self.nested(Self::target_type)?,
            _ => self.text.keyword(simple, "a type")?,
        };
        self.composite(kind, span)
    }

    pub(super) fn composite(&self, kind: TypeKind, start: Span) -> Result<Type> {
        let ty = self.module.types.intern(kind);
        self.module.types[ty]
            .excess()
            .map_or(Ok(ty), |excess| past_limit(start, format!("this {excess}")))
    }

    fn width(&mut self) -> Result<u32> {
        let (span, bits) = (self.text.span(), decimal(&self.text.bytes()[1..]));
        self.text.advance();
        self.size(span, bits.unwrap_or(u64::MAX), MAX_INT_BITS, "bits")
    }

    fn size(&self, span: Span, size: u64, limit: u32, unit: &str) -> Result<u32> {
        let message = || format!("{} is not from 1 to {limit} {unit}", self.text.quote(span));
        match u32::try_from(size) {
            Ok(0) => fail(span, message()),
            Ok(size) if size <= limit => Ok(size),
            _ => past_limit(span, message()),
        }
    }

    fn member_type(&mut self) -> Result<Type> {
        let span = self.text.span();
        match self.value_type()? {
            Type::LABEL | Type::METADATA | Type::TOKEN => {
                self.text.blame_at(span, "cannot be part of another type")
            }
            ty => Ok(ty),
        }
    }

    fn struct_type(&mut self, packed: bool) -> Result<TypeKind> {
        self.text.expect(Token::OpenBrace)?;
        let mut members = Vec::new();
        while self.text.next_item(Token::CloseBrace, members.is_empty())? {
            members.push(self.member_type()?);
        }
        Ok(TypeKind::Struct(Box::new(StructType { name: None, members: members.into(), packed })))
    }

    fn array_type(&mut self) -> Result<TypeKind> {
        self.text.expect(Token::OpenBracket)?;
        let length = self.text.unsigned()?;
        self.text.expect_word("x")?;
        let element = self.member_type()?;
        self.text.expect(Token::CloseBracket)?;
        Ok(TypeKind::Array { element, length })
    }

    fn vector_or_packed_type(&mut self) -> Result<TypeKind> {
        self.text.expect(Token::OpenAngle)?;
        let kind = match self.text.token {
            Token::OpenBrace => self.struct_type(true)?,
            _ => self.vector_type()?,
        };
        self.text.expect(Token::CloseAngle).map(|()| kind)
    }

    fn vector_type(&mut self) -> Result<TypeKind> {
        let scalable = self.text.eat_word("vscale");
        if scalable {
            self.text.expect_word("x")?;
        }
        let span = self.text.span();
        let lanes = self.text.unsigned()?;
        let lanes = self.size(span, lanes, MAX_LANES, "lanes")?;
        self.text.expect_word("x")?;
        let span = self.text.span();
        let element = self.ty()?;
        use TypeKind::{Byte, Float, Int, Pointer, Target};
        match self.module.types[element].kind {
            Int(_) | Byte(_) | Float(_) | Pointer(_) | Target(_) => Ok(match scalable {
                true => TypeKind::ScalableVector { element, lanes },
                false => TypeKind::Vector { element, lanes },
            }),
            _ => self.text.blame_at(self.text.since(span), "cannot be the element of a vector"),
        }
    }

    fn target_type(&mut self) -> Result<TypeKind> {
        self.text.expect(Token::OpenParen)?;
        let name = self.text.owned_string()?;
        let (mut types, mut integers) = (Vec::new(), Vec::new());
        while self.text.next_item(Token::CloseParen, false)? {
            if self.text.token == Token::Integer || !integers.is_empty() {
                integers.push(self.text.unsigned()?);
            } else {
                types.push(self.ty()?);
            }
        }
        let target = TargetType { name, types: types.into(), integers: integers.into() };
        Ok(TypeKind::Target(Box::new(target)))
    }
}

/// `"A"`, `"G"` and `"P"` are the layout's defaults; it can name other spaces as `p1(global):...`.
fn named_space(layout: &DataLayout, name: &str) -> Option<u32> {
    let mut parts = layout.text.split('-');
    match name {
        "A" | "G" | "P" => {
            parts.find_map(|part| part.strip_prefix(name)).unwrap_or("0").parse().ok()
        }
        _ => {
            let (head, _) = parts.find_map(|part| part.split_once(&format!("({name})")))?;
            Some(head.trim_start_matches(char::is_alphabetic).parse().unwrap_or(0))
        }
    }
}
