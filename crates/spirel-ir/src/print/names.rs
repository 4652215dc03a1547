//! Quoting, and the names of symbols and structs, which must not clash.

use std::collections::BTreeSet;
use std::collections::hash_map::Entry;

use foldhash::{HashMap, HashSet};

use super::Printer;
use super::symbols::needs_no_declaration;
use crate::*;

/// How the text refers to a symbol or a struct.
#[derive(Clone)]
enum Label {
    Name(Name),
    Number(usize),
}

/// Hands out labels that differ from each other.
#[derive(Default)]
struct Namespace {
    taken: HashSet<Name>,
    numbers: usize,
    suffixes: usize,
}

impl Namespace {
    fn claim(&mut self, name: &Name) -> Label {
        if name.is_empty() {
            self.numbers += 1;
            return Label::Number(self.numbers - 1);
        }
        let mut candidate = name.clone();
        while !self.taken.insert(candidate.clone()) {
            self.suffixes += 1;
            candidate = [name, format!(".{}", self.suffixes).as_bytes()].concat().into();
        }
        Label::Name(candidate)
    }
}

#[derive(Default)]
pub(super) struct Names {
    /// Filled for a whole program, or else when a symbol without a name comes up.
    symbols: HashMap<Global, Label>,
    struct_space: Namespace,
    struct_labels: HashMap<Type, Label>,
    /// The intrinsics that the text has named as symbols, and that therefore need a declaration.
    pub(super) addressed_intrinsics: BTreeSet<usize>,
    /// The named structs that the text has mentioned, in that order.
    pub(super) structs: Vec<Type>,
}

/// The symbols as LLVM orders and numbers them: by kind, and then as the input has them.
pub(super) fn symbol_order(module: &Module) -> Vec<Global> {
    let mut order: Vec<Global> = module.globals.keys().collect();
    order.sort_by_key(|&global| {
        let GlobalData { ref kind, offset, .. } = module.globals[global];
        let rank = match kind {
            GlobalKind::Variable(_) => 0,
            GlobalKind::Alias(_) => 1,
            GlobalKind::IFunc(_) => 2,
            GlobalKind::Function(_) => 3,
        };
        (rank, offset.unwrap_or(u32::MAX))
    });
    order
}

impl Printer<'_> {
    /// Where two symbols share a name, one that other modules can see keeps it.
    pub(super) fn name_symbols(&mut self) {
        let globals = &self.module.globals;
        let mut order = symbol_order(self.module);
        order.sort_by_key(|&global| {
            globals[global].linkage.is_local() || globals[global].name.is_empty()
        });
        let mut space = Namespace::default();
        let labels = order.into_iter().map(|global| (global, space.claim(&globals[global].name)));
        self.names.symbols = labels.collect();
    }

    pub(super) fn symbol(&mut self, global: Global) -> &mut Self {
        let name = &self.module.globals[global].name;
        if needs_no_declaration(&self.module.globals[global]) {
            self.names.addressed_intrinsics.insert(global.index());
        }
        if name.is_empty() && self.names.symbols.is_empty() {
            self.name_symbols();
        }
        let label = self.names.symbols.get(&global).cloned();
        self.text("@").label(&label.unwrap_or_else(|| Label::Name(name.clone())))
    }

    pub(super) fn struct_name(&mut self, ty: Type, name: &Name) -> &mut Self {
        let Names { struct_space, struct_labels, structs, .. } = &mut self.names;
        let label = match struct_labels.entry(ty) {
            Entry::Occupied(entry) => entry.get().clone(),
            Entry::Vacant(entry) => {
                structs.push(ty);
                entry.insert(struct_space.claim(name)).clone()
            }
        };
        self.text("%").label(&label)
    }

    fn label(&mut self, label: &Label) -> &mut Self {
        match label {
            Label::Name(name) => self.name(name),
            Label::Number(number) => self.show(number),
        }
    }

    /// What follows `@`, `%` or `$`.
    pub(super) fn name(&mut self, name: &[u8]) -> &mut Self {
        let is_plain = name.first().is_some_and(|first| !first.is_ascii_digit())
            && name.iter().all(|&byte| is_name_byte(byte));
        if is_plain { self.escaped(name, is_name_byte) } else { self.quoted(name) }
    }

    /// Metadata names have no quotes, only escapes.
    pub(super) fn metadata_name(&mut self, name: &[u8]) -> &mut Self {
        let (first, rest) = name.split_at(name.len().min(1));
        let can_start = |byte: u8| is_name_byte(byte) && !byte.is_ascii_digit();
        self.text("!").escaped(first, can_start).escaped(rest, is_name_byte)
    }

    pub(super) fn quoted(&mut self, text: &[u8]) -> &mut Self {
        let is_plain = |byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\');
        self.text("\"").escaped(text, is_plain).text("\"")
    }

    fn escaped(&mut self, text: &[u8], is_plain: impl Fn(u8) -> bool) -> &mut Self {
        for &byte in text {
            if is_plain(byte) {
                self.out.push(char::from(byte));
            } else {
                self.show(format_args!("\\{byte:02X}"));
            }
        }
        self
    }
}

const fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'.' | b'_')
}
