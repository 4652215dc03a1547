//! The reader for LLVM's text.
//!
//! An [`Outline`] first finds every top-level definition. They are then read by kind, so that each
//! refers only to what is known: a named type is read when it is first used, every global is declared
//! before any constant is read, and metadata nodes come last. Only a body has uses to patch.

mod attributes;
mod body;
mod calls;
mod constants;
mod control;
mod cursor;
mod debug_info;
mod expressions;
mod globals;
mod instructions;
mod locals;
mod memory;
mod metadata;
mod names;
mod numbers;
mod outline;
mod scan;
mod token;
mod types;

use std::borrow::Cow;
use std::cell::Cell;

use foldhash::HashMap;
use spirel_ir::limits::MAX_NESTING;
use spirel_ir::*;

use self::attributes::AttributeTables;
use self::constants::RecentScalars;
use self::cursor::{Cursor, Span};
use self::globals::Symbol;
use self::locals::Locals;
use self::metadata::MetadataTables;
use self::names::IdMap;
use self::outline::{Kind, Outline};
use self::token::Token;
use self::types::NamedType;
use crate::{Detail, Error, Options};

type Result<T> = std::result::Result<T, Box<Error>>;

#[cold]
fn fail<T>(span: Span, message: String) -> Result<T> {
    Err(Box::new(Error { span: Some(span.range()), ..Error::new(message) }))
}

#[cold]
fn past_limit<T>(span: Span, message: String) -> Result<T> {
    Err(Box::new(Error { span: Some(span.range()), ..Error::limit(message) }))
}

pub(crate) fn read(input: &[u8], options: &Options) -> std::result::Result<Program, Error> {
    let end = input.len() as u32;
    let mask = |_| {
        input.iter().map(|&byte| if byte.is_ascii() { char::from(byte) } else { '?' }).collect()
    };
    let valid = str::from_utf8(input).map_or_else(mask, Cow::Borrowed);
    let mut text = Cursor::new(input, &valid);
    let byte_order_mark = "\u{feff}".as_bytes();
    let start = if input.starts_with(byte_order_mark) { byte_order_mark.len() as u32 } else { 0 };
    text.enter(Span { start, end });
    let mut parser = Parser::new(text.clone(), input.len(), options.detail);
    let mut bodies = parser.program();
    // A text without a layout has its target's, which may put functions outside address space 0.
    if let (Some(program_space), true) =
        (parser.clashing_space.get(), parser.module.layout().text.is_empty())
    {
        parser = Parser { program_space, ..Parser::new(text, input.len(), options.detail) };
        bodies = parser.program().or(bodies);
    }
    Ok(Program { bodies: bodies.map_err(|error| *error)?, module: parser.module })
}

struct Parser<'a> {
    text: Cursor<'a>,
    detail: Detail,
    module: Module,
    /// How many types, constants and metadata nodes are open.
    depth: u32,
    /// The address space of functions and calls that state none.
    program_space: u32,
    /// The address space of a pointer that was refused for meeting one in space 0.
    clashing_space: Cell<Option<u32>>,

    named_types: IdMap<'a, NamedType>,
    in_type_definition: bool,
    /// Short vector and array types, by what follows their opening bracket.
    spelled_types: HashMap<&'a [u8], Type>,
    /// The pointer types of the lowest address spaces.
    pointers: [Option<Type>; 16],
    scalars: RecentScalars,
    attributes: AttributeTables<'a>,
    metadata: MetadataTables<'a>,
    comdats: IdMap<'a, Comdat>,
    /// Positions among the module's tags.
    bundle_tags: IdMap<'a, u32>,
    globals: IdMap<'a, Global>,
    /// One for each global.
    symbols: Vec<Symbol<'a>>,
    /// The declarations made for calls to `llvm.*` names that have none, by name and signature.
    implied: HashMap<Name, Vec<Global>>,

    body: Body,
    provenance: Provenance,
    locals: Locals<'a>,
    /// The names in each function that a `blockaddress` refers to.
    labels: HashMap<Global, Locals<'a>>,
    /// Whether the body is being read only for those names.
    seeking_labels: bool,
}

impl<'a> Parser<'a> {
    fn new(text: Cursor<'a>, length: usize, detail: Detail) -> Self {
        Self {
            text,
            detail,
            module: Module::default(),
            depth: 0,
            program_space: 0,
            clashing_space: Cell::new(None),
            named_types: IdMap::new(length),
            in_type_definition: false,
            spelled_types: HashMap::default(),
            pointers: [None; 16],
            scalars: RecentScalars::default(),
            attributes: AttributeTables::default(),
            metadata: MetadataTables::new(length),
            comdats: IdMap::new(0),
            bundle_tags: IdMap::new(0),
            globals: IdMap::new(length),
            symbols: Vec::new(),
            implied: HashMap::default(),
            body: Body::new(Global::new(0), 0),
            provenance: Provenance::default(),
            locals: Locals::default(),
            labels: HashMap::default(),
            seeking_labels: false,
        }
    }

    fn program(&mut self) -> Result<Vec<Body>> {
        let outline = Outline::scan(&mut self.text)?;
        self.each(outline.of(Kind::Property), Self::property)?;
        self.begin_each(outline.of(Kind::Type), Self::declare_type)?;
        self.begin_each(outline.of(Kind::Type), |parser| parser.named_type().map(drop))?;
        self.each(outline.of(Kind::Comdat), Self::comdat_definition)?;
        self.each(outline.of(Kind::AttributeGroup), Self::attribute_group)?;
        self.begin_each(outline.of(Kind::Node), Self::declare_node)?;
        self.begin_each(outline.of(Kind::Variable), Self::declare_variable)?;
        self.begin_each(outline.of(Kind::Function), Self::declare_function)?;
        self.begin_each(outline.of(Kind::Alias), Self::declare_alias)?;
        self.complete_globals()?;
        self.each(outline.of(Kind::NamedMetadata), Self::named_metadata)?;

        self.module.types.settle();
        let bodies = self.read_bodies()?;
        if self.detail == Detail::Everything {
            self.want_unused_nodes();
        }
        self.read_wanted_nodes()?;
        Ok(bodies)
    }

    fn each(
        &mut self,
        mut definitions: impl Iterator<Item = Span>,
        read: fn(&mut Self) -> Result<()>,
    ) -> Result<()> {
        definitions.try_for_each(|span| self.visit(span, read))
    }

    /// Like [`Self::each`], where the rest of each definition is for later.
    fn begin_each(
        &mut self,
        mut definitions: impl Iterator<Item = Span>,
        begin: fn(&mut Self) -> Result<()>,
    ) -> Result<()> {
        definitions.try_for_each(|span| {
            self.text.enter(span);
            begin(self)
        })
    }

    /// Reads the whole of another part of the text, and comes back.
    fn visit<T>(&mut self, span: Span, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let here = self.text.clone();
        self.text.enter(span);
        let value = read(self)?;
        self.text.expect(Token::End)?;
        self.text = here;
        Ok(value)
    }

    /// Bounds the recursion that the input can cause.
    #[inline]
    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_NESTING {
            return Self::too_deep(self.text.span());
        }
        self.depth += 1;
        let value = read(self);
        self.depth -= 1;
        value
    }

    #[cold]
    fn too_deep<T>(span: Span) -> Result<T> {
        past_limit(span, format!("this nests more than {MAX_NESTING} levels deep"))
    }

    fn quote_type(&self, ty: Type) -> String {
        format!("`{}`", print::ty(&self.module, ty))
    }

    #[cold]
    fn mismatch<T>(&self, span: Span, actual: Type, expected: Type) -> Result<T> {
        if let (Type::PTR, other) | (other, Type::PTR) = (actual, expected) {
            self.clashing_space.set(self.module.types.address_space(other));
        }
        let (actual, expected) = (self.quote_type(actual), self.quote_type(expected));
        self.text.blame_at(span, &format!("has type {actual}, but is used here as {expected}"))
    }
}
