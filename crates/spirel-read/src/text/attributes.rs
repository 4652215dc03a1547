//! Attributes and calling conventions. Equal sets and lists are made once.

use std::mem::take;

use foldhash::HashMap;
use smallvec::SmallVec;
use spirel_ir::syntax::{self, Words};
use spirel_ir::*;

use super::constants::is_constant_word;
use super::cursor::{Cursor, Span};
use super::instructions::Opcode;
use super::token::Token;
use super::types::is_type_word;
use super::{Parser, Result, past_limit};
use crate::upgrade;

/// Where attributes stand, which decides what an unknown word after them is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Result,
    Parameter,
    Argument,
    Function,
    Group,
}

#[derive(Default)]
pub(super) struct AttributeTables<'a> {
    groups: HashMap<&'a [u8], AttrSet>,
    sets: HashMap<Box<[Attribute]>, AttrSet>,
    /// Keyed by the sets of the function, the result and each parameter.
    lists: HashMap<Box<[AttrSet]>, AttrList>,
    scratch: Vec<Attribute>,
}

impl<'a> Parser<'a> {
    pub(super) fn convention(&mut self) -> Result<Convention> {
        let (span, word) = (self.text.span(), self.text.word());
        if self.text.eat_word("cc") {
            return self.text.unsigned().map(Convention);
        }
        if self.text.eat_word("riscv_vls_cc") {
            let bits = self.text.optional_argument(Cursor::unsigned::<u32>)?.unwrap_or(128);
            let convention = Convention::from_keyword(&format!("{word}({bits})"));
            return convention.map_or_else(|| self.text.blame_at(span, "has no such width"), Ok);
        }
        let numbered = |word: &str| word.strip_prefix("cc")?.parse().ok().map(Convention);
        match self
            .text
            .eat_keyword(|word| Convention::from_keyword(word).or_else(|| numbered(word)))
        {
            // As an unknown attribute, a misspelled `spir_kernel` would lose the kernel without a word.
            None if word.starts_with("spir") => self.text.expected("`spir_func` or `spir_kernel`"),
            convention => Ok(convention.unwrap_or(Convention::C)),
        }
    }

    /// `attributes #0 = { ... }`. A second definition adds to the first.
    pub(super) fn attribute_group(&mut self) -> Result<()> {
        self.text.advance();
        let name = self.text.bytes();
        for token in [Token::AttributeGroup, Token::Equals, Token::OpenBrace] {
            self.text.expect(token)?;
        }
        let mut attributes = self.module.attributes[self.group(name)].0.to_vec();
        self.read_attributes(Place::Group, &mut attributes)?;
        let set = self.intern_set(&attributes);
        self.attributes.groups.insert(name, set);
        self.text.expect(Token::CloseBrace)
    }

    /// As in LLVM, a group that is never defined is empty.
    fn group(&self, name: &[u8]) -> AttrSet {
        self.attributes.groups.get(name).copied().unwrap_or_default()
    }

    #[inline]
    pub(super) fn attribute_set(&mut self, place: Place) -> Result<AttrSet> {
        match self.text.token {
            Token::Word | Token::String | Token::AttributeGroup => self.nonempty_set(place),
            _ => Ok(AttrSet::EMPTY),
        }
    }

    fn nonempty_set(&mut self, place: Place) -> Result<AttrSet> {
        let mut attributes = take(&mut self.attributes.scratch);
        attributes.clear();
        let (start, mut set) = (self.text.span(), AttrSet::EMPTY);
        self.read_attributes(place, &mut attributes)?;
        // Most functions and calls have one group and nothing else, which needs no copy.
        while place == Place::Function && self.text.token == Token::AttributeGroup {
            attributes.extend_from_slice(&self.module.attributes[set].0);
            set = self.group(self.text.bytes());
            self.text.advance();
            self.read_attributes(place, &mut attributes)?;
        }
        if !attributes.is_empty() {
            attributes.extend_from_slice(&self.module.attributes[set].0);
            check_count(&attributes, true, start)?;
            set = self.intern_set(&attributes);
        }
        self.attributes.scratch = attributes;
        Ok(set)
    }

    /// The attributes of a global, and apart from them its alignment, which is written like one.
    pub(super) fn function_attributes(&mut self) -> Result<(AttrSet, Align)> {
        let set = self.attribute_set(Place::Function)?;
        let data = &self.module.attributes[set];
        let Some(bytes) = data.int(AttrKind::Align) else { return Ok((set, Align::UNSPECIFIED)) };
        let mut others = data.0.to_vec();
        others.retain(|attribute| !matches!(attribute, Attribute::Int(AttrKind::Align, _)));
        Ok((self.intern_set(&others), Align::of(bytes)))
    }

    fn intern_set(&mut self, attributes: &[Attribute]) -> AttrSet {
        if attributes.is_empty() {
            return AttrSet::EMPTY;
        }
        self.attributes.sets.get(attributes).copied().unwrap_or_else(|| {
            let set = self.module.attributes.add_set(attributes.to_vec());
            self.attributes.sets.insert(attributes.into(), set);
            set
        })
    }

    /// `sets` are those of the function, the result and each parameter.
    pub(super) fn attribute_list(&mut self, sets: &[AttrSet]) -> AttrList {
        let Some(last) = sets.iter().rposition(|&set| set != AttrSet::EMPTY) else {
            return AttrList::EMPTY;
        };
        let sets = &sets[..=last];
        self.attributes.lists.get(sets).copied().unwrap_or_else(|| {
            let list = self.module.attributes.add_list(AttrListData {
                function: sets[0],
                result: sets.get(1).copied().unwrap_or_default(),
                params: sets.get(2..).unwrap_or_default().into(),
            });
            self.attributes.lists.insert(sets.into(), list);
            list
        })
    }

    fn read_attributes(&mut self, place: Place, attributes: &mut Vec<Attribute>) -> Result<()> {
        let (start, mut unknown) = (self.text.span(), SmallVec::<[&str; 2]>::new());
        loop {
            let word = self.text.word();
            if self.text.token == Token::String {
                let key = self.text.owned_string()?;
                let value = if self.text.eat(Token::Equals) {
                    self.text.owned_string()?
                } else {
                    Name::new()
                };
                attributes.push(Attribute::String { key, value });
            } else if word.is_empty() {
                break;
            } else if let Some(kind) = self.text.eat_keyword(AttrKind::from_keyword) {
                attributes.push(self.attribute(kind)?);
            } else if self.text.eat_word("range") {
                attributes.push(self.range()?);
            } else if self.text.eat_word("initializes") {
                attributes.push(self.initializes()?);
            } else if self.is_unknown_attribute(word, place) {
                unknown.push(word);
                self.text.skip_keyword()?;
                if self.text.eat(Token::Equals) {
                    self.text.advance();
                }
            } else {
                break;
            }
        }
        let of_function = matches!(place, Place::Function | Place::Group);
        upgrade::attributes(attributes, &unknown, of_function);
        check_count(attributes, of_function, start)
    }

    fn is_unknown_attribute(&self, word: &str, place: Place) -> bool {
        let next = || self.text.ahead().token;
        let could_be = match place {
            Place::Group => return true,
            Place::Parameter => true,
            Place::Result => !is_type_word(word) && next() != Token::Global,
            Place::Argument => {
                !is_constant_word(word) && !matches!(next(), Token::Comma | Token::CloseParen)
            }
            Place::Function => {
                let follows_attributes = matches!(
                    word,
                    "to" | "section"
                        | "partition"
                        | "comdat"
                        | "gc"
                        | "prefix"
                        | "prologue"
                        | "personality"
                );
                !(self.text.starts_a_line() || follows_attributes || Opcode::of(word).is_some())
            }
        };
        could_be && !is_never_attribute(word)
    }

    /// What follows the keyword.
    fn attribute(&mut self, kind: AttrKind) -> Result<Attribute> {
        use AttrKind::*;
        let text = &mut self.text;
        let value = match kind {
            ByRef | ByVal | ElementType | InAlloca | Preallocated | StructRet => {
                text.expect(Token::OpenParen)?;
                let ty = self.ty()?;
                return self.text.expect(Token::CloseParen).map(|()| Attribute::Type(kind, ty));
            }
            Align | AlignStack => {
                let in_parentheses = !text.eat(Token::Equals) && text.eat(Token::OpenParen);
                let bytes = self.alignment()?.bytes().unwrap_or(1);
                if in_parentheses {
                    self.text.expect(Token::CloseParen)?;
                }
                bytes
            }
            Dereferenceable | DereferenceableOrNull => text.parenthesized(Cursor::unsigned)?,
            DeadOnReturn => {
                text.optional_argument(Cursor::unsigned)?.unwrap_or(syntax::DEAD_ON_RETURN_WHOLE)
            }
            UwTable => {
                let given = text.optional_argument(|text| listed(text, syntax::UNWIND_TABLES))?;
                given.unwrap_or(syntax::UNWIND_TABLES_ASYNC)
            }
            AllocSize => {
                text.parenthesized(|text| packed_pair(text, Some(syntax::ALLOC_SIZE_NO_COUNT)))?
            }
            VScaleRange => text.parenthesized(|text| packed_pair(text, None))?,
            AllocKind => {
                let kinds = text.parenthesized(Cursor::string)?;
                let kinds = String::from_utf8_lossy(&kinds);
                kinds
                    .split(',')
                    .filter_map(|kind| syntax::ALLOC_KINDS.value(kind))
                    .fold(0, |a, b| a | b)
            }
            NoFpClass => text.parenthesized(float_classes)?,
            Captures => text.parenthesized(captures)?,
            Memory => text.parenthesized(memory)?,
            DenormalFpEnv => text.parenthesized(denormal_environment)?,
            _ => return Ok(Attribute::Flag(kind)),
        };
        Ok(Attribute::Int(kind, value))
    }

    fn range(&mut self) -> Result<Attribute> {
        self.text.expect(Token::OpenParen)?;
        if self.text.token != Token::IntType {
            return self.text.expected("an integer type");
        }
        let ty = self.ty()?;
        let mut bound = |after| match self.text.token {
            Token::Integer => {
                self.constant(ty).and_then(|bound| self.text.expect(after).map(|()| bound))
            }
            _ => self.text.expected("a whole number"),
        };
        Ok(Attribute::Range(bound(Token::Comma)?, bound(Token::CloseParen)?))
    }

    fn initializes(&mut self) -> Result<Attribute> {
        self.text.expect(Token::OpenParen)?;
        let mut ranges = Vec::new();
        while self.text.next_item(Token::CloseParen, ranges.is_empty())? {
            ranges.push(self.offset_range()?);
        }
        Ok(Attribute::Initializes(ranges.into()))
    }
}

/// Words that start what follows the attributes, or that change the meaning of the code. Out of
/// place, these are a mistake to report.
pub(super) fn is_never_attribute(word: &str) -> bool {
    is_type_word(word)
        || word == "addrspace"
        || Linkage::from_keyword(word).is_some()
        || Convention::from_keyword(word).is_some()
}

fn check_count(attributes: &[Attribute], of_function: bool, start: Span) -> Result<()> {
    upgrade::too_many_attributes(attributes, of_function)
        .map_or(Ok(()), |message| past_limit(start, message))
}

fn listed(text: &mut Cursor, words: Words) -> Result<u64> {
    text.eat_keyword(|word| words.value(word)).map_or_else(
        || {
            let choices: Vec<_> = words.0.iter().map(|(word, _)| format!("`{word}`")).collect();
            text.expected(&format!("one of {}", choices.join(", ")))
        },
        Ok,
    )
}

/// `high` or `high, low`. Without a default, a missing `low` is the same as `high`.
fn packed_pair(text: &mut Cursor, default: Option<u64>) -> Result<u64> {
    let high = u64::from(text.unsigned::<u32>()?);
    let low = if text.eat(Token::Comma) {
        text.unsigned::<u32>()?.into()
    } else {
        default.unwrap_or(high)
    };
    Ok(high << 32 | low)
}

fn float_classes(text: &mut Cursor) -> Result<u64> {
    if text.token == Token::Integer {
        let (span, mask) = (text.span(), text.unsigned()?);
        return match Attribute::Int(AttrKind::NoFpClass, mask).is_well_formed() {
            true => Ok(mask),
            false => text.blame_at(span, "is not a mask of floating-point classes"),
        };
    }
    let mut mask = listed(text, syntax::FLOAT_CLASSES)?;
    while text.token == Token::Word {
        mask |= listed(text, syntax::FLOAT_CLASSES)?;
    }
    Ok(mask)
}

fn captures(text: &mut Cursor) -> Result<u64> {
    let (mut others, mut returned) = (0, None);
    loop {
        if text.eat_label() == Some("ret") {
            returned = Some(0);
        }
        *returned.as_mut().unwrap_or(&mut others) |= listed(text, syntax::CAPTURES)?;
        if !text.eat(Token::Comma) {
            return Ok(others << 4 | returned.unwrap_or(others));
        }
    }
}

fn memory(text: &mut Cursor) -> Result<u64> {
    let mut effects = 0;
    loop {
        let location = text.eat_label();
        let access = listed(text, syntax::MEMORY_ACCESSES)? * syntax::MEMORY_EVERYWHERE;
        effects = match location.map(|name| syntax::MEMORY_LOCATIONS.value(name)) {
            None => access,
            Some(Some(mask)) => effects & !mask | access & mask,
            // A location from a newer LLVM is part of all other memory here.
            Some(None) => effects | access & syntax::MEMORY_OTHER,
        };
        if !text.eat(Token::Comma) {
            return Ok(effects);
        }
    }
}

fn denormal_environment(text: &mut Cursor) -> Result<u64> {
    let (mut default, mut single) = (0, None);
    loop {
        let ty = text.eat_label();
        let output = listed(text, syntax::DENORMAL_MODES)?;
        let input =
            if text.eat(Token::Bar) { listed(text, syntax::DENORMAL_MODES)? } else { output };
        match ty {
            None => default = input << 2 | output,
            Some("float") => single = Some(input << 2 | output),
            Some(_) => {}
        }
        if !text.eat(Token::Comma) {
            return Ok(single.unwrap_or(default) << 4 | default);
        }
    }
}
