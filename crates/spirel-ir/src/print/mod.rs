//! Writes the IR as LLVM's text: whole programs, and pieces of them for messages.
//!
//! A printed program means what the input did, in the spelling of LLVM 23. What the IR does not
//! keep is lost: the names of values and blocks, use-list orders, a global's partition, code model
//! and sanitizer marks, `tail` on intrinsics, the extra operands of `#dbg_assign`, and all of an
//! instruction's location but its line, column, scope and inlining. Declarations of the
//! [`Intrinsic`]s are left out, since LLVM needs none, and so are lifetime markers on anything but
//! a variable.

mod attributes;
mod body;
mod calls;
mod constants;
mod instructions;
mod metadata;
mod names;
mod retained;
mod symbols;
mod types;

use std::fmt::{Display, Write};

use self::attributes::Groups;
use self::body::Locals;
use self::metadata::Numbering;
use self::names::Names;
use crate::*;

/// Types and constants share their parts, so their text can be exponentially larger than the input.
/// A piece is cut short with `...` from this length on.
const PIECE_LIMIT: usize = 4096;

/// The program must have passed the verifier.
pub fn program(program: &Program) -> String {
    program_within(program, usize::MAX).unwrap_or_default()
}

/// Like [`program`], unless the text would have `limit` bytes or more.
pub fn program_within(program: &Program, limit: usize) -> Option<String> {
    let mut printer = Printer::new(&program.module, limit);
    printer.program(&program.bodies);
    (!printer.is_cut_short).then_some(printer.out)
}

pub fn ty(module: &Module, ty: Type) -> String {
    piece(module, |printer| printer.ty(ty))
}

/// An attribute as it stands on a parameter, such as `align 4`.
pub fn attribute(module: &Module, attribute: &Attribute) -> String {
    piece(module, |printer| printer.attribute(attribute))
}

/// A constant after its type, such as `i32 7`.
pub fn constant(module: &Module, constant: Const) -> String {
    piece(module, |printer| printer.typed_constant(constant))
}

/// One line, without attachments. The parts of a call all print as the whole, and a parameter as
/// its type and number. The body need not be valid; it is numbered anew, in linear time.
pub fn instruction(module: &Module, body: &Body, inst: Inst) -> String {
    piece(module, |printer| {
        printer.locals = Locals::number(body);
        printer.instruction(body, calls::owner(body, inst))
    })
}

/// A symbol's name, such as `@main`, `@"a b"` or `@0`.
pub fn symbol(module: &Module, global: Global) -> String {
    piece(module, |printer| printer.symbol(global))
}

/// The name that an [`Op::Intrinsic`] calls, such as `llvm.sqrt.f32`; empty for any other instruction.
pub fn intrinsic_name(module: &Module, body: &Body, inst: Inst) -> String {
    let InstData { op: Op::Intrinsic { intrinsic, args, .. }, ty } = body[inst] else {
        return String::new();
    };
    piece(module, |printer| printer.intrinsic_name(body, intrinsic, &body[args], ty))
}

fn piece<'a>(
    module: &'a Module,
    print: impl for<'p> FnOnce(&'p mut Printer<'a>) -> &'p mut Printer<'a>,
) -> String {
    let mut printer = Printer::new(module, PIECE_LIMIT);
    print(&mut printer);
    printer.out
}

/// Each method appends to `out`, and returns the printer for the next.
struct Printer<'a> {
    module: &'a Module,
    out: String,
    limit: usize,
    is_cut_short: bool,
    names: Names,
    groups: Groups,
    nodes: Numbering,
    /// The numbers of the body that is being printed.
    locals: Locals,
}

impl<'a> Printer<'a> {
    fn new(module: &'a Module, limit: usize) -> Self {
        Self {
            module,
            out: String::new(),
            limit,
            is_cut_short: false,
            names: Names::default(),
            groups: Groups::default(),
            nodes: Numbering::default(),
            locals: Locals::default(),
        }
    }

    fn text(&mut self, text: &str) -> &mut Self {
        self.out.push_str(text);
        self
    }

    fn text_if(&mut self, condition: bool, text: &str) -> &mut Self {
        self.text(if condition { text } else { "" })
    }

    /// A keyword after a space, unless it is empty.
    fn word(&mut self, word: &str) -> &mut Self {
        self.text_if(!word.is_empty(), " ").text(word)
    }

    fn show(&mut self, value: impl Display) -> &mut Self {
        // Writing to a string cannot fail.
        _ = write!(self.out, "{value}");
        self
    }

    fn optional<T>(
        &mut self,
        item: Option<T>,
        print: impl FnOnce(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        match item {
            Some(item) => print(self, item),
            None => self,
        }
    }

    fn separated<T>(
        &mut self,
        separator: &str,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        for (position, item) in items.into_iter().enumerate() {
            self.text_if(position > 0, separator);
            self.is_cut_short |= self.out.len() >= self.limit;
            if self.is_cut_short {
                return self.text("...");
            }
            print(self, item);
        }
        self
    }

    fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        print: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        self.separated(", ", items, print)
    }

    /// Returns what `print` writes, instead of keeping it.
    fn aside(&mut self, print: impl FnOnce(&mut Self) -> &mut Self) -> String {
        let start = self.out.len();
        print(self).out.split_off(start)
    }
}
