//! Cuts the text into its top-level definitions, without looking inside their brackets.
//!
//! The parser can then take them in an order that leaves nothing at module level to patch, and
//! need never visit metadata that nobody wants.

use super::Result;
use super::cursor::{Cursor, Span};
use super::token::Token;

/// In the order in which they are read. Globals come as they do in bitcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// The triple, the layout, the source's name or module-level assembly.
    Property,
    Type,
    Comdat,
    AttributeGroup,
    Variable,
    Function,
    Alias,
    Node,
    NamedMetadata,
    /// Summary entries and use-list orders.
    Ignored,
}

#[derive(Default)]
pub(super) struct Outline([Vec<Span>; Kind::Ignored as usize + 1]);

impl Outline {
    pub(super) fn scan(text: &mut Cursor) -> Result<Self> {
        let mut outline = Self::default();
        let mut open: Option<(Kind, u32)> = None;
        let whole = text.rest();
        let first = text.clone();
        let mut previous = (Token::End, 0);
        while text.token != Token::End {
            let here = (text.token, text.span().start);
            let opened = match (text.token, previous.0) {
                (Token::Equals, Token::Local) => Some((Kind::Type, previous.1)),
                (Token::Equals, Token::Comdat) => Some((Kind::Comdat, previous.1)),
                (Token::Equals, Token::Global) => Some((Kind::Variable, previous.1)),
                (Token::Equals, Token::NodeNumber) => Some((Kind::Node, previous.1)),
                (Token::Equals, Token::NodeName) => Some((Kind::NamedMetadata, previous.1)),
                (Token::Equals, Token::Summary) => Some((Kind::Ignored, previous.1)),
                (Token::Word, _) => match text.spelling() {
                    "define" | "declare" => Some((Kind::Function, here.1)),
                    "attributes" => Some((Kind::AttributeGroup, here.1)),
                    "source_filename" | "module" => Some((Kind::Property, here.1)),
                    "target" if text.ahead().token == Token::Word => Some((Kind::Property, here.1)),
                    "uselistorder" | "uselistorder_bb" | "deplibs" => Some((Kind::Ignored, here.1)),
                    "alias" | "ifunc" => {
                        open = open.map(|(kind, start)| {
                            (if kind == Kind::Variable { Kind::Alias } else { kind }, start)
                        });
                        None
                    }
                    _ => None,
                },
                (Token::Invalid, _) => return text.expected("LLVM IR"),
                _ => None,
            };
            match (open, opened) {
                (Some((kind, start)), Some((_, end))) => {
                    outline.0[kind as usize].push(Span { start, end })
                }
                (None, _) if opened.map_or(here.1, |(_, start)| start) != whole.start => break,
                _ => {}
            }
            open = opened.or(open);
            previous = here;
            text.skip()?;
        }
        match open {
            Some((kind, start)) => outline.0[kind as usize].push(Span { start, end: whole.end }),
            None if first.token == Token::End => {}
            None => return first.expected("a definition, such as `define` or `@name =`"),
        }
        Ok(outline)
    }

    pub(super) fn of(&self, kind: Kind) -> impl Iterator<Item = Span> {
        self.0[kind as usize].iter().copied()
    }
}
