//! Constants: literals, aggregates and the addresses of globals.

use spirel_ir::limits::MAX_NESTING;
use spirel_ir::*;

use super::cursor::Span;
use super::expressions::is_expression_word;
use super::token::Token;
use super::{Parser, Result, numbers};

pub(super) fn is_constant_word(word: &str) -> bool {
    matches!(
        word,
        "null" | "true" | "false" | "undef" | "poison" | "zeroinitializer" | "none" | "splat" | "c"
    ) || is_expression_word(word)
}

/// The scalars seen last, since a look here costs far less than one in the module's shared table.
pub(super) struct RecentScalars(Vec<Option<(Type, u64, Const)>>);

impl Default for RecentScalars {
    fn default() -> Self {
        Self(vec![None; 256])
    }
}

impl RecentScalars {
    #[inline]
    pub(super) fn get(&mut self, module: &Module, ty: Type, bits: u64) -> Const {
        let hash = (bits ^ u64::from(ty.as_u32()) << 40).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        match &mut self.0[(hash >> 56) as usize] {
            Some(recent) if (recent.0, recent.1) == (ty, bits) => recent.2,
            stale => stale.insert((ty, bits, module.const_bits(ty, bits))).2,
        }
    }
}

impl Parser<'_> {
    pub(super) fn typed_constant(&mut self) -> Result<Const> {
        let ty = self.value_type()?;
        self.constant(ty)
    }

    pub(super) fn constant(&mut self, ty: Type) -> Result<Const> {
        if let Some(bits) = self.small_literal(ty) {
            return Ok(self.scalars.get(&self.module, ty, bits));
        }
        let span = self.text.span();
        if ty == Type::LABEL || ty == Type::METADATA {
            return self.not_of_type(span, ty);
        }
        let constant = match self.text.token {
            Token::Global => self.global_address()?,
            Token::Integer | Token::HexInteger | Token::Float => self.wide_literal(ty)?,
            Token::OpenBracket | Token::OpenBrace | Token::OpenAngle => {
                self.nested(|parser| parser.aggregate(ty))?
            }
            Token::Word => self.word_constant(ty)?,
            Token::Local => return self.text.expected("a constant"),
            _ => return self.text.expected("a value"),
        };
        match &self.module.constants[constant] {
            data if data.ty != ty => self.mismatch(self.text.since(span), data.ty, ty),
            data if data.depth > MAX_NESTING => Self::too_deep(span),
            _ => Ok(constant),
        }
    }

    fn not_of_type<T>(&self, span: Span, ty: Type) -> Result<T> {
        self.text.blame_at(span, &format!("is not a constant of type {}", self.quote_type(ty)))
    }

    /// Takes a number that suits `ty`, if that is a scalar of up to 64 bits.
    #[inline]
    fn small_literal(&mut self, ty: Type) -> Option<u64> {
        let bits = match (self.text.token, &self.module.types[ty].kind) {
            (Token::Integer, TypeKind::Int(..=64) | TypeKind::Byte(..=64)) => {
                numbers::low_bits(self.text.bytes())
            }
            (Token::Float, &TypeKind::Float(kind)) if kind.bits() <= 64 => {
                numbers::float_bits(self.text.spelling(), kind)? as u64
            }
            _ => return None,
        };
        self.text.advance();
        Some(bits)
    }

    fn wide_literal(&mut self, ty: Type) -> Result<Const> {
        let literal = self.text.spelling();
        let words = match (self.text.token, &self.module.types[ty].kind) {
            (Token::Float, &TypeKind::Float(kind)) => numbers::float_bits(literal, kind)
                .map(|bits| vec![bits as u64, (bits >> 64) as u64]),
            (Token::Float, _) => None,
            (_, &(TypeKind::Int(bits) | TypeKind::Byte(bits))) => {
                Some(numbers::integer_words(literal, bits))
            }
            _ => None,
        };
        let Some(words) = words else { return self.not_of_type(self.text.span(), ty) };
        self.text.advance();
        Ok(self.module.const_words(ty, &words))
    }

    fn word_constant(&mut self, ty: Type) -> Result<Const> {
        let (span, module) = (self.text.span(), &self.module);
        let constant = match (self.text.spelling(), &module.types[ty].kind) {
            ("true", _) => self.scalars.get(module, Type::I1, 1),
            ("false", _) => self.scalars.get(module, Type::I1, 0),
            ("undef", _) => module.const_undef(ty),
            ("poison", _) => module.const_poison(ty),
            // A handle is null where it was once a typed pointer.
            ("zeroinitializer", _)
            | ("null", TypeKind::Pointer(_) | TypeKind::Target(_))
            | ("none", TypeKind::Token) => module.const_zero(ty),
            ("c", &TypeKind::Array { element, length }) if self.data_width(element) == Some(1) => {
                self.text.advance();
                let bytes = self.text.string()?.into_owned();
                self.check_count(span, ty, bytes.len(), length)?;
                return Ok(self.data(ty, bytes));
            }
            (
                "splat",
                &(TypeKind::Vector { element, .. } | TypeKind::ScalableVector { element, .. }),
            ) => {
                self.text.advance();
                self.text.expect(Token::OpenParen)?;
                self.expect_type(element)?;
                let lane = self.nested(|parser| parser.constant(element))?;
                self.text.expect(Token::CloseParen)?;
                return Ok(self.module.const_splat(ty, lane));
            }
            ("null" | "none" | "c" | "splat", _) => return self.not_of_type(span, ty),
            _ => return self.nested(Self::expression),
        };
        self.text.advance();
        Ok(constant)
    }

    pub(super) fn expect_type(&mut self, expected: Type) -> Result<()> {
        let span = self.text.span();
        if self.ty()? == expected {
            return Ok(());
        }
        let complaint = format!("should be {} here", self.quote_type(expected));
        self.text.blame_at(self.text.since(span), &complaint)
    }

    fn check_count(&self, start: Span, ty: Type, found: usize, expected: u64) -> Result<()> {
        if found as u64 == expected {
            return Ok(());
        }
        let ty = self.quote_type(ty);
        super::fail(
            self.text.since(start),
            format!("{ty} has {expected} elements, but this has {found}"),
        )
    }

    /// The size of an element that [`ConstKind::Data`] can hold.
    fn data_width(&self, element: Type) -> Option<usize> {
        match self.module.types[element] {
            TypeData { lanes: 0, scalar_bits: bits @ (8 | 16 | 32 | 64), .. } => {
                Some(bits as usize / 8)
            }
            _ => None,
        }
    }

    fn data(&self, ty: Type, bytes: Vec<u8>) -> Const {
        if bytes.iter().all(|&byte| byte == 0) {
            return self.module.const_zero(ty);
        }
        self.module.constants.intern(ty, ConstKind::Data(bytes.into()))
    }

    fn aggregate(&mut self, ty: Type) -> Result<Const> {
        let span = self.text.span();
        let (open, close, packed, width) = match &self.module.types[ty].kind {
            TypeKind::Array { element, .. } => {
                (Token::OpenBracket, Token::CloseBracket, false, self.data_width(*element))
            }
            TypeKind::Vector { .. } => (Token::OpenAngle, Token::CloseAngle, false, None),
            TypeKind::Struct(body) => (Token::OpenBrace, Token::CloseBrace, body.packed, None),
            _ => return self.not_of_type(span, ty),
        };
        if packed {
            self.text.expect(Token::OpenAngle)?;
        }
        self.text.expect(open)?;
        // A table of numbers stays in bytes for as long as it is nothing else.
        let (mut bytes, mut members, mut count) = (Vec::new(), Vec::new(), 0);
        while self.text.next_item(close, count == 0)? {
            let Some(member) = self.module.types.member(ty, count as u64) else {
                return super::fail(
                    self.text.span(),
                    format!("{} has no more members", self.quote_type(ty)),
                );
            };
            self.expect_type(member)?;
            count += 1;
            if let (Some(width), true) = (width, members.is_empty()) {
                if let Some(bits) = self.small_literal(member) {
                    bytes.extend_from_slice(&bits.to_le_bytes()[..width]);
                    continue;
                }
                let element = |bytes| self.module.const_bits(member, little_endian(bytes));
                members.extend(bytes.chunks(width).map(element));
            }
            members.push(self.constant(member)?);
        }
        if packed {
            self.text.expect(Token::CloseAngle)?;
        }
        self.check_count(span, ty, count, self.module.types.member_count(ty).unwrap_or(0))?;
        Ok(if members.is_empty() {
            self.data(ty, bytes)
        } else {
            self.module.const_aggregate(ty, members)
        })
    }
}
