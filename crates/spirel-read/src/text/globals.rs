//! The module's properties, comdats, variables, aliases and function headers.

use smallvec::SmallVec;
use spirel_ir::*;

use super::attributes::Place;
use super::cursor::Span;
use super::names::Id;
use super::token::Token;
use super::{Parser, Result, fail};
use crate::upgrade::Callee;

/// What the parser keeps beside a global.
pub(super) struct Symbol<'a> {
    pub(super) address: Const,
    pub(super) callee: Callee,
    /// The part of the definition that is still to be read; in the end, a function's body.
    pub(super) rest: Span,
    /// Each parameter of a defined function: its name if it has one, and where it is written.
    pub(super) params: Vec<(Option<Id<'a>>, Span)>,
}

impl<'a> Parser<'a> {
    pub(super) fn property(&mut self) -> Result<()> {
        if self.text.eat_word("module") {
            return self.module_assembly();
        }
        self.text.eat_word("target");
        let property = self.text.word();
        if !matches!(property, "source_filename" | "triple" | "datalayout") {
            return self.text.expected("`triple` or `datalayout`");
        }
        self.text.advance();
        self.text.expect(Token::Equals)?;
        let (span, value) = (self.text.span(), self.text.owned_string()?);
        match property {
            "source_filename" => self.module.source_filename = value,
            "triple" => self.module.triple = value,
            _ => match DataLayout::parse(&String::from_utf8_lossy(&value)) {
                Ok(layout) => {
                    self.program_space = layout.program_space;
                    self.module.set_layout(layout);
                }
                Err(part) => {
                    return fail(span, format!("`{part}` in the data layout is malformed"));
                }
            },
        }
        Ok(())
    }

    fn module_assembly(&mut self) -> Result<()> {
        self.text.expect_word("asm")?;
        if self.text.token == Token::OpenParen {
            self.text.skip()?;
        }
        loop {
            let assembly = &mut self.module.assembly;
            assembly.extend_from_slice(&self.text.string()?);
            if assembly.last().is_some_and(|&last| last != b'\n') {
                assembly.push(b'\n');
            }
            if self.text.token != Token::String {
                return Ok(());
            }
        }
    }

    pub(super) fn comdat_definition(&mut self) -> Result<()> {
        let span = self.text.span();
        let id = self.text.id(Token::Comdat)?;
        self.text.expect(Token::Equals)?;
        self.text.expect_word("comdat")?;
        let kind =
            self.text.keyword(ComdatKind::from_keyword, "a selection kind, such as `any`")?;
        let comdat = Comdat(self.module.comdats.len() as u32);
        self.module.comdats.push((id.to_name(), kind));
        self.comdats.define(id, comdat).or_else(|complaint| self.text.blame_at(span, complaint))
    }

    /// What follows `comdat`, at `span`. Without a name, it has the name of its global.
    fn comdat(&mut self, global: Global, span: Span) -> Result<Comdat> {
        let id = match self.text.token {
            Token::OpenParen => self.text.parenthesized(|text| text.id(Token::Comdat))?,
            _ => Id::Name(self.module.globals[global].name.to_vec().into()),
        };
        let missing = || self.text.blame_at(self.text.since(span), "is not defined in the module");
        self.comdats.get(&id).map_or_else(missing, Ok)
    }

    pub(super) fn global(&mut self) -> Result<Global> {
        let span = self.text.span();
        let global = self.globals.get(&self.text.id(Token::Global)?);
        global.map_or_else(
            || self.text.blame_at(span, "is not declared or defined in the module"),
            Ok,
        )
    }

    pub(super) fn global_address(&mut self) -> Result<Const> {
        self.global().map(|global| self.symbols[global.index()].address)
    }

    pub(super) fn has_body(&self, global: Global) -> bool {
        self.module.globals[global].as_function().is_some_and(|function| function.is_defined)
    }

    pub(super) fn add_global(&mut self, data: GlobalData) -> Global {
        let callee = data.as_function().map_or(Callee::Ordinary, |_| Callee::of(&data.name));
        let global = self.module.globals.push(data);
        let address = self.module.address_of(global);
        self.symbols.push(Symbol { address, callee, rest: self.text.rest(), params: Vec::new() });
        global
    }

    fn declare(&mut self, id: Id<'a>, span: Span, data: GlobalData) -> Result<Global> {
        let global =
            self.add_global(GlobalData { name: id.to_name(), offset: Some(span.start), ..data });
        self.globals.define(id, global).or_else(|complaint| self.text.blame_at(span, complaint))?;
        Ok(global)
    }

    /// The words from the linkage to the address space, and whether a linkage was among them.
    fn symbol_properties(&mut self, kind: GlobalKind) -> Result<(GlobalData, bool)> {
        let mut data = GlobalData::new(Name::new(), Type::VOID, kind);
        let linkage = self.text.eat_keyword(Linkage::from_keyword);
        data.linkage = linkage.unwrap_or(Linkage::External);
        let is_local = !self.text.eat_word("dso_preemptable") && self.text.eat_word("dso_local");
        data.visibility =
            self.text.eat_keyword(Visibility::from_keyword).unwrap_or(Visibility::Default);
        let is_hidden =
            data.visibility != Visibility::Default && data.linkage != Linkage::ExternWeak;
        data.dso_local = is_local || is_hidden || data.linkage.is_local();
        data.dll_storage = self.text.eat_keyword(DllStorage::from_keyword);
        if self.text.eat_word("thread_local") {
            data.thread_local = Some(match self.text.token {
                Token::OpenParen => self.text.parenthesized(|text| {
                    text.keyword(ThreadLocal::from_keyword, "a model, such as `localexec`")
                })?,
                _ => ThreadLocal::GeneralDynamic,
            });
        }
        data.unnamed_addr = self.text.eat_keyword(UnnamedAddr::from_keyword);
        data.address_space = self.address_space()?.unwrap_or(0);
        Ok((data, linkage.is_some()))
    }

    /// `@name =`
    fn assigned_name(&mut self) -> Result<(Id<'a>, Span)> {
        let span = self.text.span();
        let id = self.text.id(Token::Global)?;
        self.text.expect(Token::Equals).map(|()| (id, span))
    }

    pub(super) fn declare_variable(&mut self) -> Result<()> {
        let (id, span) = self.assigned_name()?;
        let (mut data, has_linkage) =
            self.symbol_properties(GlobalKind::Variable(Variable::default()))?;
        let externally_initialized = self.text.eat_word("externally_initialized");
        let is_constant = self.text.eat_word("constant");
        if !is_constant && !self.text.eat_word("global") {
            return self.text.expected("`global` or `constant`");
        }
        data.ty = self.value_type()?;
        let is_declaration =
            has_linkage && matches!(data.linkage, Linkage::External | Linkage::ExternWeak);
        let initializer = (!is_declaration).then(|| self.unread());
        data.kind =
            GlobalKind::Variable(Variable { initializer, is_constant, externally_initialized });
        self.declare(id, span, data).map(drop)
    }

    /// Holds the place of a constant until [`Self::complete_globals`].
    fn unread(&mut self) -> Const {
        self.scalars.get(&self.module, Type::I1, 0)
    }

    pub(super) fn declare_alias(&mut self) -> Result<()> {
        let (id, span) = self.assigned_name()?;
        let unread = self.unread();
        let (mut data, _) = self.symbol_properties(GlobalKind::Alias(unread))?;
        if self.text.eat_word("ifunc") {
            data.kind = GlobalKind::IFunc(unread);
        } else {
            self.text.expect_word("alias")?;
        }
        data.ty = self.ty()?;
        self.text.expect(Token::Comma)?;
        let aliasee = self.text.clone();
        let pointer = self.type_of_aliasee()?;
        data.address_space = self.module.types.address_space(pointer).unwrap_or(0);
        self.text = aliasee;
        self.declare(id, span, data).map(drop)
    }

    /// An expression is written without its type there, and may use globals that are still to be declared.
    fn type_of_aliasee(&mut self) -> Result<Type> {
        if self.starts_type() {
            return self.value_type();
        }
        let is_cast = CastOp::from_keyword(self.text.word()).is_some();
        while self.text.eat(Token::Word) {
            if self.text.token == Token::OpenParen && self.text.ahead().token == Token::Integer {
                self.text.skip()?;
            }
        }
        self.text.expect(Token::OpenParen)?;
        let precedes_type: &[u8] = if is_cast { b"to" } else { b"," };
        while self.text.token != Token::End && self.text.bytes() != precedes_type {
            self.text.skip()?;
        }
        self.text.advance();
        self.value_type()
    }

    pub(super) fn declare_function(&mut self) -> Result<()> {
        let is_defined = self.text.word() == "define";
        self.text.advance();
        let attachments = self.attachments()?;
        let (mut data, _) = self.symbol_properties(GlobalKind::Function(Function::default()))?;
        let convention = self.convention()?;
        data.kind =
            GlobalKind::Function(Function { convention, is_defined, ..Function::default() });
        data.attachments = attachments;

        let mut sets = SmallVec::<[AttrSet; 16]>::new();
        sets.extend([AttrSet::EMPTY, self.attribute_set(Place::Result)?]);
        let result = self.ty()?;
        let span = self.text.span();
        let id = self.text.id(Token::Global)?;
        let mut params = Vec::new();
        let signature = self.signature(result, |parser, start| {
            sets.push(parser.attribute_set(Place::Parameter)?);
            if parser.text.token == Token::Local {
                let span = parser.text.span();
                params.push((Some(parser.text.id(Token::Local)?), span));
            } else {
                params.push((None, parser.text.since(start)));
            }
            Ok(())
        })?;
        data.ty = self.composite(TypeKind::Function(signature), span)?;

        data.unnamed_addr = self.text.eat_keyword(UnnamedAddr::from_keyword);
        data.address_space = self.address_space()?.unwrap_or(self.program_space);
        (sets[0], data.align) = self.function_attributes()?;
        data.attributes = self.attribute_list(&sets);
        let global = self.declare(id, span, data)?;
        self.symbols[global.index()].params = params;
        Ok(())
    }

    /// Reads what may refer to other globals. Functions come first, since a `blockaddress` in an
    /// initializer needs to know where their bodies are.
    pub(super) fn complete_globals(&mut self) -> Result<()> {
        for functions in [true, false] {
            for global in self.module.globals.keys() {
                if self.module.globals[global].as_function().is_some() == functions {
                    self.text.enter(self.symbols[global.index()].rest);
                    if functions {
                        self.complete_function(global)
                    } else {
                        self.complete_data(global)
                    }?;
                }
            }
        }
        Ok(())
    }

    fn complete_function(&mut self, global: Global) -> Result<()> {
        let mut function = self.module.globals[global].as_function().cloned().unwrap_or_default();
        while self.text.token == Token::Word {
            if self.text.eat_word("gc") {
                function.collector = Some(self.text.string()?.into());
            } else if self.text.eat_word("prefix") {
                function.prefix = Some(self.typed_constant()?);
            } else if self.text.eat_word("prologue") {
                function.prologue = Some(self.typed_constant()?);
            } else if self.text.eat_word("personality") {
                function.personality = Some(self.typed_constant()?);
            } else {
                self.placement(global)?;
            }
        }
        let attachments = self.attachments()?;
        let data = &mut self.module.globals[global];
        data.attachments.extend(attachments);
        data.kind = GlobalKind::Function(function);
        self.symbols[global.index()].rest = self.text.rest();
        self.text.expect(if self.has_body(global) { Token::OpenBrace } else { Token::End })
    }

    fn complete_data(&mut self, global: Global) -> Result<()> {
        let GlobalData { ty, address_space, ref kind, .. } = self.module.globals[global];
        let mut kind = kind.clone();
        match &mut kind {
            GlobalKind::Variable(Variable { initializer: Some(value), .. }) => {
                *value = self.constant(ty)?
            }
            GlobalKind::Alias(aliasee) | GlobalKind::IFunc(aliasee) => {
                let pointer = self.pointer(address_space);
                if self.starts_type() {
                    self.expect_type(pointer)?;
                }
                *aliasee = self.constant(pointer)?;
            }
            _ => {}
        }
        self.module.globals[global].kind = kind;
        while self.text.eat(Token::Comma) {
            if self.text.token == Token::NodeName {
                let attachment = self.attachment()?;
                self.module.globals[global].attachments.extend(attachment);
            } else {
                self.placement(global)?;
            }
        }
        if matches!(self.text.token, Token::AttributeGroup | Token::String) {
            let (set, _) = self.function_attributes()?;
            self.module.globals[global].attributes = self.attribute_list(&[set]);
        }
        self.text.expect(Token::End)
    }

    /// One of the items that say where a global goes. Those that only a CPU's linker heeds are passed over.
    fn placement(&mut self, global: Global) -> Result<()> {
        let span = self.text.span();
        if self.text.eat_word("section") {
            self.module.globals[global].section = Some(self.text.string()?.into());
        } else if self.text.eat_word("comdat") {
            self.module.globals[global].comdat = Some(self.comdat(global, span)?);
        } else if self.text.eat_word("align") {
            self.module.globals[global].align = self.alignment()?;
        } else {
            self.skip_unknown_item()?;
        }
        Ok(())
    }
}
