//! Calls, with their arguments and operand bundles.

use smallvec::SmallVec;
use spirel_ir::*;

use super::attributes::Place;
use super::cursor::Span;
use super::instructions::Pushed;
use super::names::Id;
use super::token::Token;
use super::{Parser, Result};
use crate::upgrade::{Call, Callee};

/// What a call names. Some of these need the signature, which only the arguments settle.
enum Target<'a> {
    Global(Global),
    Value(Value),
    /// An `llvm.*` name without a declaration.
    Undeclared(Id<'a>),
    Assembly(Box<InlineAsm>),
}

impl<'a> Parser<'a> {
    pub(super) fn call(&mut self, tail: TailKind) -> Pushed {
        let flags = self.flags();
        let convention = self.convention()?;
        let mut sets = SmallVec::<[AttrSet; 16]>::new();
        sets.extend([AttrSet::EMPTY, self.attribute_set(Place::Result)?]);
        let space = self.address_space()?;
        let written = self.ty()?;
        let span = self.text.span();
        let (target, callee) = self.target(space)?;
        if let Callee::Debug(kind) = callee {
            return self.debug_call(kind);
        }

        let (mut args, mut types) = (SmallVec::<[Value; 16]>::new(), SmallVec::<[Type; 16]>::new());
        self.text.expect(Token::OpenParen)?;
        while self.text.next_item(Token::CloseParen, args.is_empty())?
            && !self.eat_final_ellipsis()?
        {
            let ty = self.value_type()?;
            types.push(ty);
            sets.push(self.attribute_set(Place::Argument)?);
            args.push(self.argument(ty)?);
        }
        sets[0] = self.attribute_set(Place::Function)?;
        let attributes = self.attribute_list(&sets);
        if self.text.eat(Token::OpenBracket) {
            self.bundles()?;
        }

        let result =
            self.module.types.signature(written).map_or(written, |signature| signature.result);
        let call = Call { flags, attributes, args: &args };
        if let Some(op) = callee.upgrade(&self.module, &mut self.body, &call) {
            return self.push(op, result);
        }
        let signature = if result == written {
            self.implied_signature(&target, result, &types, span)?
        } else {
            written
        };
        let callee = match target {
            Target::Value(value) => value,
            Target::Global(global) => self.symbols[global.index()].address.into(),
            Target::Undeclared(id) => self.implied_declaration(&id, signature, span).into(),
            Target::Assembly(mut assembly) => {
                assembly.signature = signature;
                self.module.constants.intern(Type::PTR, ConstKind::InlineAsm(assembly)).into()
            }
        };
        let site = self.body.add_site(CallSite { signature, attributes, convention, tail });
        let args = self.body.add_values(args.iter().copied());
        self.push(Op::Call { flags, site, callee, args }, result)
    }

    fn target(&mut self, space: Option<u32>) -> Result<(Target<'a>, Callee)> {
        if self.text.token == Token::Global {
            let id = Id::new(&self.text.bytes()[1..]);
            if let Some(global) = self.globals.get(&id) {
                self.text.advance();
                return Ok((Target::Global(global), self.symbols[global.index()].callee));
            } else if id.bytes().starts_with(b"llvm.") {
                self.text.advance();
                let callee = Callee::of(id.bytes());
                return Ok((Target::Undeclared(id), callee));
            }
        }
        let target = if self.text.eat_word("asm") {
            Target::Assembly(Box::new(self.inline_assembly()?))
        } else {
            let pointer = self.pointer(space.unwrap_or(self.program_space));
            Target::Value(self.value(pointer)?)
        };
        Ok((target, Callee::Ordinary))
    }

    fn inline_assembly(&mut self) -> Result<InlineAsm> {
        let [side_effects, aligns_stack, intel_dialect, unwinds] =
            ["sideeffect", "alignstack", "inteldialect", "unwind"]
                .map(|word| self.text.eat_word(word));
        let text = self.text.owned_string()?;
        self.text.expect(Token::Comma)?;
        let (constraints, signature) = (self.text.owned_string()?, Type::VOID);
        Ok(InlineAsm {
            signature,
            text,
            constraints,
            side_effects,
            aligns_stack,
            intel_dialect,
            unwinds,
        })
    }

    /// The function type of a call that states only its result, which is nearly always the callee's.
    fn implied_signature(
        &self,
        target: &Target,
        result: Type,
        params: &[Type],
        span: Span,
    ) -> Result<Type> {
        if let &Target::Global(global) = target
            && let ty = self.module.globals[global].ty
            && let Some(own) = self.module.types.signature(ty)
            && (own.result, &*own.params, own.variadic) == (result, params, false)
        {
            return Ok(ty);
        }
        self.composite(
            TypeKind::Function(Signature { result, params: params.into(), variadic: false }),
            span,
        )
    }

    /// A name without a type suffix may be called with several signatures; each gets a declaration.
    fn implied_declaration(&mut self, id: &Id, signature: Type, span: Span) -> Const {
        let earlier = self.implied.get(id.bytes()).map_or(&[][..], Vec::as_slice);
        let same =
            earlier.iter().copied().find(|&global| self.module.globals[global].ty == signature);
        let suffix = earlier.len();
        let global = same.unwrap_or_else(|| {
            let name = match suffix {
                0 => id.to_name(),
                _ => [id.bytes(), format!(".{suffix}").as_bytes()].concat().into(),
            };
            let global = self.add_global(GlobalData {
                address_space: self.program_space,
                offset: Some(span.start),
                ..GlobalData::new(name, signature, GlobalKind::Function(Function::default()))
            });
            self.implied.entry(id.to_name()).or_default().push(global);
            global
        });
        self.symbols[global.index()].address
    }

    /// A value, or what stands for metadata as an argument.
    #[inline]
    pub(super) fn argument(&mut self, ty: Type) -> Result<Value> {
        if ty != Type::METADATA {
            return self.value(ty);
        }
        let node = self.metadata_operand()?;
        Ok(self.module.constants.intern(ty, ConstKind::Metadata(node)).into())
    }

    fn bundle_tag(&mut self) -> Result<u32> {
        let (name, tags) = (Id::Name(self.text.string()?), &mut self.module.bundle_tags);
        Ok(*self.bundle_tags.entry(name.clone()).get_or_insert_with(|| {
            tags.push(name.to_name());
            tags.len() as u32 - 1
        }))
    }

    fn bundles(&mut self) -> Result<()> {
        let mut is_first = true;
        while self.text.next_item(Token::CloseBracket, std::mem::take(&mut is_first))? {
            let tag = self.bundle_tag()?;
            let mut args = SmallVec::<[Value; 4]>::new();
            self.text.expect(Token::OpenParen)?;
            while self.text.next_item(Token::CloseParen, args.is_empty())? {
                let ty = self.value_type()?;
                args.push(self.argument(ty)?);
            }
            let args = self.body.add_values(args);
            self.body.push(Op::Bundle { tag, args }, Type::VOID);
        }
        Ok(())
    }
}
