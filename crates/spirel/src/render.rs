//! Diagnostics as text for people, in the manner of rustc's.

use std::borrow::Cow;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::locate::rest_of_line;
use crate::{Diagnostic, Error, Location};

/// `text` with its control characters, other than tabs, spelled as in LLVM text. A name from the
/// input can hold any, and a terminal would obey them.
///
/// ```
/// assert_eq!(spirel::printable("a\nb\x1b[2J"), r"a\0Ab\1B[2J");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_control = |character: char| character.is_control() && character != '\t';
    let spell = |character: char| match is_control(character) {
        true => character.to_string().bytes().map(|byte| format!("\\{byte:02X}")).collect(),
        false => character.to_string(),
    };
    if text.contains(is_control) { text.chars().map(spell).collect() } else { text.into() }
}

impl Error {
    /// Every diagnostic, as [`Diagnostic::render`] gives it, with an empty line between them.
    ///
    /// ```
    /// let input = b"@g = global i32 @missing";
    /// let error = spirel::compile(input, &Default::default()).unwrap_err();
    /// assert!(error.render(Some("g.ll"), input).contains("--> g.ll:1:17"));
    /// ```
    pub fn render(&self, name: Option<&str>, input: &[u8]) -> String {
        let each = self.diagnostics.iter().map(|diagnostic| diagnostic.render(name, input));
        each.collect::<Vec<_>>().join("\n\n")
    }
}

impl Diagnostic {
    /// The text that the `spirel` command shows, with the line of `input` that is at fault.
    /// `name` is what to call the input.
    pub fn render(&self, name: Option<&str>, input: &[u8]) -> String {
        self.render_with(Renderer::plain(), name, input)
    }

    /// Like [`Diagnostic::render`], with a terminal's colours.
    pub fn render_colored(&self, name: Option<&str>, input: &[u8]) -> String {
        self.render_with(Renderer::styled(), name, input)
    }

    fn render_with(&self, renderer: Renderer, name: Option<&str>, input: &[u8]) -> String {
        let (location, name) = (&self.location, name.map(printable));
        let group = Group::with_title(Level::ERROR.primary_title(printable(&self.message)));
        let excerpt = Excerpt::of(location, input);
        let notes = notes(location, excerpt.is_none());
        let group = match excerpt {
            Some(Excerpt { text, line, marked }) => {
                let mark = AnnotationKind::Primary.span(marked);
                group.element(Snippet::source(text).path(name).line_start(line).annotation(mark))
            }
            None => group.elements(name.map(Origin::path)),
        };
        let group = group
            .elements(notes.map(|note| Level::NOTE.message(shortened(&printable(&note)))))
            .elements(self.help.iter().map(|help| Level::HELP.message(printable(help))));
        renderer.render(&[group])
    }
}

fn notes(location: &Location, shows_instruction: bool) -> impl Iterator<Item = String> + use<> {
    let demangled = location.demangled();
    let (shown, mangled) = match demangled {
        Some(_) => (demangled.as_ref(), location.symbol.as_ref()),
        None => (location.symbol.as_ref(), None),
    };
    let instruction = location.instruction.as_ref().filter(|_| shows_instruction);
    let notes = [
        shown.map(|name| format!("in `{name}`")),
        mangled.map(|symbol| format!("whose symbol is `{symbol}`")),
        instruction.map(|instruction| format!("at `{instruction}`")),
        location.source.as_ref().map(|source| format!("compiled from {source}")),
    ];
    notes.into_iter().flatten()
}

/// Templates make names that would fill a screen. The diagnostic's data has them whole.
fn shortened(note: &str) -> String {
    const MAX_CHARACTERS: usize = 500;
    match note.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("{}...", &note[..end]),
        None => note.into(),
    }
}

/// The line on which a span starts.
struct Excerpt {
    text: String,
    line: usize,
    marked: Range<usize>,
}

impl Excerpt {
    fn of(location: &Location, input: &[u8]) -> Option<Self> {
        let (span, (line, head)) = (location.span.as_ref()?, location.line_and_head(input)?);
        let tail = rest_of_line(input, span.start)?;
        let (marked, tail) = tail.split_at(span.len().min(tail.len()));
        let [head, marked, tail] =
            [head, marked, tail].map(|part| printable(&String::from_utf8_lossy(part)).into_owned());
        Some(Self {
            text: format!("{head}{marked}{tail}"),
            line,
            marked: head.len()..head.len() + marked.len(),
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_byte_order_mark_takes_no_column() {
        let input = "\u{feff}@g = global ptr @absent".as_bytes();
        let error = crate::compile(input, &Default::default()).unwrap_err();
        assert_eq!(error.diagnostics[0].location.line_and_column(input), Some((1, 17)));
        assert!(error.render(Some("g.ll"), input).contains("g.ll:1:17"));
    }

    #[test]
    fn a_long_name_is_cut_short() {
        let input = format!("define void @\"{}\"() {{ oops }}", "\u{e9}".repeat(10_000));
        let error = crate::compile(input.as_bytes(), &Default::default()).unwrap_err();
        let text = error.render(None, input.as_bytes());
        assert!(text.ends_with("\u{e9}...") && text.len() < 2000, "{text:.2000}");
    }
}
