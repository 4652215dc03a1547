//! Instructions that address, read and write memory.

use smallvec::SmallVec;
use spirel_ir::*;

use super::expressions::result_type;
use super::instructions::Pushed;
use super::token::Token;
use super::{Parser, Result, past_limit};

/// The words that can come between an access's opcode and its first type.
#[derive(Default)]
struct Qualifiers {
    atomic: bool,
    volatile: bool,
    weak: bool,
    elementwise: bool,
    operation: Option<AtomicOp>,
}

impl Parser<'_> {
    pub(super) fn alloca(&mut self) -> Pushed {
        let (_, allocated) = self.flagged_type()?;
        let (mut count, mut align, mut space) = (None, Align::UNSPECIFIED, 0);
        while self.eat_operand_comma() {
            if self.text.eat_word("align") {
                align = self.alignment()?;
            } else if let Some(given) = self.address_space()? {
                space = given;
            } else if count.is_none() && self.starts_type() {
                count = Some(self.typed_value()?.1);
            } else {
                self.skip_unknown_item()?;
            }
        }
        let count = count.unwrap_or_else(|| self.scalars.get(&self.module, Type::I32, 1).into());
        let ty = self.pointer(space);
        self.push(Op::Alloca { align, allocated, count }, ty)
    }

    pub(super) fn get_element_pointer(&mut self) -> Pushed {
        let (flags, source) = self.flagged_type()?;
        self.text.expect(Token::Comma)?;
        let span = self.text.span();
        let (base_type, base) = self.typed_value()?;
        let span = self.text.since(span);
        let mut indices = SmallVec::<[Value; 8]>::new();
        let mut types = SmallVec::<[Type; 8]>::new();
        types.push(base_type);
        while self.eat_operand_comma() {
            let (ty, index) = self.typed_value()?;
            types.push(ty);
            indices.push(index);
        }
        let Some(ty) = result_type(&self.module, ExprOp::Gep { source, in_range: None }, &types)
        else {
            return self.text.blame_at(span, "is not a pointer");
        };
        let indices = self.body.add_values(indices.iter().copied());
        self.push(Op::Gep { flags, source, base, indices }, ty)
    }

    pub(super) fn load(&mut self) -> Pushed {
        let qualifiers = self.qualifiers();
        let ty = self.value_type()?;
        let (_, pointer) = self.next_operand()?;
        let mut access = self.access(qualifiers.atomic, qualifiers.volatile)?;
        access.align = self.trailing_alignment()?;
        self.push(Op::Load { access, pointer }, ty)
    }

    pub(super) fn store(&mut self) -> Pushed {
        let qualifiers = self.qualifiers();
        let (_, value) = self.typed_value()?;
        let (_, pointer) = self.next_operand()?;
        let mut access = self.access(qualifiers.atomic, qualifiers.volatile)?;
        access.align = self.trailing_alignment()?;
        self.push(Op::Store { access, pointer, value }, Type::VOID)
    }

    pub(super) fn atomic_rmw(&mut self) -> Pushed {
        let span = self.text.span();
        let Qualifiers { volatile, elementwise, operation: Some(op), .. } = self.qualifiers()
        else {
            return self.text.blame_at(span, "is not an atomic operation, such as `add` or `xchg`");
        };
        let (_, pointer) = self.typed_value()?;
        let (ty, value) = self.next_operand()?;
        let mut access = self.access(true, volatile)?;
        access.align = self.atomic_alignment(ty)?;
        self.push(Op::AtomicRmw { op, elementwise, access, pointer, value }, ty)
    }

    pub(super) fn compare_exchange(&mut self) -> Pushed {
        let span = self.text.span();
        let Qualifiers { volatile, weak, .. } = self.qualifiers();
        let (_, pointer) = self.typed_value()?;
        let (ty, expected) = self.next_operand()?;
        let (_, replacement) = self.next_operand()?;
        let mut access = self.access(true, volatile)?;
        let failure = self.ordering()?;
        access.align = self.atomic_alignment(ty)?;
        let values = self.body.add_values([expected, replacement]);
        let pair = StructType { name: None, members: [ty, Type::I1].into(), packed: false };
        let result = self.composite(TypeKind::Struct(Box::new(pair)), span)?;
        self.push(Op::CmpXchg { weak, failure, access, pointer, values }, result)
    }

    pub(super) fn fence(&mut self) -> Pushed {
        let Access { ordering, scope, .. } = self.access(true, false)?;
        self.push(Op::Fence { ordering, scope }, Type::VOID)
    }

    pub(super) fn va_arg(&mut self) -> Pushed {
        let (_, list) = self.typed_value()?;
        self.text.expect(Token::Comma)?;
        let ty = self.value_type()?;
        self.push(Op::VaArg { list }, ty)
    }

    #[inline]
    fn qualifiers(&mut self) -> Qualifiers {
        let mut found = Qualifiers::default();
        while self.text.token == Token::Word && !self.starts_type() {
            match self.text.spelling() {
                "atomic" => found.atomic = true,
                "volatile" => found.volatile = true,
                "weak" => found.weak = true,
                "elementwise" => found.elementwise = true,
                word => match AtomicOp::from_keyword(word) {
                    Some(operation) => found.operation = Some(operation),
                    None if self.skip_unknown_flag() => continue,
                    None => break,
                },
            }
            self.text.advance();
        }
        found
    }

    /// The scope and the ordering, if the access is atomic.
    #[inline]
    fn access(&mut self, atomic: bool, volatile: bool) -> Result<Access> {
        let mut access = Access { volatile, ..Access::default() };
        if atomic {
            access.scope = self.sync_scope()?;
            access.ordering = self.ordering()?;
        }
        Ok(access)
    }

    fn sync_scope(&mut self) -> Result<SyncScope> {
        let span = self.text.span();
        if !self.text.eat_word("syncscope") {
            return Ok(SyncScope::SYSTEM);
        }
        let name = self.text.parenthesized(|text| text.string())?;
        let scopes = &mut self.module.sync_scopes;
        let position = scopes.iter().position(|known| *known == *name).unwrap_or_else(|| {
            scopes.push(Name::copy_from_slice(&name));
            scopes.len() - 1
        });
        match position.try_into() {
            Ok(index) => Ok(SyncScope(index)),
            Err(_) => past_limit(span, "there are more than 256 sync scopes".into()),
        }
    }

    fn ordering(&mut self) -> Result<Ordering> {
        self.text.keyword(Ordering::from_keyword, "an ordering, such as `monotonic` or `seq_cst`")
    }

    #[inline]
    fn trailing_alignment(&mut self) -> Result<Align> {
        let mut align = Align::UNSPECIFIED;
        const KEYWORD: &[u8] = b" align ";
        if self.text.token == Token::Comma && self.text.unread().starts_with(KEYWORD) {
            self.text.advance_over(KEYWORD.len());
            align = self.alignment()?;
        }
        while self.eat_operand_comma() {
            if self.text.eat_word("align") {
                align = self.alignment()?;
            } else {
                self.skip_unknown_item()?;
            }
        }
        Ok(align)
    }

    /// Left out, this is the size of the value rather than the alignment of its type.
    fn atomic_alignment(&mut self, ty: Type) -> Result<Align> {
        Ok(match self.trailing_alignment()? {
            Align::UNSPECIFIED => Align::of(self.module.layout_of(ty).store_size),
            given => given,
        })
    }

    #[inline]
    pub(super) fn alignment(&mut self) -> Result<Align> {
        let span = self.text.span();
        let bytes = self.text.unsigned()?;
        match Align::of(bytes) {
            align if align.bytes() == Some(bytes) => Ok(align),
            _ => self.text.blame_at(span, "is not an alignment: a power of two, up to 4294967296"),
        }
    }
}
