//! Opcodes, flags, and the instructions that only compute.

use smallvec::SmallVec;
use spirel_ir::*;

use super::cursor::Span;
use super::expressions::result_type;
use super::token::Token;
use super::{Parser, Result};
use crate::upgrade;

/// The instruction that a statement's name and attachments belong to, unless it was left out.
pub(super) type Pushed = Result<Option<Inst>>;

pub(super) enum Opcode<'a> {
    Binary(BinaryOp),
    Cast(CastOp),
    Call(TailKind),
    Host(HostOp),
    /// One whose operands are all `type value`, like the expression of the same name.
    Plain(ExprOp),
    Other(fn(&mut Parser<'a>) -> Pushed),
}

impl Opcode<'_> {
    #[inline]
    pub(super) fn of(word: &str) -> Option<Self> {
        Some(Self::Other(match word {
            "load" => Parser::load,
            "store" => Parser::store,
            "getelementptr" => Parser::get_element_pointer,
            "alloca" => Parser::alloca,
            "atomicrmw" => Parser::atomic_rmw,
            "cmpxchg" => Parser::compare_exchange,
            "fence" => Parser::fence,
            "va_arg" => Parser::va_arg,
            "br" => Parser::branch,
            "ret" => Parser::ret,
            "switch" => Parser::switch,
            "unreachable" => |parser| parser.push(Op::Unreachable, Type::VOID),
            "phi" => Parser::phi,
            "icmp" => Parser::compare_integers,
            "fcmp" => Parser::compare_floats,
            "freeze" => Parser::freeze,
            "extractvalue" => Parser::extract_value,
            "insertvalue" => Parser::insert_value,
            "call" => return Some(Self::Call(TailKind::None)),
            "fneg" => return Some(Self::Plain(ExprOp::FNeg)),
            "select" => return Some(Self::Plain(ExprOp::Select)),
            "extractelement" => return Some(Self::Plain(ExprOp::ExtractElement)),
            "insertelement" => return Some(Self::Plain(ExprOp::InsertElement)),
            "shufflevector" => return Some(Self::Plain(ExprOp::ShuffleVector)),
            "" => return None,
            _ => {
                return (BinaryOp::from_keyword(word).map(Self::Binary))
                    .or_else(|| CastOp::from_keyword(word).map(Self::Cast))
                    .or_else(|| TailKind::from_keyword(word).map(Self::Call))
                    .or_else(|| HostOp::from_keyword(word).map(Self::Host));
            }
        }))
    }
}

fn flag(word: &str) -> Option<Flags> {
    Some(match word {
        "fast" => Flags::FAST,
        "reassoc" => Flags::REASSOC,
        "nnan" => Flags::NNAN,
        "ninf" => Flags::NINF,
        "nsz" => Flags::NSZ,
        "arcp" => Flags::ARCP,
        "contract" => Flags::CONTRACT,
        "afn" => Flags::AFN,
        "inbounds" => Flags::INBOUNDS,
        "nusw" => Flags::NUSW,
        "nuw" => Flags::NUW,
        "nsw" => Flags::NSW,
        "exact" => Flags::EXACT,
        "disjoint" => Flags::DISJOINT,
        "nneg" => Flags::NNEG,
        "samesign" => Flags::SAMESIGN,
        _ => return None,
    })
}

impl<'a> Parser<'a> {
    #[inline]
    pub(super) fn instruction(&mut self, opcode: Opcode<'a>) -> Pushed {
        let span = self.text.span();
        self.text.advance();
        match opcode {
            Opcode::Binary(op) => self.binary(op),
            Opcode::Cast(op) => self.cast(op),
            Opcode::Call(TailKind::None) => self.call(TailKind::None),
            Opcode::Call(tail) => self.text.expect_word("call").and_then(|()| self.call(tail)),
            Opcode::Host(op) => self.host(op),
            Opcode::Plain(op) => self.plain(op, span),
            Opcode::Other(read) => read(self),
        }
    }

    #[inline]
    pub(super) fn push(&mut self, op: Op, ty: Type) -> Pushed {
        Ok(Some(self.body.push(op, ty)))
    }

    #[inline]
    pub(super) fn flags(&mut self) -> Flags {
        let mut flags = Flags::empty();
        while let Some(flag) = self.text.eat_keyword(flag) {
            flags |= flag;
        }
        if flags.contains(Flags::INBOUNDS) { flags - Flags::NUSW } else { flags }
    }

    /// Passes a word that is no type if a type or another word follows it: a flag that changes
    /// nothing here. Any other is more likely a misspelled type.
    #[inline]
    pub(super) fn skip_unknown_flag(&mut self) -> bool {
        self.text.token == Token::Word && !self.starts_type() && self.skip_word_before_type()
    }

    #[cold]
    fn skip_word_before_type(&mut self) -> bool {
        let mut ahead = self.text.ahead();
        let is_flag = match ahead.token {
            Token::Word | Token::IntType | Token::ByteType => true,
            Token::OpenAngle | Token::OpenBrace | Token::OpenBracket => true,
            Token::Local => {
                ahead.id(Token::Local).is_ok_and(|id| self.named_types.get(&id).is_some())
            }
            _ => false,
        };
        is_flag && self.text.eat(Token::Word)
    }

    #[inline]
    pub(super) fn flagged_type(&mut self) -> Result<(Flags, Type)> {
        let mut flags = self.flags();
        while self.skip_unknown_flag() {
            flags |= self.flags();
        }
        Ok((flags, self.value_type()?))
    }

    #[inline]
    pub(super) fn predicate<T>(&mut self, table: impl Fn(&str) -> Option<T>) -> Result<(Flags, T)> {
        let mut flags = Flags::empty();
        loop {
            if let Some(predicate) = self.text.eat_keyword(&table) {
                return Ok((flags, predicate));
            }
            let more = self.flags();
            flags |= more;
            if more.is_empty()
                && (self.text.ahead().token != Token::Word || !self.skip_unknown_flag())
            {
                return self.text.expected("a comparison, such as `eq` or `olt`");
            }
        }
    }

    /// `lhs, rhs`
    #[inline]
    fn pair(&mut self, ty: Type) -> Result<(Value, Value)> {
        let lhs = self.value(ty)?;
        self.text.expect(Token::Comma)?;
        Ok((lhs, self.value(ty)?))
    }

    fn binary(&mut self, op: BinaryOp) -> Pushed {
        let (flags, ty) = self.flagged_type()?;
        let (lhs, rhs) = self.pair(ty)?;
        self.push(Op::Binary { op, flags, lhs, rhs }, ty)
    }

    fn cast(&mut self, op: CastOp) -> Pushed {
        let (flags, from) = self.flagged_type()?;
        let operand = self.value(from)?;
        self.text.expect_word("to")?;
        let to = self.value_type()?;
        let op = upgrade::cast(&self.module, &mut self.body, (op, flags), (from, operand), to);
        self.push(op, to)
    }

    fn compare_integers(&mut self) -> Pushed {
        let (flags, predicate) = self.predicate(IntPredicate::from_keyword)?;
        let ty = self.value_type()?;
        let (lhs, rhs) = self.pair(ty)?;
        let [lhs, rhs] = [lhs, rhs]
            .map(|operand| upgrade::comparable(&self.module, &mut self.body, ty, operand));
        self.push(
            Op::ICmp { predicate, flags, lhs, rhs },
            self.module.types.shaped_like(ty, Type::I1),
        )
    }

    fn compare_floats(&mut self) -> Pushed {
        let (flags, predicate) = self.predicate(FloatPredicate::from_keyword)?;
        let ty = self.value_type()?;
        let (lhs, rhs) = self.pair(ty)?;
        self.push(
            Op::FCmp { predicate, flags, lhs, rhs },
            self.module.types.shaped_like(ty, Type::I1),
        )
    }

    fn freeze(&mut self) -> Pushed {
        let (_, ty) = self.flagged_type()?;
        let operand = self.value(ty)?;
        self.push(Op::Freeze { operand }, ty)
    }

    fn plain(&mut self, kind: ExprOp, span: Span) -> Pushed {
        let (flags, ty) = self.flagged_type()?;
        let count = match kind {
            ExprOp::FNeg => 1,
            ExprOp::ExtractElement => 2,
            _ => 3,
        };
        let (mut types, mut values) = ([ty; 3], [self.value(ty)?; 3]);
        for index in 1..count {
            (types[index], values[index]) = self.next_operand()?;
        }
        let Some(ty) = result_type(&self.module, kind, &types[..count]) else {
            return self.text.blame_at(span, "needs a vector here");
        };
        let [first, second, third] = values;
        let op = match (kind, third.as_const()) {
            (ExprOp::FNeg, _) => Op::FNeg { flags, operand: first },
            (ExprOp::Select, _) => {
                Op::Select { flags, condition: first, then: second, otherwise: third }
            }
            (ExprOp::ExtractElement, _) => Op::ExtractElement { vector: first, index: second },
            (ExprOp::InsertElement, _) => {
                Op::InsertElement { vector: first, element: second, index: third }
            }
            (_, Some(mask)) => Op::ShuffleVector { first, second, mask },
            (_, None) => return self.text.blame_at(span, "needs a constant mask"),
        };
        self.push(op, ty)
    }

    fn extract_value(&mut self) -> Pushed {
        let (whole, aggregate) = self.typed_value()?;
        let (path, ty) = self.path(whole)?;
        self.push(Op::ExtractValue { aggregate, path }, ty)
    }

    fn insert_value(&mut self) -> Pushed {
        let (whole, aggregate) = self.typed_value()?;
        let (_, member) = self.next_operand()?;
        let (path, _) = self.path(whole)?;
        self.push(Op::InsertValue { aggregate, member, path }, whole)
    }

    /// The indices of a member of `whole`, and its type.
    fn path(&mut self, whole: Type) -> Result<(List<u32>, Type)> {
        self.text.expect(Token::Comma)?;
        let span = self.text.span();
        let mut path = SmallVec::<[u32; 4]>::new();
        path.push(self.text.unsigned()?);
        while self.eat_operand_comma() {
            path.push(self.text.unsigned()?);
        }
        match self.module.types.member_at(whole, &path) {
            Some(ty) => Ok((self.body.add_path(path), ty)),
            None => {
                let complaint =
                    format!("is not the position of a member of {}", self.quote_type(whole));
                self.text.blame_at(self.text.since(span), &complaint)
            }
        }
    }

    /// Passes a comma, and says whether an operand follows it rather than an attachment.
    #[inline]
    pub(super) fn eat_operand_comma(&mut self) -> bool {
        self.text.eat(Token::Comma) && self.text.token != Token::NodeName
    }
}
